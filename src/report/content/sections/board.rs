//! The board, with a heat map of where Griffons fall.

use std::cmp::Reverse;

use crate::board::Square;
use crate::report::content::chart::palette::{self, Colour};
use crate::report::content::chart::{Body, Chart, ChartName, WALL, board, board_key};
use crate::report::content::section::Block;
use crate::report::wording::say;
use crate::report::wording::values::{Games, Percent};
use crate::rules::Tile;
use crate::scenario::Scenario;
use crate::sim::Detail;
use crate::study::Cell;
use crate::wording::Language;

pub(crate) fn in_full(scenario: &Scenario, best: Cell<'_>, detail: &Detail) -> Vec<Block> {
    let language = scenario.language;
    let total: u64 = detail.falls.values().sum();
    let answer = match detail.falls.iter().min_by_key(|&(_, falls)| Reverse(falls)) {
        None => say!(language, "board-none"),
        Some((square, &falls)) => {
            say!(language, "board", square, share = Percent(falls as f64 / total as f64))
        }
    };
    let blocks = vec![Block::Text(answer), chart(language, best, detail).into()];
    vec![Block::Fold(say!(language, "board-chart"), blocks)]
}

/// The square root lets the many mild squares show beside the few deadly ones.
fn heat(share_of_worst: f64) -> Colour {
    palette::blend(palette::PAPER, palette::WINE, share_of_worst.sqrt())
}

fn chart(language: Language, best: Cell<'_>, detail: &Detail) -> Chart {
    let map = &best.variant.rules.map;
    let total: u64 = detail.falls.values().sum();
    let worst = detail.falls.values().max().map_or(1.0, |&falls| falls as f64);
    let floor = |square: Square, _: Tile| {
        heat(detail.falls.get(&square).copied().unwrap_or(0) as f64 / worst)
    };
    let scale = [1.0 / 16.0, 1.0 / 4.0, 1.0].into_iter().filter(|_| total > 0).map(|part| {
        (say!(language, "board-falls", share = Percent(part * worst / total as f64)), heat(part))
    });
    Chart {
        name: ChartName::Board,
        title: say!(language, "board-chart"),
        subtitle: say!(
            language,
            "board-chart-about",
            games = Games::of(detail.games),
            player = best.contender,
            key = board_key(language, map),
        ),
        legend: [(say!(language, "board-wall"), WALL)].into_iter().chain(scale).collect(),
        body: Body::HeatMap(board(map, floor)),
    }
}
