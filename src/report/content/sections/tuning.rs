//! The values that give each wanted win rate.

use itertools::Itertools;

use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, palette, players_in_legend,
};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::values::{Games, Interval, Percent, RoundPercent, hundredths};
use crate::report::wording::{keys, players, say};
use crate::scenario::Scenario;
use crate::study::{Contender, Reach, Tuned, Tuning};

pub(crate) fn in_full(scenario: &Scenario, tuning: &Tuning) -> Vec<Block> {
    let language = scenario.language;
    let varied = language.and(tuning.sweeps.iter().map(|sweep| keys::key(scenario, &sweep.key)));
    let search = say!(
        language,
        "tuning-search",
        tolerance = hundredths(tuning.tolerance),
        keys = varied,
        settings = tuning.settings_tried,
        games = Games::of(tuning.search_games),
    );
    vec![
        Block::Points(
            tuning.targets.iter().map(|tuned| sentence(scenario, tuning, tuned)).collect(),
        ),
        chart(scenario, tuning).into(),
        Block::Table(table(scenario, tuning)),
        Block::Note(search),
        Block::Paste(say!(language, "paste"), entries(scenario, tuning)),
    ]
}

fn best<'t>(tuning: &'t Tuning, tuned: &Tuned) -> &'t Contender {
    &tuning.contenders[tuned.judgement.best]
}

fn sentence(scenario: &Scenario, tuning: &Tuning, tuned: &Tuned) -> String {
    let (language, rate) = (scenario.language, tuned.judgement.best_rate);
    let (target, changes) = (RoundPercent(tuned.target), keys::changes(scenario, &tuned.changes));
    let setting = say!(language, "tuning-setting", reach = tuned.reach.word(), target, changes);
    let result = say!(
        language,
        "tuning-result",
        player = best(tuning, tuned),
        rate = Percent(rate.value),
        games = Games::of(tuned.games),
        range = Interval(rate),
    );
    let remedy = match (tuned.games_to_settle, tuned.reach) {
        (Some(games), _) => Some(say!(language, "tuning-more-games", games = games.to_string())),
        (None, Reach::Unsettled) => Some(say!(language, "tuning-too-fine")),
        (None, Reach::Missed) => Some(say!(language, "tuning-more-values")),
        (None, Reach::Reached | Reach::Beyond) => None,
    };
    [setting, result].into_iter().chain(remedy).join(" ")
}

fn chart(scenario: &Scenario, tuning: &Tuning) -> Chart {
    let language = scenario.language;
    let lanes = tuning.targets.iter().map(|tuned| {
        let colour = palette::of_policy(best(tuning, tuned).policy);
        let label = say!(language, "tuning-target", target = RoundPercent(tuned.target));
        Lane::rate(language, label, tuned.judgement.best_rate, colour)
    });
    let is_best = |one: &&Contender| {
        tuning.targets.iter().any(|tuned| best(tuning, tuned).policy == one.policy)
    };

    let (games, confidence) = (Games::of(tuning.targets[0].games), scenario.fairness.confidence);
    Chart {
        name: ChartName::Tuned,
        title: say!(language, "tuning-chart"),
        subtitle: say!(language, "tuning-chart-about", games, confidence),
        legend: players_in_legend(scenario, tuning.contenders.iter().filter(is_best)),
        body: Body::Lanes(Lanes::new(Axis::win_rate(scenario), lanes)),
    }
}

fn table(scenario: &Scenario, tuning: &Tuning) -> Table {
    let language = scenario.language;
    let row = |tuned: &Tuned| {
        let rate = tuned.judgement.best_rate;
        [
            language.show(RoundPercent(tuned.target)),
            match tuned.reach {
                Reach::Unsettled => say!(language, "tuning-unknown"),
                reach => say!(language, "value-switch", holds = reach == Reach::Reached),
            },
            players::label(language, best(tuning, tuned)),
            language.show(tuned.size()),
            language.show(Percent(rate.value)),
            language.show(Interval(rate)),
        ]
    };
    let range = say!(language, "column-range", confidence = scenario.fairness.confidence);
    Table::new([
        say!(language, "column-target"),
        say!(language, "column-reached"),
        say!(language, "column-player"),
    ])
    .numbers([say!(language, "column-steps"), say!(language, "column-wins"), range])
    .rows(tuning.targets.iter().map(row))
}

/// Each is named after its target, so that no two share a name.
fn entries(scenario: &Scenario, tuning: &Tuning) -> String {
    let language = scenario.language;
    let entry = |tuned: &Tuned| {
        let name = say!(
            language,
            "tuning-variant",
            reached = tuned.reach == Reach::Reached,
            target = RoundPercent(tuned.target),
        );
        // The name is typed back after `--variant`, and a keyboard has plain spaces.
        let entry = scenario.variant_entry(&name.replace('\u{a0}', " "), &tuned.changes);
        match tuned.changes.is_empty() && scenario.overridden_values().is_empty() {
            true => format!("{entry}# {}\n", say!(language, "tuning-own-values")),
            false => entry,
        }
    };
    tuning.targets.iter().map(entry).join("\n")
}
