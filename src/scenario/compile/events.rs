//! The event cards of both sides.

use super::rows::table_named;
use super::values::{AMOUNT, MODIFIER, POINTS, ROUNDS, threshold};
use crate::board::Id;
use crate::rules::*;
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, both, fault, gather};

/// The cards in the deck. Those left out of it are checked all the same.
pub(super) fn deck(root: &Entry<'_>, tables: &[&str]) -> Result<Vec<EventCard>> {
    let deck = root.get("deck").table(&["enabled", "scorpions"])?;
    let switches =
        both(deck.get("enabled").or(false).flag(), deck.get("scorpions").or(true).flag());
    let entries = root.get("events").named(CardId::LIMIT)?;
    let cards = all(entries.into_iter().map(|entry| card(entry, tables)));
    let ((enabled, scorpions), mut cards) = both(switches, cards)?;
    cards.retain(|card| enabled && card.copies > 0 && (scorpions || card.deck == Side::Griffon));
    Ok(cards)
}

fn card(entry: Entry<'_>, tables: &[&str]) -> Result<EventCard> {
    let entry = entry.table(&["name", "name_fr", "deck", "copies", "play", "on", "effect"])?;
    let key = entry.key.last();
    let card = gather!(EventCard {
        key: Ok(key.to_owned()),
        name: entry.name(key),
        dice_key: Ok(DiceKey::of(key)),
        deck: entry.get("deck").or(Side::Scorpion.word()).word(),
        copies: entry.get("copies").or(1).number(0..=100),
        play: entry.get("play").word(),
        on: entry.get("on").optional(selector),
        effect: effect(&entry.get("effect"), tables),
    })?;
    let Some(need) = unmet_need(&card) else { return Ok(card) };
    // A form needs a field for the side, even if the card selects nobody yet.
    let _ = entry.get("on").get("side").word::<CardSide>();
    let kind = entry.get("effect").get("kind");
    let fault = fault!("fault-unfit-effect", kind = kind.word::<EffectKind>()?.word(), need);
    Err(kind.clash(&entry, fault))
}

/// What the effect needs of its card, if the card does not give it: a timing, or a case of
/// `fault-unfit-effect`.
fn unmet_need(card: &EventCard) -> Option<&'static str> {
    let on_griffons = card.on.is_some_and(|on| on.side == CardSide::Griffon);
    let serves_both =
        matches!(card.effect, Effect::Boost(_) | Effect::Mutate { .. } | Effect::Reroll);
    let (fits, need) = match card.effect {
        _ if card.deck == Side::Griffon && !serves_both => (false, "scorpion"),
        Effect::Boost(_) | Effect::Mutate { .. } => {
            (card.play == Timing::AtOnce && card.on.is_some(), "figure")
        }
        Effect::Swarm { .. } => (card.play == Timing::AtOnce, "at_once"),
        Effect::Burst { .. } => (card.play == Timing::OnDeath, "on_death"),
        Effect::Infect { .. } => (card.play == Timing::OnDeath && on_griffons, "griffon"),
        Effect::Revive => (card.play == Timing::AfterLoss, "after_loss"),
        Effect::Reroll => return None,
    };
    (!fits).then_some(need)
}

fn selector(entry: &Entry<'_>) -> Result<Selector> {
    let entry = entry.clone().table(&["side", "min_rank", "max_rank", "not_activated"])?;
    let selector = gather!(Selector {
        side: entry.get("side").or(CardSide::Any.word()).word(),
        min_rank: entry.get("min_rank").or(0).number(AMOUNT),
        max_rank: entry.get("max_rank").optional(|rank| rank.number(AMOUNT)),
        not_activated: entry.get("not_activated").or(false).flag(),
    })?;
    if selector.max_rank.is_some_and(|max_rank| max_rank < selector.min_rank) {
        let fault = fault!("fault-inverted-ranks");
        return Err(entry.get("min_rank").clash(&entry.get("max_rank"), fault));
    }
    Ok(selector)
}

fn keys_of(kind: EffectKind) -> &'static [&'static str] {
    match kind {
        EffectKind::Boost => &["kind", "offensive", "defensive", "firing", "move", "heal", "lasts"],
        EffectKind::Mutate => &["kind", "threshold"],
        EffectKind::Swarm => &["kind", "firing", "rounds"],
        EffectKind::Burst => &["kind", "damage"],
        EffectKind::Infect => &["kind", "threshold", "reactions"],
        EffectKind::Reroll | EffectKind::Revive => &["kind"],
    }
}

fn effect(entry: &Entry<'_>, tables: &[&str]) -> Result<Effect> {
    let kind: EffectKind = entry.kind(keys_of)?;
    let sr = |mode: Mode| entry.get(mode.word()).or(0).number(MODIFIER);
    Ok(match kind {
        EffectKind::Boost => Effect::Boost(Boost {
            sr: [sr(Mode::Offensive)?, sr(Mode::Defensive)?, sr(Mode::Firing)?, 0],
            movement: entry.get("move").or(0).number(POINTS)?,
            heal: entry.get("heal").or(0).number(AMOUNT)?,
            lasts: entry.get("lasts").word()?,
        }),
        EffectKind::Mutate => Effect::Mutate { threshold: threshold(&entry.get("threshold"))? },
        EffectKind::Swarm => Effect::Swarm {
            firing: entry.get("firing").number(MODIFIER)?,
            rounds: entry.get("rounds").number(ROUNDS)?,
        },
        EffectKind::Burst => Effect::Burst { damage: entry.get("damage").number(AMOUNT)? },
        EffectKind::Infect => Effect::Infect {
            threshold: threshold(&entry.get("threshold"))?,
            reactions: table_named(&entry.get("reactions"), tables)?,
        },
        EffectKind::Reroll => Effect::Reroll,
        EffectKind::Revive => Effect::Revive,
    })
}
