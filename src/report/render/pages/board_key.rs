//! The legend of a board, and the rules of its game.

use askama::Template;

use crate::game::Event;
use crate::report::content::reactions::reactions;
use crate::report::content::replay::letters;
use crate::report::wording::text::capitalise;
use crate::report::wording::{places, provisions, say};
use crate::rules::{Mode, Rules, Side, TaskKind, Tile};
use crate::study::Moment;
use crate::wording::Language;

#[derive(Template)]
#[template(path = "board_key.html")]
pub(crate) struct BoardKey<'k> {
    pub(crate) language: Language,
    pub(crate) rules: &'k Rules,
    /// None while the game goes on, and anything may yet happen.
    pub(crate) moments: Option<&'k [Moment]>,
    /// How to read the lines of the game.
    pub(crate) reading: String,
}

/// What stands before a line of the legend.
enum Sign {
    /// A letter or a digit, and its class in the style sheet.
    Written(String, &'static str),
    /// One of the template's symbols.
    Drawn(&'static str),
}

impl BoardKey<'_> {
    /// All that the board can show. A replay has the figures' letters under its board instead.
    fn legend(&self) -> Vec<(Sign, String)> {
        use Sign::{Drawn, Written};
        let (language, rules, map) = (self.language, self.rules, &self.rules.map);
        let has = |tile: Tile| map.tiles().any(|(_, other)| other == tile);
        let happens = |is_it: &dyn Fn(Event) -> bool| {
            self.moments.is_none_or(|moments| moments.iter().filter_map(Moment::event).any(is_it))
        };
        let turns = happens(&|event| matches!(event, Event::Turned { .. }));
        let tests = |wanted: Mode| {
            happens(&|event| matches!(event, Event::Tested { mode, .. } if mode == wanted))
        };
        let has_item =
            rules.mission.tasks.iter().any(|task| matches!(task.kind, TaskKind::Carry { .. }));
        let written = |text: &str, class: &'static str| Written(text.to_owned(), class);
        let (has_door, has_lock) = (has(Tile::Door), !map.locks.is_empty());
        let digit = map.entrances.first().map_or(String::new(), |one| one.digit.to_string());
        let has_entrance = !digit.is_empty();
        let signs = [
            (turns, written("", Side::Scorpion.word()), say!(language, "replay-legend-turned")),
            (true, written("3", "health"), say!(language, "replay-legend-health")),
            (true, Drawn("guard"), say!(language, "replay-legend-guard")),
            (true, Drawn("halo"), say!(language, "replay-legend-active")),
            (true, Drawn("path"), say!(language, "replay-legend-path")),
            (tests(Mode::Offensive), Drawn("blow"), say!(language, "replay-legend-blow")),
            (tests(Mode::Firing), Drawn("shot"), say!(language, "replay-legend-shot")),
            (has(Tile::Wall), Drawn("wall"), say!(language, "replay-legend-wall")),
            (has_door, Drawn("closed-door"), say!(language, "replay-legend-closed-door")),
            (has_door, Drawn("open-door"), say!(language, "replay-legend-open-door")),
            (has_lock, Drawn("locked-door"), say!(language, "replay-legend-locked-door")),
            (has(Tile::Objective), Drawn("objective"), say!(language, "replay-legend-objective")),
            (has_item, Drawn("item"), say!(language, "replay-legend-item")),
            (rules.mission.has_tasks(), Drawn("goal"), say!(language, "replay-legend-goal")),
            (has_entrance, Written(digit, "entrance"), say!(language, "replay-legend-entrance")),
            (has(Tile::Exit), written("X", "exit"), say!(language, "replay-legend-exit")),
        ];
        let signs =
            signs.into_iter().filter_map(|(shows, sign, meaning)| shows.then_some((sign, meaning)));
        let places = places::lettered(map).map(|(letter, area)| {
            (Written(letter, "place"), capitalise(&places::located(language, map, area)))
        });
        let figures = letters(language, rules).into_iter().filter(|_| self.moments.is_none());
        let figures = figures.map(|one| (Written(one.letter, one.side.word()), one.name));
        figures.chain(signs).chain(places).collect()
    }
}
