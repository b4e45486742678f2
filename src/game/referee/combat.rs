//! Tests, attacks, wounds and removal.

use itertools::Itertools;

use super::Referee;
use crate::board::FigureId;
use crate::game::dice::{Dice, Purpose, Stream};
use crate::game::event::{Cause, DrawMoment, Event, Observer};
use crate::rules::{Ability, Action, Mode, Side};

const PERFECT_ROLL: u8 = 1;
const FUMBLE: u8 = 10;

/// A test that succeeded.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Success {
    Plain,
    Perfect,
}

/// One attack of an activation. Its test, the parry and their bonuses each have dice of their own.
#[derive(Clone, Copy)]
struct Blow {
    attacker: FigureId,
    index: u8,
}

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    #[inline(never)]
    pub(super) fn attack(
        &mut self,
        figure: FigureId,
        mut victim: FigureId,
        mode: Mode,
        action: &Action,
    ) {
        let (rules, side) = (self.game.rules, self.game.side_of(figure));
        let ability = rules.ability(mode, self.choose_ability(figure, mode, action.ability));
        for attack in 0..ability.attacks {
            if attack > 0 {
                let fights_on = self.game.side(side).contains(figure);
                let Some(next) = fights_on
                    .then(|| {
                        self.game.victim(figure, self.game.board.base(figure), mode, action.target)
                    })
                    .flatten()
                else {
                    return;
                };
                victim = next;
            }
            let blow = Blow { attacker: figure, index: attack };
            let Some(success) = self.test(figure, victim, mode, ability, blow) else { continue };
            if mode == Mode::Offensive && self.parries(victim, blow) {
                continue;
            }
            let factor = if success == Success::Perfect { rules.perfect_multiplier } else { 1 };
            let wounds = i16::from(ability.damage) * i16::from(factor);
            self.wound(victim, wounds, Cause::Attack(figure, mode));
        }
    }

    fn parries(&mut self, defender: FigureId, blow @ Blow { attacker, .. }: Blow) -> bool {
        let Some(stance) = self.game.stance(defender) else { return false };
        let ability = self.game.rules.ability(Mode::Defensive, stance);
        let parried = self.test(defender, attacker, Mode::Defensive, ability, blow).is_some();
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
        Blow { attacker, index }: Blow,
    ) -> Option<Success> {
        let (round, subject) = (self.game.round, self.game.rules.figure(attacker).dice_key);
        let [bonus, test] = if mode == Mode::Defensive {
            [Purpose::ParryBonus, Purpose::Parry]
        } else {
            [Purpose::AttackBonus, Purpose::Attack]
        };
        self.dice.turn_to(Stream { round, purpose: bonus, subject, index });
        let sr = self.success_level(figure, against, mode, ability);
        self.dice.turn_to(Stream { round, purpose: test, subject, index });
        loop {
            let roll = self.d10();
            // A perfect roll always succeeds, and a fumble never does.
            let success = i32::from(roll) <= sr.clamp(PERFECT_ROLL.into(), i32::from(FUMBLE) - 1);
            self.tell(Event::Tested { figure, against, mode, sr, roll, success });
            if success {
                return Some(if roll == PERFECT_ROLL { Success::Perfect } else { Success::Plain });
            }
            let side = self.game.side_of(figure);
            let rerolls = &mut self.game.events.rerolls[side];
            *rerolls = rerolls.checked_sub(1)?;
            self.tell(Event::RerollSpent);
        }
    }

    fn success_level(
        &mut self,
        figure: FigureId,
        against: FigureId,
        mode: Mode,
        ability: Ability,
    ) -> i32 {
        let game = &self.game;
        let mut sr = i32::from(game.health(figure))
            + i32::from(game.profile(figure).bonus[mode as usize])
            + i32::from(ability.sr)
            + game.boosted(figure, |boost| boost.sr[mode as usize].into());
        let (side, swarm) = (game.side_of(figure), game.events.swarm);
        if side == Side::Scorpion {
            sr = sr.saturating_add_unsigned(self.action_card_test(figure));
        } else if mode == Mode::Firing && game.round <= swarm.last_round {
            sr += i32::from(swarm.firing);
        }
        if mode != Mode::Defensive {
            let (stake, other) = (self.game.stake(against, ability) as usize, side.other());
            if self.game.habits[side].boost_below[stake].is_some_and(|level| sr < level.into()) {
                sr += self.spend_action_card(side, figure);
            }
            if self.game.habits[other].hinder_above[stake].is_some_and(|level| sr > level.into()) {
                sr -= self.spend_action_card(other, figure);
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

    /// The points of a side's highest card, or 0 with an empty hand.
    fn spend_action_card(&mut self, side: Side, on: FigureId) -> i32 {
        let hand = &mut self.game.hands[side];
        let Some(highest) = hand.iter().position_max() else { return 0 };
        let points = hand.swap_remove(highest);
        self.tell(Event::ActionCardSpent { side, on, points });
        points.into()
    }

    pub(in crate::game) fn wound(&mut self, figure: FigureId, wounds: i16, cause: Cause) {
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
