//! The words of the page.

use std::io;

use askama::Template;

use super::chances::ChanceChart;
use super::key::BoardKey;
use crate::report::content::caveats::caveats;
use crate::report::content::narration::{Line, ending, narrate, standing};
use crate::report::content::recording::Recording;
use crate::report::content::repeat::replay_command;
use crate::report::content::replay::{letters, player, reading, title};
use crate::report::file_names::{INDEX, PLAY_AID};
use crate::report::render::pages::render;
use crate::report::wording::text::capitalise;
use crate::report::wording::{mission, provisions, say};
use crate::rules::Rules;
use crate::study::{Findings, Question, Replay};
use crate::wording::Language;

#[derive(Template)]
#[template(path = "replay.html")]
struct Page<'p> {
    language: Language,
    findings: &'p Findings<'p>,
    replay: &'p Replay,
    rules: &'p Rules,
    lines: Vec<Line<'p>>,
}

impl Page<'_> {
    fn key(&self) -> BoardKey<'_> {
        let Self { language, rules, replay, .. } = *self;
        let reading = [reading(language, replay), say!(language, "replay-keys")].join(" ");
        BoardKey { language, rules, moments: Some(&replay.moments), reading }
    }

    /// JSON that is safe inside a script element.
    fn recording(&self) -> String {
        let Self { language, rules, ref lines, .. } = *self;
        let recording = Recording::of(language, rules, lines, |at| standing(language, rules, at));
        serde_json::json!(recording).to_string().replace('<', "\\u003c")
    }
}

pub(crate) fn replay(findings: &Findings<'_>, replay: &Replay) -> io::Result<Vec<u8>> {
    let (language, rules) = (findings.scenario.language, &replay.variant.rules);
    render(&Page { language, findings, replay, rules, lines: narrate(language, replay) })
}
