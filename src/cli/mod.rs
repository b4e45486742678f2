//! Arguments in, exit code out.

mod args;
mod console;
mod failure;
mod job;
mod numbers;
mod progress;

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use args::{Cli, Command, Source, Voice};
use clap::Parser;
use console::{print, tell, warn};
use failure::Failure;
use job::{Job, load};

use crate::report::{self, OutputError};
use crate::scenario::{Sweep, Variant, template};
use crate::sim::Unwatched;
use crate::study::{Lineup, Plan, Request, Study, TuneRequest};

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
        Command::Report { study: args, length } => {
            let job = Job { args, games: length.count.games, games_file: None };
            job.run(|study| Plan::report(study, length.precision))
        }
        Command::Run { study: args, length, record } => {
            let job = Job { args, games: length.count.games, games_file: record.games_file };
            job.run(|study| Ok(Plan::run(study.scenario, length.precision)))
        }
        Command::Compare { variant, vary, study: args, length, record } => {
            let job = Job { args, games: length.count.games, games_file: record.games_file };
            job.run(|study| {
                let lineup = match variant.is_empty() && vary.is_empty() {
                    true => Lineup::whole(study.scenario)?,
                    false => Lineup::new(study.scenario, &variant, Sweep::parse_all(&vary)?)?,
                };
                Ok(Plan::compare(lineup, length.precision))
            })
        }
        Command::Tune { target, tolerance, vary, study: args, games } => {
            let tolerance = tolerance.unwrap_or(TuneRequest::DEFAULT_TOLERANCE);
            Job { args, games: games.games, games_file: None }.run(|study| {
                Ok(Plan::tune(TuneRequest::new(
                    study.scenario,
                    &target,
                    tolerance,
                    Sweep::parse_all(&vary)?,
                )?))
            })
        }
        Command::Sensitivity { study: args, games } => {
            Job { args, games: games.games, games_file: None }
                .run(|study| Plan::sensitivity(study.scenario))
        }
        Command::Replay { game, variant, study: args } => {
            let name = variant.as_deref().unwrap_or(Variant::BASELINE);
            Job { args, games: None, games_file: None }
                .run(|study| Ok(Plan::replay(study.scenario.variant(name)?, game)))
        }
        Command::Check { source, keys, voice } => check(&source, keys, voice),
        Command::Init { file, quiet } => init(&file, quiet),
    }
}

fn check(source: &Source, keys: bool, voice: Voice) -> Result<(), Failure> {
    let scenario = load(source)?;
    let study = Study::new(&scenario, &Request::default(), &Unwatched)?;
    let of_variants = scenario.variant_warnings(&Lineup::whole(&scenario)?.variants);
    warn(&of_variants);
    let warnings = [scenario.warnings(), of_variants].concat();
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
