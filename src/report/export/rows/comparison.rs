//! Variants side by side, and the curves that are made of such comparisons.

use itertools::Itertools;

use super::{new_values, one_cell, policy, varied_column, win_rate, wins};
use crate::game::Outcome;
use crate::report::fields::{Fields, fields, named};
use crate::scenario::{Change, Sweep, Variant};
use crate::stats::Estimate;
use crate::study::{Cell, Comparison, Difference, VariantResult};

/// The keys of the Scorpion types that any of the variants fields.
pub(crate) fn fielded_types<'v>(variants: impl Iterator<Item = &'v Variant>) -> Vec<String> {
    let types = variants.flat_map(|variant| variant.rules.scorpion_types());
    types.map(|kind| &kind.key).unique().cloned().collect()
}

pub(crate) fn reinforcements_column(figure_type: &str) -> String {
    format!("reinforcements_{figure_type}")
}

/// A variant's values for the keys of `--vary`. Outside the grid, a key that stands for several
/// values has none.
pub(super) fn varied_columns(comparison: &Comparison, variant: usize) -> Fields {
    let point = comparison.point(variant);
    let column = |(index, Sweep { key, .. }): (usize, &Sweep)| {
        let change =
            |of: &VariantResult| of.variant.changes.iter().find(|one| one.key == *key).cloned();
        let value = change(&comparison.variants[variant])
            .map(|change| change.new)
            .or_else(|| Some(point.as_ref()?[index].value()))
            .or_else(|| change(&comparison.grid()[0])?.old);
        (varied_column(key), value.as_ref().map(one_cell))
    };
    named(comparison.sweeps.iter().enumerate().map(column))
}

/// The rows of each variant, between its name and its varied values.
fn by_variant<'f, Rows: IntoIterator<Item = Fields>>(
    comparison: &'f Comparison,
    rows: impl Fn(&'f VariantResult) -> Rows,
) -> impl Iterator<Item = Fields> {
    comparison.variants.iter().enumerate().flat_map(move |(index, result)| {
        let (variant, varied) = (&result.variant.name.plain, varied_columns(comparison, index));
        rows(result).into_iter().map(move |row| fields! { variant, ..row, ..varied.clone() })
    })
}

/// The same for each variant and policy.
fn by_cell<'f, Rows: IntoIterator<Item = Fields>>(
    comparison: &'f Comparison,
    rows: impl Fn(&'f Cell) -> Rows,
) -> impl Iterator<Item = Fields> {
    let rows = move |cell: &'f Cell| {
        rows(cell).into_iter().map(move |row| fields! { policy: cell.contender.name, ..row })
    };
    by_variant(comparison, move |of| of.cells.iter().flat_map(&rows).collect_vec())
}

/// How the games of one variant and policy went.
fn totals(Cell { tally, win_rate, .. }: &Cell) -> Fields {
    fields! {
        ..wins(tally.wins(), *win_rate),
        casualty_loss_rate: tally.share(Outcome::Casualties).rate(),
        time_loss_rate: tally.share(Outcome::Time).rate(),
        rounds: tally.per_game(tally.rounds),
        activations: tally.per_game(tally.activations),
        griffons_lost: tally.per_game(tally.griffons_lost),
        doors_destroyed: tally.per_game(tally.doors_destroyed),
        card_tests: tally.per_game(tally.bonuses.total()),
    }
}

/// A variant's win rate minus the baseline's.
pub(super) fn difference(cell: &Cell) -> Option<Fields> {
    let Difference { estimate, changed_games, p_value, is_real } = cell.difference?;
    let Estimate { value, low, high } = estimate;
    Some(fields! { value, low, high, changed_games, p_value, is_real })
}

/// The part of it that a CSV file has, with empty cells for the baseline.
pub(super) fn difference_columns(cell: &Cell) -> Fields {
    let all = difference(cell).unwrap_or_default();
    named(["value", "low", "high", "is_real"].map(|name| (name, all.get(name))))
}

/// Each task, with the lost games that ended while it was the current one.
fn losses_by_task(cell: &Cell) -> impl Iterator<Item = (&str, u64)> {
    let tasks = cell.variant.rules.mission.tasks.iter().enumerate();
    tasks.map(move |(index, task)| (task.key.as_str(), cell.tally.lost_on.count(index)))
}

pub(crate) fn json(result: &VariantResult) -> Fields {
    let VariantResult { variant, judgement, .. } = result;
    let policies = result.cells.iter().map(|cell| {
        let (tally, bonuses) = (&cell.tally, cell.tally.bonuses.counts());
        let means = cell.reinforcements().map(|(kind, games)| (&kind.key, games.mean()));
        fields! {
            ..policy(&cell.contender, &variant.rules),
            ..totals(cell),
            reinforcements: named(means),
            bonus_counts: if bonuses.is_empty() { &[0] } else { bonuses },
            trap_wounds: tally.per_game(tally.trap_wounds),
            losses_by_task: named(losses_by_task(cell)),
            difference: difference(cell),
        }
    });
    fields! {
        name: variant.name.plain,
        changes: new_values(&variant.changes),
        verdict: judgement.verdict,
        best_policy: result.best().contender.name,
        best_rate_low: judgement.best_rate.low,
        best_rate_high: judgement.best_rate.high,
        games_to_settle: judgement.games_to_settle,
        policies: policies.collect_vec(),
    }
}

pub(crate) fn summary(comparison: &Comparison) -> impl Iterator<Item = Fields> {
    let types = fielded_types(comparison.variants.iter().map(|result| &*result.variant));
    by_cell(comparison, move |cell| {
        let mean = |key: &String| {
            let found = cell.reinforcements().find(|(kind, _)| kind.key == *key);
            (reinforcements_column(key), found.map(|(_, games)| games.mean()))
        };
        [fields! {
            ..totals(cell),
            difference: difference_columns(cell),
            ..named(types.iter().map(mean)),
            trap_wounds: cell.tally.per_game(cell.tally.trap_wounds),
        }]
    })
}

pub(crate) fn losses(comparison: &Comparison) -> impl Iterator<Item = Fields> {
    by_cell(comparison, |cell| losses_by_task(cell).map(|(task, games)| fields! { task, games }))
}

pub(crate) fn reinforcements(comparison: &Comparison) -> impl Iterator<Item = Fields> {
    by_cell(comparison, |cell| {
        cell.reinforcements().flat_map(|(kind, histogram)| {
            let counts = histogram.counts().iter().enumerate();
            counts
                .map(|(reinforcements, games)| fields! { figure: kind.key, reinforcements, games })
        })
    })
}

pub(crate) fn bonuses(comparison: &Comparison) -> impl Iterator<Item = Fields> {
    by_cell(comparison, |cell| {
        let bonuses = &cell.tally.bonuses;
        let exact = cell.variant.rules.card_test.law().shares(bonuses.counts().len());
        bonuses.counts().iter().enumerate().zip(exact).map(|((bonus, &tests), exact_share)| {
            fields! { bonus, tests, share: tests as f64 / bonuses.total() as f64, exact_share }
        })
    })
}

pub(crate) fn changes(comparison: &Comparison) -> impl Iterator<Item = Fields> {
    by_variant(comparison, |result| {
        result.variant.changes.iter().map(|Change { key, old, new }| {
            fields! { key, old: old.as_ref().map(one_cell), new: one_cell(new) }
        })
    })
}

pub(crate) fn curve_json(curve: &Comparison) -> Fields {
    let Sweep { key, points } = &curve.sweeps[0];
    let points = points.iter().zip(curve.grid()).map(|(point, result)| {
        let (best_policy, games) = (&result.best().contender.name, result.best().tally.games());
        fields! { value: point.value(), best_policy, games, ..win_rate(result.judgement.best_rate) }
    });
    fields! { key, games: curve.games, points: points.collect_vec() }
}

pub(crate) fn curves(curves: &[Comparison]) -> impl Iterator<Item = Fields> {
    curves.iter().flat_map(Comparison::cells).filter_map(|cell| {
        let Change { key, new: value, .. } = cell.variant.changes.first()?;
        let (policy, games) = (&cell.contender.name, cell.tally.games());
        Some(fields! { key, value, policy, games, ..win_rate(cell.win_rate) })
    })
}
