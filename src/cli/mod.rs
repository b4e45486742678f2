//! Arguments in, exit code out.

mod args;
mod campaign;
mod console;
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
use console::{Done, Failure, print, tell, warn};

use crate::disk::OutputError;
use crate::report;
use crate::scenario::{Sweep, Variant, template};
use crate::sim::Unwatched;
use crate::study::{
    DuelRequest, LadderRequest, Lineup, Plan, ReplayRequest, Request, Study, TuneRequest,
};

/// Runs the `hybrid-balance` command with the arguments of this process.
pub fn run_cli() -> ExitCode {
    let Err(failure) = obey(Cli::parse().command) else { return ExitCode::SUCCESS };
    tell(&failure.to_string());
    ExitCode::from(failure.exit_code())
}

fn obey(command: Command) -> Done {
    match command {
        Command::Report { job, precision } => {
            job.run(None, &|study| Plan::report(study, precision.precision))
        }
        Command::Run { job, precision, games_file } => {
            job.run(games_file, &|study| Ok(Plan::run(study.scenario, precision.precision)))
        }
        Command::Duel(job) => job.run(None, &Plan::duel),
        Command::Compare { variant, vary, source, study, games, precision, games_file } => {
            Job { variant: None, source, study, games }.run(games_file, &|study| {
                let lineup = match variant.is_empty() && vary.is_empty() {
                    true => Lineup::whole(study.scenario)?,
                    false => Lineup::new(study.scenario, &variant, Sweep::parse_all(&vary)?)?,
                };
                Ok(Plan::compare(lineup, precision.precision))
            })
        }
        Command::Ladder { record, vary, job } => job.run(None, &|study| {
            let sweeps = Sweep::parse_all(&vary)?;
            LadderRequest::new(study.scenario, sweeps, record.clone()).map(Plan::ladder)
        }),
        Command::Tune { target, tolerance, vary, job } => job.run(None, &|study| {
            let sweeps = Sweep::parse_all(&vary)?;
            TuneRequest::new(study.scenario, &target, tolerance, sweeps).map(Plan::tune)
        }),
        Command::Sensitivity(job) => job.run(None, &|study| Plan::sensitivity(study.scenario)),
        Command::Campaign(args) => campaign::run(args),
        Command::Replay { game, variant, opponent, source, study } => {
            // As for `duel`, the variant lies under the two-player game.
            let baseline = variant.clone().filter(|_| opponent == Opponent::Thinking);
            let job = Job { variant: baseline, source, study, games: GamesArg { games: None } };
            job.run(None, &|study| {
                let name = variant.as_deref().unwrap_or(Variant::BASELINE);
                let variant = match opponent {
                    Opponent::Solo => study.scenario.variant(name)?,
                    Opponent::Thinking => DuelRequest::new(study)?.two_player,
                };
                let (is_duel, has_page) = (opponent == Opponent::Thinking, job.study.out.is_some());
                Ok(Plan::replay(ReplayRequest { variant, game, is_duel, has_page }))
            })
        }
        Command::Check { source, keys, voice } => check(&source, keys, voice),
        Command::Init { file, quiet } => init(&file, quiet),
    }
}

fn check(source: &ScenarioArgs, keys: bool, voice: Voice) -> Done {
    let scenario = source.load(None)?;
    let study =
        Study::new(&scenario, &Request::default(), &Unwatched).map_err(scenario.refusal())?;
    let of_variants = scenario.variant_warnings(&Lineup::whole(&scenario)?.variants);
    warn(scenario.language, &of_variants);
    let warnings = [scenario.warnings_in(scenario.language), of_variants].concat();
    let text = match (voice.json, keys) {
        (true, _) => report::json::check(&scenario, study.seed, &warnings),
        (false, true) => report::check::keys(&scenario),
        (false, false) => report::check::scenario(&scenario, &warnings),
    };
    print(&|output| output.write_all(text.as_bytes()))
}

fn init(path: &Path, quiet: bool) -> Done {
    let name = path.file_stem().unwrap_or_default().to_string_lossy();
    let made = path.parent().map_or(Ok(()), fs::create_dir_all);
    made.map_err(|error| OutputError::unwritable(path, error))?;
    let mut file = fs::File::create_new(path).map_err(|error| match error.kind() {
        io::ErrorKind::AlreadyExists => {
            OutputError::refused(path, "exists, and init never overwrites", "choose another name")
        }
        _ => OutputError::unwritable(path, error),
    })?;
    file.write_all(template(&name).as_bytes()).map_err(|error| {
        let _ = fs::remove_file(path);
        Failure::Broken(outputs::unwritten(path, &error))
    })?;
    if !quiet {
        let path = path.display();
        tell(&format!("Wrote {path}. Edit it, then run: hybrid-balance check \"{path}\""));
    }
    Ok(())
}
