//! The work of a campaign, checked for every mission before any plays.

use std::slice;

use super::ladder::{Climber, SharedKeys};
use super::{Campaign, Mission, SharedVariant};
use crate::scenario::{Key, Scenario, ScenarioError, Sweep, Variant, position_of};
use crate::sim::Stage;
use crate::study::{Findings, Lineup, Question, Study};
use crate::wording::Phrase;

/// A fault, with the index of the mission that it was found in.
pub(crate) type Refusal = (usize, ScenarioError);

pub(crate) struct CampaignPlan<'s> {
    studies: &'s [Study<'s>],
    lineups: Vec<Lineup>,
    keys: SharedKeys,
    campaign: Campaign<'s>,
}

impl<'s> CampaignPlan<'s> {
    /// With a study for each of at least one mission. A variant or a varied key that only some of
    /// them have is left out of the others; one that none has is refused.
    pub(crate) fn new(
        studies: &'s [Study<'s>],
        named: Vec<String>,
        sweeps: Vec<Sweep>,
    ) -> Result<Self, Refusal> {
        let scenarios: Vec<&Scenario> = studies.iter().map(|study| study.scenario).collect();
        Lineup::check_size(&sweeps, named.len()).map_err(|error| (0, error))?;
        let keys = SharedKeys::of(&scenarios).map_err(|error| (0, error))?;
        let has = |one: &Scenario, name: &str| position_of(name, &one.variant_names()).is_some();
        let prepare = |index: usize, study: &Study<'s>| {
            let scenario = study.scenario;
            let is_own =
                |name: &&String| has(scenario, name) || !scenarios.iter().any(|one| has(one, name));
            let names: Vec<&String> = named.iter().filter(is_own).collect();
            let is_taken =
                |sweep: &&Sweep| scenarios.iter().any(|one| misfit(one, sweep).is_none());
            let unvaried: Vec<(Key, Phrase)> = (sweeps.iter().filter(is_taken))
                .filter_map(|sweep| Some((sweep.key.clone(), misfit(scenario, sweep)?)))
                .collect();
            let mut own = sweeps.clone();
            own.retain(|sweep| unvaried.iter().all(|(key, _)| *key != sweep.key));
            let lineup = match named.is_empty() && sweeps.is_empty() {
                true => Lineup::whole(scenario)?,
                false => Lineup::new(scenario, &names, own)?,
            };
            // The missions are compared point by point, so none may lack one.
            if let Some(point) = lineup.left_out.first() {
                return Err(point.error.clone());
            }
            keys.check(index, scenario)?;
            Ok((lineup, Mission { findings: Findings::none(Question::Compare, study), unvaried }))
        };
        let each = studies.iter().enumerate();
        let (lineups, missions): (Vec<Lineup>, Vec<Mission<'s>>) = each
            .map(|(index, study)| prepare(index, study).map_err(|error| (index, error)))
            .collect::<Result<_, Refusal>>()?;
        let variants = SharedVariant::all(&lineups, &sweeps);
        let campaign = Campaign { missions, named, sweeps, variants, ladder: None };
        Ok(Self { studies, lineups, keys, campaign })
    }

    /// For each mission, every variant that is compared.
    pub(crate) fn variants(&self) -> impl Iterator<Item = &[Variant]> {
        self.lineups.iter().map(|lineup| &lineup.variants[..])
    }

    /// If it is interrupted, the campaign has the missions that were finished, and no ladder.
    pub(crate) fn carry_out(self) -> Campaign<'s> {
        let Self { studies, lineups, keys, mut campaign } = self;
        let mut climbers: Vec<Climber<'_>> = Vec::new();
        for ((study, lineup), mission) in studies.iter().zip(lineups).zip(&mut campaign.missions) {
            let found = &mut mission.findings;
            let Ok(climber) = Climber::compare(study, lineup, found) else { return campaign };
            climbers.push(climber);
        }
        studies[0].monitor.begin(Stage::Ladder, None);
        Campaign { ladder: keys.climb(climbers).ok(), ..campaign }
    }
}

/// Why a scenario takes none of a sweep's values; none if it takes any.
fn misfit(scenario: &Scenario, sweep: &Sweep) -> Option<Phrase> {
    let mut faults = sweep.points.iter().map(|one| scenario.varied(slice::from_ref(one)).err());
    let first = faults.next()??;
    faults.all(|fault| fault.is_some()).then(|| first.summary())
}
