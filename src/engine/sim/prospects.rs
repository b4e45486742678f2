//! The critic's view of games, taken as each round ends.

use std::ops::Range;

use super::monitor::Interrupted;
use super::simulator::{Matchup, Simulator};
use crate::game::{Event, Game, Observer, Outcome};
use crate::player::{GameId, Seat, Spectator, Weights};

/// How one game stood, and how it ended.
#[derive(Clone, Debug)]
pub struct Prospects {
    /// The critic's value after the set-up, then after each round that did not end the game.
    pub values: Vec<f32>,
    pub is_won: bool,
}

impl Simulator<'_> {
    /// Plays games while a critic watches, and notes each of them in a tally.
    pub fn prospects<T: Default + Send>(
        self,
        matchup: &Matchup<'_>,
        critic: &Weights,
        games: Range<u64>,
        note: impl Fn(&mut T, Prospects) + Sync,
        merge: impl Fn(&mut T, T) + Sync,
    ) -> Result<T, Interrupted> {
        let play = |tally: &mut T, seat: &Seat<'_>, id: GameId| {
            let mut judge = Judge { critic, values: Vec::new() };
            let is_won = seat.show(id, &mut judge) == Outcome::Win;
            note(tally, Prospects { values: judge.values, is_won });
        };
        self.fold(matchup, games, play, merge)
    }
}

struct Judge<'w> {
    critic: &'w Weights,
    values: Vec<f32>,
}

impl Observer for Judge<'_> {
    fn see(&mut self, event: Event, game: &Game<'_>) {
        if event == Event::RoundBegan {
            // The critic knows only games in mid-round, so it is shown the counters to come.
            let mut begun = game.clone();
            begun.counters = game.board.figures();
            self.values.push(self.critic.value(&begun, None));
        }
    }
}

impl Spectator for Judge<'_> {}
