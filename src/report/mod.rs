//! Findings as text, tables, charts and pages. This module draws, and decides nothing.

#[cfg(feature = "native")]
pub(crate) mod campaign;
mod content;
mod export;
mod fields;
mod file_names;
mod render;
mod wording;

use std::io;

use content::chart::ChartName;
pub(crate) use content::levels::next_level;
use content::play_aid::Sheet;
use content::post::Post;
use content::repeat;
pub(crate) use content::sitting;
use content::story::Story;
pub(crate) use export::json;
#[cfg(feature = "native")]
pub(crate) use export::tables::{self, CsvStyle};
pub(crate) use file_names::{INDEX, RESULTS, SCENARIO};
use file_names::{PLAY_AID, POST, README, showcase_file};
pub(crate) use render::pages::BoardKey;
use render::{bbcode, chart, markdown, pages};
pub(crate) use render::{check, terminal};
pub(crate) use wording::values::hundredths;
pub(crate) use wording::{Rulebook, keys, players, text};

use crate::scenario::Scenario;
use crate::study::{Findings, Question, Showcase, threshold_sweeps};

/// A name within a folder, and the bytes that go there.
pub(crate) type File = (String, Vec<u8>);

/// Every name that a question's results may need, so that a clash is found before the games.
#[cfg(feature = "native")]
pub(crate) fn file_names(question: Question, scenario: &Scenario) -> Vec<String> {
    let mut names: Vec<String> = [INDEX, RESULTS, SCENARIO].map(str::to_owned).into();
    names.extend(tables::Csv::written_by(question).iter().map(ToString::to_string));
    let curves = threshold_sweeps(scenario).into_iter().filter(|_| question == Question::Report);
    let charts =
        ChartName::drawn_for(question).chain(ChartName::of_thresholds(curves.map(|one| one.key)));
    names.extend(charts.flat_map(|chart| chart.files()));
    if matches!(question, Question::Report | Question::Duel | Question::Tune | Question::Ladder) {
        names.push(PLAY_AID.to_owned());
    }
    if question == Question::Report {
        names.extend(Showcase::ALL.map(showcase_file));
        names.extend([README, POST].map(str::to_owned));
    }
    names
}

/// The files of a folder. Their bytes depend on nothing but the findings.
#[cfg(feature = "native")]
pub(crate) fn files(findings: &Findings<'_>, style: CsvStyle) -> io::Result<Vec<File>> {
    let texts = texts(findings, style.flag())?;
    Ok([texts, tables::files(findings, style)?, charts(findings)?].concat())
}

/// Each chart as a file of its own. Painting them takes longer than all the other files.
pub(crate) fn charts(findings: &Findings<'_>) -> io::Result<Vec<File>> {
    chart::files(&Story::of(findings))
}

/// The pages, the posts, the JSON and the scenario, for findings that may still be coming in.
pub(crate) fn texts(findings: &Findings<'_>, csv_style: Option<&str>) -> io::Result<Vec<File>> {
    let (scenario, story) = (findings.scenario, Story::of(findings));
    let command = repeat::command(findings, csv_style);
    let mut results: Vec<u8> = Vec::new();
    json::write_findings(findings, &mut results)?;
    let sheet = Sheet::of(findings);
    let index = match &findings.replay {
        Some(replay) => pages::replay(findings, replay)?,
        None => pages::index(&story, sheet.is_some(), &command)?,
    };
    let standalone = scenario.to_standalone(findings.seed, findings.games, &findings.policies);
    let mut files = vec![
        (INDEX.to_owned(), index),
        (RESULTS.to_owned(), results),
        (SCENARIO.to_owned(), standalone.into()),
    ];
    if let Some(sheet) = sheet {
        files.push((PLAY_AID.to_owned(), pages::play_aid(scenario, &sheet)?));
    }
    for (showcase, replay) in findings.closeup.iter().flat_map(|closeup| &closeup.replays) {
        files.push((showcase_file(*showcase), pages::replay(findings, replay)?));
    }
    if findings.question == Question::Report {
        files.push((README.to_owned(), markdown::readme(&story, &command).into()));
        files.push((POST.to_owned(), bbcode::post(&Post::of(findings, &story)).into()));
    }
    Ok(files)
}
