//! Findings as text, tables, charts and pages. This module draws, and decides nothing.

mod content;
mod export;
mod file_names;
mod render;
mod wording;

use std::io;

use content::story::Story;
use content::{repeat, sections, verdict};
pub(crate) use export::folder::{Filled, Folder, Occupant, OutputError};
pub(crate) use export::{CsvStyle, GamesFile, write_check_json, write_json};
pub(crate) use file_names::INDEX;
use file_names::{PLAY_AID, README, RESULTS, SCENARIO, showcase_file};
use rayon::prelude::*;
use render::chart::{Chart, Font, Picture, WIDE};
pub(crate) use render::{check, terminal};
use render::{markdown, pages};
pub(crate) use wording::text;

use crate::study::{Findings, Plan, Question, Showcase};

/// A name within a folder, and the bytes that go there.
type File = (String, Vec<u8>);

fn chart_files(name: &str) -> [String; 2] {
    ["svg", "png"].map(|format| format!("charts/{name}.{format}"))
}

/// Every name that a plan's results may need, so that a clash is found before the games.
pub(crate) fn file_names(plan: &Plan) -> Vec<String> {
    let question = plan.question;
    let mut names: Vec<String> = [INDEX, RESULTS, SCENARIO].map(str::to_owned).into();
    names.extend(export::csv_names(question));
    names.extend(sections::chart_names(question).into_iter().flat_map(chart_files));
    names.extend(
        sections::threshold_chart_names(plan.curve_keys())
            .iter()
            .flat_map(|name| chart_files(name)),
    );
    if matches!(question, Question::Report | Question::Tune | Question::Ladder) {
        names.push(PLAY_AID.to_owned());
    }
    if question == Question::Report {
        names.extend(Showcase::ALL.map(showcase_file).into_iter().chain([README.to_owned()]));
    }
    names
}

/// The files of a folder. Their bytes depend on nothing but the findings.
pub(crate) fn files(findings: &Findings<'_>, style: CsvStyle) -> io::Result<Vec<File>> {
    let (scenario, story) = (findings.scenario, Story::of(findings));
    let command = repeat::command(findings, (style != CsvStyle::default()).then(|| style.word()));
    let mut json: Vec<u8> = Vec::new();
    write_json(findings, &mut json)?;
    let index = match &findings.replay {
        Some(replay) => pages::replay(findings, replay)?,
        None => pages::index(findings, &story, &command)?,
    };
    let standalone = scenario.to_standalone(findings.seed, findings.games, &findings.policies);
    let mut files = vec![
        (INDEX.to_owned(), index),
        (RESULTS.to_owned(), json),
        (SCENARIO.to_owned(), standalone.into()),
    ];
    files.extend(export::csv_files(findings, style)?);
    files.extend(pictures(findings, &story)?);
    if findings.ladder.is_some() || findings.tuning.is_some() {
        files.push((PLAY_AID.to_owned(), pages::play_aid(findings)?));
    }
    for (showcase, replay) in findings.closeup.iter().flat_map(|closeup| &closeup.replays) {
        files.push((showcase_file(*showcase), pages::replay(findings, replay)?));
    }
    if findings.question == Question::Report {
        files.push((README.to_owned(), markdown::readme(&story, &command).into()));
    }
    Ok(files)
}

/// Each chart as SVG and as PNG.
fn pictures(findings: &Findings<'_>, story: &Story) -> io::Result<Vec<File>> {
    let signed = |chart: &Chart| {
        let mut picture = chart.picture(WIDE);
        picture.skip(8.0);
        picture.paragraph(&verdict::short_caveat(findings.scenario), Font::SMALL);
        (chart.name.clone(), chart.alternative(), picture)
    };
    let charts = story.sections.iter().flat_map(|section| &section.charts).map(signed);
    let overview = story.overview(findings).zip(story.headline.clone());
    let overview = overview.map(|(picture, headline)| ("overview".to_owned(), headline, picture));
    let paint = |(name, alternative, picture): (String, String, Picture)| {
        let [svg, png] = chart_files(&name);
        Ok([(svg, picture.svg(&alternative)?.into_bytes()), (png, picture.png()?)])
    };
    let painted = charts.chain(overview).collect::<Vec<_>>().into_par_iter().map(paint);
    Ok(painted.collect::<io::Result<Vec<[File; 2]>>>()?.into_iter().flatten().collect())
}
