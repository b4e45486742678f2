//! The Virtual Player's action-point bonuses, beside their exact law.

use crate::report::content::chart::{
    Axis, Body, Categories, Chart, ChartName, Plot, Series, Unit, palette,
};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::say;
use crate::report::wording::values::{Decimal, FinePercent, Percent};
use crate::scenario::Scenario;
use crate::study::Cell;

/// With a threshold of 0 the dice are rolled all the same, but there is no test.
fn tests_taken(best: Cell<'_>) -> u64 {
    if best.variant.rules.card_test.threshold.0 == 0 {
        0
    } else {
        best.result.tally.bonuses.total()
    }
}

/// None where no test was taken.
pub(crate) fn in_brief(scenario: &Scenario, best: Cell<'_>) -> Option<String> {
    let (language, tally) = (scenario.language, &best.result.tally);
    let tests = Some(tests_taken(best)).filter(|&tests| tests > 0)?;
    let bonuses = tally.bonuses.total() - tally.bonuses.count(0);
    Some(say!(
        language,
        "bonus",
        tests = Decimal(tally.per_game(tests), 1),
        bonuses = Decimal(tally.per_game(bonuses), 1),
        share = Percent(bonuses as f64 / tests as f64),
        points = Decimal(tally.bonuses.mean() * tally.per_game(tests), 1),
    ))
}

pub(crate) fn in_full(scenario: &Scenario, best: Cell<'_>) -> Vec<Block> {
    let (language, tally) = (scenario.language, &best.result.tally);
    let (bonuses, law) = (&tally.bonuses, best.variant.rules.card_test.law());
    let (tests, Some(answer)) = (tests_taken(best), in_brief(scenario, best)) else {
        return Vec::new();
    };
    let last = bonuses.last_above(tests / 1000).unwrap_or(0).clamp(1, 20);
    let counts = bonuses.lumped_from(last);
    let share = |count: u64| count as f64 / tests as f64;
    let at_least = |bonus: usize| counts[bonus..].iter().sum::<u64>();
    let mut exact = law.shares(last);
    exact.push((1.0 - exact.iter().sum::<f64>()).max(0.0));
    let categories = Categories::counts(say!(language, "axis-action-points"), last);
    let odds = categories.labels.iter().cloned().enumerate().skip(1).map(|(bonus, label)| {
        [
            label,
            language.show(FinePercent(share(counts[bonus]))),
            language.show(FinePercent(share(at_least(bonus)))),
            language.show(Decimal(tally.per_game(counts[bonus]), 2)),
            language.show(Decimal(tally.per_game(at_least(bonus)), 2)),
        ]
    });
    let odds = Table::new([say!(language, "column-bonus")])
        .numbers([say!(language, "column-exactly"), say!(language, "column-at-least")])
        .numbers([
            say!(language, "column-exactly-per-game"),
            say!(language, "column-at-least-per-game"),
        ])
        .rows(odds);
    let (simulated, by_law) = (say!(language, "column-simulated"), say!(language, "column-exact"));
    let seen: Vec<f64> = counts.iter().map(|&count| share(count)).collect();
    let chart = Chart {
        name: ChartName::Bonus,
        title: say!(language, "bonus-chart"),
        subtitle: say!(language, "bonus-chart-about", tests, player = best.contender),
        legend: vec![(simulated, palette::TEAL), (by_law, palette::INK)],
        body: Body::Plot(Plot {
            axis: Axis::fitting(
                say!(language, "axis-tests"),
                Unit::Percent,
                seen.iter().chain(&exact).copied(),
            ),
            categories,
            series: vec![Series::Grouped(vec![(seen, palette::TEAL)]), Series::Dots(exact)],
        }),
    };
    let means = say!(
        language,
        "bonus-means",
        simulated = Decimal(bonuses.mean(), 2),
        exact = Decimal(law.mean(), 2)
    );
    let details = vec![Block::Table(odds), chart.into(), Block::Note(means)];
    vec![Block::Text(answer), Block::Fold(say!(language, "bonus-details"), details)]
}
