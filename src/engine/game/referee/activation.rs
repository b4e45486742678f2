//! One figure's activation, from its counter to its action.

use super::Referee;
use crate::board::{DoorId, FigureId, Goal};
use crate::game::dice::{Dice, Purpose};
use crate::game::event::{Cause, Event, Observer};
use crate::game::orders::{Activation, Order};
use crate::rules::{AbilityChoice, AbilityLevel, Mode, Side, TableId};

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    #[cold]
    fn roll_reaction(&mut self, figure: FigureId) -> u8 {
        self.dice_for(Purpose::Reaction, self.game.rules.figure(figure).dice_key);
        let roll = self.d10();
        self.tell(Event::ReactionRolled { figure, roll });
        roll
    }

    /// All that comes before the choice of an order. None if that has removed the figure.
    #[inline(always)]
    pub fn activate(&mut self, figure: FigureId) -> Option<Activation> {
        let side = self.game.side_of(figure);
        self.game.counters.remove(figure);
        self.tell(Event::Activated { figure });
        if self.game.heeds_alerts && self.game.board.sees_any(figure, self.game.enemies_of(figure))
        {
            self.game.alerted.insert(figure);
        }
        if !self.game.events.held.is_empty()
            && side == Side::Scorpion
            && !self.try_after_loss_cards(figure)
        {
            return None;
        }
        self.game.fighter_mut(figure).stance = None;
        if !self.game.events.boosts.is_empty() {
            self.heal(figure);
        }
        let rolls = |table: TableId| self.game.random_tables.contains(table);
        let is_random = !self.game.random_tables.is_empty()
            && side == Side::Scorpion
            && self.game.reactions(figure).is_some_and(rolls);
        let roll = if is_random { self.roll_reaction(figure) } else { 0 };
        Some(Activation { figure, side, roll })
    }

    fn heal(&mut self, figure: FigureId) {
        let heal = self.game.boosted(figure, |boost| boost.heal.into()) as i16;
        let fighter = self.game.fighter_mut(figure);
        let wounds = heal.min(fighter.wounds);
        if wounds > 0 {
            fighter.wounds -= wounds;
            fighter.health += wounds;
            self.tell(Event::Healed { figure, wounds });
        }
    }

    /// Finishes the activation that [`Self::advance`] stopped at. With no order, nothing is done.
    #[inline(always)]
    pub fn carry_out(&mut self, activation: Activation, order: &Option<Order>) {
        let Activation { figure, side, .. } = activation;
        self.tell(Event::Ordered { figure, order: *order });
        let Some(order) = order else { return };
        let (from, movement) = (self.game.board.base(figure).place, order.movement);
        if movement.to != from {
            movement.opens.iter().for_each(|door| self.game.board.open(door));
            self.game.board.shift(figure, movement.to);
            self.tell(Event::Moved { figure, from, opened: movement.opens });
        }
        if side == Side::Griffon {
            self.end_move(figure);
        }
        if let Some(outcome) = self.game.progress.decided {
            return self.end(outcome);
        }
        if self.game.side(side).contains(figure) {
            self.check_first_contact(figure);
        }
        // A trap, an escape or a card may have taken it off the board.
        if !self.game.side(side).contains(figure) {
            return;
        }
        if order.action.sacrifice {
            self.sacrifice(figure, order.door);
        } else {
            self.act(activation, order);
        }
    }

    #[inline(always)]
    fn act(&mut self, Activation { figure, side, .. }: Activation, order: &Order) {
        let (action, is_off_table) = (&order.action, side == Side::Scorpion && order.row.is_none());
        let (mode, victim) = self.game.upshot(figure, self.game.board.base(figure), action);
        let choice = if is_off_table { self.game.ability_of(figure, mode) } else { action.ability };
        if victim.is_some() || mode == Mode::Defensive {
            let level = order.lesser.unwrap_or_else(|| self.level_for(figure, mode, choice));
            if let Some(victim) = victim {
                return self.attack(figure, victim, mode, level, action.target);
            }
            self.game.fighter_mut(figure).stance = Some(level);
            self.tell(Event::StanceTaken { figure, level });
        } else if mode != Mode::Moving {
            self.tell(Event::NoVictim { figure, mode });
        }
    }

    #[inline(always)]
    fn level_for(&mut self, figure: FigureId, mode: Mode, choice: AbilityChoice) -> AbilityLevel {
        match choice {
            AbilityChoice::Basic => AbilityLevel::Basic,
            AbilityChoice::Best => self.game.profile(figure).mastery[mode as usize],
            AbilityChoice::D6 => {
                self.dice_for(Purpose::Ability, self.game.rules.figure(figure).dice_key);
                let level = AbilityLevel::ALL[usize::from(self.dice.roll(6) - 1)];
                self.tell(Event::AbilityRolled { figure, mode, level });
                level
            }
        }
    }

    #[inline(never)]
    fn sacrifice(&mut self, figure: FigureId, door: Option<DoorId>) {
        let (rules, side) = (self.game.rules, self.game.side_of(figure));
        let (board, base) = (&self.game.board, self.game.board.base(figure));
        let victims = self.game.enemies_beside(figure, base);
        let door = door.filter(|&door| board.distance(base, Goal::Door(door)) == Some(0));
        if victims.is_empty() && door.is_none() {
            return self.tell(Event::NoSacrifice { figure });
        }
        self.tell(Event::Sacrificed { figure });
        if let Some(door) = door {
            self.game.board.open(door);
            self.tell(Event::DoorDestroyed { door });
        }
        self.remove(figure, rules.readings.sacrificed_return);
        let wounds = rules.profile_of(figure).sacrifice.into();
        for victim in victims {
            if self.game.side(side.other()).contains(victim) {
                self.wound(victim, wounds, Cause::Sacrifice(figure));
            }
        }
    }
}
