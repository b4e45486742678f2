//! Many missions under one set of rules.

use itertools::Itertools;

use super::comparison::{difference, difference_columns, varied_columns};
use super::players::mission_fault;
use super::{new_values, varied_column, win_rate, wins};
use crate::report::fields::{Fields, fields, named};
use crate::scenario::Variant;
use crate::study::{Campaign, Comparison, Mission, Pull, Starter};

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
            let ladder = mission.findings.ladder.as_ref().filter(|_| place == 0);
            fields! {
                // Two missions may have one name.
                mission: index + 1,
                scenario: mission.findings.scenario.name(),
                variant,
                policy: cell.contender.name,
                ..wins(cell.tally.wins(), cell.win_rate),
                verdict: result.judgement.verdict,
                difference: difference_columns(cell),
                even_level: ladder.map(|ladder| ladder.starters[0].even),
                ..named(campaign.sweeps.iter().map(|sweep| (varied_column(&sweep.key), ()))),
                ..varied_columns(comparison, place),
            }
        })
    })
}

pub(crate) fn levels(campaign: &Campaign<'_>) -> impl Iterator<Item = Fields> {
    campaign.ladders().zip(1..).flat_map(|((of, ladder), mission)| {
        let Starter { contender, results, .. } = &ladder.starters[0];
        ladder.levels.iter().zip(results.values()).map(move |(level, result)| {
            fields! {
                mission,
                scenario: of.findings.scenario.name(),
                level: level.number,
                policy: contender.name,
                ..wins(result.wins, result.win_rate),
                ..new_values(&level.values),
                // Empty for a threshold that the mission leaves out.
                ..named(of.left_out.iter().map(|key| (key, ()))),
            }
        })
    })
}

pub(crate) fn json(campaign: &Campaign<'_>) -> Fields {
    let missions = campaign.played().enumerate().map(|(at, (_, all))| mission(campaign, at, all));
    let levels = campaign.ladders().take(1).flat_map(|(_, ladder)| &ladder.levels).map(|level| {
        let results = campaign.ladders().flat_map(|(_, ladder)| ladder.results_at(level));
        let griffon_win_rates = results.map(|(_, result)| result.win_rate.value).collect_vec();
        fields! { level: level.number, values: new_values(&level.values), griffon_win_rates }
    });
    let variants = campaign.variants.iter().map(|variant| {
        let Pull { missions, helps, hurts, in_band, .. } = campaign.pull(&variant.places);
        fields! { name: variant.title.plain, missions, helps, hurts, missions_in_band: in_band }
    });
    fields! {
        missions: missions.collect_vec(),
        levels: levels.collect_vec(),
        variants: variants.collect_vec(),
        best_variant: campaign.best().map(|best| &*best.title),
    }
}

fn mission(campaign: &Campaign<'_>, index: usize, comparison: &Comparison) -> Fields {
    let Mission { findings, unvaried, left_out, is_one_sided } = &campaign.missions[index];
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
    let lacked = lacked.map(|one| &one.title.plain).chain(&comparison.skipped);
    let (ladder, band) = (findings.ladder.as_ref(), findings.scenario.fairness.band);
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
        even_level: ladder.map(|ladder| ladder.starters[0].even),
        start_level: ladder.map(|ladder| ladder.start),
        is_one_sided: ladder.and(Some(is_one_sided)),
        variants: variants.collect_vec(),
        left_out_variants: lacked.unique().collect_vec(),
        left_out_keys: unvaried.iter().map(|(key, _)| key).collect_vec(),
        left_out_thresholds: left_out,
    }
}
