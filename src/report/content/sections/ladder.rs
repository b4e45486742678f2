//! The ladder of difficulty: its levels, and where to start.

use itertools::Itertools;

use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, Mark, palette, players_in_legend,
};
use crate::report::content::levels::{self, LevelNumber};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::values::{Games, Percent, RoundPercent};
use crate::report::wording::{keys, players, say};
use crate::scenario::Scenario;
use crate::study::{
    Advice, Contender, Fit, Ladder, Level, LevelResult, Question, Starter, TrackRecord,
};

/// A page leaves out a look-ahead's rate that rests on fewer games. The files have it.
const FEWEST_GAMES: u64 = 100;

pub(crate) fn in_full(scenario: &Scenario, ladder: &Ladder, question: Question) -> Vec<Block> {
    let language = scenario.language;
    let mut blocks = advice(scenario, ladder);
    blocks.extend(where_to_start(scenario, ladder));
    blocks.push(chart(scenario, ladder).into());
    blocks.push(Block::Table(levels::values_table(scenario, ladder)));
    let note = values_note(scenario, ladder);
    blocks.extend((!note.is_empty()).then_some(Block::Note(note)));
    let shortcut = Some(by_wins_in_ten(scenario, ladder)).filter(|table| !table.is_empty());
    blocks.extend(shortcut.map(|table| Block::Fold(say!(language, "ladder-in-ten"), table)));
    let details = vec![Block::Table(results(scenario, ladder))];
    blocks.push(Block::Fold(say!(language, "ladder-details"), details));
    let entries = paste(scenario, ladder).filter(|_| question == Question::Ladder);
    blocks.extend(entries.map(|block| Block::Fold(say!(language, "ladder-paste"), vec![block])));
    blocks
}

/// With no chart, the rates stand beside the values.
pub(crate) fn in_brief(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let language = scenario.language;
    let mut table = levels::values_table(scenario, ladder);
    for (index, starter) in shown_starters(ladder) {
        table = table.numbers([players::label(language, &starter.contender)]);
        for (row, level) in table.rows.iter_mut().zip(&ladder.levels) {
            let rate = shown(ladder, level, index).map(|result| Percent(result.win_rate.value));
            row.push(rate.map(|rate| language.show(rate)).unwrap_or_default());
        }
    }
    let note = format!("{} {}", values_note(scenario, ladder), games(scenario, ladder));
    let note = note.trim_start().to_owned();
    [where_to_start(scenario, ladder), vec![Block::Table(table), Block::Note(note)]].concat()
}

pub(crate) fn for_terminal(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let parts = [advice, in_brief, by_wins_in_ten].into_iter();
    parts.flat_map(|part| part(scenario, ladder)).chain(paste(scenario, ladder)).collect()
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

fn where_to_start(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let language = scenario.language;
    let start = |(index, starter): (usize, &Starter)| {
        let result = ladder.level(starter.even.level).and_then(|level| shown(ladder, level, index));
        let there = result.map(|LevelResult { wins, win_rate, .. }| {
            let (rate, games) = (Percent(win_rate.value), Games::of(wins.trials));
            say!(language, "ladder-wins-there", rate, games)
        });
        levels::start(language, starter, there)
    };
    match ladder.has_only_level_zero() {
        true => vec![Block::Text(levels::rule(scenario, ladder))],
        false => vec![
            Block::Text(say!(language, "ladder-about", rule = levels::rule(scenario, ladder))),
            Block::Points(ladder.starters.iter().enumerate().map(start).collect()),
        ],
    }
}

fn by_wins_in_ten(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    if ladder.has_only_level_zero() {
        return Vec::new();
    }
    let language = scenario.language;
    vec![
        Block::Text(say!(language, "ladder-shortcut")),
        Block::Table(levels::wins_in_ten(language, ladder)),
    ]
}

/// The answer to `--record`.
fn advice(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let Some(advice) = &ladder.advice else {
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
    let there = values(advice.even.level);
    let words = advice_in_words(scenario, advice, &there, ladder.has_only_level_zero());
    vec![Block::Points(advice.records.iter().map(record).collect()), Block::Text(words)]
}

/// The level to play, with its `values`, and how sure that is.
pub(crate) fn advice_in_words(
    scenario: &Scenario,
    Advice { even, level_low, level_high, .. }: &Advice,
    values: &str,
    is_only_level: bool,
) -> String {
    let (language, level) = (scenario.language, LevelNumber(even.level));
    let middle = RoundPercent(scenario.fairness.band.middle());
    let mut sentences = vec![say!(language, "record-play", level, values)];
    sentences.extend(match even.fit {
        Fit::Nearest if is_only_level => None,
        Fit::Nearest => Some(say!(language, "record-nearest", middle)),
        Fit::HardestTooEasy => Some(say!(language, "record-too-easy")),
        Fit::EasiestTooHard => Some(say!(language, "record-too-hard")),
    });
    if !is_only_level {
        sentences.push(say!(
            language,
            "record-range",
            same = level_low == level_high,
            low = LevelNumber(*level_low),
            high = LevelNumber(*level_high),
            confidence = scenario.fairness.confidence,
        ));
    }
    sentences.join(" ")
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
        let (mut rings, mut rates, mut note) = (Vec::new(), Vec::new(), String::new());
        for (index, starter) in ladder.starters.iter().enumerate() {
            let Some(LevelResult { win_rate, range, .. }) = shown(ladder, level, index) else {
                continue;
            };
            if starter.even.level == level.number {
                rings.push(Mark::Ring(win_rate.value, colour(starter)));
            }
            if index == ladder.lead {
                note = language.show(Percent(win_rate.value));
            }
            rates.push(Mark::Interval(range, colour(starter)));
        }
        Lane::new(language.show(LevelNumber(level.number)), note, [rings, rates].concat())
    };

    let lanes = Lanes::new(Axis::win_rate(scenario), ladder.levels.iter().map(lane));
    let reading = say!(language, "ladder-chart-about", player = ladder.lead().contender);
    Chart {
        name: ChartName::Ladder,
        title: say!(language, "ladder-chart"),
        subtitle: format!("{reading} {}", games(scenario, ladder)),
        legend: players_in_legend(scenario, shown_starters(ladder).map(|(_, one)| &one.contender)),
        body: Body::Lanes(Lanes {
            columns: vec![say!(language, "ladder-level")],
            notes_title: players::label(language, &ladder.lead().contender),
            ..lanes
        }),
    }
}

/// For a picture that travels without the table of values.
pub(crate) fn chart_with_values(scenario: &Scenario, ladder: &Ladder) -> Chart {
    let (mut chart, table) = (chart(scenario, ladder), levels::values_table(scenario, ladder));
    if let Body::Lanes(Lanes { columns, lanes, .. }) = &mut chart.body {
        *columns = table.columns.into_iter().map(|column| column.title).collect();
        lanes.iter_mut().zip(table.rows).for_each(|(lane, row)| lane.cells = row[1..].to_vec());
    }
    let thresholds = ladder.sweeps.iter().any(|sweep| keys::reinforced(&sweep.key).is_some());
    let subtitle = say!(
        scenario.language,
        "ladder-overview-about",
        player = ladder.lead().contender,
        thresholds
    );
    Chart { subtitle, ..chart }
}

fn results(scenario: &Scenario, ladder: &Ladder) -> Table {
    let language = scenario.language;
    let rows = ladder.levels.iter().flat_map(|level| {
        let mut number = language.show(LevelNumber(level.number));
        let results = shown_starters(ladder)
            .filter_map(|(index, one)| Some((one, shown(ladder, level, index)?)));
        results.map(move |(starter, LevelResult { wins, win_rate, .. })| {
            [
                std::mem::take(&mut number),
                players::label(language, &starter.contender),
                language.show(Percent(win_rate.value)),
                language.show(wins.trials),
            ]
        })
    });
    Table::new([say!(language, "ladder-level"), say!(language, "column-player")])
        .numbers([say!(language, "column-wins"), say!(language, "column-games")])
        .rows(rows)
}

fn paste(scenario: &Scenario, ladder: &Ladder) -> Option<Block> {
    let language = scenario.language;
    let entry = |level: &Level| {
        let name = say!(language, "ladder-variant", level = LevelNumber(level.number));
        scenario.variant_entry(&name, &level.values)
    };
    let differs = |level: &&Level| level.number != 0 || !scenario.overridden_values().is_empty();
    let entries: Vec<String> = ladder.levels.iter().filter(differs).map(entry).collect();
    (!entries.is_empty()).then(|| Block::Paste(say!(language, "paste"), entries.join("\n")))
}
