//! The games of one matchup. All matchups play the same games, so any two can be paired.

use std::ops::Range;

use bit_vec::BitVec;
use serde::{Deserialize, Serialize};

use super::sums::ByGame;
use super::{Interrupted, Matchup, Record, Simulator, Tally};
use crate::game::Outcome;
use crate::player::{GameId, Player, Seat};
use crate::stats::{Paired, Proportion};

/// The games whose records are held at one time.
const BATCH: u64 = 2000;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Score {
    pub tally: Tally,
    /// For each game, whether the Griffons won.
    won: BitVec,
    /// Who played them, if any was played.
    pub player: Option<Player>,
}

#[derive(Default, derive_more::AddAssign, Serialize, Deserialize)]
struct Recorded(Tally, ByGame<Record>);

impl Simulator<'_> {
    pub fn score(self, matchup: &Matchup<'_>, games: Range<u64>) -> Result<Score, Interrupted> {
        let mut score = Score::default();
        for first in games.clone().step_by(BATCH as usize) {
            score.append(self.record(matchup, first..games.end.min(first + BATCH))?.0);
        }
        Ok(score)
    }

    /// Plays one batch, and also gives the record of each game, in order.
    pub fn record(
        self,
        matchup: &Matchup<'_>,
        games: Range<u64>,
    ) -> Result<(Score, Vec<Record>), Interrupted> {
        let play = |Recorded(tally, records): &mut Recorded, seat: &Seat<'_>, id: GameId| {
            records.note(id.number, tally.play(seat, id));
        };
        let Recorded(tally, records) = self.sum(matchup, games, play)?;
        let records = records.in_order();
        let won = records.iter().map(|record| record.outcome == Outcome::Win).collect();
        Ok((Score { tally, won, player: Some(matchup.player.clone()) }, records))
    }
}

impl Score {
    /// Adds the games that come next.
    pub fn append(&mut self, mut later: Self) {
        self.tally += later.tally;
        self.won.append(&mut later.won);
        self.player = self.player.take().or(later.player);
    }

    pub fn wins(&self) -> Proportion {
        self.tally.wins()
    }

    /// How many games came before the first that was won.
    pub fn first_win(&self) -> Option<usize> {
        self.won.iter().position(|is_won| is_won)
    }

    /// Pairs the games that both have played. They must have begun with the same game.
    pub fn against(&self, other: &Self) -> Paired {
        self.against_after(other, 0)
    }

    /// The same, where the other has begun N games earlier.
    pub fn against_after(&self, other: &Self, games: u64) -> Paired {
        self.won.iter().zip(other.won.iter().skip(games as usize)).collect()
    }
}
