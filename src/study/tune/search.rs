//! Looks for the smallest setting with a given win rate, assuming nothing of the rate's shape.
//!
//! It goes through the shells of the grid from the smallest size up. The settings of a shell run a
//! race: all play a few games, and the nearer to the target play more. A shell too large to enter
//! whole is represented by the neighbours of the last one's leaders, by the settings that change
//! one key alone, and by a random draw.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::Reach;
use super::grid::{Grid, Point};
use crate::sim::Interrupted;
use crate::stats::Proportion;

/// The settings that start in each heat of a race.
pub(super) const RUNNERS: [usize; 5] = [40, 30, 12, 4, 2];
/// The heats that are run even when no setting is near the target, to find the leaders.
pub(super) const SURE_HEATS: usize = 3;
const LEADERS: usize = 4;
/// The standard errors beyond which a gap is not put down to luck.
const BEYOND_LUCK: f64 = 2.5;

/// Counts the wins of some policies on some games at a point; none if it cannot be played.
pub(super) type Measure<'m> =
    dyn Fn(&Point, &[usize], Range<u64>) -> Result<Option<Vec<u64>>, Interrupted> + Sync + 'm;

/// What is known of one setting.
#[derive(Clone, Debug)]
struct Form {
    games: u64,
    /// The policies that may yet be the best here, with their wins. Empty if it cannot be played.
    policies: Vec<(usize, u64)>,
}

impl Form {
    fn best(&self) -> Proportion {
        Proportion::new(self.policies.iter().map(|&(_, wins)| wins).max().unwrap_or(0), self.games)
    }

    /// How far the best rate may be off. It stays above zero at 0% and 100%.
    fn doubt(&self) -> f64 {
        BEYOND_LUCK * Proportion::new(self.best().successes + 2, self.games + 4).standard_error()
    }
}

/// What a search settles on.
#[derive(Debug)]
pub(super) struct Pick {
    pub(super) point: Point,
    /// As far as the search's own games tell.
    pub(super) reach: Reach,
}

pub(super) struct Search<'s> {
    grid: &'s Grid,
    measure: &'s Measure<'s>,
    policies: usize,
    /// The games that a setting has played by the end of each heat.
    heats: [u64; RUNNERS.len()],
    seed: u64,
    /// Each setting's form after each number of games. Targets share it to save work.
    played: BTreeMap<(Point, u64), Form>,
    /// The forms that the current target has asked for, so that no other target can sway its pick.
    known: BTreeMap<Point, Form>,
    pub(super) games_played: u64,
}

impl<'s> Search<'s> {
    pub(super) fn new(
        grid: &'s Grid,
        measure: &'s Measure<'s>,
        policies: usize,
        heats: [u64; RUNNERS.len()],
        seed: u64,
    ) -> Self {
        let (played, known) = Default::default();
        Self { grid, measure, policies, heats, seed, played, known, games_played: 0 }
    }

    pub(super) fn settings_tried(&self) -> usize {
        let playable = self.played.iter().filter(|(_, form)| !form.policies.is_empty());
        playable.map(|((point, _), _)| point).collect::<BTreeSet<&Point>>().len()
    }

    /// The smallest setting that is within `tolerance` with `margin` to spare; failing that, the
    /// smallest within it; failing that, the nearest. None if no setting can be played.
    pub(super) fn find(
        &mut self,
        target: f64,
        tolerance: f64,
        margin: f64,
    ) -> Result<Option<Pick>, Interrupted> {
        self.known.clear();
        let (mut leaders, mut winners) = (Vec::<Point>::new(), Vec::<Point>::new());
        for (size, points) in self.grid.shells() {
            let ranked = self.race(self.runners(size, points, &leaders), target, tolerance)?;
            let Some(winner) = ranked.first() else { continue };
            if self.gap(winner, target) <= tolerance - margin {
                let point = self.trim(winner.clone(), target, tolerance - margin)?;
                return Ok(Some(Pick { point, reach: Reach::Reached }));
            }
            winners.push(winner.clone());
            leaders = ranked.into_iter().take(LEADERS).collect();
        }
        let near = winners.iter().find(|point| self.gap(point, target) <= tolerance).cloned();
        let point = match near {
            Some(near) => Some(near),
            None => self.nearest(winners, target)?,
        };
        Ok(point.map(|point| Pick { reach: self.reach(&point, target, tolerance), point }))
    }

    /// Gives every setting that was tried a second chance against the winners of the shells.
    fn nearest(
        &mut self,
        mut winners: Vec<Point>,
        target: f64,
    ) -> Result<Option<Point>, Interrupted> {
        let mut others: Vec<Point> =
            self.known.keys().filter(|point| !winners.contains(point)).cloned().collect();
        others.sort_by_key(|point| self.grid.size(point));
        winners.extend(self.race(others, target, f64::INFINITY)?.into_iter().next());
        winners.sort_by_key(|point| self.grid.size(point));
        Ok(self.race(winners, target, f64::INFINITY)?.into_iter().next())
    }

    fn reach(&self, nearest: &Point, target: f64, tolerance: f64) -> Reach {
        let is_above = |form: &Form| form.best().rate() > target;
        let own = &self.known[nearest];
        // A setting that has played few games may lie across the target by luck alone.
        let lies_across = |form: &Form| {
            let is_sure =
                (form.best().rate() - target).abs() > form.doubt() || form.games == own.games;
            !form.policies.is_empty() && is_above(form) != is_above(own) && is_sure
        };
        match self.gap(nearest, target) {
            gap if gap <= tolerance => Reach::Reached,
            gap if gap <= own.doubt() || self.known.values().any(lies_across) => Reach::Missed,
            _ => Reach::Beyond,
        }
    }

    /// Takes back the steps that a setting does not need, which luck may have let it keep.
    fn trim(&mut self, point: Point, target: f64, reach: f64) -> Result<Point, Interrupted> {
        let smaller = self.grid.shells().take_while(|&(size, _)| size < self.grid.size(&point));
        let runners = smaller.flat_map(|(size, _)| self.grid.neighbours(&point, size)).collect();
        match self.race(runners, target, reach)?.into_iter().next() {
            Some(winner) if self.gap(&winner, target) <= reach => self.trim(winner, target, reach),
            _ => Ok(point),
        }
    }

    fn runners(&self, size: u64, points: u64, leaders: &[Point]) -> Vec<Point> {
        if points <= RUNNERS[0] as u64 {
            return (0..points).map(|index| self.grid.point(size, index)).collect();
        }
        let origin = self.grid.shells().next().map(|(least, _)| self.grid.point(least, 0));
        let parents = leaders.iter().chain(&origin);
        let mut runners: BTreeSet<Point> =
            parents.flat_map(|parent| self.grid.neighbours(parent, size)).collect();
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(self.seed.wrapping_add(size));
        while runners.len() < RUNNERS[0] {
            runners.insert(self.grid.point(size, generator.random_range(0..points)));
        }
        runners.into_iter().collect()
    }

    /// Ranks the playable runners, the nearest first. It ends early if none can be within `reach`.
    fn race(
        &mut self,
        mut runners: Vec<Point>,
        target: f64,
        reach: f64,
    ) -> Result<Vec<Point>, Interrupted> {
        for (heat, games) in self.heats.into_iter().enumerate() {
            let field = if heat == 0 { runners.len() } else { runners.len().min(RUNNERS[heat]) };
            let has_hope =
                |point: &Point| self.gap(point, target) - self.known[point].doubt() <= reach;
            if heat >= SURE_HEATS && !runners[..field].iter().any(has_hope) {
                break;
            }
            self.play_up_to(&runners[..field], games)?;
            runners.retain(|point| !self.known[point].policies.is_empty());
            let field = field.min(runners.len());
            // The sort is stable, so among equals the smaller setting stays ahead.
            runners[..field].sort_by(|a, b| self.gap(a, target).total_cmp(&self.gap(b, target)));
        }
        Ok(runners)
    }

    fn play_up_to(&mut self, points: &[Point], games: u64) -> Result<(), Interrupted> {
        let unknown = Form { games: 0, policies: (0..self.policies).map(|one| (one, 0)).collect() };
        let play = |point: &Point| {
            if let Some(form) = self.played.get(&(point.clone(), games)) {
                return Ok((point.clone(), form.clone(), 0));
            }
            let Form { games: played, policies } = self.known.get(point).unwrap_or(&unknown);
            let asked: Vec<usize> = policies.iter().map(|&(policy, _)| policy).collect();
            let wins = (self.measure)(point, &asked, played + 1..games + 1)?.unwrap_or_default();
            let cost = wins.len() as u64 * (games - played);
            let sums = policies.iter().zip(wins).map(|(&(policy, old), new)| (policy, old + new));
            let mut form = Form { games, policies: sums.collect() };
            let floor = (form.best().rate() - form.doubt()) * games as f64;
            form.policies.retain(|&(_, wins)| wins as f64 >= floor);
            Ok((point.clone(), form, cost))
        };
        let is_behind =
            |point: &&Point| self.known.get(*point).is_none_or(|form| form.games < games);
        let played: Vec<_> =
            points.par_iter().filter(is_behind).map(play).collect::<Result<_, _>>()?;
        for (point, form, cost) in played {
            self.played.insert((point.clone(), games), form.clone());
            self.known.insert(point, form);
            self.games_played += cost;
        }
        Ok(())
    }

    fn gap(&self, point: &Point, target: f64) -> f64 {
        (self.known[point].best().rate() - target).abs()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Searches three keys that go from 0 to 10 and stand at 5, with noiseless win rates.
    fn find(rate: impl Fn(&[usize], usize) -> f64 + Sync, target: f64) -> Pick {
        let grid = Grid::new(vec![(0..=10_u64).map(|value| value.abs_diff(5)).collect(); 3]);
        let measure = |point: &Point, policies: &[usize], games: Range<u64>| {
            let count = (games.end - games.start) as f64;
            Ok(Some(
                policies.iter().map(|&one| (rate(point, one) * count).round() as u64).collect(),
            ))
        };
        let mut search = Search::new(&grid, &measure, 2, [50, 200, 1000, 4000, 20_000], 1);
        search.find(target, 0.02, 0.005).unwrap().unwrap()
    }

    #[test]
    fn it_follows_a_slope_to_the_smallest_setting() {
        let slope = |at: &[usize], _| {
            0.7 - 0.04 * at[0] as f64 - 0.03 * at[1] as f64 - 0.005 * at[2] as f64
        };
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
}
