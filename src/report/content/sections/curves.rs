//! The win rate along one key.

use crate::report::content::chart::{
    Axis, Body, Categories, Chart, ChartName, Plot, Series, palette, players_in_legend,
};
use crate::report::content::section::Block;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::{Decimal, Games, Percent};
use crate::report::wording::{keys, say};
use crate::scenario::{Override, Scenario, Sweep};
use crate::study::{Comparison, VariantResult};

/// A report's curves, one for each threshold.
pub(crate) fn thresholds(scenario: &Scenario, curves: &[Comparison]) -> Vec<Block> {
    let (language, Some(first)) = (scenario.language, curves.first()) else { return Vec::new() };
    let rate = |result: &VariantResult| Percent(result.judgement.best_rate.value);
    let ends = curves.iter().filter_map(|curve| {
        let (sweep, grid) = (&curve.sweeps[0], curve.grid());
        let (first, last) = (rate(grid.first()?), rate(grid.last()?));
        Some(say!(
            language,
            "threshold-ends",
            key = title(scenario, sweep),
            first,
            last,
            top = grid.len() - 1
        ))
    });
    let names = ChartName::of_thresholds(curves.iter().map(|curve| curve.sweeps[0].key.clone()));
    let player = first.best().contender;
    let mut blocks =
        vec![Block::Text(say!(language, "thresholds", player)), Block::Points(ends.collect())];
    blocks.extend(
        curves.iter().zip(names).map(|(played, name)| curve(scenario, played, name).into()),
    );
    vec![Block::Fold(say!(language, "thresholds-details"), blocks)]
}

fn games_of(result: &VariantResult) -> u64 {
    result.cells[0].tally.games()
}

pub(super) fn title(scenario: &Scenario, sweep: &Sweep) -> String {
    capitalise(&keys::key(scenario, &sweep.key))
}

pub(super) fn label(scenario: &Scenario, point: &Override) -> String {
    match point.value() {
        value if value.is_array() || value.is_table() => point.label(),
        value if value.as_str().is_some_and(|text| text.trim().is_empty()) => point.label(),
        value => keys::value(scenario.language, &value),
    }
}

pub(super) fn whole_percent(scenario: &Scenario, result: &VariantResult) -> String {
    scenario.language.show(Decimal(100.0 * result.judgement.best_rate.value, 0))
}

/// A grid of one key: a line for each player.
pub(super) fn curve(scenario: &Scenario, comparison: &Comparison, name: ChartName) -> Chart {
    let (language, sweep) = (scenario.language, &comparison.sweeps[0]);
    let number = |point: &Override| point.value().as_integer();
    let is_played =
        |(index, _): &(usize, _)| comparison.left_out.iter().all(|one| one.index != *index);
    let points = sweep.points.iter().enumerate().filter(is_played);
    let mut played: Vec<(&Override, &VariantResult)> =
        points.map(|(_, point)| point).zip(comparison.grid()).collect();
    played.sort_by_key(|(point, _)| number(point));
    let labels = played.iter().map(|(point, _)| label(scenario, point));
    let mut categories = Categories::even(title(scenario, sweep), labels);
    if let Some(numbers) =
        played.iter().map(|(point, _)| number(point)).collect::<Option<Vec<i64>>>()
    {
        categories.values = numbers.into_iter().map(|number| number as f64).collect();
    }
    let own = played.iter().position(|(_, result)| !result.variant.differs());
    categories.marked = own.map(|index| (categories.values[index], say!(language, "curve-own")));
    let lines = comparison.contenders.iter().enumerate().map(|(index, player)| {
        let rates = played.iter().map(|(_, VariantResult { judgement, cells, .. })| {
            if index == judgement.best { judgement.best_rate } else { cells[index].win_rate }
        });
        Series::Curve(rates.collect(), palette::of_policy(player.policy))
    });
    let figures = played
        .iter()
        .map(|(_, result)| (result.judgement.best_rate.value, whole_percent(scenario, result)));
    let series = lines.chain([Series::Figures(figures.collect())]).collect();
    let axis = Axis::win_rate_up_to(
        scenario,
        played.iter().map(|(_, result)| result.judgement.best_rate.high),
    );

    let games = Games::among(comparison.grid().iter().map(games_of)).unwrap_or_default();
    Chart {
        name,
        title: title(scenario, sweep),
        subtitle: say!(language, "curve-about", games, confidence = scenario.fairness.confidence),
        legend: players_in_legend(scenario, &comparison.contenders),
        body: Body::Plot(Plot { axis, categories, series }),
    }
}
