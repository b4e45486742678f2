//! Whom a figure would attack.

use super::Game;
use crate::board::{Base, FigureId, Set};
use crate::rules::{Ability, Action, Mode, Stake, Target};

impl Game<'_> {
    /// The mode that an action comes to for a figure that ends its move on `base`, and its first
    /// victim. Before the move, doors that it would open still count as closed.
    #[inline(always)]
    pub fn upshot(
        &self,
        figure: FigureId,
        base: Base,
        action: &Action,
    ) -> (Mode, Option<FigureId>) {
        let is_free = || self.enemies_beside(figure, base).is_empty();
        let auto = || if is_free() { Mode::Firing } else { Mode::Offensive };
        let mode = action.mode.unwrap_or_else(auto);
        let victim = self.victim(figure, base, mode, action.target);
        (if action.mode.is_none() && victim.is_none() { Mode::Defensive } else { mode }, victim)
    }

    /// Those of some enemies that a row's `target` picks, or all of them where it picks none.
    #[inline]
    pub fn pick(&self, enemies: Set<FigureId>, target: Target) -> Set<FigureId> {
        let picked = match target {
            Target::Nearest => return enemies,
            Target::Weakest => {
                let least = enemies.iter().map(|enemy| self.health(enemy)).min();
                enemies.filter(|enemy| Some(self.health(enemy)) == least)
            }
            Target::Carrier => self.progress.carrier(),
            Target::Type(profile) => self.rules.of_types(Set::only(profile)),
        };
        enemies.preferring(picked)
    }

    /// The enemy that a figure would fire at, from where it stands.
    pub fn target(&self, figure: FigureId, target: Target) -> Option<FigureId> {
        self.target_from(figure, self.board.base(figure), target)
    }

    fn target_from(&self, figure: FigureId, base: Base, target: Target) -> Option<FigureId> {
        let (range, enemies) = (usize::from(self.profile(figure).range), self.enemies_of(figure));
        if range == 0 || self.board.in_contact(base).meets(enemies) {
            return None;
        }
        let allowed =
            |enemy: FigureId| self.rules.readings.fire_into_melee || !self.is_engaged(enemy);
        let nearest = |enemies: Set<FigureId>| {
            self.board.nearest_in_the_open(figure, base, enemies, range, allowed)
        };
        let enemies = self.board.in_range(base, enemies, range);
        if enemies.is_empty() {
            return None;
        }
        let wanted = self.progress.wanted;
        if target == Target::Nearest {
            let first = enemies.preferring(wanted);
            return nearest(first)
                .or_else(|| (first != enemies).then(|| nearest(enemies - first))?);
        }
        let open = enemies.filter(|enemy| nearest(Set::only(enemy)).is_some());
        nearest(self.pick(open.preferring(wanted), target))
    }

    /// The enemy that a figure would attack from `base`, in a mode that attacks.
    #[inline(always)]
    pub(in crate::game) fn victim(
        &self,
        figure: FigureId,
        base: Base,
        mode: Mode,
        target: Target,
    ) -> Option<FigureId> {
        match mode {
            Mode::Firing => self.target_from(figure, base, target),
            Mode::Offensive => {
                let victims = self.enemies_beside(figure, base).preferring(self.progress.wanted);
                self.pick(victims, target).iter().min_by_key(|&enemy| self.health(enemy))
            }
            Mode::Defensive | Mode::Moving => None,
        }
    }

    pub(in crate::game) fn stake(&self, victim: FigureId, ability: Ability) -> Stake {
        if (self.progress.wanted | self.progress.precious).contains(victim) {
            Stake::Mission
        } else if self.health(victim) <= ability.damage.into() {
            Stake::Life
        } else {
            Stake::Wound
        }
    }
}
