//! The first screen: the answer and its picture, what to play with, and how sure that is.

use itertools::{Itertools, chain};

use super::chart::{Axis, Body, Chart, ChartName, Lane, Lanes, Mark, palette};
use super::sections::{duel, players, tactics};
use super::{blame, caveats, levels};
use crate::report::file_names::showcase_file;
use crate::report::wording::players::label;
use crate::report::wording::values::{Games, Interval, Percent, Rate};
use crate::report::wording::{keys, mission, say};
use crate::stats::Estimate;
use crate::study::{
    Comparison, Contender, Findings, Judgement, Question, Scatter, Sensitivity, Showcase, Verdict,
};

pub(crate) struct Opening {
    /// Too easy, fair or too hard, and for whom.
    pub(crate) answer: Option<String>,
    /// None unless the answer is one verdict on the Virtual Player, for every player.
    pub(crate) verdict: Option<Verdict>,
    /// What fair means, or what the mission does wrong.
    pub(crate) context: Option<String>,
    pub(crate) chart: Option<Chart>,
    /// Short questions, each with its answer.
    pub(crate) points: Vec<(String, String)>,
    /// How sure that is, as one more such point.
    pub(crate) sure: Option<(String, String)>,
    /// Who plays whom, and what for.
    pub(crate) game: String,
    /// The replay of a cheap trick, if there is one.
    pub(crate) trick: Option<String>,
}

impl Opening {
    pub(crate) fn of(findings: &Findings<'_>) -> Self {
        let (scenario, comparison) = (findings.scenario, findings.comparison.as_ref());
        let (language, fault) = (scenario.language, findings.deciding_fault());
        let judged = judged(findings);
        let verdict = judged.iter().map(|(_, judgement)| judgement.verdict).all_equal_value().ok();
        let points = [
            (say!(language, "opening-friend"), against_a_friend(findings)),
            (say!(language, "opening-play"), what_to_play(findings)),
            (say!(language, "opening-changed"), what_was_changed(findings)),
            (say!(language, "opening-mission"), blame::remarks(findings)),
            (say!(language, "opening-trick"), tactics::cheap_trick(findings)),
        ];
        let fair = comparison.map(|_| say!(language, "context", band = scenario.fairness.band));
        Self {
            answer: match fault {
                Some(fault) => {
                    Some(say!(language, "answer-fault", share = Percent(fault.lost.rate())))
                }
                None => comparison.map(|_| answer(findings, &judged)),
            },
            verdict: verdict.filter(|_| fault.is_none()),
            context: fault.map(|fault| blame::causes(findings, fault)).or(fair),
            chart: (!findings.skill.is_empty()).then(|| chart(findings, &judged)),
            points: points.into_iter().filter_map(|(ask, told)| Some((ask, told?))).collect(),
            sure: comparison.map(|all| (say!(language, "opening-sure"), how_sure(findings, all))),
            game: say!(language, "opening-game", mission = mission::aim(language, &scenario.rules)),
            trick: tactics::cheap_trick(findings).map(|_| showcase_file(Showcase::CheapTrick)),
        }
    }
}

/// Each kind of player from the routine up or, where kinds are not told apart, the best player.
fn judged<'f>(findings: &'f Findings<'_>) -> Vec<(&'f Contender, Judgement)> {
    match &findings.comparison {
        Some(all) if findings.skill.is_empty() => {
            vec![(all.best().contender, all.baseline().judgement)]
        }
        _ => players::kinds(findings).map(|one| (&one.contender, one.judgement)).collect(),
    }
}

fn answer(findings: &Findings<'_>, judged: &[(&Contender, Judgement)]) -> String {
    let (language, band) = (findings.scenario.language, findings.scenario.fairness.band);
    let word = |&(_, Judgement { verdict, best_rate, .. }): &(&Contender, Judgement)| match (
        verdict,
        best_rate.low < band.low,
        best_rate.high > band.high,
    ) {
        (Verdict::Undecided, true, false) => "fair-or-hard",
        (Verdict::Undecided, false, true) => "fair-or-easy",
        _ => verdict.key(),
    };
    let clause = |alike: &[(&Contender, Judgement)]| {
        let players = language.and(alike.iter().map(|(player, judgement)| {
            say!(language, "answer-player", player, rate = Rate(judgement.best_rate))
        }));
        say!(language, "answer-for", verdict = word(&alike[0]), players)
    };
    let clauses = judged.chunk_by(|a, b| word(a) == word(b)).map(clause);
    let clauses = clauses.reduce(|first, next| say!(language, "answer-next", first, next));
    let baseline = findings.question == Question::Compare;
    say!(language, "answer", baseline, clauses = clauses.unwrap_or_default())
}

/// Each player against the fair band, and how far other guesses move the best of them.
fn chart(findings: &Findings<'_>, judged: &[(&Contender, Judgement)]) -> Chart {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let lanes = judged.iter().map(|&(player, Judgement { best_rate, .. })| {
        Lane::rate(language, label(language, player), best_rate, palette::of_policy(player.policy))
    });
    let guessed =
        findings.sensitivity.as_ref().and_then(|Sensitivity { contender, spread, .. }| {
            let Scatter::Real([low, value, high]) = spread.as_ref()?.scatter()? else {
                return None;
            };
            let colour = palette::blend(palette::PAPER, palette::of_policy(contender.policy), 0.45);
            Some(Lane::new(
                say!(language, "answer-chart-guesses", player = label(language, contender)),
                language.show(Interval(Estimate { value, low, high })),
                [Mark::Bar([low, high], colour, String::new())],
            ))
        });
    let zones = [Verdict::TooHard, Verdict::Fair, Verdict::TooEasy].map(|one| language.show(one));
    let zones = findings.deciding_fault().is_none().then_some(zones);
    Chart {
        name: ChartName::Overview,
        title: say!(language, "players-chart"),
        subtitle: say!(language, "context", band = scenario.fairness.band),
        legend: Vec::new(),
        body: Body::Lanes(Lanes {
            zones,
            ..Lanes::new(Axis::win_rate(scenario), lanes.chain(guessed))
        }),
    }
}

pub(super) fn against_a_friend(findings: &Findings<'_>) -> Option<String> {
    let found = findings.duel.as_ref().filter(|_| findings.deciding_fault().is_none())?;
    Some(duel::answer(findings, found))
}

/// With a person's own record, its advice stands in place of a newcomer's.
pub(super) fn what_to_play(findings: &Findings<'_>) -> Option<String> {
    let ladder = findings.ladder.as_ref().filter(|ladder| ladder.advice.is_none())?;
    let (start, beyond) =
        (levels::start(findings.scenario, ladder), levels::out_of_reach(findings.scenario, ladder));
    blame::remedy(findings).or_else(|| Some(chain!([start], beyond).join(" ")))
}

pub(super) fn what_was_changed(
    &Findings { scenario, question, .. }: &Findings<'_>,
) -> Option<String> {
    let changes = scenario.overridden_values();
    let values = keys::values(scenario, &changes);
    (!changes.is_empty() && question != Question::Replay)
        .then(|| say!(scenario.language, "changed-values", values))
}

/// The range of luck never stands without what other guesses do.
fn how_sure(findings: &Findings<'_>, comparison: &Comparison) -> String {
    let scenario = findings.scenario;
    let (language, judgement) = (scenario.language, comparison.baseline().judgement);
    let (games, range) = (Games::of(comparison.games), Interval(judgement.best_rate));
    let player = comparison.best().contender;
    let guesses = findings.sensitivity.as_ref().and_then(|found| {
        Some(match found.spread.as_ref()?.scatter()? {
            Scatter::None => say!(language, "sure-guesses-none"),
            Scatter::Luck => say!(language, "sure-guesses-luck"),
            Scatter::Real([low, value, high]) => {
                let range = Interval(Estimate { value, low, high });
                say!(language, "sure-guesses", range)
            }
        })
    });
    let guesses = guesses
        .or_else(|| scenario.rests_on_stand_ins().then(|| say!(language, "sure-guesses-untried")));
    let luck = say!(language, "sure-luck", games, player, range);
    // A mission that is at fault gets no verdict, so there is none to settle.
    let doubt = caveats::to_settle(language, judgement);
    let doubt = doubt.filter(|_| findings.deciding_fault().is_none());
    chain!(caveats::stand_ins(scenario), [luck], guesses, doubt).join(" ")
}
