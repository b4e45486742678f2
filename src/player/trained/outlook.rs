//! What a figure sees around it, which is the same for all the orders of one activation.

use arrayvec::ArrayVec;
use wide::f32x4;

use crate::board::{Base, Field, FigureId, Goal, Set, Slot, Square};
use crate::game::Game;
use crate::player::options::{HEEDED, Options, nearest};
use crate::rules::{AbilityLevel, Mode};

pub(super) struct Outlook<'g> {
    pub(super) game: &'g Game<'g>,
    pub(super) options: &'g Options,
    pub(super) base: Base,
    /// The nearest ones.
    pub(super) friends: Set<FigureId>,
    pub(super) threats: ArrayVec<Threat<'g>, HEEDED>,
    /// The routes to each part of each aim.
    parts: ArrayVec<(Aim, &'g Field), { AIMS * HEEDED }>,
    /// The distance to each aim before the move.
    pub(super) distances: Distances,
    /// The points of its run.
    pub(super) run: u16,
}

/// What a move can get nearer to.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// That of the Griffons' current task.
    Goal,
    OwnGoal,
    NextGoal,
    /// An enemy that the mission turns on.
    VitalEnemy,
    VitalFriend,
}

const AIMS: usize = 5;

/// By aim; the greatest number where there is none, or no route.
pub(super) type Distances = [u16; AIMS];

/// An enemy, as a danger to wherever the figure may go.
pub(super) struct Threat<'g> {
    pub(super) figure: FigureId,
    pub(super) place: Square,
    pub(super) routes: &'g Field,
    /// From how far it can come into contact.
    pub(super) reach: u16,
    /// From how far it can fire, after its move.
    pub(super) shot: u16,
    /// From how far it can come into contact and has no other victim nearer.
    pub(super) lure: u16,
    pub(super) is_shut_out: bool,
    /// The strength of its blow and whether it sacrifices itself, each also if it is still to act:
    /// nothing out of its reach, then these within it. Indexing takes no branch.
    pub(super) danger: [f32x4; 2],
}

impl<'g> Outlook<'g> {
    #[inline(always)]
    pub(super) fn of(game: &'g Game<'g>, options: &'g Options) -> Self {
        let (profile, base) = (game.profile(options.figure), game.board.base(options.figure));
        let stride =
            game.rules.ability(Mode::Moving, profile.mastery[Mode::Moving as usize]).movement;
        let (threats, parts) = (ArrayVec::new(), ArrayVec::new());
        let (friends, distances, run) = (Set::EMPTY, [0; AIMS], (profile.movement + stride).into());
        let mut outlook = Self { game, options, base, friends, threats, parts, distances, run };
        outlook.look_around();
        outlook
    }

    #[inline(never)]
    fn look_around(&mut self) {
        let (game, board, base) = (self.game, &self.game.board, self.base);
        let &Options { figure, side, own_goal, enemies_near, .. } = self.options;
        let closest = |figures: Set<FigureId>| {
            let length = |other: FigureId| base.place.length_to(board.base(other).place) as u16;
            nearest(figures - Set::only(figure), length)
        };
        self.friends = closest(game.side(side));
        let friends: ArrayVec<Slot, HEEDED> =
            self.friends.iter().map(|friend| board.slot(board.base(friend).place)).collect();
        for enemy in enemies_near {
            self.threats.push(Threat::of(game, enemy, base, &friends));
        }
        let aims = [
            (Aim::Goal, Some(game.goal())),
            (Aim::OwnGoal, own_goal),
            (Aim::NextGoal, game.next_goal()),
            (Aim::VitalEnemy, Some(Goal::Contact(game.vital(side.other())))),
            (Aim::VitalFriend, Some(Goal::Contact(game.vital(side)))),
        ];
        for (aim, goal) in aims {
            let goal = match goal {
                Some(Goal::Contact(figures)) => Goal::Contact(closest(figures)),
                Some(Goal::Markers(markers)) if markers.len() > HEEDED => {
                    let distance = |&marker: &_| {
                        board.distance(base, Goal::Markers(Set::only(marker))).unwrap_or(u16::MAX)
                    };
                    Goal::Markers(markers.iter().min_by_key(distance).into_iter().collect())
                }
                Some(goal) => goal,
                None => continue,
            };
            board.each_field(goal, base.size, |routes| self.parts.push((aim, routes)));
        }
        self.distances = self.distances_from(board.slot(base.place));
    }

    pub(super) fn distances_from(&self, slot: Slot) -> Distances {
        let mut least = [u16::MAX; AIMS];
        for &(aim, routes) in &self.parts {
            least[aim as usize] = least[aim as usize].min(routes.distance(slot));
        }
        least
    }

    /// How many friends are nearer to the goal.
    pub(super) fn friends_ahead(&self) -> usize {
        let board = &self.game.board;
        let to_goal = self.parts.iter().take_while(|(aim, _)| matches!(aim, Aim::Goal));
        let is_ahead = |friend: FigureId| {
            let slot = board.slot(board.base(friend).place);
            to_goal
                .clone()
                .any(|(_, routes)| routes.distance(slot) < self.distances[Aim::Goal as usize])
        };
        self.friends.filter(is_ahead).len()
    }
}

impl<'g> Threat<'g> {
    #[inline(always)]
    fn of(game: &'g Game<'g>, figure: FigureId, victim: Base, others: &[Slot]) -> Self {
        let (profile, routes) = (game.profile(figure), game.board.routes_to(figure, victim.size));
        let sacrifices = profile.sacrifice > 0;
        let stride = game.rules.ability(Mode::Moving, AbilityLevel::Basic).movement;
        let reach = u16::from(profile.movement + if sacrifices { stride } else { profile.charge });
        let is_shut_out =
            !profile.opens_doors && game.board.has_door_between(victim, game.board.base(figure));
        let strikes = f32::from(!sacrifices) * 2.0 * chance(game, figure, Mode::Offensive, 0);
        let (bursts, now) = (f32::from(sacrifices), f32::from(game.counters.contains(figure)));
        let danger = f32x4::from_array([strikes, strikes * now, bursts, bursts * now]);
        Self {
            figure,
            place: game.board.base(figure).place,
            routes,
            reach,
            shot: (profile.range + reach) * u16::from(profile.range > 0),
            lure: others.iter().map(|&slot| routes.distance(slot)).fold(reach, u16::min),
            is_shut_out,
            danger: [f32x4::ZERO, danger * f32::from(!is_shut_out)],
        }
    }
}

/// The chance to pass a test in a mode, leaving cards and boosts aside.
pub(super) fn chance(game: &Game<'_>, figure: FigureId, mode: Mode, ability_sr: i8) -> f32 {
    let bonus = game.profile(figure).bonus[mode as usize];
    f32::from((game.health(figure) + i16::from(bonus) + i16::from(ability_sr)).clamp(1, 9)) / 10.0
}
