//! The places and the locks of a map, by name and by square.

use super::{Rulebook, say, spaced};
use crate::board::{Area, Grid, Id, LockId, Set, Square};
use crate::rules::{Map, Tile};
use crate::wording::Language;

/// To stand within a sentence. In French all are feminine, so that `de` and `à` may go before.
pub(crate) fn place(language: Language, map: &Map, place: Area) -> String {
    match place {
        Area::Start => say!(language, "rule-start"),
        Area::Exit => say!(language, "rule-exit"),
        Area::Named(id) => say!(language, "rule-place", name = spaced(&map.places[id.index()])),
    }
}

/// The places that a scenario has named, each with the letter that marks it on a board.
pub(crate) fn lettered(map: &Map) -> impl Iterator<Item = (String, Area)> {
    let letters = (0..).map(|index| Square::column_name(index).to_lowercase());
    letters.zip(Set::below(map.places.len()).iter().map(Area::Named))
}

impl Rulebook<'_> {
    pub(crate) fn place(&self, area: Area) -> String {
        place(self.language, &self.rules.map, area)
    }

    /// A place with its squares, as in `“cells” (B2:C3, F2)`.
    pub(crate) fn located(&self, area: Area) -> String {
        let squares = rectangles(&self.rules.map, self.rules.map.layout().area(area)).join(", ");
        say!(self, "rule-place-at", place = self.place(area), squares)
    }

    /// A lock's name, the number of its doors, and a list with a square of each.
    pub(crate) fn lock(&self, lock: LockId) -> (String, usize, String) {
        let Map { terrain, locks, .. } = &self.rules.map;
        let doors = terrain.doors_of(Set::only(lock));
        let squares = doors.iter().map(|door| terrain.door_squares(door)[0]);
        (spaced(&locks[lock.index()]), doors.len(), self.and(squares))
    }
}

/// Some squares as a scenario would name them. A rectangle may span walls and doors, which a
/// place leaves out.
fn rectangles(map: &Map, squares: &Grid) -> Vec<String> {
    let within = |first: Square, last: Square| {
        let row = move |y: usize| (first.x()..=last.x()).map(move |x| Square::new(x, y));
        (first.y()..=last.y()).flat_map(row)
    };
    let may_span = |square: Square| {
        squares.contains(square) || matches!(map.tile(square), Tile::Wall | Tile::Door)
    };
    let mut left: Vec<Square> = squares.iter().collect();
    let mut names: Vec<String> = Vec::new();
    while let Some(&first) = left.first() {
        let fits = |last: &Square| last.x() >= first.x() && within(first, *last).all(may_span);
        let held =
            |last: &Square| within(first, *last).filter(|&one| squares.contains(one)).count();
        let last = left.iter().copied().filter(fits).max_by_key(held).unwrap_or(first);
        let covered: Grid = within(first, last).collect();
        left.retain(|&square| !covered.contains(square));
        names.push(if first == last { first.to_string() } else { format!("{first}:{last}") });
    }
    names
}
