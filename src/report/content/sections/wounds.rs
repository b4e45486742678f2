//! What wounds the Griffons.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::report::content::chart::{
    Axis, Body, Chart, ChartName, Lane, Lanes, Mark, Unit, palette,
};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::say;
use crate::report::wording::text::spaced;
use crate::report::wording::values::{Decimal, Games, Percent};
use crate::rules::Rules;
use crate::scenario::Scenario;
use crate::sim::{Detail, Harm};
use crate::study::Cell;
use crate::wording::Language;

/// The table has them all.
const SOURCES_IN_CHART: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Attacks,
    Sacrifices,
    Events,
    Traps,
}

struct WoundSource {
    name: String,
    kind: Kind,
    wounds: u64,
}

impl WoundSource {
    fn of(language: Language, rules: &Rules, harm: Harm, wounds: u64) -> Self {
        let (name, kind) = match harm {
            Harm::Blows(profile, mode) => {
                let figure = &rules.profile(profile).name;
                (say!(language, "harm-blows", figure, mode = mode.to_string()), Kind::Attacks)
            }
            Harm::Sacrifice(profile) => (
                say!(language, "harm-sacrifice", figure = rules.profile(profile).name),
                Kind::Sacrifices,
            ),
            Harm::TurnedGriffon => (say!(language, "harm-turned"), Kind::Events),
            Harm::Card(card) => (language.show(&rules.card(card).name), Kind::Events),
            Harm::Trap(trap) => (
                say!(language, "harm-trap", name = spaced(&rules.mission.trigger(trap).key)),
                Kind::Traps,
            ),
        };
        Self { name, kind, wounds }
    }
}

pub(crate) fn in_full(scenario: &Scenario, best: Cell<'_>, detail: &Detail) -> Vec<Block> {
    let language = scenario.language;
    let felt = detail.wounds.iter().filter(|(_, wounds)| **wounds > 0);
    let sources =
        felt.map(|(&harm, &wounds)| WoundSource::of(language, &best.variant.rules, harm, wounds));
    let sources = sources.sorted_by_key(|source| Reverse(source.wounds)).collect_vec();
    let Some(worst) = sources.first() else {
        return vec![Block::Text(say!(language, "wounds-none"))];
    };
    let total: u64 = detail.wounds.values().sum();
    let per_game = |wounds: u64| Decimal(wounds as f64 / detail.games as f64, 2);
    let share = |source: &WoundSource| Percent(source.wounds as f64 / total as f64);
    let answer = say!(
        language,
        "wounds",
        wounds = per_game(total),
        source = worst.name,
        share = share(worst)
    );
    let shown = &sources[..sources.len().min(SOURCES_IN_CHART)];
    let lanes = shown.iter().map(|source| {
        let bar = Mark::Bar(
            [0.0, share(source).0],
            palette::of_series(source.kind as usize),
            String::new(),
        );
        Lane::new(source.name.clone(), language.show(share(source)), [bar])
    });
    let legend = [
        (say!(language, "harms-attacks"), Kind::Attacks),
        (say!(language, "harms-sacrifices"), Kind::Sacrifices),
        (say!(language, "harms-events"), Kind::Events),
        (say!(language, "harms-traps"), Kind::Traps),
    ];
    let legend =
        legend.into_iter().filter(|(_, kind)| shown.iter().any(|source| source.kind == *kind));
    let axis = Axis::fitting(say!(language, "axis-wounds"), Unit::Percent, [share(worst).0]);
    let chart = Chart {
        name: ChartName::Wounds,
        title: say!(language, "wounds-chart"),
        subtitle: say!(
            language,
            "played-by",
            games = Games::of(detail.games),
            player = best.contender
        ),
        legend: legend.map(|(name, kind)| (name, palette::of_series(kind as usize))).collect(),
        body: Body::Lanes(Lanes::new(axis, lanes)),
    };
    let rows = sources.iter().map(|source| {
        [source.name.clone(), language.show(per_game(source.wounds)), language.show(share(source))]
    });
    let table = Table::new([say!(language, "column-source")])
        .numbers([say!(language, "column-per-game"), say!(language, "column-share")])
        .rows(rows);
    let about = Block::Note(say!(language, "wounds-table-about"));
    let details = vec![chart.into(), Block::Table(table), about];
    vec![Block::Text(answer), Block::Fold(say!(language, "wounds-details"), details)]
}
