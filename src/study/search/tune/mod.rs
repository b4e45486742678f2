//! Which small changes give this win rate?

mod candidates;
mod costs;
mod request;
mod search;
#[cfg(test)]
mod tests;

pub(crate) use request::TuneRequest;

use std::collections::BTreeSet;

use itertools::Itertools;
use rayon::prelude::*;

use self::search::{Aim, Pick, survey_games};
use crate::player::Player;
use crate::rules::{Rules, words};
use crate::scenario::{Band, Change, Sweep, Unplayable, Variant};
use crate::sim::{Interrupted, Stage};
use crate::stats::{Estimate, Proportion};
use crate::study::search::{Combination, Settings, Survey, steps_of};
use crate::study::{Contender, Judge, Judgement, Runner, Score, Stoppable, games_to_ask_for};

#[derive(Debug)]
pub(crate) struct Tuning {
    pub(crate) contenders: Vec<Contender>,
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) left_out: Vec<Unplayable>,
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
    /// Clearly different settings for the same target. They have none of their own.
    pub(crate) others: Vec<Self>,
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
    pub(crate) fn find(runner: &mut Runner<'_>, request: TuneRequest) -> Stoppable<Self> {
        let TuneRequest { targets, tolerance, sweeps, space, left_out } = request;
        let settings = &Settings::new(runner, &space, &[]);
        let (study, contenders) = (&settings.study, runner.contenders(&runner.policies));
        let players: Vec<Player> =
            contenders.iter().map(|one| settings.player(one)).try_collect()?;
        study.monitor.begin(Stage::Tuning, None);
        let survey = |player| settings.survey(player, survey_games(study.games));
        let first: Vec<Survey<'_>> = players.par_iter().map(survey).collect::<Stoppable<_>>()?;
        let games = |surveys: &[Survey<'_>]| surveys.iter().map(Survey::games).sum::<u64>();
        let (mut tried, mut search_games) = (BTreeSet::<Combination>::new(), games(&first));
        let tune = |target: f64| {
            study.monitor.begin(Stage::Tuning, None);
            // Each target goes on from copies, so that no other target can sway its picks.
            let (aim, mut surveys) = (Aim { target, tolerance, games: study.games }, first.clone());
            let measure = |pick: &Pick| rehearse(runner, settings, pick);
            let picks = aim.choices(&study.scenario.rules, &mut surveys, measure).ok()?;
            tried.extend(surveys.iter().flat_map(Survey::played).cloned());
            search_games += games(&surveys) - games(&first);
            // The first pick stays first, whatever these games say: to rank by them would flatter it.
            let mut judged = picks.iter().map_while(|pick| check(runner, settings, aim, pick));
            let best = judged.next()?;
            let band = study.scenario.fairness.band;
            let will_do = |other: &Tuned| other.reach == Reach::Reached || other.is_fair(band);
            Some(Tuned { others: judged.filter(will_do).collect(), ..best })
        };
        let targets: Vec<Tuned> = targets.into_iter().map_while(tune).collect();
        if targets.is_empty() {
            return Err(Interrupted);
        }
        let settings_tried = tried.len();
        Ok(Self { contenders, sweeps, left_out, tolerance, settings_tried, search_games, targets })
    }
}

/// The rate of the trained player that will play a pick, if the search's was another. The games
/// are the search's own, since the reported ones may not steer it.
fn rehearse(
    runner: &mut Runner<'_>,
    settings: &Settings<'_>,
    pick: &Pick,
) -> Stoppable<Option<f64>> {
    let mut likely = pick.policies.iter().map(|&index| runner.contender(runner.policies[index]));
    let Some(contender) = likely.find(|one| settings.has_own_player(one)) else { return Ok(None) };
    let variant = settings.variant(&pick.at).expect("a pick has played");
    let (player, games) = (runner.player(&variant, &contender)?, runner.fraction(2));
    let wins = settings.wins(&player, &pick.at, 0..games)?;
    runner.monitor.begin(Stage::Tuning, None);
    Ok(wins.map(|wins| wins as f64 / games as f64))
}

/// Plays a pick as `run` would, with a training of its own if it needs one. None if interrupted.
fn check(runner: &mut Runner<'_>, settings: &Settings<'_>, aim: Aim, pick: &Pick) -> Option<Tuned> {
    let contenders = runner.contenders(&runner.policies);
    let variant = settings.variant(&pick.at).expect("a pick has played");
    let cell = |&policy: &usize| (&*variant, &contenders[policy], aim.games);
    let scores = runner.play(&Vec::from_iter(pick.policies.iter().map(cell))).ok()?;
    let wins = pick.policies.iter().copied().zip(scores.iter().map(Score::wins));
    let (best, wins) = wins.min_by(|a, b| b.1.rate().total_cmp(&a.1.rate()))?;
    // A player with a training of its own may overshoot a target that seemed out of reach.
    let is_beyond = pick.is_out_of_reach && (wins.rate() > aim.target) == (pick.rate > aim.target);
    // The range allows for the pick of the best policy, as in `compare`.
    let judge = Judge::of(runner, contenders[best].policy).among(contenders.len());
    Some(Tuned::judge(aim, &variant, (best, wins), is_beyond, judge))
}

impl Tuned {
    pub(crate) fn size(&self) -> u64 {
        steps_of(&self.changes)
    }

    /// Whether a fair mission was asked for, and its rate is that of one.
    pub(crate) fn is_fair(&self, band: Band) -> bool {
        band.contains(self.target) && band.contains(self.judgement.best_rate.value)
    }

    /// This setting, and then the others for its target.
    pub(crate) fn choices(&self) -> impl Iterator<Item = &Self> {
        [self].into_iter().chain(&self.others)
    }

    /// From the index and the wins of the policy that did best at a setting.
    fn judge(
        Aim { target, tolerance, .. }: Aim,
        Variant { changes, rules, .. }: &Variant,
        (best, wins): (usize, Proportion),
        is_out_of_reach: bool,
        judge: Judge,
    ) -> Self {
        let judgement = Judgement { best, ..Judgement::new(wins.rate(), wins.trials, 1, judge) };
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
        let is_too_wide = holds_target && (!is_near(value) || range.half_width() > tolerance);
        let needed = judge.games_for(target, tolerance);
        Self {
            target,
            reach,
            changes: changes.iter().filter(|change| change.is_real()).cloned().collect(),
            games_to_settle: games_to_ask_for(needed, wins.trials, 1).filter(|_| is_too_wide),
            rules: rules.clone(),
            judgement,
            games: wins.trials,
            others: Vec::new(),
        }
    }
}
