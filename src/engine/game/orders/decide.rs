//! From rows to an order. One interpreter serves both sides, and it rolls no dice.

use super::{Activation, Order};
use crate::board::{DoorId, FigureId, Goal, Id, Move, Scout, Set};
use crate::game::table::Game;
use crate::rules::{
    AbilityChoice, Action, Condition, Heading, Mode, Profile, Quantity, Query, Row, Side, Target,
};

impl Game<'_> {
    /// The order that its rows give a figure.
    #[inline(always)]
    pub fn order_by_rows(&self, activation: Activation) -> Option<Order> {
        Decision::new(self, activation.figure).by_rows(activation)
    }

    /// The actions of those rows of its table that a Scorpion can come to play.
    pub fn table_actions(&self, figure: FigureId) -> impl Iterator<Item = &Action> {
        let table = self.reactions(figure).map(|table| &self.rules.tables[table.index()]);
        let profile = self.rules.figure(figure).profile;
        let rows = table.into_iter().flat_map(|table| &table.rows);
        rows.filter(move |row| row.is_open_to(profile)).map(|row| &row.action)
    }

    /// The ability that a figure uses under an order of its player's own. A Scorpion's is the one
    /// that its table would use in that mode, if any, so that thinking gives it no better ones.
    pub fn ability_of(&self, figure: FigureId, mode: Mode) -> AbilityChoice {
        if self.side_of(figure) == Side::Griffon {
            return AbilityChoice::Best;
        }
        let fits = |action: &&Action| action.mode.map_or(mode != Mode::Moving, |own| own == mode);
        self.table_actions(figure).find(fits).map_or(AbilityChoice::Best, |action| action.ability)
    }

    /// The order that an action comes to, whatever the rows say.
    pub fn order_for(&self, figure: FigureId, action: Action) -> Order {
        Decision::new(self, figure).resolve(&action)
    }

    /// What a figure heads for or, with `away`, away from; none if it stays.
    #[inline(always)]
    pub fn goal_for(&self, figure: FigureId, heading: Heading, target: Target) -> Option<Goal> {
        Some(match heading {
            Heading::Stay | Heading::Door => return None,
            Heading::Goal => self.goal(),
            Heading::OwnGoal => self.own_goal(figure),
            Heading::Friend => {
                let side = self.side_of(figure);
                Goal::Contact((self.side(side) - Set::only(figure)).preferring(self.vital(side)))
            }
            Heading::Enemy if target != Target::Nearest => {
                Goal::Contact(self.quarry(figure, target))
            }
            Heading::Enemy | Heading::Away => Goal::Contact(self.enemies_of(figure)),
        })
    }

    /// The enemies that a `target` picks among those to which there is a route.
    #[inline(never)]
    fn quarry(&self, figure: FigureId, target: Target) -> Set<FigureId> {
        let distance = |enemy: FigureId| {
            self.board.route_distance(self.mover(figure), Goal::Contact(Set::only(enemy)))
        };
        self.pick(self.enemies_of(figure).filter(|enemy| distance(enemy).is_some()), target)
    }
}

/// One figure making up its mind.
pub(super) struct Decision<'a> {
    game: &'a Game<'a>,
    pub(super) scout: Scout<'a>,
    /// What the scout is aimed at. Rows tend to ask about one goal, so it is not looked up again.
    aimed: (Heading, Target),
    profile: &'a Profile,
    /// What event cards add to its points.
    boosts: usize,
    door: Option<DoorId>,
    own_goal: Option<Goal>,
}

impl<'a> Decision<'a> {
    #[inline(always)]
    pub(super) fn new(game: &'a Game<'a>, figure: FigureId) -> Self {
        let (profile, boosts) = (game.profile(figure), game.move_boost(figure));
        Self {
            game,
            scout: Scout::new(&game.board, game.mover(figure)),
            aimed: (Heading::Stay, Target::Nearest),
            profile,
            boosts,
            door: None,
            own_goal: None,
        }
    }

    /// The order of the first row that holds: of the script for a Griffon, else of its table.
    #[inline(always)]
    pub(super) fn by_rows(&mut self, activation: Activation) -> Option<Order> {
        let Activation { figure, side, roll } = activation;
        let rows = match side {
            Side::Griffon => &self.game.script.rows,
            Side::Scorpion => &self.game.rules.tables[self.game.reactions(figure)?.index()].rows,
        };
        'rows: for (index, Row { when, action }) in rows.iter().enumerate() {
            // A row that asks whether the figure can arrive mostly goes on to make that move.
            let mut arrival: Option<Move> = None;
            for clause in when {
                let holds = match clause.query {
                    Query::Holds(condition) => self.holds(condition, action, &mut arrival),
                    query => self.answers(query, roll),
                };
                if holds == clause.negated {
                    continue 'rows;
                }
            }
            let row = Some(index as u8);
            return Some(match arrival {
                Some(movement) => Order { row, ..Order::new(*action, movement) },
                None => Order { row, ..self.resolve(action) },
            });
        }
        None
    }

    #[inline(always)]
    fn holds(&mut self, condition: Condition, action: &Action, arrival: &mut Option<Move>) -> bool {
        let (game, figure) = (self.game, self.scout.figure());
        let heading = match condition {
            // The commonest case needs no route.
            Condition::EnemyInReach
                if action.target == Target::Nearest && self.scout.is_engaged() =>
            {
                if action.heading == Heading::Enemy {
                    *arrival = Some(self.scout.stay());
                }
                return true;
            }
            Condition::EnemyInReach => Heading::Enemy,
            Condition::GoalInReach if game.rules.mission.has_tasks() && !game.escorts(figure) => {
                Heading::Goal
            }
            Condition::GoalInReach => return false,
            Condition::Always => return true,
            Condition::Engaged => return self.scout.is_engaged(),
            Condition::EnemyInSight => return game.board.sees_any(figure, game.enemies_of(figure)),
            Condition::ClearShot => return game.target(figure, Target::Nearest).is_some(),
            Condition::BadlyWounded => {
                return game.fighter(figure).wounds > 0 && game.health(figure) == 1;
            }
            Condition::BlockedByDoor => return self.blocking_door().is_some(),
            Condition::Alerted => return game.alerted.contains(figure),
            Condition::Carrying => return game.progress.carrier().contains(figure),
        };
        let points = self.points(action);
        let found = self.aim(heading, action.target).arrive(points);
        if heading == action.heading {
            *arrival = found;
        }
        found.is_some()
    }

    /// The queries of house rules, kept out of the way of the usual ones.
    #[inline(never)]
    fn answers(&mut self, query: Query, roll: u8) -> bool {
        let (game, figure) = (self.game, self.scout.figure());
        let Query::Compares(quantity, relation, number) = query else {
            return query == Query::Is(game.rules.figure(figure).profile);
        };
        let value: i32 = match quantity {
            Quantity::Round => game.round.into(),
            Quantity::Health => game.health(figure).into(),
            Quantity::D10 => roll.into(),
            Quantity::EnemyDistance => {
                let scout = self.aim(Heading::Enemy, Target::Nearest);
                scout.route_distance().map_or(i32::MAX, i32::from)
            }
        };
        relation.holds(value, number.into())
    }

    /// The order that an action comes to.
    #[inline(always)]
    pub(super) fn resolve(&mut self, action: &Action) -> Order {
        let door = if action.heading == Heading::Door { self.blocking_door() } else { None };
        let points = self.points(action);
        let movement = match action.heading {
            Heading::Stay => self.scout.stay(),
            Heading::Door if door.is_none() => self.scout.stay(),
            Heading::Away => self.aim(Heading::Enemy, Target::Nearest).retreat(points),
            Heading::Goal | Heading::OwnGoal if self.game.escorts(self.scout.figure()) => {
                self.aim(Heading::Goal, action.target).escort(points)
            }
            heading => self.aim(heading, action.target).approach(points),
        };
        Order { door, ..Order::new(*action, movement) }
    }

    /// The scout, aimed at the places that a heading names.
    #[inline(always)]
    fn aim(&mut self, heading: Heading, target: Target) -> &mut Scout<'a> {
        if self.aimed == (heading, target) {
            return &mut self.scout;
        }
        self.aimed = (heading, target);
        let (game, figure) = (self.game, self.scout.figure());
        let goal = match heading {
            Heading::OwnGoal => Some(*self.own_goal.get_or_insert_with(|| game.own_goal(figure))),
            _ => game.goal_for(figure, heading, target),
        };
        self.scout.aim(goal.or(self.door.map(Goal::Door)).expect("only a door has no other goal"));
        let is_for_task = matches!(heading, Heading::Goal | Heading::OwnGoal);
        if !game.board.locks().is_empty() && is_for_task && game.side_of(figure) == Side::Griffon {
            self.scout.overlook_locks();
        }
        &mut self.scout
    }

    #[inline(always)]
    pub(super) fn points(&self, action: &Action) -> usize {
        self.game.rules.points(self.profile, action) + self.boosts
    }

    #[inline(always)]
    fn blocking_door(&mut self) -> Option<DoorId> {
        if self.door.is_none() {
            self.door = self.aim(Heading::Enemy, Target::Nearest).blocking_door();
        }
        self.door
    }
}
