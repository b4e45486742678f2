//! The games that players learn from, and the tests of what they have learnt.

use std::ops::Range;

use rayon::prelude::*;

use super::monitor::Interrupted;
use super::simulator::{Matchup, Simulator};
use super::tally::Record;
use crate::board::Id;
use crate::game::{DiceSeries, Outcome};
use crate::player::{Batch, Player, Trainer};
use crate::rules::{Rules, ScriptId, Side};
use crate::stats::Paired;

/// The games of one batch are summed in parts of this many, whatever the number of threads.
const PART: u64 = 25;
/// The most games that each of two players plays in a test.
const TEST_GAMES: u64 = 1000;
const SCRIPT_TEST_GAMES: usize = 300;
/// A player is clearly better if McNemar's test gives less than this.
const CLEAR: f64 = 0.15;
/// Rules that move a player's win rate by less than this are a mild change.
const MILD: f64 = 0.05;
/// The stages of an adaptation, in twelfths of a training.
const STAGES: [u64; 3] = [1, 3, 8];

/// How hard an adaptation tries.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    stages: usize,
    test_games: u64,
    /// What a stage must add to the win rate for another to follow. A small loss may do, since
    /// trying other orders again costs some wins at first.
    least_gain: f64,
}

impl Effort {
    pub(crate) const FULL: Self = Self { stages: 3, test_games: TEST_GAMES, least_gain: -0.01 };
    /// For the many settings of which a reader sees little.
    pub(crate) const BRIEF: Self = Self { stages: 2, test_games: 600, least_gain: 0.01 };
}

impl Simulator<'_> {
    /// The work of [`Self::train`].
    pub(crate) fn training_work(games: u64) -> u64 {
        games * Matchup::work_of(true, None)
    }

    /// The player that `games` games make of a script. It has no weights, and just follows the
    /// script, unless they are clearly better.
    pub(crate) fn train(
        self,
        rules: &Rules,
        script: ScriptId,
        games: u64,
    ) -> Result<Player, Interrupted> {
        let simulator = Self { series: DiceSeries::Training, ..self };
        let scripted = Matchup::solo(rules, Player::scripted(script));
        let test_games = (games / 8).min(TEST_GAMES);
        let end = 1 + games - 2 * test_games;
        let trained = simulator.practise(scripted, &[Side::Griffon], 1..end)?;
        let test = |matchup: Matchup<'_>| Ok(simulator.tally(matchup, end..end + test_games)?.1);
        Ok(if is_better(&test(trained)?, &test(scripted)?) {
            trained.player
        } else {
            scripted.player
        })
    }

    /// Trains a player on for other rules, in growing stages for as long as it gains. `games` are
    /// those of a whole training. With no clear gain it is the very same player.
    pub(crate) fn adapt(
        self,
        from: Matchup<'_>,
        rules: &Rules,
        games: u64,
        effort: Effort,
    ) -> Result<Player, Interrupted> {
        let simulator = Self { series: DiceSeries::Adaptation, ..self };
        let test_games = (games / 8).min(effort.test_games);
        let test = |matchup: Matchup<'_>| Ok(simulator.tally(matchup, 1..1 + test_games)?.1);
        let mut best = Matchup { rules, player: Player { playouts: None, ..from.player }, ..from };
        let (at_home, mut record) = (test(Matchup { rules: from.rules, ..best })?, test(best)?);
        if record == at_home {
            return Ok(from.player);
        }
        let is_mild = (rate(&record) - rate(&at_home)).abs() < MILD;
        if !is_mild && let Some(script) = simulator.better_script(rules, &record)? {
            (best, record) = (script, test(script)?);
        }
        let (mut latest, mut first) = (best, 1 + test_games);
        for twelfths in &STAGES[..effort.stages] {
            let end = first + games * twelfths / 12;
            (latest, first) = (simulator.practise(latest, &[Side::Griffon], first..end)?, end);
            let results = test(latest)?;
            let has_room = !is_mild && rate(&record) < 1.0 - MILD;
            let is_promising = has_room && rate(&results) - rate(&record) >= effort.least_gain;
            if is_better(&results, &record) {
                (best, record) = (latest, results);
            } else if !is_promising {
                break;
            }
        }
        Ok(Player { playouts: from.player.playouts, ..best.player })
    }

    /// The best script, if it clearly beats a record. Other tasks can turn all that a player has
    /// learnt against it, and it then does better to start afresh.
    fn better_script<'r>(
        self,
        rules: &'r Rules,
        record: &[Record],
    ) -> Result<Option<Matchup<'r>>, Interrupted> {
        let record = &record[..record.len().min(SCRIPT_TEST_GAMES)];
        let test = |script: usize| {
            let scripted = Matchup::solo(rules, Player::scripted(ScriptId::new(script)));
            Ok((scripted, self.tally(scripted, 1..1 + record.len() as u64)?.1))
        };
        let tested: Vec<_> = (0..rules.scripts.len()).map(test).collect::<Result<_, _>>()?;
        let best = tested.into_iter().max_by_key(|(_, results)| wins(results));
        Ok(best.filter(|(_, results)| is_better(results, record)).map(|(scripted, _)| scripted))
    }

    /// Has both sides learn at once, from a game against the tables. The opponent just follows the
    /// tables unless it is clearly better, and the Griffons too play as before unless they are.
    pub(crate) fn self_play<'r>(
        self,
        tables: Matchup<'r>,
        games: u64,
    ) -> Result<Matchup<'r>, Interrupted> {
        let trained = self.practise(tables, &Side::ALL, 1..1 + games)?;
        let tests = 1 + games..1 + games + (games / 8).min(TEST_GAMES);
        let test = |matchup: Matchup<'_>| Ok(self.tally(matchup, tests.clone())?.1);
        let unchanged = Matchup { player: tables.player, ..trained };
        let (new, old) = (test(trained)?, test(unchanged)?);
        let (best, record) = if is_better(&new, &old) { (trained, new) } else { (unchanged, old) };
        match is_better(&test(tables)?, &record) {
            true => Ok(best),
            false => self.practise(tables, &[Side::Scorpion], 0..0),
        }
    }

    /// Has one side learn from some games while the other plays on as it does, or both at once.
    pub(crate) fn practise<'r>(
        self,
        matchup: Matchup<'r>,
        learning: &[Side],
        games: Range<u64>,
    ) -> Result<Matchup<'r>, Interrupted> {
        let count = games.end - games.start;
        let mut trainer = Trainer::new(matchup.seat(), learning, count);
        // More games go to more batches and to longer ones alike. Short ones are mostly noise.
        let batches = (count.isqrt() * 4 / 9).min(4 + count / 300);
        for index in 0..batches {
            let [first, end] =
                [index, index + 1].map(|index| games.start + count * index / batches);
            let play = |part: u64| {
                let numbers = first + part * PART..end.min(first + (part + 1) * PART);
                self.monitor.check()?;
                self.monitor.advance(Self::training_work(numbers.end - numbers.start));
                Ok(trainer.play(numbers.map(|number| self.game(number).dice())))
            };
            let parts = (0..(end - first).div_ceil(PART) as usize).into_par_iter().with_max_len(1);
            let parts: Vec<Batch> =
                parts.map(|part| play(part as u64)).collect::<Result<_, _>>()?;
            if let Some(batch) = parts.into_iter().reduce(Batch::merged) {
                trainer.update(&batch, index as f32 / batches as f32);
            }
        }
        let weights = trainer.weights();
        let player = Player { weights: weights[Side::Griffon], ..matchup.player };
        Ok(Matchup { player, opponent: weights[Side::Scorpion], ..matchup })
    }
}

fn is_won(record: &Record) -> bool {
    record.outcome == Outcome::Win
}

fn wins(records: &[Record]) -> usize {
    records.iter().filter(|record| is_won(record)).count()
}

fn rate(records: &[Record]) -> f64 {
    wins(records) as f64 / records.len() as f64
}

/// Whether the Griffons clearly win more of the same games in `new` than in `old`.
fn is_better(new: &[Record], old: &[Record]) -> bool {
    let paired: Paired = new.iter().map(is_won).zip(old.iter().map(is_won)).collect();
    wins(new) > wins(old) && paired.mcnemar() < CLEAR
}
