//! A scenario's board as a chart's body, for the report and for the play aid.

use itertools::Itertools;

use super::axis::Categories;
use super::body::{HeatMap, Outline, Swatch};
use super::palette::{self, Colour};
use crate::board::Square;
use crate::report::wording::{places, say};
use crate::rules::{Map, Tile};
use crate::wording::Language;

pub(crate) const WALL: Colour = palette::MUTED;

/// Every square with its symbol, and the named places outlined. `floor` colours all but the walls.
pub(crate) fn board(map: &Map, floor: impl Fn(Square, Tile) -> Colour) -> HeatMap {
    let layout = map.layout();
    let swatch = |(square, tile): (Square, Tile)| Swatch {
        colour: if tile == Tile::Wall { WALL } else { floor(square, tile) },
        text: match tile {
            Tile::Wall | Tile::Floor => String::new(),
            _ => tile.symbol().into(),
        },
        framed: false,
    };
    let outlines = places::lettered(map).map(|(letter, area)| Outline {
        letter,
        swatches: layout.area(area).iter().map(|square| [square.x(), square.y()]).collect(),
    });
    HeatMap {
        across: Categories::even(String::new(), (0..layout.width).map(Square::column_name)),
        down: Categories::even(String::new(), 1..=layout.height),
        swatches: map.tiles().map(swatch).collect(),
        square: true,
        outlines: outlines.collect(),
    }
}

/// What the symbols and the letters on that board stand for.
pub(crate) fn board_key(language: Language, map: &Map) -> String {
    let has = |is_meant: fn(Tile) -> bool| map.tiles().any(|(_, tile)| is_meant(tile));
    let symbols = [
        (has(|tile| tile == Tile::Start), say!(language, "board-start")),
        (has(|tile| tile == Tile::Objective), say!(language, "board-objective")),
        (has(|tile| tile == Tile::Exit), say!(language, "board-exit")),
        (has(|tile| tile == Tile::Door), say!(language, "board-door")),
        (!map.entrances.is_empty(), say!(language, "board-entrance")),
    ];
    let symbols = symbols.into_iter().filter_map(|(is_there, symbol)| is_there.then_some(symbol));
    let places = places::lettered(map).map(|(letter, area)| {
        say!(language, "board-place", letter, place = places::place(language, map, area))
    });
    symbols.chain(places).join(" · ")
}
