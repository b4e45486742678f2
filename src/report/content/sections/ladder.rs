//! The ladder of difficulty: its levels, and which suits whom.

use std::slice;

use itertools::Itertools;

use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, Mark, palette, players_in_legend,
};
use crate::report::content::levels::{self, LevelNumber};
use crate::report::content::section::Block;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::{Games, Rate};
use crate::report::wording::{keys, players, say};
use crate::scenario::Scenario;
use crate::study::{
    Advice, Contender, Fit, Ladder, Level, LevelResult, Question, Starter, TrackRecord,
};

/// A page leaves out a look-ahead's rate that rests on fewer games. The files have it.
const FEWEST_GAMES: u64 = 100;

pub(crate) fn in_full(scenario: &Scenario, ladder: &Ladder, question: Question) -> Vec<Block> {
    let language = scenario.language;
    let mut blocks = [advice(scenario, ladder), suited(scenario, ladder)].concat();
    if ladder.has_only_level_zero() && question != Question::Ladder {
        return blocks;
    }
    blocks.push(chart(scenario, ladder).into());
    blocks.push(Block::Table(levels::values_table(scenario, ladder)));
    let note = values_note(scenario, ladder);
    blocks.extend((!note.is_empty()).then_some(Block::Note(note)));
    let entries = paste(scenario, &ladder.levels).filter(|_| question == Question::Ladder);
    blocks.extend(entries.map(|block| Block::Fold(say!(language, "ladder-paste"), vec![block])));
    blocks
}

pub(crate) fn in_brief(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let rates = (!ladder.has_only_level_zero()).then(|| with_rates(scenario, ladder));
    suited(scenario, ladder).into_iter().chain(rates.into_iter().flatten()).collect()
}

/// With no chart, the rates stand beside the values.
fn with_rates(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let language = scenario.language;
    let mut table = levels::values_table(scenario, ladder);
    for (index, starter) in shown_starters(ladder) {
        table = table.numbers([players::label(language, &starter.contender)]);
        for (row, level) in table.rows.iter_mut().zip(&ladder.levels) {
            let rate = shown(ladder, level, index).map(|result| Rate(result.range));
            row.push(rate.map(|rate| language.show(rate)).unwrap_or_default());
        }
    }
    let note = format!("{} {}", values_note(scenario, ladder), games(scenario, ladder));
    let note = note.trim_start().to_owned();
    vec![Block::Table(table), Block::Note(note)]
}

pub(crate) fn for_terminal(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let blocks = [advice, suited, with_rates].into_iter().flat_map(|part| part(scenario, ladder));
    blocks.chain(paste(scenario, slice::from_ref(ladder.advised()))).collect()
}

fn values_note(scenario: &Scenario, ladder: &Ladder) -> String {
    let card_test = levels::card_test_note(scenario.language, &ladder.levels[0].values);
    let note = [levels::values_note(scenario, ladder), card_test.unwrap_or_default()].join(" ");
    note.trim().to_owned()
}

/// The result of the starter with this index, if it is one to show.
fn shown(ladder: &Ladder, level: &Level, starter: usize) -> Option<LevelResult> {
    let looks_ahead = ladder.starters[starter].contender.policy.looks_ahead();
    level.results[starter].filter(|result| !looks_ahead || result.wins.trials >= FEWEST_GAMES)
}

/// Those that have a result to show, with their indices.
fn shown_starters(ladder: &Ladder) -> impl Iterator<Item = (usize, &Starter)> {
    let has_figures =
        |index: usize| ladder.levels.iter().any(|at| shown(ladder, at, index).is_some());
    ladder.starters.iter().enumerate().filter(move |&(index, _)| has_figures(index))
}

/// How to move, and the level that is fairest for each simulated player.
fn suited(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let language = scenario.language;
    if ladder.has_only_level_zero() {
        return vec![Block::Text(say!(language, "ladder-only-zero"))];
    }
    let fairest = |(starter, there): (&Starter, LevelResult)| {
        capitalise(&say!(
            language,
            "ladder-fairest",
            fit = starter.shown_fit(there, scenario.fairness.band).word(),
            player = starter.contender,
            level = LevelNumber(starter.even.level),
            rate = Rate(there.range),
            games = Games::of(there.wins.trials),
            rough = starter.is_rough,
        ))
    };
    let about = say!(language, "ladder-about", rule = levels::score_rule(scenario));
    vec![Block::Text(about), Block::Points(ladder.placed().map(fairest).collect())]
}

/// The answer to `--record`.
fn advice(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let Some(Advice { records, even, level_low, level_high }) = &ladder.advice else {
        return Vec::new();
    };
    let language = scenario.language;
    let values = |number: i32| {
        keys::values(scenario, ladder.level(number).map_or(&[], |level| &level.values))
    };
    let record = |&TrackRecord { wins, level }: &TrackRecord| {
        say!(
            language,
            "record",
            wins = wins.successes,
            games = Games::of(wins.trials),
            level = LevelNumber(level),
            values = values(level),
        )
    };
    let level = LevelNumber(even.level);
    let mut sentences = vec![say!(language, "record-play", level, values = values(even.level))];
    sentences.extend(match even.fit {
        Fit::Nearest => None,
        Fit::HardestTooEasy => Some(say!(language, "record-too-easy")),
        Fit::EasiestTooHard => Some(say!(language, "record-too-hard")),
    });
    if !ladder.has_only_level_zero() {
        sentences.push(say!(
            language,
            "record-range",
            same = level_low == level_high,
            low = LevelNumber(*level_low),
            high = LevelNumber(*level_high),
            confidence = scenario.fairness.confidence,
        ));
    }
    vec![Block::Points(records.iter().map(record).collect()), Block::Text(sentences.join(" "))]
}

/// How many games stand behind each player's rates.
fn games(scenario: &Scenario, ladder: &Ladder) -> String {
    let language = scenario.language;
    let played = shown_starters(ladder).filter_map(|(index, starter)| {
        let results = ladder.levels.iter().filter_map(|level| shown(ladder, level, index));
        Some((Games::among(results.map(|result| result.wins.trials))?, &starter.contender))
    });
    let played: Vec<(Games, &Contender)> = played.collect();
    let mut each = played.chunk_by(|a, b| a.0 == b.0).map(|alike| {
        let players = language.and(alike.iter().map(|&(_, player)| player));
        say!(language, "games-for", games = alike[0].0, player = players)
    });
    say!(language, "ladder-games", each = each.join(", "))
}

fn chart(scenario: &Scenario, ladder: &Ladder) -> Chart {
    let language = scenario.language;
    let colour = |starter: &Starter| palette::of_policy(starter.contender.policy);
    let lane = |level: &Level| {
        let (mut rings, mut rates, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        for (index, starter) in ladder.starters.iter().enumerate() {
            let Some(LevelResult { range, .. }) = shown(ladder, level, index) else { continue };
            if starter.even.level == level.number {
                rings.push(Mark::Ring(range.value, colour(starter)));
            }
            if index < 2 && !starter.contender.policy.looks_ahead() {
                notes.push(language.show(Rate(range)));
            }
            rates.push(Mark::Interval(range, colour(starter)));
        }
        let label = levels::label(language, ladder, level);
        Lane::new(label, notes.join(" · "), [rings, rates].concat())
    };
    Chart {
        name: ChartName::Ladder,
        title: say!(language, "ladder-chart"),
        subtitle: format!("{} {}", say!(language, "ladder-chart-about"), games(scenario, ladder)),
        legend: players_in_legend(scenario, shown_starters(ladder).map(|(_, one)| &one.contender)),
        body: Body::Lanes(Lanes::new(Axis::win_rate(scenario), ladder.levels.iter().map(lane))),
    }
}

fn paste(scenario: &Scenario, levels: &[Level]) -> Option<Block> {
    let language = scenario.language;
    let entry = |level: &Level| {
        let name = say!(language, "ladder-variant", level = LevelNumber(level.number));
        scenario.variant_entry(&name, &level.values)
    };
    let differs = |level: &&Level| level.number != 0 || !scenario.overridden_values().is_empty();
    let entries: Vec<String> = levels.iter().filter(differs).map(entry).collect();
    (!entries.is_empty()).then(|| Block::Paste(say!(language, "paste"), entries.join("\n")))
}
