//! The course of `campaign`: check every mission, play, write, print.

use std::path::{Path, PathBuf};

use super::args::{GamesArg, MissionsArgs, StudyArgs};
use super::console::{print, warn_in};
use super::failure::Failure;
use super::job::{read, threads};
use super::outputs::Outputs;
use super::progress::ProgressLine;
use super::signals;
use crate::report::{self, terminal};
use crate::scenario::{Scenario, ScenarioError, Sweep, fault};
use crate::study::{Campaign, CampaignPlan, Refusal, Study};
use crate::wording::{Language, say};

pub(super) fn run(
    args: &StudyArgs<MissionsArgs>,
    games: GamesArg,
    variants: Vec<String>,
    vary: &[String],
) -> Result<(), Failure> {
    let MissionsArgs { scenarios: paths, layers } = &args.source;
    signals::watch();
    if paths.len() > Campaign::MAX_MISSIONS {
        let error =
            fault!("fault-many-missions", count = paths.len(), limit = Campaign::MAX_MISSIONS);
        return Err(layers.lang.into_iter().fold(error, ScenarioError::in_language).into());
    }
    let shown = |mission: usize| paths[mission].display().to_string();
    let refuse = |language: Language, (mission, error): Refusal| {
        Failure::Mission(error, say!(language, "campaign-in-mission", mission = shown(mission)))
    };
    let mut scenarios: Vec<Scenario> = Vec::new();
    for (mission, path) in paths.iter().enumerate() {
        // One page has one language: that of the flag, or else of the first mission.
        let language = layers.lang.or(scenarios.first().map(|first| first.language));
        let mut scenario = read(path, layers).map_err(|error| {
            let error = language.into_iter().fold(error, ScenarioError::in_language);
            refuse(error.language(), (mission, error))
        })?;
        scenario.language = language.unwrap_or(scenario.language);
        scenarios.push(scenario);
    }
    let language = scenarios[0].language;
    let refuse =
        |(mission, error): Refusal| refuse(language, (mission, error.in_language(language)));

    let sweeps = Sweep::parse_all(vary).map_err(scenarios[0].refusal())?;
    let progress = ProgressLine::start(args.voice.quiet);
    let request = args.request(games);
    let study = |(mission, one)| Study::new(one, &request, &progress).map_err(|why| (mission, why));
    let studies: Vec<Study<'_>> =
        scenarios.iter().enumerate().map(study).collect::<Result<_, _>>().map_err(refuse)?;
    let plan = CampaignPlan::new(&studies, variants, sweeps).map_err(refuse)?;
    for (mission, (scenario, variants)) in scenarios.iter().zip(plan.variants()).enumerate() {
        let warnings = [scenario.warnings_in(language), scenario.variant_warnings(variants)];
        let named = |text| say!(language, "campaign-of", mission = shown(mission), text);
        warn_in(language, &Vec::from_iter(warnings.concat().into_iter().map(named)));
    }
    signals::let_work_finish();
    let (usual, names) =
        (Path::new("reports").join(Campaign::COMMAND), report::campaign::file_names(&scenarios));
    let inputs: Vec<PathBuf> = scenarios.iter().flat_map(|one| one.inputs.clone()).collect();
    let outputs = Outputs::claim(args, Some(usual), &names, &inputs)?;
    outputs.warn_of_others(Campaign::COMMAND, &Campaign::name_of(scenarios.iter()), None);
    let pool = threads(args.threads)?;

    progress.advise(&studies[0], studies[0].shorter());
    let campaign = pool.install(|| plan.carry_out());
    progress.clear();

    let files = |style| report::campaign::files(&campaign, style);
    let saved = pool.install(|| outputs.save(campaign.ladder.is_some(), files));
    let printed = print(|output| match args.voice.json {
        true => report::write_campaign_json(&campaign, output),
        false => output.write_all(terminal::campaign(&campaign).as_bytes()),
    });
    saved.tell().and(printed)
}
