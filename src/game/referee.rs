//! The referee, whose duties are spread over the files of this module.

use super::dice::{Dice, Purpose, Stream};
use super::event::{Event, Observer};
use super::state::Game;
use crate::rules::DiceKey;

/// Applies the rules to a game.
pub(crate) struct Referee<'r, D, O> {
    pub(crate) game: Game<'r>,
    pub(crate) dice: D,
    pub(crate) observer: O,
}

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    #[inline(always)]
    pub(super) fn tell(&mut self, event: Event) {
        self.observer.see(event, &self.game);
    }

    pub(super) fn d10(&mut self) -> u8 {
        self.dice.roll(10)
    }

    /// Draws the dice that follow from this round's stream for a purpose.
    pub(super) fn dice_for(&mut self, purpose: Purpose, subject: DiceKey) {
        self.dice.turn_to(Stream { round: self.game.round, ..Stream::once(purpose, subject) });
    }
}
