//! Many missions under one set of rules.

use itertools::Itertools;

use super::comparison::{difference, difference_columns, varied_columns};
use super::players::mission_fault;
use super::{new_values, varied_column, win_rate, wins};
use crate::report::fields::{Fields, fields, named};
use crate::scenario::Variant;
use crate::study::{Ascent, Campaign, Comparison, Mission, Pull};

fn ascent<'f>(campaign: &'f Campaign<'_>, mission: usize) -> Option<&'f Ascent> {
    campaign.ladder.as_ref().map(|ladder| &ladder.ascents[mission])
}

/// A mission's variants as the campaign lists them, each with its place in the comparison.
fn variants<'f>(of: &'f Campaign<'_>, mission: usize) -> impl Iterator<Item = (&'f str, usize)> {
    of.variants.iter().filter_map(move |one| Some((&*one.title, one.places[mission]?)))
}

/// The player that is best in a mission's baseline, in each of its variants.
pub(crate) fn rows(campaign: &Campaign<'_>) -> impl Iterator<Item = Fields> {
    campaign.played().enumerate().flat_map(move |(index, (mission, comparison))| {
        let all = [(Variant::BASELINE, 0)].into_iter().chain(variants(campaign, index));
        all.map(move |(variant, place)| {
            let result = &comparison.variants[place];
            let cell = comparison.lead_in(result);
            let start = ascent(campaign, index).map(|ascent| ascent.starter.even.level);
            fields! {
                // Two missions may have one name.
                mission: index + 1,
                scenario: mission.findings.scenario.name(),
                variant,
                policy: cell.contender.name,
                ..wins(cell.tally.wins(), cell.win_rate),
                verdict: result.judgement.verdict,
                difference: difference_columns(cell),
                even_level: start.filter(|_| place == 0),
                ..named(campaign.sweeps.iter().map(|sweep| (varied_column(&sweep.key), ()))),
                ..varied_columns(comparison, place),
            }
        })
    })
}

pub(crate) fn levels(campaign: &Campaign<'_>) -> impl Iterator<Item = Fields> {
    let ladder = campaign.ladder.as_ref();
    let levels = ladder.map_or(&[][..], |ladder| &ladder.levels);
    let missions = campaign.scenarios().zip(ladder.into_iter().flat_map(|all| &all.ascents));
    missions.zip(1..).flat_map(move |((scenario, ascent), mission)| {
        levels.iter().zip(&ascent.results).map(move |(level, result)| {
            fields! {
                mission,
                scenario: scenario.name(),
                level: level.number,
                policy: ascent.starter.contender.name,
                ..wins(result.wins, result.win_rate),
                ..new_values(&level.values),
                // Empty for a threshold that the mission leaves out.
                ..named(ascent.left_out.iter().map(|key| (key, ()))),
            }
        })
    })
}

pub(crate) fn json(campaign: &Campaign<'_>) -> Fields {
    let missions = campaign.played().enumerate().map(|(at, (_, all))| mission(campaign, at, all));
    let levels = campaign.ladder.iter().flat_map(|ladder| {
        ladder.levels.iter().enumerate().map(|(at, level)| {
            let rates = ladder.ascents.iter().map(|one| one.results[at].win_rate.value);
            let values = new_values(&level.values);
            fields! { level: level.number, values, griffon_win_rates: rates.collect_vec() }
        })
    });
    let variants = campaign.variants.iter().map(|variant| {
        let Pull { missions, helps, hurts } = campaign.pull(variant);
        let missions_in_band = campaign.count_in_band(Some(variant));
        fields! { name: variant.title.plain, missions, helps, hurts, missions_in_band }
    });
    fields! {
        missions: missions.collect_vec(),
        levels: levels.collect_vec(),
        variants: variants.collect_vec(),
        best_variant: campaign.best().map(|best| &*best.title),
    }
}

fn mission(campaign: &Campaign<'_>, index: usize, comparison: &Comparison) -> Fields {
    let Mission { findings, unvaried } = &campaign.missions[index];
    let (best, judgement) = (comparison.best(), comparison.baseline().judgement);
    let variants = variants(campaign, index).map(|(name, place)| {
        let result = &comparison.variants[place];
        fields! {
            name,
            changes: new_values(&result.variant.changes),
            verdict: result.judgement.verdict,
            ..win_rate(comparison.lead_in(result).win_rate),
            difference: difference(comparison.lead_in(result)),
        }
    });
    let lacked = campaign.variants.iter().filter(|one| one.places[index].is_none());
    let left_out = lacked.map(|one| &one.title.plain).chain(&comparison.skipped);
    let (ascent, band) = (ascent(campaign, index), findings.scenario.fairness.band);
    fields! {
        scenario: findings.scenario.name(),
        seed: findings.seed,
        fair_band: [band.low, band.high],
        verdict: judgement.verdict,
        best_policy: best.contender.name,
        ..wins(best.tally.wins(), best.win_rate),
        best_rate_low: judgement.best_rate.low,
        best_rate_high: judgement.best_rate.high,
        ..mission_fault(findings),
        even_level: ascent.map(|ascent| ascent.starter.even.level),
        start_level: ascent.map(|ascent| ascent.start),
        is_one_sided: ascent.map(|ascent| ascent.is_one_sided),
        variants: variants.collect_vec(),
        left_out_variants: left_out.unique().collect_vec(),
        left_out_keys: unvaried.iter().map(|(key, _)| key).collect_vec(),
        left_out_thresholds: ascent.map_or(&[][..], |ascent| &ascent.left_out),
    }
}
