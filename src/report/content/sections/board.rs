//! The board, with a heat map of where Griffons fall.

use std::cmp::Reverse;

use super::{Section, Topic};
use crate::board::Square;
use crate::report::content::table::Table;
use crate::report::render::chart::palette::{self, Colour};
use crate::report::render::chart::{Body, Chart, Steps, Tile, Tiles};
use crate::report::wording::text::{count, percent, thousands};
use crate::rules;
use crate::sim::Detail;
use crate::study::Cell;

const WALL: Colour = palette::MUTED;
const DEADLIEST: usize = 5;

/// The square root lets the many mild squares show beside the few deadly ones.
fn heat(share_of_worst: f64) -> Colour {
    palette::blend(palette::PAPER, palette::WINE, share_of_worst.sqrt())
}

pub(super) fn section(best: Cell<'_>, detail: &Detail) -> Section {
    let map = &best.variant.rules.map;
    let mut places: Vec<(Square, u64)> =
        detail.falls.iter().map(|(&place, &falls)| (place, falls)).collect();
    places.sort_by_key(|&(_, falls)| Reverse(falls));
    places.truncate(DEADLIEST);
    let total: u64 = detail.falls.values().sum();
    let (worst, share) = (places.first().map_or(1, |&(_, falls)| falls), |falls: u64| {
        falls as f64 / total.max(1) as f64
    });
    let tile = |(square, tile): (Square, rules::Tile)| {
        let falls = detail.falls.get(&square).copied().unwrap_or(0);
        let colour =
            if tile == rules::Tile::Wall { WALL } else { heat(falls as f64 / worst as f64) };
        let is_plain = matches!(tile, rules::Tile::Wall | rules::Tile::Floor);
        Tile {
            colour,
            text: if is_plain { String::new() } else { tile.symbol().into() },
            framed: false,
        }
    };
    let mut legend = vec![("wall".to_owned(), WALL)];
    let steps = [1.0 / 16.0, 1.0 / 4.0, 1.0].into_iter().filter(|_| total > 0);
    legend.extend(
        steps.map(|part| (format!("{} of the falls", percent(part * share(worst))), heat(part))),
    );
    let chart = Chart {
        name: "board".to_owned(),
        title: "Where Griffons fall".to_owned(),
        subtitle: format!(
            "{} with {}. G start, * objective, X exit, + door, 1 to 9 entrances.",
            count(detail.games, "game"),
            best.contender
        ),
        legend,
        body: Body::Tiles(Tiles {
            across: Steps::even("", (0..map.layout().width).map(Square::column_name)),
            down: Steps::even("", 1..=map.layout().height),
            tiles: map.tiles().map(tile).collect(),
            square: true,
        }),
    };
    let reading = "The darker the red, the more Griffons were removed on that square.";
    let Some((deadliest, _)) = places.first() else {
        return Section::new(Topic::Board, ["No Griffon fell in any game.".to_owned()], "")
            .charts([chart]);
    };
    let answer = format!(
        "The deadliest square is {deadliest}, with {} of all the Griffons who fell.",
        percent(share(worst))
    );
    let rows = places
        .iter()
        .map(|&(place, falls)| [place.to_string(), thousands(falls), percent(share(falls))]);
    let table = Table::new(["Square"]).numbers(["Griffons lost", "Share"]).rows(rows);
    Section::new(Topic::Board, [answer], reading).charts([chart]).table(table)
}
