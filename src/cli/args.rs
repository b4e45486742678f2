//! The command line. Its commands and flags are a promise to users.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{Args, Parser, Subcommand, ValueEnum};

use super::numbers;
use crate::report::CsvStyle;
use crate::scenario::Scenario;
use crate::study::TrackRecord;
use crate::wording::Language;

const ABOUT: &str =
    "Plays thousands of solo games of Hybrid, to see if the Virtual Player is a fair challenger";

const EXAMPLES: &str = "\
Examples:
  hybrid-balance report
  hybrid-balance report chapel --lang fr
  hybrid-balance run chapel --set reinforcements.pest=5
  hybrid-balance duel prison
  hybrid-balance compare --vary reinforcements.pest=1..9
  hybrid-balance ladder --record 7/12
  hybrid-balance tune --target 70 --target 50 --target 35
  hybrid-balance sensitivity
  hybrid-balance campaign --with house-rules.toml
  hybrid-balance replay --game 7
  hybrid-balance init mine.toml
  hybrid-balance check mine.toml

The built-in maps, missions, profiles and card effects are stand-ins, not the printed game.
Exit codes: 0 done, 1 failed while running, 2 bad arguments or scenario, 130 Ctrl-C,
143 SIGTERM.";

#[derive(Parser)]
#[command(name = "hybrid-balance", version, about = ABOUT, after_help = EXAMPLES)]
pub(super) struct Cli {
    #[command(subcommand)]
    pub(super) command: Command,
}

#[derive(Subcommand)]
pub(super) enum Command {
    /// Write the whole report: CSV files, charts and a page, in reports/<scenario>/
    #[command(after_help = "Example:\n  hybrid-balance report chapel --games 2000 --out my-report")]
    Report {
        #[command(flatten)]
        job: Job,
        #[command(flatten)]
        precision: PrecisionArg,
    },
    /// Is the Virtual Player fair?
    #[command(
        after_help = "Example:\n  hybrid-balance run --set reinforcements.pest=5 --precision 0.5"
    )]
    Run {
        #[command(flatten)]
        job: Job,
        #[command(flatten)]
        precision: PrecisionArg,
        /// Write one row for each game to a .csv or .parquet file
        #[arg(long, value_name = "FILE")]
        games_file: Option<PathBuf>,
    },
    /// Do the Virtual Player's advantages make up for its lack of strategy? It is held against
    /// an opponent that thinks
    #[command(after_help = "Example:\n  hybrid-balance duel prison --out duel")]
    Duel(Job),
    /// What does each variant change?
    #[command(
        after_help = "Example:\n  hybrid-balance compare --vary reinforcements.pest=1..9 --vary bonus.threshold=0,2,4 --out grid"
    )]
    Compare {
        /// A variant of the scenario; repeatable [default: all of them, unless --vary is given]
        #[arg(long, value_name = "NAME")]
        variant: Vec<String>,
        /// Try a key at several values, as 3,5,7 or 1..9; several form a grid
        #[arg(long, value_name = "KEY=VALUES")]
        vary: Vec<String>,
        #[command(flatten)]
        source: ScenarioArgs,
        #[command(flatten)]
        study: StudyArgs,
        #[command(flatten)]
        games: GamesArg,
        #[command(flatten)]
        precision: PrecisionArg,
        /// Write one row for each game to a .csv or .parquet file
        #[arg(long, value_name = "FILE")]
        games_file: Option<PathBuf>,
    },
    /// Which values suit which player? Levels from the easiest to the hardest
    #[command(
        after_help = "Example:\n  hybrid-balance ladder --record 7/12 --record 2/5@+2 --out levels"
    )]
    Ladder {
        /// Your own wins, as 7/12 at level 0 or 2/5@+2 at another; repeatable
        #[arg(long, value_name = "WINS/GAMES[@LEVEL]", allow_hyphen_values = true)]
        record: Vec<TrackRecord>,
        /// A key that may change, and its values; repeatable [default: the thresholds]
        #[arg(long, value_name = "KEY=VALUES")]
        vary: Vec<String>,
        #[command(flatten)]
        job: Job,
    },
    /// Which small changes give this win rate, or make the mission fair?
    #[command(
        after_help = "Examples:\n  hybrid-balance tune --target 70 --target 50 --target 35 --out tables\n  hybrid-balance tune relic --vary mission.rounds=7..13 --vary forces.scorpion.pest=2..6"
    )]
    Tune {
        /// The Griffon win rate wanted; repeatable [default: the middle of the fair band]
        #[arg(long, value_name = "PERCENT", value_parser = numbers::target, allow_negative_numbers = true)]
        target: Vec<f64>,
        /// How far from the target the win rate may be [default: 2 with --target, else a quarter of the fair band]
        #[arg(long, value_name = "POINTS", value_parser = numbers::points, allow_negative_numbers = true)]
        tolerance: Option<f64>,
        /// A key that may change, and its values; repeatable [default: the thresholds]
        #[arg(long, value_name = "KEY=VALUES")]
        vary: Vec<String>,
        #[command(flatten)]
        job: Job,
    },
    /// Which conclusions hold whatever the stand-in values are?
    #[command(after_help = "Example:\n  hybrid-balance sensitivity --out stand-ins")]
    Sensitivity(Job),
    /// How do several missions fare under one set of rules? Writes reports/campaign/
    #[command(
        after_help = "Example:\n  hybrid-balance campaign chapel mine.toml --vary bonus.threshold=0..4 --out club"
    )]
    Campaign(CampaignArgs),
    /// What happened in one game of a run?
    #[command(
        after_help = "Example:\n  hybrid-balance replay --game 7 --policy lookahead-8 --out game-7"
    )]
    Replay {
        /// The game's number, from 1
        #[arg(long, value_name = "N", value_parser = numbers::games, allow_negative_numbers = true)]
        game: u64,
        /// Play it under a variant of the scenario
        #[arg(long, value_name = "NAME")]
        variant: Option<String>,
        /// Who plays the Scorpions
        #[arg(long, value_name = "WHO", default_value = "solo")]
        opponent: Opponent,
        #[command(flatten)]
        source: ScenarioArgs,
        #[command(flatten)]
        study: StudyArgs,
    },
    /// Is my file right? Shows the board, forces, mission and warnings, and plays nothing
    #[command(after_help = "Example:\n  hybrid-balance check mine.toml --keys")]
    Check {
        #[command(flatten)]
        source: ScenarioArgs,
        /// List every key, with its value and the layer that set it
        #[arg(long)]
        keys: bool,
        #[command(flatten)]
        voice: Voice,
    },
    /// Write a commented scenario to edit; never overwrites
    #[command(after_help = "Example:\n  hybrid-balance init mine.toml")]
    Init {
        /// The file to write
        #[arg(default_value = "scenario.toml")]
        file: PathBuf,
        /// Say nothing unless it fails
        #[arg(long, short)]
        quiet: bool,
    },
}

/// Which scenario.
#[derive(Args)]
pub(super) struct ScenarioArgs {
    /// A scenario file, or a built-in one: laboratory, chapel, prison, relic, last-stand
    #[arg(default_value = Scenario::DEFAULT)]
    pub(super) scenario: PathBuf,
    #[command(flatten)]
    pub(super) layers: LayerArgs,
}

#[derive(Args)]
pub(super) struct CampaignArgs {
    /// A variant of any of the missions; repeatable [default: all of them, unless --vary is given]
    #[arg(long, value_name = "NAME")]
    pub(super) variant: Vec<String>,
    /// Try a key at several values, as 3,5,7 or 1..9; several form a grid
    #[arg(long, value_name = "KEY=VALUES")]
    pub(super) vary: Vec<String>,
    /// Scenario files, or built-in ones
    #[arg(value_name = "SCENARIO", default_values = Scenario::built_in_names())]
    pub(super) scenarios: Vec<PathBuf>,
    #[command(flatten)]
    pub(super) layers: LayerArgs,
    #[command(flatten)]
    pub(super) study: StudyArgs,
    #[command(flatten)]
    pub(super) games: GamesArg,
}

/// What is laid over a scenario.
#[derive(Args)]
pub(super) struct LayerArgs {
    /// Lay a file over the scenario, such as your printed cards or house rules; repeatable
    #[arg(long, value_name = "FILE")]
    pub(super) with: Vec<PathBuf>,
    /// Change one value of the scenario; repeatable
    #[arg(long, value_name = "KEY=VALUE")]
    pub(super) set: Vec<String>,
    /// The language of results and messages [default: the scenario's run.language, or else en]
    #[arg(long, value_name = "LANGUAGE", value_enum, ignore_case = true)]
    pub(super) lang: Option<Language>,
}

/// What a question about one baseline takes.
#[derive(Args)]
pub(super) struct Job {
    /// Take this variant of the scenario as the baseline
    #[arg(long, value_name = "NAME")]
    pub(super) variant: Option<String>,
    #[command(flatten)]
    pub(super) source: ScenarioArgs,
    #[command(flatten)]
    pub(super) study: StudyArgs,
    #[command(flatten)]
    pub(super) games: GamesArg,
}

/// How results are printed.
#[derive(Clone, Copy, Args)]
pub(super) struct Voice {
    /// Print the results as JSON
    #[arg(long)]
    pub(super) json: bool,
    /// Show no progress and no notes; results, warnings and errors stay
    #[arg(long, short)]
    pub(super) quiet: bool,
}

/// What every command that plays takes.
#[derive(Args)]
pub(super) struct StudyArgs {
    /// Who plays the Griffons: a script of the scenario, trained (which first learns the scenario)
    /// or lookahead-N; repeatable [default: the scripts, then trained]
    #[arg(long, value_name = "NAME")]
    pub(super) policy: Vec<String>,
    /// The same seed gives the same dice [default: 1]
    #[arg(long, value_name = "N", value_parser = numbers::seed, allow_negative_numbers = true)]
    pub(super) seed: Option<u64>,
    /// Results do not depend on it [default: one for each core]
    #[arg(long, value_name = "N", value_parser = numbers::threads, allow_negative_numbers = true)]
    pub(super) threads: Option<usize>,
    /// Write the results to this folder
    #[arg(long, value_name = "DIR")]
    pub(super) out: Option<PathBuf>,
    /// How CSV files are spelt
    #[arg(long, value_name = "STYLE", value_enum, default_value_t, ignore_case = true)]
    pub(super) csv_style: CsvStyle,
    #[command(flatten)]
    pub(super) voice: Voice,
}

#[derive(Clone, Copy, Args)]
pub(super) struct GamesArg {
    /// Games for each variant and policy; searches and curves play a fraction [default: 4000]
    #[arg(long, value_name = "N", value_parser = numbers::games, allow_negative_numbers = true)]
    pub(super) games: Option<u64>,
}

#[derive(Clone, Copy, Args)]
pub(super) struct PrecisionArg {
    /// Instead of --games, play until every win rate is known within this many points
    #[arg(long, value_name = "POINTS", value_parser = numbers::points, allow_negative_numbers = true, conflicts_with = "games")]
    pub(super) precision: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(super) enum Opponent {
    /// The Virtual Player of the solo rules
    Solo,
    /// The thinking opponent: a game of `duel`
    Thinking,
}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.word()))
    }
}
