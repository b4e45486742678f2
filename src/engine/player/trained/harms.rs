//! What an attack is likely to do to its victim.

use super::features::Feature::{self, *};
use super::features::Lanes;
use super::outlook::{Aim, Outlook, chance, chance_to_return};
use crate::board::{FigureId, Id, Square};
use crate::game::{Choice, Deed};
use crate::rules::{AbilityLevel, Mode};

/// The features that depend on an attack's victim alone.
pub(super) const HARMS: [Feature; 8] = [
    Wounds,
    WoundsVital,
    WoundsMenace,
    WoundsOnGoal,
    Kills,
    KillsSacrificer,
    KillsInTime,
    KillsForGood,
];

/// By victim, the [`HARMS`] of a blow and of a shot, once they have been worked out.
pub(super) type Attacks = [[Option<Lanes>; 2]; FigureId::LIMIT];

impl Outlook<'_> {
    /// The [`HARMS`] of one order.
    #[inline(always)]
    pub(super) fn harms(
        &self,
        Choice { to, deed, victim, .. }: Choice,
        known: &mut Attacks,
    ) -> Lanes {
        if deed == Deed::Sacrifice {
            return self.sacrifice(to);
        }
        let Some(victim) = victim else { return Lanes::ZERO };
        let known = &mut known[victim.index()][usize::from(deed == Deed::Shoot)];
        *known.get_or_insert_with(|| self.attack(victim, deed.mode()))
    }

    /// The [`HARMS`] of a sacrifice at a place.
    #[inline(never)]
    fn sacrifice(&self, place: Square) -> Lanes {
        let (game, wounds) = (self.game, self.game.profile(self.figure).sacrifice);
        let victims =
            game.board.in_contact(self.base.moved_to(place)) & game.enemies_of(self.figure);
        victims.iter().map(|victim| self.harm(victim, 1.0, wounds.into())).sum()
    }

    /// The [`HARMS`] of a blow or a shot.
    #[inline(never)]
    fn attack(&self, victim: FigureId, mode: Mode) -> Lanes {
        let (game, figure, profile) = (self.game, self.figure, self.game.profile(self.figure));
        let ability = game.rules.ability(mode, profile.mastery[mode as usize]);
        let stance = game.stance(victim).filter(|_| mode == Mode::Offensive);
        let parry = |level: AbilityLevel| {
            chance(game, victim, Mode::Defensive, game.rules.ability(Mode::Defensive, level).sr)
        };
        let hits = chance(game, figure, mode, ability.sr) * (1.0 - stance.map_or(0.0, parry));
        self.harm(victim, hits, i16::from(ability.damage) * i16::from(ability.attacks))
    }

    /// The [`HARMS`] of dealing some damage with some chance.
    fn harm(&self, victim: FigureId, hits: f32, damage: i16) -> Lanes {
        let (game, health) = (self.game, self.game.health(victim));
        let (wounds, kills) =
            (hits * f32::from(damage.min(health)), hits * f32::from(damage >= health));
        let to_goal = self.distance(game.board.slot(game.board.base(victim).place), Aim::Goal);
        let near_goal = to_goal.map_or(0.0, |to| f32::from(to == 0) + f32::from(to <= self.walk));
        let menaces = self.threats.iter().any(|one| one.figure == victim && one.menaces_vital);
        Lanes::from_array([
            wounds,
            wounds * f32::from(game.vital(self.side.other()).contains(victim)),
            wounds * f32::from(menaces),
            wounds * near_goal / 2.0,
            kills,
            kills * f32::from(game.profile(victim).sacrifice > 0),
            kills * f32::from(game.counters.contains(victim)),
            kills * (1.0 - chance_to_return(game, victim, game.round.saturating_add(1))),
        ])
    }
}
