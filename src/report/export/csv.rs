//! The CSV files of a folder.

use std::io;

use indexmap::IndexSet;
use polars::prelude::DataFrame;
use toml::Value;

use super::sheet::{CsvStyle, Sheet, defuse, to_csv};
use crate::game::Outcome;
use crate::scenario::{Change, Variant};
use crate::sim::{Histogram, Tally};
use crate::study::{
    Cell, Comparison, Findings, Question, Reach, Sensitivity, SkillLevel, Spread, Tuning,
};

type Frame = io::Result<DataFrame>;

pub(crate) struct CsvFile {
    pub(crate) name: &'static str,
    /// The questions that write it, besides a report.
    pub(crate) questions: &'static [Question],
    frame: fn(&Findings<'_>) -> Option<Frame>,
}

const COMPARISONS: &[Question] = &[Question::Run, Question::Compare];

pub(crate) const CSV_FILES: [CsvFile; 10] = [
    CsvFile {
        name: "summary.csv",
        questions: COMPARISONS,
        frame: |all| all.comparison.as_ref().map(summary),
    },
    CsvFile {
        name: "reinforcements.csv",
        questions: COMPARISONS,
        frame: |all| all.comparison.as_ref().map(reinforcements),
    },
    CsvFile {
        name: "bonus.csv",
        questions: COMPARISONS,
        frame: |all| all.comparison.as_ref().map(bonus),
    },
    CsvFile {
        name: "changes.csv",
        questions: &[Question::Compare],
        frame: |all| all.comparison.as_ref().map(changes),
    },
    CsvFile { name: "curves.csv", questions: &[], frame: |all| Some(curves(&all.curves)) },
    CsvFile { name: "skill.csv", questions: &[], frame: |all| Some(skill(all)) },
    CsvFile {
        name: "tune.csv",
        questions: &[Question::Tune],
        frame: |all| all.tuning.as_ref().map(tune),
    },
    CsvFile {
        name: "sensitivity.csv",
        questions: &[Question::Sensitivity],
        frame: |all| all.sensitivity.as_ref().map(swings),
    },
    CsvFile {
        name: "settings.csv",
        questions: &[Question::Sensitivity],
        frame: |all| all.spread().map(settings),
    },
    CsvFile {
        name: "robustness.csv",
        questions: &[Question::Sensitivity],
        frame: |all| all.spread().map(robustness),
    },
];

impl CsvFile {
    pub(crate) fn answers(&self, question: Question) -> bool {
        question == Question::Report || self.questions.contains(&question)
    }
}

pub(crate) fn csv_files(
    findings: &Findings<'_>,
    style: CsvStyle,
) -> io::Result<Vec<(String, Vec<u8>)>> {
    let files = CSV_FILES.iter().filter(|file| file.answers(findings.question));
    let frames = files.filter_map(|file| Some((file.name, (file.frame)(findings)?)));
    frames.map(|(name, frame)| Ok((name.to_owned(), to_csv(frame?, style)?))).collect()
}

/// The keys of the Scorpion types that any of the variants fields.
pub(super) fn fielded_types<'v>(variants: impl Iterator<Item = &'v Variant>) -> Vec<String> {
    let keys =
        variants.flat_map(|Variant { rules, .. }| rules.scorpion_types().map(|kind| &kind.key));
    keys.collect::<IndexSet<&String>>().into_iter().cloned().collect()
}

/// Starts a sheet whose rows each belong to a cell.
fn by_cell<'c, T>(rows: impl Iterator<Item = (Cell<'c>, T)>) -> Sheet<(Cell<'c>, T)> {
    Sheet::of(rows)
        .names("variant", |(cell, _)| &cell.variant.name)
        .names("policy", |(cell, _)| &cell.contender.name)
}

fn summary(comparison: &Comparison) -> Frame {
    let mean =
        |sum: fn(&Tally) -> u64| move |(_, tally): &(Cell<'_>, &Tally)| tally.per_game(sum(tally));
    let mut sheet = by_cell(comparison.cells().map(|cell| (cell, &cell.result.tally)))
        .column("games", |(_, tally)| tally.games())
        .column("griffon_wins", |(_, tally)| tally.wins().successes)
        .estimate("griffon_win_rate", |(cell, _)| Some(cell.result.win_rate))
        .column("casualty_loss_rate", |(_, tally)| tally.share(Outcome::Casualties).rate())
        .column("time_loss_rate", |(_, tally)| tally.share(Outcome::Time).rate())
        .column("rounds", mean(|tally| tally.rounds))
        .column("activations", mean(|tally| tally.activations))
        .column("griffons_lost", mean(|tally| tally.griffons_lost))
        .column("doors_destroyed", mean(|tally| tally.doors_destroyed))
        .column("card_tests", mean(|tally| tally.bonuses.total()))
        .estimate("difference", |(cell, _)| cell.result.difference.map(|shift| shift.estimate))
        .column("difference_is_real", |(cell, _)| {
            cell.result.difference.map(|shift| shift.is_real)
        });
    for key in fielded_types(comparison.variants.iter().map(|result| &result.variant)) {
        sheet = sheet.column(&format!("reinforcements_{key}"), |(cell, _)| {
            cell.reinforcements().find(|(kind, _)| kind.key == key).map(|(_, games)| games.mean())
        });
    }
    sheet.frame()
}

fn numbered(histogram: &Histogram) -> impl Iterator<Item = (u64, u64)> {
    (0..).zip(histogram.counts().iter().copied())
}

fn reinforcements(comparison: &Comparison) -> Frame {
    let rows = comparison.cells().flat_map(|cell| {
        let counts = cell
            .reinforcements()
            .flat_map(|(kind, games)| numbered(games).map(move |row| (kind, row)));
        counts.map(move |row| (cell, row))
    });
    by_cell(rows)
        .names("figure", |(_, (kind, _))| &kind.key)
        .column("reinforcements", |(_, (_, (number, _)))| *number)
        .column("games", |(_, (_, (_, games)))| *games)
        .frame()
}

fn bonus(comparison: &Comparison) -> Frame {
    let rows = comparison.cells().flat_map(|cell| {
        let bonuses = &cell.result.tally.bonuses;
        let exact = cell.variant.rules.card_test.law().shares(bonuses.counts().len());
        numbered(bonuses).zip(exact).map(move |row| (cell, row))
    });
    by_cell(rows)
        .column("bonus", |(_, ((bonus, _), _))| *bonus)
        .column("tests", |(_, ((_, tests), _))| *tests)
        .column("share", |(cell, ((_, tests), _))| {
            *tests as f64 / cell.result.tally.bonuses.total() as f64
        })
        .column("exact_share", |(_, (_, exact))| *exact)
        .frame()
}

fn changes(comparison: &Comparison) -> Frame {
    let variants = comparison.variants.iter().map(|result| &result.variant);
    let rows =
        variants.flat_map(|variant| variant.changes.iter().map(move |change| (variant, change)));
    let spell = |value: &Value| value.as_str().map_or_else(|| value.to_string(), defuse);
    Sheet::of(rows)
        .names("variant", |(variant, _)| &variant.name)
        .names("key", |(_, change)| change.key.to_string())
        .column("old", |(_, change)| change.old.as_ref().map(spell))
        .column("new", |(_, change)| spell(&change.new))
        .frame()
}

fn curves(curves: &[Comparison]) -> Frame {
    let cells = curves.iter().flat_map(Comparison::cells);
    Sheet::of(cells.filter_map(|cell| Some((cell, cell.variant.changes.first()?))))
        .names("key", |(_, change)| change.key.to_string())
        .column("value", |(_, change)| change.new.as_integer())
        .names("policy", |(cell, _)| &cell.contender.name)
        .column("games", |(cell, _)| cell.result.tally.games())
        .estimate("griffon_win_rate", |(cell, _)| Some(cell.result.win_rate))
        .frame()
}

fn skill(findings: &Findings<'_>) -> Frame {
    let script =
        |level: &&SkillLevel| &findings.scenario.rules.script(level.contender.player.script).name;
    Sheet::of(&findings.skill)
        .names("policy", |level| &level.contender.name)
        .column("playouts", |level| level.contender.player.playouts.unwrap_or(0))
        .names("script", script)
        .column("games", |level| level.wins.trials)
        .column("griffon_wins", |level| level.wins.successes)
        .estimate("griffon_win_rate", |level| Some(level.judgement.best_rate))
        .column("verdict", |level| level.judgement.verdict.key())
        .frame()
}

fn tune(tuning: &Tuning) -> Frame {
    let spell = |change: &Change| format!("{}={}", change.key, change.new);
    Sheet::of(&tuning.targets)
        .column("target", |tuned| tuned.target)
        .column("reached", |tuned| tuned.reach == Reach::Reached)
        .names("changes", |tuned| {
            tuned.changes.iter().map(spell).collect::<Vec<String>>().join(" ")
        })
        .column("size", |tuned| tuned.size())
        .names("policy", |tuned| &tuning.contenders[tuned.judgement.best].name)
        .column("games", |_| tuning.games)
        .estimate("griffon_win_rate", |tuned| Some(tuned.judgement.best_rate))
        .frame()
}

fn swings(sensitivity: &Sensitivity) -> Frame {
    Sheet::of(&sensitivity.swings)
        .names("key", |swing| swing.key.to_string())
        .column("assumed", |swing| swing.assumed)
        .column("low", |swing| swing.ends[0])
        .column("high", |swing| swing.ends[1])
        .names("policy", |_| &sensitivity.contender.name)
        .column("games", |_| sensitivity.games_per_end)
        .column("griffon_win_rate_at_low", |swing| swing.win_rates[0].value)
        .column("griffon_win_rate_at_high", |swing| swing.win_rates[1].value)
        .estimate("swing", |swing| Some(swing.difference))
        .frame()
}

fn settings(spread: &Spread) -> Frame {
    let mut sheet = Sheet::of(&spread.settings)
        .column("games", |_| spread.games_per_setting)
        .column("griffon_win_rate", |setting| setting.win_rate)
        .column("verdict", |setting| setting.verdict.key());
    let keys = spread.settings.iter().take(1).flat_map(|setting| &setting.values);
    for (index, (key, _)) in keys.enumerate() {
        sheet = sheet.column(&key.to_string(), |setting| setting.values[index].1);
    }
    sheet.frame()
}

fn robustness(spread: &Spread) -> Frame {
    let mut sheet = Sheet::of(&spread.variants)
        .names("variant", |variant| &variant.variant)
        .column("settings", |variant| variant.effects.len() as u64)
        .column("effect", |variant| variant.own_effect)
        .column("same_sign_share", |variant| variant.same_sign_share())
        .column("no_effect_share", |variant| variant.no_effect_share());
    for (index, name) in super::json::OUTLINE.into_iter().enumerate() {
        sheet = sheet.column(&format!("effect_{name}"), |variant| variant.effects.outline()[index]);
    }
    sheet.frame()
}
