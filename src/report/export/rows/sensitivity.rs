//! How the results move with the stand-in values.

use indexmap::IndexMap;
use serde::Serialize;

use super::common::{IntervalColumns, PolicyColumns, WinRate};
use crate::scenario::{Band, Key, Scenario};
use crate::stats::Sample;
use crate::study::{Sensitivity, Spread, Steadiness, Verdict};

#[derive(Default, Serialize)]
pub(crate) struct SwingRow<'f> {
    key: Key,
    assumed: i64,
    low: i64,
    high: i64,
    policy: &'f str,
    games: u64,
    griffon_win_rate_at_low: f64,
    griffon_win_rate_at_high: f64,
    swing: IntervalColumns,
}

pub(crate) fn swings(found: &Sensitivity) -> impl Iterator<Item = SwingRow<'_>> {
    found.swings.iter().map(|swing| SwingRow {
        key: swing.key.clone(),
        assumed: swing.assumed,
        low: swing.ends[0],
        high: swing.ends[1],
        policy: &found.contender.name,
        games: swing.games,
        griffon_win_rate_at_low: swing.win_rates[0].value,
        griffon_win_rate_at_high: swing.win_rates[1].value,
        swing: swing.difference.into(),
    })
}

#[derive(Default, Serialize)]
pub(crate) struct SettingRow<'f> {
    games: u64,
    griffon_win_rate: f64,
    verdict: &'static str,
    #[serde(flatten)]
    values: IndexMap<&'f Key, i64>,
}

pub(crate) fn settings(spread: &Spread) -> impl Iterator<Item = SettingRow<'_>> {
    spread.settings.iter().map(|setting| SettingRow {
        games: spread.games_per_setting,
        griffon_win_rate: setting.win_rate,
        verdict: setting.verdict.key(),
        values: setting.values.iter().map(|(key, value)| (key, *value)).collect(),
    })
}

#[derive(Default, Serialize)]
struct Percentiles {
    min: f64,
    p05: f64,
    median: f64,
    p95: f64,
    max: f64,
}

impl Percentiles {
    fn of(sample: &Sample) -> Self {
        let [min, p05, median, p95, max] = sample.outline();
        Self { min, p05, median, p95, max }
    }
}

/// The variant is called `variant` in the CSV file, and `name` in the JSON.
#[derive(Default, Serialize)]
pub(crate) struct RobustnessRow<'f> {
    variant: &'f str,
    #[serde(flatten)]
    effect: EffectColumns,
    /// Its columns are `effect_min` and so on.
    #[serde(rename = "effect_")]
    effects: Percentiles,
    #[serde(flatten)]
    steadiness: Steady,
}

#[derive(Serialize)]
struct RobustnessJson<'f> {
    name: &'f str,
    #[serde(flatten)]
    effect: EffectColumns,
    effects: Percentiles,
    #[serde(flatten)]
    steadiness: Steady,
}

/// A variant's effect with the scenario's own values, and in how many settings it keeps its sign.
#[derive(Default, Serialize)]
struct EffectColumns {
    settings: usize,
    effect: f64,
    same_sign_share: f64,
    no_effect_share: f64,
}

/// How far the games can tell that.
#[derive(Default, Serialize)]
struct Steady {
    effect_games: u64,
    reversal_share: f64,
    unclear_share: f64,
    steadiness: &'static str,
}

pub(crate) fn robustness(spread: &Spread) -> impl Iterator<Item = RobustnessRow<'_>> {
    spread.variants.iter().map(|found| RobustnessRow {
        variant: &found.variant,
        effect: EffectColumns {
            settings: found.effects.len(),
            effect: found.own_effect,
            same_sign_share: found.same_sign_share(),
            no_effect_share: found.no_effect_share(),
        },
        effects: Percentiles::of(&found.effects),
        steadiness: Steady {
            effect_games: found.own_games,
            reversal_share: found.reversal_share(),
            unclear_share: found.unclear_share(),
            steadiness: match found.steadiness {
                Steadiness::Helps => "helps",
                Steadiness::Hurts => "hurts",
                Steadiness::Reverses => "reverses",
                Steadiness::NoEffect => "no_effect",
                Steadiness::Unclear => "unclear",
            },
        },
    })
}

/// What a study of sensitivity adds to the JSON.
#[derive(Default, Serialize)]
pub(crate) struct SensitivityJson<'f> {
    keys: Vec<SwingRow<'f>>,
    #[serde(flatten)]
    found: Option<FoundJson<'f>>,
}

#[derive(Serialize)]
struct FoundJson<'f> {
    keys_played_by: PlayedByJson<'f>,
    spread: Option<SpreadJson<'f>>,
}

#[derive(Serialize)]
struct PlayedByJson<'f> {
    #[serde(flatten)]
    policy: PolicyColumns<'f>,
    games: u64,
    #[serde(flatten)]
    rate: WinRate,
}

impl<'f> SensitivityJson<'f> {
    pub(crate) fn of(found: &'f Sensitivity, scenario: &'f Scenario) -> Self {
        let policy = PolicyColumns::of(&found.contender, &scenario.rules);
        let band = scenario.fairness.band;
        Self {
            keys: swings(found).collect(),
            found: Some(FoundJson {
                keys_played_by: PlayedByJson {
                    policy,
                    games: found.games,
                    rate: found.win_rate.into(),
                },
                spread: found.spread.as_ref().map(|spread| SpreadJson::of(spread, band)),
            }),
        }
    }
}

#[derive(Serialize)]
struct SpreadJson<'f> {
    settings: usize,
    unplayable: usize,
    games: u64,
    griffon_win_rates: Option<Percentiles>,
    band_shares: BandShares,
    verdict_shares: IndexMap<&'static str, f64>,
    variants: Vec<RobustnessJson<'f>>,
}

#[derive(Serialize)]
struct BandShares {
    below: f64,
    within: f64,
    above: f64,
}

impl<'f> SpreadJson<'f> {
    fn of(spread: &'f Spread, band: Band) -> Self {
        let variant = |RobustnessRow { variant, effect, effects, steadiness }| RobustnessJson {
            name: variant,
            effect,
            effects,
            steadiness,
        };
        let [below, within, above] = spread.shares_around(band);
        Self {
            settings: spread.drawn(),
            unplayable: spread.unplayable.len(),
            games: spread.games_per_setting,
            griffon_win_rates: spread.win_rates().as_ref().map(Percentiles::of),
            band_shares: BandShares { below, within, above },
            verdict_shares: Verdict::ALL.map(|one| (one.key(), spread.share(one))).into(),
            variants: robustness(spread).map(variant).collect(),
        }
    }
}
