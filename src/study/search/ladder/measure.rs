//! Finds where each policy should start on a ladder, and then plays its levels on fresh games.

use std::sync::Arc;

use indexmap::IndexMap;

use super::levels::{Ladder, Level, LevelResult, Starter};
use super::person::{Advice, LevelOdds, Placement};
use super::request::LadderRequest;
use super::search::{Outline, scaled};
use super::track_record::TrackRecord;
use crate::scenario::{Change, Key, ScenarioError, Variant};
use crate::sim::Interrupted;
use crate::stats::Proportion;
use crate::study::compare::{Comparison, skill};
use crate::study::context::{Contender, Halt, Policy, Study};
use crate::study::players::Players;
use crate::study::runner::Scoreboard;
use crate::study::search::{Combination, KeySpace, Settings};
use crate::study::verdict::{Judgement, TrainingLuck};

/// The levels that a policy tries, to find where it should start.
const PROBES: u64 = 3;
const PROBE_GAMES: u64 = 1000;
/// Look-ahead plays `games` divided by these: in a probe, and at the level that they point to.
const LOOKAHEAD_PROBE_DIVISOR: u64 = 200;
const LOOKAHEAD_DIVISOR: u64 = 100;
/// In a report, the other policies play `games` divided by this at each level.
const REPORT_DIVISOR: u64 = 3;

/// In a report, the ladder speaks of the same players as its `comparison` does.
pub(crate) fn build(
    study: &Study<'_>,
    players: &Players<'_>,
    LadderRequest { sweeps, space, records }: LadderRequest,
    comparison: Option<&Comparison>,
    scoreboard: &mut Scoreboard,
) -> Result<Ladder, Halt> {
    let (fairness, yardstick) = (study.scenario.fairness, players.contender(Policy::Trained));
    let settings = Settings::new(study, &space);
    let Outline { levels, mut odds } = Outline::search(&[(&settings, &yardstick.player)])?;
    let odds = odds.remove(0);
    records.iter().try_for_each(|record| check_level(record, &odds))?;

    let compared = comparison.map_or(Vec::new(), |all| skill::SkillLevel::compared(study, all));
    let script = compared.iter().map(|one| one.contender.policy).find(|one| one.is_script());
    let script = script.filter(|_| study.chosen_scripts().is_empty());
    let script = script.unwrap_or(Policy::Script(players.best_script()));
    let trained = Some(yardstick.policy).filter(|policy| !policy.is_script());
    let policies = [script].into_iter().chain(trained).chain(study.lookaheads());
    let contenders = players.contenders(policies.chain(study.chosen_scripts()));

    let games = if comparison.is_some() { study.fraction(REPORT_DIVISOR) } else { study.games };
    let mut climb = Climb { settings: &settings, levels: &levels, odds: &odds, scoreboard };
    let mut rows: Vec<Level> = climb.unplayed();
    let mut starters: Vec<Starter> = Vec::new();
    for contender in contenders {
        let (starter, results) = climb.play(contender, games)?;
        rows.iter_mut().zip(results).for_each(|(level, result)| level.results.push(result));
        starters.push(starter);
    }
    Ok(Ladder {
        sweeps,
        levels: rows,
        starters,
        advice: (!records.is_empty()).then(|| odds.advise(records, fairness)),
        odds,
    })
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

/// Every key that some level may set, with its value at this one.
fn every_value(space: &KeySpace, level: &Variant) -> Vec<Change> {
    let settable = space.keys.iter().flat_map(|key| &key.values).flat_map(|value| &value.changes);
    let own =
        settable.filter_map(|change| Some(Change { new: change.old.clone()?, ..change.clone() }));
    let values =
        own.chain(level.changes.iter().cloned()).map(|change| (change.key.clone(), change));
    values.collect::<IndexMap<Key, Change>>().into_values().collect()
}

/// The levels of a ladder, ready to be played on one mission.
pub(crate) struct Climb<'c> {
    pub(crate) settings: &'c Settings<'c>,
    pub(crate) levels: &'c [Combination],
    pub(crate) odds: &'c LevelOdds,
    pub(crate) scoreboard: &'c mut Scoreboard,
}

impl Climb<'_> {
    fn setting(&self, level: i32) -> &Combination {
        &self.levels[(level - self.odds.easiest) as usize]
    }

    pub(crate) fn variant(&self, level: i32) -> Arc<Variant> {
        self.settings.variant(self.setting(level)).expect("levels are playable")
    }

    fn unplayed(&self) -> Vec<Level> {
        let level = |number: i32| {
            let variant = self.variant(number);
            let values = every_value(self.settings.space, &variant);
            Level { number, values, rules: variant.rules.clone(), results: Vec::new() }
        };
        self.odds.levels().map(level).collect()
    }

    /// Where a policy should start, and its results by level on `games` fresh games. Look-ahead
    /// plays only level 0 and its start, and fewer games.
    pub(crate) fn play(
        &mut self,
        contender: Contender,
        games: u64,
    ) -> Result<(Starter, Vec<Option<LevelResult>>), Interrupted> {
        let (study, policy) = (self.settings.study, contender.policy);
        let fairness = study.scenario.fairness;
        let Advice { even: Placement { level: start, .. }, level_low, level_high, .. } =
            self.probe(&contender)?;
        let mut results: Vec<Option<LevelResult>> = Vec::new();
        for level in self.odds.levels() {
            let games = match level {
                _ if !policy.looks_ahead() => games,
                0 => skill::games(study, policy),
                _ if level == start => study.fraction(LOOKAHEAD_DIVISOR),
                _ => {
                    results.push(None);
                    continue;
                }
            };
            let cell = (&*self.variant(level), &contender, games);
            let wins = self.scoreboard.play(study, &[cell])?[0].wins();
            let range = Judgement::of_player(study, policy, wins.rate(), wins.trials).best_rate;
            let luck = TrainingLuck::of(study, policy);
            let win_rate = luck.range(wins.rate(), wins.trials, fairness.confidence);
            results.push(Some(LevelResult { wins, win_rate, range }));
        }
        let there = results[(start - self.odds.easiest) as usize].expect("its start has played");
        let even = self.odds.placement(start, there.wins.rate(), fairness.band);
        Ok((Starter { contender, even, is_rough: level_high - level_low > 2 }, results))
    }

    /// Places a policy as a person would be: it plays the level that its record so far points to.
    /// No result uses these games.
    pub(crate) fn probe(&mut self, contender: &Contender) -> Result<Advice, Interrupted> {
        let study = self.settings.study;
        let games = match contender.policy.looks_ahead() {
            true => study.fraction(LOOKAHEAD_PROBE_DIVISOR),
            false => scaled(study.scenario, PROBE_GAMES),
        };
        let mut advice = self.odds.before_any_game(study.scenario.fairness);
        for probe in (0..PROBES).filter(|_| self.levels.len() > 1) {
            let (level, numbers) = (advice.even.level, probe * games..(probe + 1) * games);
            let player = self.scoreboard.player(study, &self.variant(level), contender)?;
            let wins = self.settings.wins(&player, self.setting(level), numbers)?;
            let wins = Proportion::new(wins.expect("levels are playable"), games);
            advice.records.push(TrackRecord { wins, level });
            advice = self.odds.advise(advice.records, study.scenario.fairness);
        }
        Ok(advice)
    }
}
