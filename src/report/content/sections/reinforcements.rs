//! Reinforcements: by type, by game and by round.

use crate::report::content::chart::palette::{self, Colour};
use crate::report::content::chart::{Axis, Body, Categories, Chart, ChartName, Plot, Series, Unit};
use crate::report::content::section::Block;
use crate::report::wording::values::{Decimal, Games};
use crate::report::wording::{provisions, say};
use crate::rules::Side;
use crate::scenario::Scenario;
use crate::sim::Detail;
use crate::study::{Cell, Comparison};
use crate::wording::Language;

/// None where no figure can return.
pub(crate) fn in_brief(scenario: &Scenario, best: Cell<'_>) -> Option<String> {
    let language = scenario.language;
    provisions::returning(&best.variant.rules).next()?;
    let each = best.reinforcements().map(|(kind, games)| {
        say!(
            language,
            "reinforcements-of-type",
            figure = kind.name,
            mean = Decimal(games.mean(), 2)
        )
    });
    let (mean, each) = (Decimal(best.mean_reinforcements(), 2), language.and(each));
    Some(say!(language, "reinforcements", player = best.contender, mean, each))
}

pub(crate) fn in_full(
    scenario: &Scenario,
    comparison: &Comparison,
    detail: Option<&Detail>,
) -> Vec<Block> {
    let (language, best) = (scenario.language, comparison.best());
    let Some(answer) = in_brief(scenario, best) else { return Vec::new() };
    let mut details: Vec<Block> = vec![per_game(language, best).into()];
    details.extend(detail.map(|detail| by_round(language, best, detail).into()));
    vec![Block::Text(answer), Block::Fold(say!(language, "reinforcements-details"), details)]
}

fn chart(language: Language, name: ChartName, title: String, best: Cell<'_>, plot: Plot) -> Chart {
    let legend = best.reinforcements().enumerate().map(|(index, (kind, _))| {
        let label = say!(
            language,
            "reinforcements-legend",
            figure = kind.name,
            threshold = kind.reinforcement.0
        );
        (label, palette::of_series(index))
    });
    let games = Games::of(best.result.tally.games());
    let subtitle = say!(language, "played-by", games, player = best.contender);
    Chart { name, title, subtitle, legend: legend.collect(), body: Body::Plot(plot) }
}

fn per_game(language: Language, best: Cell<'_>) -> Chart {
    let games = best.result.tally.games();
    // The axis ends where no more than a game in five hundred is left, to spare it a long tail.
    let ends = best.reinforcements().filter_map(|(_, counts)| counts.last_above(games / 500));
    let last = ends.max().unwrap_or(0).max(1);
    let groups = best.reinforcements().enumerate().map(|(index, (_, counts))| {
        let shares = counts.lumped_from(last).into_iter().map(|count| count as f64 / games as f64);
        (shares.collect(), palette::of_series(index))
    });
    let groups: Vec<(Vec<f64>, Colour)> = groups.collect();
    let shares = groups.iter().flat_map(|(shares, _)| shares.clone());
    let plot = Plot {
        axis: Axis::fitting(say!(language, "axis-games"), Unit::Percent, shares),
        categories: Categories::counts(say!(language, "axis-reinforcements"), last),
        series: vec![Series::Grouped(groups)],
    };
    chart(language, ChartName::Reinforcements, say!(language, "reinforcements-chart"), best, plot)
}

fn by_round(language: Language, best: Cell<'_>, detail: &Detail) -> Chart {
    let rules = &best.variant.rules;
    let rounds = || 1..=usize::from(rules.mission.rounds);
    let layers =
        rules.fielded(Side::Scorpion).into_iter().enumerate().map(|(index, (profile, _))| {
            let arrivals =
                |round: usize| detail.arrivals.get(&profile).map_or(0, |all| all.count(round));
            (
                rounds().map(|round| arrivals(round) as f64 / detail.games as f64).collect(),
                palette::of_series(index),
            )
        });
    let layers: Vec<(Vec<f64>, Colour)> = layers.collect();
    let tops = rounds().map(|round| layers.iter().map(|(means, _)| means[round - 1]).sum());
    let plot = Plot {
        axis: Axis::fitting(say!(language, "axis-arrivals"), Unit::Number, tops),
        categories: Categories::even(say!(language, "axis-round"), rounds()),
        series: vec![Series::Stacked(layers)],
    };
    chart(language, ChartName::Arrivals, say!(language, "arrivals-chart"), best, plot)
}
