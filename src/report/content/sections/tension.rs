//! When games are decided, and how often they turn.

use crate::report::content::chart::{
    Axis, Body, Categories, Chart, ChartName, Plot, Series, palette,
};
use crate::report::content::section::Block;
use crate::report::wording::say;
use crate::report::wording::values::{Decimal, Games, Percent};
use crate::scenario::Scenario;
use crate::study::{Cell, Tension};

pub(crate) fn in_full(scenario: &Scenario, best: Cell<'_>, tension: &Tension) -> Vec<Block> {
    let (language, rounds) = (scenario.language, scenario.rules.mission.rounds);
    let decided = tension.decided_by_round(rounds);
    let half = decided.iter().take_while(|&&share| share < 0.5).count();
    let answer = say!(
        language,
        "tension",
        player = best.contender,
        share = Percent(decided[half]),
        round = half + 1,
        rounds,
        comebacks = Percent(tension.comeback_share()),
        collapses = Percent(tension.collapse_share()),
    );
    let figures = decided.iter().map(|&share| (share, language.show(Decimal(100.0 * share, 0))));
    let figures = Series::Figures(figures.collect());
    let chart = Chart {
        name: ChartName::Tension,
        title: say!(language, "tension-chart"),
        subtitle: say!(language, "tension-chart-about", games = Games::of(tension.games())),
        legend: Vec::new(),
        body: Body::Plot(Plot {
            axis: Axis::whole(say!(language, "axis-games")),
            categories: Categories::even(say!(language, "axis-round"), 1..=rounds),
            series: vec![Series::Grouped(vec![(decided, palette::TEAL)]), figures],
        }),
    };
    vec![Block::Text(answer), chart.into()]
}
