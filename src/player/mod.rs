//! Who gives the Griffons' orders: a script, or a player who looks ahead.

mod lookahead;
mod options;
#[cfg(test)]
mod tests;

pub(crate) use lookahead::{Lookahead, Weighed};

use crate::game::{Dice, DiceSeries, Game, KeyedDice, Observer, Outcome, Pause, Referee};
use crate::rules::{Rules, ScriptId};

/// A way of playing the Griffons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Player {
    /// Gives the orders or, for look-ahead, plays the playouts. It always spends the cards.
    pub(crate) script: ScriptId,
    /// For look-ahead, the playouts per order, on average.
    pub(crate) playouts: Option<u32>,
}

/// Which game of which run.
#[derive(Clone, Copy, Debug)]
pub(crate) struct GameId {
    pub(crate) seed: u64,
    pub(crate) series: DiceSeries,
    /// Counts from 1.
    pub(crate) number: u64,
}

/// An observer who may also want to hear a look-ahead player think.
pub(crate) trait Spectator: Observer {
    /// The orders weighed for the Griffon that has just been activated, the chosen one first.
    fn hear(&mut self, _orders: &[Weighed], _game: &Game<'_>) {}
}

impl Spectator for () {}

/// A player seated at a set-up table, ready for any number of games.
pub(crate) struct Seat<'r> {
    start: Game<'r>,
    playouts: Option<u32>,
}

impl Player {
    pub(crate) fn scripted(script: ScriptId) -> Self {
        Self { script, playouts: None }
    }

    pub(crate) fn seat(self, rules: &Rules) -> Seat<'_> {
        Seat { start: Game::new(rules, self.script), playouts: self.playouts }
    }
}

impl Seat<'_> {
    pub(crate) fn rules(&self) -> &Rules {
        self.start.rules
    }

    pub(crate) fn play(&self, id: GameId, spectator: &mut impl Spectator) -> Outcome {
        let dice = KeyedDice::new(id.seed, id.series, id.number);
        self.play_with(dice, id, spectator)
    }

    fn play_with(&self, dice: impl Dice, id: GameId, spectator: &mut impl Spectator) -> Outcome {
        let mut referee = Referee { game: self.start.clone(), dice, observer: spectator };
        let Some(playouts) = self.playouts else { return referee.play_out() };
        let imagination = KeyedDice::new(id.seed, DiceSeries::Imagined, id.number);
        let mut lookahead = Lookahead::new(playouts, imagination);
        loop {
            match referee.advance() {
                Pause::Over(outcome) => return outcome,
                Pause::Griffon(figure) => {
                    let orders = lookahead.weigh(&referee.game, figure);
                    referee.observer.hear(&orders, &referee.game);
                    referee.carry_out(figure, orders[0].order);
                }
            }
        }
    }
}
