//! The search, on win rates that are known.

use std::ops::Range;

use super::Reach;
use super::grid::{Grid, Point};
use super::search::{Pick, Search};

/// Searches three keys that go from 0 to 10 and stand at 5, with noiseless win rates.
fn find(rate: impl Fn(&[usize], usize) -> f64 + Sync, target: f64) -> Pick {
    let grid = Grid::new(vec![(0..=10_u64).map(|value| value.abs_diff(5)).collect(); 3]);
    let measure = |point: &Point, policies: &[usize], games: Range<u64>| {
        let count = (games.end - games.start) as f64;
        Ok(Some(policies.iter().map(|&one| (rate(point, one) * count).round() as u64).collect()))
    };
    let mut search = Search::new(&grid, &measure, 2, [50, 200, 1000, 4000, 20_000], 1);
    search.find(target, 0.02, 0.005).unwrap().unwrap()
}

#[test]
fn it_follows_a_slope_to_the_smallest_setting() {
    let slope =
        |at: &[usize], _| 0.7 - 0.04 * at[0] as f64 - 0.03 * at[1] as f64 - 0.005 * at[2] as f64;
    assert_eq!(find(slope, 0.615).point, [0, 2, 5]);
}

#[test]
fn it_finds_a_peak_that_lies_beyond_a_dip() {
    let bumpy = |at: &[usize], _| match at[1] {
        9 => 0.6,
        6..=8 => 0.1,
        _ => 0.3 + 0.005 * at[0] as f64,
    };
    assert_eq!(find(bumpy, 0.6).point, [5, 9, 5]);
}

#[test]
fn it_judges_each_setting_by_the_policy_that_is_best_there() {
    let rate = |at: &[usize], policy| if policy == 0 { 0.3 } else { 0.05 * at[2] as f64 };
    assert_eq!(find(rate, 0.45).point, [5, 5, 9]);
}

#[test]
fn a_target_out_of_reach_gets_the_smallest_of_the_nearest_settings() {
    let pick = find(|at, _| 0.05 * at[0] as f64, 0.9);
    assert_eq!((pick.point, pick.reach), (vec![10, 5, 5], Reach::Beyond));
}

#[test]
fn a_target_between_two_settings_is_missed_but_not_out_of_reach() {
    let pick = find(|at, _| if at[0] > 6 { 0.8 } else { 0.2 }, 0.7);
    assert_eq!((pick.point, pick.reach), (vec![7, 5, 5], Reach::Missed));
}

#[test]
fn luck_that_all_settings_share_in_their_first_games_does_not_decide() {
    let grid = Grid::new(vec![vec![1; 12]]);
    let measure = |point: &Point, _: &[usize], games: Range<u64>| {
        let luck = if games.end <= 4001 { 0.04 } else { -0.01 };
        let rate = 0.44 + 0.01 * point[0] as f64 + luck;
        Ok(Some(vec![(rate * (games.end - games.start) as f64).round() as u64]))
    };
    let mut search = Search::new(&grid, &measure, 1, [50, 200, 1000, 4000, 20_000], 1);
    assert_eq!(search.find(0.5, 0.02, 0.005).unwrap().unwrap().point, [6]);
}
