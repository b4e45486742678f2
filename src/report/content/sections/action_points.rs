//! The Virtual Player's action-point bonuses, beside their exact law.

use super::{Section, Topic};
use crate::report::content::table::Table;
use crate::report::render::chart::{Axis, Body, Chart, Plot, Series, Steps, Unit, palette};
use crate::report::wording::text::{count, percent, thousands};
use crate::study::Cell;

pub(super) fn section(best: Cell<'_>) -> Section {
    let (bonuses, law) = (&best.result.tally.bonuses, best.variant.rules.card_test.law());
    let tests = bonuses.total();
    if tests == 0 {
        return Section::new(
            Topic::ActionPoints,
            ["No Scorpion took a test in any game.".to_owned()],
            "",
        );
    }
    let last = bonuses.last_above(tests / 1000).unwrap_or(0).clamp(1, 20);
    let counts = bonuses.lumped_from(last);
    let seen: Vec<f64> = counts.iter().map(|&count| count as f64 / tests as f64).collect();
    let mut exact = law.shares(last);
    exact.push((1.0 - exact.iter().sum::<f64>()).max(0.0));
    let labels: Vec<String> =
        (0..last).map(|bonus| bonus.to_string()).chain([format!("{last}+")]).collect();
    let answer = format!(
        "A Scorpion gets no bonus in {} of its tests, and {:.2} points on average. The exact law of \
         the dice gives {} and {:.2}.",
        percent(seen[0]),
        bonuses.mean(),
        percent(exact[0]),
        law.mean(),
    );
    let fine = |share: f64| format!("{:.2}%", 100.0 * share);
    let rows = (0..=last).map(|bonus| {
        [labels[bonus].clone(), thousands(counts[bonus]), fine(seen[bonus]), fine(exact[bonus])]
    });
    let table = Table::new(["Bonus"]).numbers(["Tests", "Simulated", "Exact"]).rows(rows);
    let chart = Chart {
        name: "bonus".to_owned(),
        title: "Action-point bonus of one test".to_owned(),
        subtitle: format!("{} against {}.", count(tests, "Scorpion test"), best.contender),
        legend: vec![
            ("Simulated".to_owned(), palette::TEAL),
            ("Exact law (dots)".to_owned(), palette::INK),
        ],
        body: Body::Plot(Plot {
            axis: Axis::fitting(
                "Share of tests",
                Unit::Percent,
                seen.iter().chain(&exact).copied(),
            ),
            steps: Steps::even("Action points", labels),
            series: vec![Series::Grouped(vec![(seen, palette::TEAL)]), Series::Dots(exact)],
        }),
    };
    let reading = "The columns are what the simulated dice gave, and the dots what arithmetic says they \
                   should. When the dots sit on the columns, the simulation rolls as the rule says.";
    Section::new(Topic::ActionPoints, [answer], reading).charts([chart]).table(table)
}
