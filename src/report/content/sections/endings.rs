//! How and when games end.

use super::{Section, Topic};
use crate::game::Outcome;
use crate::report::content::table::Table;
use crate::report::render::chart::palette::{self, Colour};
use crate::report::render::chart::{Axis, Body, Chart, Mark, Plot, Row, Rows, Series, Steps, Unit};
use crate::report::wording::text::{count, percent};
use crate::sim::Detail;
use crate::study::{Cell, Comparison};

fn label(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "Griffons win",
        Outcome::Casualties => "Too many casualties",
        Outcome::Time => "Out of time",
    }
}

fn legend() -> Vec<(String, Colour)> {
    Outcome::ALL.map(|outcome| (label(outcome).to_owned(), palette::of_outcome(outcome))).into()
}

pub(super) fn section(comparison: &Comparison, detail: Option<&Detail>) -> Section {
    let (best, cells) = (comparison.best(), || comparison.cells_of(comparison.baseline()));
    let tally = &best.result.tally;
    let answer = format!(
        "With {}, the Griffons lose {} of their games to casualties and {} to the clock. A game \
         lasts {:.1} of its {} on average, and costs {:.1} Griffons.",
        best.contender,
        percent(tally.share(Outcome::Casualties).rate()),
        percent(tally.share(Outcome::Time).rate()),
        tally.per_game(tally.rounds),
        count(best.variant.rules.mission.rounds, "round"),
        tally.per_game(tally.griffons_lost),
    );
    let numbers = |cell: Cell<'_>| {
        let tally = &cell.result.tally;
        let shares = Outcome::ALL.map(|outcome| percent(tally.share(outcome).rate()));
        let means =
            [tally.rounds, tally.griffons_lost].map(|sum| format!("{:.1}", tally.per_game(sum)));
        [cell.contender.name.clone()].into_iter().chain(shares).chain(means)
    };
    let table = Table::new(["Policy"])
        .numbers(Outcome::ALL.map(label))
        .numbers(["Rounds", "Griffons lost"]);
    let rows = Rows {
        axis: Axis::whole("Share of games"),
        reference: None,
        rows: cells().map(shares).collect(),
    };
    let chart = Chart {
        name: "endings".to_owned(),
        title: "How games end".to_owned(),
        subtitle: format!("{} for each policy.", count(comparison.games, "game")),
        legend: legend(),
        body: Body::Rows(rows),
    };
    let reading = "Each colour is one way for a game to end. Many losses to the clock mean a policy \
                   that is too slow for the mission; many casualties, one that is too exposed.";
    Section::new(Topic::Endings, [answer], reading)
        .charts([chart].into_iter().chain(detail.map(|detail| last_round(best, detail))))
        .table(table.rows(cells().map(numbers)))
}

fn shares(cell: Cell<'_>) -> Row {
    let mut end: f64 = 0.0;
    let marks = Outcome::ALL.map(|outcome| {
        let share = cell.result.tally.share(outcome).rate();
        end += share;
        Mark::Bar(
            [end - share, end],
            palette::of_outcome(outcome),
            format!("{:.0}%", 100.0 * share),
        )
    });
    Row { label: cell.contender.name.clone(), note: String::new(), marks: marks.into() }
}

fn last_round(best: Cell<'_>, detail: &Detail) -> Chart {
    let rounds = || 1..=usize::from(best.variant.rules.mission.rounds);
    let share = |outcome: Outcome, round: usize| {
        detail.last_rounds[outcome as usize].count(round) as f64 / detail.games as f64
    };
    let layers = Outcome::ALL
        .map(|end| (rounds().map(|round| share(end, round)).collect(), palette::of_outcome(end)));
    let tops = rounds().map(|round| Outcome::ALL.iter().map(|&end| share(end, round)).sum());
    Chart {
        name: "last-round".to_owned(),
        title: "When games end".to_owned(),
        subtitle: format!("{} with {}.", count(detail.games, "game"), best.contender),
        legend: legend(),
        body: Body::Plot(Plot {
            axis: Axis::fitting("Share of games", Unit::Percent, tops),
            steps: Steps::even("Last round", rounds()),
            series: vec![Series::Stacked(layers.into())],
        }),
    }
}
