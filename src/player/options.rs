//! The distinct orders that are open to a Griffon. Every player who chooses does so among these.

use arrayvec::ArrayVec;

use crate::board::{Base, DoorId, FigureId, Set};
use crate::game::{Decision, Game, Order};
use crate::rules::{AbilityChoice, Action, Heading, Mode, Target};

/// A heading and a mode, none for `auto`.
type Idea = (Heading, Option<Mode>);

/// Ideas with one heading stand together, so that its routes are looked up once. A walk comes
/// before a run, so that a run to the same place is seen to be needless.
const IDEAS: [Idea; 10] = [
    (Heading::Stay, None),
    (Heading::Stay, Some(Mode::Defensive)),
    (Heading::Goal, None),
    (Heading::Goal, Some(Mode::Moving)),
    (Heading::OwnGoal, None),
    (Heading::OwnGoal, Some(Mode::Moving)),
    (Heading::Enemy, None),
    (Heading::Enemy, Some(Mode::Offensive)),
    (Heading::Away, None),
    (Heading::Away, Some(Mode::Moving)),
];

/// The script's order, and one for each idea.
pub(super) const MAX_OPTIONS: usize = 1 + IDEAS.len();

/// An order, and what it comes to on the board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Choice {
    /// None to do nothing, as a script does when none of its rows holds.
    pub(super) order: Option<Order>,
    pub(super) to: Base,
    pub(super) opens: Set<DoorId>,
    /// With `auto` settled.
    pub(super) mode: Mode,
    pub(super) victim: Option<FigureId>,
}

/// The script's order first, then each other order that leads to something else.
pub(super) fn options(game: &Game<'_>, figure: FigureId) -> ArrayVec<Choice, MAX_OPTIONS> {
    let mut decision = Decision::new(game, figure);
    let mut choices: ArrayVec<Choice, MAX_OPTIONS> = ArrayVec::new();
    choices.push(Choice::of(game, figure, decision.by_rows(&game.script.rows, 0)));
    for (heading, mode) in IDEAS {
        let is_idle = match (heading, mode) {
            (Heading::OwnGoal, _) => !game.has_own_goals(),
            (Heading::Enemy, Some(_)) => game.profile(figure).charge == 0,
            // Parrying and fleeing gain only time.
            (Heading::Stay | Heading::Away, Some(_)) => !game.holds_out(),
            _ => false,
        };
        if is_idle {
            continue;
        }
        let (ability, target) = (AbilityChoice::Best, Target::Nearest);
        let order = decision.resolve(&Action { heading, mode, ability, sacrifice: false, target });
        if !choices.iter().any(|known| known.serves_for(&order)) {
            choices.push(Choice::of(game, figure, Some(order)));
        }
    }
    choices
}

impl Choice {
    fn of(game: &Game<'_>, figure: FigureId, order: Option<Order>) -> Self {
        let base = game.board.base(figure);
        let Some(Order { action, movement, .. }) = order else {
            return Self { order, to: base, opens: Set::EMPTY, mode: Mode::Moving, victim: None };
        };
        let to = base.moved_to(movement.to);
        let (mode, victim) = game.upshot(figure, to, &action);
        Self { order, to, opens: movement.opens, mode, victim }
    }

    /// Whether another order would add nothing to this one.
    fn serves_for(&self, other: &Order) -> bool {
        let Some(Order { action, movement, .. }) = self.order else { return false };
        let is_plain = action.ability == AbilityChoice::Best && action.target == Target::Nearest;
        // Running to a place is pointless if the figure can walk there and still act.
        let acts_alike = match other.action.mode {
            Some(Mode::Moving) => true,
            Some(mode) => is_plain && mode == self.mode,
            None => is_plain && (action.mode.is_none() || self.victim.is_some()),
        };
        movement == other.movement && !action.sacrifice && acts_alike
    }
}
