//! The win rate over two keys or more: a heat map, the same as a table, and one setting to play.

use std::collections::HashMap;

use itertools::Itertools;

use super::curves::{label, title, whole_percent};
use crate::report::content::chart::{Body, Categories, Chart, ChartName, HeatMap, Swatch, palette};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::{Games, Rate, RoundPercent};
use crate::report::wording::{keys, say};
use crate::scenario::{Override, Scenario, Sweep};
use crate::study::{Comparison, VariantResult, Verdict};

/// The last key runs across, and every other one down.
struct Grid<'c> {
    scenario: &'c Scenario,
    comparison: &'c Comparison,
    down: &'c [Sweep],
    across: &'c Sweep,
    /// Each with its values of the keys that run down. A setting that was not played is none.
    rows: Vec<(Vec<String>, Vec<Option<&'c VariantResult>>)>,
}

pub(super) fn in_full(scenario: &Scenario, comparison: &Comparison) -> Vec<Block> {
    let Some(grid) = Grid::of(scenario, comparison) else { return Vec::new() };
    let (language, games) = (scenario.language, Games::of(comparison.games));
    let key = say!(language, "grid-table-about", key = grid.across_name(), games);
    let table = vec![Block::Table(grid.table()), Block::Note(key)];
    let shown = vec![grid.heat_map().into(), Block::Fold(say!(language, "grid-table"), table)];
    [shown, grid.advice()].concat()
}

impl<'c> Grid<'c> {
    fn of(scenario: &'c Scenario, comparison: &'c Comparison) -> Option<Self> {
        let (across, down) = comparison.sweeps.split_last().filter(|(_, down)| !down.is_empty())?;
        let results = comparison.variants.iter().enumerate();
        let played: HashMap<String, &VariantResult> = results
            .filter_map(|(index, one)| Some((Override::name_of(&comparison.point(index)?), one)))
            .collect();
        let row = |head: Vec<Override>| {
            let cell = |last: &Override| {
                let point = head.iter().chain([last]).cloned().collect_vec();
                played.get(&Override::name_of(&point)).copied()
            };
            let labels = head.iter().map(|point| label(scenario, point)).collect();
            (labels, across.points.iter().map(cell).collect())
        };
        let heads = down.iter().map(|sweep| sweep.points.clone()).multi_cartesian_product();
        Some(Self { scenario, comparison, down, across, rows: heads.map(row).collect() })
    }

    fn across_name(&self) -> String {
        keys::key(self.scenario, &self.across.key)
    }

    fn columns(&self) -> impl Iterator<Item = String> {
        self.across.points.iter().map(|point| label(self.scenario, point))
    }

    fn table(&self) -> Table {
        let cell = |result: &Option<&VariantResult>| {
            result.map_or("–".to_owned(), |VariantResult { judgement, .. }| {
                let rate = self.scenario.language.show(Rate(judgement.best_rate));
                match judgement.verdict {
                    Verdict::Fair => format!("*{rate}"),
                    Verdict::Undecided => format!("?{rate}"),
                    Verdict::TooHard | Verdict::TooEasy => rate,
                }
            })
        };
        let titles = self.down.iter().map(|sweep| keys::short_key(self.scenario, &sweep.key));
        let rows = self
            .rows
            .iter()
            .map(|(head, cells)| head.iter().cloned().chain(cells.iter().map(cell)));
        Table::new(titles.map(|title| capitalise(&title))).numbers(self.columns()).rows(rows)
    }

    fn heat_map(&self) -> Chart {
        let Self { scenario, .. } = *self;
        let (language, band) = (scenario.language, scenario.fairness.band);
        let colour = |rate: f64| {
            let far = if rate < band.middle() { palette::WINE } else { palette::INDIGO };
            palette::blend(palette::PAPER, far, (rate - band.middle()).abs() / 0.45)
        };
        let swatch = |result: &Option<&VariantResult>| {
            let Some(result) = result else {
                return Swatch { colour: palette::RULE, text: "–".to_owned(), framed: false };
            };
            let verdict = result.judgement.verdict;
            let mark = if verdict == Verdict::Undecided { "?" } else { "" };
            Swatch {
                colour: colour(result.judgement.best_rate.value),
                text: whole_percent(scenario, result) + mark,
                framed: verdict == Verdict::Fair,
            }
        };
        let scale =
            [0.0, 0.25, 0.75, 1.0].map(|rate| (language.show(RoundPercent(rate)), colour(rate)));
        let framed = (say!(language, "heat-map-framed", band), palette::GREEN);
        let down = self.down.iter().map(|sweep| title(scenario, sweep)).join(" · ");
        Chart {
            name: ChartName::HeatMap,
            title: say!(language, "heat-map"),
            subtitle: say!(language, "heat-map-about", games = Games::of(self.comparison.games)),
            legend: scale.into_iter().chain([framed]).collect(),
            body: Body::HeatMap(HeatMap {
                down: Categories::even(down, self.rows.iter().map(|(head, _)| head.join(" · "))),
                across: Categories::even(title(scenario, self.across), self.columns()),
                swatches: self
                    .rows
                    .iter()
                    .flat_map(|(_, cells)| cells.iter().map(swatch))
                    .collect(),
                square: false,
                outlines: Vec::new(),
            }),
        }
    }

    /// It names no rate, since the best of many is flattered by having been picked.
    fn advice(&self) -> Vec<Block> {
        let (scenario, played) = (self.scenario, self.comparison.grid());
        let language = scenario.language;
        let gap = |one: &VariantResult| {
            (one.judgement.best_rate.value - scenario.fairness.band.middle()).abs()
        };
        let Some(nearest) = played.iter().min_by(|a, b| gap(a).total_cmp(&gap(b))) else {
            return Vec::new();
        };
        let fair = played.iter().filter(|one| one.judgement.verdict == Verdict::Fair).count();
        let count = say!(language, "grid-fair", fair, count = played.len());
        let cells = self.comparison.cells_of(nearest);
        let is_real = cells.filter_map(|cell| cell.result.difference).any(|shift| shift.is_real);
        if !is_real || gap(nearest) >= gap(self.comparison.baseline()) {
            return vec![Block::Text(format!("{count} {}", say!(language, "grid-no-better")))];
        }
        let changes = &nearest.variant.changes;
        let advice = say!(language, "grid-nearest", changes = keys::changes(scenario, changes));
        let entry = scenario.variant_entry(&say!(language, "grid-variant"), changes);
        vec![Block::Text(format!("{count} {advice}")), Block::Paste(say!(language, "paste"), entry)]
    }
}
