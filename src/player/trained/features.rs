//! What the trained player sees in an order, and in the moment at which it is given.
//!
//! Nothing here knows a figure type, a map or a kind of task. Each value is about 1 when large.

use arrayvec::ArrayVec;

use crate::board::{FigureId, Goal, Id, Routes, Set};
use crate::game::Game;
use crate::player::options::Choice;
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

/// About the length of a move, in squares.
const STRIDE: f32 = 5.0;
/// Beyond this many squares, one distance is as good as another.
const FAR: u16 = 12;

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
    /// How far it is from the nearest other Griffon.
    nearest_friend: u16,
    /// Its chance to hit, or 1 for a sacrifice.
    strength: f32,
    sacrifices: bool,
    has_counter: f32,
}

/// What is the same for all the orders of one activation.
pub(super) struct Outlook<'g> {
    game: &'g Game<'g>,
    figure: FigureId,
    friends: Set<FigureId>,
    threats: ArrayVec<Threat<'g>, { FigureId::LIMIT }>,
    /// The goal, its own and the next one, each with its distance now.
    goals: [Option<(Goal, u16)>; 3],
}

impl<'g> Outlook<'g> {
    pub(super) fn new(game: &'g Game<'g>, figure: FigureId) -> Self {
        let (board, base) = (&game.board, game.board.base(figure));
        let friends = game.side(Side::Griffon) - Set::only(figure);
        let run = game.rules.ability(Mode::Moving, AbilityLevel::Basic).movement;
        let mut threats = ArrayVec::new();
        for enemy in game.side(Side::Scorpion) {
            let (profile, routes) = (game.profile(enemy), board.routes_to(enemy, base.size));
            let sacrifices = profile.sacrifice > 0;
            let reach = u16::from(profile.movement + if sacrifices { run } else { profile.charge });
            let distances = friends.iter().map(|friend| routes.from(board.base(friend).place));
            threats.push(Threat {
                figure: enemy,
                routes,
                reach,
                nearest_friend: distances.min().unwrap_or(u16::MAX),
                strength: if sacrifices {
                    1.0
                } else {
                    2.0 * chance(game, enemy, Mode::Offensive, 0)
                },
                sacrifices,
                has_counter: flag(game.counters().contains(enemy)),
            });
        }
        let own_goal = game.has_own_goals().then(|| game.own_goal(figure));
        let measure = |goal: Option<Goal>| Some((goal?, board.distance(base, goal?)?));
        let goals = [Some(game.goal()), own_goal, game.next_goal()].map(measure);
        Self { game, figure, friends, threats, goals }
    }

    pub(super) fn features(&self, choice: &Choice, is_scripted: bool) -> Features {
        let (game, board, to) = (self.game, &self.game.board, choice.to);
        let mut all: Features = [0.0; FEATURES];
        let mut set = |feature: Feature, value: f32| all[feature as usize] = value;
        set(Feature::Scripted, flag(is_scripted));
        let kinds = [Feature::Progress, Feature::OwnProgress, Feature::NextProgress];
        for (feature, (goal, now)) in
            kinds.into_iter().zip(self.goals).filter_map(|(f, g)| Some((f, g?)))
        {
            let left = board.distance(to, goal).unwrap_or(now);
            set(feature, (f32::from(now) - f32::from(left)) / STRIDE);
            if matches!(feature, Feature::Progress) {
                set(Feature::Arrives, flag(left == 0));
            }
        }
        set(Feature::Stays, flag(to == board.base(self.figure)));
        set(Feature::Runs, flag(choice.mode == Mode::Moving));
        set(Feature::OpensDoor, flag(!choice.opens.is_empty()));
        set(Feature::TrapWounds, game.trap_wounds(to));
        let beside = board.in_contact(to);
        set(Feature::Engaged, flag(beside.meets(game.side(Side::Scorpion))));
        set(Feature::FriendsInContact, flag(beside.meets(self.friends)));
        let length =
            |friend: FigureId| to.place.length_to(board.base(friend).place).min(FAR.into());
        let mean = |friends: Set<FigureId>| {
            friends.iter().map(length).sum::<usize>() as f32
                / (STRIDE * friends.len().max(1) as f32)
        };
        set(Feature::FriendDistance, mean(self.friends));
        set(Feature::PreciousDistance, mean(self.friends & game.progress.precious));
        if let Some(victim) = choice.victim {
            self.attack(victim, choice.mode, &mut all);
        }
        self.danger(choice, &mut all);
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

    fn danger(&self, choice: &Choice, all: &mut Features) {
        let (game, to) = (self.game, choice.to);
        let mut add = |feature: Feature, value: f32| all[feature as usize] += value;
        let mut nearest = FAR;
        for threat in &self.threats {
            let (profile, distance) = (game.profile(threat.figure), threat.routes.from(to.place));
            nearest = nearest.min(distance);
            if distance > threat.reach {
                let is_exposed = distance < profile.range + threat.reach
                    && profile.range > 0
                    && game.board.may_see(to.place, threat.figure);
                add(Feature::Shooters, flag(is_exposed) / 2.0);
            } else if profile.opens_doors || !game.board.has_door_between(to, threat.figure) {
                let [any, now, drawn] = if threat.sacrifices {
                    [Feature::Sacrificers, Feature::SacrificersNow, Feature::SacrificersDrawn]
                } else {
                    add(Feature::Parries, threat.strength * flag(choice.mode == Mode::Defensive));
                    [Feature::Strikers, Feature::StrikersNow, Feature::StrikersDrawn]
                };
                add(any, threat.strength);
                add(now, threat.strength * threat.has_counter);
                add(drawn, threat.strength * flag(distance <= threat.nearest_friend));
            }
        }
        add(Feature::EnemyDistance, f32::from(nearest) / STRIDE);
    }
}

/// The chance to pass a test in a mode, leaving cards and boosts aside.
fn chance(game: &Game<'_>, figure: FigureId, mode: Mode, ability_sr: i8) -> f32 {
    let bonus = game.profile(figure).bonus[mode as usize];
    f32::from((game.health(figure) + i16::from(bonus) + i16::from(ability_sr)).clamp(1, 9)) / 10.0
}
