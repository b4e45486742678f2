//! A way of playing the Griffons, and one game played by it.

use super::lookahead::Lookahead;
use super::options::EVERY_OFFER;
use super::trained::Weights;
use super::weighed::{Weighed, give_orders, ranked};
use crate::game::{Dice, DiceSeries, Game, KeyedDice, Observer, Outcome, Pause, Referee};
use crate::rules::{Rules, ScriptId};

/// A way of playing the Griffons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Player {
    /// Gives the orders and spends the cards or, where there are weights, suggests one order.
    pub(crate) script: ScriptId,
    /// For the trained player, and for look-ahead that follows it.
    pub(crate) weights: Option<Weights>,
    /// For look-ahead, the playouts per order, on average. The rest of the player plays them.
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

impl GameId {
    pub(crate) fn dice(self) -> KeyedDice {
        KeyedDice::new(self.seed, self.series, self.number)
    }
}

/// An observer who may also want to hear a player think.
pub(crate) trait Spectator: Observer {
    /// Whether [`Self::hear`] does anything.
    const LISTENS: bool = true;

    /// The orders weighed for the Griffon that has just been activated, the chosen one first.
    fn hear(&mut self, _orders: &[Weighed], _game: &Game<'_>) {}
}

impl Spectator for () {
    const LISTENS: bool = false;
}

/// A player seated at a set-up table, ready for any number of games.
pub(crate) struct Seat<'r> {
    start: Game<'r>,
    player: Player,
    must_stop: &'r (dyn Fn() -> bool + Sync),
}

impl Player {
    pub(crate) fn scripted(script: ScriptId) -> Self {
        Self { script, weights: None, playouts: None }
    }

    pub(crate) fn seat(self, rules: &Rules) -> Seat<'_> {
        let mut start = Game::new(rules, self.script);
        start.habits = self.weights.map_or(start.habits, |weights| weights.habits);
        Seat { start, player: self, must_stop: &|| false }
    }
}

impl<'r> Seat<'r> {
    /// Once this says so, look-ahead stops thinking and the game soon ends. It is then worthless.
    pub(crate) fn until(self, must_stop: &'r (dyn Fn() -> bool + Sync)) -> Self {
        Self { must_stop, ..self }
    }

    pub(crate) fn rules(&self) -> &Rules {
        self.start.rules
    }

    pub(crate) fn play(&self, id: GameId, spectator: &mut impl Spectator) -> Outcome {
        self.play_with(id.dice(), id, spectator)
    }

    pub(super) fn play_with<S: Spectator>(
        &self,
        dice: impl Dice,
        id: GameId,
        spectator: &mut S,
    ) -> Outcome {
        let mut referee = Referee { game: self.start.clone(), dice, observer: spectator };
        let Player { weights, playouts, .. } = &self.player;
        if playouts.is_none() && (weights.is_none() || !S::LISTENS) {
            return give_orders(&mut referee, weights.as_ref());
        }
        let imagination = GameId { series: DiceSeries::Imagined, ..id }.dice();
        let mut lookahead = playouts.map(|playouts| {
            Lookahead::new(playouts, weights.as_ref(), imagination, self.must_stop)
        });
        // Look-ahead may find a use for an order that the trained player has given up.
        let repertoire = match (weights, playouts) {
            (Some(weights), None) => &weights.repertoire,
            _ => &EVERY_OFFER,
        };
        loop {
            match referee.advance() {
                Pause::Over(outcome) => return outcome,
                Pause::Griffon(figure) => {
                    let mut orders = ranked(&referee.game, figure, weights.as_ref(), repertoire);
                    if let Some(lookahead) = &mut lookahead {
                        lookahead.weigh(&referee.game, figure, &mut orders);
                    }
                    referee.observer.hear(&orders, &referee.game);
                    referee.carry_out(figure, orders[0].order);
                }
            }
        }
    }
}
