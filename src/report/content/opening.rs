//! The first screen: the game, the answer, how sure it is, and what to play with.

use itertools::Itertools;

use super::blame;
use super::caveats;
use super::levels::{self, LevelNumber};
use super::sections::{duel, tactics};
use crate::report::file_names::showcase_file;
use crate::report::wording::values::{Games, Interval, Percent};
use crate::report::wording::{keys, mission, say};
use crate::rules::Language;
use crate::scenario::Scenario;
use crate::study::{
    Comparison, Duel, Findings, Fit, Judgement, Ladder, Question, Scatter, Sensitivity, Showcase,
    Verdict,
};

pub(crate) struct Opening {
    /// Who plays whom, and what for.
    pub(crate) game: String,
    /// What to repeat to a friend, since it rests least on the stand-ins.
    pub(crate) duel: Option<String>,
    /// The band's verdict.
    pub(crate) answer: Option<String>,
    /// None if the answer is no verdict on the Virtual Player.
    pub(crate) verdict: Option<Verdict>,
    /// What fair means, or what the mission does wrong.
    pub(crate) context: Option<String>,
    /// Short questions, each with its answer.
    pub(crate) points: Vec<(String, String)>,
    /// The replay of a cheap trick, if there is one.
    pub(crate) trick: Option<String>,
}

impl Opening {
    pub(crate) fn of(findings: &Findings<'_>) -> Self {
        let (scenario, comparison) = (findings.scenario, findings.comparison.as_ref());
        let language = scenario.language;
        let fault = findings.deciding_fault();
        let verdict = comparison.map(|played| played.baseline().judgement.verdict);
        let answer = comparison.map(|played| match findings.question {
            Question::Compare => {
                say!(language, "answer-baseline", answer = answer(scenario, played))
            }
            _ => answer(scenario, played),
        });
        let duel = findings.duel.as_ref().filter(|_| fault.is_none());
        let sure = comparison.map(|played| how_sure(findings, played, duel));
        let play = findings.ladder.as_ref().filter(|_| findings.question == Question::Report);
        let play = play.map(|ladder| {
            blame::remedy(findings).unwrap_or_else(|| what_to_play(scenario, ladder))
        });
        let points = [
            (say!(language, "opening-changed"), what_was_changed(findings)),
            (say!(language, "opening-mission"), blame::remarks(findings)),
            (say!(language, "opening-trick"), tactics::cheap_trick(findings)),
            (say!(language, "opening-sure"), sure),
            (say!(language, "opening-play"), play),
        ];
        let mission = mission::aim(language, &scenario.rules);
        Self {
            game: say!(language, "opening-game", mission),
            duel: duel.map(|found| duel::answer(language, found)),
            verdict: verdict.filter(|_| fault.is_none()),
            answer: fault
                .map(|fault| say!(language, "answer-fault", share = Percent(fault.lost.rate())))
                .or(answer),
            context: match fault {
                Some(fault) => Some(blame::causes(findings, fault)),
                None => {
                    comparison.map(|_| say!(language, "context", band = scenario.fairness.band))
                }
            },
            trick: tactics::cheap_trick(findings).map(|_| showcase_file(Showcase::CheapTrick)),
            points: points.into_iter().filter_map(|(ask, told)| Some((ask, told?))).collect(),
        }
    }
}

fn answer(scenario: &Scenario, comparison: &Comparison) -> String {
    let (language, band) = (scenario.language, scenario.fairness.band);
    let Judgement { verdict, best_rate, .. } = comparison.baseline().judgement;
    let (player, rate) = (comparison.best().contender, Percent(best_rate.value));
    match (verdict, best_rate.low < band.low, best_rate.high > band.high) {
        (Verdict::Undecided, true, true) => {
            say!(language, "answer-open", player, rate)
        }
        (Verdict::Undecided, below, _) => {
            say!(language, "answer-either", player, rate, below)
        }
        _ => say!(language, "answer", verdict, player, rate),
    }
}

pub(super) fn what_was_changed(
    &Findings { scenario, question, .. }: &Findings<'_>,
) -> Option<String> {
    let changes = scenario.overridden_values();
    let values = keys::values(scenario, &changes);
    (!changes.is_empty() && question != Question::Replay)
        .then(|| say!(scenario.language, "changed-values", values))
}

fn how_sure(findings: &Findings<'_>, comparison: &Comparison, duel: Option<&Duel>) -> String {
    let scenario = findings.scenario;
    let (language, judgement) = (scenario.language, comparison.baseline().judgement);
    let (games, range) = (Games::of(comparison.games), Interval(judgement.best_rate));
    // A mission that is at fault gets no verdict, so there is none to settle.
    let doubt = to_settle(language, judgement).filter(|_| findings.deciding_fault().is_none());
    let trained = comparison.best().contender.adapts();
    let dice = say!(language, "sure-dice", games, range, undecided = doubt.is_some(), trained);
    let spread = duel
        .and_then(|found| duel::spread(language, found))
        .or_else(|| rate_spread(language, findings.sensitivity.as_ref()?));
    let sentences = [caveats::stand_ins(scenario), spread, Some(dice), doubt];
    sentences.into_iter().flatten().join(" ")
}

/// What other guesses do to the win rate.
fn rate_spread(
    language: Language,
    Sensitivity { contender, spread, .. }: &Sensitivity,
) -> Option<String> {
    Some(match spread.as_ref()?.scatter()? {
        Scatter::None => say!(language, "sure-guesses-none"),
        Scatter::Luck => say!(language, "sure-guesses-luck"),
        Scatter::Real([low, _, high]) => say!(
            language,
            "sure-guesses",
            player = contender,
            same = low == high,
            low = Percent(low),
            high = Percent(high),
        ),
    })
}

/// What would settle a verdict, if it is undecided.
pub(super) fn to_settle(language: Language, judgement: Judgement) -> Option<String> {
    (judgement.verdict == Verdict::Undecided).then(|| match judgement.games_to_settle {
        // As it is typed, with no separator.
        Some(games) => say!(language, "settle", games = games.to_string()),
        None => say!(language, "settle-never"),
    })
}

fn what_to_play(scenario: &Scenario, ladder: &Ladder) -> String {
    let (language, rule) = (scenario.language, levels::rule(scenario, ladder));
    let lead = ladder.lead();
    let Some(level) = ladder.level(lead.even.level).filter(|_| !ladder.has_only_level_zero())
    else {
        return format!("{} {rule}", say!(language, "play-own"));
    };
    let values = keys::values(scenario, &level.values);
    let start = say!(language, "play-start", level = LevelNumber(level.number), values);
    match lead.even.fit {
        Fit::Nearest => start,
        _ => format!("{start} {}", levels::start(language, lead, None)),
    }
}
