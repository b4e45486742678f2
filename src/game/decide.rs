//! From rows to an order. One interpreter serves both sides, and it rolls no dice.

use std::mem;

use super::Game;
use crate::board::{DoorId, FigureId, Goal, Id, Move, Mover, Scout};
use crate::rules::{AbilityChoice, AbilityLevel, Action, Condition, Heading, Mode, Profile, Row};

/// What a figure is about to do, with its move worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Order {
    /// The index of the row that gave it, if one did.
    pub(crate) row: Option<u8>,
    pub(crate) action: Action,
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

    /// The order that a action comes to, whatever the rows say.
    pub(crate) fn order_for(&self, figure: FigureId, action: Action) -> Order {
        Decision::new(self, figure).resolve(&action)
    }
}

/// One figure making up its mind.
struct Decision<'a> {
    game: &'a Game<'a>,
    scout: Scout<'a>,
    /// What the scout is aimed at. Rows tend to ask about one goal, so it is not looked up again.
    aimed: Heading,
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
        Self {
            game,
            scout: Scout::new(&game.board, game.mover(figure)),
            aimed: Heading::Stay,
            profile,
            pace,
            door: None,
        }
    }

    #[inline(always)]
    fn first_of(&mut self, rows: &[Row]) -> Option<Order> {
        'rows: for (index, row) in rows.iter().enumerate() {
            for clause in &row.when {
                if self.holds(clause.condition, &row.action) == clause.negated {
                    continue 'rows;
                }
            }
            return Some(Order { row: Some(index as u8), ..self.resolve(&row.action) });
        }
        None
    }

    #[inline(always)]
    fn holds(&mut self, condition: Condition, action: &Action) -> bool {
        let (game, Mover { figure, enemies, .. }) = (self.game, self.scout.mover());
        match condition {
            Condition::Always => true,
            Condition::Engaged => self.scout.is_engaged(),
            Condition::EnemyInReach => self.can_arrive(Heading::Enemy, action),
            Condition::GoalInReach => {
                game.rules.mission.has_tasks() && self.can_arrive(Heading::Goal, action)
            }
            Condition::EnemyInSight => game.board.sees_any(figure, enemies),
            Condition::ClearShot => game.target(figure).is_some(),
            Condition::BadlyWounded => game.fighter(figure).wounds > 0 && game.health(figure) == 1,
            Condition::BlockedByDoor => self.blocking_door().is_some(),
        }
    }

    #[inline(always)]
    fn resolve(&mut self, action: &Action) -> Order {
        let door = if action.heading == Heading::Door { self.blocking_door() } else { None };
        let points = self.points(action);
        let movement = match action.heading {
            Heading::Stay => self.scout.stay(),
            Heading::Door if door.is_none() => self.scout.stay(),
            Heading::Away => self.aim(Heading::Enemy).retreat(points),
            heading => self.aim(heading).approach(points),
        };
        Order { row: None, action: *action, movement, door }
    }

    /// The scout, aimed at the places that a heading names.
    #[inline(always)]
    fn aim(&mut self, heading: Heading) -> &mut Scout<'a> {
        if mem::replace(&mut self.aimed, heading) == heading {
            return &mut self.scout;
        }
        let Mover { figure, enemies, .. } = self.scout.mover();
        self.scout.aim(match (heading, self.door) {
            (Heading::Goal, _) => self.game.goal(),
            (Heading::OwnGoal, _) => self.game.own_goal(figure),
            (Heading::Door, Some(door)) => Goal::Door(door),
            _ => Goal::Contact(enemies),
        })
    }

    #[inline(always)]
    fn points(&self, action: &Action) -> usize {
        let extra = match (action.mode, action.ability) {
            (Some(Mode::Moving), AbilityChoice::Best) => {
                self.stride(self.profile.mastery[Mode::Moving as usize])
            }
            (Some(Mode::Moving), _) => self.stride(AbilityLevel::Basic),
            (Some(Mode::Offensive), _) if action.heading == Heading::Enemy => self.profile.charge,
            _ => 0,
        };
        self.pace + usize::from(extra)
    }

    fn stride(&self, level: AbilityLevel) -> u8 {
        self.game.rules.ability(Mode::Moving, level).movement
    }

    #[inline(always)]
    fn can_arrive(&mut self, heading: Heading, action: &Action) -> bool {
        let points = self.points(action);
        self.aim(heading).arrive(points).is_some()
    }

    #[inline(always)]
    fn blocking_door(&mut self) -> Option<DoorId> {
        if self.door.is_none() {
            self.door = self.aim(Heading::Enemy).blocking_door();
        }
        self.door
    }
}
