//! The first screen: the answer and its picture, what to play with, and how sure that is.

use itertools::{Itertools, chain};

use super::chart::{Axis, Body, Chart, ChartName, Lane, Lanes, Mark, palette};
use super::{Teller, caveats};
use crate::report::file_names::showcase_file;
use crate::report::wording::{Games, Interval, Percent, Rate, Rulebook, keys, players, say};
use crate::study::{Contender, Findings, Judgement, Question, Scatter, Showcase, Verdict};

#[derive(Default)]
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

type Judged<'f> = (&'f Contender, Judgement);

impl Opening {
    pub(crate) fn of(findings: &Findings<'_>) -> Self {
        let (teller, fault) = (Teller::of(findings), findings.deciding_fault());
        // Each kind of player from the routine up or, where kinds are not told apart, the best.
        let judged: Vec<Judged<'_>> = match teller.comparison {
            Some(all) if findings.skill.is_empty() => {
                vec![(&all.best().contender, all.baseline().judgement)]
            }
            _ => teller.kinds().map(|one| (&one.contender, one.judgement)).collect(),
        };
        let verdict = judged.iter().map(|(_, judgement)| judgement.verdict).all_equal_value().ok();
        let points = [
            (say!(teller, "opening-friend"), teller.against_a_friend()),
            (say!(teller, "opening-play"), teller.what_to_play()),
            (say!(teller, "opening-changed"), teller.what_was_changed()),
            (say!(teller, "opening-mission"), teller.remarks_on_mission()),
            (say!(teller, "opening-trick"), teller.cheap_trick()),
        ];
        let blame = fault.map(|one| say!(teller, "answer-fault", share = Percent(one.lost.rate())));
        let fair = teller.comparison.map(|_| say!(teller, "context", band = teller.band));
        let mission = Rulebook::new(teller.language, &teller.scenario.rules).aim();
        Self {
            answer: blame.or_else(|| teller.comparison.map(|_| teller.answer(&judged))),
            verdict: verdict.filter(|_| fault.is_none()),
            context: fault.map(|fault| teller.causes(fault)).or(fair),
            chart: (!findings.skill.is_empty()).then(|| teller.answer_chart(&judged)),
            points: points.into_iter().filter_map(|(ask, told)| Some((ask, told?))).collect(),
            sure: teller.how_sure().map(|told| (say!(teller, "opening-sure"), told)),
            game: say!(teller, "opening-game", mission),
            trick: teller.cheap_trick().map(|_| showcase_file(Showcase::CheapTrick)),
        }
    }
}

impl Teller<'_> {
    fn answer(&self, judged: &[Judged<'_>]) -> String {
        let word = |(_, Judgement { verdict, best_rate: rate, .. }): Judged<'_>| match (
            verdict,
            rate.low < self.band.low,
            rate.high > self.band.high,
        ) {
            (Verdict::Undecided, true, false) => "fair-or-hard",
            (Verdict::Undecided, false, true) => "fair-or-easy",
            _ => verdict.key(),
        };
        let clauses = judged.chunk_by(|&a, &b| word(a) == word(b)).map(|alike| {
            let players = self.and(alike.iter().map(|(player, judgement)| {
                say!(self, "answer-player", player, rate = Rate(judgement.best_rate))
            }));
            say!(self, "answer-for", verdict = word(alike[0]), players)
        });
        let clauses = clauses.reduce(|first, next| say!(self, "answer-next", first, next));
        let baseline = self.findings.question == Question::Compare;
        say!(self, "answer", baseline, clauses = clauses.unwrap_or_default())
    }

    /// Each player against the fair band, and how far other guesses move the best of them.
    fn answer_chart(&self, judged: &[Judged<'_>]) -> Chart {
        let lanes = judged.iter().map(|(player, one)| self.player_lane(player, one.best_rate));
        let guessed = self.findings.sensitivity.as_ref().and_then(|found| {
            let Scatter::Real(rates) = self.scatter()? else { return None };
            let pale =
                palette::blend(palette::PAPER, palette::of_policy(found.contender.policy), 0.45);
            let player = players::label(self.language, &found.contender);
            Some(Lane {
                label: say!(self, "answer-chart-guesses", player),
                note: self.show(Interval(rates)),
                marks: vec![Mark::Bar([rates.low, rates.high], pale, String::new())],
            })
        });
        let zones = [Verdict::TooHard, Verdict::Fair, Verdict::TooEasy].map(|one| self.show(one));
        let zones = (!self.is_mission_to_blame()).then_some(zones);
        let (axis, lanes) = (Axis::win_rate(self.scenario), lanes.chain(guessed).collect());
        Chart {
            name: ChartName::Overview,
            title: say!(self, "players-chart"),
            subtitle: say!(self, "context", band = self.band),
            legend: Vec::new(),
            body: Body::Lanes(Lanes { axis, reference: None, zones, lanes }),
        }
    }

    pub(super) fn what_was_changed(&self) -> Option<String> {
        let changes = self.scenario.overridden_values();
        (!changes.is_empty() && self.findings.question != Question::Replay)
            .then(|| say!(self, "changed-values", values = keys::values(self.scenario, &changes)))
    }

    /// The range of luck never stands without what other guesses do.
    fn how_sure(&self) -> Option<String> {
        let (all, caveat) = (self.comparison?, caveats::stand_ins(self.scenario));
        let Judgement { verdict, best_rate, games_to_settle, training_to_settle, .. } =
            all.baseline().judgement;
        let (games, range) = (Games::of(all.games), Interval(best_rate));
        let luck = say!(self, "sure-luck", games, player = all.best().contender, range);
        let guesses = match self.scatter() {
            None => caveat.as_ref().map(|_| say!(self, "sure-guesses-untried")),
            Some(Scatter::None) => Some(say!(self, "sure-guesses-none")),
            Some(Scatter::Luck) => Some(say!(self, "sure-guesses-luck")),
            Some(Scatter::Real(rates)) => Some(say!(self, "sure-guesses", range = Interval(rates))),
        };
        // A mission that is at fault gets no verdict, so there is none to settle.
        let is_open = verdict == Verdict::Undecided && !self.is_mission_to_blame();
        let doubt = is_open.then(|| match (training_to_settle, games_to_settle) {
            // As it is typed, with no separator.
            (Some(games), _) => say!(self, "settle-training", games = games.to_string()),
            (None, Some(games)) => say!(self, "settle", games = games.to_string()),
            (None, None) => say!(self, "settle-never"),
        });
        Some(chain!(caveat, [luck], guesses, doubt).join(" "))
    }
}
