//! Plays a ladder's levels on fresh games, and finds where each policy is even.

use std::array;
use std::sync::Arc;

use indexmap::IndexMap;

use super::levels::{Fit, Ladder, Level, LevelResult, Placement, Starter};
use super::person::LevelOdds;
use super::request::LadderRequest;
use super::search::Outline;
use super::track_record::TrackRecord;
use crate::scenario::{Band, Change, Key, ScenarioError, Variant};
use crate::sim::Interrupted;
use crate::stats::Proportion;
use crate::study::compare::skill;
use crate::study::context::{Contender, Halt, Policy, Study};
use crate::study::players::Players;
use crate::study::runner::Scoreboard;
use crate::study::search::{KeySpace, Settings};

/// Away from level 0, look-ahead plays `games` divided by this.
const LOOKAHEAD_DIVISOR: u64 = 60;
/// The levels that it plays besides level 0, at most.
const LOOKAHEAD_LEVELS: u64 = 3;

/// By level, easiest first.
type Column = Vec<Option<Proportion>>;

pub(crate) fn build(
    study: &Study<'_>,
    players: &Players<'_>,
    LadderRequest { sweeps, space, records }: LadderRequest,
    scoreboard: &mut Scoreboard,
) -> Result<Ladder, Halt> {
    let (fairness, yardstick) = (study.scenario.fairness, players.contender(Policy::Trained));
    let settings = Settings::new(study, &space);
    let Outline { levels, easiest } =
        Outline::search(study.scenario, &settings, yardstick.player, study.seed)?;
    let odds = LevelOdds { log_odds: levels.iter().map(|&(_, odds)| odds).collect(), easiest };
    records.iter().try_for_each(|record| check_level(record, &odds))?;
    let variants = levels.iter().map(|(at, _)| settings.variant(at).expect("levels are playable"));
    let mut playable = Playable { study, scoreboard, variants: variants.collect(), odds: &odds };

    let policies = [Policy::Script(players.best_script()), Policy::Trained].into_iter();
    let contenders =
        players.contenders(policies.chain(study.lookaheads()).chain(study.chosen_scripts()));
    let columns: Vec<Column> =
        contenders.iter().map(|one| playable.play(one)).collect::<Result<_, _>>()?;
    let result =
        |wins: Proportion| LevelResult { wins, win_rate: wins.wilson(fairness.confidence) };
    let level = |(index, variant): (usize, &Arc<Variant>)| Level {
        number: easiest + index as i32,
        values: every_value(&space, variant),
        rules: variant.rules.clone(),
        results: columns.iter().map(|column| column[index].map(result)).collect(),
    };
    let starter = |(contender, column): (Contender, &Column)| {
        let even = placement(column, easiest, fairness.band);
        let there = column[(even.level - easiest) as usize].map(|wins| result(wins).win_rate);
        let band = fairness.band.high - fairness.band.low;
        let is_rough = column.len() > 1 && there.is_some_and(|rate| rate.high - rate.low > band);
        Starter { contender, even, is_rough }
    };
    let in_ten =
        |wins: usize| vec![TrackRecord { wins: Proportion::new(wins as u64, 10), level: 0 }];
    Ok(Ladder {
        sweeps,
        levels: playable.variants.iter().enumerate().map(level).collect(),
        yardstick,
        starters: contenders.into_iter().zip(&columns).map(starter).collect(),
        by_wins_in_ten: array::from_fn(|wins| odds.advise(in_ten(wins), fairness).even),
        advice: (!records.is_empty()).then(|| odds.advise(records, fairness)),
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

/// The levels, ready to be played.
struct Playable<'f> {
    study: &'f Study<'f>,
    scoreboard: &'f mut Scoreboard,
    variants: Vec<Arc<Variant>>,
    odds: &'f LevelOdds,
}

impl Playable<'_> {
    fn play(&mut self, contender: &Contender) -> Result<Column, Interrupted> {
        if contender.policy.looks_ahead() {
            return self.play_near_even(contender);
        }
        let games = self.variants.iter().map(|variant| (&**variant, contender, self.study.games));
        let tallies = self.scoreboard.play(self.study, &games.collect::<Vec<_>>())?;
        Ok(tallies.iter().map(|tally| Some(tally.wins())).collect())
    }

    /// Level 0, the level that this points to, and on until the middle of the band is passed.
    fn play_near_even(&mut self, contender: &Contender) -> Result<Column, Interrupted> {
        let (fairness, easiest) = (self.study.scenario.fairness, self.odds.easiest);
        let index = |level: i32| (level - easiest) as usize;
        let mut column: Column = vec![None; self.variants.len()];
        let mut records: Vec<TrackRecord> = Vec::new();
        let (mut level, mut games) = (0, skill::games(self.study, contender.policy));
        for _ in 0..=LOOKAHEAD_LEVELS {
            let cell = (&*self.variants[index(level)], contender, games);
            let wins = self.scoreboard.play(self.study, &[cell])?[0].wins();
            column[index(level)] = Some(wins);
            records.push(TrackRecord { wins, level });
            let nearest = placement(&column, easiest, fairness.band).level;
            let is_above = |level: i32| {
                let wins = column.get(usize::try_from(level - easiest).ok()?)?.as_ref()?;
                Some(wins.rate() > fairness.band.middle())
            };
            let (side, mut beyond) = (is_above(nearest), nearest);
            while is_above(beyond) == side {
                beyond += if side == Some(true) { 1 } else { -1 };
            }
            let expected = self.odds.advise(records.clone(), fairness).even.level;
            let is_new =
                |level: &i32| *level >= easiest && column.get(index(*level)) == Some(&None);
            let Some(next) = [expected, beyond].into_iter().find(is_new) else { break };
            (level, games) = (next, self.study.fraction(LOOKAHEAD_DIVISOR));
        }
        Ok(column)
    }
}

/// The level played whose rate is nearest to the middle of the band.
pub(super) fn placement(column: &[Option<Proportion>], easiest: i32, band: Band) -> Placement {
    let rates: Vec<(i32, f64)> = (easiest..)
        .zip(column)
        .filter_map(|(level, wins)| Some((level, wins.as_ref()?.rate())))
        .collect();
    // Among equal rates, as at 0% or 100%, the level that lies towards the middle.
    let distance = |&(level, rate): &(i32, f64)| {
        let excess = rate - band.middle();
        excess.abs() - 1e-12 * excess.signum() * f64::from(level)
    };
    let nearest = rates.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    let level = nearest.map_or(0, |&(level, _)| level);
    let has_played = |end: Option<&Option<Proportion>>| end.is_some_and(Option::is_some);
    let fit = if has_played(column.last()) && rates.iter().all(|&(_, rate)| rate > band.high) {
        Fit::HardestTooEasy
    } else if has_played(column.first()) && rates.iter().all(|&(_, rate)| rate < band.low) {
        Fit::EasiestTooHard
    } else {
        Fit::Nearest
    };
    Placement { level, fit }
}
