//! Event cards, as they are drawn and played.

use super::{Narrator, subject};
use crate::board::FigureId;
use crate::game::{Cause, DrawMoment, Event};
use crate::report::wording::say;
use crate::rules::{CardId, Effect, Timing};

impl Narrator<'_, '_> {
    pub(super) fn card_drawn(&self, card: CardId, moment: DrawMoment) -> String {
        let (card, contact) = (self.rules.card(card), moment == DrawMoment::FirstContact);
        let player = self.player(card.deck);
        let drawn = say!(self, "replay-card-drawn", contact, player, card = card.name);
        match card.play {
            Timing::AtOnce => drawn,
            _ => say!(self, "replay-card-kept", drawn, when = self.card_timing(card)),
        }
    }

    pub(super) fn card_played(&self, id: CardId, on: Option<FigureId>) -> String {
        let card = self.rules.card(id);
        let effect = self.card_effect(card);
        let played = match on.map(|figure| self.who(figure)) {
            Some(who) => say!(self, "replay-card-played-on", card = card.name, who, effect),
            None => say!(self, "replay-card-played", card = card.name, effect),
        };
        match (card.effect, self.moments.get(self.now + 1).and_then(|next| next.event)) {
            (_, Some(Event::Wounded { cause: Cause::Card(by), .. })) if by == id => played,
            (_, Some(Event::CardRolled { .. })) => played,
            (Effect::Burst { damage: 1.. }, _) => say!(self, "replay-card-without-victim", played),
            (Effect::Infect { .. }, _) => say!(self, "replay-card-without-room", played),
            _ => played,
        }
    }

    pub(super) fn card_rolled(&self, card: CardId, roll: u8, success: bool) -> String {
        let (card, effect) = (&self.rules.card(card).name, self.rules.card(card).effect);
        match self.past().next().and_then(subject) {
            Some(figure) if success && matches!(effect, Effect::Mutate { .. }) => {
                say!(self, "replay-card-strengthens", card, roll, who = self.who(figure))
            }
            _ => say!(self, "replay-card-rolled", card, roll, success),
        }
    }
}
