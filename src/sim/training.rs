//! The games that the trained player learns from, and its last test against the script.

use rayon::prelude::*;

use super::monitor::Interrupted;
use super::simulator::{Matchup, Simulator, TRAINED_WORK};
use crate::game::DiceSeries;
use crate::player::{Learner, Lesson, Player, Weights};
use crate::rules::{Rules, ScriptId};

/// The games of one lesson are summed in parts of this many, whatever the number of threads.
const PART: u64 = 25;
/// The most games that each of the two plays in the last test.
const TEST_GAMES: u64 = 3000;

impl Simulator<'_> {
    /// The work of [`Self::train`].
    pub(crate) fn training_work(games: u64) -> u64 {
        games * TRAINED_WORK
    }

    /// Learns weights from at most `games` games of a series of their own. If they then do no
    /// better than the script that they started from, weights that just follow it are given.
    pub(crate) fn train(
        self,
        rules: &Rules,
        script: ScriptId,
        games: u64,
    ) -> Result<Weights, Interrupted> {
        let simulator = Self { series: DiceSeries::Training, ..self };
        let test_games = (games / 8).min(TEST_GAMES);
        let practice = games - 2 * test_games;
        // More games go to more lessons and to longer ones alike.
        let lessons = practice.isqrt() / 4;
        let mut learner = Learner::new(rules, script);
        for index in 0..lessons {
            let [first, end] = [index, index + 1].map(|index| 1 + practice * index / lessons);
            let practise = |part: u64| {
                let numbers = first + part * PART..end.min(first + (part + 1) * PART);
                self.monitor.check()?;
                self.monitor.advance(TRAINED_WORK * (numbers.end - numbers.start));
                Ok(learner.practise(numbers.map(|number| simulator.game(number).dice())))
            };
            let parts = (0..(end - first).div_ceil(PART) as usize).into_par_iter().with_max_len(1);
            let parts: Vec<Lesson> =
                parts.map(|part| practise(part as u64)).collect::<Result<_, _>>()?;
            if let Some(lesson) = parts.into_iter().reduce(Lesson::merged) {
                learner.learn(&lesson, index as f32 / lessons as f32);
            }
        }
        let wins = |weights: Weights| {
            let player = Player { weights: Some(weights), ..Player::scripted(script) };
            simulator.wins(Matchup { rules, player }, practice + 1..practice + 1 + test_games)
        };
        let (learnt, plain) = (learner.weights(), learner.script_alone());
        // By about a standard error, so that the luck of a short test seldom decides.
        let is_better = wins(learnt)?.successes > wins(plain)?.successes + test_games.isqrt() / 2;
        Ok(if is_better { learnt } else { plain })
    }
}
