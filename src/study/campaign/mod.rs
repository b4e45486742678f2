//! One set of rules over many missions.

mod grid;
mod ladder;
mod plan;

pub(crate) use grid::SharedVariant;
pub(crate) use plan::{CampaignPlan, Refusal};

use std::cmp::Reverse;

use itertools::Itertools;

use super::{Comparison, Findings, Ladder, VariantResult};
use crate::rules::Reading;
use crate::scenario::{Band, Fairness, Key, Scenario, Sweep};
use crate::stats::Estimate;
use crate::wording::Phrase;

#[derive(Debug)]
pub(crate) struct Campaign<'s> {
    /// Never empty. If the work was interrupted, only the first ones have a comparison.
    pub(crate) missions: Vec<Mission<'s>>,
    /// As named by `--variant`.
    pub(crate) named: Vec<String>,
    pub(crate) sweeps: Vec<Sweep>,
    /// The named variants of all the missions, then the points of the grid.
    pub(crate) variants: Vec<SharedVariant>,
    /// How the ladder's reinforcement thresholds are read.
    pub(crate) reading: Reading,
}

#[derive(Debug)]
pub(crate) struct Mission<'s> {
    /// Those of `compare` for this mission alone, and its results on the shared ladder.
    pub(crate) findings: Findings<'s>,
    /// The keys of `--vary` that it cannot take, each with the reason.
    pub(crate) unvaried: Vec<(Key, Phrase)>,
    /// The thresholds that the levels leave alone in it.
    pub(crate) left_out: Vec<Key>,
    /// No level changes who wins, so it has had no say in their spacing.
    pub(crate) is_one_sided: bool,
}

/// In how many missions a variant is played, and in how many it is shown to help or to hurt.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pull {
    pub(crate) missions: usize,
    pub(crate) helps: usize,
    pub(crate) hurts: usize,
}

impl<'s> Campaign<'s> {
    pub(crate) const COMMAND: &'static str = "campaign";
    pub(crate) const MAX_MISSIONS: usize = 50;

    /// What stands for a scenario's name in the results of these missions.
    pub(crate) fn name_of<'n>(missions: impl Iterator<Item = &'n Scenario>) -> String {
        missions.map(Scenario::name).join(", ")
    }

    pub(crate) fn scenarios(&self) -> impl Iterator<Item = &'s Scenario> + Clone {
        self.missions.iter().map(|mission| mission.findings.scenario)
    }

    /// The missions that have been played.
    pub(crate) fn played(&self) -> impl Iterator<Item = (&Mission<'s>, &Comparison)> {
        self.missions.iter().map_while(|one| Some((one, one.findings.comparison.as_ref()?)))
    }

    /// Each mission's ladder, or none if the work was interrupted. All have the same levels.
    pub(crate) fn ladders(&self) -> impl Iterator<Item = (&Mission<'s>, &Ladder)> {
        self.missions.iter().map_while(|one| Some((one, one.findings.ladder.as_ref()?)))
    }

    pub(crate) fn is_complete(&self) -> bool {
        self.ladders().next().is_some()
    }

    /// A variant's result in each played mission that has it.
    pub(crate) fn results<'c>(
        &'c self,
        variant: &'c SharedVariant,
    ) -> impl Iterator<Item = Option<(&'c Comparison, &'c VariantResult)>> {
        let places = self.played().zip(&variant.places);
        places.map(|((_, comparison), place)| Some((comparison, &comparison.variants[(*place)?])))
    }

    pub(crate) fn pull(&self, variant: &SharedVariant) -> Pull {
        let results = self.results(variant).flatten();
        let all = results.filter_map(|(all, one)| all.lead_in(one).result.difference).collect_vec();
        let shown = |sign: f64| {
            all.iter().filter(|one| one.is_real && sign * one.estimate.value > 0.0).count()
        };
        Pull { missions: all.len(), helps: shown(1.0), hurts: shown(-1.0) }
    }

    /// The fair band of each played mission, and its best win rate: under a variant, or under its
    /// own rules where it lacks that variant or none is given.
    fn rates(&self, variant: Option<&SharedVariant>) -> impl Iterator<Item = (Band, f64)> {
        self.played().enumerate().map(move |(index, (mission, comparison))| {
            let place = variant.and_then(|variant| variant.places[index]).unwrap_or(0);
            let rate = comparison.variants[place].judgement.best_rate.value;
            (mission.findings.scenario.fairness.band, rate)
        })
    }

    /// The played missions in which that rate lies in the fair band.
    pub(crate) fn count_in_band(&self, variant: Option<&SharedVariant>) -> usize {
        self.rates(variant).filter(|(band, rate)| band.contains(*rate)).count()
    }

    /// How far the missions lie from the middles of their bands, in all.
    fn distance(&self, variant: Option<&SharedVariant>) -> f64 {
        self.rates(variant).map(|(band, rate)| (rate - band.middle()).abs()).sum()
    }

    /// The variants by the missions that they bring into the band, the most first. Among equals,
    /// one that more missions have comes first, and then one that is nearer to the bands' middles.
    pub(crate) fn ranking(&self) -> Vec<&SharedVariant> {
        let distance = |variant| self.distance(Some(variant));
        let has = |variant: &SharedVariant| variant.places.iter().flatten().count();
        let nearest = self.variants.iter().sorted_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest.sorted_by_key(|one| Reverse((self.count_in_band(Some(one)), has(one)))).collect()
    }

    /// The first in that ranking that is shown to change something, and beats the starting rules.
    pub(crate) fn best(&self) -> Option<&SharedVariant> {
        let merit = |variant| (self.count_in_band(variant), -self.distance(variant));
        self.ranking().into_iter().find(|&one| {
            let Pull { helps, hurts, .. } = self.pull(one);
            helps + hurts > 0 && merit(Some(one)) > merit(None)
        })
    }

    /// For each played mission, whether a variant is fair by a range that is widened for its
    /// having been picked among them all.
    pub(crate) fn is_fair_though_picked<'c>(
        &'c self,
        variant: &'c SharedVariant,
    ) -> impl Iterator<Item = bool> {
        self.scenarios().zip(self.results(variant)).map(|(scenario, result)| {
            let Fairness { band, confidence } = scenario.fairness;
            let wider = confidence.shared_by(self.variants.len()).z / confidence.z;
            result.is_some_and(|(_, result)| {
                let Estimate { value, low, high } = result.judgement.best_rate;
                [low, high].iter().all(|end| band.contains(value + wider * (end - value)))
            })
        })
    }
}
