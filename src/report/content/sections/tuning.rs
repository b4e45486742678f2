//! The values to play with, for each wanted win rate.

use super::{Section, Topic};
use crate::report::content::table::Table;
use crate::report::content::verdict::{RANGE, changes_for_players};
use crate::report::render::chart::{Axis, Body, Chart, Mark, Row, Rows, band_in_legend, palette};
use crate::report::wording::text::{
    count, hundredths, interval, list, percent, round_percent, thousands,
};
use crate::scenario::{Scenario, variant_entry};
use crate::study::{Reach, Tuned, Tuning};

/// As in `Easy (70%)`.
pub(crate) fn difficulty(scenario: &Scenario, tuned: &Tuned) -> String {
    let word = match scenario.fairness.band {
        band if band.contains(tuned.target) => "Normal",
        band if tuned.target > band.high => "Easy",
        _ => "Hard",
    };
    format!("{word} ({})", round_percent(tuned.target))
}

/// Whom a table is tuned for.
pub(crate) fn level_of_play(tuning: &Tuning) -> String {
    let ahead = tuning.contenders.iter().filter(|one| one.player.playouts.is_some());
    match ahead.max_by_key(|one| one.player.playouts) {
        Some(deepest) => format!("{} play", deepest.name),
        None => "scripted play".to_owned(),
    }
}

pub(super) fn section(scenario: &Scenario, tuning: &Tuning) -> Section {
    let (band, level) = (scenario.fairness.band, scenario.fairness.confidence.level());
    let best = |tuned: &Tuned| &tuning.contenders[tuned.judgement.best];
    let rows = tuning.targets.iter().map(|tuned| Row {
        label: difficulty(scenario, tuned),
        note: percent(tuned.judgement.best_rate.value),
        marks: vec![Mark::Interval(
            tuned.judgement.best_rate,
            palette::of_player(best(tuned).player),
        )],
    });
    let chart = Chart {
        name: "tuned".to_owned(),
        title: format!("Tables tuned for {}", level_of_play(tuning)),
        subtitle: format!(
            "The best policy in {} that the search never saw, with {level}% ranges.",
            count(tuning.games, "game")
        ),
        legend: vec![band_in_legend(band)],
        body: Body::Rows(Rows {
            axis: Axis::win_rate(band),
            reference: None,
            rows: rows.collect(),
        }),
    };
    let row = |tuned: &Tuned| {
        let (rate, reached) =
            (tuned.judgement.best_rate, if tuned.reach == Reach::Reached { "yes" } else { "no" });
        [
            difficulty(scenario, tuned),
            reached.to_owned(),
            best(tuned).name.clone(),
            tuned.size().to_string(),
            percent(rate.value),
            interval(rate),
        ]
    };
    let table = Table::new(["Target", "Reached", "Best policy"])
        .numbers(["Steps", "Wins", &format!("{level}% range")])
        .rows(tuning.targets.iter().map(row));
    let entry = |tuned: &Tuned| {
        let name = match tuned.reach {
            Reach::Reached => difficulty(scenario, tuned),
            Reach::Unsettled | Reach::Missed | Reach::Beyond => {
                format!("Nearest to {}", round_percent(tuned.target))
            }
        };
        let remark = if tuned.changes.is_empty() { "# The scenario's own values.\n" } else { "" };
        variant_entry(&format!("{name} for {}", level_of_play(tuning)), &tuned.changes) + remark
    };
    let entries: Vec<String> = tuning.targets.iter().map(entry).collect();
    let reading = format!(
        "A target is reached by the smallest change found, in steps from this scenario's values, that \
         comes within {} points of it. The search varied {}, over {} and {} games. {RANGE}",
        hundredths(tuning.tolerance),
        list(tuning.sweeps.iter().map(|sweep| &sweep.key)),
        count(tuning.settings_tried, "setting"),
        thousands(tuning.search_games),
    );
    let answers = tuning.targets.iter().map(|tuned| sentence(scenario, tuning, tuned));
    let section = Section::new(Topic::Tuning, answers, reading).charts([chart]).table(table);
    Section { paste: Some(entries.join("\n")), ..section }
}

fn sentence(scenario: &Scenario, tuning: &Tuning, tuned: &Tuned) -> String {
    let (name, changes) =
        (difficulty(scenario, tuned), changes_for_players(scenario, &tuned.changes));
    let result = format!(
        "{} wins {}",
        tuning.contenders[tuned.judgement.best],
        percent(tuned.judgement.best_rate.value)
    );
    let level = level_of_play(tuning);
    match tuned.reach {
        Reach::Reached => format!("{name}, for {level}: {changes}. Then {result}."),
        Reach::Unsettled | Reach::Missed => format!(
            "{name}, for {level}, was not reached. With the nearest setting found ({changes}), {result}. \
             More games, more values or a wider tolerance may find one."
        ),
        Reach::Beyond => format!(
            "{name}, for {level}, is out of reach of these values. With the nearest setting found \
             ({changes}), {result}."
        ),
    }
}
