//! The win rate over two keys or more: a heat map, the same as a table, and one setting to play.

use std::collections::HashMap;

use itertools::{Itertools, chain};

use crate::report::content::chart::{Body, Categories, Chart, ChartName, HeatMap, Swatch, palette};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Decimal, Games, Rate, RoundPercent, capitalise, keys, say};
use crate::scenario::{Override, Sweep};
use crate::study::{Comparison, Judgement, VariantResult, Verdict};

/// A row of the grid. The last key runs across, and every other one down.
struct Row {
    /// Its values of the keys that run down.
    head: Vec<String>,
    /// A setting that was not played is none.
    cells: Vec<Option<Judgement>>,
}

impl Teller<'_> {
    pub(super) fn grid(&self, all: &Comparison) -> Option<Vec<Block>> {
        let (across, down) = all.sweeps.split_last().filter(|(_, down)| !down.is_empty())?;
        let played: HashMap<String, Judgement> = (all.variants.iter().enumerate())
            .filter_map(|(index, one)| Some((Override::name_of(&all.point(index)?), one.judgement)))
            .collect();
        let row = |head: Vec<&Override>| {
            let cells = across.points.iter().map(|last| {
                let point = head.iter().copied().chain([last]).cloned().collect_vec();
                played.get(&Override::name_of(&point)).copied()
            });
            let cells = cells.collect();
            Row { head: head.iter().map(|point| self.point_label(point)).collect(), cells }
        };
        let rows = down.iter().map(|sweep| &sweep.points).multi_cartesian_product().map(row);
        let (rows, games) = (rows.collect_vec(), Games::of(all.games));
        let about =
            say!(self, "grid-table-about", key = keys::key(self.scenario, &across.key), games);
        let chart = Chart {
            name: ChartName::HeatMap,
            title: say!(self, "heat-map"),
            subtitle: say!(self, "heat-map-about", games),
            legend: self.heat_legend(),
            body: Body::HeatMap(self.heat_map(down, across, &rows)),
        };
        let table = vec![self.grid_table(down, across, &rows), Block::Note(about)];
        let shown = [chart.into(), Block::Fold(say!(self, "grid-table"), table)];
        Some(chain!(shown, self.grid_advice(all).unwrap_or_default()).collect())
    }

    fn grid_table(&self, down: &[Sweep], across: &Sweep, rows: &[Row]) -> Block {
        let cell = |Judgement { verdict, best_rate, .. }: Judgement| match verdict {
            Verdict::Fair => format!("*{}", self.show(Rate(best_rate))),
            Verdict::Undecided => format!("?{}", self.show(Rate(best_rate))),
            Verdict::TooHard | Verdict::TooEasy => self.show(Rate(best_rate)),
        };
        let mut table = Table::of(self.language, rows);
        for (at, sweep) in down.iter().enumerate() {
            let title = capitalise(&keys::short_key(self.scenario, &sweep.key));
            table.words(title, |row| &row.head[at]);
        }
        for (at, point) in across.points.iter().enumerate() {
            table.numbers(self.point_label(point), |row| row.cells[at].map_or("–".into(), cell));
        }
        table.into()
    }

    fn heat(&self, rate: f64) -> palette::Colour {
        let far = if rate < self.band.middle() { palette::WINE } else { palette::INDIGO };
        palette::blend(palette::PAPER, far, (rate - self.band.middle()).abs() / 0.45)
    }

    fn heat_legend(&self) -> Vec<(String, palette::Colour)> {
        let scale = [0.0, 0.25, 0.75, 1.0].map(|at| (self.show(RoundPercent(at)), self.heat(at)));
        chain!(scale, [(say!(self, "heat-map-framed", band = self.band), palette::GREEN)]).collect()
    }

    fn heat_map(&self, down: &[Sweep], across: &Sweep, rows: &[Row]) -> HeatMap {
        let swatch = |cell: &Option<Judgement>| {
            let Some(Judgement { verdict, best_rate, .. }) = *cell else {
                return Swatch { colour: palette::RULE, text: "–".to_owned(), framed: false };
            };
            let mark = if verdict == Verdict::Undecided { "?" } else { "" };
            let text = self.show(Decimal(100.0 * best_rate.value, 0)) + mark;
            Swatch { colour: self.heat(best_rate.value), text, framed: verdict == Verdict::Fair }
        };
        let title = |sweep: &Sweep| keys::title(self.scenario, &sweep.key);
        let heads = rows.iter().map(|row| row.head.join(" · "));
        let columns = across.points.iter().map(|point| self.point_label(point));
        HeatMap {
            down: Categories::even(down.iter().map(title).join(" · "), heads),
            across: Categories::even(title(across), columns),
            swatches: rows.iter().flat_map(|row| &row.cells).map(swatch).collect(),
            square: false,
            outlines: Vec::new(),
        }
    }

    /// It names no rate, since the best of many is flattered by having been picked.
    fn grid_advice(&self, all: &Comparison) -> Option<Vec<Block>> {
        let gap = |one: &VariantResult| (one.judgement.best_rate.value - self.band.middle()).abs();
        let nearest = all.grid().iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        let fair = all.grid().iter().filter(|one| one.judgement.verdict == Verdict::Fair).count();
        let count = say!(self, "grid-fair", fair, count = all.grid().len());
        let mut shifts = all.cells_of(nearest).filter_map(|cell| cell.result.difference);
        if !shifts.any(|shift| shift.is_real) || gap(nearest) >= gap(all.baseline()) {
            return Some(vec![Block::Text(format!("{count} {}", say!(self, "grid-no-better")))]);
        }
        let changes = &nearest.variant.changes;
        let advice = say!(self, "grid-nearest", changes = keys::changes(self.scenario, changes));
        let entry = self.scenario.variant_entry(&say!(self, "grid-variant"), changes);
        let paste = Block::Paste(say!(self, "paste"), entry);
        Some(vec![Block::Text(format!("{count} {advice}")), paste])
    }
}
