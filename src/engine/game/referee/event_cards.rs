//! The event cards of both sides: when they are drawn, when they are played, and what they do.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::Referee;
use crate::board::{FigureId, Set};
use crate::game::dice::{Dice, Purpose, Stream};
use crate::game::event::{Cause, DrawMoment, Event, Observer};
use crate::game::table::{EVENTS_DRAWN, Game, Swarm};
use crate::rules::{CardId, DiceKey, Effect, Side, Threshold, Timing};

type Cards = ArrayVec<CardId, EVENTS_DRAWN>;

impl Game<'_> {
    /// Whether a card can be played on a figure.
    fn suits(&self, card: CardId, figure: FigureId) -> bool {
        self.rules.card(card).on.is_none_or(|on| {
            on.admits(self.side_of(figure), self.profile(figure).rank)
                && (!on.not_activated || self.counters.contains(figure))
        })
    }

    /// Those that have been drawn and not yet played.
    pub fn held_cards(&self) -> &[CardId] {
        &self.events.held
    }

    fn held(&self, timing: Timing) -> Cards {
        let held = self.events.held.iter().copied();
        held.filter(|&card| self.rules.card(card).play == timing).collect()
    }

    fn discard(&mut self, card: CardId) {
        if let Some(index) = self.events.held.iter().position(|&held| held == card) {
            self.events.held.remove(index);
        }
    }

    /// Takes out the held cards that the removal of this figure, still on the board, sets off.
    #[inline(always)]
    pub(super) fn claim_on_death_cards(&mut self, figure: FigureId) -> Cards {
        if self.events.held.is_empty() {
            return ArrayVec::new();
        }
        let mut cards = self.held(Timing::OnDeath);
        cards.retain(|card| self.suits(*card, figure));
        cards.iter().for_each(|&card| self.discard(card));
        cards
    }
}

impl<D: Dice, O: Observer> Referee<'_, D, O> {
    pub(super) fn check_first_contact(&mut self, figure: FigureId) {
        if !self.game.events.contact_made && self.game.is_engaged(figure) {
            self.game.events.contact_made = true;
            self.draw_event(DrawMoment::FirstContact);
        }
    }

    #[inline(never)]
    pub fn draw_event(&mut self, moment: DrawMoment) {
        self.draw_from(Side::Scorpion, moment);
        self.draw_from(Side::Griffon, moment);
    }

    /// A deck is shuffled only as a card is drawn, so a copy of the game cannot peek at it.
    fn draw_from(&mut self, deck: Side, moment: DrawMoment) {
        const NO_CARD: u64 = u64::MAX;
        let rules = self.game.rules;
        let cards = Set::<CardId>::below(rules.events.len());
        let mut top = (NO_CARD, CardId::default(), 0);
        for card in cards.filter(|card| rules.card(card).deck == deck) {
            for copy in 0..rules.card(card).copies {
                let subject = DiceKey(rules.card(card).dice_key.0 ^ u64::from(copy));
                let depth = self.dice.sort_key(Stream::once(Purpose::EventDeck, subject));
                let is_top = (depth < top.0) & !self.game.events.drawn.contains(&(card, copy));
                top = select_unpredictable(is_top, (depth, card, copy), top);
            }
        }
        let (depth, card, copy) = top;
        if depth == NO_CARD {
            return;
        }
        self.game.events.drawn.push((card, copy));
        self.game.events.held.push(card);
        self.tell(Event::CardDrawn { card, moment });
        if rules.card(card).play == Timing::AtOnce {
            self.try_at_once(card);
        }
    }

    pub(super) fn try_held_cards_again(&mut self) {
        self.game.held(Timing::AtOnce).into_iter().for_each(|card| self.try_at_once(card));
    }

    fn try_at_once(&mut self, card: CardId) {
        let mut on: Option<FigureId> = None;
        if self.game.rules.card(card).on.is_some() {
            let suited = self.game.board.figures().filter(|figure| self.game.suits(card, figure));
            if suited.is_empty() {
                return self.tell(Event::CardHeld { card });
            }
            self.dice_for_card(Purpose::CardTarget, card);
            on = suited.iter().nth(usize::from(self.dice.roll(suited.len() as u8) - 1));
        }
        self.game.discard(card);
        self.play_event(card, on);
    }

    /// False if the cards have removed the activating figure.
    pub(super) fn try_after_loss_cards(&mut self, activating: FigureId) -> bool {
        for card in self.game.held(Timing::AfterLoss) {
            if let Some(lost) = self.game.lost.iter().find(|&lost| self.game.suits(card, lost)) {
                self.game.discard(card);
                self.play_event(card, Some(lost));
                if !self.game.board.figures().contains(activating) {
                    return false;
                }
            }
        }
        true
    }

    pub(super) fn play_event(&mut self, card: CardId, on: Option<FigureId>) {
        self.tell(Event::CardPlayed { card, on });
        self.dice_for_card(Purpose::CardEffect, card);
        self.game.events.played += 1;
        let figure = || on.expect("compiling refuses a card whose effect would lack its figure");
        match self.game.rules.card(card).effect {
            Effect::Boost(boost) => self.game.events.boosts.push((figure(), boost)),
            Effect::Mutate { threshold } => {
                if self.event_roll(card, threshold) {
                    self.game.fighter_mut(figure()).health += 1;
                } else {
                    self.wound(figure(), 1, Cause::Card(card));
                }
            }
            Effect::Swarm { firing, rounds } => {
                self.game.events.swarm = Swarm { firing, last_round: self.game.round + rounds - 1 };
            }
            Effect::Burst { damage } => {
                for victim in self.game.board.in_contact(self.game.board.base(figure())) {
                    if self.game.side(Side::Griffon).contains(victim) {
                        self.wound(victim, damage.into(), Cause::Card(card));
                    }
                }
            }
            Effect::Infect { threshold, reactions } => {
                // An earlier copy of the card may have stood the figure up already.
                let (figure, base) = (figure(), self.game.board.base(figure()));
                if self.game.board.is_free(base) && self.event_roll(card, threshold) {
                    self.game.stand(figure, Side::Scorpion, base);
                    self.game.fighter_mut(figure).reactions = Some(reactions);
                    self.tell(Event::Turned { figure });
                }
            }
            Effect::Reroll => self.game.events.rerolls[self.game.rules.card(card).deck] += 1,
            Effect::Revive => {
                self.roll_entrance(figure());
                self.enter(figure());
            }
        }
    }

    fn dice_for_card(&mut self, purpose: Purpose, card: CardId) {
        let stream = Stream::once(purpose, self.game.rules.card(card).dice_key);
        self.dice.turn_to(Stream { index: self.game.events.played, ..stream });
    }

    fn event_roll(&mut self, card: CardId, threshold: Threshold) -> bool {
        let roll = self.d10();
        let success = threshold.admits(roll);
        self.tell(Event::CardRolled { card, roll, success });
        success
    }
}
