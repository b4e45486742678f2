//! The board, with a heat map of where Griffons fall.

use std::cmp::Reverse;

use itertools::chain;

use crate::report::content::chart::{Body, Chart, ChartName, WALL, board, board_key, palette};
use crate::report::content::{Block, Teller};
use crate::report::wording::{Games, Percent, say};

impl Teller<'_> {
    pub(crate) fn board(&self) -> Option<Vec<Block>> {
        let (best, detail) = (self.best()?, &self.findings.closeup.as_ref()?.detail);
        let (map, total) = (&best.variant.rules.map, detail.falls.values().sum::<u64>());
        let deadliest = detail.falls.iter().min_by_key(|&(_, falls)| Reverse(falls));
        let answer = match deadliest {
            None => say!(self, "board-none"),
            Some((square, &most)) => say!(self, "board", square, share = Percent::of(most, total)),
        };
        let worst = deadliest.map_or(1.0, |(_, &falls)| falls as f64);
        // The square root lets the many mild squares show beside the few deadly ones.
        let heat =
            |falls: f64| palette::blend(palette::PAPER, palette::WINE, (falls / worst).sqrt());
        let floor = |square, _| heat(detail.falls.get(&square).copied().unwrap_or(0) as f64);
        let scale = [worst / 16.0, worst / 4.0, worst].into_iter().filter(|_| total > 0);
        let scale = scale.map(|falls| {
            (say!(self, "board-falls", share = Percent(falls / total as f64)), heat(falls))
        });
        let (games, key) = (Games::of(detail.games), board_key(self.language, map));
        let chart = Chart {
            name: ChartName::Board,
            title: say!(self, "board-chart"),
            subtitle: say!(self, "board-chart-about", games, player = best.contender, key),
            legend: chain!([(say!(self, "board-wall"), WALL)], scale).collect(),
            body: Body::HeatMap(board(map, floor)),
        };
        Some(vec![Block::Fold(say!(self, "board-chart"), vec![Block::Text(answer), chart.into()])])
    }
}
