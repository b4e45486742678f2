//! Who plays the Griffons, and how often each of them wins.

use itertools::Itertools;

use super::tactics;
use crate::game::Outcome;
use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, band_in_legend, palette,
};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::players::{description, label, manner};
use crate::report::wording::say;
use crate::report::wording::values::{Decimal, Games, Interval, Percent, Rate};
use crate::scenario::Scenario;
use crate::stats::Estimate;
use crate::study::{Cell, Comparison, Contender, Findings, SkillLevel};

/// Unless it was asked for by name, a player is not shown on fewer games than this.
const FEWEST_GAMES: u64 = 100;

pub(crate) fn in_full(findings: &Findings<'_>, comparison: &Comparison) -> Vec<Block> {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let rates = rates(findings, comparison);
    let described = rates.iter().map(|(player, _)| description(scenario, player));
    let mut details = vec![
        Block::Text(say!(
            language,
            "players-described",
            siege = !scenario.rules.mission.has_tasks()
        )),
        Block::Points(described.collect()),
        Block::Table(table(findings, comparison)),
        table_note(scenario, comparison),
    ];
    details.extend(tactics::every_plan(findings));
    let chart: Block = chart(findings, comparison, &rates).into();
    // A report's opening has drawn the main players already.
    let lead = match findings.skill.is_empty() {
        true => chart,
        false => {
            details.insert(0, chart);
            who_they_are(findings)
        }
    };
    vec![lead, Block::Fold(say!(language, "players-details"), details)]
}

pub(crate) fn in_brief(findings: &Findings<'_>, comparison: &Comparison) -> Vec<Block> {
    vec![Block::Table(table(findings, comparison)), table_note(findings.scenario, comparison)]
}

/// The kinds of player in a report whose figures are worth a reader's time.
pub(crate) fn kinds<'f>(findings: &'f Findings<'_>) -> impl Iterator<Item = &'f SkillLevel> {
    findings.skill.iter().filter(|SkillLevel { contender, wins, .. }| {
        wins.trials >= FEWEST_GAMES.min(findings.games)
            || findings.policies.contains(&contender.name)
    })
}

fn who_they_are(findings: &Findings<'_>) -> Block {
    let language = findings.scenario.language;
    let each = kinds(findings).map(|one| manner(language, &one.contender));
    Block::Text(say!(language, "players-who", each = language.and(each)))
}

/// The players of a report that were not compared with the others.
fn apart<'f>(
    findings: &'f Findings<'_>,
    comparison: &'f Comparison,
) -> impl Iterator<Item = &'f SkillLevel> {
    let is_apart = |one: &&SkillLevel| {
        comparison.contenders.iter().all(|other| other.policy != one.contender.policy)
    };
    kinds(findings).filter(is_apart)
}

/// A player with a verdict has that verdict's range wherever it is shown, so that it has only one.
fn range(findings: &Findings<'_>, comparison: &Comparison, cell: Cell<'_>) -> Estimate {
    let policy = cell.contender.policy;
    match findings.skill.iter().find(|one| one.contender.policy == policy) {
        _ if policy == comparison.best().contender.policy => {
            comparison.baseline().judgement.best_rate
        }
        Some(kind) => kind.judgement.best_rate,
        None => cell.result.win_rate,
    }
}

/// Everyone's win rate, the highest first.
fn rates<'f>(
    findings: &'f Findings<'_>,
    comparison: &'f Comparison,
) -> Vec<(&'f Contender, Estimate)> {
    let compared = comparison
        .cells_of(comparison.baseline())
        .map(|cell| (cell.contender, range(findings, comparison, cell)));
    let apart = apart(findings, comparison).map(|one| (&one.contender, one.judgement.best_rate));
    compared.chain(apart).sorted_by(|a, b| b.1.value.total_cmp(&a.1.value)).collect()
}

fn chart(
    findings: &Findings<'_>,
    comparison: &Comparison,
    rates: &[(&Contender, Estimate)],
) -> Chart {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let lanes = rates.iter().map(|&(player, rate)| {
        Lane::rate(language, label(language, player), rate, palette::of_policy(player.policy))
    });
    let fewer: Vec<String> = apart(findings, comparison)
        .map(|one| {
            say!(language, "games-for", games = Games::of(one.wins.trials), player = one.contender)
        })
        .collect();
    Chart {
        name: ChartName::WinRates,
        title: say!(language, "players-chart"),
        subtitle: say!(
            language,
            "players-chart-about",
            games = Games::of(comparison.games),
            others = fewer.len(),
            fewer = language.and(&fewer),
            confidence = scenario.fairness.confidence,
        ),
        legend: vec![band_in_legend(scenario)],
        body: Body::Lanes(Lanes::new(Axis::win_rate(scenario), lanes)),
    }
}

fn table(findings: &Findings<'_>, comparison: &Comparison) -> Table {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let row = |cell: Cell<'_>| {
        let (tally, rate) = (&cell.result.tally, range(findings, comparison, cell));
        [
            label(language, cell.contender),
            language.show(Rate(rate)),
            language.show(Interval(rate)),
            language.show(Percent(tally.share(Outcome::Casualties).rate())),
            language.show(Percent(tally.share(Outcome::Time).rate())),
            language.show(Decimal(cell.mean_reinforcements(), 2)),
            language.show(Decimal(tally.bonuses.mean(), 2)),
        ]
    };
    let titles = [
        say!(language, "column-wins"),
        say!(language, "column-range", confidence = scenario.fairness.confidence),
        language.show(Outcome::Casualties),
        language.show(Outcome::Time),
        say!(language, "column-reinforcements"),
        say!(language, "column-mean-bonus"),
    ];
    Table::new([say!(language, "column-player")])
        .numbers(titles)
        .rows(comparison.cells_of(comparison.baseline()).map(row))
}

fn table_note(scenario: &Scenario, comparison: &Comparison) -> Block {
    Block::Note(say!(scenario.language, "players-table-about", games = Games::of(comparison.games)))
}
