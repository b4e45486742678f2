//! The map of a scenario, from its drawing and the places and locks on it.

use std::collections::BTreeMap;

use super::places;
use crate::board::{Area, DoorId, Grid, Id, Layout, MAX_SIDE, MarkerId, Square, Terrain};
use crate::rules::{Cue, Entrance, Map, Rules, Tile};
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, all, both, fault, is_invisible};
use crate::wording::phrase;

pub(crate) fn read(root: &Entry<'_>) -> Result<Map> {
    let entry = &root.get("board").table(&["map"])?.get("map");
    let rows = tiles(entry)?;
    let mut layout = layout_of(&rows);
    let (count, limit) = (layout.doors().len(), DoorId::LIMIT);
    entry.refuse_if(count > limit, || fault!("fault-many-doors", count, limit))?;
    let (count, limit) = (layout.markers.len(), MarkerId::LIMIT);
    entry.refuse_if(count > limit, || fault!("fault-many-objectives", count, limit))?;
    let mut by_digit: BTreeMap<char, Vec<Square>> = BTreeMap::new();
    for square in layout.floor.iter() {
        if let Tile::Entrance(digit) = rows[square.y()][square.x()] {
            by_digit.entry(digit).or_default().push(square);
        }
    }
    let entrance = |(digit, squares)| Entrance::new(digit, squares, &layout.floor);
    let entrances = by_digit.into_iter().map(entrance).collect();
    let areas = places::places(&root.get("places"), &layout);
    (layout.areas, layout.locks) = both(areas, places::locks(&root.get("locks"), &layout))?;
    let names = |table: &str| Ok(root.get(table).names()?.into_iter().map(str::to_owned).collect());
    let (places, locks) = (names("places")?, names("locks")?);
    let map = Map { terrain: Terrain::shared(layout), entrances, places, locks };
    entry.note(format!("{}\n", map.rows().join("\n")));
    Ok(map)
}

/// The squares of each door that is drawn, whatever is wrong with the places and the locks.
pub(crate) fn doors(root: &Entry<'_>) -> Vec<Vec<Square>> {
    tiles(&root.get("board").get("map")).map_or(Vec::new(), |rows| layout_of(&rows).doors())
}

/// A drawing without what makes no difference to it.
pub(crate) fn tidy(drawing: &str) -> String {
    let rows = drawing.lines().map(str::trim).filter(|row| !row.is_empty());
    rows.map(|row| row.to_ascii_uppercase() + "\n").collect()
}

fn layout_of(rows: &[Vec<Tile>]) -> Layout {
    let (width, height) = (rows[0].len(), rows.len());
    let squares = || (0..width * height).map(|n| Square::new(n % width, n / width));
    let tile = |square: Square| rows[square.y()][square.x()];
    let grid = |wanted: Tile| squares().filter(|&s| tile(s) == wanted).collect::<Grid>();
    Layout {
        width,
        height,
        floor: squares().filter(|&square| tile(square) != Tile::Wall).collect(),
        door_squares: grid(Tile::Door),
        markers: grid(Tile::Objective).iter().collect(),
        start: grid(Tile::Start),
        exit: grid(Tile::Exit),
        areas: Vec::new(),
        locks: Vec::new(),
    }
}

/// Refuses a map whose walls are drawn as `x`, as other games have them. Its exits then outnumber
/// its walls, and either nothing leads to them, or a capital `X` is the one that was meant.
pub(crate) fn check_walls(root: &Entry<'_>, rules: &Rules) -> Result<()> {
    /// No doorway is wider.
    const PLAUSIBLE: usize = 8;
    let entry = root.get("board").get("map");
    let drawing = entry.text()?;
    let [walls, small, capital] = ['#', 'x', 'X'].map(|sign| drawing.matches(sign).count());
    let is_meant = uses_exit(rules) || root.get("mission").get("escape").is_given();
    let count = match is_meant {
        true if capital == 0 => 0,
        true => small,
        false => small + capital,
    };
    entry.refuse_if(count > walls.max(PLAUSIBLE), || fault!("fault-exits-for-walls", count))
}

/// Whether a task, a trigger or a group names the exit.
pub(crate) fn uses_exit(Rules { mission, .. }: &Rules) -> bool {
    mission.tasks.iter().any(|task| task.places().contains(&Area::Exit))
        || mission.triggers.iter().any(|trigger| matches!(trigger.cue, Cue::Enters(Area::Exit)))
        || mission.groups.iter().any(|group| group.start == Some(Area::Exit))
}

/// The rows of a drawing: at least one, and all of one length.
fn tiles(entry: &Entry<'_>) -> Result<Vec<Vec<Tile>>> {
    let drawing = entry.text().map_err(|_| entry.mismatch(phrase!("wanted-map")))?;
    let above = drawing.lines().take_while(|line| line.trim().is_empty()).count();
    let lines: Vec<&str> = drawing.trim().lines().map(str::trim).collect();
    entry.refuse_if(lines.is_empty(), || fault!("fault-empty-map").help(phrase!("help-legend")))?;
    let refuse = |y: usize, fault| entry.error(fault).at(&entry.origin().line_of_string(above + y));
    let is_outside = |&y: &usize| y >= MAX_SIDE || lines[y].chars().count() > MAX_SIDE;
    if let Some(y) = (0..lines.len()).find(is_outside) {
        return Err(refuse(y, fault!("fault-large-map", limit = MAX_SIDE)));
    }
    let rows = all((0..lines.len()).map(|y| row(y, lines[y]).map_err(|fault| refuse(y, fault))))?;
    // The odd row out is the one to mend, even when it is the first.
    let alike = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    let width = rows.iter().rev().map(Vec::len).max_by_key(alike).unwrap_or(0);
    let odd = rows.iter().map(Vec::len).enumerate().filter(|&(_, found)| found != width);
    let ragged = |(y, found)| Err(refuse(y, fault!("fault-ragged", row = y + 1, found, width)));
    all::<()>(odd.map(ragged))?;
    Ok(rows)
}

/// It stops at the first unknown character, since a comment would be many.
fn row(y: usize, line: &str) -> Result<Vec<Tile>> {
    let unknown = |x: usize, symbol: char| {
        let shown = format!("{symbol:?}");
        let fault = fault!("fault-unknown-tile", symbol = shown, row = y + 1, column = x + 1);
        fault.on(Square::new(x, y)).help(match symbol {
            '…' => phrase!("help-ellipsis"),
            ' ' | '\t' => phrase!("help-gap"),
            _ if is_invisible(symbol) => phrase!("help-invisible-in-row"),
            _ => phrase!("help-legend"),
        })
    };
    let tile =
        |(x, symbol): (usize, char)| Tile::from_symbol(symbol).ok_or_else(|| unknown(x, symbol));
    line.chars().enumerate().map(tile).collect()
}
