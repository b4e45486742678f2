//! Games shared out among the threads.

use std::ops::{AddAssign, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;

use super::monitor::{Interrupted, Monitor};
use super::tally::{Record, Tally};
use super::team::share_out;
use crate::game::{DiceSeries, Outcome};
use crate::player::{GameId, Player, Seat, Weights};
use crate::rules::{Rules, Side};
use crate::stats::Proportion;

/// Threads take this many scripted games at a time, and others one by one, to finish together.
const SHARE: u64 = 16;

/// One set of rules, and who plays by them.
#[derive(Clone)]
pub struct Matchup<'r> {
    pub rules: &'r Rules,
    pub player: Player,
    /// The thinking opponent; none for the reaction tables.
    pub opponent: Option<Arc<Weights>>,
}

impl<'r> Matchup<'r> {
    pub fn solo(rules: &'r Rules, player: &Player) -> Self {
        Self { rules, player: player.clone(), opponent: None }
    }

    /// The same two sides, by other rules.
    pub fn by<'o>(&self, rules: &'o Rules) -> Matchup<'o> {
        Matchup { rules, player: self.player.clone(), opponent: self.opponent.clone() }
    }

    pub fn seat(&self) -> Seat<'r> {
        self.player.seat(self.rules).with(Side::Scorpion, self.opponent.clone())
    }
}

/// Plays the games of one series.
#[derive(Clone, Copy)]
pub struct Simulator<'m> {
    pub seed: u64,
    pub series: DiceSeries,
    pub monitor: &'m dyn Monitor,
}

impl Simulator<'_> {
    /// Tallies games, by their numbers, and gives a record of each in that order.
    pub fn tally(
        self,
        matchup: &Matchup<'_>,
        games: Range<u64>,
    ) -> Result<(Tally, Vec<Record>), Interrupted> {
        type Part = (Tally, Vec<(u64, Record)>);
        let play = |(tally, records): &mut Part, seat: &Seat<'_>, id: GameId| {
            records.push((id.number, tally.play(seat, id)));
        };
        let merge = |(tally, records): &mut Part, (more, others): Part| {
            *tally += more;
            records.extend(others);
        };
        let mut all = Part::default();
        for part in share_out(self.monitor, games, |own| self.fold(matchup, own, play, merge))? {
            merge(&mut all, part);
        }
        let (tally, mut records) = all;
        records.sort_by_key(|&(number, _)| number);
        Ok((tally, records.into_iter().map(|(_, record)| record).collect()))
    }

    /// Counts the Griffons' wins, and nothing else.
    pub fn wins(self, matchup: &Matchup<'_>, games: Range<u64>) -> Result<Proportion, Interrupted> {
        let trials = games.end - games.start;
        let play = |wins: &mut u64, seat: &Seat<'_>, id: GameId| {
            *wins += u64::from(seat.play(id, &mut ()) == Outcome::Win);
        };
        let wins = share_out(self.monitor, games, |own| self.sum(matchup, own, play))?;
        Ok(Proportion::new(wins.into_iter().sum(), trials))
    }

    pub(super) fn game(self, number: u64) -> GameId {
        GameId { seed: self.seed, series: self.series, number }
    }

    /// The same as [`Self::fold`], for what merges with `+=`.
    pub(super) fn sum<T: Default + Send + AddAssign>(
        self,
        matchup: &Matchup<'_>,
        games: Range<u64>,
        play: impl Fn(&mut T, &Seat<'_>, GameId) + Sync,
    ) -> Result<T, Interrupted> {
        self.fold(matchup, games, play, T::add_assign)
    }

    /// Each thread plays the games that it takes into a `T` of its own, and those are merged.
    pub(super) fn fold<T: Default + Send>(
        self,
        matchup: &Matchup<'_>,
        games: Range<u64>,
        play: impl Fn(&mut T, &Seat<'_>, GameId) + Sync,
        merge: impl Fn(&mut T, T) + Sync,
    ) -> Result<T, Interrupted> {
        let Player { weights, playouts, .. } = &matchup.player;
        let share = if weights.is_none() && playouts.is_none() { SHARE } else { 1 };
        let must_stop = || self.monitor.check().is_err();
        let seat = matchup.seat().until(&must_stop);
        let next = AtomicU64::new(games.start);
        let take_games = |_: usize| {
            let mut total = T::default();
            loop {
                self.monitor.check()?;
                let first = next.fetch_add(share, Ordering::Relaxed);
                let numbers = first..games.end.min(first + share);
                if numbers.is_empty() {
                    return Ok(total);
                }
                numbers.clone().for_each(|number| play(&mut total, &seat, self.game(number)));
                self.monitor.advance(numbers.end - numbers.start);
            }
        };
        let threads = (0..rayon::current_num_threads()).into_par_iter().with_max_len(1);
        threads.map(take_games).try_reduce(T::default, |mut total, part| {
            merge(&mut total, part);
            Ok(total)
        })
    }
}
