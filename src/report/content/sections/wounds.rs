//! What wounds the Griffons.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, Mark, palette};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Decimal, Games, Percent, say, spaced};
use crate::rules::Rules;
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
        let name = |harm: Harm| self.harm(&best.variant.rules, harm);
        let per_game = |wounds: u64| Decimal(wounds as f64 / detail.games as f64, 2);
        let share = |wounds: u64| Percent::of(wounds, total);
        let (wounds, source) = (per_game(total), name(worst));
        let answer = say!(self, "wounds", wounds, source, share = share(most));

        let kinds = [
            say!(self, "harms-attacks"),
            say!(self, "harms-sacrifices"),
            say!(self, "harms-events"),
            say!(self, "harms-traps"),
        ];
        // Its place among those kinds, which also gives its colour.
        let kind = |harm: Harm| match harm {
            Harm::Blows(..) => 0,
            Harm::Sacrifice(_) => 1,
            Harm::TurnedGriffon | Harm::Card(_) => 2,
            Harm::Trap(_) => 3,
        };
        let shown = sources.iter().take(SOURCES_IN_CHART);
        let legend = shown.clone().map(|&(harm, _)| kind(harm)).sorted().dedup();
        let lanes = shown.map(|&(harm, wounds)| {
            let bar =
                Mark::Bar([0.0, share(wounds).0], palette::of_series(kind(harm)), String::new());
            Lane { label: name(harm), note: self.show(share(wounds)), marks: vec![bar] }
        });
        let (games, player) = (Games::of(detail.games), best.contender);
        let axis = Axis::shares(say!(self, "axis-wounds"), [share(most).0]);
        let chart = Chart {
            name: ChartName::Wounds,
            title: say!(self, "wounds-chart"),
            subtitle: say!(self, "played-by", games, player),
            legend: legend.map(|kind| (kinds[kind].clone(), palette::of_series(kind))).collect(),
            body: Body::lanes(axis, None, lanes),
        };

        let mut table = Table::of(self.language, sources);
        table.words(say!(self, "column-source"), |(harm, _)| name(harm));
        table.numbers(say!(self, "column-per-game"), |(_, wounds)| per_game(wounds));
        table.numbers(say!(self, "column-share"), |(_, wounds)| share(wounds));
        let details =
            vec![chart.into(), table.into(), Block::Note(say!(self, "wounds-table-about"))];
        Some(vec![Block::Text(answer), Block::Fold(say!(self, "wounds-details"), details)])
    }

    fn harm(&self, rules: &Rules, harm: Harm) -> String {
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
}
