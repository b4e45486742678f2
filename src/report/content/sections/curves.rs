//! The win rate along one key, or over two.

use super::{Section, Topic};
use crate::report::content::table::Table;
use crate::report::content::verdict::key_in_words;
use crate::report::render::chart::palette::{self, Colour};
use crate::report::render::chart::{
    Axis, Body, Chart, Plot, Series, Steps, Tile, Tiles, band_in_legend,
};
use crate::report::wording::text::{count, fair_band, percent, round_percent, slug};
use crate::scenario::{Key, Override, Scenario, Sweep};
use crate::study::{Comparison, VariantResult, Verdict};

/// Keys that differ only in accents or signs would share a name, so later ones are numbered.
pub(crate) fn threshold_chart_names<'k>(keys: impl IntoIterator<Item = &'k Key>) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for key in keys {
        let name = format!("curve-{}", slug(&key.to_string()));
        names.push(if names.contains(&name) {
            format!("{name}_{}", names.len() + 1)
        } else {
            name
        });
    }
    names
}

pub(super) fn thresholds(scenario: &Scenario, curves: &[Comparison]) -> Option<Section> {
    let games = curves.first()?.games;
    let key = |curve: &Comparison| key_in_words(scenario, &curve.sweeps[0].key);
    let rate = |result: &VariantResult| percent(result.judgement.best_rate.value);
    let answers = curves.iter().filter_map(|curve| {
        let (first, last, top) =
            (curve.grid().first()?, curve.grid().last()?, curve.grid().len() - 1);
        Some(format!(
            "{}: the Griffons win {} at 0 and {} at {top}.",
            key(curve),
            rate(first),
            rate(last)
        ))
    });
    let names = threshold_chart_names(curves.iter().map(|curve| &curve.sweeps[0].key));
    let charts = curves.iter().zip(&names).map(|(played, name)| curve(scenario, played, name));
    let values = curves.iter().map(|curve| curve.grid().len()).max()?;
    let rows = (0..values).map(|value| {
        let rates =
            curves.iter().map(move |curve| curve.grid().get(value).map(rate).unwrap_or_default());
        [value.to_string()].into_iter().chain(rates)
    });
    let table = Table::new(["Threshold"]).numbers(curves.iter().map(key)).rows(rows);
    let reading = format!(
        "Each chart moves one threshold and leaves the others alone: the steeper the line, the more \
         that threshold matters. Scripts that are far behind the best are left out. The table has the \
         highest win rate, from {} a point.",
        count(games, "game")
    );
    Some(Section::new(Topic::Thresholds, answers, reading).charts(charts).table(table))
}

/// A grid of one key: a line for each policy.
pub(super) fn curve(scenario: &Scenario, comparison: &Comparison, name: &str) -> Chart {
    let (Sweep { key, points }, band) = (&comparison.sweeps[0], scenario.fairness.band);
    let number = |point: &Override| point.value().as_integer();
    let mut played: Vec<(&Override, &VariantResult)> =
        points.iter().zip(comparison.grid()).collect();
    played.sort_by_key(|(point, _)| number(point));
    let mut steps = Steps::even(&key.to_string(), played.iter().map(|(point, _)| point.label()));
    if let Some(numbers) =
        played.iter().map(|(point, _)| number(point)).collect::<Option<Vec<i64>>>()
    {
        steps.values = numbers.into_iter().map(|number| number as f64).collect();
    }
    let own = played.iter().position(|(_, result)| !result.variant.differs());
    steps.marked = own.map(|step| (steps.values[step], "this scenario".to_owned()));
    let colours =
        comparison.contenders.iter().map(|one| (one.name.clone(), palette::of_player(one.player)));
    let colours: Vec<(String, Colour)> = colours.collect();
    let series = colours.iter().enumerate().map(|(policy, (_, colour))| {
        Series::Curve(
            played.iter().map(|(_, result)| result.cells[policy].win_rate).collect(),
            *colour,
        )
    });
    let axis = Axis::win_rate_up_to(
        band,
        comparison.grid().iter().map(|result| result.judgement.best_rate.high),
    );
    Chart {
        name: name.to_owned(),
        title: key_in_words(scenario, key),
        subtitle: format!(
            "{} for each point; the shading around a line is its {}% interval.",
            count(comparison.games, "game"),
            scenario.fairness.confidence.level()
        ),
        body: Body::Plot(Plot { axis, steps, series: series.collect() }),
        legend: colours.into_iter().chain([band_in_legend(band)]).collect(),
    }
}

/// A grid of two keys: the best policy's win rate in each cell.
pub(super) fn heat_map(scenario: &Scenario, comparison: &Comparison) -> Chart {
    let band = scenario.fairness.band;
    let colour = |rate: f64| {
        let far = if rate < band.middle() { palette::WINE } else { palette::INDIGO };
        palette::blend(palette::PAPER, far, (rate - band.middle()).abs() / 0.45)
    };
    let tile = |result: &VariantResult| {
        let (rate, verdict) = (result.judgement.best_rate.value, result.judgement.verdict);
        let doubt = if verdict == Verdict::Undecided { "?" } else { "" };
        Tile {
            colour: colour(rate),
            text: format!("{:.0}{doubt}", 100.0 * rate),
            framed: verdict == Verdict::Fair,
        }
    };
    let steps = |Sweep { key, points }: &Sweep| {
        Steps::even(&key.to_string(), points.iter().map(Override::label))
    };
    let scale = [0.0, 0.25, 0.75, 1.0].map(|rate| (round_percent(rate), colour(rate)));
    Chart {
        name: "heat-map".to_owned(),
        title: "Griffon win rate of the best policy, in percent".to_owned(),
        subtitle: format!(
            "{} for each cell and policy. A question mark is an undecided verdict.",
            count(comparison.games, "game")
        ),
        legend: scale
            .into_iter()
            .chain([(format!("framed: fair, {}", fair_band(band)), palette::GREEN)])
            .collect(),
        body: Body::Tiles(Tiles {
            down: steps(&comparison.sweeps[0]),
            across: steps(&comparison.sweeps[1]),
            tiles: comparison.grid().iter().map(tile).collect(),
            square: false,
        }),
    }
}
