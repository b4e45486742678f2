//! What each variant changes.

use itertools::{Itertools, chain};

use super::curves::curve;
use super::grid;
use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, Mark, Unit, palette,
};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::{Games, Points, PointsInterval, Rate};
use crate::report::wording::{keys, players, say};
use crate::scenario::Scenario;
use crate::study::{Cell, Comparison, Difference, VariantResult};

/// Beyond this many variants, only the largest effects get a sentence, and one player a row.
const IN_FULL: usize = 24;
const LARGEST: usize = 5;
/// The variants that a report leads with.
const WEIGHTIEST: usize = 3;

/// The answer to `compare`.
pub(crate) fn in_full(scenario: &Scenario, comparison: &Comparison) -> Vec<Block> {
    if comparison.variants.len() == 1 {
        return none_to_compare(scenario, comparison);
    }
    let (language, sentences) = (scenario.language, sentences(scenario, comparison));
    let mut blocks = charts(scenario, comparison);
    blocks.extend((!sentences.is_empty()).then_some(Block::Points(sentences)));
    if !listed(comparison).is_empty() {
        blocks.push(Block::Fold(say!(language, "variants-table"), table(scenario, comparison)));
    }
    [blocks, grid::in_full(scenario, comparison)].concat()
}

/// The variants that are told one by one: all but the points of a grid of several keys.
fn listed(comparison: &Comparison) -> &[VariantResult] {
    if comparison.sweeps.len() > 1 { comparison.named() } else { &comparison.variants[1..] }
}

pub(crate) fn in_report(scenario: &Scenario, comparison: &Comparison) -> Vec<Block> {
    if comparison.variants.len() == 1 {
        // The workbench tells an answer before its variants have played.
        return if comparison.is_partial {
            Vec::new()
        } else {
            none_to_compare(scenario, comparison)
        };
    }
    let mut details = vec![Block::Points(sentences(scenario, comparison))];
    if comparison.variants.len() - 1 > IN_FULL {
        details.extend(table(scenario, comparison));
    }
    let details = Block::Fold(say!(scenario.language, "variants-details"), details);
    [in_brief(scenario, comparison), charts(scenario, comparison), vec![details]].concat()
}

pub(crate) fn in_brief(scenario: &Scenario, comparison: &Comparison) -> Vec<Block> {
    let (language, best, others) =
        (scenario.language, comparison.best(), &comparison.variants[1..]);
    let is_real = |result: &&VariantResult| direction(comparison.lead_in(result)).is_some();
    let tell = |result: &VariantResult| {
        let cell = comparison.lead_in(result);
        say!(
            language,
            "variant-weighty",
            subject = subject(scenario, comparison, result),
            rate = Rate(cell.result.win_rate),
            points = Points(cell.effect()),
        )
    };
    let real = largest(comparison, others, usize::MAX).into_iter().filter(is_real);
    let points: Vec<String> = real.take(WEIGHTIEST).map(tell).collect();
    let (player, rate) = (best.contender, Rate(best.result.win_rate));
    match (others.is_empty(), points.is_empty()) {
        (true, _) => Vec::new(),
        (_, true) => vec![Block::Text(say!(language, "variants-none-real", player))],
        _ => vec![
            Block::Text(say!(language, "variants-weightiest", player, rate)),
            Block::Points(points),
        ],
    }
}

fn none_to_compare(scenario: &Scenario, comparison: &Comparison) -> Vec<Block> {
    skipped(scenario, comparison)
        .chain([say!(scenario.language, "variants-none")])
        .map(Block::Text)
        .collect()
}

fn skipped(scenario: &Scenario, comparison: &Comparison) -> impl Iterator<Item = String> {
    comparison
        .skipped
        .iter()
        .map(|name| say!(scenario.language, "variant-skipped", name = scenario.variant_title(name)))
        .chain(keys::left_out(scenario, &comparison.left_out))
}

fn is_named(comparison: &Comparison, result: &VariantResult) -> bool {
    comparison.named().iter().any(|named| std::ptr::eq(named, result))
}

/// A point of a grid is called by its values.
fn name(scenario: &Scenario, comparison: &Comparison, result: &VariantResult) -> String {
    if std::ptr::eq(result, comparison.baseline()) {
        say!(scenario.language, "variant-baseline")
    } else if is_named(comparison, result) {
        scenario.language.show(&result.variant.name)
    } else {
        capitalise(&keys::values(scenario, &result.variant.changes))
    }
}

/// A variant's name with what it changes.
fn subject(scenario: &Scenario, comparison: &Comparison, result: &VariantResult) -> String {
    let changes = keys::changes(scenario, &result.variant.changes);
    match is_named(comparison, result) {
        true => say!(scenario.language, "variant-subject", name = result.variant.name, changes),
        false => capitalise(&changes),
    }
}

/// The variants that move the baseline's best player most.
fn largest<'c>(
    comparison: &Comparison,
    among: &'c [VariantResult],
    most: usize,
) -> Vec<&'c VariantResult> {
    let size = |result: &VariantResult| comparison.lead_in(result).effect().abs();
    among.iter().sorted_by(|a, b| size(b).total_cmp(&size(a))).take(most).collect()
}

/// Whether the win rate rises, if it moves by more than luck.
fn direction(cell: Cell<'_>) -> Option<bool> {
    cell.result.difference.filter(|shift| shift.is_real).map(|shift| shift.estimate.value > 0.0)
}

fn sentences(scenario: &Scenario, comparison: &Comparison) -> Vec<String> {
    let others = listed(comparison);
    let is_cut = others.len() > IN_FULL;
    let told = if is_cut { largest(comparison, others, LARGEST) } else { others.iter().collect() };
    let tell = |result: &VariantResult| {
        [effect(scenario, comparison, result), remarks(scenario, comparison, result)]
            .concat()
            .join(" ")
    };
    let cut = is_cut.then(|| say!(scenario.language, "variants-cut", variants = others.len()));
    let idle = never_rolled(scenario, comparison);
    chain!(told.into_iter().map(tell), cut, idle, skipped(scenario, comparison)).collect()
}

fn effect(scenario: &Scenario, comparison: &Comparison, result: &VariantResult) -> Vec<String> {
    let (language, before, after) =
        (scenario.language, comparison.best(), comparison.lead_in(result));
    if !result.variant.differs() {
        return vec![say!(language, "variant-own", name = name(scenario, comparison, result))];
    }
    let (subject, player) = (subject(scenario, comparison, result), after.contender);
    let Some(difference) = moved(comparison, result) else {
        return vec![say!(language, "variant-idle", subject, player)];
    };
    vec![say!(
        language,
        "variant-effect",
        subject,
        player,
        real = difference.is_real,
        rises = difference.estimate.value > 0.0,
        before = Rate(before.result.win_rate),
        after = Rate(after.result.win_rate),
        points = Points(difference.estimate.value),
        confidence = scenario.fairness.confidence,
        range = PointsInterval(difference.estimate),
    )]
}

/// What following one player would hide: others who move otherwise, and a new verdict.
fn remarks(scenario: &Scenario, comparison: &Comparison, result: &VariantResult) -> Vec<String> {
    let (language, lead) = (scenario.language, direction(comparison.lead_in(result)));
    let others = comparison
        .cells_of(result)
        .filter(|&cell| direction(cell).is_some() && direction(cell) != lead);
    let others = language.and(others.map(|cell| {
        say!(language, "variant-other", player = cell.contender, points = Points(cell.effect()))
    }));
    let (before, after) = (comparison.baseline().judgement, result.judgement);
    let best = &comparison.contenders[after.best];
    let remarks = [
        (!others.is_empty()).then(|| say!(language, "variant-others", others)),
        (after.best != before.best).then(|| say!(language, "variant-new-best", player = best)),
        (after.verdict != before.verdict)
            .then(|| say!(language, "variant-new-verdict", verdict = after.verdict, player = best)),
    ];
    remarks.into_iter().flatten().collect()
}

/// The reinforcement thresholds that variants change, and that no game rolled against.
fn never_rolled(scenario: &Scenario, comparison: &Comparison) -> Option<String> {
    let changes = comparison.variants.iter().flat_map(|result| &result.variant.changes);
    let changed = changes.filter(|change| change.is_real()).map(|change| &change.key).unique();
    let is_idle = |kind: &str| {
        let is_named =
            || comparison.sweeps.iter().any(|sweep| keys::reinforced(&sweep.key) == Some(kind));
        (scenario.rules.scorpion_types().any(|fielded| fielded.key == kind) || is_named())
            && comparison.cells().all(|cell| cell.reinforcement_rolls(kind) == 0)
    };
    let idle = changed.filter(|key| keys::reinforced(key).is_some_and(is_idle));
    let idle = scenario.language.and(idle.map(|key| keys::key(scenario, key)));
    (!idle.is_empty()).then(|| say!(scenario.language, "variant-never-rolled", keys = idle))
}

fn charts(scenario: &Scenario, comparison: &Comparison) -> Vec<Block> {
    let named = comparison.named();
    let effects = named
        .iter()
        .any(|one| moved(comparison, one).is_some())
        .then(|| effects(scenario, comparison, named));
    let curve =
        (comparison.sweeps.len() == 1).then(|| curve(scenario, comparison, ChartName::Curve));
    effects.into_iter().chain(curve).map(Block::from).collect()
}

/// None for a variant that changes no game, as one does of a rule that the mission never meets.
fn moved(comparison: &Comparison, result: &VariantResult) -> Option<Difference> {
    comparison.lead_in(result).result.difference.filter(|shift| shift.changed_games > 0)
}

fn effects(scenario: &Scenario, comparison: &Comparison, listed: &[VariantResult]) -> Chart {
    let (language, best) = (scenario.language, comparison.best());
    let shift = |result| Some((result, moved(comparison, result)?.estimate));
    let mut shifts: Vec<_> =
        largest(comparison, listed, IN_FULL).into_iter().filter_map(shift).collect();
    shifts.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    let lanes = shifts.iter().map(|&(result, shift)| {
        let mark = Mark::Interval(shift, palette::of_policy(best.contender.policy));
        Lane::new(name(scenario, comparison, result), language.show(Points(shift.value)), [mark])
    });
    let ends = shifts.iter().flat_map(|(_, shift)| [shift.low, shift.high]);
    let axis = Axis::fitting(say!(language, "axis-change"), Unit::Points, ends);
    Chart {
        name: ChartName::Variants,
        title: say!(language, "variants-chart", cut = listed.len() > IN_FULL, shown = IN_FULL),
        subtitle: say!(
            language,
            "variants-chart-about",
            games = Games::of(comparison.games),
            player = best.contender,
            rate = Rate(best.result.win_rate),
            confidence = scenario.fairness.confidence,
        ),
        legend: Vec::new(),
        body: Body::Lanes(Lanes::new(axis, lanes).with_line_at(0.0)),
    }
}

/// Each variant's best player comes first, beside the verdict on it.
fn table(scenario: &Scenario, comparison: &Comparison) -> Vec<Block> {
    let language = scenario.language;
    let shift = |Difference { estimate, changed_games, is_real, .. }: Difference| {
        let effect = say!(language, "variant-is-real", changed = changed_games > 0, real = is_real);
        [language.show(Points(estimate.value)), language.show(PointsInterval(estimate)), effect]
    };
    let players = if listed(comparison).len() > IN_FULL { 1 } else { usize::MAX };
    let rows = chain!([comparison.baseline()], listed(comparison)).flat_map(|result| {
        let mut cells: Vec<Cell<'_>> = comparison.cells_of(result).collect();
        cells[..=result.judgement.best].rotate_right(1);
        let mut heads =
            [name(scenario, comparison, result), language.show(result.judgement.verdict)];
        cells.into_iter().take(players).map(move |cell| {
            let [name, verdict] = std::mem::take(&mut heads);
            let rate = language.show(Rate(cell.result.win_rate));
            let shift = cell.result.difference.map(shift).unwrap_or_default();
            [name, players::label(language, cell.contender), verdict, rate].into_iter().chain(shift)
        })
    });
    let range = say!(language, "column-range", confidence = scenario.fairness.confidence);
    let table = Table::new([
        say!(language, "column-variant"),
        say!(language, "column-player"),
        say!(language, "column-verdict"),
    ])
    .numbers([say!(language, "column-wins"), say!(language, "column-change"), range])
    .words([say!(language, "column-effect")])
    .rows(rows);
    let fewest = comparison.cells().map(|cell| cell.result.tally.games()).min().unwrap_or_default();
    vec![
        Block::Table(table),
        Block::Note(say!(
            language,
            "variants-table-about",
            games = Games::of(comparison.games),
            stopped = fewest < comparison.games,
            fewest = Games::of(fewest)
        )),
    ]
}
