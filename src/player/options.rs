//! The distinct orders that are open to a figure. Every player who chooses does so among these.

use arrayvec::ArrayVec;

use crate::board::{Base, FigureId, Goal, Id, Set, Size, Square};
use crate::game::{Activation, Decision, Game, Order};
use crate::rules::{AbilityChoice, Action, Heading, Mode, Side, Target};

pub(super) const MAX_OPTIONS: usize = 16;
/// Enemies that are further off than this are no danger yet.
pub(super) const HORIZON: u16 = 11;
/// A player heeds the nearest enemies and friends only, so a crowd does not slow its thinking.
pub(super) const HEEDED: usize = 8;

const AUTO: Option<Mode> = None;
const RUN: Option<Mode> = Some(Mode::Moving);

/// An order, and what it comes to on the board.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub(super) order: Option<Order>,
    pub(super) to: Base,
    /// With `auto` settled.
    pub(super) mode: Mode,
    pub(super) victim: Option<FigureId>,
}

/// What an activated figure can do.
pub(super) struct Options {
    pub(super) figure: FigureId,
    pub(super) side: Side,
    /// The order of its rows first, then each other order that leads to something else.
    pub(super) choices: ArrayVec<Choice, MAX_OPTIONS>,
    /// A Griffon's own objective, or the enemy that is nearest to a Scorpion.
    pub(super) own_goal: Option<Goal>,
    pub(super) enemies_near: Set<FigureId>,
}

/// The [`HEEDED`] nearest of some figures.
pub(super) fn nearest(figures: Set<FigureId>, distance: impl Fn(FigureId) -> u16) -> Set<FigureId> {
    if figures.len() <= HEEDED {
        return figures;
    }
    let mut ranked: ArrayVec<(u16, usize), { FigureId::LIMIT }> =
        figures.iter().map(|figure| (distance(figure), figure.index())).collect();
    ranked.select_nth_unstable(HEEDED).0.iter().map(|&(_, index)| FigureId::new(index)).collect()
}

impl Options {
    #[inline(never)]
    pub(super) fn of(game: &Game<'_>, activation: Activation) -> Self {
        let Activation { figure, side, .. } = activation;
        let (mut decision, base) = (Decision::new(game, figure), game.board.base(figure));
        let (enemies, slot) = (game.side(side.other()), game.board.slot(base.place));
        let distance = |enemy: FigureId| game.board.routes_to(enemy, base.size).distance(slot);
        let enemies_near = nearest(enemies.filter(|enemy| distance(enemy) <= HORIZON), distance);
        let own_goal = match side {
            Side::Griffon => game.has_own_goals().then(|| decision.own_goal()),
            Side::Scorpion => {
                let closest = enemies.preferring(enemies_near).iter().min_by_key(|&f| distance(f));
                closest.map(|enemy| Goal::Contact(Set::only(enemy)))
            }
        };
        let mut options = Self { figure, side, choices: ArrayVec::new(), own_goal, enemies_near };
        options.choices.push(Choice::of(game, figure, decision.by_rows(activation)));
        Offers { game, decision: &mut decision, options: &mut options }.make_all();
        options
    }
}

/// Fills in the options. Orders with one goal follow each other, so that it is looked up once.
struct Offers<'o, 'g> {
    game: &'g Game<'g>,
    decision: &'o mut Decision<'g>,
    options: &'o mut Options,
}

impl Offers<'_, '_> {
    fn make_all(&mut self) {
        let (game, Options { figure, side, own_goal, enemies_near, .. }) =
            (self.game, &*self.options);
        let (figure, side, own_goal, is_near) =
            (*figure, *side, *own_goal, !enemies_near.is_empty());
        let is_scorpion = side == Side::Scorpion;
        if is_near || is_scorpion {
            self.offer(Heading::Enemy, AUTO, Target::Nearest);
        }
        if is_scorpion {
            self.offer(Heading::Enemy, RUN, Target::Nearest);
        }
        if is_near {
            if game.profile(figure).charge > 0 {
                self.offer(Heading::Enemy, Some(Mode::Offensive), Target::Nearest);
            }
            self.offer(Heading::Away, AUTO, Target::Nearest);
            // Fleeing and parrying gain only time, which the Griffons seldom want.
            if is_scorpion || game.holds_out() {
                self.offer(Heading::Away, RUN, Target::Nearest);
                self.offer(Heading::Stay, Some(Mode::Defensive), Target::Nearest);
            }
        }
        self.offer(Heading::Stay, AUTO, Target::Nearest);
        if is_scorpion {
            self.hunt(is_near);
        }
        self.travel(Heading::Goal, Target::Nearest);
        if !is_scorpion {
            let distance = |goal: Goal| game.board.distance(game.board.base(figure), goal);
            if own_goal.is_some_and(|own| distance(own) != distance(game.goal())) {
                self.travel(Heading::OwnGoal, Target::Nearest);
            }
            if !(game.vital(side) - Set::only(figure)).is_empty() {
                self.travel(Heading::Friend, Target::Nearest);
            }
        }
    }

    /// A Scorpion's orders that pick their victims.
    fn hunt(&mut self, is_near: bool) {
        let game = self.game;
        let vital = match game.progress.carrier().first() {
            Some(_) => Some(Target::Carrier),
            None => {
                let protected = game.vital(Side::Griffon).first();
                protected.map(|figure| Target::Type(game.rules.figure(figure).profile))
            }
        };
        if is_near {
            match game.table_actions(self.options.figure).find(|action| action.sacrifice) {
                Some(&action) => self.sacrifices(action, vital),
                None => self.offer(Heading::Enemy, AUTO, Target::Weakest),
            }
        }
        if let Some(target) = vital {
            self.travel(Heading::Enemy, target);
        }
    }

    /// Where it wounds the most enemies, the weakest, or the one that the mission turns on.
    fn sacrifices(&mut self, by_table: Action, vital: Option<Target>) {
        let action = |target: Target| Action { heading: Heading::Enemy, target, ..by_table };
        let Some(plain) = self.decision.assault(&action(Target::Nearest)) else { return };
        let (board, enemies) = (&self.game.board, self.options.enemies_near);
        let victims = |place: Square| {
            let base = Base { place, size: Size::Small };
            if board.is_free(base) { (board.in_contact(base) & enemies).len() } else { 0 }
        };
        let beside = |enemy: FigureId| board.base(enemy).squares().flat_map(Square::beside);
        let mut best = (victims(plain.movement.to).max(1), plain);
        for square in enemies.iter().flat_map(beside) {
            if victims(square) > best.0
                && let Some(order) = self.decision.assault_from(square, &plain.action)
            {
                best = (victims(square), order);
            }
        }
        self.add(best.1);
        for target in [Some(Target::Weakest), vital].into_iter().flatten() {
            if let Some(order) = self.decision.assault(&action(target)) {
                self.add(order);
            }
        }
    }

    /// The walk comes first, so that a run to the same place is seen to be needless.
    fn travel(&mut self, heading: Heading, target: Target) {
        self.offer(heading, AUTO, target);
        self.offer(heading, RUN, target);
    }

    #[inline(never)]
    fn offer(&mut self, heading: Heading, mode: Option<Mode>, target: Target) {
        let ability = mode
            .map_or(AbilityChoice::Best, |mode| self.game.ability_of(self.options.figure, mode));
        let action = Action { heading, mode, ability, sacrifice: false, target };
        if self.options.choices[0].order.is_none_or(|by_rows| by_rows.action != action) {
            let order = self.decision.resolve(&action);
            self.add(order);
        }
    }

    #[inline(always)]
    fn add(&mut self, order: Order) {
        let Options { figure, choices, .. } = self.options;
        let mut alike = choices.iter().filter(|known| {
            known.to.place == order.movement.to && known.sacrifices() == order.action.sacrifice
        });
        if order.action.mode == RUN && alike.clone().next().is_some() {
            return;
        }
        let aim = |order: Order| (order.action.mode, order.action.target);
        // Finding a victim is dear, and it is the same whichever way the figure came.
        let mut choice = match alike.clone().find(|known| known.order.map(aim) == Some(aim(order)))
        {
            Some(&known) => Choice { order: Some(order), ..known },
            None => Choice::of(self.game, *figure, Some(order)),
        };
        if let Some(order) = &mut choice.order {
            order.action.ability = self.game.ability_of(*figure, choice.mode);
        }
        if !alike.any(|known| known.deed() == choice.deed()) {
            choices.push(choice);
        }
    }
}

impl Choice {
    fn of(game: &Game<'_>, figure: FigureId, order: Option<Order>) -> Self {
        let base = game.board.base(figure);
        let to = order.map_or(base, |order| base.moved_to(order.movement.to));
        let (mode, victim) = match order {
            Some(Order { action, .. }) if !action.sacrifice => game.upshot(figure, to, &action),
            _ => (Mode::Moving, None),
        };
        Self { order, to, mode, victim }
    }

    pub(super) fn sacrifices(&self) -> bool {
        self.order.is_some_and(|order| order.action.sacrifice)
    }

    pub(super) fn opens_door(&self) -> bool {
        self.order.is_some_and(|order| !order.movement.opens.is_empty())
    }

    fn deed(&self) -> (Mode, Option<FigureId>, Option<AbilityChoice>) {
        (self.mode, self.victim, self.order.map(|order| order.action.ability))
    }
}
