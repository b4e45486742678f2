//! The library's front. All that is public here is a promise to later releases.

use std::io;
use std::path::Path;

use crate::disk::Folder;
use crate::report::{self, CsvStyle};
use crate::scenario::{MAX_GAMES, MAX_SEED, Scenario, ScenarioError};
use crate::sim::Unwatched;
use crate::stats::Estimate;
use crate::study::{Cell, Lineup, Plan, Request, Study, VariantResult, Verdict};

/// Why a simulation gave no result.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request does not fit the scenario. No game was played.
    #[error(transparent)]
    Invalid(#[from] ScenarioError),
    /// The report could not be written. An earlier one is still whole.
    #[error(transparent)]
    Output(#[from] io::Error),
}

/// Games of one scenario, played on rayon's current thread pool.
///
/// Results depend on the scenario and the seed, never on the number of threads. A setting that is
/// not given comes from the scenario's `[run]` table, or else is the command line's default.
#[derive(Clone, Debug)]
#[must_use]
pub struct Simulation<'s> {
    scenario: &'s Scenario,
    request: Request,
}

/// The verdict on one set of rules.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Assessment {
    /// The variant's name, or `baseline`.
    pub variant: String,
    /// It holds for the policies tried: a better player wins at least as often.
    pub verdict: Verdict,
    /// The policy that won most.
    pub best_policy: String,
    /// Whether some of the values played are guesses.
    pub rests_on_stand_ins: bool,
    /// How each policy did.
    pub policies: Vec<PolicyResult>,
}

/// How one policy did.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PolicyResult {
    /// The policy's name.
    pub policy: String,
    /// The games that it played.
    pub games: u64,
    /// The share of them that the Griffons won.
    pub win_rate: Estimate,
    /// In a variant, that share minus the baseline's.
    pub difference: Option<Estimate>,
}

impl<'s> Simulation<'s> {
    /// Prepares to play a scenario.
    pub fn new(scenario: &'s Scenario) -> Self {
        Self { scenario, request: Request::default() }
    }

    /// Sets the number of games for each variant and policy.
    pub fn games(mut self, games: u64) -> Self {
        self.request.games = Some(games);
        self
    }

    /// Sets the seed of the dice, which must be below 2^53.
    pub fn seed(mut self, seed: u64) -> Self {
        self.request.seed = Some(seed);
        self
    }

    /// Adds a policy: a script of the scenario, `trained` or `lookahead-N`. With none, every script
    /// plays, and then the trained player, whose training takes some seconds.
    pub fn policy(mut self, name: &str) -> Self {
        self.request.policies.push(name.to_owned());
        self
    }

    /// Judges whether the Virtual Player is fair.
    pub fn run(&self) -> Result<Assessment, Error> {
        Ok(self.compare(&[])?.swap_remove(0))
    }

    /// Judges the baseline and then these variants of the scenario, on the same games.
    /// A variant whose values are the baseline's is left out.
    ///
    /// ```
    /// # use hybrid_balance::{Scenario, Simulation};
    /// let scenario = Scenario::load("laboratory", &[])?;
    /// let simulation = Simulation::new(&scenario).policy("balanced").games(1000);
    /// let results = simulation.compare(&["No reinforcements"])?;
    ///
    /// let gain = results[1].policies[0].difference.unwrap();
    /// assert!(gain.low > 0.0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn compare(&self, variants: &[&str]) -> Result<Vec<Assessment>, Error> {
        let plan = Plan::compare(Lineup::new(self.scenario, variants, Vec::new())?, None);
        let comparison = plan.carry_out(&self.study()?)?.comparison;
        Ok(comparison.iter().flat_map(|all| &all.variants).map(|one| self.assess(one)).collect())
    }

    /// Writes the whole report into a folder, replacing only an earlier report's files.
    ///
    /// ```
    /// # use hybrid_balance::{Scenario, Simulation};
    /// let scenario = Scenario::load("chapel", &["training.games=1000"])?;
    /// let folder = tempfile::tempdir()?;
    /// Simulation::new(&scenario).games(20).write_report(folder.path())?;
    ///
    /// assert!(folder.path().join("index.html").exists());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn write_report(&self, folder: impl AsRef<Path>) -> Result<(), Error> {
        let study = self.study()?;
        let plan = Plan::report(&study, None)?;
        let names = report::file_names(plan.question, self.scenario);
        let folder = Folder::claim(folder.as_ref(), &names, &self.scenario.document.inputs);
        let folder = folder.map_err(io::Error::other)?;
        let files = report::files(&plan.carry_out(&study)?, CsvStyle::default())?;
        folder.swap_in(&files, folder.stage(&files)?)?;
        Ok(())
    }

    fn study(&self) -> Result<Study<'s>, ScenarioError> {
        let study = Study::new(self.scenario, &self.request, &Unwatched)?;
        if !(1..=MAX_GAMES).contains(&study.games) {
            return Err(ScenarioError::new(format!("the games must number from 1 to {MAX_GAMES}")));
        }
        if study.seed > MAX_SEED {
            return Err(ScenarioError::new(format!("the seed must be at most {MAX_SEED}")));
        }
        Ok(study)
    }

    fn assess(&self, result: &VariantResult) -> Assessment {
        let policy = |cell: &Cell| PolicyResult {
            policy: cell.contender.name.clone(),
            games: cell.tally.games(),
            win_rate: cell.win_rate,
            difference: cell.difference.map(|difference| difference.estimate),
        };
        Assessment {
            variant: result.variant.name.to_string(),
            verdict: result.judgement.verdict,
            best_policy: result.best().contender.name.clone(),
            rests_on_stand_ins: self.scenario.rests_on_stand_ins(),
            policies: result.cells.iter().map(policy).collect(),
        }
    }
}
