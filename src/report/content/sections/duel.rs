//! The Virtual Player beside an opponent that thinks.

use std::cmp::Ordering;

use itertools::Itertools;

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, Lanes, palette};
use crate::report::content::levels::LevelNumber;
use crate::report::content::section::Block;
use crate::report::wording::values::{Decimal, Games, Percent, Points, PointsInterval};
use crate::report::wording::{keys, say};
use crate::rules::{Language, Side};
use crate::scenario::Scenario;
use crate::study::{Duel, DuelSpread, Findings, Ladder, Leg, Par};

/// The sentence that a player can repeat.
pub(crate) fn answer(language: Language, duel: &Duel) -> String {
    let standing = if duel.is_one_sided() { "one-sided" } else { duel.standing().word() };
    let [solo, thinking] = [duel.solo, duel.thinking].map(|leg| Percent(leg.wins.rate()));
    say!(language, "duel-answer", standing, solo, thinking)
}

/// How far it holds with other guesses.
pub(crate) fn spread(language: Language, duel: &Duel) -> Option<String> {
    let DuelSpread { settings, weaker, stronger } = duel.spread?;
    // Count the side that the answer has taken, even where most settings go against it.
    let is_weaker = duel.difference.value >= 0.0;
    let count = if is_weaker { weaker } else { stronger };
    Some(say!(language, "duel-spread", settings, weaker = is_weaker, count))
}

pub(crate) fn in_full(findings: &Findings<'_>, duel: &Duel) -> Vec<Block> {
    let mut blocks = in_brief(findings, duel);
    blocks.insert(1, chart(findings.scenario, duel).into());
    blocks
}

pub(crate) fn in_brief(findings: &Findings<'_>, duel: &Duel) -> Vec<Block> {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let par = findings.ladder.as_ref().map(|ladder| par(scenario, duel, ladder));
    let [griffon, scorpion] = Side::ALL.map(|side| Percent(duel.best_replies[side].wins.rate()));
    let doubt = say!(
        language,
        "duel-doubt",
        difference = Points(duel.difference.value),
        range = PointsInterval(duel.difference),
        griffon,
        scorpion,
        settled = duel.is_settled(),
    );
    let told = [worth(language, duel)].into_iter().chain(par).map(Block::Text);
    told.chain([Block::Note(doubt)]).collect()
}

/// The games from the thinking opponent's to the solo one, each under the name of its last change.
fn walk(duel: &Duel) -> Vec<(&'static str, Leg)> {
    let advantages = match duel.bonus_only {
        Some(bonus_only) => vec![("bonus", bonus_only), ("reinforcements", duel.solo)],
        None => vec![("solo", duel.solo)],
    };
    [vec![("thinking", duel.thinking), ("tables", duel.tables)], advantages].concat()
}

/// What each step of the walk is worth to the Scorpions.
fn worth(language: Language, duel: &Duel) -> String {
    let sentence = |pair: &[(&str, Leg)]| {
        let (step, eased) = (pair[1].0, pair[1].1.wins.rate() - pair[0].1.wins.rate());
        // The first step takes something away from the Scorpions, and the others give.
        let points = (100.0 * if step == "tables" { eased } else { -eased }).round();
        let way = match (points as i64).cmp(&0) {
            Ordering::Greater => "gains",
            Ordering::Equal => "nothing",
            Ordering::Less => "costs",
        };
        let points = Decimal(points.abs(), 0);
        say!(language, "duel-worth", step, way, points)
    };
    let sentences = walk(duel).windows(2).map(sentence).join(" ");
    format!("{} {sentences}", say!(language, "duel-about", own = duel.bonus_only.is_none()))
}

fn par(scenario: &Scenario, duel: &Duel, ladder: &Ladder) -> String {
    let language = scenario.language;
    match duel.par(ladder) {
        Par::At(level) => say!(
            language,
            "duel-par",
            level = LevelNumber(level.number),
            own = level.number == 0,
            values = keys::values(scenario, &level.values),
        ),
        Par::BeyondTheEasiest => say!(language, "duel-no-par", harder = true),
        Par::BeyondTheHardest => say!(language, "duel-no-par", harder = false),
    }
}

fn chart(scenario: &Scenario, duel: &Duel) -> Chart {
    let language = scenario.language;
    let lane = |(step, Leg { win_rate, .. }): (&str, Leg)| {
        let colour = match step {
            "thinking" => palette::INDIGO,
            "tables" | "bonus" => palette::MUTED,
            _ => palette::WINE,
        };
        Lane::rate(language, say!(language, "duel-step", step), win_rate, colour)
    };
    let axis = Axis::whole(say!(language, "axis-win-rate"));
    let lanes = Lanes::new(axis, walk(duel).into_iter().map(lane));
    Chart {
        name: ChartName::Duel,
        title: say!(language, "duel-chart"),
        subtitle: say!(language, "duel-chart-about", games = Games::of(duel.thinking.wins.trials)),
        legend: Vec::new(),
        body: Body::Lanes(lanes.with_line_at(duel.thinking.wins.rate())),
    }
}
