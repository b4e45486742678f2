//! What wounds the Griffons.

use std::cmp::Reverse;

use super::{Section, Topic};
use crate::report::content::table::Table;
use crate::report::render::chart::{Axis, Body, Chart, Mark, Row, Rows, Unit, palette};
use crate::report::wording::text::{count, percent};
use crate::rules::{Mode, Rules};
use crate::sim::{Detail, Harm};
use crate::study::Cell;

const KINDS: [&str; 3] = ["Attacks", "Sacrifices", "Events"];

/// What people call a source of wounds, and the index of its kind.
fn describe(harm: Harm, rules: &Rules) -> (String, usize) {
    match harm {
        Harm::Blows(profile, mode) => {
            let manner = match mode {
                Mode::Firing => "shots",
                Mode::Defensive => "ripostes",
                Mode::Offensive | Mode::Moving => "melee",
            };
            (format!("{}, {manner}", rules.profile(profile).name), 0)
        }
        Harm::Sacrifice(profile) => (format!("{}, sacrifice", rules.profile(profile).name), 1),
        Harm::TurnedGriffon => ("Turned Griffons".to_owned(), 2),
        Harm::Trap(trap) => (rules.mission.trigger(trap).key.clone(), 2),
        Harm::Card(card) => (rules.card(card).name.to_string(), 2),
    }
}

pub(super) fn section(best: Cell<'_>, detail: &Detail) -> Section {
    let felt = detail.wounds.iter().filter(|(_, wounds)| **wounds > 0);
    let mut sources: Vec<_> =
        felt.map(|(&harm, &wounds)| (describe(harm, &best.variant.rules), wounds)).collect();
    sources.sort_by_key(|&(_, wounds)| Reverse(wounds));
    let Some(((worst, _), most)) = sources.first() else {
        return Section::new(Topic::Wounds, ["No Griffon was wounded in any game.".to_owned()], "");
    };
    let total: u64 = detail.wounds.values().sum();
    let (per_game, share) = (
        |wounds: u64| wounds as f64 / detail.games as f64,
        |wounds: u64| wounds as f64 / total as f64,
    );
    let answer = format!(
        "With {}, the Griffons take {:.1} wounds a game. The largest source is “{worst}”, with {} of them.",
        best.contender,
        per_game(total),
        percent(share(*most)),
    );
    let rows = sources.iter().map(|((label, kind), wounds)| Row {
        label: label.clone(),
        note: percent(share(*wounds)),
        marks: vec![Mark::Bar([0.0, share(*wounds)], palette::of_series(*kind), String::new())],
    });
    let axis = Axis::fitting("Share of all wounds", Unit::Percent, [share(*most)]);
    let chart = Chart {
        name: "wounds".to_owned(),
        title: "Wounds to Griffons, by source".to_owned(),
        subtitle: format!("{} with {}.", count(detail.games, "game"), best.contender),
        legend: KINDS
            .iter()
            .enumerate()
            .map(|(kind, &name)| (name.to_owned(), palette::of_series(kind)))
            .collect(),
        body: Body::Rows(Rows { axis, reference: None, rows: rows.collect() }),
    };
    let numbers = sources.iter().map(|((label, _), wounds)| {
        [label.clone(), format!("{:.2}", per_game(*wounds)), percent(share(*wounds))]
    });
    let reading = "The longer the bar, the more of the Griffons' health goes that way. Damage beyond \
                   a Griffon's last point of health is not counted.";
    let table = Table::new(["Source"]).numbers(["Wounds a game", "Share"]).rows(numbers);
    Section::new(Topic::Wounds, [answer], reading).charts([chart]).table(table)
}
