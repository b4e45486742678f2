//! One printed page that tells a solo player how to run the Virtual Player.

use std::io;

use askama::Template;
use indexmap::IndexSet;

use crate::board::Id;
use crate::report::content::sections::{difficulty, level_of_play};
use crate::report::content::table::Table;
use crate::report::content::verdict::key_in_words;
use crate::report::wording::rows;
use crate::report::wording::text::{capitalise, count, list, percent};
use crate::rules::{
    CardSide, Effect, EventCard, Lasts, Mode, Reading, Rules, Selector, Timing, Word,
};
use crate::scenario::{Key, Scenario};
use crate::study::{Reach, Tuned, Tuning};

#[derive(Template)]
#[template(path = "play_aid.html")]
struct PlayAid<'p> {
    scenario: &'p Scenario,
    activation: Vec<String>,
    card_test: String,
    reactions: Table,
    events: Table,
    reinforcements: String,
    thresholds: Table,
    level_of_play: String,
    /// In points: a scenario with much to say is set smaller, to stay on one page.
    font_size: f64,
}

pub(crate) fn play_aid(scenario: &Scenario, tuning: &Tuning) -> io::Result<Vec<u8>> {
    let rules = &scenario.rules;
    let (reactions, events, thresholds) =
        (reactions(rules), events(rules), thresholds(scenario, tuning));
    let font_size = font_size(&scenario.name, [&reactions, &events, &thresholds]);
    super::render(&PlayAid {
        scenario,
        activation: activation(rules),
        card_test: card_test(rules),
        reinforcements: reinforcements(rules),
        level_of_play: level_of_play(tuning),
        font_size,
        reactions,
        events,
        thresholds,
    })
}

/// From an estimate of the lines, on the generous side. The columns' widths are the template's.
fn font_size(title: &str, tables: [&Table; 3]) -> f64 {
    const USUAL_SIZE: f64 = 9.0;
    const LINES_OF_ONE_POINT: f64 = 590.0;
    const FIXED_LINES: f64 = 27.0;
    const LETTERS_PER_COLUMN: [usize; 3] = [22, 34, 40];
    let lines = |text: &str, letters: usize| text.chars().count().div_ceil(letters) as f64;
    let height = |row: &Vec<String>| {
        row.iter()
            .zip(LETTERS_PER_COLUMN)
            .map(|(cell, letters)| lines(cell, letters))
            .fold(1.0, f64::max)
            + 0.3
    };
    let rows: f64 = tables.into_iter().flat_map(|table| &table.rows).map(height).sum();
    let size = LINES_OF_ONE_POINT / (FIXED_LINES + 2.0 * lines(title, 45) + rows);
    (size.min(USUAL_SIZE) * 10.0).floor() / 10.0
}

fn activation(rules: &Rules) -> Vec<String> {
    let entrances = list(rules.map.entrances.iter().map(|entrance| entrance.digit));
    let melee =
        if rules.readings.fire_into_melee { "even one in melee" } else { "but never into a melee" };
    vec![
        format!(
            "Each Scorpion comes in by a random entrance ({entrances}), at set-up and when it returns."
        ),
        "Each round, roll for reinforcements, then shuffle the Scorpions' activation counters."
            .to_owned(),
        "An activated Scorpion plays the first row of its table that holds.".to_owned(),
        format!("It fires at the nearest enemy in the open, {melee}."),
    ]
}

fn card_test(rules: &Rules) -> String {
    let test = rules.card_test;
    let again = if test.chain { ", and roll again until a roll fails" } else { ", once" };
    format!(
        "Before each Scorpion test, parries included, roll a d10. At or under the threshold below ({} in \
         this scenario), add 1d{} action points{again}. You may then hinder an attack with a card; the \
         Virtual Player does not answer.",
        test.threshold.0, test.die
    )
}

fn reactions(rules: &Rules) -> Table {
    let rows = rules.tables_in_play().iter().flat_map(|id| {
        let types = rules.scorpion_types();
        let users = list(types.filter(|kind| kind.reactions == Some(id)).map(|kind| &kind.name));
        let table = &rules.tables[id.index()];
        let users = if users.is_empty() { table.name.clone() } else { users };
        table.rows.iter().enumerate().map(move |(index, row)| {
            let figure = if index == 0 { users.clone() } else { String::new() };
            [figure, capitalise(&rows::conditions(row)), capitalise(&rows::action(row.action))]
        })
    });
    Table::new(["Figure", "If", "Then"]).rows(rows)
}

fn events(rules: &Rules) -> Table {
    let row = |card: &EventCard| {
        let on = card.on.map(selected).unwrap_or_else(|| "figure".to_owned());
        let when = match card.play {
            Timing::AtOnce if card.on.is_none() => "At once".to_owned(),
            Timing::AtOnce => format!("At once, on a random {on}"),
            Timing::OnDeath => format!("At the next death of a {on}"),
            Timing::AfterLoss => format!("When a Scorpion activates while a {on} is lost"),
        };
        [card.name.to_string(), when, effect(card.effect, rules)]
    };
    Table::new(["Card", "When", "Effect"]).rows(rules.events.iter().map(row))
}

fn selected(Selector { side, min_rank, max_rank, not_activated }: Selector) -> String {
    let side = if side == CardSide::Any { "figure".to_owned() } else { capitalise(side.word()) };
    let rank = match (min_rank, max_rank) {
        (0, None) => String::new(),
        (least, None) => format!(" of rank {least} or more"),
        (least, Some(most)) if least == most => format!(" of rank {least}"),
        (least, Some(most)) => format!(" of rank {least} to {most}"),
    };
    format!("{side}{rank}{}", if not_activated { " not yet activated" } else { "" })
}

fn effect(effect: Effect, rules: &Rules) -> String {
    match effect {
        Effect::Boost(boost) => {
            let modes = Mode::ALL.iter().map(|&mode| (boost.sr[mode as usize].into(), mode.word()));
            let gains = modes.chain([
                (i32::from(boost.movement), "move"),
                (boost.heal.into(), "healing per activation"),
            ]);
            let gains = list(
                gains.filter(|&(gain, _)| gain != 0).map(|(gain, what)| format!("{gain:+} {what}")),
            );
            let lasts = if boost.lasts == Lasts::Round { "this round" } else { "for life" };
            if gains.is_empty() { "Nothing".to_owned() } else { format!("{gains}, {lasts}") }
        }
        Effect::Mutate { threshold } => {
            format!("d10 up to {}: +1 health; else a wound", threshold.0)
        }
        Effect::Swarm { firing, rounds } => {
            format!("{firing:+} to Griffon shots for {}", count(rounds, "round"))
        }
        Effect::Burst { damage } => {
            format!("{} to each Griffon in contact", count(damage, "wound"))
        }
        Effect::Infect { threshold, reactions } => {
            format!(
                "d10 up to {}: it rises as a Scorpion ({} table)",
                threshold.0,
                rules.tables[reactions.index()].name
            )
        }
        Effect::Reroll => "The Scorpions re-roll their next failed test".to_owned(),
        Effect::Revive => "The lost figure enters at once".to_owned(),
    }
}

fn reinforcements(rules: &Rules) -> String {
    let side = if rules.readings.reinforcement_roll == Reading::Under { "under" } else { "over" };
    let sacrificed = if rules.readings.sacrificed_return { "rolls too" } else { "stays dead" };
    format!(
        "Each destroyed Scorpion rolls a d10 every round, and returns at or {side} its threshold; at 0, \
         never. A figure that sacrificed itself {sacrificed}."
    )
}

fn thresholds(scenario: &Scenario, tuning: &Tuning) -> Table {
    let rules = &scenario.rules;
    let types = rules.scorpion_types();
    let usual = types.map(|kind| Key::of(&["reinforcements", &kind.key]));
    let changed =
        tuning.targets.iter().flat_map(|tuned| &tuned.changes).map(|change| change.key.clone());
    let keys: IndexSet<Key> =
        usual.chain([Key::of(&["bonus", "threshold"])]).chain(changed).collect();
    let spell =
        |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
    let row = |key: &Key| {
        let own = scenario.ledger.get(key).map_or("0".to_owned(), |setting| spell(&setting.value));
        let tuned = |tuned: &Tuned| {
            tuned
                .changes
                .iter()
                .find(|change| change.key == *key)
                .map_or(own.clone(), |change| spell(&change.new))
        };
        [vec![key_in_words(scenario, key), own.clone()], tuning.targets.iter().map(tuned).collect()]
            .concat()
    };
    let rate = |tuned: &Tuned| {
        let missed = if tuned.reach == Reach::Reached { "" } else { " (missed)" };
        format!("{}{missed}", percent(tuned.judgement.best_rate.value))
    };
    let rates = [
        vec!["Simulated Griffon wins".to_owned(), String::new()],
        tuning.targets.iter().map(rate).collect(),
    ]
    .concat();
    Table::new(["Threshold"])
        .numbers(["This scenario"])
        .numbers(tuning.targets.iter().map(|tuned| difficulty(scenario, tuned)))
        .rows(keys.iter().map(row).chain([rates]))
}
