//! Reinforcements: by type, by game and by round.

use super::{Section, Topic};
use crate::report::content::table::Table;
use crate::report::render::chart::palette::{self, Colour};
use crate::report::render::chart::{Axis, Body, Chart, Plot, Series, Steps, Unit};
use crate::report::wording::text::{count, list};
use crate::rules::Side;
use crate::sim::Detail;
use crate::study::{Cell, Comparison};

pub(super) fn section(comparison: &Comparison, detail: Option<&Detail>) -> Section {
    let best = comparison.best();

    if best.reinforcements().next().is_none() {
        return Section::new(Topic::Reinforcements, ["No Scorpion is fielded.".to_owned()], "");
    }
    let parts = best
        .reinforcements()
        .map(|(kind, games)| format!("{:.2} of type {}", games.mean(), kind.name));
    let answer = format!(
        "With {}, {:.2} clones come back in an average game: {}.",
        best.contender,
        best.mean_reinforcements(),
        list(parts)
    );
    let numbers = |cell: Cell<'_>| {
        let means = cell
            .reinforcements()
            .map(|(_, games)| games.mean())
            .chain([cell.mean_reinforcements()]);
        [cell.contender.name.clone()]
            .into_iter()
            .chain(means.map(|mean| format!("{mean:.2}")))
            .collect::<Vec<String>>()
    };
    let table = Table::new(["Policy"])
        .numbers(best.reinforcements().map(|(kind, _)| &kind.name))
        .numbers(["All"])
        .rows(comparison.cells_of(comparison.baseline()).map(numbers));
    let reading = "Each round, every destroyed clone rolls a d10 against its type's threshold to come \
                   back. Columns further right are games in which more of them did; the table has \
                   the averages per game.";
    let charts = [per_game(best)].into_iter().chain(detail.map(|detail| by_round(best, detail)));
    Section::new(Topic::Reinforcements, [answer], reading).charts(charts).table(table)
}

fn chart(name: &str, title: &str, best: Cell<'_>, plot: Plot) -> Chart {
    let entries = best.reinforcements().enumerate().map(|(index, (kind, _))| {
        (format!("{} (threshold {})", kind.name, kind.reinforcement.0), palette::of_series(index))
    });
    Chart {
        name: name.to_owned(),
        title: title.to_owned(),
        subtitle: format!("{} with {}.", count(best.result.tally.games(), "game"), best.contender),
        legend: entries.collect(),
        body: Body::Plot(plot),
    }
}

fn per_game(best: Cell<'_>) -> Chart {
    let games = best.result.tally.games();
    // The axis ends where no more than a game in five hundred is left, to spare it a long tail.
    let ends = best.reinforcements().filter_map(|(_, counts)| counts.last_above(games / 500));
    let last = ends.max().unwrap_or(0).max(1);
    let groups = best.reinforcements().enumerate().map(|(index, (_, counts))| {
        let shares = counts.lumped_from(last).into_iter().map(|count| count as f64 / games as f64);
        (shares.collect(), palette::of_series(index))
    });
    let groups: Vec<(Vec<f64>, Colour)> = groups.collect();
    let labels = (0..last).map(|number| number.to_string()).chain([format!("{last}+")]);
    let plot = Plot {
        axis: Axis::fitting(
            "Share of games",
            Unit::Percent,
            groups.iter().flat_map(|(shares, _)| shares.clone()),
        ),
        steps: Steps::even("Reinforcements of that type in the game", labels),
        series: vec![Series::Grouped(groups)],
    };
    chart("reinforcements", "Reinforcements in one game", best, plot)
}

fn by_round(best: Cell<'_>, detail: &Detail) -> Chart {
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
        axis: Axis::fitting("Reinforcements, averaged over all games", Unit::Number, tops),
        steps: Steps::even("Round", rounds()),
        series: vec![Series::Stacked(layers)],
    };
    chart("arrivals", "Reinforcements by round", best, plot)
}
