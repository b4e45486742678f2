//! The Virtual Player beside an opponent that thinks.

use itertools::{Itertools, chain};

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, Lanes, palette};
use crate::report::content::levels::LevelNumber;
use crate::report::content::section::Block;
use crate::report::wording::text::spaced;
use crate::report::wording::values::{Decimal, Games, Percent, Points, PointsInterval, Rate};
use crate::report::wording::{provisions, say};
use crate::rules::{Rules, Side};
use crate::scenario::Scenario;
use crate::study::{Duel, DuelSpread, Findings, Leg, Par, Standing};
use crate::wording::Language;

/// Whether solo is easier than facing a friend, and the level that makes up for it.
pub(crate) fn answer(findings: &Findings<'_>, duel: &Duel) -> String {
    let language = findings.scenario.language;
    if !duel.has_learnt() && !duel.is_one_sided() {
        return say!(language, "duel-unlearnt");
    }
    let standing = if duel.is_one_sided() { "one-sided" } else { duel.standing().word() };
    let [solo, thinking] = [duel.solo, duel.thinking].map(|leg| Rate(leg.win_rate));
    let differs = matches!(duel.standing(), Standing::Weaker | Standing::Stronger);
    let ladder = findings.ladder.as_ref().filter(|_| differs && !duel.is_one_sided());
    let par = ladder.map(|ladder| match duel.par(ladder) {
        Par::At(level) if level.number != 0 => {
            say!(language, "duel-par", level = LevelNumber(level.number))
        }
        Par::At(_) => say!(language, "duel-par-own"),
        Par::BeyondTheEasiest | Par::BeyondTheHardest => say!(language, "duel-no-par"),
    });
    chain!([say!(language, "duel-answer", standing, solo, thinking)], par).join(" ")
}

/// How far it holds with other guesses.
fn spread(language: Language, duel: &Duel) -> Option<String> {
    let DuelSpread { settings, weaker, stronger } = duel.spread?;
    // Count the side that the answer has taken, even where most settings go against it.
    let (is_weaker, count) = match duel.standing() {
        Standing::Weaker => (true, weaker),
        Standing::Stronger => (false, stronger),
        Standing::Even | Standing::Undecided => return None,
    };
    Some(say!(language, "duel-spread", settings, weaker = is_weaker, count))
}

pub(crate) fn in_full(findings: &Findings<'_>, duel: &Duel) -> Vec<Block> {
    let mut blocks = in_brief(findings, duel);
    let details =
        Block::Fold(say!(findings.scenario.language, "opening-sure"), blocks.split_off(1));
    blocks.extend([chart(findings.scenario, duel).into(), details]);
    blocks
}

pub(crate) fn in_brief(findings: &Findings<'_>, duel: &Duel) -> Vec<Block> {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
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
    let told = chain!(opponent(scenario), worth(scenario, duel)).join(" ");
    vec![Block::Text(told), Block::Note(chain!([doubt], spread(language, duel)).join(" "))]
}

/// What the thinking opponent has, and what of the Virtual Player's it goes without.
fn opponent(scenario: &Scenario) -> Option<String> {
    let language = scenario.language;
    let means = |rules: &Rules| {
        let cards = rules.action_cards;
        let means = [
            ("hand", cards.scorpions && cards.hand > 0),
            ("test", rules.card_test.threshold.0 > 0),
            ("reinforcements", provisions::returning(rules).next().is_some()),
            ("events", rules.events.iter().any(|card| card.deck == Side::Scorpion)),
        ];
        let means = means.into_iter().filter(|&(_, has)| has);
        let later = rules.reserve() & rules.force(Side::Scorpion);
        let waves = rules.mission.groups.iter().filter(|group| group.figures.meets(later));
        let waves = waves.map(|group| say!(language, "duel-wave", name = spaced(&group.key)));
        means.map(|(means, _)| say!(language, "duel-means", means)).chain(waves).collect_vec()
    };
    let has = means(&scenario.two_player_game(&[]).ok()?.rules);
    let lacks = means(&scenario.rules).into_iter().filter(|one| !has.contains(one));
    let sentences = [(true, language.and(&has)), (false, language.and(lacks))].into_iter();
    let sentences = sentences.filter(|(_, means)| !means.is_empty());
    let sentences = sentences.map(|(has, means)| say!(language, "duel-has", has, means));
    Some(chain!([say!(language, "duel-about")], sentences).join(" "))
}

/// The games from the thinking opponent's to the solo one, each under the name of its last change.
fn walk(rules: &Rules, duel: &Duel) -> Vec<(&'static str, Leg)> {
    let swap = if rules.card_test.threshold.0 > 0 { "bonus" } else { "hand" };
    let advantages = match (duel.bonus_only, provisions::returning(rules).next()) {
        (Some(bonus_only), Some(_)) => vec![(swap, bonus_only), ("reinforcements", duel.solo)],
        (Some(_), None) => vec![(swap, duel.solo)],
        (None, _) => vec![("solo", duel.solo)],
    };
    [vec![("thinking", duel.thinking), ("tables", duel.tables)], advantages].concat()
}

/// What each step of the walk is worth to the Scorpions, where its two ranges lie apart.
fn worth(scenario: &Scenario, duel: &Duel) -> Vec<String> {
    let sentence = |((_, before), (step, after)): ((&str, Leg), (&str, Leg))| {
        // The first step takes something away from the Scorpions, and the others give.
        let (without, with) = if step == "tables" { (after, before) } else { (before, after) };
        let (without, with) = (without.win_rate, with.win_rate);
        let way = match (with.high < without.low, with.low > without.high) {
            (true, _) => "gains",
            (_, true) => "costs",
            _ => "unclear",
        };
        let points = Decimal(100.0 * (with.value - without.value).abs(), 0);
        say!(scenario.language, "duel-worth", step, way, points)
    };
    walk(&scenario.rules, duel).into_iter().tuple_windows().map(sentence).collect()
}

fn chart(scenario: &Scenario, duel: &Duel) -> Chart {
    let language = scenario.language;
    let steps = walk(&scenario.rules, duel);
    let lane = |(index, &(step, Leg { win_rate, .. })): (usize, &(&str, Leg))| {
        let solo = index + 1 == steps.len();
        let colour = match (index, solo) {
            (0, _) => palette::INDIGO,
            (_, false) => palette::MUTED,
            (_, true) => palette::WINE,
        };
        Lane::rate(language, say!(language, "duel-step", step, solo), win_rate, colour)
    };
    let axis = Axis::whole(say!(language, "axis-win-rate"));
    let lanes = Lanes::new(axis, steps.iter().enumerate().map(lane));
    Chart {
        name: ChartName::Duel,
        title: say!(language, "duel-chart"),
        subtitle: say!(language, "duel-chart-about", games = Games::of(duel.thinking.wins.trials)),
        legend: Vec::new(),
        body: Body::Lanes(lanes.with_line_at(duel.thinking.wins.rate())),
    }
}
