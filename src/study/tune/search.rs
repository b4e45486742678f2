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
const LEADERS: usize = 6;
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

    /// Looks for a smaller setting near one that will do: with steps taken back, or with steps
    /// moved to another key.
    fn trim(&mut self, point: Point, target: f64, reach: f64) -> Result<Point, Interrupted> {
        let grid = self.grid;
        let sizes: Vec<u64> = grid
            .shells()
            .map(|(size, _)| size)
            .take_while(|&size| size < grid.size(&point))
            .collect();
        let around = |points: &BTreeSet<Point>, size: u64| -> BTreeSet<Point> {
            points.iter().flat_map(|point| grid.neighbours(point, size)).collect()
        };
        let own = BTreeSet::from([point.clone()]);
        let mut runners: BTreeSet<Point> =
            sizes.iter().flat_map(|&size| around(&own, size)).collect();
        if let [.., lower, next] = sizes[..] {
            runners.extend(around(&around(&around(&own, next), lower), next));
        }
        match self.race(runners.into_iter().collect(), target, reach)?.into_iter().next() {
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
                return Ok(runners);
            }
            self.play_up_to(&runners[..field], games)?;
            runners.retain(|point| !self.known[point].policies.is_empty());
            let field = field.min(runners.len());
            // The sort is stable, so among equals the smaller setting stays ahead.
            runners[..field].sort_by(|a, b| self.gap(a, target).total_cmp(&self.gap(b, target)));
        }
        self.second_chance(&mut runners, target)?;
        Ok(runners)
    }

    /// The early heats share their games, and so their luck, which may have put the wrong runners
    /// nearest the target. The winner's longer run shows how much luck that was.
    fn second_chance(&mut self, runners: &mut [Point], target: f64) -> Result<(), Interrupted> {
        let Some(winner) = runners.first().cloned() else { return Ok(()) };
        let corrected_gap = |point: &Point| {
            let form = &self.known[point];
            let luck = self.played[&(winner.clone(), form.games)].best().rate()
                - self.known[&winner].best().rate();
            (form.best().rate() - luck - target).abs()
        };
        let gaps = runners.iter().take(RUNNERS[SURE_HEATS - 1]).map(corrected_gap).enumerate();
        let (best, _) = gaps.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
        for games in self.heats {
            self.play_up_to(&runners[best..=best], games)?;
        }
        if self.gap(&runners[best], target) < self.gap(&winner, target) {
            runners[..=best].rotate_right(1);
        }
        Ok(())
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
