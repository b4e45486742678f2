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
use crate::scenario::{Fairness, Key, Scenario, Sweep};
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

/// What a variant does over the played missions.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Pull {
    /// Those in which it is played, and those in which it is shown to help or to hurt.
    pub(crate) missions: usize,
    pub(crate) helps: usize,
    pub(crate) hurts: usize,
    /// Those whose best rate lies in their fair band. One that lacks it counts with its own rules.
    pub(crate) in_band: usize,
    /// How far those rates lie from the middles of their bands, in all.
    distance: f64,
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

    /// Of the variant that has these places in the missions' comparisons.
    pub(crate) fn pull(&self, places: &[Option<usize>]) -> Pull {
        let mut pull = Pull::default();
        for ((mission, comparison), place) in self.played().zip(places) {
            let result = &comparison.variants[place.unwrap_or(0)];
            let band = mission.findings.scenario.fairness.band;
            pull.in_band += usize::from(band.contains(result.judgement.best_rate.value));
            pull.distance += (result.judgement.best_rate.value - band.middle()).abs();
            if let Some(shift) = comparison.lead_in(result).difference {
                pull.missions += 1;
                pull.helps += usize::from(shift.is_real && shift.estimate.value > 0.0);
                pull.hurts += usize::from(shift.is_real && shift.estimate.value < 0.0);
            }
        }
        pull
    }

    /// The variants by the missions that they bring into the band, the most first. Among equals,
    /// one that more missions have comes first, and then one that is nearer to the bands' middles.
    pub(crate) fn ranking(&self) -> impl Iterator<Item = (&SharedVariant, Pull)> {
        let pulls = self.variants.iter().map(|variant| (variant, self.pull(&variant.places)));
        let nearest = pulls.sorted_by(|a, b| a.1.distance.total_cmp(&b.1.distance));
        nearest.sorted_by_key(|(_, pull)| Reverse((pull.in_band, pull.missions)))
    }

    /// The first in that ranking that is shown to change something, and beats the starting rules.
    pub(crate) fn best(&self) -> Option<&SharedVariant> {
        let merit = |pull: Pull| (pull.in_band, -pull.distance);
        let own = merit(self.pull(&vec![None; self.missions.len()]));
        let will_do = |pull: Pull| pull.helps + pull.hurts > 0 && merit(pull) > own;
        self.ranking().find_map(|(variant, pull)| will_do(pull).then_some(variant))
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
