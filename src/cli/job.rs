//! The course of every command that plays: check all, play, write, print.

use std::io;
use std::path::{Path, PathBuf};

use super::args::{BaselineArg, GamesArg, GamesFileArg, Source, StudyArgs};
use super::console::{print, tell, warn};
use super::failure::Failure;
use super::progress::Progress;
use crate::report::{
    self, Folder, GamesFile, terminal,
    text::{count, slug},
};
use crate::scenario::{Scenario, ScenarioError};
use crate::sim::Monitor;
use crate::study::{Findings, Plan, Played, Question, Request, Study, Unanswered};

/// Loads a scenario, or one of its variants as the baseline, and warns of what would mislead.
pub(super) fn load(source: &Source, baseline: Option<&str>) -> Result<Scenario, ScenarioError> {
    let overrides: Vec<&str> = source.set.iter().map(String::as_str).collect();
    let mut scenario = Scenario::load(&source.scenario, &overrides)?;
    scenario.language = source.lang.unwrap_or(scenario.language);
    if let Some(name) = baseline {
        scenario = scenario.with_variant_as_baseline(name)?;
    }
    warn(&scenario.warnings());
    Ok(scenario)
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
        let scenario = load(&args.source, self.baseline.as_deref())?;
        let progress = Progress::start(args.voice.quiet);
        let request = Request { seed: args.seed, games: self.games, policies: args.policy.clone() };
        let study = Study::new(&scenario, &request, &progress)?;
        let plan = plan(&study)?;
        warn(&scenario.variant_warnings(plan.variants()));
        plan.skipped().iter().filter(|_| args.voice.json && !args.voice.quiet).for_each(|name| {
            tell(format_args!(
                "note: the variant \"{name}\" is skipped: its values are the baseline's"
            ));
        });
        let folder = self.claim_folder(&scenario, &plan)?;
        let create = |path: &Path| GamesFile::create(path, plan.variants(), args.csv_style);
        let mut games_file = self.games_file.as_deref().map(create).transpose()?;
        // Zero lets rayon take one thread for each core.
        let pool = rayon::ThreadPoolBuilder::new().num_threads(args.threads.unwrap_or(0)).build();
        let pool =
            pool.map_err(|error| Failure::Broken(format!("cannot start the threads: {error}")))?;

        let mut record =
            |played: Played<'_>| games_file.as_mut().map_or(Ok(()), |file| file.add(&played));
        let findings = pool.install(|| plan.carry_out(&study, &mut record));
        progress.clear();
        let findings = findings.map_err(|cause| match cause {
            Unanswered::Invalid(error) => error.into(),
            Unanswered::Unrecorded(error) => unwritten(self.games_file.as_deref(), &error),
        })?;

        let saved = pool.install(|| self.save(&findings, folder.as_ref(), games_file, &progress));
        // The results are worth printing even if they could not be saved.
        print(|output| match args.voice.json {
            true => report::write_json(&findings, output),
            false => output.write_all(terminal::findings(&findings).as_bytes()),
        })?;
        saved?;
        let page = folder.map(|folder| folder.path().join(report::INDEX));
        for path in page.iter().chain(&self.games_file).filter(|_| !args.voice.quiet) {
            tell(format_args!("\nWrote {}", path.display()));
        }
        Ok(())
    }

    fn claim_folder(&self, scenario: &Scenario, plan: &Plan) -> Result<Option<Folder>, Failure> {
        let usual = (plan.question == Question::Report).then(|| usual_folder(scenario));
        let Some(path) = self.args.out.clone().or(usual) else { return Ok(None) };
        let protected: Vec<PathBuf> =
            scenario.inputs.iter().chain(&self.games_file).cloned().collect();
        Ok(Some(Folder::claim(&path, &report::file_names(plan), &protected)?))
    }

    /// After Ctrl-C it writes nothing, so that an earlier report stays whole.
    fn save(
        &self,
        findings: &Findings<'_>,
        folder: Option<&Folder>,
        games_file: Option<GamesFile>,
        progress: &Progress,
    ) -> Result<(), Failure> {
        if !findings.complete {
            return Err(Failure::Interrupted);
        }
        if let Some(folder) = folder {
            let failed = |error: io::Error| unwritten(Some(folder.path()), &error);
            let files = report::files(findings, self.args.csv_style).map_err(failed)?;
            progress.check().map_err(|_| Failure::Interrupted)?;
            let removed = folder.fill(&files).map_err(failed)?;
            if removed > 0 && !self.args.voice.quiet {
                tell(format_args!("note: removed {} of an earlier run", count(removed, "file")));
            }
        }
        let finished = games_file.map_or(Ok(()), GamesFile::finish);
        finished.map_err(|error| unwritten(self.games_file.as_deref(), &error))
    }
}

/// `reports/crypt`, or `reports/crypt-no-events` with that variant as the baseline.
fn usual_folder(scenario: &Scenario) -> PathBuf {
    let mut name = scenario.stem.clone();
    if let Some(variant) = &scenario.folded_variant {
        let spelt = slug(variant);
        name = format!("{name}-{spelt}");
        // "Pest +1" and "Pest -1" must not share a folder.
        if spelt.is_empty() || scenario.variant_names().iter().any(|other| slug(other) == spelt) {
            name += &format!("-{:08x}", crc32fast::hash(variant.as_bytes()));
        }
    }
    Path::new("reports").join(name)
}

fn unwritten(path: Option<&Path>, error: &io::Error) -> Failure {
    Failure::Broken(format!(
        "cannot write {}: {error}",
        path.unwrap_or(Path::new("the results")).display()
    ))
}
