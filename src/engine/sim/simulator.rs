//! Games shared out among the threads.

use std::ops::{AddAssign, Range};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::monitor::{Interrupted, Monitor};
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
    /// Counts the Griffons' wins, and nothing else.
    pub fn wins(self, matchup: &Matchup<'_>, games: Range<u64>) -> Result<Proportion, Interrupted> {
        let trials = games.end - games.start;
        let play = |wins: &mut u64, seat: &Seat<'_>, id: GameId| {
            *wins += u64::from(seat.play(id, &mut ()) == Outcome::Win);
        };
        Ok(Proportion::new(self.sum(matchup, games, play)?, trials))
    }

    pub(super) fn game(self, number: u64) -> GameId {
        GameId { seed: self.seed, series: self.series, number }
    }

    /// Each thread, of each member of the team, plays the games that it takes into a `T` of its own.
    pub(super) fn sum<T: Default + Send + AddAssign + Serialize + DeserializeOwned>(
        self,
        matchup: &Matchup<'_>,
        games: Range<u64>,
        play: impl Fn(&mut T, &Seat<'_>, GameId) + Sync,
    ) -> Result<T, Interrupted> {
        let Player { weights, playouts, .. } = &matchup.player;
        let share = if weights.is_none() && playouts.is_none() { SHARE } else { 1 };
        let must_stop = || self.monitor.check().is_err();
        let seat = matchup.seat().until(&must_stop);
        let parts = share_out(self.monitor, games, |games| {
            let next = AtomicU64::new(games.start);
            let take_games = |_: usize| {
                let mut part = T::default();
                loop {
                    self.monitor.check()?;
                    let first = next.fetch_add(share, Ordering::Relaxed);
                    let numbers = first..games.end.min(first + share);
                    if numbers.is_empty() {
                        return Ok(part);
                    }
                    numbers.clone().for_each(|number| play(&mut part, &seat, self.game(number)));
                    self.monitor.advance(numbers.end - numbers.start);
                }
            };
            let threads = (0..rayon::current_num_threads()).into_par_iter();
            threads.with_max_len(1).map(take_games).collect()
        })?;
        let mut total = T::default();
        parts.into_iter().for_each(|part| total += part);
        Ok(total)
    }
}
