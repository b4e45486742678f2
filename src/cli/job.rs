//! The course of every command that plays: check all, play, write, print.

use std::path::{Path, PathBuf};

use super::args::{Job, LayerArgs, ScenarioArgs, StudyArgs};
use super::console::{Done, Failure, warn};
use super::outputs::{Outputs, usual_folder};
use super::progress::ProgressLine;
use super::signals;
use crate::disk::{Folder, GamesFile};
use crate::report::{self, terminal};
use crate::scenario::{Scenario, ScenarioError};
use crate::study::{Findings, Plan, Played, Question, Request, Study};
use crate::wording::Language;

type Checked<T> = Result<T, ScenarioError>;

impl ScenarioArgs {
    /// The scenario, or one of its variants as the baseline. It warns of what would mislead.
    pub(super) fn load(&self, baseline: Option<&str>) -> Checked<Scenario> {
        let mut scenario = self.layers.over(&self.scenario, self.layers.lang)?;
        if let Some(name) = baseline {
            scenario = scenario.with_variant_as_baseline(name).map_err(scenario.refusal())?;
        }
        warn(scenario.language, &scenario.warnings_in(scenario.language));
        Ok(scenario)
    }
}

impl LayerArgs {
    /// A `language` overrules the scenario's own.
    pub(super) fn over(&self, scenario: &Path, language: Option<Language>) -> Checked<Scenario> {
        let overrides: Vec<&str> = self.set.iter().map(String::as_str).collect();
        let mut scenario = Scenario::load_with(scenario, &self.with, &overrides)
            .map_err(|error| language.into_iter().fold(error, ScenarioError::in_language))?;
        scenario.language = language.unwrap_or(scenario.language);
        Ok(scenario)
    }
}

impl StudyArgs {
    pub(super) fn request(&self, games: Option<u64>) -> Request {
        Request { seed: self.seed, games, policies: self.policy.clone(), quick: false }
    }

    pub(super) fn pool(&self) -> Result<rayon::ThreadPool, Failure> {
        // Zero lets rayon take one thread for each core.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.threads.unwrap_or(0)).build();
        pool.map_err(|error| Failure::Broken(format!("cannot start the threads: {error}")))
    }
}

impl Job {
    pub(super) fn run(
        &self,
        games_file: Option<PathBuf>,
        plan: &dyn Fn(&Study<'_>) -> Checked<Plan>,
    ) -> Done {
        let args = &self.study;
        signals::watch();
        let scenario = self.source.load(self.variant.as_deref())?;
        let progress = ProgressLine::start(args.voice.quiet);

        let request = args.request(self.games.games);
        let study = Study::new(&scenario, &request, &progress).map_err(scenario.refusal())?;
        let plan = plan(&study).map_err(scenario.refusal())?;
        let variants = plan.lineup().map_or(&[][..], |lineup| &lineup.variants);
        warn(scenario.language, &scenario.variant_warnings(variants));

        signals::let_work_finish();
        let usual = (plan.question == Question::Report).then(|| usual_folder(&scenario));
        let names = report::file_names(plan.question, &scenario);
        let spared = [&scenario.document.inputs[..], games_file.as_slice()].concat();
        let folder = args.out.clone().or(usual).map(|path| Folder::claim(&path, &names, &spared));
        let mut outputs = Outputs { args, folder: folder.transpose()?, games_file: None };
        if let Some(path) = games_file {
            let file = GamesFile::create(&path, variants, args.csv_style)?;
            outputs.games_file = Some((path, Ok(file)));
        }
        outputs.warn_of_others(plan.question.word(), scenario.name(), Some(&scenario));

        let mut is_told = false;
        let mut tell_verdict = |findings: &mut Findings<'_>| {
            if !is_told && let Some(verdict) = terminal::first_verdict(findings) {
                progress.tell(&verdict);
                is_told = true;
            }
        };
        progress.advise(&study, plan.shorter(&study));
        args.pool()?.install(|| {
            let mut record = |played: Played<'_>| outputs.record(&played);
            let findings = plan.carry_out_in_steps(&study, &mut record, &mut tell_verdict);
            progress.clear();
            let findings = &findings?;
            let files = |style| report::files(findings, style);
            outputs.deliver(findings.complete, &files, &|output| match args.voice.json {
                true => report::json::write_findings(findings, output),
                false => output.write_all(terminal::findings(findings).as_bytes()),
            })
        })
    }
}
