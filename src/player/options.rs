//! The distinct orders that are open to a Griffon.

use arrayvec::ArrayVec;

use crate::board::{DoorId, FigureId, Move};
use crate::game::{Game, Order};
use crate::rules::{AbilityChoice, Action, Heading, Mode, Target};

/// More orders than this would only spread the playouts thin.
pub(super) const MAX_OPTIONS: usize = 16;

/// A heading and a mode, none for `auto`.
type Idea = (Heading, Option<Mode>);

/// Those in `auto` come first, so that a run to the same place is seen to be needless.
const USUAL: &[Idea] = &[
    (Heading::Stay, None),
    (Heading::Goal, None),
    (Heading::Away, None),
    (Heading::Enemy, None),
    (Heading::Goal, Some(Mode::Moving)),
    (Heading::OwnGoal, Some(Mode::Moving)),
];
/// Parrying and fleeing gain only time, so they are worth their playouts only if lasting wins.
const HOLDING_OUT: &[Idea] =
    &[(Heading::Stay, Some(Mode::Defensive)), (Heading::Away, Some(Mode::Moving))];
const CHARGE: Idea = (Heading::Enemy, Some(Mode::Offensive));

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
    let holds_out = game.holds_out();
    let charges = game.profile(figure).charge > 0;
    let actions = USUAL.iter().chain(holds_out.then_some(HOLDING_OUT).into_iter().flatten());
    for &(heading, mode) in actions.chain(charges.then_some(&CHARGE)) {
        let action = Action {
            heading,
            mode,
            ability: AbilityChoice::Best,
            sacrifice: false,
            target: Target::Nearest,
        };
        offer(game.order_for(figure, action));
    }
    orders
}

fn upshot(game: &Game<'_>, figure: FigureId, order: &Order) -> Upshot {
    let mode = order.action.mode.unwrap_or_else(|| {
        let mut after = game.clone();
        after.shift(figure, order.movement);
        after.auto_action(figure, order.action.target).0
    });
    Upshot {
        movement: order.movement,
        mode,
        sacrifice: order.action.sacrifice.then_some(order.door),
    }
}
