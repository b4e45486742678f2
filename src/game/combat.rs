//! Tests, attacks, wounds and removal.

use super::{Cause, Dice, DrawMoment, Event, Game, Observer, Referee};
use crate::board::{FigureId, Set};
use crate::rules::{Ability, AbilityChoice, Mode, Side};

const PERFECT_ROLL: u8 = 1;
const FUMBLE: u8 = 10;

/// A test that succeeded.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Success {
    Plain,
    Perfect,
}

impl Game<'_> {
    /// The enemy that a figure would fire at, from where it stands.
    pub(crate) fn target(&self, figure: FigureId) -> Option<FigureId> {
        let range = usize::from(self.profile(figure).range);
        if range == 0 || self.is_engaged(figure) {
            return None;
        }
        let spared =
            |enemy: FigureId| !self.rules.readings.fire_into_melee && self.is_engaged(enemy);
        let nearest = |enemies: Set<FigureId>| {
            let allowed = |enemy: FigureId| !spared(enemy);
            enemies
                .first()
                .and_then(|_| self.board.nearest_in_the_open(figure, enemies, range, allowed))
        };
        let enemies = self.board.in_range(figure, self.enemies_of(figure), range);
        let wanted = self.progress.wanted;
        nearest(enemies & wanted).or_else(|| nearest(enemies - wanted))
    }

    #[inline(always)]
    pub(super) fn victim(&self, figure: FigureId, mode: Mode) -> Option<FigureId> {
        if mode == Mode::Firing {
            return self.target(figure);
        }
        let priority =
            |&enemy: &FigureId| (!self.progress.wanted.contains(enemy), self.health(enemy));
        self.enemies_in_contact(figure).iter().min_by_key(priority)
    }
}

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    #[inline(never)]
    pub(super) fn attack(
        &mut self,
        figure: FigureId,
        mut victim: FigureId,
        mode: Mode,
        choice: AbilityChoice,
    ) {
        let (rules, side) = (self.game.rules, self.game.side_of(figure));
        let ability = rules.ability(mode, self.choose_ability(figure, mode, choice));
        for attack in 0..ability.attacks {
            if attack > 0 {
                let fights_on = self.game.side(side).contains(figure);
                let Some(next) = fights_on.then(|| self.game.victim(figure, mode)).flatten() else {
                    return;
                };
                victim = next;
            }
            let Some(success) = self.test(figure, victim, mode, ability) else { continue };
            if mode == Mode::Offensive && self.parries(victim, figure) {
                continue;
            }
            let factor = if success == Success::Perfect { rules.perfect_multiplier } else { 1 };
            let wounds = i16::from(ability.damage) * i16::from(factor);
            self.wound(victim, wounds, Cause::Attack(figure, mode));
        }
    }

    fn parries(&mut self, defender: FigureId, attacker: FigureId) -> bool {
        let Some(stance) = self.game.stance(defender) else { return false };
        let ability = self.game.rules.ability(Mode::Defensive, stance);
        let parried = self.test(defender, attacker, Mode::Defensive, ability).is_some();
        if parried {
            self.wound(attacker, ability.riposte.into(), Cause::Riposte(defender));
        }
        parried
    }

    fn test(
        &mut self,
        figure: FigureId,
        against: FigureId,
        mode: Mode,
        ability: Ability,
    ) -> Option<Success> {
        let sr = self.success_level(figure, mode, ability);
        loop {
            let roll = self.d10();
            let success = roll == PERFECT_ROLL || (roll != FUMBLE && i32::from(roll) <= sr);
            self.tell(Event::Tested { figure, against, mode, sr, roll, success });
            if success {
                return Some(if roll == PERFECT_ROLL { Success::Perfect } else { Success::Plain });
            }
            if self.game.events.rerolls == 0 || self.game.side_of(figure) == Side::Griffon {
                return None;
            }
            self.game.events.rerolls -= 1;
            self.tell(Event::RerollSpent);
        }
    }

    fn success_level(&mut self, figure: FigureId, mode: Mode, ability: Ability) -> i32 {
        let game = &self.game;
        let mut sr = i32::from(game.health(figure))
            + i32::from(game.profile(figure).bonus[mode as usize])
            + i32::from(ability.sr)
            + game.boosted(figure, |boost| boost.sr[mode as usize].into());
        let (script, swarm, attacks) = (game.script, game.events.swarm, mode != Mode::Defensive);
        match game.side_of(figure) {
            Side::Griffon => {
                if mode == Mode::Firing && game.round <= swarm.last_round {
                    sr += i32::from(swarm.firing);
                }
                if attacks && script.boost_below.is_some_and(|level| sr < level.into()) {
                    sr += self.spend_action_card(figure);
                }
            }
            Side::Scorpion => {
                sr = sr.saturating_add_unsigned(self.action_card_test(figure));
                if attacks && script.hinder_above.is_some_and(|level| sr > level.into()) {
                    sr -= self.spend_action_card(figure);
                }
            }
        }
        sr
    }

    /// The Virtual Player's stand-in for a hand of cards.
    fn action_card_test(&mut self, figure: FigureId) -> u32 {
        let test = self.game.rules.card_test;
        let mut bonus: u32 = 0;
        loop {
            let roll = self.d10();
            let points = test.threshold.admits(roll).then(|| self.dice.roll(test.die));
            self.tell(Event::BonusRolled { roll, points });
            bonus += u32::from(points.unwrap_or(0));
            if points.is_none() || !test.chain {
                self.tell(Event::BonusSettled { figure, bonus });
                return bonus;
            }
        }
    }

    /// The points of the Griffon player's highest card, or 0 with an empty hand.
    fn spend_action_card(&mut self, on: FigureId) -> i32 {
        let Some(points) = self.game.hand.pop() else { return 0 };
        self.tell(Event::ActionCardSpent { on, points });
        points.into()
    }

    pub(super) fn wound(&mut self, figure: FigureId, wounds: i16, cause: Cause) {
        if wounds == 0 {
            return;
        }
        // Claimed now, so that a wound which this one's removal sets off does not count as first.
        let first_blood = !std::mem::replace(&mut self.game.events.blood_drawn, true);
        let fighter = self.game.fighter_mut(figure);
        fighter.wounds += wounds;
        fighter.health -= wounds;
        self.tell(Event::Wounded { figure, wounds, cause });
        if self.game.health(figure) <= 0 {
            self.game.progress.count_kill(figure, self.game.rules);
            self.remove(figure, true);
        }
        if first_blood {
            self.draw_event(DrawMoment::FirstBlood);
        }
    }

    pub(super) fn remove(&mut self, figure: FigureId, may_return: bool) {
        let side = self.game.side_of(figure);
        let cards = self.game.claim_on_death_cards(figure);
        self.game.take_off(figure);
        if side == Side::Griffon {
            self.game.progress.spare_griffons -= 1;
        } else if may_return && self.game.rules.figure(figure).side == Side::Scorpion {
            self.game.lost.insert(figure);
        }
        self.tell(Event::Removed { figure, side });
        cards.into_iter().for_each(|card| self.play_event(card, Some(figure)));
    }
}
