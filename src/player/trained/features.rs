//! What a trained player of either side sees in an order.
//!
//! Nothing here knows a figure type, a map or a kind of task. Each value is about 1 when large.

use wide::f32x4;

use super::outlook::{Aim, Outlook, chance};
use crate::board::{Base, FigureId, Set, Size, Square};
use crate::player::options::Choice;
use crate::rules::{AbilityLevel, Mode, Side};

/// One thing that can speak for or against an order.
#[derive(Clone, Copy)]
pub(super) enum Feature {
    /// It is the order that the figure's rows give.
    Scripted,
    Progress,
    OwnProgress,
    NextProgress,
    VitalEnemyProgress,
    VitalFriendProgress,
    Arrives,
    WithinOneRun,
    WithinTwoRuns,
    Stays,
    Runs,
    OpensDoor,
    /// Opening a door, times the enemies that it has kept out.
    OpensOnEnemies,
    TrapWounds,
    FreeSquares,
    FriendDistance,
    FriendsInContact,
    Sacrifices,
    /// The wounds that it deals, on average.
    Wounds,
    WoundsVital,
    Kills,
    KillsSacrificer,
    /// A kill of a figure that has yet to act in this round.
    KillsInTime,
    /// A kill, times the chance that the victim stays away.
    KillsForGood,
    /// A kill of a figure that could strike at the place.
    KillsThreat,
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
    EnemiesInView,
    JustOutOfReach,
    AnyHarm,
    HarmForHealth,
    /// Strikers, when the order is to parry.
    Parries,
    EnemyDistance,
    VitalEnemyDistance,
}

pub(super) const FEATURES: usize = Feature::VitalEnemyDistance as usize + 1;

pub(super) type Features = [f32; FEATURES];

/// A move of some five squares counts as 1.
const PER_SQUARE: f32 = 0.2;
/// Beyond this many squares, one distance is as good as another.
const FAR: u16 = 10;
/// An enemy that falls short by this much or less is just out of reach.
const NEAR_MISS: u16 = 3;

impl Outlook<'_> {
    /// Of the option with this index.
    #[inline(never)]
    pub(super) fn features(&self, index: usize) -> Features {
        let (board, choice) = (&self.game.board, &self.options.choices[index]);
        let beside = board.in_contact(choice.to);
        let enemies_beside = beside & self.game.side(self.options.side.other());
        let mut all: Features = [0.0; FEATURES];
        all[Feature::Scripted as usize] = f32::from(index == 0);
        if choice.sacrifices() && !enemies_beside.is_empty() {
            // Where it stood no longer matters.
            all[Feature::Sacrifices as usize] = 1.0;
            let wounds = self.game.profile(self.options.figure).sacrifice.into();
            enemies_beside.iter().for_each(|victim| self.harm(victim, 1.0, wounds, &mut all));
            return all;
        }
        all[Feature::Engaged as usize] = f32::from(!enemies_beside.is_empty());
        all[Feature::FriendsInContact as usize] = f32::from(beside.meets(self.friends));
        self.movement(choice, &mut all);
        self.danger(choice, &mut all);
        if let Some(victim) = choice.victim {
            self.attack(victim, choice, &mut all);
        }
        all
    }

    fn movement(&self, choice: &Choice, all: &mut Features) {
        let (game, board, to) = (self.game, &self.game.board, choice.to);
        let mut set = |feature: Feature, value: f32| all[feature as usize] = value;
        // No move changes whether an aim has a route, so one with none gains 0.
        let left = self.distances_from(board.slot(to.place));
        let gained = |aim: Aim| {
            (f32::from(self.distances[aim as usize]) - f32::from(left[aim as usize])) * PER_SQUARE
        };
        set(Feature::Progress, gained(Aim::Goal));
        set(Feature::OwnProgress, gained(Aim::OwnGoal));
        set(Feature::NextProgress, gained(Aim::NextGoal));
        set(Feature::VitalEnemyProgress, gained(Aim::VitalEnemy));
        set(Feature::VitalFriendProgress, gained(Aim::VitalFriend));
        set(
            Feature::VitalEnemyDistance,
            f32::from(left[Aim::VitalEnemy as usize].min(FAR)) * PER_SQUARE,
        );
        let to_goal = left[Aim::Goal as usize];
        set(Feature::Arrives, f32::from(to_goal == 0));
        set(Feature::WithinOneRun, f32::from(to_goal <= self.run));
        set(Feature::WithinTwoRuns, f32::from(to_goal <= 2 * self.run));
        set(Feature::Stays, f32::from(to.place == self.base.place));
        set(Feature::Runs, f32::from(choice.mode == Mode::Moving));
        if choice.opens_door() {
            let kept_out = self.threats.iter().filter(|threat| threat.is_shut_out).count();
            set(Feature::OpensDoor, 1.0);
            set(Feature::OpensOnEnemies, kept_out as f32 / 2.0);
        }
        if self.options.side == Side::Griffon && !game.progress.armed.is_empty() {
            set(Feature::TrapWounds, game.trap_wounds(to));
        }
        let is_free = |&place: &Square| board.is_free(Base { place, size: Size::Small });
        set(Feature::FreeSquares, to.place.beside().filter(is_free).count() as f32 / 2.0);

        let length =
            |friend: FigureId| (to.place.length_to(board.base(friend).place) as u16).min(FAR);
        let apart: u16 = self.friends.iter().map(length).sum();
        set(
            Feature::FriendDistance,
            f32::from(apart) * PER_SQUARE / self.friends.len().max(1) as f32,
        );
    }

    fn attack(&self, victim: FigureId, &Choice { to, mode, .. }: &Choice, all: &mut Features) {
        let (game, figure) = (self.game, self.options.figure);
        let ability = game.rules.ability(mode, game.profile(figure).mastery[mode as usize]);
        let stance = game.stance(victim).filter(|_| mode == Mode::Offensive);
        let parry = |level: AbilityLevel| {
            chance(game, victim, Mode::Defensive, game.rules.ability(Mode::Defensive, level).sr)
        };
        let hits = chance(game, figure, mode, ability.sr) * (1.0 - stance.map_or(0.0, parry));
        self.harm(victim, hits, i16::from(ability.damage) * i16::from(ability.attacks), all);
        let threat = self.threats.iter().find(|threat| threat.figure == victim);
        if threat
            .is_some_and(|threat| threat.routes.distance(game.board.slot(to.place)) <= threat.reach)
        {
            all[Feature::KillsThreat as usize] = all[Feature::Kills as usize];
        }
    }

    /// Adds what comes of dealing some damage with some chance.
    fn harm(&self, victim: FigureId, hits: f32, damage: i16, all: &mut Features) {
        let (game, profile, health) =
            (self.game, self.game.profile(victim), self.game.health(victim));
        let (wounds, kills) =
            (hits * f32::from(damage.min(health)), hits * f32::from(damage >= health));
        let returns = f32::from(game.rules.figure(victim).returns)
            * f32::from(profile.reinforcement.0)
            / 10.0;
        let vital: Set<FigureId> = game.vital(self.options.side.other());
        let mut add = |feature: Feature, value: f32| all[feature as usize] += value;
        add(Feature::Wounds, wounds);
        add(Feature::WoundsVital, wounds * f32::from(vital.contains(victim)));
        add(Feature::Kills, kills);
        add(Feature::KillsSacrificer, kills * f32::from(profile.sacrifice > 0));
        add(Feature::KillsInTime, kills * f32::from(game.counters.contains(victim)));
        add(Feature::KillsForGood, kills * (1.0 - returns));
    }

    /// It runs for every enemy of every option, so it takes no branch.
    fn danger(&self, choice: &Choice, all: &mut Features) {
        let (board, place) = (&self.game.board, choice.to.place);
        let (mut any, mut drawn, mut nearest) = (f32x4::ZERO, f32x4::ZERO, FAR);
        let (mut shooters, mut seen, mut just_out) = (0_u8, 0_u8, 0_u8);
        let (in_view, slot) = (board.in_view(place), board.slot(place));
        for threat in &self.threats {
            let (distance, is_seen) =
                (threat.routes.distance(slot), in_view.contains(threat.place));
            let is_out = distance > threat.reach;
            any += threat.danger[usize::from(!is_out)];
            drawn += threat.danger[usize::from(distance <= threat.lure)];
            seen += u8::from(is_seen);
            shooters += u8::from(is_out & is_seen & (distance < threat.shot));
            just_out += u8::from(is_out & (distance <= threat.reach + NEAR_MISS));
            nearest = nearest.min(distance);
        }
        let ([strikers, strikers_now, sacrificers, sacrificers_now], drawn) =
            (any.to_array(), drawn.to_array());
        let harm = strikers / 2.0 + sacrificers + f32::from(shooters) / 4.0;
        let mut set = |feature: Feature, value: f32| all[feature as usize] = value;
        set(Feature::Strikers, strikers);
        set(Feature::StrikersNow, strikers_now);
        set(Feature::StrikersDrawn, drawn[0]);
        set(Feature::Sacrificers, sacrificers);
        set(Feature::SacrificersNow, sacrificers_now);
        set(Feature::SacrificersDrawn, drawn[2]);
        set(Feature::Shooters, f32::from(shooters) / 2.0);
        set(Feature::EnemiesInView, f32::from(seen) / 2.0);
        set(Feature::JustOutOfReach, f32::from(just_out) / 2.0);
        set(Feature::AnyHarm, f32::from(strikers + sacrificers > 0.0));
        set(
            Feature::HarmForHealth,
            (harm / f32::from(self.game.health(self.options.figure))).min(2.0),
        );
        set(Feature::Parries, strikers * f32::from(choice.mode == Mode::Defensive));
        set(Feature::EnemyDistance, f32::from(nearest) * PER_SQUARE);
    }
}
