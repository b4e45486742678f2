//! Variants side by side, and the curves that are made of such comparisons.

use indexmap::{IndexMap, IndexSet};
use serde::{Serialize, Serializer};
use toml::Value;

use super::common::{
    IntervalColumns, PolicyColumns, Values, VariedColumns, WinRate, Wins, new_values, one_cell,
    varied_column,
};
use crate::game::Outcome;
use crate::scenario::{Change, Key, Override, Sweep, Variant};
use crate::sim::Histogram;
use crate::study::{Cell, Comparison, VariantResult, Verdict};

/// The keys of the Scorpion types that any of the variants fields.
pub(crate) fn fielded_types<'v>(variants: impl Iterator<Item = &'v Variant>) -> Vec<String> {
    let keys =
        variants.flat_map(|Variant { rules, .. }| rules.scorpion_types().map(|kind| &kind.key));
    keys.collect::<IndexSet<&String>>().into_iter().cloned().collect()
}

pub(crate) fn reinforcements_column(figure_type: &str) -> String {
    format!("reinforcements_{figure_type}")
}

/// Whose games a CSV row is about.
#[derive(Default, Serialize)]
struct CellName<'f> {
    variant: &'f str,
    policy: &'f str,
}

impl<'f> From<Cell<'f>> for CellName<'f> {
    fn from(cell: Cell<'f>) -> Self {
        Self { variant: &cell.variant.name, policy: &cell.contender.name }
    }
}

/// A CSV row, and then the values that its variant has for the keys of `--vary`.
#[derive(Default, Serialize)]
pub(crate) struct Varied<Row> {
    #[serde(flatten)]
    row: Row,
    #[serde(flatten)]
    values: VariedColumns,
}

/// Outside the grid, a key that stands for several values has none.
pub(super) fn varied_columns(comparison: &Comparison, variant: usize) -> VariedColumns {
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
    comparison.sweeps.iter().enumerate().map(column).collect()
}

/// The rows of each variant.
fn by_variant<'f, Rows: IntoIterator<Item: Default + Serialize>>(
    comparison: &'f Comparison,
    rows: impl Fn(&'f VariantResult) -> Rows,
) -> impl Iterator<Item = Varied<Rows::Item>> {
    comparison.variants.iter().enumerate().flat_map(move |(index, result)| {
        let values = varied_columns(comparison, index);
        rows(result).into_iter().map(move |row| Varied { row, values: values.clone() })
    })
}

/// The rows of each variant and policy.
fn by_cell<'f, Rows: IntoIterator<Item: Default + Serialize>>(
    comparison: &'f Comparison,
    rows: impl Fn(Cell<'f>) -> Rows,
) -> impl Iterator<Item = Varied<Rows::Item>> {
    by_variant(comparison, move |of| Vec::from_iter(comparison.cells_of(of).flat_map(&rows)))
}

/// How the games of one variant and policy went.
#[derive(Default, Serialize)]
struct Totals {
    #[serde(flatten)]
    wins: Wins,
    casualty_loss_rate: f64,
    time_loss_rate: f64,
    rounds: f64,
    activations: f64,
    griffons_lost: f64,
    doors_destroyed: f64,
    card_tests: f64,
}

impl From<Cell<'_>> for Totals {
    fn from(Cell { result, .. }: Cell<'_>) -> Self {
        let tally = &result.tally;
        Self {
            wins: Wins::of(tally.wins(), result.win_rate),
            casualty_loss_rate: tally.share(Outcome::Casualties).rate(),
            time_loss_rate: tally.share(Outcome::Time).rate(),
            rounds: tally.per_game(tally.rounds),
            activations: tally.per_game(tally.activations),
            griffons_lost: tally.per_game(tally.griffons_lost),
            doors_destroyed: tally.per_game(tally.doors_destroyed),
            card_tests: tally.per_game(tally.bonuses.total()),
        }
    }
}

/// A variant's win rate minus the baseline's.
#[derive(Default, Serialize)]
pub(super) struct DifferenceColumns {
    #[serde(flatten)]
    estimate: IntervalColumns,
    #[serde(flatten)]
    test: Option<PairedTest>,
    is_real: Option<bool>,
}

#[derive(Serialize)]
struct PairedTest {
    changed_games: u64,
    p_value: f64,
}

impl DifferenceColumns {
    /// With the same columns in every row.
    pub(super) fn for_csv(cell: Cell<'_>) -> Self {
        Self { test: None, ..Self::of(cell).unwrap_or_default() }
    }

    pub(super) fn of(cell: Cell<'_>) -> Option<Self> {
        let found = cell.result.difference?;
        Some(Self {
            estimate: found.estimate.into(),
            test: Some(PairedTest { changed_games: found.changed_games, p_value: found.p_value }),
            is_real: Some(found.is_real),
        })
    }
}

/// What a comparison adds to the JSON.
#[derive(Serialize)]
pub(crate) struct ComparisonJson<'f> {
    #[serde(serialize_with = "one_variant_at_a_time")]
    variants: Option<&'f Comparison>,
    #[serde(skip_serializing_if = "Option::is_none")]
    skipped_variants: Option<&'f [String]>,
}

impl<'f> ComparisonJson<'f> {
    pub(crate) fn of(comparison: Option<&'f Comparison>) -> Self {
        Self { variants: comparison, skipped_variants: comparison.map(|all| &all.skipped[..]) }
    }
}

/// There can be thousands.
fn one_variant_at_a_time<S: Serializer>(
    comparison: &Option<&Comparison>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let each =
        comparison.iter().flat_map(|all| all.variants.iter().map(|one| VariantJson::of(all, one)));
    serializer.collect_seq(each)
}

#[derive(Serialize)]
struct VariantJson<'f> {
    name: &'f str,
    changes: Values<'f>,
    verdict: Verdict,
    best_policy: &'f str,
    best_rate_low: f64,
    best_rate_high: f64,
    games_to_settle: Option<u64>,
    policies: Vec<CellJson<'f>>,
}

impl<'f> VariantJson<'f> {
    fn of(comparison: &'f Comparison, result: &'f VariantResult) -> Self {
        let VariantResult { variant, judgement, .. } = result;
        Self {
            name: &variant.name,
            changes: new_values(&variant.changes),
            verdict: judgement.verdict,
            best_policy: &comparison.contenders[judgement.best].name,
            best_rate_low: judgement.best_rate.low,
            best_rate_high: judgement.best_rate.high,
            games_to_settle: judgement.games_to_settle,
            policies: comparison.cells_of(result).map(CellJson::of).collect(),
        }
    }
}

#[derive(Serialize)]
struct CellJson<'f> {
    #[serde(flatten)]
    policy: PolicyColumns<'f>,
    #[serde(flatten)]
    totals: Totals,
    reinforcements: IndexMap<&'f str, f64>,
    bonus_counts: &'f [u64],
    trap_wounds: f64,
    losses_by_task: IndexMap<&'f str, u64>,
    difference: Option<DifferenceColumns>,
}

impl<'f> CellJson<'f> {
    fn of(cell: Cell<'f>) -> Self {
        let means = cell.reinforcements().map(|(kind, games)| (kind.key.as_str(), games.mean()));
        let bonuses = cell.result.tally.bonuses.counts();
        Self {
            policy: PolicyColumns::of(cell.contender, &cell.variant.rules),
            totals: cell.into(),
            reinforcements: means.collect(),
            bonus_counts: if bonuses.is_empty() { &[0] } else { bonuses },
            trap_wounds: trap_wounds(cell),
            losses_by_task: losses_by_task(cell).collect(),
            difference: DifferenceColumns::of(cell),
        }
    }
}

#[derive(Default, Serialize)]
pub(crate) struct SummaryRow<'f> {
    #[serde(flatten)]
    cell: CellName<'f>,
    #[serde(flatten)]
    totals: Totals,
    difference: DifferenceColumns,
    #[serde(flatten)]
    reinforcements: IndexMap<String, Option<f64>>,
    trap_wounds: f64,
}

pub(crate) fn summary(comparison: &Comparison) -> impl Iterator<Item = Varied<SummaryRow<'_>>> {
    let types = fielded_types(comparison.variants.iter().map(|result| &result.variant));
    by_cell(comparison, move |cell| {
        let mean = |key: &String| {
            let found = cell.reinforcements().find(|(kind, _)| kind.key == *key);
            (reinforcements_column(key), found.map(|(_, games)| games.mean()))
        };
        [SummaryRow {
            cell: cell.into(),
            totals: cell.into(),
            difference: DifferenceColumns::for_csv(cell),
            reinforcements: types.iter().map(mean).collect(),
            trap_wounds: trap_wounds(cell),
        }]
    })
}

fn trap_wounds(Cell { result, .. }: Cell<'_>) -> f64 {
    result.tally.per_game(result.tally.trap_wounds)
}

/// Each task, with the lost games that ended while it was the current one.
fn losses_by_task(cell: Cell<'_>) -> impl Iterator<Item = (&str, u64)> {
    let tasks = cell.variant.rules.mission.tasks.iter().enumerate();
    tasks.map(move |(index, task)| (task.key.as_str(), cell.result.tally.lost_on.count(index)))
}

#[derive(Default, Serialize)]
pub(crate) struct LossesRow<'f> {
    #[serde(flatten)]
    cell: CellName<'f>,
    task: &'f str,
    games: u64,
}

pub(crate) fn losses(comparison: &Comparison) -> impl Iterator<Item = Varied<LossesRow<'_>>> {
    by_cell(comparison, |cell| {
        losses_by_task(cell).map(move |(task, games)| LossesRow { cell: cell.into(), task, games })
    })
}

fn numbered(histogram: &Histogram) -> impl Iterator<Item = (u64, u64)> {
    (0..).zip(histogram.counts().iter().copied())
}

#[derive(Default, Serialize)]
pub(crate) struct ReinforcementsRow<'f> {
    #[serde(flatten)]
    cell: CellName<'f>,
    figure: &'f str,
    reinforcements: u64,
    games: u64,
}

pub(crate) fn reinforcements(
    of: &Comparison,
) -> impl Iterator<Item = Varied<ReinforcementsRow<'_>>> {
    by_cell(of, |cell| {
        cell.reinforcements().flat_map(move |(kind, histogram)| {
            numbered(histogram).map(move |(reinforcements, games)| ReinforcementsRow {
                cell: cell.into(),
                figure: &kind.key,
                reinforcements,
                games,
            })
        })
    })
}

#[derive(Default, Serialize)]
pub(crate) struct BonusRow<'f> {
    #[serde(flatten)]
    cell: CellName<'f>,
    bonus: u64,
    tests: u64,
    share: f64,
    exact_share: f64,
}

pub(crate) fn bonuses(comparison: &Comparison) -> impl Iterator<Item = Varied<BonusRow<'_>>> {
    by_cell(comparison, |cell| {
        let bonuses = &cell.result.tally.bonuses;
        let exact = cell.variant.rules.card_test.law().shares(bonuses.counts().len());
        numbered(bonuses).zip(exact).map(move |((bonus, tests), exact_share)| {
            let share = tests as f64 / bonuses.total() as f64;
            BonusRow { cell: cell.into(), bonus, tests, share, exact_share }
        })
    })
}

#[derive(Default, Serialize)]
pub(crate) struct ChangeRow<'f> {
    variant: &'f str,
    key: Key,
    old: Option<Value>,
    new: Option<Value>,
}

pub(crate) fn changes(comparison: &Comparison) -> impl Iterator<Item = Varied<ChangeRow<'_>>> {
    by_variant(comparison, |VariantResult { variant, .. }| {
        variant.changes.iter().map(move |Change { key, old, new }| ChangeRow {
            variant: &variant.name,
            key: key.clone(),
            old: old.as_ref().map(one_cell),
            new: Some(one_cell(new)),
        })
    })
}

#[derive(Serialize)]
pub(crate) struct CurveJson<'f> {
    key: &'f Key,
    games: u64,
    points: Vec<PointJson<'f>>,
}

#[derive(Serialize)]
struct PointJson<'f> {
    value: Value,
    best_policy: &'f str,
    games: u64,
    #[serde(flatten)]
    rate: WinRate,
}

impl<'f> CurveJson<'f> {
    pub(crate) fn of(curve: &'f Comparison) -> Self {
        let point = |(value, result): (&Override, &VariantResult)| PointJson {
            value: value.value(),
            best_policy: &curve.contenders[result.judgement.best].name,
            games: result.cells[result.judgement.best].tally.games(),
            rate: result.judgement.best_rate.into(),
        };
        let sweep = &curve.sweeps[0];
        let points = sweep.points.iter().zip(curve.grid()).map(point).collect();
        Self { key: &sweep.key, games: curve.games, points }
    }
}

#[derive(Default, Serialize)]
pub(crate) struct CurveRow<'f> {
    key: Key,
    value: Option<i64>,
    policy: &'f str,
    games: u64,
    #[serde(flatten)]
    rate: WinRate,
}

pub(crate) fn curves(curves: &[Comparison]) -> impl Iterator<Item = CurveRow<'_>> {
    curves.iter().flat_map(Comparison::cells).filter_map(|cell| {
        let change = cell.variant.changes.first()?;
        Some(CurveRow {
            key: change.key.clone(),
            value: change.new.as_integer(),
            policy: &cell.contender.name,
            games: cell.result.tally.games(),
            rate: cell.result.win_rate.into(),
        })
    })
}
