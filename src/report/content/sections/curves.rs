//! The win rate along one key.

use itertools::Itertools;

use crate::report::content::chart::{Axis, Body, Categories, Chart, ChartName, Series, palette};
use crate::report::content::{Block, Teller};
use crate::report::wording::{Games, Percent, keys, say};
use crate::scenario::Override;
use crate::study::{Comparison, VariantResult};

impl Teller<'_> {
    /// A report's curves, one for each threshold.
    pub(crate) fn thresholds(&self) -> Option<Vec<Block>> {
        let curves = &self.findings.curves;
        let about = say!(self, "thresholds", player = curves.first()?.best().contender);
        let rate = |result: &VariantResult| Percent(result.judgement.best_rate.value);
        let ends = curves.iter().filter_map(|curve| {
            let (key, grid) = (keys::title(self.scenario, &curve.sweeps[0].key), curve.grid());
            let (first, last) = (rate(grid.first()?), rate(grid.last()?));
            Some(say!(self, "threshold-ends", key, first, last, top = grid.len() - 1))
        });
        let names = ChartName::of_thresholds(curves.iter().map(|one| one.sweeps[0].key.clone()));
        let mut blocks = vec![Block::Text(about), Block::Points(ends.collect())];
        blocks.extend(curves.iter().zip(names).map(|(curve, name)| self.curve(curve, name).into()));
        Some(vec![Block::Fold(say!(self, "thresholds-details"), blocks)])
    }

    /// One value of a varied key.
    pub(super) fn point_label(&self, point: &Override) -> String {
        match point.value() {
            value if value.is_array() || value.is_table() => point.label(),
            value if value.as_str().is_some_and(|text| text.trim().is_empty()) => point.label(),
            value => keys::value(self.language, &value),
        }
    }

    /// A grid of one key: a line for each player.
    pub(super) fn curve(&self, all: &Comparison, name: ChartName) -> Chart {
        let (sweep, title) = (&all.sweeps[0], keys::title(self.scenario, &all.sweeps[0].key));
        let number = |point: &Override| point.value().as_integer();
        let played = sweep.points.iter().zip(all.whole_grid());
        let played = played.filter_map(|(point, result)| Some((point, result?)));
        let (points, results): (Vec<&Override>, Vec<&VariantResult>) =
            played.sorted_by_key(|(point, _)| number(point)).unzip();

        let labels = points.iter().map(|point| self.point_label(point));
        let mut categories = Categories::even(title.clone(), labels);
        let numbers: Option<_> = points.iter().map(|point| Some(number(point)? as f64)).collect();
        categories.values = numbers.unwrap_or(categories.values);
        let own = results.iter().position(|result| !result.variant.differs());
        categories.marked = own.map(|index| (categories.values[index], say!(self, "curve-own")));

        let lines = all.contenders().enumerate().map(|(index, player)| {
            let rates = results.iter().map(|VariantResult { judgement, cells, .. }| {
                if index == judgement.best { judgement.best_rate } else { cells[index].win_rate }
            });
            Series::Curve(rates.collect(), palette::of_policy(player.policy))
        });
        let best = results.iter().map(|result| result.judgement.best_rate);
        let figures = self.figures(best.clone().map(|rate| rate.value));
        let axis = Axis::win_rate_up_to(self.scenario, best.map(|rate| rate.high));
        let games = Games::among(results.iter().map(|result| result.cells[0].tally.games()));
        Chart {
            name,
            title,
            subtitle: say!(self, "curve-about", games, confidence = self.confidence),
            legend: self.legend(all.contenders()),
            body: Body::plot(axis, categories, lines.chain([figures]).collect()),
        }
    }
}
