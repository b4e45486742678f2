//! Which settings share one training.
//!
//! A player practises its own rules and those near them: other thresholds, other readings, no event
//! cards. They follow from the rules alone, never from the question, so every command finds the same
//! player. Any other change calls for a training of its own.

use std::sync::Arc;

use itertools::Itertools;

use crate::rules::{Rules, Threshold};
use crate::scenario::{Change, Variant};

/// The changes of a variant that call for a training of its own. The baseline's family has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Family(Vec<String>);

impl Family {
    pub(crate) fn of(variant: &Variant) -> Self {
        let is_near = |change: &Change| {
            matches!(
                change.key.words()[..],
                ["reinforcements" | "readings", _]
                    | ["bonus", "threshold"]
                    | ["cards", "scorpions"]
            )
        };
        let far = || variant.changes.iter().filter(|change| change.is_real() && !is_near(change));
        let removes_cards = |change: &Change| {
            change.key.words()[0] == "deck" && change.new.as_bool() == Some(false)
        };
        match far().all(removes_cards) {
            true => Self::default(),
            false => Self(far().map(|one| format!("{}={}", one.key, one.new)).sorted().collect()),
        }
    }

    pub(crate) fn is_baselines(&self) -> bool {
        self.0.is_empty()
    }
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
