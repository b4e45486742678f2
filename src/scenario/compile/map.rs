//! The map of a scenario, from its drawing and the places and locks on it.

use std::collections::BTreeMap;

use super::places;
use crate::board::{DoorId, Grid, Id, Layout, MAX_SIDE, MarkerId, Square, Terrain};
use crate::rules::{Entrance, Map, Tile};
use crate::scenario::schema::Entry;
use crate::scenario::toml::{Result, ScenarioError, is_invisible};

const LEGEND: &str =
    "a map uses # wall, . floor, + door, G start, * objective, X exit and 1-9 entrances";

pub(crate) fn read(root: &Entry<'_>) -> Result<Map> {
    let entry = &root.get("board").table(&["map"])?.get("map");
    let rows = tiles(entry)?;
    let (width, height) = (rows[0].len(), rows.len());
    let squares = || (0..width * height).map(|n| Square::new(n % width, n / width));
    let tile = |square: Square| rows[square.y()][square.x()];
    let grid = |wanted: Tile| squares().filter(|&s| tile(s) == wanted).collect::<Grid>();
    let mut layout = Layout {
        width,
        height,
        floor: squares().filter(|&square| tile(square) != Tile::Wall).collect(),
        door_squares: grid(Tile::Door),
        markers: grid(Tile::Objective).iter().collect(),
        start: grid(Tile::Start),
        exit: grid(Tile::Exit),
        areas: Vec::new(),
        locks: Vec::new(),
    };
    for (count, limit, what) in [
        (layout.doors().len(), DoorId::LIMIT, "doors"),
        (layout.markers.len(), MarkerId::LIMIT, "objective squares"),
    ] {
        if count > limit {
            let problem = format!("has {count} {what}, above the limit of {limit}");
            return Err(entry.error(problem).help("turn some of them into floor (.)"));
        }
    }
    let mut by_digit: BTreeMap<char, Vec<Square>> = BTreeMap::new();
    for square in squares() {
        if let Tile::Entrance(digit) = tile(square) {
            by_digit.entry(digit).or_default().push(square);
        }
    }
    let entrance = |(digit, squares)| Entrance::new(digit, squares, &layout.floor);
    let entrances = by_digit.into_iter().map(entrance).collect();
    layout.areas = places::places(&root.get("places"), &layout)?;
    layout.locks = places::locks(&root.get("locks"), &layout)?;
    let names = |table: &str| Ok(root.get(table).names()?.into_iter().map(str::to_owned).collect());
    let map = Map {
        terrain: Terrain::shared(layout),
        entrances,
        places: names("places")?,
        locks: names("locks")?,
    };
    entry.note(format!("{}\n", map.rows().join("\n")).into(), None);
    Ok(map)
}

/// The rows of a drawing: at least one, and all of one length.
fn tiles(entry: &Entry<'_>) -> Result<Vec<Vec<Tile>>> {
    let wanted = "the rows of the map, between ''' and ''' (`hybrid-balance init` writes one)";
    let drawing = entry.text().map_err(|_| entry.mismatch(wanted))?;
    let lines = drawing.trim_end().lines().map(str::trim).enumerate();
    let lines: Vec<(usize, &str)> = lines.skip_while(|(_, line)| line.is_empty()).collect();
    if lines.is_empty() {
        return Err(entry.error("is empty").help(LEGEND));
    }
    let fault = |index: usize, problem: String| -> ScenarioError {
        entry.error(problem).at(&entry.origin().line_of_string(index))
    };
    let mut rows: Vec<Vec<Tile>> = Vec::new();
    for (&(index, line), number) in lines.iter().zip(1..) {
        if number > MAX_SIDE || line.chars().count() > MAX_SIDE {
            let problem = format!("is larger than the limit of {MAX_SIDE}×{MAX_SIDE} squares");
            return Err(fault(index, problem).help("trim the walls around it, or split it"));
        }
        let tile = |(column, symbol): (usize, char)| {
            Tile::from_symbol(symbol).ok_or_else(|| {
                let problem =
                    format!("unknown character {symbol:?} in row {number}, column {column}");
                fault(index, problem).help(match symbol {
                    '…' => "a word processor has merged three dots into one sign; retype them",
                    ' ' | '\t' => {
                        "a row has no gaps and no comment; use . for floor and # for wall"
                    }
                    _ if is_invisible(symbol) => {
                        "a paste has brought an invisible character; type the row again"
                    }
                    _ => LEGEND,
                })
            })
        };
        rows.push((1..).zip(line.chars()).map(tile).collect::<Result<_>>()?);
    }
    // The odd row out is the one to mend, even when it is the first.
    let alike = |width: &usize| rows.iter().filter(|row| row.len() == *width).count();
    let width = rows.iter().rev().map(Vec::len).max_by_key(alike).unwrap_or(0);
    match rows.iter().position(|row| row.len() != width) {
        None => Ok(rows),
        Some(odd) => {
            let (number, found) = (odd + 1, rows[odd].len());
            let problem =
                format!("is ragged: row {number} has {found} squares, and others {width}");
            Err(fault(lines[odd].0, problem).help("give all rows one length, padding with #"))
        }
    }
}
