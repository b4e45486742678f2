//! Arguments in, exit code out.

mod args;
mod campaign;
mod console;
mod failure;
mod job;
mod numbers;
mod outputs;
mod progress;
mod signals;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Cli, Command, GamesArg, Job, Opponent, ScenarioArgs, Voice};
use clap::Parser;
use console::{print, tell, warn_in};
use failure::Failure;
use job::load;

use crate::disk::OutputError;
use crate::report;
use crate::scenario::{Sweep, Variant, template};
use crate::sim::Unwatched;
use crate::study::{LadderRequest, Lineup, Plan, ReplayRequest, Request, Study, TuneRequest};

/// Runs the `hybrid-balance` command with the arguments of this process.
pub fn run_cli() -> ExitCode {
    match obey(Cli::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            tell(&failure);
            ExitCode::from(failure.exit_code())
        }
    }
}

fn obey(command: Command) -> Result<(), Failure> {
    match command {
        Command::Report { job, precision } => {
            job.run(None, |study| Plan::report(study, precision.precision))
        }
        Command::Run { job, precision, games_file } => job
            .run(games_file.games_file, |study| Ok(Plan::run(study.scenario, precision.precision))),
        Command::Duel(job) => job.run(None, Plan::duel),
        Command::Compare { variant, vary, study, games, precision, games_file } => {
            Job { variant: None, study, games }.run(games_file.games_file, |study| {
                let lineup = match variant.is_empty() && vary.is_empty() {
                    true => Lineup::whole(study.scenario)?,
                    false => Lineup::new(study.scenario, &variant, Sweep::parse_all(&vary)?)?,
                };
                Ok(Plan::compare(lineup, precision.precision))
            })
        }
        Command::Ladder { record, keys, job } => job.run(None, |study| {
            LadderRequest::new(study.scenario, Sweep::parse_all(&keys.vary)?, record)
                .map(Plan::ladder)
        }),
        Command::Tune { target, tolerance, keys, job } => job.run(None, |study| {
            let sweeps = Sweep::parse_all(&keys.vary)?;
            TuneRequest::new(study.scenario, &target, tolerance, sweeps).map(Plan::tune)
        }),
        Command::Sensitivity(job) => job.run(None, |study| Plan::sensitivity(study.scenario)),
        Command::Campaign { variant, vary, study, games } => {
            campaign::run(&study, games, variant, &vary)
        }
        Command::Replay { game, variant, opponent, study } => {
            let has_page = study.out.is_some();
            let plan = |request: ReplayRequest| Plan::replay(request.with_page(has_page));
            let job = Job { variant: None, study, games: GamesArg::default() };
            match opponent {
                Opponent::Solo => job.run(None, |study| {
                    let name = variant.as_deref().unwrap_or(Variant::BASELINE);
                    Ok(plan(ReplayRequest::solo(study.scenario.variant(name)?, game)))
                }),
                // As for `duel`, the variant lies under the two-player game.
                Opponent::Thinking => Job { variant, ..job }
                    .run(None, |study| ReplayRequest::duel(study, game).map(plan)),
            }
        }
        Command::Check { source, keys, voice } => check(&source, keys, voice),
        Command::Init { file, quiet } => init(&file, quiet),
    }
}

fn check(source: &ScenarioArgs, keys: bool, voice: Voice) -> Result<(), Failure> {
    let scenario = load(source, None)?;
    let study =
        Study::new(&scenario, &Request::default(), &Unwatched).map_err(scenario.refusal())?;
    let of_variants = scenario.variant_warnings(&Lineup::whole(&scenario)?.variants);
    warn_in(scenario.language, &of_variants);
    let warnings = [scenario.warnings_in(scenario.language), of_variants].concat();
    print(|output| match (voice.json, keys) {
        (true, _) => report::write_check_json(&scenario, study.seed, &warnings, output),
        (false, true) => output.write_all(report::check::keys(&scenario).as_bytes()),
        (false, false) => {
            output.write_all(report::check::scenario(&scenario, &warnings).as_bytes())
        }
    })
}

fn init(path: &Path, quiet: bool) -> Result<(), Failure> {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    path.parent()
        .map_or(Ok(()), fs::create_dir_all)
        .map_err(|error| OutputError::unwritable(path, error))?;
    let mut file = fs::File::create_new(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            OutputError::refused(path, "exists, and init never overwrites", "choose another name")
        }
        _ => OutputError::unwritable(path, error),
    })?;
    file.write_all(template(&name).as_bytes()).map_err(|error| {
        let _ = fs::remove_file(path);
        Failure::Broken(format!("cannot write {}: {error}", path.display()))
    })?;
    if !quiet {
        tell(format_args!(
            "Wrote {0}. Edit it, then run: hybrid-balance check \"{0}\"",
            path.display()
        ));
    }
    Ok(())
}
