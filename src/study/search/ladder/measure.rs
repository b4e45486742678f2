//! Finds where each policy should start on a ladder, and then plays its levels on fresh games.

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use itertools::{Itertools, chain};

use super::search::scaled;
use super::{Advice, Climb, Ladder, Level, LevelResult, Starter, TrackRecord};
use crate::scenario::{Change, Key, Scenario, ScenarioError, Sweep, Variant};
use crate::stats::Proportion;
use crate::study::search::{KeySpace, Settings, searched_sweeps};
use crate::study::{
    Comparison, Contender, Halt, Judge, Judgement, Policy, Runner, SkillLevel, Stoppable,
};

/// The levels that a policy tries, to find where it should start.
const PROBES: u64 = 3;
const PROBE_GAMES: u64 = 1000;
/// Look-ahead plays `games` divided by these: in a probe, and at the level that they point to.
const LOOKAHEAD_PROBE_DIVISOR: u64 = 200;
const LOOKAHEAD_DIVISOR: u64 = 100;
/// In a report, the other policies play `games` divided by this at each level.
const REPORT_DIVISOR: u64 = 4;

#[derive(Debug)]
pub(crate) struct LadderRequest {
    pub(super) space: KeySpace,
    records: Vec<TrackRecord>,
}

impl LadderRequest {
    /// With no sweep, the thresholds vary.
    pub(crate) fn new(
        scenario: &Scenario,
        sweeps: Vec<Sweep>,
        records: Vec<TrackRecord>,
    ) -> Result<Self, ScenarioError> {
        let space = KeySpace::around(scenario, searched_sweeps(scenario, sweeps))?;
        space.check(scenario, &[])?;
        Ok(Self { space, records })
    }

    /// In a report, the ladder speaks of the same players as its comparison does.
    pub(crate) fn build(
        self,
        runner: &mut Runner<'_>,
        compared: Option<&Comparison>,
    ) -> Result<Ladder, Halt> {
        let (settings, records) = (Settings::new(runner, &self.space, Vec::new()), self.records);
        let yardstick = runner.contender(Policy::Trained);
        let climb = Climb::search(&[(&settings, &yardstick.player)])?.remove(0);
        records.iter().try_for_each(|record| record.check(climb.odds.levels()))?;

        let chosen = runner.chosen_scripts();
        let script = compared.and_then(|all| all.best_of_kind(true)).filter(|_| chosen.is_empty());
        let mut policies = vec![script.map_or(runner.best_script(), |cell| cell.contender.policy)];
        policies.extend(Some(yardstick.policy).filter(|policy| !policy.is_script()));
        policies.extend(runner.lookaheads().into_iter().chain(chosen));

        let games = if compared.is_some() { runner.fraction(REPORT_DIVISOR) } else { runner.games };
        let contenders = runner.contenders(&policies).into_iter();
        let starters: Vec<Starter> =
            contenders.map(|one| climb.play(runner, one, games)).try_collect()?;
        let trained = starters.iter().find(|one| one.contender.policy == Policy::Trained);
        let between = [starters[0].even, trained.unwrap_or(&starters[0]).even];
        let fairness = runner.scenario.fairness;
        let advice = (!records.is_empty()).then(|| climb.odds.advise(records, fairness));
        Ok(Ladder { advice, ..climb.ladder(starters, between) })
    }
}

impl Climb<'_> {
    /// A newcomer starts halfway between the levels of two players, being better than the one and
    /// worse than the other. Of two levels it is the easier.
    pub(crate) fn ladder(self, starters: Vec<Starter>, [routine, best]: [i32; 2]) -> Ladder {
        let levels = self.odds.levels().map(|number| self.level(number)).collect();
        let (sweeps, start) = (self.settings.space.sweeps.clone(), (routine + best).div_euclid(2));
        Ladder { sweeps, levels, odds: self.odds, starters, start, advice: None }
    }

    fn variant(&self, level: i32) -> Arc<Variant> {
        self.settings.variant(&self.levels[&level]).expect("levels are playable")
    }

    /// With every key that some level may set, even one that the mission leaves out.
    fn level(&self, number: i32) -> Level {
        let (space, variant) = (self.settings.space, self.variant(number));
        let settable = space.keys.iter().flat_map(|key| &key.values).flat_map(|one| &one.changes);
        let own = settable.filter_map(|one| Some(Change { new: one.old.clone()?, ..one.clone() }));
        let shared = space.values(&self.levels[&number]).flat_map(|value| value.changes.clone());
        let values = chain!(own, shared, variant.changes.clone()).map(|one| (one.key.clone(), one));
        let values = values.collect::<IndexMap<Key, Change>>().into_values().collect();
        Level { number, values, rules: variant.rules.clone() }
    }

    /// Places a policy, which then plays `games` fresh games at each level. Look-ahead plays fewer.
    pub(crate) fn play(
        &self,
        runner: &mut Runner<'_>,
        contender: Contender,
        games: u64,
    ) -> Stoppable<Starter> {
        let Advice { level: even, level_low, level_high, .. } = self.probe(runner, &contender)?;
        let (policy, mut results) = (contender.policy, BTreeMap::new());
        for level in self.odds.levels() {
            let games = match level {
                _ if !policy.looks_ahead() => games,
                0 => runner.fraction(SkillLevel::divisor(policy)),
                _ if level == even => runner.fraction(LOOKAHEAD_DIVISOR),
                _ => continue,
            };
            let wins = runner.score(&self.variant(level), &contender, games)?.wins();
            let range = Judgement::of_player(runner, policy, wins.rate(), wins.trials).best_rate;
            let win_rate = Judge::of(runner, policy).range(wins.rate(), wins.trials);
            results.insert(level, LevelResult { wins, win_rate, range });
        }
        let (there, band) = (results[&even].range, runner.scenario.fairness.band);
        let fit = self.odds.fit(even, band.middle().max(there.low).min(there.high), band);
        Ok(Starter { contender, even, is_rough: level_high - level_low > 2, fit, results })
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
            let (level, numbers) = (advice.level, probe * games..(probe + 1) * games);
            let player = runner.player(&self.variant(level), by)?;
            let wins = self.settings.wins(&player, &self.levels[&level], numbers)?;
            let wins = Proportion::new(wins.expect("levels are playable"), games);
            advice.records.push(TrackRecord { wins, level });
            advice = self.odds.advise(advice.records, runner.scenario.fairness);
        }
        Ok(advice)
    }
}
