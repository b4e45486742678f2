//! The ladder that all the missions share.

use itertools::Itertools;

use super::Teller;
use crate::report::content::levels::{self, LevelNumber};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::{Games, Rate};
use crate::report::wording::{keys, say};
use crate::scenario::{Key, Scenario};
use crate::study::{Ascent, Fit, SharedLadder, SharedLevel};

/// The level to start each mission at.
pub(super) fn in_a_line(teller: &Teller<'_>) -> Option<String> {
    let (language, ladder) = (teller.language, teller.campaign.ladder.as_ref()?);
    let starts = teller.titles.iter().zip(&ladder.ascents).filter(|(_, one)| !one.is_one_sided);
    let starts = language.and(starts.map(|(mission, ascent)| {
        say!(language, "campaign-start-in", level = LevelNumber(ascent.start), mission)
    }));
    let starts = (!starts.is_empty()).then(|| say!(language, "campaign-starts", starts));
    let one_sided = teller.those(ladder.ascents.iter().map(|one| one.is_one_sided));
    let one_sided = one_sided.map(|missions| say!(language, "campaign-one-sided", missions));
    Some(starts.into_iter().chain(one_sided).join(" "))
}

/// The one thing to play in each mission, spelt out.
pub(super) fn to_play(teller: &Teller<'_>) -> Vec<String> {
    let (language, Some(ladder)) = (teller.language, &teller.campaign.ladder) else {
        return Vec::new();
    };
    let at = |level: i32| (level - ladder.levels[0].number) as usize;
    let tell = |(scenario, ascent): (&Scenario, &Ascent)| {
        let Ascent { starter, start, results, left_out, .. } = ascent;
        if ascent.is_one_sided {
            return [say!(language, "campaign-play-own")];
        }
        let mut values = ladder.levels[at(*start)].values.clone();
        values.retain(|value| !left_out.contains(&value.key));
        let (level, values) = (LevelNumber(*start), keys::values(scenario, &values));
        let fit = starter.shown_fit(results[at(starter.even.level)], scenario.fairness.band);
        let (hard, players) = (fit == Fit::HardestTooEasy, &starter.contender);
        let beyond =
            (fit != Fit::Nearest).then(|| say!(language, "ladder-out-of-reach", hard, players));
        [[say!(language, "play-start", level, values)].into_iter().chain(beyond).join(" ")]
    };
    teller.remarks(teller.campaign.scenarios().zip(&ladder.ascents).map(tell))
}

pub(super) fn blocks(teller: &Teller<'_>) -> Vec<Block> {
    let (language, Some(ladder)) = (teller.language, &teller.campaign.ladder) else {
        return Vec::new();
    };
    let (SharedLadder { levels, ascents, .. }, values) = (ladder, &ladder.levels[0].values);
    let number = |level: &SharedLevel| language.show(LevelNumber(level.number));
    let table = || Table::new([say!(language, "ladder-level")]);
    let columns = values.iter().map(|value| capitalise(&key_name(teller, ladder, &value.key)));
    let set = table().numbers(columns).rows(levels.iter().map(|level| {
        let values = level.values.iter().map(|value| keys::value(language, &value.new));
        [number(level)].into_iter().chain(values)
    }));
    let wins =
        table().numbers(&teller.titles).rows(levels.iter().enumerate().map(|(at, level)| {
            let cell = move |Ascent { start, results, is_one_sided, .. }: &Ascent| {
                let mark = if *start == level.number && !is_one_sided { "▸\u{a0}" } else { "" };
                format!("{mark}{}", language.show(Rate(results[at].range)))
            };
            [number(level)].into_iter().chain(ascents.iter().map(cell))
        }));
    let about = match levels.len() {
        1 => vec![say!(language, "ladder-only-zero")],
        _ => [say!(language, "campaign-ladder-about")]
            .into_iter()
            .chain(teller.band.map(|_| levels::score_rule(teller.first)))
            .collect(),
    };
    let has_thresholds = values.iter().any(|value| keys::reinforced(&value.key).is_some());
    let reading = ladder.reading.to_string();
    let meaning = has_thresholds.then(|| say!(language, "ladder-thresholds", reading));
    let meaning = meaning.into_iter().chain(levels::card_test_note(language, values)).join(" ");
    let results = ascents.iter().flat_map(|ascent| &ascent.results);
    let games = Games::among(results.map(|result| result.wins.trials)).unwrap_or_default();
    let players = ascents.iter().map(|ascent| language.show(&ascent.starter.contender));
    let players = language.or(players.unique());
    vec![
        Block::Text(about.join(" ")),
        Block::Table(set),
        Block::Note(meaning),
        Block::Table(wins),
        Block::Note(say!(language, "campaign-ladder-wins", games, players)),
    ]
}

/// Where a mission does not follow the table to the letter, or level 0 is not its own.
pub(super) fn left_out(teller: &Teller<'_>) -> Vec<String> {
    let (language, Some(ladder)) = (teller.language, &teller.campaign.ladder) else {
        return Vec::new();
    };
    let tell = |(scenario, ascent): (&Scenario, &Ascent)| {
        let Ascent { left_out, at_level_zero, .. } = ascent;
        let unused = (!left_out.is_empty()).then(|| {
            let figures = language.and(left_out.iter().map(|key| key_name(teller, ladder, key)));
            let reversed = scenario.rules.readings.reinforcement_roll != ladder.reading;
            say!(language, "campaign-unused", figures, reversed)
        });
        let own = (!at_level_zero.is_empty()).then(|| {
            say!(language, "campaign-own-values", changes = keys::changes(scenario, at_level_zero))
        });
        unused.into_iter().chain(own)
    };
    teller.remarks(teller.campaign.scenarios().zip(&ladder.ascents).map(tell))
}

/// As the first mission that uses the key calls it.
fn key_name(teller: &Teller<'_>, ladder: &SharedLadder, key: &Key) -> String {
    let mut missions = teller.campaign.scenarios().zip(&ladder.ascents);
    let user = missions.find(|(_, ascent)| !ascent.left_out.contains(key));
    keys::short_key(user.map_or(teller.first, |(scenario, _)| scenario), key)
}
