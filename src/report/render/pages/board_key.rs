//! The legend of a board, and the rules of its game.

use askama::Template;

use crate::game::Event;
use crate::report::wording::{Rulebook, capitalise, places, say};
use crate::rules::{Mode, Side, TaskKind, Tile};
use crate::study::Moment;

#[derive(Template)]
#[template(path = "board_key.html")]
pub(crate) struct BoardKey<'k> {
    pub(crate) book: &'k Rulebook<'k>,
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
        let (book, rules, map) = (self.book, self.book.rules, &self.book.rules.map);
        let has = |tile: Tile| map.tiles().any(|(_, other)| other == tile);
        let happens = |is_it: &dyn Fn(Event) -> bool| {
            self.moments.is_none_or(|all| all.iter().filter_map(|one| one.event).any(is_it))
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
            (turns, written("", Side::Scorpion.word()), say!(book, "replay-legend-turned")),
            (true, written("3", "health"), say!(book, "replay-legend-health")),
            (true, Drawn("guard"), say!(book, "replay-legend-guard")),
            (true, Drawn("halo"), say!(book, "replay-legend-active")),
            (true, Drawn("path"), say!(book, "replay-legend-path")),
            (tests(Mode::Offensive), Drawn("blow"), say!(book, "replay-legend-blow")),
            (tests(Mode::Firing), Drawn("shot"), say!(book, "replay-legend-shot")),
            (has(Tile::Wall), Drawn("wall"), say!(book, "replay-legend-wall")),
            (has_door, Drawn("closed-door"), say!(book, "replay-legend-closed-door")),
            (has_door, Drawn("open-door"), say!(book, "replay-legend-open-door")),
            (has_lock, Drawn("locked-door"), say!(book, "replay-legend-locked-door")),
            (has(Tile::Objective), Drawn("objective"), say!(book, "replay-legend-objective")),
            (has_item, Drawn("item"), say!(book, "replay-legend-item")),
            (rules.mission.has_tasks(), Drawn("goal"), say!(book, "replay-legend-goal")),
            (has_entrance, Written(digit, "entrance"), say!(book, "replay-legend-entrance")),
            (has(Tile::Exit), written("X", "exit"), say!(book, "replay-legend-exit")),
        ];
        let signs =
            signs.into_iter().filter_map(|(shows, sign, meaning)| shows.then_some((sign, meaning)));
        let places = places::lettered(map)
            .map(|(letter, area)| (Written(letter, "place"), capitalise(&book.located(area))));
        let figures = book.letters().into_iter().filter(|_| self.moments.is_none());
        let figures = figures.map(|(letter, side, name)| (Written(letter, side.word()), name));
        figures.chain(signs).chain(places).collect()
    }
}
