//! From rows to an order. One interpreter serves both sides, and it rolls no dice.

use super::Game;
use crate::board::{DoorId, FigureId, Goal, Id, Move, Mover, Scout};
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
    #[inline]
    pub(crate) fn scripted_order(&self, figure: FigureId) -> Option<Order> {
        self.first_order(figure, &self.script.rows)
    }

    /// The order that the Virtual Player gives a Scorpion.
    #[inline]
    pub(super) fn reaction(&self, figure: FigureId) -> Option<Order> {
        let table = &self.rules.tables[self.fighter(figure).reactions?.index()];
        self.first_order(figure, &table.rows)
    }

    #[inline(never)]
    fn first_order(&self, figure: FigureId, rows: &[Row]) -> Option<Order> {
        Decision::new(self, figure).first_of(rows)
    }

    /// The order that a plan comes to, whatever the rows say.
    pub(crate) fn order_for(&self, figure: FigureId, plan: Plan) -> Order {
        Decision::new(self, figure).resolve(&plan)
    }

    /// The same, heading for a goal of the caller's choice.
    pub(crate) fn order_towards(&self, figure: FigureId, plan: Plan, goal: Goal) -> Order {
        let mut decision = Decision::new(self, figure);
        let movement = decision.scout.approach(goal, decision.points(&plan));
        Order { row: None, plan, movement, door: None }
    }
}

/// One figure making up its mind.
struct Decision<'a> {
    game: &'a Game<'a>,
    scout: Scout<'a>,
    profile: &'a Profile,
    /// The points of any move, boosts included.
    pace: usize,
    door: Option<DoorId>,
}

impl<'a> Decision<'a> {
    #[inline(always)]
    fn new(game: &'a Game<'a>, figure: FigureId) -> Self {
        let profile = game.profile(figure);
        let boosts = game.boosted(figure, |boost| boost.movement.into());
        let pace = usize::from(profile.movement) + boosts as usize;
        Self { game, scout: Scout::new(&game.board, game.mover(figure)), profile, pace, door: None }
    }

    #[inline(always)]
    fn first_of(&mut self, rows: &[Row]) -> Option<Order> {
        'rows: for (index, row) in rows.iter().enumerate() {
            for clause in &row.when {
                if self.holds(clause.condition, &row.plan) == clause.negated {
                    continue 'rows;
                }
            }
            return Some(Order { row: Some(index as u8), ..self.resolve(&row.plan) });
        }
        None
    }

    #[inline(always)]
    fn holds(&mut self, condition: Condition, plan: &Plan) -> bool {
        let (game, Mover { figure, enemies, .. }) = (self.game, self.scout.mover());
        match condition {
            Condition::Always => true,
            Condition::Engaged => self.scout.is_engaged(),
            Condition::EnemyInReach => self.can_arrive(self.enemy(), plan),
            Condition::GoalInReach => {
                game.rules.mission.has_tasks() && self.can_arrive(game.goal(), plan)
            }
            Condition::EnemyInSight => game.board.sees_any(figure, enemies),
            Condition::ClearShot => game.target(figure).is_some(),
            Condition::BadlyWounded => game.fighter(figure).wounds > 0 && game.health(figure) == 1,
            Condition::BlockedByDoor => self.blocking_door().is_some(),
        }
    }

    #[inline(always)]
    fn resolve(&mut self, plan: &Plan) -> Order {
        let door = if plan.heading == Heading::Door { self.blocking_door() } else { None };
        let goal = match plan.heading {
            Heading::Stay => None,
            Heading::Enemy | Heading::Away => Some(self.enemy()),
            Heading::Goal => Some(self.game.goal()),
            Heading::OwnGoal => Some(self.game.own_goal(self.scout.mover().figure)),
            Heading::Door => door.map(Goal::Door),
        };
        let movement = match goal {
            None => self.scout.stay(),
            Some(goal) if plan.heading == Heading::Away => {
                self.scout.retreat(goal, self.points(plan))
            }
            Some(goal) => self.scout.approach(goal, self.points(plan)),
        };
        Order { row: None, plan: *plan, movement, door }
    }

    fn enemy(&self) -> Goal {
        Goal::Contact(self.scout.mover().enemies)
    }

    #[inline(always)]
    fn points(&self, plan: &Plan) -> usize {
        let extra = match (plan.mode, plan.ability) {
            (Some(Mode::Moving), AbilityChoice::Best) => {
                self.stride(self.profile.mastery[Mode::Moving as usize])
            }
            (Some(Mode::Moving), _) => self.stride(Level::Basic),
            (Some(Mode::Offensive), _) if plan.heading == Heading::Enemy => self.profile.charge,
            _ => 0,
        };
        self.pace + usize::from(extra)
    }

    fn stride(&self, level: Level) -> u8 {
        self.game.rules.ability(Mode::Moving, level).movement
    }

    #[inline(always)]
    fn can_arrive(&mut self, goal: Goal, plan: &Plan) -> bool {
        self.scout.arrive(goal, self.points(plan)).is_some()
    }

    fn blocking_door(&mut self) -> Option<DoorId> {
        self.door = self.door.or_else(|| self.scout.blocking_door(self.enemy()));
        self.door
    }
}
