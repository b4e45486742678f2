//! From rows to an order. One interpreter serves both sides, and it rolls no dice.

use super::Game;
use crate::board::{DoorId, FigureId, Goal, Id, Move, Mover};
use crate::scenario::{AbilityChoice, Condition, Heading, Level, Mode, Plan, Profile, Row};

/// What a figure is about to do, with its move worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    /// The index of the row that gave it, if one did.
    pub(crate) row: Option<u8>,
    pub(crate) plan: Plan,
    pub(crate) movement: Move,
    /// The door that it heads for.
    pub(crate) door: Option<DoorId>,
}

impl Game<'_> {
    /// The order that the script gives a Griffon.
    pub(crate) fn scripted_order(&self, figure: FigureId) -> Option<Order> {
        Decision::new(self, figure).first_of(&self.script.rows)
    }

    /// The order that the Virtual Player gives a Scorpion.
    pub(super) fn reaction(&self, figure: FigureId) -> Option<Order> {
        let table = &self.rules.tables[self.fighter(figure).reactions?.index()];
        Decision::new(self, figure).first_of(&table.rows)
    }

    /// The order that a plan comes to, whatever the rows say.
    pub(crate) fn order_for(&self, figure: FigureId, plan: Plan) -> Order {
        Decision::new(self, figure).resolve(plan)
    }

    /// The same, heading for a goal of the caller's choice.
    pub(crate) fn order_towards(&self, figure: FigureId, plan: Plan, goal: Goal) -> Order {
        let decision = Decision::new(self, figure);
        let movement = decision.approach(goal, decision.points(plan));
        Order { row: None, plan, movement, door: None }
    }
}

/// One figure making up its mind. A move that a condition has found is not searched for again.
struct Decision<'a> {
    game: &'a Game<'a>,
    mover: Mover,
    profile: &'a Profile,
    arrival: Option<(Goal, usize, Move)>,
    door: Option<DoorId>,
}

impl<'a> Decision<'a> {
    #[inline(always)]
    fn new(game: &'a Game<'a>, figure: FigureId) -> Self {
        let profile = game.rules.profile_of(figure);
        Self { game, mover: game.mover(figure), profile, arrival: None, door: None }
    }

    fn first_of(&mut self, rows: &[Row]) -> Option<Order> {
        let (index, row) = rows.iter().enumerate().find(|(_, row)| {
            row.when.iter().all(|clause| self.holds(clause.condition, row.plan) != clause.negated)
        })?;
        Some(Order { row: Some(index as u8), ..self.resolve(row.plan) })
    }

    #[inline(always)]
    fn holds(&mut self, condition: Condition, plan: Plan) -> bool {
        let (game, figure) = (self.game, self.mover.figure);
        match condition {
            Condition::Always => true,
            Condition::Engaged => game.is_engaged(figure),
            Condition::EnemyInReach => self.can_arrive(self.enemy(), plan),
            Condition::GoalInReach => {
                game.rules.mission.has_tasks() && self.can_arrive(game.goal(), plan)
            }
            Condition::EnemyInSight => game.board.sees_any(figure, self.mover.enemies),
            Condition::ClearShot => game.target(figure).is_some(),
            Condition::BadlyWounded => game.fighter(figure).wounds > 0 && game.health(figure) == 1,
            Condition::BlockedByDoor => self.blocking_door().is_some(),
        }
    }

    #[inline(always)]
    fn resolve(&mut self, plan: Plan) -> Order {
        let (game, mover, points) = (self.game, self.mover, self.points(plan));
        let door = if plan.heading == Heading::Door { self.blocking_door() } else { None };
        let goal = match plan.heading {
            Heading::Stay => None,
            Heading::Enemy | Heading::Away => Some(self.enemy()),
            Heading::Goal => Some(game.goal()),
            Heading::OwnGoal => Some(game.own_goal(mover.figure)),
            Heading::Door => door.map(Goal::Door),
        };
        let movement = match goal {
            None => game.board.stay(mover),
            Some(goal) if plan.heading == Heading::Away => game.board.retreat(mover, goal, points),
            Some(goal) => self.approach(goal, points),
        };
        Order { row: None, plan, movement, door }
    }

    fn enemy(&self) -> Goal {
        Goal::Contact(self.mover.enemies)
    }

    #[inline(always)]
    fn points(&self, plan: Plan) -> usize {
        let extra = match (plan.mode, plan.ability) {
            (Some(Mode::Moving), AbilityChoice::Best) => {
                self.stride(self.profile.mastery[Mode::Moving as usize])
            }
            (Some(Mode::Moving), _) => self.stride(Level::Basic),
            (Some(Mode::Offensive), _) if plan.heading == Heading::Enemy => self.profile.charge,
            _ => 0,
        };
        let boosts = self.game.boosted(self.mover.figure, |boost| boost.movement.into());
        usize::from(self.profile.movement + extra) + boosts as usize
    }

    fn stride(&self, level: Level) -> u8 {
        self.game.rules.ability(Mode::Moving, level).movement
    }

    #[inline(always)]
    fn can_arrive(&mut self, goal: Goal, plan: Plan) -> bool {
        let points = self.points(plan);
        let found = self.game.board.arrive(self.mover, goal, points);
        self.arrival = found.map(|found| (goal, points, found));
        found.is_some()
    }

    #[inline(always)]
    fn approach(&self, goal: Goal, points: usize) -> Move {
        match self.arrival {
            Some((tried, with, found)) if (tried, with) == (goal, points) => found,
            _ => self.game.board.approach(self.mover, goal, points),
        }
    }

    fn blocking_door(&mut self) -> Option<DoorId> {
        self.door = self.door.or_else(|| self.game.board.blocking_door(self.mover, self.enemy()));
        self.door
    }
}
