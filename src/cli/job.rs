//! The course of every command that plays: check all, play, write, print.

use std::path::{Path, PathBuf};

use super::args::{BaselineArg, GamesArg, GamesFileArg, LayerArgs, ScenarioArgs, StudyArgs};
use super::console::{print, tell, warn_in};
use super::failure::Failure;
use super::outputs::Outputs;
use super::progress::ProgressLine;
use super::signals;
use crate::report::{self, terminal};
use crate::scenario::{Scenario, ScenarioError};
use crate::study::{Findings, Plan, Played, Request, Study};

/// Loads a scenario, or one of its variants as the baseline, and warns of what would mislead.
pub(super) fn load(
    source: &ScenarioArgs,
    baseline: Option<&str>,
) -> Result<Scenario, ScenarioError> {
    let mut scenario = read(&source.scenario, &source.layers)?;
    if let Some(name) = baseline {
        scenario = scenario.with_variant_as_baseline(name).map_err(scenario.refusal())?;
    }
    warn_in(scenario.language, &scenario.warnings_in(scenario.language));
    Ok(scenario)
}

pub(super) fn read(scenario: &Path, layers: &LayerArgs) -> Result<Scenario, ScenarioError> {
    let overrides: Vec<&str> = layers.set.iter().map(String::as_str).collect();
    let mut scenario = Scenario::load_with(scenario, &layers.with, &overrides)
        .map_err(|error| layers.lang.into_iter().fold(error, ScenarioError::in_language))?;
    scenario.language = layers.lang.unwrap_or(scenario.language);
    Ok(scenario)
}

pub(super) fn threads(count: Option<usize>) -> Result<rayon::ThreadPool, Failure> {
    // Zero lets rayon take one thread for each core.
    let pool = rayon::ThreadPoolBuilder::new().num_threads(count.unwrap_or(0)).build();
    pool.map_err(|error| Failure::Broken(format!("cannot start the threads: {error}")))
}

pub(super) struct Job {
    args: StudyArgs,
    games: Option<u64>,
    baseline: Option<String>,
    games_file: Option<PathBuf>,
}

impl Job {
    pub(super) fn new(args: StudyArgs, GamesArg { games }: GamesArg) -> Self {
        Self { args, games, baseline: None, games_file: None }
    }

    pub(super) fn on(self, baseline: BaselineArg) -> Self {
        Self { baseline: baseline.variant, ..self }
    }

    pub(super) fn writing(self, GamesFileArg { games_file }: GamesFileArg) -> Self {
        Self { games_file, ..self }
    }

    pub(super) fn run(
        &self,
        plan: impl FnOnce(&Study<'_>) -> Result<Plan, ScenarioError>,
    ) -> Result<(), Failure> {
        let args = &self.args;
        signals::watch();
        let scenario = load(&args.source, self.baseline.as_deref())?;
        let progress = ProgressLine::start(args.voice.quiet);
        let request = Request {
            seed: args.seed,
            games: self.games,
            policies: args.policy.clone(),
            quick: false,
        };
        let study = Study::new(&scenario, &request, &progress).map_err(scenario.refusal())?;
        let plan = plan(&study).map_err(scenario.refusal())?;
        warn_in(scenario.language, &scenario.variant_warnings(plan.variants()));
        plan.skipped().iter().filter(|_| args.voice.json && !args.voice.quiet).for_each(|name| {
            tell(format_args!(
                "note: the variant \"{name}\" is skipped: its values are the baseline's"
            ));
        });
        signals::let_work_finish();
        let mut outputs = Outputs::claim(args, self.games_file.as_deref(), &scenario, &plan)?;
        let pool = threads(args.threads)?;

        let mut record = |played: Played<'_>| outputs.record(&played);
        let mut is_told = false;
        let mut tell_verdict = |findings: &mut Findings<'_>| {
            if !is_told && let Some(verdict) = terminal::first_verdict(findings) {
                progress.tell(&verdict);
                is_told = true;
            }
        };
        progress.begin(scenario.language, plan.shorter(&study));
        let findings =
            pool.install(|| plan.carry_out_in_steps(&study, &mut record, &mut tell_verdict));
        progress.clear();
        let findings = findings?;

        let files = |style| report::files(&findings, style);
        let saved = pool.install(|| outputs.save(findings.complete, files));
        // The results are worth printing even if they could not be saved, and the reverse.
        let printed = print(|output| match args.voice.json {
            true => report::write_json(&findings, output),
            false => output.write_all(terminal::findings(&findings).as_bytes()),
        });
        saved.tell().and(printed)
    }
}
