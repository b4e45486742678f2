//! What wounds the Griffons, and where they fall.

use std::cmp::Reverse;

use itertools::{Itertools, chain};

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, Mark, palette};
use crate::report::content::chart::{WALL, board, board_key};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Decimal, Games, Percent, say, spaced};
use crate::sim::Harm;

/// The table has them all.
const SOURCES_IN_CHART: usize = 8;

impl Teller<'_> {
    pub(crate) fn wounds(&self) -> Option<Vec<Block>> {
        let (best, detail) = (self.best()?, &self.findings.closeup.as_ref()?.detail);
        let felt = detail.wounds.iter().map(|(&harm, &wounds)| (harm, wounds));
        let felt = felt.filter(|&(_, wounds)| wounds > 0);
        let sources = felt.sorted_by_key(|&(_, wounds)| Reverse(wounds)).collect_vec();
        let Some(&(worst, most)) = sources.first() else {
            return Some(vec![Block::Text(say!(self, "wounds-none"))]);
        };
        let total: u64 = detail.wounds.values().sum();
        let per_game = |wounds: u64| Decimal(wounds as f64 / detail.games as f64, 2);
        let share = |wounds: u64| Percent::of(wounds, total);
        let (wounds, source) = (per_game(total), self.harm(worst));
        let answer = say!(self, "wounds", wounds, source, share = share(most));

        // Its kind, with the place that gives that its colour.
        let kind = |harm: Harm| match harm {
            Harm::Blows(..) => (0, say!(self, "harms-attacks")),
            Harm::Sacrifice(_) => (1, say!(self, "harms-sacrifices")),
            Harm::TurnedGriffon | Harm::Card(_) => (2, say!(self, "harms-events")),
            Harm::Trap(_) => (3, say!(self, "harms-traps")),
        };
        let shown = sources.iter().take(SOURCES_IN_CHART);
        let legend = shown.clone().map(|&(harm, _)| kind(harm)).sorted().dedup();
        let lanes = shown.map(|&(harm, wounds)| {
            let (share, colour) = (share(wounds), palette::of_series(kind(harm).0));
            let marks = vec![Mark::Bar([0.0, share.0], colour, String::new())];
            Lane { label: self.harm(harm), note: self.show(share), marks }
        });
        let (games, player) = (Games::of(detail.games), &best.contender);
        let axis = Axis::shares(say!(self, "axis-wounds"), [share(most).0]);
        let chart = Chart {
            name: ChartName::Wounds,
            title: say!(self, "wounds-chart"),
            subtitle: say!(self, "played-by", games, player),
            legend: legend.map(|(place, kind)| (kind, palette::of_series(place))).collect(),
            body: Body::lanes(axis, None, lanes),
        };

        let mut table = Table::of(self.language, sources);
        table.words(say!(self, "column-source"), |(harm, _)| self.harm(harm));
        table.numbers(say!(self, "column-per-game"), |(_, wounds)| per_game(wounds));
        table.numbers(say!(self, "column-share"), |(_, wounds)| share(wounds));
        let details =
            vec![chart.into(), table.into(), Block::Note(say!(self, "wounds-table-about"))];
        Some(vec![Block::Text(answer), Block::Fold(say!(self, "wounds-details"), details)])
    }

    fn harm(&self, harm: Harm) -> String {
        let rules = &self.scenario.rules;
        let figure = |profile| &rules.profile(profile).name;
        let trap = |trigger| spaced(&rules.mission.trigger(trigger).key);
        match harm {
            Harm::Blows(kind, mode) => say!(self, "harm-blows", figure = figure(kind), mode),
            Harm::Sacrifice(kind) => say!(self, "harm-sacrifice", figure = figure(kind)),
            Harm::TurnedGriffon => say!(self, "harm-turned"),
            Harm::Card(card) => self.show(&rules.card(card).name),
            Harm::Trap(trigger) => say!(self, "harm-trap", name = trap(trigger)),
        }
    }

    /// The board, with a heat map of the falls.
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
