//! Win rates: for each policy, and for each level of play.

use super::{Section, Topic};
use crate::game::Outcome;
use crate::report::content::table::Table;
use crate::report::content::verdict::{RANGE, judged, level_name, playouts_note, verdict_word};
use crate::report::render::chart::{
    Axis, Body, Chart, Mark, Plot, Row, Rows, Series, Steps, band_in_legend, palette,
};
use crate::report::wording::text::{count, interval, list, percent, points, thousands};
use crate::scenario::Scenario;
use crate::stats::Estimate;
use crate::study::{Cell, Comparison, Contender, Findings, SkillLevel};

fn row(contender: &Contender, rate: Estimate) -> Row {
    let marks = vec![Mark::Interval(rate, palette::of_player(contender.player))];
    Row { label: contender.name.clone(), note: percent(rate.value), marks }
}

fn chart(scenario: &Scenario, subtitle: String, rows: Vec<Row>) -> Chart {
    let band = scenario.fairness.band;
    Chart {
        name: "win-rates".to_owned(),
        title: "Griffon win rate by policy".to_owned(),
        subtitle,
        legend: vec![band_in_legend(band)],
        body: Body::Rows(Rows { axis: Axis::win_rate(band), reference: None, rows }),
    }
}

pub(super) fn section(scenario: &Scenario, comparison: &Comparison) -> Section {
    let cells = || comparison.cells_of(comparison.baseline());
    let level = scenario.fairness.confidence.level();
    let numbers = |cell: Cell<'_>| {
        let (tally, rate) = (&cell.result.tally, cell.result.win_rate);

        [
            cell.contender.name.clone(),
            percent(rate.value),
            interval(rate),
            percent(tally.share(Outcome::Casualties).rate()),
            percent(tally.share(Outcome::Time).rate()),
            format!("{:.2}", cell.mean_reinforcements()),
            format!("{:.2}", tally.bonuses.mean()),
        ]
    };
    let titles = [
        "Wins",
        &format!("{level}% interval"),
        "Casualties",
        "Out of time",
        "Reinforcements",
        "Mean bonus",
    ];
    let table = Table::new(["Policy"]).numbers(titles).rows(cells().map(numbers));
    let subtitle =
        format!("{} for each policy, with {level}% intervals.", count(comparison.games, "game"));
    let rows = cells().map(|cell| row(cell.contender, cell.result.win_rate)).collect();
    let reading = "A policy is a way of playing the Griffons. Its dot is the share of games that it won, \
                   and the true rate very likely lies between the two ticks. In the table, casualties \
                   and time are the two ways to lose, and reinforcements are per game.";
    Section::new(Topic::WinRates, [judged(scenario, comparison)], reading)
        .charts([chart(scenario, subtitle, rows)])
        .table(table)
}

/// The scripts, weakest first, and then the look-ahead levels.
pub(crate) fn overview(findings: &Findings<'_>) -> Option<Chart> {
    let comparison = findings.comparison.as_ref()?;
    let mut scripts: Vec<Cell<'_>> = comparison.cells_of(comparison.baseline()).collect();
    scripts.sort_by_key(|cell| cell.result.tally.wins().successes);
    let scripts = scripts.into_iter().map(|cell| row(cell.contender, cell.result.win_rate));
    let ahead =
        findings.skill.iter().skip(1).map(|level| row(&level.contender, level.judgement.best_rate));
    let lengths = findings
        .skill
        .get(1..)?
        .iter()
        .map(|level| format!("{} for {}", thousands(level.wins.trials), level.contender.name));
    let scripted = format!("{} for each script", count(comparison.games, "game"));
    let level = findings.scenario.fairness.confidence.level();
    let subtitle =
        format!("{}, with {level}% intervals.", list([scripted].into_iter().chain(lengths)));
    Some(chart(findings.scenario, subtitle, scripts.chain(ahead).collect()))
}

pub(super) fn skill(Findings { scenario, skill, .. }: &Findings<'_>) -> Option<Section> {
    let [scripts, .., deepest] = &skill[..] else { return None };
    let (band, level) = (scenario.fairness.band, scenario.fairness.confidence.level());
    let rate = |level: &SkillLevel| level.judgement.best_rate;
    let answer = format!(
        "The best script wins {} of its games. A player who tries each order {} before choosing \
         wins {}, a difference of {} points.",
        percent(rate(scripts).value),
        count(deepest.contender.player.playouts.unwrap_or(0), "time"),
        percent(rate(deepest).value),
        points(rate(deepest).value - rate(scripts).value),
    );
    let milestones = skill.iter().map(|one| (rate(one), palette::of_player(one.contender.player)));
    let plot = Plot {
        axis: Axis::win_rate(band),
        steps: Steps::even("Level of play", skill.iter().map(|one| level_name(&one.contender))),
        series: vec![Series::Milestones(milestones.collect())],
    };
    let chart = Chart {
        name: "skill".to_owned(),
        title: "Griffon win rate by level of play".to_owned(),
        subtitle: format!("With {level}% ranges."),
        legend: vec![band_in_legend(band)],
        body: Body::Plot(plot),
    };
    let row = |one: &SkillLevel| {
        let verdict = verdict_word(one.judgement.verdict).to_owned();
        let games = thousands(one.wins.trials);
        [level_name(&one.contender), verdict, percent(rate(one).value), interval(rate(one)), games]
    };
    let table = Table::new(["Level of play", "Verdict"]).numbers([
        "Wins",
        &format!("{level}% range"),
        "Games",
    ]);
    let reading = "A script follows a fixed list of rules. A look-ahead player weighs each order by \
                   playing the game out in its head, knowing only what a person at the table knows. \
                   Neither is a measure of any human player.";
    let answers = [answer].into_iter().chain(playouts_note(scenario, [&deepest.contender]));
    Some(
        Section::new(Topic::Skill, answers, format!("{reading} {RANGE}"))
            .charts([chart])
            .table(table.rows(skill.iter().map(row))),
    )
}
