//! Which small changes give this win rate?

mod candidates;
mod costs;
mod search;
#[cfg(test)]
mod tests;
mod tuned;

pub(crate) use tuned::{Reach, Tuned};

use std::collections::BTreeSet;

use itertools::Itertools;
use rayon::prelude::*;

use self::search::{Aim, Pick, survey_games};
use super::{Combination, KeySpace, Settings, Survey, searched_sweeps};
use crate::player::Player;
use crate::scenario::{Scenario, ScenarioError, Sweep, Unplayable};
use crate::sim::{Interrupted, Stage};
use crate::study::{Contender, Judge, Runner, Stoppable};

/// The win rates to tune for, and the values that may be changed to get them.
#[derive(Debug)]
pub(crate) struct TuneRequest {
    targets: Vec<f64>,
    tolerance: f64,
    space: KeySpace,
}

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

impl TuneRequest {
    pub(crate) const DEFAULT_TOLERANCE: f64 = 0.02;

    /// With no target, it is the middle half of the fair band; with no sweep, the thresholds vary.
    pub(crate) fn new(
        scenario: &Scenario,
        targets: &[f64],
        tolerance: Option<f64>,
        sweeps: Vec<Sweep>,
    ) -> Result<Self, ScenarioError> {
        let band = scenario.fairness.band;
        let (targets, usual) = match targets {
            [] => (vec![band.middle()], ((band.high - band.low) * 250.0).round() / 1000.0),
            _ => (targets.iter().copied().unique_by(|target| target.to_bits()).collect(), 0.0),
        };
        let tolerance = tolerance.unwrap_or(usual.max(Self::DEFAULT_TOLERANCE));
        let space = KeySpace::of(scenario, searched_sweeps(scenario, sweeps))?;
        space.check(scenario, &[])?;
        Ok(Self { targets, tolerance, space })
    }
}

impl Tuning {
    /// If interrupted, it keeps the targets that it has finished.
    pub(crate) fn find(runner: &mut Runner<'_>, request: TuneRequest) -> Stoppable<Self> {
        let TuneRequest { targets, tolerance, space } = request;
        let settings = &Settings::new(runner, &space, Vec::new());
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
        let (sweeps, left_out) = (space.sweeps.clone(), space.unplayable.clone());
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
    let practising = likely.find(|one| settings.practice(one).is_some());
    let Some(contender) = practising else { return Ok(None) };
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
    let cells = pick.policies.iter().map(cell).collect_vec();
    let rates = runner.play(&cells).ok()?.into_iter().map(|score| score.wins().rate());
    let (rate, (_, best, games)) = rates.zip(cells).min_by(|a, b| b.0.total_cmp(&a.0))?;
    // A player with a training of its own may overshoot a target that seemed out of reach.
    let is_beyond = pick.is_out_of_reach && (rate > aim.target) == (pick.rate > aim.target);
    // The range allows for the pick of the best policy, as in `compare`.
    let judge = Judge::of(runner, best.policy).among(contenders.len());
    let rate = judge.range(rate, games);
    let tuned = Tuned::new(aim, &variant.changes, &variant.rules, best, rate, is_beyond);
    Some(Tuned { games_to_settle: aim.games_to_settle(rate, judge), ..tuned })
}
