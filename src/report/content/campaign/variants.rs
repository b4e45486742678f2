//! The grid of missions by variants.

use indexmap::IndexMap;
use itertools::{Itertools, chain};

use super::CampaignTeller;
use crate::report::content::{Block, Table};
use crate::report::wording::{Points, capitalise, keys, say};
use crate::scenario::Change;
use crate::study::{Pull, SharedVariant};

/// Beyond this many, the table has only those that bring the most missions into the band.
const MOST_ROWS: usize = 30;

impl CampaignTeller<'_> {
    pub(super) fn shared_variants(&self) -> Vec<Block> {
        let (campaign, all) = (self.campaign, self.campaign.variants.len());
        let shown: Vec<&SharedVariant> = match all {
            0 => return vec![Block::Text(say!(self, "variants-none"))],
            1..=MOST_ROWS => campaign.variants.iter().collect(),
            _ => campaign.ranking().take(MOST_ROWS).map(|(variant, _)| variant).collect(),
        };
        let mut table = Table::of(self.language, shown);
        table.words(say!(self, "column-variant"), |variant| self.name(variant));
        table.words(say!(self, "column-effect"), |variant| self.pull(variant));
        for (mission, title) in self.titles.iter().take(campaign.played().count()).enumerate() {
            table.numbers(title.clone(), |variant| {
                self.shift(variant, mission).unwrap_or("–".into())
            });
        }
        let in_band = say!(self, "campaign-column-in-band");
        table.numbers(in_band, |variant| campaign.pull(&variant.places).in_band);
        let cut = (all > MOST_ROWS).then(|| say!(self, "campaign-cut", shown = MOST_ROWS, all));
        let about = chain!([say!(self, "campaign-variants-about")], cut).join(" ");
        vec![Block::Text(self.best_variant()), table.into(), Block::Note(about)]
    }

    /// The one variant that suits the missions best. Only what its being picked leaves sure is said.
    fn best_variant(&self) -> String {
        let Some(best) = self.campaign.best() else { return say!(self, "campaign-best-none") };
        let missions = self.those(self.campaign.is_fair_though_picked(best));
        let (shown, missions) = (missions.is_some(), missions.unwrap_or_default());
        say!(self, "campaign-best", name = self.name(best), shown, missions)
    }

    /// With its values, in the words of the mission in which it sets the most.
    fn name(&self, variant: &SharedVariant) -> String {
        let results = self.campaign.scenarios().zip(self.campaign.results(variant));
        let values =
            results.filter_map(|(of, one)| Some(keys::values(of, &one?.1.variant.changes)));
        match values.max_by_key(String::len) {
            Some(values) if !variant.point.is_empty() => capitalise(&values),
            Some(changes) => say!(self, "variant-subject", name = variant.title, changes),
            None => self.show(&variant.title),
        }
    }

    /// What it does to a mission that has played it, in brackets if that may be luck.
    fn shift(&self, variant: &SharedVariant, mission: usize) -> Option<String> {
        let (all, result) = self.campaign.results(variant).nth(mission)??;
        let shift = all.lead_in(result).difference?;
        let points = self.show(Points(shift.estimate.value));
        Some(if shift.is_real || shift.changed_games == 0 { points } else { format!("({points})") })
    }

    fn pull(&self, variant: &SharedVariant) -> String {
        let Pull { missions, helps, hurts, .. } = self.campaign.pull(&variant.places);
        let count = helps + hurts;
        match (helps > 0, hurts > 0) {
            (false, false) => say!(self, "campaign-pull-none"),
            (true, true) => say!(self, "campaign-pull-both"),
            (helps, _) if count == self.titles.len() => say!(self, "campaign-pull-all", helps),
            (helps, _) => say!(self, "campaign-pull-some", helps, count, of = missions),
        }
    }

    /// The variants and the varied keys that some missions go without, and names with two meanings.
    pub(super) fn variants_left_out(&self) -> Vec<String> {
        let campaign = self.campaign;
        let (mut told, mut idle) = (Vec::<String>::new(), IndexMap::<&String, String>::new());
        let skips = |name| campaign.played().map(move |(_, all)| all.skipped.contains(name));
        for variant in campaign.variants.iter().filter(|variant| variant.point.is_empty()) {
            let (name, places) = (&variant.title, variant.places.iter());
            let lacks =
                places.zip(skips(&name.plain)).map(|(place, skips)| place.is_none() && !skips);
            let lack = |missions| say!(self, "campaign-lacked", name, missions);
            told.extend(self.those(lacks).map(lack));
            let set = campaign.results(variant).flatten().map(|(_, one)| &one.variant.changes[..]);
            let set: Vec<&[Change]> = set.collect();
            if set.iter().any(|a| set.iter().any(|b| !is_within(a, b) && !is_within(b, a))) {
                told.push(say!(self, "campaign-namesakes", name));
            }
        }
        for (mission, comparison) in campaign.played() {
            for name in &comparison.skipped {
                let title = mission.findings.scenario.variant_title(name);
                let missions = self.those(skips(name)).unwrap_or_default();
                idle.insert(name, say!(self, "campaign-idle", name = title, missions));
            }
        }
        let unvaried = self.remarks(campaign.missions.iter().map(|mission| {
            mission.unvaried.iter().map(|(key, why)| say!(self, "campaign-unvaried", key, why))
        }));
        chain!(told, unvaried, idle.into_values()).collect()
    }
}

/// Whether `all` sets each of these values too. A wildcard sets more where there are more types.
fn is_within(these: &[Change], all: &[Change]) -> bool {
    these.iter().all(|one| all.iter().any(|other| (&other.key, &other.new) == (&one.key, &one.new)))
}
