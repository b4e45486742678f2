//! Findings as text for a terminal.

use super::paragraphs::{bullet, join, paragraph};
use super::transcript::transcript;
use crate::report::content::sections::{Section, Topic};
use crate::report::content::story::Story;
use crate::report::content::table::Table;
use crate::study::{Findings, Question};

pub(crate) fn findings(findings: &Findings<'_>) -> String {
    let story = Story::of(findings);
    let mut blocks: Vec<String> = Vec::new();
    if !findings.complete {
        let progress = match story.sections.is_empty() {
            true => "before any part of the work was whole, so there are no results",
            false => "and these are the results of the whole batches so far",
        };
        blocks.push(paragraph(&format!("INCOMPLETE: interrupted {progress}.")));
    }
    match &findings.replay {
        Some(replay) => blocks.push(transcript(findings, replay)),
        None => blocks.push(paragraph(&format!("{} (seed {})", story.title, findings.seed))),
    }
    blocks.extend(story.headline.as_deref().map(paragraph));
    let tables = |topic: Topic| {
        story.section(topic).into_iter().flat_map(|section| &section.tables).map(Table::to_text)
    };
    let in_full = |topic: Topic| story.section(topic).into_iter().flat_map(section);
    match findings.question {
        Question::Run => blocks.extend(tables(Topic::WinRates)),
        Question::Compare => blocks.extend(in_full(Topic::Variants)),
        Question::Tune => blocks.extend(in_full(Topic::Tuning)),
        Question::Sensitivity => {
            blocks.extend(in_full(Topic::LookUp).chain(in_full(Topic::Robustness)))
        }
        Question::Report => blocks.extend(tables(Topic::Skill).chain(tables(Topic::WinRates))),
        Question::Ladder | Question::Replay => {}
    }
    for (heading, points) in &story.highlights {
        blocks.push(
            paragraph(heading) + &points.iter().map(|point| bullet(point)).collect::<String>(),
        );
    }
    blocks.push(story.basis.iter().map(|sentence| paragraph(sentence)).collect());
    join(blocks)
}

fn section(section: &Section) -> Vec<String> {
    let answers: String = section.answers.iter().map(|answer| bullet(answer)).collect();
    let mut blocks = vec![paragraph(section.topic.question()) + &answers];
    blocks.extend(section.tables.iter().map(Table::to_text));
    blocks.push(paragraph(&section.reading));
    blocks.extend(
        section.paste.as_ref().map(|toml| format!("# To paste into your scenario:\n{toml}")),
    );
    blocks
}
