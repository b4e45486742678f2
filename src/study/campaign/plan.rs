//! The work of a campaign, checked for every mission before any plays.

use std::slice;

use itertools::izip;

use super::{Campaign, Mission, SharedVariant, ladder};
use crate::scenario::{Key, Scenario, ScenarioError, Sweep, Variant, position_of};
use crate::sim::Stage;
use crate::study::search::KeySpace;
use crate::study::{
    Comparison, Findings, Lineup, MissionFault, Need, Question, Runner, Stoppable, Study,
};
use crate::wording::Phrase;

/// A fault, with the index of the mission that it was found in.
pub(crate) type Refusal = (usize, ScenarioError);

pub(crate) struct CampaignPlan<'s> {
    studies: &'s [Study<'s>],
    lineups: Vec<Lineup>,
    space: KeySpace,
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
        let (reading, space) = ladder::shared_keys(&scenarios).map_err(|error| (0, error))?;
        let has = |one: &Scenario, name: &str| position_of(name, &one.variant_names()).is_some();
        let prepare = |study: &Study<'s>| {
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
            let left_out = ladder::left_out(&space, scenario, reading);
            space.check(scenario, &left_out)?;
            let findings = Findings::none(Question::Compare, study);
            Ok((lineup, Mission { findings, unvaried, left_out, is_one_sided: false }))
        };
        let each = studies.iter().enumerate();
        let (lineups, missions): (Vec<Lineup>, Vec<Mission<'s>>) = each
            .map(|(index, study)| prepare(study).map_err(|error| (index, error)))
            .collect::<Result<_, Refusal>>()?;
        let variants = SharedVariant::all(&lineups, &sweeps);
        let campaign = Campaign { missions, named, sweeps, variants, reading };
        Ok(Self { studies, lineups, space, campaign })
    }

    /// For each mission, every variant that is compared.
    pub(crate) fn variants(&self) -> impl Iterator<Item = &[Variant]> {
        self.lineups.iter().map(|lineup| &lineup.variants[..])
    }

    /// If it is interrupted, the campaign has the missions that were finished, and no ladder.
    pub(crate) fn carry_out(self) -> Campaign<'s> {
        let Self { studies, lineups, space, mut campaign } = self;
        let runners: Stoppable<Vec<Runner<'_>>> = izip!(studies, lineups, &mut campaign.missions)
            .map(|(study, lineup, mission)| compare(study, lineup, &mut mission.findings))
            .collect();
        let _ = runners.and_then(|mut all| ladder::climb(&space, &mut campaign.missions, &mut all));
        campaign
    }
}

/// Plays what `compare` would play for one mission alone.
fn compare<'s>(
    study: &Study<'s>,
    lineup: Lineup,
    into: &mut Findings<'_>,
) -> Stoppable<Runner<'s>> {
    let mut runner = Runner::new(study.clone(), Need::Best)?;
    study.monitor.begin(Stage::Playing, None);
    into.mission_fault = MissionFault::find(study, &runner.contenders(&study.policies))?;
    let scores = lineup.play(&mut runner, None, &mut |_| ())?;
    study.monitor.check()?;
    runner.note(&lineup.variants[..1], &scores);
    into.comparison = Some(Comparison::of(&runner, lineup, scores));
    Ok(runner)
}

/// Why a scenario takes none of a sweep's values; none if it takes any.
fn misfit(scenario: &Scenario, sweep: &Sweep) -> Option<Phrase> {
    let mut faults = sweep.points.iter().map(|one| scenario.varied(slice::from_ref(one)).err());
    let first = faults.next()??;
    faults.all(|fault| fault.is_some()).then(|| first.summary())
}
