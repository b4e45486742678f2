//! The CSV files of a folder: which commands write each, and from which rows.

use std::io;

use super::rows::skill::SkillRow;
use super::rows::{campaign, comparison, duel, ladder, sensitivity, tuning};
use super::sheet::CsvStyle;
use crate::study::Question::{self, Compare, Duel, Ladder, Run, Sensitivity, Tune};
use crate::study::{Campaign, Findings};

struct CsvFile {
    name: &'static str,
    /// The questions that write it, besides a report.
    questions: &'static [Question],
    /// None if the findings lack that part.
    bytes: fn(&Findings<'_>, CsvStyle) -> Option<io::Result<Vec<u8>>>,
}

const CSV_FILES: &[CsvFile] = &[
    CsvFile {
        name: "summary.csv",
        questions: &[Run, Compare],
        bytes: |all, style| Some(style.spell(comparison::summary(all.comparison.as_ref()?))),
    },
    CsvFile {
        name: "reinforcements.csv",
        questions: &[Run, Compare],
        bytes: |all, style| Some(style.spell(comparison::reinforcements(all.comparison.as_ref()?))),
    },
    CsvFile {
        name: "bonus.csv",
        questions: &[Run, Compare],
        bytes: |all, style| Some(style.spell(comparison::bonuses(all.comparison.as_ref()?))),
    },
    CsvFile {
        name: "losses.csv",
        questions: &[Run, Compare],
        bytes: |all, style| Some(style.spell(comparison::losses(all.comparison.as_ref()?))),
    },
    CsvFile {
        name: "changes.csv",
        questions: &[Compare],
        bytes: |all, style| Some(style.spell(comparison::changes(all.comparison.as_ref()?))),
    },
    CsvFile {
        name: "curves.csv",
        questions: &[],
        bytes: |all, style| Some(style.spell(comparison::curves(&all.curves))),
    },
    CsvFile {
        name: "skill.csv",
        questions: &[],
        bytes: |all, style| {
            Some(style.spell(all.skill.iter().map(|one| SkillRow::of(one, &all.scenario.rules))))
        },
    },
    CsvFile {
        name: "duel.csv",
        questions: &[Duel],
        bytes: |all, style| Some(style.spell(duel::games(all.duel.as_ref()?))),
    },
    CsvFile {
        name: "ladder.csv",
        questions: &[Ladder],
        bytes: |all, style| Some(style.spell(ladder::levels(all.ladder.as_ref()?))),
    },
    CsvFile {
        name: "tune.csv",
        questions: &[Tune],
        bytes: |all, style| Some(style.spell(tuning::targets(all.tuning.as_ref()?))),
    },
    CsvFile {
        name: "sensitivity.csv",
        questions: &[Sensitivity],
        bytes: |all, style| Some(style.spell(sensitivity::swings(all.sensitivity.as_ref()?))),
    },
    CsvFile {
        name: "settings.csv",
        questions: &[Sensitivity],
        bytes: |all, style| Some(style.spell(sensitivity::settings(all.spread()?))),
    },
    CsvFile {
        name: "robustness.csv",
        questions: &[Sensitivity],
        bytes: |all, style| Some(style.spell(sensitivity::robustness(all.spread()?))),
    },
];

fn written_by(question: Question) -> impl Iterator<Item = &'static CsvFile> {
    CSV_FILES
        .iter()
        .filter(move |file| question == Question::Report || file.questions.contains(&question))
}

pub(crate) const CAMPAIGN_CSV: [&str; 2] = ["campaign.csv", "ladder.csv"];

pub(crate) fn campaign_csv_files(
    of: &Campaign<'_>,
    style: CsvStyle,
) -> io::Result<Vec<(String, Vec<u8>)>> {
    let bytes = [style.spell(campaign::rows(of))?, style.spell(campaign::levels(of))?];
    Ok(CAMPAIGN_CSV.map(str::to_owned).into_iter().zip(bytes).collect())
}

pub(crate) fn csv_names(question: Question) -> impl Iterator<Item = String> {
    written_by(question).map(|file| file.name.to_owned())
}

pub(crate) fn csv_files(
    findings: &Findings<'_>,
    style: CsvStyle,
) -> io::Result<Vec<(String, Vec<u8>)>> {
    let files = written_by(findings.question);
    let spelt = files.filter_map(|file| Some((file.name, (file.bytes)(findings, style)?)));
    spelt.map(|(name, bytes)| Ok((name.to_owned(), bytes?))).collect()
}
