//! Event cards in words: when they are played, and what they do.

use super::{Rulebook, say, signed};
use crate::rules::{Boost, Effect, EventCard, Lasts, Mode, Profile, Selector, Side, TableId};

impl<'r> Rulebook<'r> {
    /// As in `at once, on a random Scorpion of rank 1 or 2`.
    pub(crate) fn card_timing(&self, card: &EventCard) -> String {
        let (timing, figure) = (card.play.word(), self.card_figure(card.on));
        say!(self, "rule-timing", timing, aimed = card.on.is_some(), figure)
    }

    /// The figures that a card is played on, with no article.
    pub(crate) fn card_figure(&self, on: Option<Selector>) -> String {
        let Some(Selector { side, min_rank, max_rank, not_activated }) = on else {
            return say!(self, "rule-selected", side = "any");
        };
        let figure = say!(self, "rule-selected", side = side.word());
        let figure = match (min_rank, max_rank) {
            (0, None) => figure,
            (least, None) => say!(self, "rule-rank-from", figure, least),
            (least, Some(most)) => {
                let span = most.saturating_sub(least);
                say!(self, "rule-ranks", figure, least, most, span)
            }
        };
        if not_activated { say!(self, "rule-not-activated", figure) } else { figure }
    }

    /// What a card does to the figure that it is played on, as a clause.
    pub(crate) fn card_effect(&self, card: &EventCard) -> String {
        match card.effect {
            Effect::Boost(gains) => self.boost(gains),
            Effect::Mutate { threshold } => say!(self, "rule-mutate", threshold),
            Effect::Swarm { firing, rounds } => {
                say!(self, "rule-swarm", change = signed(firing), rounds)
            }
            Effect::Burst { damage } => say!(self, "rule-burst", wounds = damage),
            Effect::Infect { threshold, reactions } => match self.type_that_plays(reactions) {
                Some(kind) => say!(self, "rule-infect-like", threshold, name = kind.name),
                None => say!(self, "rule-infect", threshold),
            },
            Effect::Reroll => say!(self, "rule-reroll", griffons = card.deck == Side::Griffon),
            Effect::Revive => say!(self, "rule-revive"),
        }
    }

    /// A Scorpion type in play that has a table for its own, and so can lend it its name.
    pub(crate) fn type_that_plays(&self, table: TableId) -> Option<&'r Profile> {
        let rules = self.rules;
        let users = rules.force(Side::Scorpion).iter();
        let users = users.filter(|&figure| rules.figure(figure).reactions == Some(table));
        users.map(|figure| rules.profile_of(figure)).find(|kind| kind.reactions == Some(table))
    }

    /// Changes to the success level, as in `+2 to strikes`, for the modes that have one.
    pub(super) fn modifiers(&self, by_mode: [i8; 4]) -> impl Iterator<Item = String> {
        let changes = Mode::ALL.into_iter().zip(by_mode);
        let changes = changes.filter(|&(mode, change)| change != 0 && mode != Mode::Moving);
        changes.map(move |(mode, sr)| say!(self, "rule-modifier", change = signed(sr), mode))
    }

    fn boost(&self, Boost { sr, movement, heal, lasts }: Boost) -> String {
        let stride = (movement > 0).then(|| say!(self, "rule-stride", squares = movement));
        let healing = (heal > 0).then(|| say!(self, "rule-healing", wounds = heal));
        let gains = self.and(self.modifiers(sr).chain(stride).chain(healing));
        match gains.is_empty() {
            true => say!(self, "rule-no-effect"),
            false => say!(self, "rule-boost", gains, for_life = lasts == Lasts::Life),
        }
    }
}
