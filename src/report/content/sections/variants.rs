//! What each variant changes.

use super::curves::{curve, heat_map};
use super::{Section, Topic};
use crate::report::content::table::Table;
use crate::report::content::verdict::{changes_in_words, verdict_word};
use crate::report::render::chart::{Axis, Body, Chart, Mark, Row, Rows, Unit, palette};
use crate::report::wording::text::{count, list, percent, points, points_interval};
use crate::scenario::Scenario;
use crate::study::{Cell, Comparison, VariantResult};

/// Beyond this many variants, only the largest effects get a sentence, and one policy a row.
const IN_FULL: usize = 24;
const LARGEST: usize = 5;

pub(super) fn section(scenario: &Scenario, comparison: &Comparison) -> Section {
    let others = &comparison.variants[1..];
    let skipped = comparison
        .skipped
        .iter()
        .map(|name| format!("“{name}” is skipped: its values are the baseline's."));
    if others.is_empty() {
        let none =
            "There is no variant to compare. Add one under [variants], or use `compare --vary`.";
        return Section::new(Topic::Variants, skipped.chain([none.to_owned()]), "");
    }
    let in_full = others.len() <= IN_FULL;
    let told = if in_full { others.iter().collect() } else { largest(comparison, others, LARGEST) };
    let mut answers: Vec<String> = told
        .into_iter()
        .map(|result| sentence(scenario, comparison, result) + &remarks(comparison, result))
        .collect();
    if !in_full {
        answers.push(format!(
            "Those are the largest effects among {}. The table has the best policy of each; the JSON and \
             summary.csv have every policy.",
            count(others.len(), "variant")
        ));
    }
    answers.extend(skipped);
    let (listed, grid) = match comparison.sweeps.len() {
        1 => (comparison.named(), Some(curve(scenario, comparison, "curve"))),
        2 => (comparison.named(), Some(heat_map(scenario, comparison))),
        _ => (others, None),
    };
    let effects = (!listed.is_empty()).then(|| effects(scenario, comparison, listed));
    let reading = "Every variant plays the same games with the same dice as the baseline, so a difference \
                   comes from the rule and hardly from luck. Above zero, the Griffons win more often. \
                   An effect is called real only if it passes a test that allows for the number of \
                   comparisons.";
    let section =
        Section::new(Topic::Variants, answers, reading).charts(effects.into_iter().chain(grid));
    section.table(table(scenario, comparison, in_full))
}

/// The variants that move the baseline's best policy most.
fn largest<'c>(
    comparison: &Comparison,
    among: &'c [VariantResult],
    most: usize,
) -> Vec<&'c VariantResult> {
    let size = |result: &VariantResult| comparison.lead_in(result).effect().abs();
    let mut sorted: Vec<&VariantResult> = among.iter().collect();
    sorted.sort_by(|a, b| size(b).total_cmp(&size(a)));
    sorted.truncate(most);
    sorted
}

fn sentence(scenario: &Scenario, comparison: &Comparison, result: &VariantResult) -> String {
    let (before, after) = (comparison.best(), comparison.lead_in(result));
    let changes = changes_in_words(&result.variant.changes);
    let is_named = comparison.named().iter().any(|named| std::ptr::eq(named, result));
    let subject = match (is_named, result.variant.differs()) {
        (_, false) => {
            return format!(
                "{}: the baseline's own values, so no game's outcome differs.",
                result.variant.name
            );
        }
        (true, true) => format!("{} ({changes})", result.variant.name),
        (false, true) => changes,
    };
    let policy = after.contender;
    let Some(difference) =
        after.result.difference.filter(|difference| difference.changed_games > 0)
    else {
        return format!(
            "{subject}: no game's outcome differs with {policy}.{}",
            never_rolled(before, after)
        );
    };
    let rates = format!(
        "from {} to {}",
        percent(before.result.win_rate.value),
        percent(after.result.win_rate.value)
    );
    let size = format!(
        "{} points, {}% interval {}",
        points(difference.estimate.value),
        scenario.fairness.confidence.level(),
        points_interval(difference.estimate)
    );
    match (difference.is_real, difference.estimate.value > 0.0) {
        (true, true) => {
            format!("{subject}: the Griffons' win rate with {policy} rises {rates} ({size}).")
        }
        (true, false) => {
            format!("{subject}: the Griffons' win rate with {policy} falls {rates} ({size}).")
        }
        (false, _) => format!(
            "{subject}: the Griffons' win rate with {policy} goes {rates} ({size}), which could be luck."
        ),
    }
}

/// What following one policy would hide: others that move otherwise, and a new verdict.
fn remarks(comparison: &Comparison, result: &VariantResult) -> String {
    let direction = |cell: Cell<'_>| {
        cell.result.difference.filter(|shift| shift.is_real).map(|shift| shift.estimate.value > 0.0)
    };
    let lead = direction(comparison.lead_in(result));
    let others = comparison
        .cells_of(result)
        .filter(|&cell| direction(cell).is_some() && direction(cell) != lead);
    let others =
        list(others.map(|cell| format!("{} by {} points", cell.contender, points(cell.effect()))));
    let mut remarks = if others.is_empty() { others } else { format!(" It does move {others}.") };
    let (before, after) = (comparison.baseline().judgement, result.judgement);
    if after.best != before.best {
        remarks += &format!(" The best policy becomes {}.", comparison.contenders[after.best]);
    }
    if after.verdict != before.verdict {
        remarks += &format!(" The verdict becomes {}.", verdict_word(after.verdict));
    }
    remarks
}

/// Explains an idle reinforcement threshold, if that is what the variant changes.
fn never_rolled(before: Cell<'_>, after: Cell<'_>) -> String {
    let changes = after.variant.changes.iter().filter(|change| change.is_real());
    let idle = changes.filter(|change| match change.key.words()[..] {
        ["reinforcements", kind] => {
            before.reinforcement_rolls(kind) + after.reinforcement_rolls(kind) == 0
        }
        _ => false,
    });
    match list(idle.map(|change| &change.key)) {
        keys if keys.is_empty() => keys,
        keys => format!(" Never rolled in these games: {keys}."),
    }
}

fn effects(scenario: &Scenario, comparison: &Comparison, listed: &[VariantResult]) -> Chart {
    let shown = largest(comparison, listed, IN_FULL);
    let mut cells: Vec<Cell<'_>> = shown.iter().map(|result| comparison.lead_in(result)).collect();
    cells.sort_by(|a, b| b.effect().total_cmp(&a.effect()));
    let shifts = || cells.iter().filter_map(|cell| Some((cell, cell.result.difference?.estimate)));
    let rows = shifts().map(|(cell, shift)| Row {
        label: cell.variant.name.clone(),
        note: points(shift.value),
        marks: vec![Mark::Interval(shift, palette::of_player(cell.contender.player))],
    });
    let ends = shifts().flat_map(|(_, shift)| [shift.low, shift.high]);
    let axis =
        Axis::fitting("Change in the Griffon win rate, in percentage points", Unit::Points, ends);
    let best = comparison.best();
    let cut = if shown.len() < listed.len() {
        format!(" The {IN_FULL} largest effects.")
    } else {
        String::new()
    };
    Chart {
        name: "variants".to_owned(),
        title: "Effect of each variant".to_owned(),
        subtitle: format!(
            "{} with {}, which wins {} of the baseline's; {}% intervals.{cut}",
            count(comparison.games, "game"),
            best.contender,
            percent(best.result.win_rate.value),
            scenario.fairness.confidence.level()
        ),
        legend: Vec::new(),
        body: Body::Rows(Rows { axis, reference: Some(0.0), rows: rows.collect() }),
    }
}

fn table(scenario: &Scenario, comparison: &Comparison, in_full: bool) -> Table {
    let row = |result: &VariantResult, index: usize, cell: Cell<'_>| {
        let once = |text: &str| if index == 0 { text.to_owned() } else { String::new() };
        let [change, range, effect] =
            cell.result.difference.map_or_else(Default::default, |shift| {
                let effect = match shift.changed_games {
                    0 => "same outcomes",
                    _ if shift.is_real => "real",
                    _ => "may be luck",
                };
                [points(shift.estimate.value), points_interval(shift.estimate), effect.to_owned()]
            });
        let (name, verdict) =
            (once(&cell.variant.name), once(verdict_word(result.judgement.verdict)));
        [
            name,
            verdict,
            cell.contender.name.clone(),
            percent(cell.result.win_rate.value),
            change,
            range,
            effect,
        ]
    };
    let rows = comparison.variants.iter().flat_map(|result| {
        let cells = if in_full {
            comparison.cells_of(result).collect()
        } else {
            comparison.cells_of(result).skip(result.judgement.best).take(1).collect::<Vec<_>>()
        };
        cells.into_iter().enumerate().map(move |(index, cell)| row(result, index, cell))
    });
    let level = format!("{}% interval", scenario.fairness.confidence.level());
    Table::new(["Variant", "Verdict", "Policy"])
        .numbers(["Wins", "Change", &level])
        .words(["Effect"])
        .rows(rows)
}
