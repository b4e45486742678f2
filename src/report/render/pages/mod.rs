//! The HTML pages, each with what its template reads. A page loads nothing from outside.

mod board_key;
mod chances;
mod table_layout;

use std::io;

use askama::Template;
pub(crate) use board_key::BoardKey;
use chances::ChanceChart;

use crate::report::content::caveats::caveats;
use crate::report::content::play_aid::{AidPart, Sheet};
use crate::report::content::recording::Recording;
use crate::report::content::repeat::replay_command;
use crate::report::content::replay::Commentary;
use crate::report::content::section::Block;
use crate::report::content::story::Story;
use crate::report::file_names::{INDEX, PLAY_AID};
use crate::report::wording::say;
use crate::report::wording::text::{capitalise, printable};
use crate::scenario::Scenario;
use crate::study::{Findings, Question, Replay};

fn render(page: &impl Template) -> io::Result<Vec<u8>> {
    Ok(printable(&page.render().map_err(io::Error::other)?).into_bytes())
}

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'p> {
    story: &'p Story,
    has_play_aid: bool,
    command: &'p str,
}

/// A template of its own, since a fold holds blocks in its turn.
#[derive(Template)]
#[template(path = "blocks.html")]
struct Blocks<'p> {
    blocks: &'p [Block],
    story: &'p Story,
}

/// The story, with its charts inline.
pub(crate) fn index(story: &Story, has_play_aid: bool, command: &str) -> io::Result<Vec<u8>> {
    render(&Index { story, has_play_aid, command })
}

#[derive(Template)]
#[template(path = "play_aid.html")]
struct PlayAid<'p> {
    scenario: &'p Scenario,
    sheet: &'p Sheet<'p>,
}

/// One printed sheet that tells a solo player how to run the Virtual Player.
pub(crate) fn play_aid(scenario: &Scenario, sheet: &Sheet<'_>) -> io::Result<Vec<u8>> {
    render(&PlayAid { scenario, sheet })
}

#[derive(Template)]
#[template(path = "replay.html")]
struct ReplayPage<'p> {
    findings: &'p Findings<'p>,
    game: Commentary<'p>,
}

impl ReplayPage<'_> {
    fn key(&self) -> BoardKey<'_> {
        let Commentary { book, replay, reading, .. } = &self.game;
        let reading = format!("{reading} {}", say!(book, "replay-keys"));
        BoardKey { book, moments: Some(&replay.moments), reading }
    }

    /// JSON that is safe inside a script element.
    fn recording(&self) -> String {
        let recording = Recording::of(&self.game, &self.game.lines, |at| self.game.standing(at));
        serde_json::json!(recording).to_string().replace('<', "\\u003c")
    }
}

/// It steps through a recorded game. Its script draws frames, and knows no rule.
pub(crate) fn replay(findings: &Findings<'_>, replay: &Replay) -> io::Result<Vec<u8>> {
    render(&ReplayPage { findings, game: Commentary::of(findings, replay) })
}
