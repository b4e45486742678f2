//! Which settings share one training.
//!
//! A player practises its own rules and those near them: other thresholds, other readings, no event
//! cards. They follow from the rules alone, never from the question, so every command finds the same
//! player. Any other change calls for a training of its own.

use std::sync::Arc;

use itertools::Itertools;

use crate::rules::{Rules, Threshold};
use crate::scenario::{Change, Variant};

/// Some changes, each as `key=value`, sorted. The baseline has none.
pub(crate) type Changes = Vec<String>;

/// The values that make a variant differ from the baseline.
pub(crate) fn setting_of(variant: &Variant) -> Changes {
    // `reinforcements.* = 0` also sets the thresholds of types that are not there.
    let matters = |change: &&Change| match change.key.words()[..] {
        ["reinforcements", kind] => variant.rules.scorpion_types().any(|one| one.key == kind),
        _ => true,
    };
    written(variant.changes.iter().filter(|change| change.is_real()).filter(matters))
}

/// The changes of a variant that call for a training of its own.
pub(crate) fn family_of(variant: &Variant) -> Changes {
    let is_far = |change: &&Change| match change.key.words()[..] {
        ["reinforcements" | "readings", _] | ["bonus", "threshold"] => false,
        ["cards", "scorpions"] => false,
        _ => change.is_real(),
    };
    let far = variant.changes.iter().filter(is_far);
    let removes_cards =
        |one: &Change| one.key.words()[0] == "deck" && one.new.as_bool() == Some(false);
    if far.clone().all(removes_cards) { Changes::new() } else { written(far) }
}

fn written<'c>(changes: impl Iterator<Item = &'c Change>) -> Changes {
    changes.map(|change| format!("{}={}", change.key, change.new)).sorted().collect()
}

/// The rules that a variant's family trains around: its own, with the baseline's near values.
pub(crate) fn centre(variant: &Rules, baseline: &Rules) -> Rules {
    let mut rules = Rules { readings: baseline.readings, ..variant.clone() };
    rules.action_cards.scorpions = baseline.action_cards.scorpions;
    set_card_test(&mut rules, baseline.card_test.threshold);
    for profile in &mut rules.profiles {
        let own = baseline.profiles.iter().find(|own| own.key == profile.key);
        profile.reinforcement = own.map_or(Threshold(0), |own| own.reinforcement);
    }
    rules
}

/// The settings that a training goes round. Every other one is the rules themselves.
pub(super) fn around(own: &Rules) -> Vec<Rules> {
    let changed = |change: &dyn Fn(&mut Rules)| {
        let mut rules = own.clone();
        change(&mut rules);
        rules
    };
    let levels = [0, 2, 4, 6, 8, 10].map(|level| changed(&|rules| set_thresholds(rules, level)));
    let switches = [
        changed(&|rules| rules.readings.sacrificed_return ^= true),
        changed(&|rules| rules.readings.fire_into_melee ^= true),
        changed(&|rules| rules.events = Arc::default()),
        // The usual two-player game.
        changed(&|rules| {
            set_thresholds(rules, 0);
            rules.action_cards.scorpions = true;
        }),
    ];
    levels.into_iter().chain(switches).flat_map(|near| [own.clone(), near]).collect()
}

fn set_thresholds(rules: &mut Rules, threshold: u8) {
    rules.profiles.iter_mut().for_each(|profile| profile.reinforcement = Threshold(threshold));
    set_card_test(rules, Threshold(threshold * 2 / 3));
}

/// A chained test that always succeeds would never end.
fn set_card_test(rules: &mut Rules, Threshold(threshold): Threshold) {
    let most = if rules.card_test.chain { 9 } else { 10 };
    rules.card_test.threshold = Threshold(threshold.min(most));
}
