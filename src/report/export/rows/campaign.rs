//! Many missions under one set of rules.

use serde::Serialize;

use super::common::{Values, VariedColumns, WinRate, Wins, new_values, varied_column};
use super::comparison::{DifferenceColumns, varied_columns};
use super::mission_fault::MissionFaultJson;
use crate::scenario::{Key, Variant};
use crate::study::{
    Ascent, Campaign, Comparison, Mission, Pull, SharedLevel, SharedVariant, VariantResult, Verdict,
};

fn ascent<'f>(campaign: &'f Campaign<'_>, mission: usize) -> Option<&'f Ascent> {
    campaign.ladder.as_ref().map(|ladder| &ladder.ascents[mission])
}

/// A mission's variants, as the campaign lists them.
fn variants<'f>(
    campaign: &'f Campaign<'_>,
    mission: usize,
) -> impl Iterator<Item = (&'f SharedVariant, usize)> {
    campaign.variants.iter().filter_map(move |one| Some((one, one.places[mission]?)))
}

/// The player that is best in a mission's baseline, in one of its variants.
#[derive(Default, Serialize)]
pub(crate) struct CampaignRow<'f> {
    /// From 1, since two missions may have one name.
    mission: usize,
    scenario: &'f str,
    variant: &'f str,
    policy: &'f str,
    #[serde(flatten)]
    wins: Wins,
    verdict: Option<Verdict>,
    difference: DifferenceColumns,
    even_level: Option<i32>,
    #[serde(flatten)]
    varied: VariedColumns,
}

pub(crate) fn rows<'f>(campaign: &'f Campaign<'_>) -> impl Iterator<Item = CampaignRow<'f>> {
    campaign.played().enumerate().flat_map(move |(index, (mission, comparison))| {
        let named = variants(campaign, index).map(|(one, place)| (&*one.title, place));
        [(Variant::BASELINE, 0)].into_iter().chain(named).map(move |(variant, place)| {
            let result = &comparison.variants[place];
            let cell = comparison.lead_in(result);
            let mut varied: VariedColumns =
                campaign.sweeps.iter().map(|sweep| (varied_column(&sweep.key), None)).collect();
            varied.extend(varied_columns(comparison, place));
            let start = ascent(campaign, index).map(|ascent| ascent.starter.even.level);
            CampaignRow {
                mission: index + 1,
                scenario: mission.findings.scenario.name(),
                variant,
                policy: &cell.contender.name,
                wins: Wins::of(cell.result.tally.wins(), cell.result.win_rate),
                verdict: Some(result.judgement.verdict),
                difference: DifferenceColumns::for_csv(cell),
                even_level: start.filter(|_| place == 0),
                varied,
            }
        })
    })
}

#[derive(Default, Serialize)]
pub(crate) struct SharedLevelRow<'f> {
    mission: usize,
    scenario: &'f str,
    level: i32,
    policy: &'f str,
    #[serde(flatten)]
    wins: Wins,
    /// Empty for a threshold that the mission leaves out.
    #[serde(flatten)]
    values: VariedColumns,
}

pub(crate) fn levels<'f>(campaign: &'f Campaign<'_>) -> impl Iterator<Item = SharedLevelRow<'f>> {
    let ladder = campaign.ladder.as_ref();
    let levels = ladder.map_or(&[][..], |ladder| &ladder.levels);
    let missions = campaign.scenarios().zip(ladder.into_iter().flat_map(|all| &all.ascents));
    missions.zip(1..).flat_map(move |((scenario, ascent), mission)| {
        levels.iter().zip(&ascent.results).map(move |(level, result)| {
            let values = level.values.iter().map(|value| {
                let is_used = !ascent.left_out.contains(&value.key);
                (value.key.to_string(), is_used.then(|| value.new.clone()))
            });
            SharedLevelRow {
                mission,
                scenario: scenario.name(),
                level: level.number,
                policy: &ascent.starter.contender.name,
                wins: Wins::of(result.wins, result.win_rate),
                values: values.collect(),
            }
        })
    })
}

/// What a campaign adds to the JSON.
#[derive(Serialize)]
pub(crate) struct CampaignJson<'f> {
    missions: Vec<MissionJson<'f>>,
    levels: Vec<LevelJson<'f>>,
    variants: Vec<SharedVariantJson<'f>>,
    best_variant: Option<&'f str>,
}

#[derive(Serialize)]
struct MissionJson<'f> {
    scenario: &'f str,
    seed: u64,
    fair_band: [f64; 2],
    verdict: Verdict,
    best_policy: &'f str,
    #[serde(flatten)]
    wins: Wins,
    best_rate_low: f64,
    best_rate_high: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    mission_fault: Option<MissionFaultJson<'f>>,
    even_level: Option<i32>,
    variants: Vec<VariantJson<'f>>,
    left_out_variants: Vec<&'f str>,
    left_out_keys: Vec<&'f Key>,
    left_out_thresholds: &'f [Key],
}

#[derive(Serialize)]
struct VariantJson<'f> {
    name: &'f str,
    changes: Values<'f>,
    verdict: Verdict,
    #[serde(flatten)]
    rate: WinRate,
    difference: Option<DifferenceColumns>,
}

#[derive(Serialize)]
struct LevelJson<'f> {
    level: i32,
    values: Values<'f>,
    griffon_win_rates: Vec<f64>,
}

#[derive(Serialize)]
struct SharedVariantJson<'f> {
    name: &'f str,
    #[serde(flatten)]
    pull: Pull,
    missions_in_band: usize,
}

impl<'f> CampaignJson<'f> {
    pub(crate) fn of(campaign: &'f Campaign<'_>) -> Self {
        let ascents = campaign.ladder.as_ref().map_or(&[][..], |ladder| &ladder.ascents);
        let level = |(at, level): (usize, &'f SharedLevel)| LevelJson {
            level: level.number,
            values: new_values(&level.values),
            griffon_win_rates: ascents.iter().map(|one| one.results[at].win_rate.value).collect(),
        };
        let variant = |variant: &'f SharedVariant| SharedVariantJson {
            name: &variant.title,
            pull: campaign.pull(variant),
            missions_in_band: campaign.count_in_band(Some(variant)),
        };
        let mission = |(index, played)| MissionJson::of(campaign, index, played);
        let levels = campaign.ladder.iter().flat_map(|ladder| &ladder.levels);
        Self {
            missions: campaign.played().enumerate().map(mission).collect(),
            levels: levels.enumerate().map(level).collect(),
            variants: campaign.variants.iter().map(variant).collect(),
            best_variant: campaign.ranking().first().map(|best| &*best.title),
        }
    }
}

impl<'f> MissionJson<'f> {
    fn of(
        campaign: &'f Campaign<'_>,
        index: usize,
        (Mission { findings, unvaried }, comparison): (&'f Mission<'_>, &'f Comparison),
    ) -> Self {
        let (best, judgement) = (comparison.best(), comparison.baseline().judgement);
        let variant = |(shared, place): (&'f SharedVariant, usize)| {
            let result: &VariantResult = &comparison.variants[place];
            let cell = comparison.lead_in(result);
            VariantJson {
                name: &shared.title,
                changes: new_values(&result.variant.changes),
                verdict: result.judgement.verdict,
                rate: cell.result.win_rate.into(),
                difference: DifferenceColumns::of(cell),
            }
        };
        let lacked = campaign.variants.iter().filter(|one| one.places[index].is_none());
        let names =
            lacked.map(|one| &*one.title).chain(comparison.skipped.iter().map(|one| &**one));
        let (ascent, band) = (ascent(campaign, index), findings.scenario.fairness.band);
        Self {
            scenario: findings.scenario.name(),
            seed: findings.seed,
            fair_band: [band.low, band.high],
            verdict: judgement.verdict,
            best_policy: &best.contender.name,
            wins: Wins::of(best.result.tally.wins(), best.result.win_rate),
            best_rate_low: judgement.best_rate.low,
            best_rate_high: judgement.best_rate.high,
            mission_fault: MissionFaultJson::of(findings),
            even_level: ascent.map(|ascent| ascent.starter.even.level),
            variants: variants(campaign, index).map(variant).collect(),
            left_out_variants: Vec::from_iter(indexmap::IndexSet::<&str>::from_iter(names)),
            left_out_keys: unvaried.iter().map(|(key, _)| key).collect(),
            left_out_thresholds: ascent.map_or(&[], |ascent| &ascent.left_out),
        }
    }
}
