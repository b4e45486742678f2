//! `index.html`: the story, with its charts inline.

use std::io;

use askama::Template;

use crate::report::content::sections::Section;
use crate::report::content::story::Story;
use crate::report::render::chart::{Chart, NARROW, WIDE};
use crate::report::render::transcript::ending;
use crate::report::{PLAY_AID, showcase_file};
use crate::study::{Findings, Showcase};

#[derive(Template)]
#[template(path = "index.html")]
struct Index<'p> {
    story: &'p Story,
    /// Each section, with its charts drawn for a desk and for a phone.
    sections: Vec<(&'p Section, Vec<[String; 2]>)>,
    replays: Vec<Link>,
    play_aid: Option<&'static str>,
    command: &'p str,
}

struct Link {
    file: String,
    title: &'static str,
    about: String,
}

pub(crate) fn index(findings: &Findings<'_>, story: &Story, command: &str) -> io::Result<Vec<u8>> {
    let draw = |chart: &Chart| {
        let svg = |width: f64| chart.picture(width).svg(&chart.alternative());
        Ok([svg(WIDE)?, svg(NARROW)?])
    };
    let sections = story
        .sections
        .iter()
        .map(|section| Ok((section, section.charts.iter().map(draw).collect::<io::Result<_>>()?)));
    let replays =
        findings.closeup.iter().flat_map(|closeup| &closeup.replays).map(|(showcase, replay)| {
            Link {
                file: showcase_file(*showcase),
                title: match showcase {
                    Showcase::TypicalWin => "A typical win",
                    Showcase::TypicalLoss => "A typical loss",
                    Showcase::Closest => "The closest game",
                },
                about: format!(
                    "game {}, with {}. {}",
                    replay.game,
                    replay.contender,
                    ending(replay)
                ),
            }
        });
    let play_aid = findings.tuning.as_ref().map(|_| PLAY_AID);
    super::render(&Index {
        story,
        sections: sections.collect::<io::Result<_>>()?,
        replays: replays.collect(),
        play_aid,
        command,
    })
}
