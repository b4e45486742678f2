//! A way of playing the Griffons, seated against an opponent.

use std::sync::{Arc, OnceLock};

use super::agent::{Opponents, Rows, Spectator, either, play};
use super::lookahead::Lookahead;
use super::trained::{Trained, Weights};
use crate::game::{Dice, DiceSeries, Game, KeyedDice, Outcome, Referee};
use crate::rules::{BySide, Rules, ScriptId, Side};

/// A way of playing the Griffons.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Gives the orders and spends the cards or, where there are weights, suggests one order.
    pub script: ScriptId,
    /// For the trained player, unless training found nothing, and for look-ahead that follows it.
    pub weights: Option<Arc<Weights>>,
    /// For look-ahead, the playouts for each order that it tries. The rest of the player plays them.
    pub playouts: Option<u32>,
}

/// Which game of which run.
#[derive(Clone, Copy, Debug)]
pub struct GameId {
    pub seed: u64,
    pub series: DiceSeries,
    /// Counts from 1.
    pub number: u64,
}

impl GameId {
    pub fn dice(self) -> KeyedDice {
        KeyedDice::new(self.seed, self.series, self.number)
    }
}

/// Both sides seated at a set-up table, ready for any number of games.
pub struct Seat<'r> {
    pub(super) start: Game<'r>,
    /// A side with none plays by its rows.
    pub(super) weights: BySide<Option<Arc<Weights>>>,
    playouts: Option<u32>,
    /// They name the orders to try for a look-ahead that has had no training.
    innate: OnceLock<Weights>,
    must_stop: &'r (dyn Fn() -> bool + Sync),
}

impl Player {
    pub fn scripted(script: ScriptId) -> Self {
        Self { script, weights: None, playouts: None }
    }

    /// The same script, as the start of a training that leans to hiding.
    pub(crate) fn wary(&self, rules: &Rules) -> Self {
        let weights = Weights::innate(&self.seat(rules).start, Side::Griffon).wary();
        Self { weights: Some(Arc::new(weights)), ..*self }
    }

    /// Against the reaction tables.
    pub fn seat<'r>(&self, rules: &'r Rules) -> Seat<'r> {
        let (start, weights) = (Game::new(rules, self.script), BySide::default());
        let seat = Seat {
            start,
            weights,
            playouts: self.playouts,
            innate: OnceLock::new(),
            must_stop: &|| false,
        };
        seat.with(Side::Griffon, self.weights.clone())
    }
}

impl<'r> Seat<'r> {
    /// Has weights, if there are any, play a side.
    pub fn with(mut self, side: Side, weights: Option<Arc<Weights>>) -> Self {
        if let Some(weights) = weights {
            (self.start.habits[side], self.weights[side]) = (weights.habits, Some(weights));
        }
        self
    }

    /// Once this says so, look-ahead stops thinking and the game soon ends. It is then worthless.
    pub fn until(self, must_stop: &'r (dyn Fn() -> bool + Sync)) -> Self {
        Self { must_stop, ..self }
    }

    pub fn rules(&self) -> &Rules {
        self.start.rules
    }

    pub fn play(&self, id: GameId, spectator: &mut impl Spectator) -> Outcome {
        self.play_with(id.dice(), id, spectator)
    }

    /// The same, a little more slowly. The rules are compiled once for all who watch this way.
    pub fn show(&self, id: GameId, spectator: &mut dyn Spectator) -> Outcome {
        self.play_with(id.dice(), id, spectator)
    }

    pub fn play_with(
        &self,
        dice: impl Dice,
        id: GameId,
        spectator: &mut (impl Spectator + ?Sized),
    ) -> Outcome {
        let [mut followed, mut scorpions] =
            Side::ALL.map(|side| self.weights[side].as_deref().map(Trained::new));
        let mut lookahead = self.playouts.map(|playouts| {
            let imagination = GameId { series: DiceSeries::Imagined, ..id }.dice();
            let is_trained = followed.is_some();
            let innate = || self.innate.get_or_init(|| Weights::innate(&self.start, Side::Griffon));
            let player = followed.take().unwrap_or_else(|| Trained::new(innate()));
            Lookahead::new(playouts, player, is_trained, imagination, self.must_stop)
        });
        let mut referee = Referee { game: self.start.clone(), dice, observer: spectator };
        if lookahead.is_none() && followed.is_none() && scorpions.is_none() {
            // With no dynamic dispatch, the rows are inlined in the loop.
            return play(&mut referee, &mut Rows);
        }
        let (script, tables) = (&mut Rows, &mut Rows);
        let griffons = either(&mut lookahead, either(&mut followed, script));
        play(&mut referee, &mut Opponents::from_array([griffons, either(&mut scorpions, tables)]))
    }
}
