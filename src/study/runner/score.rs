//! The reported games of one matchup. All matchups play the same games, so any two can be paired.

use std::ops::Range;

use bit_vec::BitVec;

use crate::game::{DiceSeries, Outcome};
use crate::player::Player;
use crate::sim::{Matchup, Record, Tally};
use crate::stats::{Contrast, Paired, Proportion};
use crate::study::{Judge, Stoppable, Study};

/// The games whose records are held at one time.
const BATCH: u64 = 2000;

#[derive(Clone, Debug, Default)]
pub(crate) struct Score {
    pub(crate) tally: Tally,
    /// For each game, whether the Griffons won.
    won: BitVec,
    /// Who played them, if any was played.
    pub(super) player: Option<Player>,
}

impl Score {
    pub(crate) fn play(study: &Study<'_>, of: &Matchup<'_>, games: Range<u64>) -> Stoppable<Self> {
        let mut score = Self::default();
        for first in games.clone().step_by(BATCH as usize) {
            let batch = first..games.end.min(first + BATCH);
            score.append(Self::with_records(study, of, batch)?.0);
        }
        Ok(score)
    }

    /// Plays one batch, and also gives the record of each game.
    pub(crate) fn with_records(
        study: &Study<'_>,
        matchup: &Matchup<'_>,
        games: Range<u64>,
    ) -> Stoppable<(Self, Vec<Record>)> {
        let (tally, records) = study.simulator(DiceSeries::Main).tally(matchup, games)?;
        let won = records.iter().map(|record| record.outcome == Outcome::Win).collect();
        Ok((Self { tally, won, player: Some(matchup.player.clone()) }, records))
    }

    /// Adds the games that come next.
    pub(crate) fn append(&mut self, later: Self) {
        self.tally += later.tally;
        self.won.extend(later.won);
        self.player = self.player.take().or(later.player);
    }

    pub(crate) fn wins(&self) -> Proportion {
        self.tally.wins()
    }

    /// The difference from another score of the same policy, with the luck of one training or two.
    pub(crate) fn contrast(&self, other: &Self, judge: Judge) -> Contrast {
        let pairs = self.against(other);
        if self.player == other.player { judge.shared(pairs) } else { judge.apart(judge, pairs) }
    }

    /// Pairs the games that both have played. They must have begun with the same game.
    pub(crate) fn against(&self, other: &Self) -> Paired {
        self.against_after(other, 0)
    }

    /// The same, where the other has begun N games earlier.
    pub(crate) fn against_after(&self, other: &Self, games: u64) -> Paired {
        self.won.iter().zip(other.won.iter().skip(games as usize)).collect()
    }
}
