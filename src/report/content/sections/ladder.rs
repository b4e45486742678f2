//! The ladder of difficulty: its levels, and where to start.

use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, Mark, band_in_legend, palette,
};
use crate::report::content::levels::{self, LevelNumber};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::values::{Games, Interval, Percent, RoundPercent};
use crate::report::wording::{keys, players, say};
use crate::scenario::{Change, Scenario, variant_entry};
use crate::study::{Advice, Contender, Fit, Ladder, Level, LevelResult, Starter, TrackRecord};

pub(crate) fn in_full(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let language = scenario.language;
    let mut blocks = advice(scenario, ladder);
    blocks.extend(where_to_start(scenario, ladder));
    blocks.push(chart(scenario, ladder).into());
    blocks.push(Block::Table(levels::values_table(scenario, ladder)));
    let note = levels::values_note(scenario, ladder);
    blocks.extend((!note.is_empty()).then_some(Block::Note(note)));
    blocks.extend(by_wins_in_ten(scenario, ladder));
    let details =
        [Block::Table(results(scenario, ladder))].into_iter().chain(paste(scenario, ladder));
    blocks.push(Block::Fold(say!(language, "ladder-details"), details.collect()));
    blocks
}

/// With no chart, the rates stand beside the values.
pub(crate) fn in_brief(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let language = scenario.language;
    let players = ladder.starters.iter().map(|one| players::label(language, &one.contender));
    let mut table = levels::values_table(scenario, ladder).numbers(players);
    for (row, level) in table.rows.iter_mut().zip(&ladder.levels) {
        let rate = |result: LevelResult| language.show(Percent(result.win_rate.value));
        row.extend(level.results.iter().map(|result| result.map(rate).unwrap_or_default()));
    }
    let note = format!("{} {}", levels::values_note(scenario, ladder), games(scenario, ladder));
    let note = note.trim_start().to_owned();
    [where_to_start(scenario, ladder), vec![Block::Table(table), Block::Note(note)]].concat()
}

pub(crate) fn for_terminal(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let parts = [advice, in_brief, by_wins_in_ten].into_iter();
    parts.flat_map(|part| part(scenario, ladder)).chain(paste(scenario, ladder)).collect()
}

fn where_to_start(scenario: &Scenario, ladder: &Ladder) -> Vec<Block> {
    let language = scenario.language;
    let start = |(index, starter): (usize, &Starter)| {
        let result = ladder.level(starter.even.level).and_then(|level| level.results[index]);
        let there = result.map(|LevelResult { wins, win_rate }| {
            let (rate, games) = (Percent(win_rate.value), Games::of(wins.trials));
            say!(language, "ladder-wins-there", rate = rate, games = games)
        });
        levels::start_with(language, starter, there)
    };
    match ladder.has_only_level_zero() {
        true => vec![Block::Text(levels::rule(language, ladder))],
        false => vec![
            Block::Text(say!(language, "ladder-about", rule = levels::rule(language, ladder))),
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
    let (level, values) = (LevelNumber(even.level), values(even.level));
    let middle = RoundPercent(scenario.fairness.band.middle());
    let mut sentences = vec![say!(language, "record-play", level = level, values = values)];
    sentences.extend(match even.fit {
        Fit::Nearest if ladder.has_only_level_zero() => None,
        Fit::Nearest => Some(say!(language, "record-nearest", middle = middle)),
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
    let played = ladder.starters.iter().enumerate().filter_map(|(index, starter)| {
        let results = ladder.levels.iter().filter_map(|level| level.results[index]);
        Some((Games::among(results.map(|result| result.wins.trials))?, &starter.contender))
    });
    let played: Vec<(Games, &Contender)> = played.collect();
    let each = played.chunk_by(|a, b| a.0 == b.0).map(|alike| {
        let players = language.and(alike.iter().map(|&(_, player)| player));
        say!(language, "games-for", games = alike[0].0, player = players)
    });
    say!(language, "ladder-games", each = each.collect::<Vec<String>>().join(", "))
}

fn chart(scenario: &Scenario, ladder: &Ladder) -> Chart {
    let language = scenario.language;
    let colour = |starter: &Starter| palette::of_policy(starter.contender.policy);
    let lane = |level: &Level| {
        let (mut rings, mut rates, mut note) = (Vec::new(), Vec::new(), String::new());
        for (starter, result) in ladder.starters.iter().zip(&level.results) {
            let Some(LevelResult { win_rate, .. }) = *result else { continue };
            if starter.even.level == level.number {
                rings.push(Mark::Ring(win_rate.value, colour(starter)));
            }
            if starter.contender.policy == ladder.yardstick.policy {
                note = language.show(Percent(win_rate.value));
            }
            rates.push(Mark::Interval(win_rate, colour(starter)));
        }
        Lane::new(language.show(LevelNumber(level.number)), note, [rings, rates].concat())
    };
    let legend =
        ladder.starters.iter().map(|one| (players::label(language, &one.contender), colour(one)));
    let lanes = Lanes::new(Axis::win_rate(scenario), ladder.levels.iter().map(lane));
    let reading = say!(language, "ladder-chart-about", player = ladder.yardstick);
    Chart {
        name: ChartName::Ladder,
        title: say!(language, "ladder-chart"),
        subtitle: format!("{reading} {}", games(scenario, ladder)),
        legend: legend.chain([band_in_legend(scenario)]).collect(),
        body: Body::Lanes(Lanes { columns: vec![say!(language, "ladder-level")], ..lanes }),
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
        player = ladder.yardstick,
        thresholds = thresholds
    );
    Chart { subtitle, ..chart }
}

fn results(scenario: &Scenario, ladder: &Ladder) -> Table {
    let language = scenario.language;
    let rows = ladder.levels.iter().flat_map(|level| {
        let mut number = language.show(LevelNumber(level.number));
        ladder.results_at(level).map(move |(player, LevelResult { wins, win_rate })| {
            [
                std::mem::take(&mut number),
                players::label(language, player),
                language.show(Percent(win_rate.value)),
                language.show(Interval(win_rate)),
                language.show(wins.trials),
            ]
        })
    });
    let range = say!(language, "column-range", confidence = scenario.fairness.confidence);
    Table::new([say!(language, "ladder-level"), say!(language, "column-player")])
        .numbers([say!(language, "column-wins"), range, say!(language, "column-games")])
        .rows(rows)
}

fn paste(scenario: &Scenario, ladder: &Ladder) -> Option<Block> {
    let language = scenario.language;
    let entry = |level: &Level| {
        let real: Vec<Change> =
            level.values.iter().filter(|value| value.is_real()).cloned().collect();
        variant_entry(&say!(language, "ladder-variant", level = LevelNumber(level.number)), &real)
    };
    let entries: Vec<String> =
        ladder.levels.iter().filter(|level| level.number != 0).map(entry).collect();
    (!entries.is_empty()).then(|| Block::Paste(say!(language, "paste"), entries.join("\n")))
}
