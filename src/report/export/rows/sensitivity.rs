//! How the results move with the stand-in values.

use itertools::Itertools;

use super::{policy, win_rate};
use crate::report::fields::{Fields, fields, named};
use crate::stats::Sample;
use crate::study::{Findings, Robustness, Sensitivity, Spread, Verdict};

pub(crate) fn swings(found: &Sensitivity) -> impl Iterator<Item = Fields> {
    found.swings.iter().map(|swing| {
        fields! {
            key: swing.key,
            assumed: swing.assumed,
            low: swing.ends[0],
            high: swing.ends[1],
            policy: found.contender.name,
            games: swing.games,
            griffon_win_rate_at_low: swing.win_rates[0].value,
            griffon_win_rate_at_high: swing.win_rates[1].value,
            swing: swing.difference,
        }
    })
}

pub(crate) fn settings(spread: &Spread) -> impl Iterator<Item = Fields> {
    spread.settings.iter().map(|setting| {
        fields! {
            games: spread.games_per_setting,
            griffon_win_rate: setting.win_rate,
            verdict: setting.verdict,
            ..named(setting.values.iter().cloned()),
        }
    })
}

fn percentiles(sample: &Sample) -> Fields {
    let [min, p05, median, p95, max] = sample.outline();
    fields! { min, p05, median, p95, max }
}

/// A variant's effect, and how far it keeps its sign. CSV and JSON name its `effects` otherwise.
fn steadiness(found: &Robustness, effects: &str) -> Fields {
    let [same_sign_share, reversal_share] = found.shares_by_sign();
    fields! {
        settings: found.effects.size(),
        effect: found.own.gain(),
        same_sign_share,
        // Where the variant wins exactly as many games as the baseline.
        no_effect_share: found.effects.count(0.0) as f64 / found.effects.size() as f64,
        ..named([(effects, percentiles(&found.effects))]),
        effect_games: found.own.trials(),
        reversal_share,
        unclear_share: found.shares[1],
        steadiness: found.steadiness,
    }
}

pub(crate) fn robustness(spread: &Spread) -> impl Iterator<Item = Fields> {
    let row = |of: &Robustness| fields! { variant: of.variant.plain, ..steadiness(of, "effect_") };
    spread.variants.iter().map(row)
}

pub(crate) fn json(Findings { sensitivity, scenario, .. }: &Findings<'_>) -> Fields {
    let Some(found) = sensitivity else { return fields! { keys: [(); 0] } };
    let spread = found.spread.as_ref().map(|spread| {
        let [below, within, above] = spread.shares_around(scenario.fairness.band);
        let share = |verdict| spread.share(|setting| setting.verdict == verdict);
        let variant =
            |one: &Robustness| fields! { name: one.variant.plain, ..steadiness(one, "effects") };
        fields! {
            settings: spread.drawn(),
            unplayable: spread.unplayable.len(),
            games: spread.games_per_setting,
            griffon_win_rates: spread.win_rates().as_ref().map(percentiles),
            band_shares: fields! { below, within, above },
            verdict_shares: named(Verdict::ALL.map(|one| (one.key(), share(one)))),
            variants: spread.variants.iter().map(variant).collect_vec(),
        }
    });
    let player = policy(&found.contender, &scenario.rules);
    let keys_played_by = fields! { ..player, games: found.games, ..win_rate(found.win_rate) };
    fields! { keys: swings(found).collect_vec(), keys_played_by, spread }
}
