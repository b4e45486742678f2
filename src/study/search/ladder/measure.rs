//! Finds where each policy should start on a ladder, and then plays its levels on fresh games.

use std::sync::Arc;

use indexmap::IndexMap;

use super::search::scaled;
use super::{Advice, Climb, Ladder, Level, LevelOdds, LevelResult, Starter, TrackRecord};
use crate::scenario::{Change, Key, Scenario, ScenarioError, Sweep, Variant};
use crate::stats::Proportion;
use crate::study::search::{Combination, KeySpace, Settings};
use crate::study::{
    Comparison, Contender, Halt, Judge, Judgement, Policy, Runner, SkillLevel, Stoppable,
    searched_sweeps,
};

/// The levels that a policy tries, to find where it should start.
const PROBES: u64 = 3;
const PROBE_GAMES: u64 = 1000;
/// Look-ahead plays `games` divided by these: in a probe, and at the level that they point to.
const LOOKAHEAD_PROBE_DIVISOR: u64 = 200;
const LOOKAHEAD_DIVISOR: u64 = 100;
/// In a report, the other policies play `games` divided by this at each level.
const REPORT_DIVISOR: u64 = 3;

#[derive(Debug)]
pub(crate) struct LadderRequest {
    pub(super) sweeps: Vec<Sweep>,
    space: KeySpace,
    records: Vec<TrackRecord>,
}

impl LadderRequest {
    /// With no sweep, the thresholds vary.
    pub(crate) fn new(
        scenario: &Scenario,
        sweeps: Vec<Sweep>,
        records: Vec<TrackRecord>,
    ) -> Result<Self, ScenarioError> {
        let sweeps = searched_sweeps(scenario, sweeps);
        let space = KeySpace::around_own_values(scenario, &sweeps)?;
        // Level 0 must be there.
        scenario.varied(&space.overrides(&space.home(), &[]))?;
        Ok(Self { sweeps, space, records })
    }

    /// In a report, the ladder speaks of the same players as its comparison does.
    pub(crate) fn build(
        self,
        runner: &mut Runner<'_>,
        compared: Option<&Comparison>,
    ) -> Result<Ladder, Halt> {
        let Self { sweeps, space, records } = self;
        let settings = Settings::new(runner, &space, &[]);
        let yardstick = runner.contender(Policy::Trained);
        let climb = Climb::search(&[(&settings, &yardstick.player)])?.remove(0);
        records.iter().try_for_each(|record| check_level(record, &climb.odds))?;

        let chosen = runner.chosen_scripts();
        let script = compared.and_then(|all| all.best_of_kind(true)).filter(|_| chosen.is_empty());
        let mut policies = vec![script.map_or(runner.best_script(), |cell| cell.contender.policy)];
        policies.extend(Some(yardstick.policy).filter(|policy| !policy.is_script()));
        policies.extend(runner.lookaheads().into_iter().chain(chosen));

        let games = if compared.is_some() { runner.fraction(REPORT_DIVISOR) } else { runner.games };
        let mut levels: Vec<Level> =
            climb.odds.levels().map(|level| climb.unplayed(level)).collect();
        let mut starters: Vec<Starter> = Vec::new();
        for contender in runner.contenders(&policies) {
            let (starter, results) = climb.play(runner, contender, games)?;
            levels.iter_mut().zip(results).for_each(|(level, result)| level.results.push(result));
            starters.push(starter);
        }
        let (odds, fairness) = (climb.odds, runner.scenario.fairness);
        let advice = (!records.is_empty()).then(|| odds.advise(records, fairness));
        Ok(Ladder { sweeps, levels, odds, starters, advice })
    }
}

fn check_level(record: &TrackRecord, odds: &LevelOdds) -> Result<(), ScenarioError> {
    let signed = |level: i32| if level == 0 { "0".to_owned() } else { format!("{level:+}") };
    let levels = match (odds.easiest, odds.hardest()) {
        (easiest, hardest) if (easiest..=hardest).contains(&record.level) => return Ok(()),
        (0, 0) => "it has only level 0".to_owned(),
        (easiest, hardest) => {
            format!("its levels go from {} to {}", signed(easiest), signed(hardest))
        }
    };
    let problem = format!("--record {record}: this ladder has no level {}", signed(record.level));
    Err(ScenarioError::new(problem).help(format!(
        "{levels}; use the scenario, --seed and --vary of the ladder that you played"
    )))
}

impl Climb<'_> {
    fn setting(&self, level: i32) -> &Combination {
        &self.levels[(level - self.odds.easiest) as usize]
    }

    pub(crate) fn variant(&self, level: i32) -> Arc<Variant> {
        self.settings.variant(self.setting(level)).expect("levels are playable")
    }

    /// With every key that some level may set, and its value at this one.
    fn unplayed(&self, number: i32) -> Level {
        let (keys, variant) = (&self.settings.space.keys, self.variant(number));
        let settable = keys.iter().flat_map(|key| &key.values).flat_map(|value| &value.changes);
        let own = settable.filter_map(|one| Some(Change { new: one.old.clone()?, ..one.clone() }));
        let values = own.chain(variant.changes.clone()).map(|change| (change.key.clone(), change));
        let values = values.collect::<IndexMap<Key, Change>>().into_values().collect();
        Level { number, values, rules: variant.rules.clone(), results: Vec::new() }
    }

    /// Where a policy should start, and its results by level on `games` fresh games. Look-ahead
    /// plays only level 0 and its start, and fewer games.
    pub(crate) fn play(
        &self,
        runner: &mut Runner<'_>,
        contender: Contender,
        games: u64,
    ) -> Stoppable<(Starter, Vec<Option<LevelResult>>)> {
        let (policy, advice) = (contender.policy, self.probe(runner, &contender)?);
        let (start, is_rough) = (advice.even.level, advice.level_high - advice.level_low > 2);
        let play = |level: i32| {
            let games = match level {
                _ if !policy.looks_ahead() => games,
                0 => runner.fraction(SkillLevel::divisor(policy)),
                _ if level == start => runner.fraction(LOOKAHEAD_DIVISOR),
                _ => return Ok(None),
            };
            let wins = runner.score(&self.variant(level), &contender, games)?.wins();
            let range = Judgement::of_player(runner, policy, wins.rate(), wins.trials).best_rate;
            let win_rate = Judge::of(runner, policy).range(wins.rate(), wins.trials);
            Ok(Some(LevelResult { wins, win_rate, range }))
        };
        let results: Vec<Option<LevelResult>> =
            self.odds.levels().map(play).collect::<Stoppable<_>>()?;
        let there = results[(start - self.odds.easiest) as usize].expect("its start has played");
        let even = self.odds.placement(start, there.wins.rate(), runner.scenario.fairness.band);
        Ok((Starter { contender, even, is_rough }, results))
    }

    /// Places a policy as a person would be: it plays the level that its record so far points to.
    /// No result uses these games.
    pub(crate) fn probe(&self, runner: &mut Runner<'_>, by: &Contender) -> Stoppable<Advice> {
        let games = match by.policy.looks_ahead() {
            true => runner.fraction(LOOKAHEAD_PROBE_DIVISOR),
            false => scaled(runner.scenario, PROBE_GAMES),
        };
        let mut advice = self.odds.before_any_game(runner.scenario.fairness);
        for probe in (0..PROBES).filter(|_| self.levels.len() > 1) {
            let (level, numbers) = (advice.even.level, probe * games..(probe + 1) * games);
            let player = runner.player(&self.variant(level), by)?;
            let wins = self.settings.wins(&player, self.setting(level), numbers)?;
            let wins = Proportion::new(wins.expect("levels are playable"), games);
            advice.records.push(TrackRecord { wins, level });
            advice = self.odds.advise(advice.records, runner.scenario.fairness);
        }
        Ok(advice)
    }
}
