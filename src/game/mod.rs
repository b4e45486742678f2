//! One game of solo Hybrid. There is no I/O here, no string, no thread and no allocation.
//!
//! A [`Game`] is the state on the table, and holds nothing of the future. A [`Referee`] applies the
//! rules to it with some [`Dice`], tells an [`Observer`] what happens, and stops whenever a Griffon
//! needs an [`Order`].

mod activation;
mod combat;
mod decide;
mod dice;
mod event;
mod event_cards;
mod mission;
mod round;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use decide::Order;
pub(crate) use dice::{Dice, DiceSeries, KeyedDice};
#[cfg(test)]
pub(crate) use dice::{Purpose, Stream};
pub(crate) use event::{Cause, DrawMoment, Event, Observer};
pub(crate) use mission::Outcome;
pub(crate) use round::Pause;
pub(crate) use state::Game;

/// Applies the rules to a game.
pub(crate) struct Referee<'r, D, O> {
    pub(crate) game: Game<'r>,
    pub(crate) dice: D,
    pub(crate) observer: O,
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
    fn dice_for(&mut self, purpose: dice::Purpose, subject: crate::rules::DiceKey) {
        self.dice.turn_to(dice::Stream { round: self.game.round, purpose, subject });
    }
}
