//! The values that give each wanted win rate.

use itertools::{Itertools, chain};

use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, palette, players_in_legend,
};
use crate::report::content::section::Block;
use crate::report::wording::values::{Games, Interval, Rate, RoundPercent, hundredths};
use crate::report::wording::{keys, say};
use crate::scenario::Scenario;
use crate::study::{Contender, Reach, Tuned, Tuning, Verdict};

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
    let sentences = choices(tuning).map(|choice| sentence(scenario, tuning, choice));
    let paste = Block::Paste(say!(language, "paste"), entries(scenario, tuning));
    chain!(
        [Block::Points(sentences.collect())],
        remedies(scenario, tuning)
            .chain(keys::left_out(scenario, &tuning.left_out))
            .map(Block::Text),
        [chart(scenario, tuning).into(), Block::Note(search), paste],
    )
    .collect()
}

/// Each setting, with its number among those of its target.
fn choices(tuning: &Tuning) -> impl Iterator<Item = (usize, &Tuned)> {
    tuning.targets.iter().flat_map(|tuned| (1..).zip(tuned.choices()))
}

fn best<'t>(tuning: &'t Tuning, tuned: &Tuned) -> &'t Contender {
    &tuning.contenders[tuned.judgement.best]
}

fn sentence(scenario: &Scenario, tuning: &Tuning, (number, tuned): (usize, &Tuned)) -> String {
    let (language, rate, band) =
        (scenario.language, tuned.judgement.best_rate, scenario.fairness.band);
    let (target, changes) = (RoundPercent(tuned.target), keys::changes(scenario, &tuned.changes));
    let setting = match number {
        1 => say!(language, "tuning-setting", reach = tuned.reach.word(), target, changes),
        _ => say!(language, "tuning-other", number, changes),
    };
    let result = say!(
        language,
        "tuning-result",
        player = best(tuning, tuned),
        rate = Rate(rate),
        games = Games::of(tuned.games),
        range = Interval(rate),
    );
    let fair = tuned.is_fair(band).then(|| {
        let (low, high) = (RoundPercent(band.low), RoundPercent(band.high));
        say!(language, "tuning-fair", sure = tuned.judgement.verdict == Verdict::Fair, low, high)
    });
    chain!([setting, result], fair).join(" ")
}

/// What would do better, each said once. A mission that has been made fair needs nothing.
fn remedies(scenario: &Scenario, tuning: &Tuning) -> impl Iterator<Item = String> {
    let language = scenario.language;
    let games = tuning.targets.iter().filter_map(|tuned| tuned.games_to_settle).max();
    let any = |reach: Reach| {
        let mut targets =
            tuning.targets.iter().filter(|tuned| !tuned.is_fair(scenario.fairness.band));
        targets.any(|tuned| tuned.reach == reach && tuned.games_to_settle.is_none())
    };
    chain!(
        games.map(|games| say!(language, "tuning-more-games", games = games.to_string())),
        any(Reach::Unsettled).then(|| say!(language, "tuning-too-fine")),
        any(Reach::Missed).then(|| say!(language, "tuning-more-values")),
    )
}

fn chart(scenario: &Scenario, tuning: &Tuning) -> Chart {
    let language = scenario.language;
    let lanes = choices(tuning).map(|(number, tuned)| {
        let colour = palette::of_policy(best(tuning, tuned).policy);
        let name = say!(language, "tuning-target", target = RoundPercent(tuned.target));
        let label = say!(language, "tuning-numbered", name, number);
        Lane::rate(language, label, tuned.judgement.best_rate, colour)
    });
    let is_best = |one: &&Contender| {
        choices(tuning).any(|(_, tuned)| best(tuning, tuned).policy == one.policy)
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

/// Each is named after its target and its number, so that no two share a name.
fn entries(scenario: &Scenario, tuning: &Tuning) -> String {
    let language = scenario.language;
    let entry = |(number, tuned): (usize, &Tuned)| {
        let (reached, target) = (tuned.reach == Reach::Reached, RoundPercent(tuned.target));
        let name = say!(language, "tuning-variant", reached, target);
        // The name is typed back after `--variant`, and a keyboard has plain spaces.
        let name = say!(language, "tuning-numbered", name, number).replace('\u{a0}', " ");
        let entry = scenario.variant_entry(&name, &tuned.changes);
        match tuned.changes.is_empty() && scenario.overridden_values().is_empty() {
            true => format!("{entry}# {}\n", say!(language, "tuning-own-values")),
            false => entry,
        }
    };
    choices(tuning).map(entry).join("\n")
}
