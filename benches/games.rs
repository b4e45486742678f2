//! Whole games, through the library's front: keyed dice, tallies and all.

use divan::Bencher;
use divan::counter::ItemsCount;
use hybrid_balance::{Estimate, Scenario, Simulation};
use rayon::ThreadPoolBuilder;

const LARGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/large.toml");
const CROWD: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/crowd.toml");
/// Every run trains anew, so where that is not what is timed it is kept short.
const SHORT_TRAINING: &str = "training.games=4000";

fn main() {
    divan::main();
}

fn load(scenario: &str) -> Scenario {
    Scenario::load(scenario, &[SHORT_TRAINING]).unwrap()
}

/// Times a run, and checks that each one repeats the first. Returns its win rate.
fn time(
    bencher: Bencher<'_, '_>,
    scenario: &Scenario,
    policy: &str,
    games: u64,
    threads: usize,
) -> Estimate {
    let simulation = Simulation::new(scenario).policy(policy).games(games);
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let play = || pool.install(|| simulation.run().unwrap());
    let first = play();
    bencher.counter(ItemsCount::new(games)).bench_local(|| assert_eq!(play(), first));
    first.policies[0].win_rate
}

/// Holds a rate against that of the two reference simulators.
fn assert_expected(policy: &str, rate: Estimate) {
    let start = format!("laboratory,{policy},,griffon_win_rate,");
    let row =
        include_str!("../tests/data/expected.csv").lines().find_map(|row| row.strip_prefix(&start));
    let expected: f64 = row.unwrap().split(',').next().unwrap().parse().unwrap();
    assert!((rate.value - expected).abs() < rate.high - rate.low, "{rate:?} is not {expected}");
}

#[divan::bench(args = ["rush", "aggressive", "cautious", "balanced", "split"], sample_count = 7)]
fn script(bencher: Bencher<'_, '_>, policy: &str) {
    assert_expected(policy, time(bencher, &load("laboratory"), policy, 10_000, 1));
}

#[divan::bench(args = [1, 2], sample_count = 7)]
fn balanced_by_threads(bencher: Bencher<'_, '_>, threads: usize) {
    assert_expected("balanced", time(bencher, &load("laboratory"), "balanced", 30_000, threads));
}

#[divan::bench(args = [1, 2], sample_count = 3)]
fn lookahead_8_by_threads(bencher: Bencher<'_, '_>, threads: usize) {
    assert!(time(bencher, &load("laboratory"), "lookahead-8", 200, threads).value >= 0.65);
}

#[divan::bench(sample_count = 3)]
fn trained(bencher: Bencher<'_, '_>) {
    assert!(time(bencher, &load("laboratory"), "trained", 100_000, 1).value >= 0.45);
}

/// The whole of the default training, and a few games to show what it gave.
#[divan::bench(args = [1, 2], sample_count = 3)]
fn training_by_threads(bencher: Bencher<'_, '_>, threads: usize) {
    let scenario = Scenario::load("laboratory", &[]).unwrap();
    assert!(time(bencher, &scenario, "trained", 1000, threads).value >= 0.77);
}

#[divan::bench(args = ["prison", "relic", "last-stand"], sample_count = 7)]
fn mission(bencher: Bencher<'_, '_>, scenario: &str) {
    let rate = time(bencher, &load(scenario), "balanced", 10_000, 1);
    assert!(rate.low > 0.0 && rate.high < 1.0);
}

#[divan::bench(sample_count = 5)]
fn large_map(bencher: Bencher<'_, '_>) {
    let rate = time(bencher, &load(LARGE), "balanced", 10_000, 1);
    assert!(rate.low > 0.0 && rate.high < 1.0);
}

/// A short training, with 8 figures and with 64.
#[divan::bench(args = [1, 8], sample_count = 3)]
fn training_by_figures(bencher: Bencher<'_, '_>, times: u32) {
    let forces = [("griffon.purifier", 4), ("scorpion.hybrid", 2), ("scorpion.pest", 2)];
    let [a, b, c] = forces.map(|(key, count)| format!("forces.{key}={}", count * times));
    let scenario = Scenario::load(CROWD, &[SHORT_TRAINING, &a, &b, &c]).unwrap();
    assert!(time(bencher, &scenario, "trained", 100, 1).value > 0.0);
}

/// From the file to the end of the first game, with no table left over from the sample before.
#[divan::bench(sample_count = 5)]
fn large_map_set_up() {
    let scenario = load(LARGE);
    let assessment = Simulation::new(&scenario).policy("balanced").games(1).run().unwrap();
    assert_eq!(assessment.policies[0].games, 1);
}
