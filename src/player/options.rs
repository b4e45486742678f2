//! The distinct orders that are open to a Griffon. Every player who chooses does so among these.

use arrayvec::ArrayVec;

use crate::board::{Base, DoorId, FigureId, Goal, Set};
use crate::game::{Decision, Game, Order};
use crate::rules::{AbilityChoice, Action, Heading, Mode, Target, Word};

/// The script's order, and the ten others that can be offered.
pub(super) const MAX_OPTIONS: usize = 11;

/// An order, and what it comes to on the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    /// None to do nothing, as a script does when none of its rows holds.
    pub(super) order: Option<Order>,
    pub(super) to: Base,
    pub(super) opens: Set<DoorId>,
    /// With `auto` settled.
    pub(super) mode: Mode,
    pub(super) victim: Option<FigureId>,
}

/// Enemies that are further off than this play no part in a Griffon's choice.
const HORIZON: u16 = 15;

/// By [`Heading`], whether orders with it are looked at, apart from the script's.
pub(crate) type Headings = [bool; Heading::ALL.len()];
pub(super) const ALL_HEADINGS: Headings = [true; _];

/// What an activated Griffon can do.
pub(crate) struct Options {
    pub(super) figure: FigureId,
    /// The script's order first, then each other order that leads to something else.
    pub(super) choices: ArrayVec<Choice, MAX_OPTIONS>,
    pub(super) own_goal: Option<Goal>,
    pub(super) enemies_near: Set<FigureId>,
}

impl Options {
    #[inline(never)]
    pub(super) fn of(game: &Game<'_>, figure: FigureId, headings: Headings) -> Self {
        let (mut decision, base) = (Decision::new(game, figure), game.board.base(figure));
        let slot = game.board.slot(base.place);
        let is_near =
            |enemy: FigureId| game.board.routes_to(enemy, base.size).from(slot) <= HORIZON;
        let enemies_near = game.enemies_of(figure).filter(is_near);
        let splits = headings[Heading::OwnGoal as usize] && game.has_own_goals();
        let own_goal = splits.then(|| decision.own_goal());
        let distance = |goal: Goal| game.board.distance(base, goal);
        let has_own_way = own_goal.is_some_and(|own| distance(own) != distance(game.goal()));
        let mut options = Self { figure, choices: ArrayVec::new(), own_goal, enemies_near };
        options.choices.push(Choice::of(game, figure, decision.by_rows(&game.script.rows, 0)));
        let mut offer = |heading: Heading, mode: Option<Mode>| {
            if headings[heading as usize] {
                options.offer(game, &mut decision, heading, mode);
            }
        };
        // Orders with one heading stand together, so that its routes are looked up once. A walk
        // comes before a run, so that a run to the same place is seen to be needless.
        offer(Heading::Goal, None);
        offer(Heading::Goal, Some(Mode::Moving));
        offer(Heading::Stay, None);
        if has_own_way {
            offer(Heading::OwnGoal, None);
            offer(Heading::OwnGoal, Some(Mode::Moving));
        }
        if !enemies_near.is_empty() {
            offer(Heading::Enemy, None);
            if game.profile(figure).charge > 0 {
                offer(Heading::Enemy, Some(Mode::Offensive));
            }
            offer(Heading::Away, None);
            // Parrying and fleeing gain only time.
            if game.holds_out() {
                offer(Heading::Away, Some(Mode::Moving));
                offer(Heading::Stay, Some(Mode::Defensive));
            }
        }
        options
    }

    /// `mode` is none for `auto`.
    #[inline(never)]
    fn offer(
        &mut self,
        game: &Game<'_>,
        decision: &mut Decision<'_>,
        heading: Heading,
        mode: Option<Mode>,
    ) {
        let (ability, target) = (AbilityChoice::Best, Target::Nearest);
        let action = Action { heading, mode, ability, sacrifice: false, target };
        if self.choices[0].order.is_some_and(|scripted| scripted.action == action) {
            return;
        }
        let order = decision.resolve(&action);
        let is_known =
            |known: &Choice| known.to.place == order.movement.to && known.serves_for(&order);
        if !self.choices.iter().any(is_known) {
            self.choices.push(Choice::of(game, self.figure, Some(order)));
        }
    }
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

    /// Whether another order with the same move would add nothing to this one.
    fn serves_for(&self, other: &Order) -> bool {
        let Some(Order { action, .. }) = self.order else { return false };
        let is_plain = action.ability == AbilityChoice::Best && action.target == Target::Nearest;
        // Running to a place is pointless if the figure can walk there and still act.
        let acts_alike = match other.action.mode {
            Some(Mode::Moving) => true,
            Some(mode) => is_plain && mode == self.mode,
            None => is_plain && (action.mode.is_none() || self.victim.is_some()),
        };
        !action.sacrifice && acts_alike
    }
}
