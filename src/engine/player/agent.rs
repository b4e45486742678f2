//! Whoever gives a side's orders, and the one loop that plays a game.

use arrayvec::ArrayVec;

use crate::game::{Activation, Choice, Dice, Game, Observer, Order, Outcome, Pause, Referee};
use crate::rules::BySide;

pub trait Agent {
    /// None to do nothing, as a figure does when none of its rows holds.
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order>;

    /// The same decision with its reasons, from an agent that weighs orders.
    fn weigh(&mut self, _game: &Game<'_>, _activation: Activation) -> Option<Ranking> {
        None
    }
}

/// An observer who may also want to hear the players think.
pub trait Spectator: Observer {
    /// Whether [`Self::hear`] is to be called.
    fn listens(&self) -> bool {
        false
    }

    /// The orders weighed for the figure that has just been activated, the chosen one first.
    fn hear(&mut self, _orders: &[Weighed], _game: &Game<'_>) {}
}

impl Spectator for () {}

impl<S: Spectator + ?Sized> Spectator for &mut S {
    fn listens(&self) -> bool {
        (**self).listens()
    }

    fn hear(&mut self, orders: &[Weighed], game: &Game<'_>) {
        (**self).hear(orders, game);
    }
}

/// Plays a game on to its end. The agent gives the orders of both sides.
pub fn play<D: Dice, S: Spectator>(
    referee: &mut Referee<'_, D, S>,
    agent: &mut (impl Agent + ?Sized),
) -> Outcome {
    loop {
        let activation = match referee.advance() {
            Pause::Decision(activation) => activation,
            Pause::Over(outcome) => return outcome,
        };
        let game = &referee.game;
        let order = if referee.observer.listens()
            && let Some(orders) = agent.weigh(game, activation)
        {
            referee.observer.hear(&orders, game);
            Some(orders[0].order)
        } else {
            agent.order(game, activation)
        };
        referee.carry_out(activation, &order);
    }
}

/// Plays by the script for a Griffon, and by its reaction table for a Scorpion.
pub struct Rows;

impl Agent for Rows {
    #[inline(always)]
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        game.order_by_rows(activation)
    }
}

/// Leaves each side to an agent of its own.
pub type Opponents<'a> = BySide<&'a mut dyn Agent>;

impl Agent for Opponents<'_> {
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        self[activation.side].order(game, activation)
    }

    fn weigh(&mut self, game: &Game<'_>, activation: Activation) -> Option<Ranking> {
        self[activation.side].weigh(game, activation)
    }
}

/// The first agent, or the second where there is none.
pub(super) fn either<'a>(
    first: &'a mut Option<impl Agent>,
    second: &'a mut dyn Agent,
) -> &'a mut dyn Agent {
    first.as_mut().map_or(second, |first| first)
}

/// How many orders a player names beside the one that it gives.
pub(super) const RIVALS: usize = 3;

/// An order, and what a player makes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Weighed {
    pub order: Order,
    pub choice: Choice,
    /// It is the one that the figure's rows give.
    pub is_scripted: bool,
    /// 0 for trained weights, which play nothing out.
    pub playouts: u32,
    /// The playouts that were won, or left looking more won than lost.
    pub wins: u32,
    /// The mean worth of its playouts, from 0 to 1. With none, its score less that of the best order.
    pub score: f32,
}

/// The order that a player gives, and then its best rivals.
pub(super) type Ranking = ArrayVec<Weighed, { 1 + RIVALS }>;
