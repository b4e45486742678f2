//! The distinct orders that are open to a Griffon.

use arrayvec::ArrayVec;

use crate::board::{DoorId, FigureId, Move};
use crate::game::{Game, Order};
use crate::scenario::{AbilityChoice, Heading, Mode, Plan};

/// More orders than this would only spread the playouts thin.
pub(super) const MAX_OPTIONS: usize = 16;

/// What an order comes to on the board. Orders with the same upshot are one option.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Upshot {
    movement: Move,
    mode: Mode,
    sacrifice: Option<Option<DoorId>>,
}

/// The script's order first, then each other order that leads somewhere else.
pub(super) fn options(game: &Game<'_>, figure: FigureId) -> ArrayVec<Option<Order>, MAX_OPTIONS> {
    let scripted = game.scripted_order(figure);
    let mut orders = ArrayVec::from_iter([scripted]);
    let mut upshots: ArrayVec<Upshot, MAX_OPTIONS> =
        scripted.iter().map(|order| upshot(game, figure, order)).collect();
    let mut offer = |order: Order| {
        let new = upshot(game, figure, &order);
        // Running to a place is pointless if the figure can walk there and still act.
        let needless = |known: &Upshot| {
            *known == new || (new.mode == Mode::Moving && known.movement == new.movement)
        };
        if !upshots.iter().any(needless) && orders.try_push(Some(order)).is_ok() {
            upshots.push(new);
        }
    };
    let plan = |heading: Heading, mode: Option<Mode>| Plan {
        heading,
        mode,
        ability: AbilityChoice::Best,
        sacrifice: false,
    };
    let stay = plan(Heading::Stay, None);
    offer(game.order_for(figure, stay));
    for mode in [None, Some(Mode::Moving)] {
        for heading in [Heading::Goal, Heading::OwnGoal, Heading::Away] {
            offer(game.order_for(figure, plan(heading, mode)));
        }
    }
    offer(game.order_for(figure, plan(Heading::Enemy, None)));
    orders
}

fn upshot(game: &Game<'_>, figure: FigureId, order: &Order) -> Upshot {
    let mode = order.plan.mode.unwrap_or_else(|| {
        let mut after = game.clone();
        after.shift(figure, order.movement);
        after.auto_action(figure).0
    });
    Upshot { movement: order.movement, mode, sacrifice: order.plan.sacrifice.then_some(order.door) }
}
