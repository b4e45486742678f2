//! What is the smallest change that gives this win rate?

mod grid;
mod search;
#[cfg(test)]
mod tests;

use std::ops::Range;

use grid::{Grid, Point};
use search::{Pick, RUNNERS, SURE_HEATS, Search};

use super::{Contender, Judgement, Study, first_games};
use crate::game::DiceSeries;
use crate::rules::Rules;
use crate::scenario::{Change, Key, Override, Scenario, ScenarioError, Sweep, Variant};
use crate::sim::{Interrupted, Matchup};
use crate::stats::Proportion;

/// The win rates to tune for, and the values that may be changed to get them.
#[derive(Debug)]
pub(crate) struct TuneRequest {
    targets: Vec<f64>,
    tolerance: f64,
    sweeps: Vec<Sweep>,
    grid: Grid,
}

impl TuneRequest {
    pub(crate) const DEFAULT_TOLERANCE: f64 = 0.02;

    /// With no target, it is the middle of the fair band; with no sweep, the thresholds vary.
    pub(crate) fn new(
        scenario: &Scenario,
        targets: &[f64],
        tolerance: f64,
        sweeps: Vec<Sweep>,
    ) -> Result<Self, ScenarioError> {
        let mut distinct: Vec<f64> = Vec::new();
        for &target in targets {
            if !distinct.contains(&target) {
                distinct.push(target);
            }
        }
        let targets =
            if targets.is_empty() { vec![scenario.fairness.band.middle()] } else { distinct };
        let sweeps = if sweeps.is_empty() { threshold_sweeps(scenario) } else { sweeps };
        let steps =
            |value: &Override| Ok(size(&scenario.varied(std::slice::from_ref(value))?.changes));
        let axes = sweeps.iter().map(|sweep| sweep.points.iter().map(steps).collect());
        let grid = Grid::new(axes.collect::<Result<_, ScenarioError>>()?);
        let aim = Self { targets, tolerance, sweeps, grid };
        // The search starts from the smallest setting, so it always has an answer.
        let (least, _) = aim.grid.shells().next().unwrap_or_default();
        aim.variant(scenario, &aim.grid.point(least, 0))?;
        Ok(aim)
    }

    /// An easy, a normal and a hard table.
    pub(super) fn three_difficulties(scenario: &Scenario) -> Result<Self, ScenarioError> {
        let band = scenario.fairness.band;
        let targets = [band.high + 0.10, band.middle(), band.low - 0.05];
        let targets = targets.map(|target| (target.clamp(0.0, 1.0) * 1000.0).round() / 1000.0);
        Self::new(scenario, &targets, Self::DEFAULT_TOLERANCE, Vec::new())
    }

    fn variant(&self, scenario: &Scenario, point: &Point) -> Result<Variant, ScenarioError> {
        let values =
            self.sweeps.iter().zip(point).map(|(sweep, &value)| sweep.points[value].clone());
        scenario.varied(&values.collect::<Vec<Override>>())
    }
}

/// Every value of the fielded types' reinforcement thresholds and of the action-card test's.
pub(super) fn threshold_sweeps(scenario: &Scenario) -> Vec<Sweep> {
    let rules = &scenario.rules;
    let types = rules.scorpion_types();
    let reinforcements =
        types.map(|kind| Sweep::over(&Key::of(&["reinforcements", &kind.key]), 0..=10));
    // A chained test that always succeeds would never end.
    let most = if rules.card_test.chain { 9 } else { 10 };
    reinforcements.chain([Sweep::over(&Key::of(&["bonus", "threshold"]), 0..=most)]).collect()
}

/// The sum of the steps that the changes make. Any change to a word or a switch is one step.
fn size(changes: &[Change]) -> u64 {
    let steps = |change: &Change| {
        let old = change.old.as_ref().map_or(Some(0), toml::Value::as_integer);
        old.zip(change.new.as_integer())
            .map_or(change.is_real().into(), |(old, new)| old.abs_diff(new))
    };
    changes.iter().map(steps).sum()
}

#[derive(Debug)]
pub(crate) struct Tuning {
    pub(crate) contenders: Vec<Contender>,
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) tolerance: f64,
    /// The fresh games that each policy plays at each pick.
    pub(crate) games: u64,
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
}

impl Tuned {
    pub(crate) fn size(&self) -> u64 {
        size(&self.changes)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// The measured rate lies within the tolerance.
    Reached,
    /// It does not, but its range holds the target: more games are needed.
    Unsettled,
    /// No setting was confirmed, though the target seems to lie among the rates that they give.
    Missed,
    /// Every setting that was tried lies to one side of the target.
    Beyond,
}

impl Study<'_> {
    /// The games that a setting has played by the end of each heat of a race.
    fn heats(&self) -> [u64; RUNNERS.len()] {
        [self.fraction(200), self.fraction(50), self.fraction(10), self.fraction(3), 2 * self.games]
    }

    /// A guess, since a search ends when it finds its target.
    pub(super) fn tune_work(&self, aim: &TuneRequest) -> u64 {
        let heats =
            self.heats().into_iter().zip(RUNNERS).map(|(games, field)| games * field as u64);
        let per_shell: u64 = heats.take(SURE_HEATS).sum();
        let shells = aim.grid.shells().count() as u64;
        aim.targets.len() as u64 * (shells * per_shell / 20 + 3 * self.games) * self.work_per_game()
    }

    /// If interrupted, it keeps the targets that it has finished.
    pub(super) fn tune(&self, aim: &TuneRequest) -> Result<Tuning, Interrupted> {
        let contenders = self.contenders()?;
        let measure = |point: &Point, policies: &[usize], games: Range<u64>| {
            let Ok(Variant { rules, .. }) = &aim.variant(self.scenario, point) else {
                return Ok(None);
            };
            let wins = |&policy: &usize| {
                let cell = Matchup { rules, player: contenders[policy].player };
                Ok(self.simulator(DiceSeries::Search).wins(cell, games.clone())?.successes)
            };
            policies.iter().map(wins).collect::<Result<_, _>>().map(Some)
        };
        let mut search =
            Search::new(&aim.grid, &measure, contenders.len(), self.heats(), self.seed);
        // The smallest setting within the tolerance tends to lie at its very edge, where the fresh
        // games would put it outside half the time.
        let margin = (1.5 * (0.25 / self.games as f64).sqrt()).min(aim.tolerance / 2.0);
        let tune = |&target: &f64| {
            let pick = search.find(target, aim.tolerance, margin).ok()??;
            self.confirm(aim, &contenders, target, &pick)
        };
        let targets: Vec<Tuned> = aim.targets.iter().map_while(tune).collect();
        if targets.is_empty() {
            return Err(Interrupted);
        }
        let (settings_tried, search_games) = (search.settings_tried(), search.games_played);
        let (sweeps, tolerance, games) = (aim.sweeps.clone(), aim.tolerance, self.games);
        Ok(Tuning { contenders, sweeps, tolerance, games, settings_tried, search_games, targets })
    }

    /// Plays a pick on the games that `compare` would; none if interrupted.
    fn confirm(
        &self,
        aim: &TuneRequest,
        contenders: &[Contender],
        target: f64,
        pick: &Pick,
    ) -> Option<Tuned> {
        let Variant { mut changes, rules, .. } = aim.variant(self.scenario, &pick.point).ok()?;
        let wins = |contender: &Contender| {
            let cell = Matchup { rules: &rules, player: contender.player };
            self.simulator(DiceSeries::Main).wins(cell, first_games(self.games)).ok()
        };
        let wins: Vec<Proportion> = contenders.iter().map(wins).collect::<Option<_>>()?;
        let judgement = Judgement::of(&wins, self.scenario.fairness);
        // The allowance keeps 52% within 2 points of 50% in floating point.
        let reach = match (judgement.best_rate.value - target).abs() <= aim.tolerance + 1e-12 {
            true => Reach::Reached,
            false if pick.reach == Reach::Beyond => Reach::Beyond,
            false => Reach::Missed,
        };
        changes.retain(Change::is_real);
        Some(Tuned { target, reach, games_to_settle: None, changes, rules, judgement })
    }
}
