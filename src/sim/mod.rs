//! Many games in parallel, folded into tallies.
//!
//! Tallies are integers and merge in any order, so memory does not grow with the number of games
//! and the number of threads cannot change a result.

mod detail;
mod monitor;
mod tally;
#[cfg(test)]
mod tests;

use std::ops::Range;

pub(crate) use detail::{Detail, Harm};
pub(crate) use monitor::{Interrupted, Monitor, Unwatched};
use rayon::prelude::*;
pub(crate) use tally::{Histogram, Record, Tally};

use crate::game::{DiceSeries, Outcome};
use crate::player::{GameId, Player, Seat};
use crate::rules::Rules;
use crate::stats::Proportion;

/// On the laboratory, a game at `lookahead-N` takes as long as N times this many scripted games.
const WORK_PER_PLAYOUT: u64 = 45;

/// One set of rules, and one way of playing the Griffons.
#[derive(Clone, Copy)]
pub(crate) struct Matchup<'r> {
    pub(crate) rules: &'r Rules,
    pub(crate) player: Player,
}

impl Matchup<'_> {
    /// The work of one game, in scripted games. It only paces progress bars and threads.
    pub(crate) fn work(player: Player) -> u64 {
        player.playouts.map_or(1, |playouts| WORK_PER_PLAYOUT * u64::from(playouts))
    }
}

/// Plays the games of one series.
#[derive(Clone, Copy)]
pub(crate) struct Simulator<'m> {
    pub(crate) seed: u64,
    pub(crate) series: DiceSeries,
    pub(crate) monitor: &'m dyn Monitor,
}

impl Simulator<'_> {
    /// Tallies games, by their numbers, and gives a record of each in that order.
    pub(crate) fn tally(
        self,
        matchup: Matchup<'_>,
        games: Range<u64>,
    ) -> Result<(Tally, Vec<Record>), Interrupted> {
        let play = |(tally, records): &mut (Tally, Vec<Record>), seat: &Seat<'_>, id: GameId| {
            records.push(tally.play(seat, id));
        };
        self.fold(matchup, games, play, |(tally, records), (more, later)| {
            tally.merge(&more);
            records.extend(later);
        })
    }

    /// Counts the Griffons' wins, and nothing else.
    pub(crate) fn wins(
        self,
        matchup: Matchup<'_>,
        games: Range<u64>,
    ) -> Result<Proportion, Interrupted> {
        let trials = games.end - games.start;
        let play = |wins: &mut u64, seat: &Seat<'_>, id: GameId| {
            *wins += u64::from(seat.play(id, &mut ()) == Outcome::Win);
        };
        Ok(Proportion::new(self.fold(matchup, games, play, |wins, more| *wins += more)?, trials))
    }

    /// Follows games closely, for the report.
    pub(crate) fn detail(
        self,
        matchup: Matchup<'_>,
        games: Range<u64>,
    ) -> Result<Detail, Interrupted> {
        self.fold(matchup, games, Detail::play, Detail::merge)
    }

    /// Plays each game into a `T`, and merges those of the threads, earlier games first.
    fn fold<T: Default + Send>(
        self,
        matchup: Matchup<'_>,
        games: Range<u64>,
        play: impl Fn(&mut T, &Seat<'_>, GameId) + Sync,
        merge: impl Fn(&mut T, T) + Sync,
    ) -> Result<T, Interrupted> {
        // Under a millisecond of work: threads finish together, and Ctrl-C is soon noticed.
        let work = Matchup::work(matchup.player);
        let chunk = (10 / work).max(1);
        let seat = matchup.player.seat(matchup.rules);
        let play_chunk = |mut total: T, index: usize| {
            let first = games.start + index as u64 * chunk;
            let numbers = first..games.end.min(first + chunk);
            self.monitor.check()?;
            for number in numbers.clone() {
                play(&mut total, &seat, GameId { seed: self.seed, series: self.series, number });
            }
            self.monitor.advance(work * (numbers.end - numbers.start));
            Ok(total)
        };
        let chunks = (games.end - games.start).div_ceil(chunk) as usize;
        let parts = (0..chunks).into_par_iter().with_max_len(1).try_fold(T::default, play_chunk);
        parts.try_reduce(T::default, |mut total, part| {
            merge(&mut total, part);
            Ok(total)
        })
    }
}
