//! The distinct orders that are open to a Griffon. Every player who chooses does so among these.

use arrayvec::ArrayVec;

use crate::board::{Base, DoorId, FigureId, Goal, Id, Set, id};
use crate::game::{Decision, Game, Order};
use crate::rules::{AbilityChoice, Action, Heading, Mode, Target};

/// The orders that can be offered beside the script's, with no mode for `auto`. Those with one
/// goal stand together, so that its routes are looked up once. A walk comes before a run, so that
/// a run to the same place is seen to be needless.
pub(super) const OFFERS: [(Heading, Option<Mode>); 10] = [
    (Heading::Goal, None),
    (Heading::Goal, Some(Mode::Moving)),
    (Heading::Stay, None),
    (Heading::OwnGoal, None),
    (Heading::OwnGoal, Some(Mode::Moving)),
    (Heading::Enemy, None),
    (Heading::Enemy, Some(Mode::Offensive)),
    (Heading::Away, None),
    (Heading::Away, Some(Mode::Moving)),
    (Heading::Stay, Some(Mode::Defensive)),
];
pub(super) const MAX_OPTIONS: usize = 1 + OFFERS.len();

id!(
    /// One of the [`OFFERS`].
    OfferId
);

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
    /// None for the script's order.
    pub(super) offer: Option<OfferId>,
}

/// Enemies that are further off than this play no part in a Griffon's choice.
const HORIZON: u16 = 11;

/// Where each class of distances to the nearest enemy ends, but for the last.
const DISTANCES: [u16; 4] = [0, 2, 4, 7];
/// The classes of a script's rows. The last has all later rows too, and that none holds.
const ROWS: u8 = 8;
/// A situation is the row that the script would play, with how near the nearest enemy is.
pub(super) const SITUATIONS: usize = ROWS as usize * (DISTANCES.len() + 1);

fn situation(scripted: Option<Order>, nearest: u16) -> usize {
    let row = scripted.and_then(|order| order.row).unwrap_or(u8::MAX).min(ROWS - 1);
    usize::from(ROWS) * DISTANCES.iter().filter(|&&most| nearest > most).count() + usize::from(row)
}

/// By situation, the offers that a player looks at.
pub(crate) type Repertoire = [Set<OfferId>; SITUATIONS];

pub(super) const EVERY_OFFER: Repertoire = [Set::below(OFFERS.len()); _];

/// What an activated Griffon can do.
pub(crate) struct Options {
    pub(super) figure: FigureId,
    /// The script's order first, then each other order that leads to something else.
    pub(super) choices: ArrayVec<Choice, MAX_OPTIONS>,
    pub(super) own_goal: Option<Goal>,
    pub(super) enemies_near: Set<FigureId>,
    pub(super) situation: usize,
    /// The offers that made sense, whether or not they led to a choice of their own.
    pub(super) offered: Set<OfferId>,
}

impl Options {
    #[inline(never)]
    pub(super) fn of(game: &Game<'_>, figure: FigureId, repertoire: &Repertoire) -> Self {
        let (mut decision, base) = (Decision::new(game, figure), game.board.base(figure));
        let (slot, mut nearest) = (game.board.slot(base.place), u16::MAX);
        let enemies_near = game.enemies_of(figure).filter(|enemy| {
            let distance = game.board.routes_to(enemy, base.size).from(slot);
            nearest = nearest.min(distance);
            distance <= HORIZON
        });
        let scripted = decision.by_rows(&game.script.rows, 0);
        let situation = situation(scripted, nearest);
        let offers = repertoire[situation];
        let splits = offers.iter().any(|offer| OFFERS[offer.index()].0 == Heading::OwnGoal);
        let own_goal = (splits && game.has_own_goals()).then(|| decision.own_goal());
        let distance = |goal: Goal| game.board.distance(base, goal);
        let (choices, offered) = (ArrayVec::new(), Set::EMPTY);
        let mut options = Self { figure, choices, own_goal, enemies_near, situation, offered };
        options.choices.push(Choice::of(game, figure, scripted, None));
        for offer in offers {
            let makes_sense = match OFFERS[offer.index()] {
                (Heading::Goal, _) | (Heading::Stay, None) => true,
                (Heading::OwnGoal, _) => {
                    own_goal.is_some_and(|own| distance(own) != distance(game.goal()))
                }
                _ if enemies_near.is_empty() => false,
                (_, None) => true,
                (Heading::Enemy, _) => game.profile(figure).charge > 0,
                // Parrying and fleeing gain only time.
                _ => game.holds_out(),
            };
            if makes_sense {
                options.offer(game, &mut decision, offer);
            }
        }
        options
    }

    #[inline(always)]
    fn offer(&mut self, game: &Game<'_>, decision: &mut Decision<'_>, offer: OfferId) {
        self.offered.insert(offer);
        let (heading, mode) = OFFERS[offer.index()];
        let (ability, target) = (AbilityChoice::Best, Target::Nearest);
        let action = Action { heading, mode, ability, sacrifice: false, target };
        if self.choices[0].order.is_some_and(|scripted| scripted.action == action) {
            return;
        }
        let order = decision.resolve(&action);
        let is_known =
            |known: &Choice| known.to.place == order.movement.to && known.serves_for(&order);
        if !self.choices.iter().any(is_known) {
            self.choices.push(Choice::of(game, self.figure, Some(order), Some(offer)));
        }
    }
}

impl Choice {
    fn of(game: &Game<'_>, figure: FigureId, order: Option<Order>, offer: Option<OfferId>) -> Self {
        let base = game.board.base(figure);
        let Some(Order { action, movement, .. }) = order else {
            return Self {
                order,
                to: base,
                opens: Set::EMPTY,
                mode: Mode::Moving,
                victim: None,
                offer,
            };
        };
        let to = base.moved_to(movement.to);
        let (mode, victim) = game.upshot(figure, to, &action);
        Self { order, to, opens: movement.opens, mode, victim, offer }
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
