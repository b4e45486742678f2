//! How the results move with the stand-in values.

use indexmap::IndexMap;
use serde::Serialize;

use super::common::{Interval, Policy, WinRate};
use crate::scenario::{Band, Key, Scenario};
use crate::study::{Robustness, Sample, Sensitivity, Spread, Swing, Verdict};

/// Who played the ends of the ranges, and how many games at each.
#[derive(Default, Serialize)]
struct Played<'f> {
    #[serde(flatten)]
    policy: Policy<'f>,
    games: u64,
}

/// A CSV file says who played in each row, and the JSON says it once.
#[derive(Default, Serialize)]
struct SwingFields<By> {
    key: Key,
    assumed: i64,
    low: i64,
    high: i64,
    #[serde(flatten)]
    played: By,
    griffon_win_rate_at_low: f64,
    griffon_win_rate_at_high: f64,
    swing: Interval,
}

impl<By> SwingFields<By> {
    fn of(swing: &Swing, played: By) -> Self {
        Self {
            key: swing.key.clone(),
            assumed: swing.assumed,
            low: swing.ends[0],
            high: swing.ends[1],
            played,
            griffon_win_rate_at_low: swing.win_rates[0].value,
            griffon_win_rate_at_high: swing.win_rates[1].value,
            swing: swing.difference.into(),
        }
    }
}

#[derive(Default, Serialize)]
pub(crate) struct SwingRow<'f>(SwingFields<Played<'f>>);

pub(crate) fn swings(found: &Sensitivity) -> impl Iterator<Item = SwingRow<'_>> {
    let played = || Played { policy: Policy::named(&found.contender), games: found.games_per_end };
    found.swings.iter().map(move |swing| SwingRow(SwingFields::of(swing, played())))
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

/// A variant's effect with the scenario's own values, and in how many settings it was played.
#[derive(Default, Serialize)]
struct Effect {
    settings: usize,
    effect: f64,
}

/// What became of that effect in those settings.
#[derive(Default, Serialize)]
struct Signs {
    same_sign_share: f64,
    no_effect_share: f64,
}

fn effect_and_signs(variant: &Robustness) -> (Effect, Signs) {
    let signs = Signs {
        same_sign_share: variant.same_sign_share(),
        no_effect_share: variant.no_effect_share(),
    };
    (Effect { settings: variant.effects.len(), effect: variant.own_effect }, signs)
}

#[derive(Default, Serialize)]
pub(crate) struct RobustnessRow<'f> {
    variant: &'f str,
    #[serde(flatten)]
    own: Effect,
    #[serde(flatten)]
    signs: Signs,
    /// Its columns are `effect_min` and so on.
    #[serde(rename = "effect_")]
    effects: Percentiles,
}

pub(crate) fn robustness(spread: &Spread) -> impl Iterator<Item = RobustnessRow<'_>> {
    spread.variants.iter().map(|found| {
        let (own, signs) = effect_and_signs(found);
        let effects = Percentiles::of(&found.effects);
        RobustnessRow { variant: &found.variant, own, signs, effects }
    })
}

#[derive(Serialize)]
struct RobustnessJson<'f> {
    name: &'f str,
    #[serde(flatten)]
    own: Effect,
    effects: Percentiles,
    #[serde(flatten)]
    signs: Signs,
}

/// What a study of sensitivity adds to the JSON.
#[derive(Default, Serialize)]
pub(crate) struct SensitivityJson<'f> {
    keys: Vec<SwingFields<()>>,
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
    played: Played<'f>,
    #[serde(flatten)]
    rate: WinRate,
}

impl<'f> SensitivityJson<'f> {
    pub(crate) fn of(found: &'f Sensitivity, scenario: &'f Scenario) -> Self {
        let policy = Policy::of(&found.contender, &scenario.rules);
        let played = Played { policy, games: found.games_per_end };
        let band = scenario.fairness.band;
        Self {
            keys: found.swings.iter().map(|swing| SwingFields::of(swing, ())).collect(),
            found: Some(FoundJson {
                keys_played_by: PlayedByJson { played, rate: found.win_rate.into() },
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
        let variant = |found: &'f Robustness| {
            let (own, signs) = effect_and_signs(found);
            let effects = Percentiles::of(&found.effects);
            RobustnessJson { name: &found.variant, own, effects, signs }
        };
        let [below, within, above] = spread.shares_around(band);
        Self {
            settings: spread.drawn(),
            unplayable: spread.unplayable.len(),
            games: spread.games_per_setting,
            griffon_win_rates: spread.win_rates().as_ref().map(Percentiles::of),
            band_shares: BandShares { below, within, above },
            verdict_shares: Verdict::ALL.map(|one| (one.key(), spread.share(one))).into(),
            variants: spread.variants.iter().map(variant).collect(),
        }
    }
}
