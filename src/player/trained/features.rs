//! What the trained player sees in an order, and in the moment at which it is given.
//!
//! Nothing here knows a figure type, a map or a kind of task. Each value is about 1 when large.

use arrayvec::ArrayVec;
use wide::f32x4;

use crate::board::{FigureId, Id, Routes, Set, Slot, Square};
use crate::game::Game;
use crate::player::options::{Choice, Options};
use crate::rules::{AbilityLevel, Mode, Side};

/// One thing that can speak for or against an order.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// It is the order that the best script gives.
    Scripted,
    Progress,
    OwnProgress,
    /// Towards the goal of the next task.
    NextProgress,
    Arrives,
    Stays,
    Runs,
    OpensDoor,
    TrapWounds,
    /// The wounds that its attack deals, on average.
    Wounds,
    WoundsWanted,
    Kills,
    KillsSacrificer,
    /// A kill of a figure that has yet to act in this round.
    KillsInTime,
    /// A kill, times the chance that the victim stays away.
    KillsForGood,
    Engaged,
    /// The enemies that can strike at the place, by their strength.
    Strikers,
    /// Those of them that have yet to act in this round.
    StrikersNow,
    /// Those of them that no friend is nearer to.
    StrikersDrawn,
    Sacrificers,
    SacrificersNow,
    SacrificersDrawn,
    Shooters,
    /// Strikers, when the order is to parry.
    Parries,
    EnemyDistance,
    FriendDistance,
    FriendsInContact,
    PreciousDistance,
}

pub(super) const FEATURES: usize = Feature::PreciousDistance as usize + 1;
pub(super) const CONTEXTS: usize = 6;

pub(super) type Features = [f32; FEATURES];

/// The circumstances of a decision. Each feature has a weight for each of them.
pub(super) type Context = [f32; CONTEXTS];

/// A move of some five squares counts as 1.
const PER_SQUARE: f32 = 0.2;
/// Beyond this many squares, one distance is as good as another.
const FAR: u16 = 10;

pub(super) fn context(game: &Game<'_>, figure: FigureId) -> Context {
    let (progress, mission) = (&game.progress, &game.rules.mission);
    let later_tasks =
        progress.current(game.rules).map(|task| mission.tasks.len() - 1 - task.index());
    let weakness = 1.0 / f32::from(game.health(figure));
    let urgency = f32::from(game.round) / f32::from(mission.rounds);
    let worth = flag(progress.precious.contains(figure)) - flag(game.escorts(figure));
    [
        1.0,
        2.0 * weakness - 1.0,
        2.0 * urgency - 1.0,
        worth,
        flag(later_tasks == Some(0)),
        flag(later_tasks == Some(1)),
    ]
}

pub(super) fn flag(holds: bool) -> f32 {
    f32::from(u8::from(holds))
}

/// An enemy, as a danger to wherever the Griffon may go.
struct Threat<'g> {
    figure: FigureId,
    routes: Routes<'g>,
    /// From how far it can come into contact.
    reach: u16,
    /// From how far it can fire, after its move.
    shot: u16,
    /// From how far it can come into contact and has no other Griffon nearer.
    lure: u16,
    /// What it adds to `Strikers`, `StrikersNow`, `Sacrificers` and `SacrificersNow`: nothing out of
    /// its reach, then what it adds within it. Indexing these takes no branch.
    danger: [f32x4; 2],
}

/// What is the same for all the orders of one activation.
pub(super) struct Outlook<'g> {
    game: &'g Game<'g>,
    figure: FigureId,
    friends: Set<FigureId>,
    threats: ArrayVec<Threat<'g>, { FigureId::LIMIT }>,
    /// The parts of the goal, of its own goal and of the next one, each with the index of its goal.
    parts: ArrayVec<(usize, Routes<'g>), { GOALS * FigureId::LIMIT }>,
    /// The distance to each goal before the move.
    distances: [u16; GOALS],
}

const GOALS: usize = 3;

impl<'g> Outlook<'g> {
    /// Calls `visit` with the features of each option in turn.
    #[inline(always)]
    pub(super) fn survey(game: &'g Game<'g>, options: &Options, mut visit: impl FnMut(Features)) {
        let (figure, friends) =
            (options.figure, game.side(Side::Griffon) - Set::only(options.figure));
        let (threats, parts) = (ArrayVec::new(), ArrayVec::new());
        let mut outlook = Self { game, figure, friends, threats, parts, distances: [0; GOALS] };
        outlook.look_around(options);
        for (index, choice) in options.choices.iter().enumerate() {
            visit(outlook.features(choice, index == 0));
        }
    }

    #[inline(never)]
    fn look_around(&mut self, options: &Options) {
        let (game, board) = (self.game, &self.game.board);
        let base = board.base(self.figure);
        let run = game.rules.ability(Mode::Moving, AbilityLevel::Basic).movement;
        let friends: ArrayVec<Slot, { FigureId::LIMIT }> =
            self.friends.iter().map(|friend| board.slot(board.base(friend).place)).collect();
        for enemy in options.enemies_near {
            let (profile, routes) = (game.profile(enemy), board.routes_to(enemy, base.size));
            let sacrifices = profile.sacrifice > 0;
            let reach = u16::from(profile.movement + if sacrifices { run } else { profile.charge });
            let is_shut_out = !profile.opens_doors & board.has_door_between(base, enemy);
            let strikes = flag(!sacrifices) * 2.0 * chance(game, enemy, Mode::Offensive, 0);
            let (bursts, now) = (flag(sacrifices), flag(game.counters().contains(enemy)));
            let distances = friends.iter().map(|&slot| routes.from(slot));
            self.threats.push(Threat {
                figure: enemy,
                routes,
                reach,
                shot: (profile.range + reach) * u16::from(profile.range > 0),
                lure: distances.fold(reach, u16::min),
                danger: [
                    f32x4::ZERO,
                    f32x4::from_array([strikes, strikes * now, bursts, bursts * now])
                        * flag(!is_shut_out),
                ],
            });
        }
        for (index, goal) in
            [Some(game.goal()), options.own_goal, game.next_goal()].into_iter().enumerate()
        {
            if let Some(goal) = goal {
                board.each_routes(goal, base.size, |routes| self.parts.push((index, routes)));
            }
        }
        self.distances = self.distances_from(base.place);
    }

    fn distances_from(&self, place: Square) -> [u16; GOALS] {
        let (place, mut least) = (self.game.board.slot(place), [u16::MAX; GOALS]);
        self.parts
            .iter()
            .for_each(|&(goal, routes)| least[goal] = least[goal].min(routes.from(place)));
        least
    }

    #[inline(never)]
    fn features(&self, choice: &Choice, is_scripted: bool) -> Features {
        let (game, board, to) = (self.game, &self.game.board, choice.to);
        let mut all: Features = [0.0; FEATURES];
        let mut set = |feature: Feature, value: f32| all[feature as usize] = value;
        set(Feature::Scripted, flag(is_scripted));
        // No move changes whether a goal has a route, so one with none gains 0.
        let left = self.distances_from(to.place);
        let gained =
            |goal: usize| (f32::from(self.distances[goal]) - f32::from(left[goal])) * PER_SQUARE;
        set(Feature::Progress, gained(0));
        set(Feature::OwnProgress, gained(1));
        set(Feature::NextProgress, gained(2));
        set(Feature::Arrives, flag(left[0] == 0));
        set(Feature::Stays, flag(to.place == board.base(self.figure).place));
        set(Feature::Runs, flag(choice.mode == Mode::Moving));
        set(Feature::OpensDoor, flag(!choice.opens.is_empty()));
        if !game.progress.armed.is_empty() {
            set(Feature::TrapWounds, game.trap_wounds(to));
        }
        let beside = board.in_contact(to);
        set(Feature::Engaged, flag(beside.meets(game.side(Side::Scorpion))));
        set(Feature::FriendsInContact, flag(beside.meets(self.friends)));
        let lengths = board.lengths_from(to.place);
        let mean = |friends: Set<FigureId>| {
            let length = |friend: FigureId| u16::from(lengths[friend.index()]).min(FAR);
            let (sum, count) =
                friends.iter().fold((0, 0), |(sum, count), f| (sum + length(f), count + 1_u16));
            f32::from(sum) * PER_SQUARE / f32::from(count.max(1))
        };
        set(Feature::FriendDistance, mean(self.friends));
        if self.friends.meets(game.progress.precious) {
            set(Feature::PreciousDistance, mean(self.friends & game.progress.precious));
        }
        self.danger(choice, &mut all);
        if let Some(victim) = choice.victim {
            self.attack(victim, choice.mode, &mut all);
        }
        all
    }

    fn attack(&self, victim: FigureId, mode: Mode, all: &mut Features) {
        let (game, profile) = (self.game, self.game.profile(victim));
        let ability = game.rules.ability(mode, game.profile(self.figure).mastery[mode as usize]);
        let stance = game.stance(victim).filter(|_| mode == Mode::Offensive);
        let parry = |level: AbilityLevel| {
            chance(game, victim, Mode::Defensive, game.rules.ability(Mode::Defensive, level).sr)
        };
        let hits = chance(game, self.figure, mode, ability.sr) * (1.0 - stance.map_or(0.0, parry));
        let (health, damage) =
            (game.health(victim), i16::from(ability.damage) * i16::from(ability.attacks));
        let (wounds, kills) = (hits * f32::from(damage.min(health)), hits * flag(damage >= health));
        let returns =
            flag(game.rules.figure(victim).returns) * f32::from(profile.reinforcement.0) / 10.0;
        let mut set = |feature: Feature, value: f32| all[feature as usize] = value;
        set(Feature::Wounds, wounds);
        set(Feature::WoundsWanted, wounds * flag(game.progress.wanted.contains(victim)));
        set(Feature::Kills, kills);
        set(Feature::KillsSacrificer, kills * flag(profile.sacrifice > 0));
        set(Feature::KillsInTime, kills * flag(game.counters().contains(victim)));
        set(Feature::KillsForGood, kills * (1.0 - returns));
    }

    /// It runs for every enemy of every option, so it takes no branch.
    fn danger(&self, choice: &Choice, all: &mut Features) {
        let (board, place) = (&self.game.board, choice.to.place);
        let (mut any, mut drawn, mut shooters, mut nearest) = (f32x4::ZERO, f32x4::ZERO, 0_u8, FAR);
        let (in_view, slot) = (board.in_view(place), board.slot(place));
        for threat in &self.threats {
            let distance = threat.routes.from(slot);
            any += threat.danger[usize::from(distance <= threat.reach)];
            drawn += threat.danger[usize::from(distance <= threat.lure)];
            let in_range = (distance > threat.reach) & (distance < threat.shot);
            shooters += u8::from(in_range & in_view.contains(board.base(threat.figure).place));
            nearest = nearest.min(distance);
        }
        let ([strikers, strikers_now, sacrificers, sacrificers_now], drawn) =
            (any.to_array(), drawn.to_array());
        let mut set = |feature: Feature, value: f32| all[feature as usize] = value;
        set(Feature::Strikers, strikers);
        set(Feature::StrikersNow, strikers_now);
        set(Feature::StrikersDrawn, drawn[0]);
        set(Feature::Sacrificers, sacrificers);
        set(Feature::SacrificersNow, sacrificers_now);
        set(Feature::SacrificersDrawn, drawn[2]);
        set(Feature::Shooters, f32::from(shooters) / 2.0);
        set(Feature::Parries, strikers * flag(choice.mode == Mode::Defensive));
        set(Feature::EnemyDistance, f32::from(nearest) * PER_SQUARE);
    }
}

/// The chance to pass a test in a mode, leaving cards and boosts aside.
fn chance(game: &Game<'_>, figure: FigureId, mode: Mode, ability_sr: i8) -> f32 {
    let bonus = game.profile(figure).bonus[mode as usize];
    f32::from((game.health(figure) + i16::from(bonus) + i16::from(ability_sr)).clamp(1, 9)) / 10.0
}
