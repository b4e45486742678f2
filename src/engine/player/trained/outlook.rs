//! What a figure sees around it, which is the same for all the orders of one activation.

use arrayvec::ArrayVec;
use itertools::izip;

use crate::board::{Base, Field, FigureId, Goal, Grid, Id, Mover, Scout, Set, Slot};
use crate::game::{Activation, Game};
use crate::rules::{AbilityLevel, Mode, Side};

/// Enemies that are further off than this are no danger yet.
pub(super) const HORIZON: u16 = 11;
/// A player heeds the nearest enemies and friends only, so a crowd does not slow its thinking.
const HEEDED: usize = 8;

pub(super) struct Outlook<'g> {
    pub(super) game: &'g Game<'g>,
    pub(super) figure: FigureId,
    pub(super) side: Side,
    pub(super) base: Base,
    /// The points of its walk and of its run.
    pub(super) walk: u16,
    pub(super) run: u16,
    /// The nearest ones.
    pub(super) friends: Set<FigureId>,
    pub(super) enemies: Set<FigureId>,
    pub(super) threats: ArrayVec<Threat<'g>, HEEDED>,
    /// By aim, the routes to each of its parts.
    pub(super) aims: [ArrayVec<&'g Field, HEEDED>; AIMS],
    /// By aim, from where it stands.
    pub(super) distances: [Option<u16>; AIMS],
    /// The places that it can run to without opening a door, if one is near.
    pub(super) this_side_of_doors: Option<Grid>,
}

/// What a move can get nearer to.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// That of the Griffons' current task.
    Goal,
    /// A Griffon's own objective, or the enemy that is nearest to a Scorpion.
    OwnGoal,
    NextGoal,
    /// An enemy that the mission turns on.
    VitalEnemy,
    VitalFriend,
}

const AIMS: usize = 5;

/// An enemy, as a danger to wherever the figure may go. Distances are those of its routes.
pub(super) struct Threat<'g> {
    pub(super) figure: FigureId,
    pub(super) routes: &'g Field,
    /// Now, to the figure.
    pub(super) distance: u16,
    /// From how far it can come into contact.
    pub(super) reach: u16,
    /// From how far it can come into contact and has no other victim nearer.
    pub(super) lure: u16,
    /// To a vital friend that is within its reach, or else 0.
    pub(super) to_vital: u16,
    pub(super) menaces_vital: bool,
    pub(super) sacrifices: bool,
    /// 1 for a sacrifice, and twice its chance to hit for a blow.
    pub(super) strength: f32,
    /// 1 if it has yet to act in this round.
    pub(super) now: f32,
    /// If it fires: what it sees, and from how far it can, after its move.
    pub(super) shot: Option<(&'g Grid, u16)>,
    /// It cannot open doors, and some part it from the figure.
    pub(super) is_shut_out: bool,
}

/// The [`HEEDED`] nearest of some things.
fn nearest<T: Id>(all: Set<T>, distance: impl Fn(T) -> u16) -> Set<T> {
    if all.len() <= HEEDED {
        return all;
    }
    let mut ranked: ArrayVec<(u16, usize), { FigureId::LIMIT }> =
        all.iter().map(|one| (distance(one), one.index())).collect();
    ranked.select_nth_unstable(HEEDED).0.iter().map(|&(_, index)| T::new(index)).collect()
}

impl<'g> Outlook<'g> {
    #[inline(always)]
    pub(super) fn of(game: &'g Game<'g>, Activation { figure, side, .. }: Activation) -> Self {
        let profile = game.profile(figure);
        let walk = u16::from(profile.movement) + game.move_boost(figure) as u16;
        let stride = game.rules.ability(Mode::Moving, profile.mastery[Mode::Moving as usize]);
        let mut outlook = Self {
            game,
            figure,
            side,
            base: game.board.base(figure),
            walk,
            run: (walk + u16::from(stride.movement)).max(1),
            friends: Set::EMPTY,
            enemies: Set::EMPTY,
            threats: ArrayVec::new(),
            aims: Default::default(),
            distances: [None; AIMS],
            this_side_of_doors: None,
        };
        outlook.look_around();
        outlook
    }

    #[inline(never)]
    fn look_around(&mut self) {
        let Self { game, figure, side, base, .. } = *self;
        let (board, slot) = (&game.board, game.board.slot(base.place));
        let distance = |other: FigureId| board.routes_to(other, base.size).distance(slot);
        let closest = |figures: Set<FigureId>| nearest(figures - Set::only(figure), distance);
        let enemies = game.side(side.other());
        self.friends = closest(game.side(side));
        self.enemies = closest(enemies.filter(|enemy| distance(enemy) <= HORIZON));
        let slot_of = |friend: FigureId| board.slot(board.base(friend).place);
        let friends: ArrayVec<Slot, HEEDED> = self.friends.iter().map(slot_of).collect();
        let vital = (game.vital(side) - Set::only(figure)).first().map(slot_of);
        for enemy in self.enemies {
            self.threats.push(Threat::of(game, enemy, base, &friends, vital));
        }
        let own_goal = match side {
            Side::Griffon => game.has_own_goals().then(|| game.own_goal(figure)),
            Side::Scorpion => {
                let closest = enemies.preferring(self.enemies).iter().min_by_key(|&f| distance(f));
                closest.map(|enemy| Goal::Contact(Set::only(enemy)))
            }
        };
        let vital = [side.other(), side].map(|side| Some(Goal::Contact(game.vital(side))));
        let goals = [Some(game.goal()), own_goal, game.next_goal(), vital[0], vital[1]];
        for (parts, least, goal) in izip!(&mut self.aims, &mut self.distances, goals) {
            let goal = match goal {
                Some(Goal::Contact(figures)) => Goal::Contact(closest(figures)),
                Some(Goal::Markers(markers)) => Goal::Markers(nearest(markers, |marker| {
                    board.distance(base, Goal::Markers(Set::only(marker))).unwrap_or(u16::MAX)
                })),
                Some(goal) => goal,
                None => continue,
            };
            // No move changes whether there is a route.
            board.each_field(goal, base.size, |routes| {
                let distance = routes.distance(slot);
                if distance != u16::MAX {
                    *least = Some(least.map_or(distance, |least| least.min(distance)));
                    parts.push(routes);
                }
            });
        }
        if game.profile(figure).opens_doors && board.has_door_around(base, self.run.into()) {
            let mut scout = Scout::new(board, Mover { figure, opens_doors: false });
            self.this_side_of_doors = Some(scout.reach(self.run.into()));
        }
    }

    /// From a place to an aim, if there is one with a route.
    #[inline(always)]
    pub(super) fn distance(&self, slot: Slot, aim: Aim) -> Option<u16> {
        let mut least = u16::MAX;
        for routes in &self.aims[aim as usize] {
            least = least.min(routes.distance(slot));
        }
        (least != u16::MAX).then_some(least)
    }
}

impl<'g> Threat<'g> {
    #[inline(always)]
    fn of(
        game: &'g Game<'g>,
        figure: FigureId,
        victim: Base,
        others: &[Slot],
        vital: Option<Slot>,
    ) -> Self {
        let (board, routes) = (&game.board, game.board.routes_to(figure, victim.size));
        let (reach, base) = (reach(game, figure), board.base(figure));
        let to_vital = vital.map(|slot| routes.distance(slot)).filter(|&to| to <= reach);
        let (profile, sacrifices) = (game.profile(figure), game.profile(figure).sacrifice > 0);
        Self {
            figure,
            routes,
            sacrifices,
            strength: if sacrifices { 1.0 } else { 2.0 * chance(game, figure, Mode::Offensive, 0) },
            now: game.counters.contains(figure).into(),
            shot: (profile.range > 0).then(|| (board.in_view(base.place), reach + profile.range)),
            distance: routes.distance(board.slot(victim.place)),
            reach,
            lure: others.iter().map(|&slot| routes.distance(slot)).fold(reach, u16::min),
            to_vital: to_vital.unwrap_or(0),
            menaces_vital: to_vital.is_some(),
            is_shut_out: !profile.opens_doors && !board.joined_to(base.place)(victim.place),
        }
    }
}

/// How far a figure can move to make its attack: a charge, or a run to its sacrifice.
pub(super) fn reach(game: &Game<'_>, figure: FigureId) -> u16 {
    let (profile, run) =
        (game.profile(figure), game.rules.ability(Mode::Moving, AbilityLevel::Basic));
    u16::from(profile.movement + if profile.sacrifice > 0 { run.movement } else { profile.charge })
}

/// The chance to pass a test in a mode, leaving cards and boosts aside.
pub(super) fn chance(game: &Game<'_>, figure: FigureId, mode: Mode, ability_sr: i8) -> f32 {
    let bonus = game.profile(figure).bonus[mode as usize];
    f32::from((game.health(figure) + i16::from(bonus) + i16::from(ability_sr)).clamp(1, 9)) / 10.0
}

/// The chance that a figure comes back in the round after its removal.
pub(super) fn chance_to_return(game: &Game<'_>, figure: FigureId, round: u8) -> f32 {
    let (rules, threshold) = (game.rules, game.profile(figure).reinforcement);
    let faces = rules.returns.faces(threshold, rules.readings.reinforcement_roll, round);
    f32::from(rules.figure(figure).returns) * faces.len() as f32 / 10.0
}
