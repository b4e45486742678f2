//! A truncated rollout (Tesauro and Galperin, 1997): a Griffon player who tries each of its few best
//! orders, plays a little further against the reaction tables, and asks the critic how things stand.
//!
//! It has dice of its own, and deals the Scorpions' hand anew, so it cannot know the real future.

use arrayvec::ArrayVec;

use super::agent::{Agent, RIVALS, Ranking, Rows, Weighed};
use super::trained::{Trained, reward};
use crate::game::{Activation, Game, KeyedDice, Order, Pause, Referee};
use crate::rules::Side;

/// The critic judges a playout at the Griffons' Nth decision after the order.
const DEPTH: u32 = 3;
/// What a point of the trained player's score is worth beside the playouts, so that noise alone
/// seldom displaces an order that it much prefers.
const PRIOR: f32 = 0.005;

pub(super) struct Lookahead<'p> {
    playouts: u32,
    /// It names the orders to try, and plays the playouts.
    player: Trained<'p>,
    /// Without training there is no critic, so the script plays each playout to its end.
    is_trained: bool,
    imagination: KeyedDice,
    /// How many futures have been imagined in this game, so that each is a new one.
    futures: u64,
    must_stop: &'p dyn Fn() -> bool,
}

impl<'p> Lookahead<'p> {
    pub(super) fn new(
        playouts: u32,
        player: Trained<'p>,
        is_trained: bool,
        imagination: KeyedDice,
        must_stop: &'p dyn Fn() -> bool,
    ) -> Self {
        Self { playouts, player, is_trained, imagination, futures: 0, must_stop }
    }

    /// What a game is worth some decisions after an order.
    fn play_out(
        &mut self,
        game: &Game<'_>,
        activation: Activation,
        order: Order,
        dice: KeyedDice,
    ) -> f32 {
        // Nobody watches through `&mut ()`, and the games of a run share this code.
        let mut referee = Referee { game: game.clone(), dice, observer: &mut () };
        referee.redraw_hand(Side::Scorpion);
        let (mut activation, mut order, mut decisions) = (activation, Some(order), 0);
        loop {
            referee.carry_out(activation, &order);
            activation = match referee.advance() {
                Pause::Decision(next) => next,
                Pause::Over(outcome) => return reward(&referee.game, outcome),
            };
            let is_own = activation.side == Side::Griffon && self.is_trained;
            decisions += u32::from(is_own);
            order = match is_own {
                true if decisions == DEPTH => {
                    return self.player.weights.value(&referee.game, Some(activation.figure));
                }
                true => self.player.order(&referee.game, activation),
                false => Rows.order(&referee.game, activation),
            };
        }
    }
}

impl Agent for Lookahead<'_> {
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        Some(self.weigh(game, activation)?[0].order)
    }

    fn weigh(&mut self, game: &Game<'_>, activation: Activation) -> Option<Ranking> {
        // All orders meet the same dice, so luck mostly cancels.
        let futures = self.futures + 1..self.futures + 1 + u64::from(self.playouts);
        self.futures += u64::from(self.playouts);
        let mut standings = ArrayVec::<(f32, Weighed), { 1 + RIVALS }>::new();
        for mut weighed in self.player.weigh(game, activation)? {
            let (prior, must_stop, mut sum) = (PRIOR * weighed.score, self.must_stop, 0.0);
            for future in futures.clone().take_while(|_| !must_stop()) {
                let worth =
                    self.play_out(game, activation, weighed.order, self.imagination.branch(future));
                sum += worth;
                weighed.playouts += 1;
                weighed.wins += u32::from(worth > 0.5);
            }
            weighed.score = sum / weighed.playouts.max(1) as f32;
            standings.push((weighed.score + prior, weighed));
        }
        standings.sort_by(|one, other| other.0.total_cmp(&one.0));
        Some(standings.into_iter().map(|(_, weighed)| weighed).collect())
    }
}
