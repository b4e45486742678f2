//! The course of `campaign`: check every mission, play, write, print.

use std::path::Path;

use super::args::CampaignArgs;
use super::console::{Done, Failure, warn};
use super::outputs::Outputs;
use super::progress::ProgressLine;
use super::signals;
use crate::disk::Folder;
use crate::report::{self, terminal};
use crate::scenario::{Scenario, ScenarioError, Sweep, fault};
use crate::study::{Campaign, CampaignPlan, Refusal, Study};
use crate::wording::say;

pub(super) fn run(campaign: CampaignArgs) -> Done {
    let CampaignArgs { variant, vary, scenarios: paths, layers, study: args, games } = campaign;
    signals::watch();
    let (count, limit) = (paths.len(), Campaign::MAX_MISSIONS);
    if count > limit {
        let error = fault!("fault-many-missions", count, limit);
        return Err(layers.lang.into_iter().fold(error, ScenarioError::in_language).into());
    }
    let shown = |mission: usize| paths[mission].display().to_string();
    let refuse = |mission: usize, error: ScenarioError| {
        let which = say!(error.language(), "campaign-in-mission", mission = shown(mission));
        Failure::Mission(error, which)
    };
    let mut scenarios: Vec<Scenario> = Vec::new();
    for (mission, path) in paths.iter().enumerate() {
        // One page has one language: that of the flag, or else of the first mission.
        let language = layers.lang.or(scenarios.first().map(|first| first.language));
        scenarios.push(layers.over(path, language).map_err(|error| refuse(mission, error))?);
    }
    let language = scenarios[0].language;
    let refuse = |(mission, error): Refusal| refuse(mission, error.in_language(language));

    let sweeps = Sweep::parse_all(&vary).map_err(scenarios[0].refusal())?;
    let (progress, request) = (ProgressLine::start(args.voice.quiet), args.request(games.games));
    let study = |(mission, one)| Study::new(one, &request, &progress).map_err(|why| (mission, why));
    let studies: Vec<Study<'_>> =
        scenarios.iter().enumerate().map(study).collect::<Result<_, _>>().map_err(refuse)?;
    let plan = CampaignPlan::new(&studies, variant, sweeps).map_err(refuse)?;
    for (mission, (scenario, variants)) in scenarios.iter().zip(plan.variants()).enumerate() {
        let warnings = [scenario.warnings_in(language), scenario.variant_warnings(variants)];
        let named = |text| say!(language, "campaign-of", mission = shown(mission), text);
        warn(language, &Vec::from_iter(warnings.concat().into_iter().map(named)));
    }

    signals::let_work_finish();
    let path = args.out.clone().unwrap_or(Path::new("reports").join(Campaign::COMMAND));
    let inputs = Vec::from_iter(scenarios.iter().flat_map(|one| one.document.inputs.clone()));
    let folder = Folder::claim(&path, &report::campaign::file_names(&scenarios), &inputs)?;
    let outputs = Outputs { args: &args, folder: Some(folder), games_file: None };
    outputs.warn_of_others(Campaign::COMMAND, &Campaign::name_of(scenarios.iter()), None);

    progress.advise(&studies[0], studies[0].shorter());
    args.pool()?.install(|| {
        let campaign = plan.carry_out();
        progress.clear();
        let tell = if args.voice.json { report::json::campaign } else { terminal::campaign };
        let files = |style| report::campaign::files(&campaign, style);
        let is_complete = campaign.is_complete();
        outputs.deliver(is_complete, &files, &|output| output.write_all(tell(&campaign).as_bytes()))
    })
}
