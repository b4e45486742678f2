//! `index.html`: the story, with its charts inline.

use std::io;

use askama::Template;

use crate::report::content::section::Block;
use crate::report::content::story::Story;
use crate::report::file_names::PLAY_AID;
use crate::report::wording::say;
use crate::wording::Language;

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'p> {
    story: &'p Story,
    play_aid: Option<&'static str>,
    command: &'p str,
}

/// A fold holds blocks in its turn.
#[derive(Template)]
#[template(path = "blocks.html")]
struct Blocks<'p> {
    blocks: &'p [Block],
    language: Language,
}

impl<'p> Blocks<'p> {
    fn of(blocks: &'p [Block], story: &Story) -> Self {
        Self { blocks, language: story.language }
    }

    fn within(&self, blocks: &'p [Block]) -> Self {
        Self { blocks, ..*self }
    }
}

pub(crate) fn index(story: &Story, has_play_aid: bool, command: &str) -> io::Result<Vec<u8>> {
    super::render(&Index { story, play_aid: has_play_aid.then_some(PLAY_AID), command })
}
