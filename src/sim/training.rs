//! The games that players learn from, and the tests of what they have learnt.

use std::ops::Range;

use rayon::prelude::*;

use super::monitor::Interrupted;
use super::simulator::{Matchup, Simulator};
use super::tally::Record;
use crate::game::{DiceSeries, Outcome};
use crate::player::{Batch, Player, Trainer};
use crate::rules::{Rules, ScriptId, Side};
use crate::stats::Paired;

/// The games of one batch are summed in parts of this many, whatever the number of threads.
const PART: u64 = 25;
/// The most games that each of two players plays in a test.
const TEST_GAMES: u64 = 1000;
/// A player is clearly better if McNemar's test gives less than this.
const CLEAR: f64 = 0.15;
/// The first stage of an adaptation takes one game in this many of those allowed.
const FIRST_STAGE: u64 = 10;
/// If this many games go exactly as before, the new rules are taken to change nothing.
const SAMENESS_GAMES: u64 = 100;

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
        let is_better = simulator.is_better(trained, scripted, end..end + test_games)?;
        Ok(if is_better { trained.player } else { scripted.player })
    }

    /// Trains a player on for other rules, in stages that double for as long as each clearly gains,
    /// with at most `games` games of practice. With no clear gain it is the very same player.
    #[allow(dead_code)]
    pub(crate) fn adapt(
        self,
        from: Matchup<'_>,
        rules: &Rules,
        games: u64,
    ) -> Result<Player, Interrupted> {
        let simulator = Self { series: DiceSeries::Adaptation, ..self };
        let mut best = Matchup { rules, player: Player { playouts: None, ..from.player }, ..from };
        let records = |matchup: Matchup<'_>| Ok(simulator.tally(matchup, 1..1 + SAMENESS_GAMES)?.1);
        let (mut first, mut stage, mut left) = (1 + SAMENESS_GAMES, games / FIRST_STAGE, games);
        if stage == 0 || records(best)? == records(Matchup { rules: from.rules, ..best })? {
            return Ok(from.player);
        }
        while stage > 0 {
            let test = first + stage..first + stage + (stage / 3).min(TEST_GAMES);
            let trained = simulator.practise(best, &[Side::Griffon], first..test.start)?;
            if !simulator.is_better(trained, best, test.clone())? {
                break;
            }
            (best, first, left) = (trained, test.end, left - stage);
            stage = (2 * stage).min(left);
        }
        Ok(Player { weights: best.player.weights, ..from.player })
    }

    /// Has one side learn from some games while the other plays on as it does, or both at once.
    pub(crate) fn practise<'r>(
        self,
        matchup: Matchup<'r>,
        learning: &[Side],
        games: Range<u64>,
    ) -> Result<Matchup<'r>, Interrupted> {
        let mut trainer = Trainer::new(matchup.seat(), learning);
        let count = games.end - games.start;
        // More games go to more batches and to longer ones alike.
        let batches = count.isqrt() * 4 / 9;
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

    /// Whether the Griffons clearly win more of some games in one matchup than in another.
    fn is_better(
        self,
        new: Matchup<'_>,
        old: Matchup<'_>,
        games: Range<u64>,
    ) -> Result<bool, Interrupted> {
        let wins = |matchup: Matchup<'_>| -> Result<Vec<bool>, Interrupted> {
            let is_won = |record: &Record| record.outcome == Outcome::Win;
            Ok(self.tally(matchup, games.clone())?.1.iter().map(is_won).collect())
        };
        let (new, old) = (wins(new)?, wins(old)?);
        let count = |wins: &[bool]| wins.iter().filter(|&&is_won| is_won).count();
        Ok(count(&new) > count(&old) && Paired::of(&new, &old).mcnemar() < CLEAR)
    }
}
