//! Event cards, as they are drawn, held and played.

use super::narrator::Narrator;
use crate::board::FigureId;
use crate::game::{Cause, DrawMoment, Event};
use crate::report::wording::{cards, say};
use crate::rules::{CardId, Effect, Timing};

impl Narrator<'_> {
    pub(super) fn card_drawn(&self, card: CardId, moment: DrawMoment) -> String {
        let (language, card) = (self.language, self.rules.card(card));
        let (contact, player) = (moment == DrawMoment::FirstContact, self.player(card.deck));
        let drawn = say!(language, "replay-card-drawn", contact, player, card = card.name);
        match card.play {
            Timing::AtOnce => drawn,
            _ => say!(language, "replay-card-kept", drawn, when = cards::timing(language, card)),
        }
    }

    pub(super) fn card_held(&self, card: CardId) -> String {
        let (language, card) = (self.language, self.rules.card(card));
        let figure = cards::figure(language, card.on);
        say!(language, "replay-card-held", card = card.name, figure)
    }

    pub(super) fn card_played(&self, id: CardId, on: Option<FigureId>) -> String {
        let (language, card) = (self.language, self.rules.card(id));
        let effect = cards::effect(language, self.rules, card);
        let played = match on.map(|figure| self.name(figure)) {
            Some(who) => {
                say!(language, "replay-card-played-on", card = card.name, who, effect)
            }
            None => say!(language, "replay-card-played", card = card.name, effect),
        };
        match (card.effect, self.next_event()) {
            (_, Some(Event::Wounded { cause: Cause::Card(by), .. })) if by == id => played,
            (_, Some(Event::CardRolled { .. })) => played,
            (Effect::Burst { damage: 1.. }, _) => {
                say!(language, "replay-card-without-victim", played)
            }
            (Effect::Infect { .. }, _) => {
                say!(language, "replay-card-without-room", played)
            }
            _ => played,
        }
    }

    pub(super) fn card_rolled(&self, card: CardId, roll: u8, success: bool) -> String {
        let (language, card) = (self.language, self.rules.card(card));
        let on = self.past().next().and_then(super::line::subject);
        match (card.effect, on) {
            (Effect::Mutate { .. }, Some(figure)) if success => {
                let who = self.name(figure);
                say!(language, "replay-card-strengthens", card = card.name, roll, who)
            }
            _ => say!(language, "replay-card-rolled", card = card.name, roll, success),
        }
    }
}
