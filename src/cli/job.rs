//! The course of every command that plays: check all, play, write, print.

use std::path::{Path, PathBuf};

use clap::Args;

use super::args::{GamesArg, Job, LayerArgs, ScenarioArgs, StudyArgs};
use super::console::{print, warn_in};
use super::failure::Failure;
use super::outputs::{Outputs, usual_folder};
use super::progress::ProgressLine;
use super::signals;
use crate::report::{self, terminal};
use crate::scenario::{Scenario, ScenarioError};
use crate::study::{Findings, Plan, Played, Question, Request, Study};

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

impl<Source: Args> StudyArgs<Source> {
    pub(super) fn request(&self, GamesArg { games }: GamesArg) -> Request {
        Request { seed: self.seed, games, policies: self.policy.clone(), quick: false }
    }
}

impl Job {
    pub(super) fn run(
        &self,
        games_file: Option<PathBuf>,
        plan: impl FnOnce(&Study<'_>) -> Result<Plan, ScenarioError>,
    ) -> Result<(), Failure> {
        let args = &self.study;
        signals::watch();
        let scenario = load(&args.source, self.variant.as_deref())?;
        let progress = ProgressLine::start(args.voice.quiet);

        let study = Study::new(&scenario, &args.request(self.games), &progress)
            .map_err(scenario.refusal())?;
        let plan = plan(&study).map_err(scenario.refusal())?;
        let variants = plan.lineup().map_or(&[][..], |lineup| &lineup.variants);
        warn_in(scenario.language, &scenario.variant_warnings(variants));
        signals::let_work_finish();
        let usual = (plan.question == Question::Report).then(|| usual_folder(&scenario));
        let protected = [&scenario.inputs[..], games_file.as_slice()].concat();
        let mut outputs =
            Outputs::claim(args, usual, &report::file_names(plan.question, &scenario), &protected)?;
        games_file.iter().try_for_each(|path| outputs.start_games_file(path, variants))?;
        outputs.warn_of_others(plan.question.word(), scenario.name(), Some(&scenario));
        let pool = threads(args.threads)?;

        let mut record = |played: Played<'_>| outputs.record(&played);
        let mut is_told = false;
        let mut tell_verdict = |findings: &mut Findings<'_>| {
            if !is_told && let Some(verdict) = terminal::first_verdict(findings) {
                progress.tell(&verdict);
                is_told = true;
            }
        };
        progress.advise(&study, plan.shorter(&study));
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
