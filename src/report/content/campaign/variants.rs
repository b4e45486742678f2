//! The grid of missions by variants.

use indexmap::IndexMap;
use itertools::Itertools;

use super::Teller;
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::Points;
use crate::report::wording::{keys, say};
use crate::scenario::{Change, Key};
use crate::study::{Comparison, Pull, SharedVariant, VariantResult};
use crate::wording::Phrase;

/// Beyond this many, the table has only those that bring the most missions into the band.
const MOST_ROWS: usize = 30;

/// The one variant that suits the missions best. Only what its being picked leaves sure is said.
fn best(teller: &Teller<'_>) -> String {
    let Teller { campaign, language, .. } = *teller;
    let Some(best) = campaign.best() else { return say!(language, "campaign-best-none") };
    let missions = teller.those(campaign.is_fair_though_picked(best));
    let (shown, missions) = (missions.is_some(), missions.unwrap_or_default());
    say!(language, "campaign-best", name = name(teller, best), shown, missions)
}

pub(super) fn blocks(teller: &Teller<'_>) -> Vec<Block> {
    let Teller { campaign, language, ref titles, .. } = *teller;
    let (all, played) = (campaign.variants.len(), campaign.played().count());
    let shown: Vec<&SharedVariant> = match all {
        0 => return vec![Block::Text(say!(language, "variants-none"))],
        1..=MOST_ROWS => campaign.variants.iter().collect(),
        _ => campaign.ranking().into_iter().take(MOST_ROWS).collect(),
    };
    let cell = |result: Option<(&Comparison, &VariantResult)>| {
        let Some(shift) = result.and_then(|(all, one)| all.lead_in(one).result.difference) else {
            return "–".to_owned();
        };
        let points = language.show(Points(shift.estimate.value));
        if shift.is_real || shift.changed_games == 0 { points } else { format!("({points})") }
    };
    let row = |variant: &SharedVariant| {
        let head = [name(teller, variant), pull(teller, campaign.pull(variant))];
        let in_band = language.show(campaign.count_in_band(Some(variant)));
        Vec::from_iter(head.into_iter().chain(campaign.results(variant).map(cell)).chain([in_band]))
    };
    let table = Table::new([say!(language, "column-variant"), say!(language, "column-effect")])
        .numbers(&titles[..played])
        .numbers([say!(language, "campaign-column-in-band")])
        .rows(shown.into_iter().map(row));
    let cut = (all > MOST_ROWS).then(|| say!(language, "campaign-cut", shown = MOST_ROWS, all));
    let about = [say!(language, "campaign-variants-about")].into_iter().chain(cut).join(" ");
    vec![Block::Text(best(teller)), Block::Table(table), Block::Note(about)]
}

/// With its values, in the words of the mission in which it sets the most.
fn name(teller: &Teller<'_>, variant: &SharedVariant) -> String {
    let results = teller.campaign.scenarios().zip(teller.campaign.results(variant));
    let values = results
        .filter_map(|(scenario, result)| Some(keys::values(scenario, &result?.1.variant.changes)));
    match values.max_by_key(String::len) {
        Some(values) if !variant.point.is_empty() => capitalise(&values),
        Some(changes) => say!(teller.language, "variant-subject", name = variant.title, changes),
        None => teller.language.show(&variant.title),
    }
}

fn pull(teller: &Teller<'_>, Pull { missions, helps, hurts }: Pull) -> String {
    let (language, count) = (teller.language, helps + hurts);
    match (helps, hurts) {
        (0, 0) => say!(language, "campaign-pull-none"),
        (1.., 1..) => say!(language, "campaign-pull-both"),
        _ if count == teller.titles.len() => say!(language, "campaign-pull-all", helps = helps > 0),
        _ => say!(language, "campaign-pull-some", helps = helps > 0, count, of = missions),
    }
}

/// The variants and the varied keys that some missions go without, and names with two meanings.
pub(super) fn left_out(teller: &Teller<'_>) -> Vec<String> {
    let Teller { campaign, language, .. } = *teller;
    let (mut told, mut idle) = (Vec::<String>::new(), IndexMap::<&String, String>::new());
    let skips = |name: &String| {
        let name = name.clone();
        campaign.played().map(move |(_, comparison)| comparison.skipped.contains(&name))
    };
    for variant in campaign.variants.iter().filter(|variant| variant.point.is_empty()) {
        let (name, places) = (&variant.title, variant.places.iter());
        let lacks = places.zip(skips(&name.plain)).map(|(place, skips)| place.is_none() && !skips);
        let lack = |missions| say!(language, "campaign-lacked", name, missions);
        told.extend(teller.those(lacks).map(lack));
        let set = campaign.results(variant).flatten().map(|(_, one)| &one.variant.changes[..]);
        let set: Vec<&[Change]> = set.collect();
        if set.iter().any(|a| set.iter().any(|b| !is_within(a, b) && !is_within(b, a))) {
            told.push(say!(language, "campaign-namesakes", name));
        }
    }
    for (mission, comparison) in campaign.played() {
        for name in &comparison.skipped {
            let title = mission.findings.scenario.variant_title(name);
            let missions = teller.those(skips(name)).unwrap_or_default();
            idle.insert(name, say!(language, "campaign-idle", name = title, missions));
        }
    }
    let unvaried = |(key, why): &(Key, Phrase)| {
        say!(language, "campaign-unvaried", key, why = why.in_language(language))
    };
    told.extend(
        teller.remarks(campaign.missions.iter().map(|one| one.unvaried.iter().map(unvaried))),
    );
    told.into_iter().chain(idle.into_values()).collect()
}

/// Whether `all` sets each of these values too. A wildcard sets more where there are more types.
fn is_within(these: &[Change], all: &[Change]) -> bool {
    these.iter().all(|one| all.iter().any(|other| (&other.key, &other.new) == (&one.key, &one.new)))
}
