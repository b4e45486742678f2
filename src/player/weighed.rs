//! The orders that a script or the trained player gives, without looking ahead.

use arrayvec::ArrayVec;

use super::options::{MAX_OPTIONS, Options, Repertoire};
use super::trained::Weights;
use crate::board::FigureId;
use crate::game::{Dice, Game, Observer, Order, Outcome, Pause, Referee};

/// An order, and what a player makes of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weighed {
    /// None to do nothing, as a script does when none of its rows holds.
    pub(crate) order: Option<Order>,
    pub(crate) is_scripted: bool,
    /// 0 for the trained player, who plays nothing out.
    pub(crate) playouts: u32,
    pub(crate) wins: u32,
    /// The trained player's score, or the sum of the playouts' scores.
    pub(super) points: f64,
    /// By how much it must beat the order that was ranked first, if each had one playout.
    pub(super) handicap: f64,
}

impl Weighed {
    /// For look-ahead, the mean score of the playouts, from about 0 for a sure loss to 2 for a sure
    /// win. For the trained player, the weighted sum of the order's features, less that
    /// of the order chosen.
    pub(crate) fn score(&self) -> f64 {
        self.points / f64::from(self.playouts.max(1))
    }
}

/// The orders open to an activated Griffon: the best scores first or, with no weights, the script's.
pub(super) fn ranked(
    game: &Game<'_>,
    figure: FigureId,
    weights: Option<&Weights>,
    repertoire: &Repertoire,
) -> ArrayVec<Weighed, MAX_OPTIONS> {
    let options @ Options { choices, .. } = &Options::of(game, figure, repertoire);
    let scores = weights.map(|weights| weights.scores(game, options));
    let weighed = |at: usize| Weighed {
        order: choices[at].order,
        is_scripted: at == 0,
        playouts: 0,
        wins: 0,
        handicap: 0.0,
        points: scores.as_ref().map_or(0.0, |scores| scores[at].into()),
    };
    let mut orders: ArrayVec<Weighed, MAX_OPTIONS> = (0..choices.len()).map(weighed).collect();
    let best = orders.iter().map(|order| order.points).fold(f64::MIN, f64::max);
    orders.iter_mut().for_each(|order| order.points -= best);
    orders.sort_by(|one, other| other.points.total_cmp(&one.points));
    orders
}

/// Plays to the end, by the weights or else by the script.
pub(super) fn give_orders<D: Dice, O: Observer>(
    referee: &mut Referee<'_, D, O>,
    weights: Option<&Weights>,
) -> Outcome {
    loop {
        let figure = match referee.advance() {
            Pause::Griffon(figure) => figure,
            Pause::Over(outcome) => return outcome,
        };
        let game = &referee.game;
        let order = weights
            .map_or_else(|| game.scripted_order(figure), |weights| weights.order(game, figure));
        referee.carry_out(figure, order);
    }
}
