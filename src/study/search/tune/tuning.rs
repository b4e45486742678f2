//! The settings picked for each target, as measured on fresh games.

use std::collections::BTreeSet;
use std::ops::Range;

use rayon::prelude::*;

use super::request::TuneRequest;
use super::search::{Aim, Pick, survey_games};
use crate::rules::{Rules, words};
use crate::scenario::{Change, Fairness, Sweep};
use crate::sim::Interrupted;
use crate::stats::{Estimate, Proportion};
use crate::study::context::{Contender, Study};
use crate::study::runner::{Score, Scoreboard};
use crate::study::search::{Combination, Settings, Survey, steps_of};
use crate::study::verdict::{Judgement, TrainingLuck, among, games_to_ask_for};

/// The picks that are played for one target, at most.
const TRIES: usize = 3;

#[derive(Debug)]
pub(crate) struct Tuning {
    pub(crate) contenders: Vec<Contender>,
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) tolerance: f64,
    pub(crate) settings_tried: usize,
    pub(crate) search_games: u64,
    pub(crate) targets: Vec<Tuned>,
}

/// The setting picked for one target, as measured on games that the search never saw.
#[derive(Debug)]
pub(crate) struct Tuned {
    pub(crate) target: f64,
    pub(crate) reach: Reach,
    /// Only the values that differ from the scenario's.
    pub(crate) changes: Vec<Change>,
    /// The `--games` that would narrow the range to the tolerance, where it holds the target but
    /// is wider. An unsettled target has one unless no allowed number would do; a reached one may.
    pub(crate) games_to_settle: Option<u64>,
    pub(crate) rules: Rules,
    pub(crate) judgement: Judgement,
    /// Those that its rate comes from.
    pub(crate) games: u64,
}

words!(
    /// Whether a setting gives the win rate that was wanted.
    Reach {
        /// The measured rate lies within the tolerance.
        Reached = "reached",
        /// It does not, but its range holds the target: more games are needed.
        Unsettled = "unsettled",
        /// No setting was confirmed, though the target may lie among the rates that they give.
        Missed = "missed",
        /// Every setting lies to one side of the target, beyond luck.
        Beyond = "beyond",
    }
);

impl Tuning {
    /// If interrupted, it keeps the targets that it has finished.
    pub(in crate::study) fn find(
        study: &Study<'_>,
        contenders: Vec<Contender>,
        request: TuneRequest,
        scoreboard: &mut Scoreboard,
    ) -> Result<Self, Interrupted> {
        let TuneRequest { targets, tolerance, sweeps, space } = request;
        let settings = &Settings::new(study, &space);
        let counter = |contender: &Contender| {
            let player = contender.player.clone();
            move |at: &Combination, games: Range<u64>| settings.wins(&player, at, games)
        };
        let counters: Vec<_> = contenders.iter().map(counter).collect();
        let first: Vec<Survey<'_>> = (counters.par_iter())
            .map(|wins| Survey::start(&space, wins, survey_games(study.games), study.seed))
            .collect::<Result<_, _>>()?;
        let games = |surveys: &[Survey<'_>]| surveys.iter().map(Survey::games).sum::<u64>();
        let (mut tried, mut search_games) = (BTreeSet::<Combination>::new(), games(&first));
        let mut tuner = Tuner { settings, contenders: &contenders, scoreboard };
        let mut tune = |target: f64| {
            // Each target goes on from copies, so that no other target can sway its pick.
            let (aim, mut surveys) = (Aim { target, tolerance, games: study.games }, first.clone());
            let tuned = tuner.tune(aim, &mut surveys).ok()?;
            tried.extend(surveys.iter().flat_map(Survey::played).cloned());
            search_games += games(&surveys) - games(&first);
            Some(tuned)
        };
        let targets: Vec<Tuned> = targets.into_iter().map_while(&mut tune).collect();
        if targets.is_empty() {
            return Err(Interrupted);
        }
        let settings_tried = tried.len();
        Ok(Self { contenders, sweeps, tolerance, settings_tried, search_games, targets })
    }
}

struct Tuner<'t> {
    settings: &'t Settings<'t>,
    contenders: &'t [Contender],
    scoreboard: &'t mut Scoreboard,
}

impl Tuner<'_> {
    /// The first pick that does not miss on the reported games, or else the nearest of them.
    fn tune(&mut self, aim: Aim, surveys: &mut [Survey<'_>]) -> Result<Tuned, Interrupted> {
        let (settings, gap) = (self.settings, |one: &Tuned| (one.rate() - aim.target).abs());
        let mut pick = aim.find(settings.space, surveys)?;
        let mut nearest = self.judge(aim, &pick)?;
        let mut best = nearest.judgement.best;
        for _ in 1..TRIES {
            if nearest.reach != Reach::Missed {
                break;
            }
            // The search's trained player has not adapted to the pick. Games of the search's own say
            // how far off that has put it, since the reported ones may not steer the next pick.
            let variant = settings.variant(&pick.at).expect("a pick has played");
            let player =
                self.scoreboard.player(settings.study, &variant, &self.contenders[best])?;
            let games = aim.games.div_ceil(2);
            let wins = settings.wins(&player, &pick.at, 0..games)?.expect("a pick has played");
            let target = aim.target - (wins as f64 / games as f64 - pick.rate);
            let next = Aim { target, tolerance: aim.tolerance / 2.0, ..aim };
            let next = Pick { is_out_of_reach: false, ..next.find(settings.space, surveys)? };
            if next.at == pick.at {
                break;
            }
            let tuned = self.judge(aim, &next)?;
            (pick, best) = (next, tuned.judgement.best);
            if gap(&tuned) < gap(&nearest) {
                nearest = tuned;
            }
        }
        Ok(nearest)
    }

    fn judge(&mut self, aim: Aim, pick: &Pick) -> Result<Tuned, Interrupted> {
        let variant = self.settings.variant(&pick.at).expect("a pick has played");
        let cell = |&policy: &usize| (&*variant, &self.contenders[policy], aim.games);
        let cells: Vec<_> = pick.policies.iter().map(cell).collect();
        let scores = self.scoreboard.play(self.settings.study, &cells)?;
        let wins = pick.policies.iter().copied().zip(scores.iter().map(Score::wins));
        let (best, wins) = highest_rate(wins).expect("a pick has a policy");
        // A player that has adapted may overshoot a target that seemed out of reach.
        let is_beyond =
            pick.is_out_of_reach && (wins.rate() > aim.target) == (pick.rate > aim.target);
        let played = (&variant.changes[..], &variant.rules);
        Ok(Tuned::judge(aim, played, (best, wins), is_beyond, self.fairness()))
    }

    /// The range allows for the pick of the best policy, as in `compare`.
    fn fairness(&self) -> Fairness {
        among(self.contenders.len(), self.settings.study.scenario.fairness)
    }
}

/// The first of the policies that have it.
fn highest_rate(wins: impl Iterator<Item = (usize, Proportion)>) -> Option<(usize, Proportion)> {
    wins.min_by(|a, b| b.1.rate().total_cmp(&a.1.rate()))
}

impl Tuned {
    pub(crate) fn size(&self) -> u64 {
        steps_of(&self.changes)
    }

    fn rate(&self) -> f64 {
        self.judgement.best_rate.value
    }

    /// From the index and the wins of the policy that did best at a setting.
    pub(super) fn judge(
        Aim { target, tolerance, .. }: Aim,
        (changes, rules): (&[Change], &Rules),
        (best, wins): (usize, Proportion),
        is_out_of_reach: bool,
        fairness: Fairness,
    ) -> Self {
        let by_dice =
            Judgement::new(wins.rate(), wins.trials, 1, fairness, TrainingLuck::default());
        let judgement = Judgement { best, ..by_dice };
        let range @ Estimate { value, low, high } = judgement.best_rate;
        // The allowance keeps 52% within 2 points of 50% in floating point.
        let is_near = |rate: f64| (rate - target).abs() <= tolerance + 1e-12;
        let holds_target = (low..=high).contains(&target);
        let reach = match is_near(value) {
            true => Reach::Reached,
            false if holds_target => Reach::Unsettled,
            false if is_out_of_reach && !is_near(low) && !is_near(high) => Reach::Beyond,
            false => Reach::Missed,
        };
        let is_too_wide =
            reach == Reach::Unsettled || (holds_target && range.half_width() > tolerance);
        let needed = fairness.confidence.trials_for(target, tolerance);
        Self {
            target,
            reach,
            changes: changes.iter().filter(|change| change.is_real()).cloned().collect(),
            games_to_settle: games_to_ask_for(needed, wins.trials, 1).filter(|_| is_too_wide),
            rules: rules.clone(),
            judgement,
            games: wins.trials,
        }
    }
}
