//! The words of the page, and its legend.

use std::io;

use askama::Template;

use super::chances::ChanceChart;
use super::recording::recording;
use crate::game::Event;
use crate::report::content::caveats::caveats;
use crate::report::content::narration::{Line, ending, narrate};
use crate::report::content::reactions::reactions;
use crate::report::content::repeat::replay_command;
use crate::report::content::replay::{letters, player, reading, title};
use crate::report::file_names::{INDEX, PLAY_AID};
use crate::report::render::pages::render;
use crate::report::wording::text::capitalise;
use crate::report::wording::{mission, places, provisions, say};
use crate::rules::{Language, Mode, Rules, Side, Tile};
use crate::study::{Findings, Moment, Question, Replay};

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
    /// JSON that is safe inside a script element.
    fn recording(&self) -> String {
        let recording = recording(self.language, self.rules, &self.lines);
        serde_json::Value::from(recording).to_string().replace('<', "\\u003c")
    }
}

/// What stands before a line of the legend.
enum Sign {
    /// A letter or a digit, and its class in the style sheet.
    Written(String, &'static str),
    /// One of the template's symbols.
    Drawn(&'static str),
}

pub(crate) fn replay(findings: &Findings<'_>, replay: &Replay) -> io::Result<Vec<u8>> {
    let (language, rules) = (findings.scenario.language, &replay.variant.rules);
    render(&Page { language, findings, replay, rules, lines: narrate(language, replay) })
}

/// All that this game's board can show, but for the figures' letters.
fn legend(language: Language, replay: &Replay) -> Vec<(Sign, String)> {
    let (rules, map) = (&replay.variant.rules, &replay.variant.rules.map);
    let has = |tile: Tile| map.tiles().any(|(_, other)| other == tile);
    let turns = replay.moments.iter().any(|one| matches!(one.event(), Some(Event::Turned { .. })));
    let tests = |wanted: Mode| {
        let mut events = replay.moments.iter().filter_map(Moment::event);
        events.any(|event| matches!(event, Event::Tested { mode, .. } if mode == wanted))
    };
    let has_item = replay.moments.iter().any(|moment| moment.scene.progress.item.is_some());
    let written = |text: &str, class: &'static str| Sign::Written(text.to_owned(), class);
    let entrance = map.entrances.first().map(|entrance| entrance.digit.to_string());
    let signs = [
        (turns, written("", Side::Scorpion.word()), say!(language, "replay-legend-turned")),
        (true, written("3", "health"), say!(language, "replay-legend-health")),
        (true, Sign::Drawn("guard"), say!(language, "replay-legend-guard")),
        (true, Sign::Drawn("halo"), say!(language, "replay-legend-active")),
        (true, Sign::Drawn("path"), say!(language, "replay-legend-path")),
        (tests(Mode::Offensive), Sign::Drawn("blow"), say!(language, "replay-legend-blow")),
        (tests(Mode::Firing), Sign::Drawn("shot"), say!(language, "replay-legend-shot")),
        (has(Tile::Wall), Sign::Drawn("wall"), say!(language, "replay-legend-wall")),
        (has(Tile::Door), Sign::Drawn("closed-door"), say!(language, "replay-legend-closed-door")),
        (has(Tile::Door), Sign::Drawn("open-door"), say!(language, "replay-legend-open-door")),
        (
            !map.locks.is_empty(),
            Sign::Drawn("locked-door"),
            say!(language, "replay-legend-locked-door"),
        ),
        (has(Tile::Objective), Sign::Drawn("objective"), say!(language, "replay-legend-objective")),
        (has_item, Sign::Drawn("item"), say!(language, "replay-legend-item")),
        (rules.mission.has_tasks(), Sign::Drawn("goal"), say!(language, "replay-legend-goal")),
        (
            entrance.is_some(),
            written(&entrance.unwrap_or_default(), "entrance"),
            say!(language, "replay-legend-entrance"),
        ),
        (has(Tile::Exit), written("X", "exit"), say!(language, "replay-legend-exit")),
    ];
    let signs =
        signs.into_iter().filter_map(|(shows, sign, meaning)| shows.then_some((sign, meaning)));
    let places = places::lettered(map).map(|(letter, area)| {
        (written(&letter, "place"), capitalise(&places::located(language, map, area)))
    });
    signs.chain(places).collect()
}
