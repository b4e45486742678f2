//! Do the trained player's ranges hold over seeds, and is only what is real called real?
//!
//! No constant was fitted on these missions. The whole takes minutes:
//! `cargo test --release --lib calibration -- --ignored --nocapture`

use itertools::Itertools;

use super::testing::{find, request_for};
use super::{Comparison, Lineup, Plan};
use crate::scenario::Scenario;
use crate::stats::{Estimate, Proportion};

const MISSIONS: [&str; 3] = [
    include_str!("../../tests/data/calibration/den.toml"),
    include_str!("../../tests/data/calibration/bridge.toml"),
    include_str!("../../tests/data/calibration/cellar.toml"),
];
/// The first has an effect, and the others have none.
const VARIANTS: [&str; 4] = ["Threshold", "Renumbered", "Mirrored", "Idle"];
/// The usual training is divided by each of these.
const SHORTER: [u64; 2] = [10, 80];

#[derive(Debug, Default)]
struct Calibration {
    /// Of the null variants that have a training of their own, judged with no adjustment.
    nulls_called_real: Proportion,
    rates_held: Proportion,
    differences_held: Proportion,
    effects_found: Proportion,
    /// The ranges of short trainings that hold the mean of the usual ones.
    short_held: Proportion,
}

fn note(count: &mut Proportion, is_so: bool) {
    *count += Proportion::new(is_so.into(), 1);
}

fn holds(range: &Estimate, value: f64) -> bool {
    (range.low..=range.high).contains(&value)
}

fn mean(estimates: &[Estimate]) -> f64 {
    estimates.iter().map(|one| one.value).sum::<f64>() / estimates.len() as f64
}

fn with_null_variants(mission: &str) -> String {
    let map = mission.split("'''").nth(1).unwrap();
    let renumbered = map.replace('1', "?").replace('2', "1").replace('?', "2");
    let mirrored = map.lines().map(|row| row.chars().rev().collect::<String>()).join("\n");
    format!(
        "{mission}
        [variants]
        Renumbered.board.map = '''{renumbered}'''
        Mirrored.board.map = '''{mirrored}'''
        Idle.reinforcements.aberration = 9"
    )
}

fn compare(scenario: &Scenario, variants: &[&str], seeds: u64, games: u64) -> Vec<Comparison> {
    let compared = |seed| {
        let plan = Plan::compare(Lineup::new(scenario, variants, Vec::new()).unwrap(), None);
        find(scenario, &request_for(&["trained"], seed, games), plan).comparison.unwrap()
    };
    (1..=seeds).map(compared).collect()
}

impl Calibration {
    fn of(missions: &[&str], seeds: u64, games: u64) -> Self {
        let mut found = Self::default();
        missions.iter().for_each(|mission| found.add(&with_null_variants(mission), seeds, games));
        println!("{found:#?}");
        found
    }

    fn add(&mut self, mission: &str, seeds: u64, games: u64) {
        let scenario = Scenario::from_text(mission, &[]).unwrap();
        let runs = compare(&scenario, &VARIANTS, seeds, games);
        let cells = |variant: usize| runs.iter().map(move |run| &run.variants[variant].cells[0]);
        let rates = |variant: usize| cells(variant).map(|cell| cell.win_rate).collect_vec();
        let differences = |variant: usize| cells(variant).map(|cell| cell.difference.unwrap());
        for variant in 0..VARIANTS.len() {
            let rates = rates(variant);
            rates.iter().for_each(|one| note(&mut self.rates_held, holds(one, mean(&rates))));
            let width = rates.iter().map(|one| one.half_width()).sum::<f64>() / seeds as f64;
            let name = &runs[0].variants[variant].variant.name;
            let each = rates.iter().map(|one| format!("{:.1}", 100.0 * one.value)).join(" ");
            println!("{name}: {:.1} ± {:.1} ({each})", 100.0 * mean(&rates), 100.0 * width);
        }
        let effects = differences(1).map(|one| one.estimate).collect_vec();
        effects.iter().for_each(|one| note(&mut self.differences_held, holds(one, mean(&effects))));
        println!("effect: {:+.1}", 100.0 * mean(&effects));
        differences(1).for_each(|one| note(&mut self.effects_found, one.is_real));
        for null in differences(2).chain(differences(3)) {
            note(&mut self.nulls_called_real, null.is_real || !holds(&null.estimate, 0.0));
        }
        assert!(differences(4).all(|idle| idle.changed_games == 0 && !idle.is_real));

        for divisor in SHORTER {
            let short = format!("training.games={}", scenario.training_games / divisor);
            let short = Scenario::from_text(mission, &[&short]).unwrap();
            for run in compare(&short, &[], seeds, games / 10) {
                note(&mut self.short_held, holds(&run.best().win_rate, mean(&rates(0))));
            }
        }
    }
}

#[test]
#[ignore = "it takes minutes"]
fn over_twenty_seeds_on_three_missions() {
    let found = Calibration::of(&MISSIONS, 20, 4000);
    assert!(found.nulls_called_real.rate() <= 0.05);
    for share in [found.rates_held, found.differences_held, found.effects_found, found.short_held] {
        assert!(share.rate() >= 0.9, "{share:?}");
    }
}

/// So few seeds can show only a gross fault. One miss of each kind is well within luck.
#[test]
fn over_four_seeds_on_one_mission() {
    let found = Calibration::of(&MISSIONS[..1], 4, 4000);
    assert!(found.nulls_called_real.successes <= 1);
    for share in [found.rates_held, found.differences_held, found.effects_found, found.short_held] {
        assert!(share.trials - share.successes <= 1 + share.trials / 16, "{share:?}");
    }
}
