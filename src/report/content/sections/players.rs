//! Who plays the Griffons, and how often each of them wins.

use crate::game::Outcome;
use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, Mark, band_in_legend, palette,
};
use crate::report::content::opening::to_settle;
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::players::{description, label};
use crate::report::wording::say;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::{Decimal, Games, Interval, Percent};
use crate::scenario::Scenario;
use crate::stats::Estimate;
use crate::study::{Cell, Comparison, Contender, Findings, SkillLevel};

pub(crate) fn in_full(findings: &Findings<'_>, comparison: &Comparison) -> Vec<Block> {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let rates = rates(findings, comparison);
    let mut blocks = verdicts(findings);
    blocks.push(chart(findings, comparison, &rates).into());
    blocks.push(Block::Text(say!(language, "players-described")));
    blocks.push(Block::Points(
        rates.iter().map(|(player, _)| description(scenario, player)).collect(),
    ));
    blocks.push(Block::Note(say!(language, "players-scope")));
    let mut details =
        vec![Block::Table(table(scenario, comparison)), table_note(scenario, comparison)];
    if !findings.skill.is_empty() {
        details.push(Block::Table(verdict_table(findings)));
        details.push(Block::Note(say!(language, "players-wider")));
    }
    blocks.push(Block::Fold(say!(language, "players-details"), details));
    blocks
}

pub(crate) fn in_brief(findings: &Findings<'_>, comparison: &Comparison) -> Vec<Block> {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let mut blocks = match &findings.skill[..] {
        [] => vec![Block::Table(table(scenario, comparison)), table_note(scenario, comparison)],
        skill => {
            let described = skill.iter().map(|one| description(scenario, &one.contender));
            [verdicts(findings), vec![Block::Points(described.collect())]].concat()
        }
    };
    blocks.push(Block::Note(say!(language, "players-scope")));
    blocks
}

/// For each kind of player in a report.
fn verdicts(findings: &Findings<'_>) -> Vec<Block> {
    let language = findings.scenario.language;
    let judged = |SkillLevel { contender, wins, judgement }: &SkillLevel| {
        let verdict = say!(
            language,
            "players-verdict",
            verdict = judgement.verdict,
            player = contender,
            rate = Percent(wins.rate()),
            games = Games::of(wins.trials),
        );
        let sentences = [capitalise(&verdict)].into_iter().chain(to_settle(language, *judgement));
        sentences.collect::<Vec<String>>().join(" ")
    };
    let verdicts: Vec<String> = findings.skill.iter().map(judged).collect();
    (!verdicts.is_empty()).then_some(Block::Points(verdicts)).into_iter().collect()
}

/// The players of a report that were not compared with the others.
fn apart<'f>(
    findings: &'f Findings<'_>,
    comparison: &'f Comparison,
) -> impl Iterator<Item = &'f SkillLevel> {
    let is_apart = |one: &&SkillLevel| {
        comparison.contenders.iter().all(|other| other.policy != one.contender.policy)
    };
    findings.skill.iter().filter(is_apart)
}

/// Everyone's win rate, the highest first.
fn rates<'f>(
    findings: &'f Findings<'_>,
    comparison: &'f Comparison,
) -> Vec<(&'f Contender, Estimate)> {
    let compared = comparison
        .cells_of(comparison.baseline())
        .map(|cell| (cell.contender, cell.result.win_rate));
    let apart = apart(findings, comparison).map(|one| (&one.contender, one.judgement.best_rate));
    let mut rates: Vec<(&Contender, Estimate)> = compared.chain(apart).collect();
    rates.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    rates
}

fn chart(
    findings: &Findings<'_>,
    comparison: &Comparison,
    rates: &[(&Contender, Estimate)],
) -> Chart {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let lanes = rates.iter().map(|&(player, rate)| {
        let mark = Mark::Interval(rate, palette::of_policy(player.policy));
        Lane::new(label(language, player), language.show(Percent(rate.value)), [mark])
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

fn table(scenario: &Scenario, comparison: &Comparison) -> Table {
    let language = scenario.language;
    let row = |cell: Cell<'_>| {
        let (tally, rate) = (&cell.result.tally, cell.result.win_rate);
        [
            label(language, cell.contender),
            language.show(Percent(rate.value)),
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

fn verdict_table(findings: &Findings<'_>) -> Table {
    let (language, confidence) =
        (findings.scenario.language, findings.scenario.fairness.confidence);
    let row = |SkillLevel { contender, wins, judgement }: &SkillLevel| {
        [
            label(language, contender),
            language.show(judgement.verdict),
            language.show(Percent(wins.rate())),
            language.show(Interval(judgement.best_rate)),
            language.show(wins.trials),
        ]
    };
    let range = say!(language, "column-range", confidence = confidence);
    Table::new([say!(language, "column-player"), say!(language, "column-verdict")])
        .numbers([say!(language, "column-wins"), range, say!(language, "column-games")])
        .rows(findings.skill.iter().map(row))
}
