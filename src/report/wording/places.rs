//! The places and the locks of a map, by name and by square.

use super::{say, spaced};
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

/// The places that a scenario has named.
pub(crate) fn named(map: &Map) -> impl Iterator<Item = Area> {
    Set::below(map.places.len()).iter().map(Area::Named)
}

/// The same, each with the letter that marks it on a board.
pub(crate) fn lettered(map: &Map) -> impl Iterator<Item = (String, Area)> {
    (0..).map(|index| Square::column_name(index).to_lowercase()).zip(named(map))
}

/// A place with its squares, as in `“cells” (B2:C3, F2)`.
pub(crate) fn located(language: Language, map: &Map, area: Area) -> String {
    let squares = rectangles(map, map.layout().area(area)).join(", ");
    say!(language, "rule-place-at", place = place(language, map, area), squares)
}

pub(crate) fn lock_name(map: &Map, lock: LockId) -> String {
    spaced(&map.locks[lock.index()])
}

/// A lock's name, the number of its doors, and a list with a square of each.
pub(crate) fn lock(language: Language, map: &Map, lock: LockId) -> (String, usize, String) {
    let doors = map.terrain.doors_of(Set::only(lock));
    let squares = doors.iter().map(|door| map.terrain.door_squares(door)[0]);
    (lock_name(map, lock), doors.len(), language.and(squares))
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
