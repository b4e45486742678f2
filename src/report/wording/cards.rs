//! Event cards in words: when they are played, and what they do.

use super::{say, signed};
use crate::rules::{
    Boost, Effect, EventCard, Lasts, Mode, Profile, Rules, Selector, Side, TableId, Timing,
};
use crate::wording::Language;

/// As in `at once, on a random Scorpion of rank 1 or 2`.
pub(crate) fn timing(language: Language, card: &EventCard) -> String {
    let figure = figure(language, card.on);
    match card.play {
        Timing::AtOnce if card.on.is_none() => say!(language, "rule-at-once"),
        Timing::AtOnce => say!(language, "rule-at-once-on", figure),
        Timing::OnDeath => say!(language, "rule-on-death", figure),
        Timing::AfterLoss => say!(language, "rule-after-loss", figure),
    }
}

/// The figures that a card is played on, with no article.
pub(crate) fn figure(language: Language, on: Option<Selector>) -> String {
    let Some(Selector { side, min_rank, max_rank, not_activated }) = on else {
        return say!(language, "rule-selected", side = "any");
    };
    let figure = say!(language, "rule-selected", side = side.word());
    let figure = match (min_rank, max_rank) {
        (0, None) => figure,
        (least, None) => say!(language, "rule-rank-from", figure, least),
        (least, Some(most)) => {
            let span = most.saturating_sub(least);
            say!(language, "rule-ranks", figure, least, most, span)
        }
    };
    if not_activated { say!(language, "rule-not-activated", figure) } else { figure }
}

/// What a card does to the figure that it is played on, as a clause.
pub(crate) fn effect(language: Language, rules: &Rules, card: &EventCard) -> String {
    match card.effect {
        Effect::Boost(gains) => boost(language, gains),
        Effect::Mutate { threshold } => say!(language, "rule-mutate", threshold = threshold.0),
        Effect::Swarm { firing, rounds } => {
            say!(language, "rule-swarm", change = signed(firing), rounds)
        }
        Effect::Burst { damage } => say!(language, "rule-burst", wounds = damage),
        Effect::Infect { threshold, reactions } => match type_that_plays(rules, reactions) {
            Some(kind) => {
                say!(language, "rule-infect-like", threshold = threshold.0, name = kind.name)
            }
            None => say!(language, "rule-infect", threshold = threshold.0),
        },
        Effect::Reroll => say!(language, "rule-reroll", griffons = card.deck == Side::Griffon),
        Effect::Revive => say!(language, "rule-revive"),
    }
}

/// A Scorpion type in play that has a table for its own, and so can lend it its name.
pub(crate) fn type_that_plays(rules: &Rules, table: TableId) -> Option<&Profile> {
    let users = rules.force(Side::Scorpion).iter();
    let users = users.filter(|&figure| rules.figure(figure).reactions == Some(table));
    users.map(|figure| rules.profile_of(figure)).find(|kind| kind.reactions == Some(table))
}

/// Changes to the success level, as in `+2 to strikes`, for the modes that have one.
pub(crate) fn modifiers(language: Language, by_mode: [i8; 4]) -> impl Iterator<Item = String> {
    let changes = Mode::ALL.into_iter().zip(by_mode);
    let changes = changes.filter(|&(mode, change)| change != 0 && mode != Mode::Moving);
    changes.map(move |(mode, sr)| say!(language, "rule-modifier", change = signed(sr), mode))
}

fn boost(language: Language, Boost { sr, movement, heal, lasts }: Boost) -> String {
    let stride = (movement > 0).then(|| say!(language, "rule-stride", squares = movement));
    let healing = (heal > 0).then(|| say!(language, "rule-healing", wounds = heal));
    let gains = language.and(modifiers(language, sr).chain(stride).chain(healing));
    match gains.is_empty() {
        true => say!(language, "rule-no-effect"),
        false => say!(language, "rule-boost", gains, for_life = lasts == Lasts::Life),
    }
}
