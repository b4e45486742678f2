//! Tests, attacks, wounds and removal.

use super::Referee;
use crate::board::FigureId;
use crate::game::dice::{Dice, Purpose, Stream};
use crate::game::event::{Attack, Cause, DrawMoment, Event, Observer};
use crate::game::table::{PERFECT_ROLL, passing_faces};
use crate::rules::{Ability, AbilityLevel, Mode, Side, Target};

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    #[inline(never)]
    pub(super) fn attack(
        &mut self,
        figure: FigureId,
        mut victim: FigureId,
        mode: Mode,
        level: AbilityLevel,
        target: Target,
    ) {
        let (rules, side) = (self.game.rules, self.game.side_of(figure));
        let ability = rules.ability(mode, level);
        for index in 0..ability.attacks {
            if index > 0 {
                let (game, base) = (&self.game, self.game.board.base(figure));
                if !game.side(side).contains(figure) {
                    return;
                }
                let Some(next) = game.victim(figure, base, mode, target) else { return };
                victim = next;
            }
            let subject = rules.figure(figure).dice_key;
            let blow = Stream { round: self.game.round, purpose: Purpose::Attack, subject, index };
            let Some(roll) = self.test(figure, victim, mode, ability, blow) else { continue };
            if mode == Mode::Offensive && self.parries(victim, figure, blow) {
                continue;
            }
            let factor = if roll == PERFECT_ROLL { rules.perfect_multiplier } else { 1 };
            let wounds = i16::from(ability.damage) * i16::from(factor);
            self.wound(victim, wounds, Cause::Attack(figure, mode));
        }
    }

    fn parries(&mut self, defender: FigureId, attacker: FigureId, blow: Stream) -> bool {
        let Some(stance) = self.game.stance(defender) else { return false };
        let ability = self.game.rules.ability(Mode::Defensive, stance);
        let parry = Stream { purpose: Purpose::Parry, ..blow };
        let parried = self.test(defender, attacker, Mode::Defensive, ability, parry).is_some();
        if parried {
            self.wound(attacker, ability.riposte.into(), Cause::Riposte(defender));
        }
        parried
    }

    /// The roll that passes the test, if one does. Its bonus has dice of its own.
    fn test(
        &mut self,
        figure: FigureId,
        against: FigureId,
        mode: Mode,
        ability: Ability,
        stream: Stream,
    ) -> Option<u8> {
        let (side, mut sr) = (self.game.side_of(figure), self.game.sr(figure, mode, ability));
        let is_parry = mode == Mode::Defensive;
        if side == Side::Scorpion {
            let purpose = if is_parry { Purpose::ParryBonus } else { Purpose::AttackBonus };
            self.dice.turn_to(Stream { purpose, ..stream });
            sr = sr.saturating_add_unsigned(self.action_card_test(figure));
        }
        if !is_parry {
            let (stake, other) = (self.game.stake(against, ability) as usize, side.other());
            let attack = |sr: i32| Attack { figure, against, mode, sr };
            let boosts = self.game.habits[side].boost_below[stake].is_some_and(|at| sr < at.into());
            sr += self.spend_action_card(side, attack(sr), boosts);
            let hinders =
                self.game.habits[other].hinder_above[stake].is_some_and(|at| sr > at.into());
            sr -= self.spend_action_card(other, attack(sr), hinders);
        }
        self.dice.turn_to(stream);
        loop {
            let roll = self.d10();
            let success = roll <= passing_faces(sr);
            self.tell(Event::Tested { figure, against, mode, sr, roll, success });
            if success {
                return Some(roll);
            }
            let rerolls = &mut self.game.events.rerolls[side];
            *rerolls = rerolls.checked_sub(1)?;
            self.tell(Event::RerollSpent);
        }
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

    /// The points of the card that a side spends, or 0. By habit, it is the highest.
    #[inline(always)]
    fn spend_action_card(&mut self, side: Side, attack: Attack, is_habit: bool) -> i32 {
        let by_habit = is_habit.then(|| self.game.hands[side].iter().copied().max()).flatten();
        let spent = self.observer.spends(side, attack, by_habit, &self.game);
        let Some(points) = spent else { return 0 };
        let hand = &mut self.game.hands[side];
        hand.swap_remove(hand.iter().position(|&held| held == points).expect("the card is held"));
        self.tell(Event::ActionCardSpent { side, on: attack.figure, points });
        points.into()
    }

    pub fn wound(&mut self, figure: FigureId, wounds: i16, cause: Cause) {
        if wounds == 0 {
            return;
        }
        // Claimed now, so that a wound which this one's removal sets off does not count as first.
        let first_blood = !std::mem::replace(&mut self.game.events.blood_drawn, true);
        let fighter = self.game.fighter_mut(figure);
        fighter.wounds += wounds;
        fighter.health -= wounds;
        self.game.alerted.insert(figure);
        self.tell(Event::Wounded { figure, wounds, cause });
        if self.game.health(figure) <= 0 {
            let is_wanted = self.game.progress.wanted.contains(figure);
            self.remove(figure, true);
            if is_wanted {
                self.count_kill(figure);
            }
        }
        if first_blood {
            self.draw_event(DrawMoment::FirstBlood);
        }
    }

    pub(super) fn remove(&mut self, figure: FigureId, may_return: bool) {
        let side = self.game.side_of(figure);
        let cards = self.game.claim_on_death_cards(figure);
        self.game.take_off(figure);
        if may_return && self.game.rules.figure(figure).returns {
            self.game.lost.insert(figure);
        }
        self.tell(Event::Removed { figure, side });
        if side == Side::Griffon {
            self.count_fall(figure);
        }
        cards.into_iter().for_each(|card| self.play_event(card, Some(figure)));
    }
}
