//! The win rate over two keys or more: a heat map, the same as a table, and one setting to play.

use itertools::{Itertools, chain};

use crate::report::content::chart::{Body, Categories, Chart, ChartName, HeatMap, Swatch, palette};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Decimal, Games, Rate, RoundPercent, capitalise, keys, say};
use crate::scenario::Sweep;
use crate::study::{Comparison, Judgement, VariantResult, Verdict};

impl Teller<'_> {
    pub(super) fn grid(&self, all: &Comparison) -> Option<Vec<Block>> {
        let (across, down) = all.sweeps.split_last().filter(|(_, down)| !down.is_empty())?;
        let labels = |of: &Sweep| of.points.iter().map(|at| self.point_label(at)).collect_vec();
        // The last key runs across, and every other one down.
        let heads = down.iter().map(labels).multi_cartesian_product().collect_vec();
        let (columns, cells, games) = (labels(across), all.whole_grid(), Games::of(all.games));

        let mut table = Table::of(self.language, heads.iter().zip(cells.chunks(columns.len())));
        for (at, sweep) in down.iter().enumerate() {
            let title = capitalise(&keys::short_key(self.scenario, &sweep.key));
            table.words(title, |(head, _)| &head[at]);
        }
        for (at, title) in columns.iter().enumerate() {
            table.numbers(title.clone(), |(_, row)| self.marked_rate(row[at]));
        }
        let key = keys::key(self.scenario, &across.key);
        let table = vec![table.into(), Block::Note(say!(self, "grid-table-about", key, games))];

        let title = |sweep: &Sweep| keys::title(self.scenario, &sweep.key);
        let rows = heads.iter().map(|head| head.join(" · "));
        let map = HeatMap {
            down: Categories::even(down.iter().map(title).join(" · "), rows),
            across: Categories::even(title(across), columns),
            swatches: cells.iter().map(|&cell| self.swatch(cell)).collect(),
            square: false,
            outlines: Vec::new(),
        };
        let scale = [0.0, 0.25, 0.75, 1.0].map(|at| (self.show(RoundPercent(at)), self.heat(at)));
        let framed = (say!(self, "heat-map-framed", band = self.band), palette::GREEN);
        let chart = Chart {
            name: ChartName::HeatMap,
            title: say!(self, "heat-map"),
            subtitle: say!(self, "heat-map-about", games),
            legend: chain!(scale, [framed]).collect(),
            body: Body::HeatMap(map),
        };
        let shown = [chart.into(), Block::Fold(say!(self, "grid-table"), table)];
        Some(chain!(shown, self.grid_advice(all).unwrap_or_default()).collect())
    }

    fn marked_rate(&self, cell: Option<&VariantResult>) -> String {
        let Some(VariantResult { judgement, .. }) = cell else { return "–".to_owned() };
        let mark = match judgement.verdict {
            Verdict::Fair => "*",
            Verdict::Undecided => "?",
            Verdict::TooHard | Verdict::TooEasy => "",
        };
        format!("{mark}{}", self.show(Rate(judgement.best_rate)))
    }

    fn swatch(&self, cell: Option<&VariantResult>) -> Swatch {
        let Some(Judgement { verdict, best_rate, .. }) = cell.map(|one| one.judgement) else {
            return Swatch { colour: palette::RULE, text: "–".to_owned(), framed: false };
        };
        let mark = if verdict == Verdict::Undecided { "?" } else { "" };
        let text = self.show(Decimal(100.0 * best_rate.value, 0)) + mark;
        Swatch { colour: self.heat(best_rate.value), text, framed: verdict == Verdict::Fair }
    }

    fn heat(&self, rate: f64) -> palette::Colour {
        let far = if rate < self.band.middle() { palette::WINE } else { palette::INDIGO };
        palette::blend(palette::PAPER, far, (rate - self.band.middle()).abs() / 0.45)
    }

    /// It names no rate, since the best of many is flattered by having been picked.
    fn grid_advice(&self, all: &Comparison) -> Option<Vec<Block>> {
        let gap = |one: &VariantResult| (one.judgement.best_rate.value - self.band.middle()).abs();
        let nearest = all.grid().iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))?;
        let fair = all.grid().iter().filter(|one| one.judgement.verdict == Verdict::Fair).count();
        let count = say!(self, "grid-fair", fair, count = all.grid().len());
        let mut shifts = nearest.cells.iter().filter_map(|cell| cell.difference);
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
