//! Findings as text for a terminal.

use super::text::{bullets, join, paragraph, paragraphs};
use super::transcript::transcript;
use crate::report::content::campaign;
use crate::report::content::caveats::short_caveat;
use crate::report::content::opening::Opening;
use crate::report::content::replay::Commentary;
use crate::report::content::section::{Block, unfolded};
use crate::report::content::story::Story;
use crate::report::wording::say;
use crate::study::{Campaign, Findings, Question};

pub(crate) fn findings(findings: &Findings<'_>) -> String {
    let story = Story::of(findings);
    let head = match &findings.replay {
        Some(replay) => transcript(&Commentary::of(findings, replay)),
        None => {
            let seed = findings.seed.to_string();
            paragraph(&say!(story.language, "title-with-seed", title = story.title, seed))
        }
    };
    told(&story, findings.complete, head)
}

pub(crate) fn campaign(of: &Campaign<'_>) -> String {
    let story = campaign::story(of);
    told(&story, of.is_complete(), paragraph(&story.title))
}

fn told(story: &Story, is_complete: bool, head: String) -> String {
    let (opening, empty) = (&story.opening, story.sections.is_empty());
    let stopped = (!is_complete).then(|| paragraph(&say!(story.language, "interrupted", empty)));
    let answer = opening.answer.iter().chain(&opening.context).map(|text| paragraph(text));
    let mut blocks = vec![stopped.unwrap_or_default(), head, answer.collect()];
    let points = opening.points.iter().chain(&opening.sure);
    blocks.extend(points.map(|(ask, told)| paragraph(&format!("{ask} {told}"))));
    for section in &story.brief {
        blocks.push(paragraph(&section.heading));
        blocks.extend(unfolded(&section.blocks).into_iter().map(block));
    }
    blocks.push(paragraphs(&story.caveats));
    join(blocks)
}

/// A report's verdict, once there is one, for a reader who is waiting for the rest.
pub(crate) fn first_verdict(findings: &Findings<'_>) -> Option<String> {
    findings.comparison.as_ref().filter(|_| findings.question == Question::Report)?;
    let (scenario, answer) = (findings.scenario, Opening::of(findings).answer?);
    let caveat = short_caveat(scenario);
    Some(paragraph(&say!(scenario.language, "first-verdict", answer, caveat)))
}

fn block(block: &Block) -> String {
    match block {
        Block::Text(text) | Block::Note(text) => paragraph(text),
        Block::Points(points) => bullets(points),
        Block::Table(table) => table.to_text(),
        Block::Paste(what_for, text) => format!("# {what_for}\n{text}"),
        Block::Chart(_) | Block::Links(..) | Block::Fold(..) => String::new(),
    }
}
