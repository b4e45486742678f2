//! The referee, whose duties are spread over the files of this module.

mod activation;
mod combat;
mod event_cards;
mod mission;
mod round;

pub use round::Pause;

use super::dice::{Dice, Purpose, Stream};
use super::event::{Event, Observer};
use super::table::Game;
use crate::rules::DiceKey;

/// Applies the rules to a game.
pub struct Referee<'r, D, O> {
    pub game: Game<'r>,
    pub dice: D,
    pub observer: O,
}

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    #[inline(always)]
    fn tell(&mut self, event: Event) {
        self.observer.see(event, &self.game);
    }

    fn d10(&mut self) -> u8 {
        self.dice.roll(10)
    }

    /// Draws the dice that follow from this round's stream for a purpose.
    fn dice_for(&mut self, purpose: Purpose, subject: DiceKey) {
        self.dice.turn_to(Stream { round: self.game.round, ..Stream::once(purpose, subject) });
    }
}
