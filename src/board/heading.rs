//! Where a figure ends up when it heads for a goal, or away from one.

use std::iter;

use super::field::Distance;
use super::patch::{Near, Patch, Whole, Wide};
use super::reach::{Level, Levels, Surroundings};
use super::{Board, DoorId, MAX_SIDE, Mover, Scout, Set, Square};

/// The most points that a move can have.
pub(crate) const MAX_POINTS: usize = 127;

/// Where a figure ends its move, and the doors that it opens on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) to: Square,
    pub(crate) opens: Set<DoorId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Aim {
    /// A place of the goal, or nothing.
    Arrive,
    Nearest,
    /// The nearest place that is not on the goal.
    Beside,
    Farthest,
}

impl Board<'_> {
    /// [`Scout::arrive`], for a single question.
    #[cfg(test)]
    pub(crate) fn arrive(&self, mover: Mover, goal: super::Goal, points: usize) -> Option<Move> {
        Scout::new(self, mover).aim(goal).arrive(points)
    }

    /// The places along the path of a move that ends at `to`, from its start.
    pub(crate) fn path(&self, mover: Mover, to: Square) -> Vec<Square> {
        let around = Surroundings::<Whole>::new(self, mover, MAX_POINTS);
        let end = Whole::only(around.corner, to);
        let mut levels = Levels::<Whole, { MAX_POINTS + 1 }>::new();
        around.flood(&mut levels, MAX_POINTS, (end, 0));
        let back =
            iter::successors(around.cheapest(&levels, end), |&at| around.step_back(&levels, at));
        let mut path: Vec<Square> = back.map(|(place, _)| place).collect();
        path.reverse();
        path
    }
}

impl Scout<'_> {
    pub(crate) fn stay(&self) -> Move {
        Move { to: self.base.place, opens: Set::EMPTY }
    }

    /// The cheapest move that ends on the goal, if there is one.
    #[inline(always)]
    pub(crate) fn arrive(&mut self, points: usize) -> Option<Move> {
        // No path is shorter than the route on the empty board, which settles most questions.
        if self.nearest > self.budget(points) {
            return None;
        }
        // A mover that falls short mostly goes as near as it can, and one flood answers both.
        let aim = if self.doors_hinder() { Aim::Arrive } else { Aim::Nearest };
        let (found, arrives) = self.head(points, aim)?;
        self.nearest_move = Some((points, found));
        arrives.then_some(found)
    }

    /// The cheapest move that ends on the goal, or else as near to it as can be.
    #[inline(always)]
    pub(crate) fn approach(&self, points: usize) -> Move {
        match self.nearest_move {
            Some((tried, found)) if tried == points => found,
            _ => self.head(points, Aim::Nearest).map_or(self.stay(), |(found, _)| found),
        }
    }

    /// The cheapest move that ends as near to the goal as can be without ending on it. A mover that
    /// is on the goal and cannot leave it stays.
    pub(crate) fn escort(&self, points: usize) -> Move {
        self.head(points, Aim::Beside).map_or(self.stay(), |(found, _)| found)
    }

    /// The cheapest move that ends as far from the goal as can be.
    pub(crate) fn retreat(&self, points: usize) -> Move {
        self.head(points, Aim::Farthest).map_or(self.stay(), |(found, _)| found)
    }

    /// The points that are left for steps.
    #[inline(always)]
    fn budget(&self, points: usize) -> Distance {
        let toll = if self.is_engaged { usize::from(self.board.costs.disengage) } else { 0 };
        points.min(MAX_POINTS).saturating_sub(toll) as Distance
    }

    /// The move, and whether it ends on the goal that it heads for.
    #[inline(always)]
    fn head(&self, points: usize, aim: Aim) -> Option<(Move, bool)> {
        if !self.has_route() {
            return None;
        }
        let nearest = self.nearest;
        let may_arrive = matches!(aim, Aim::Arrive | Aim::Nearest);
        if nearest == 0 && may_arrive {
            return Some((self.stay(), true));
        }
        let budget = self.budget(points);
        if may_arrive
            && let Some((to, arrives)) = self.unhindered(budget)
            && (arrives || !self.doors_hinder() || self.has_open_route(to))
        {
            return Some((Move { to, opens: Set::EMPTY }, arrives));
        }
        let search = Search { scout: self, nearest, budget, aim };
        match budget {
            0 => None,
            1..8 => search.run::<Near, 8>(),
            8..16 => search.run::<Wide, 16>(),
            _ => search.run::<Whole, { MAX_POINTS + 1 }>(),
        }
    }
}

/// The choice of one move.
#[derive(Clone, Copy)]
struct Search<'a, 'b> {
    scout: &'a Scout<'b>,
    /// The distance to the goal with every door open.
    nearest: Distance,
    budget: Distance,
    aim: Aim,
}

impl Search<'_, '_> {
    // Not inlined, or the common small window would pay for the stack frame of the largest.
    #[inline(never)]
    fn run<P: Patch, const LEVELS: usize>(&self) -> Option<(Move, bool)> {
        let (scout, budget) = (self.scout, usize::from(self.budget));
        let around = Surroundings::<P>::new(scout.board, scout.mover, budget);
        let corner = around.corner;
        let may_arrive = self.aim != Aim::Farthest && self.nearest <= self.budget;
        let goal = if may_arrive { self.ring::<P>(corner, 0) & around.free } else { P::EMPTY };
        if self.aim == Aim::Arrive && goal.is_empty() {
            return None;
        }
        let (goal, shunned) =
            if self.aim == Aim::Beside { (P::EMPTY, goal) } else { (goal, P::EMPTY) };
        let mut levels = Levels::<P, LEVELS>::new();
        around.flood(&mut levels, budget, (goal, self.nearest.into()));
        let reachable = (levels.last()?.within & around.free) - shunned;
        let arrives = may_arrive && reachable.meets(goal);
        let end = if arrives {
            around.cheapest(&levels, goal)?
        } else if self.aim == Aim::Arrive {
            return None;
        } else {
            // Closed doors can only lengthen routes. So the nearest place with every door open
            // is still the nearest, and still wins its ties, if its own route is no longer.
            let end = around.cheapest(&levels, self.best_through_doors(corner, reachable)?)?;
            if !scout.doors_hinder() || (self.aim != Aim::Farthest && scout.has_open_route(end.0)) {
                end
            } else {
                around.cheapest(&levels, self.best_around_doors(corner, reachable)?)?
            }
        };
        Some((Move { to: end.0, opens: self.doors_crossed(&around, &levels, end) }, arrives))
    }

    /// Among the reachable places, those at `distance` from some landmark of the goal.
    #[inline(always)]
    fn ring<P: Patch>(&self, corner: Square, distance: Distance) -> P {
        let mut ring = P::EMPTY;
        for lead in &self.scout.leads {
            if lead.distance.abs_diff(distance) <= self.budget {
                ring = ring | P::ring(lead.field, corner, distance);
            }
        }
        ring
    }

    /// The reachable places with the least, or greatest, route distance with every door open.
    #[inline(always)]
    fn best_through_doors<P: Patch>(&self, corner: Square, reachable: P) -> Option<P> {
        // A mover that looks for the nearest place has found none at distance 0.
        let least =
            self.nearest.saturating_sub(self.budget).max((self.aim != Aim::Farthest).into());
        let distances = least..self.nearest + self.budget + 1;
        self.pick(reachable, distances.map(|distance| self.ring(corner, distance)))
    }

    /// The same for a mover that closed doors stop.
    #[inline(never)]
    fn best_around_doors<P: Patch>(&self, corner: Square, reachable: P) -> Option<P> {
        let mut rings = self.scout.rings_around_doors();
        let (place, budget) = (self.scout.base.place, usize::from(self.budget));
        let rows = place.y().saturating_sub(budget)..(place.y() + budget + 1).min(MAX_SIDE);
        let columns = (0..P::SIDE).fold(0, |all, y| all | reachable.row(y)) << corner.x();
        // Patches are dear to cut, so none is until a ring comes near.
        while !rings.is_over() && rings.columns_in(rows.clone()) & columns == 0 {
            rings.widen();
        }
        let cut_and_widen = || {
            let ring = P::from_rows(|y| rings.row(corner.y() + y) >> corner.x());
            (!rings.is_over()).then(|| rings.widen()).map(|()| ring)
        };
        self.pick(reachable, iter::from_fn(cut_and_widen))
    }

    /// The places in the first ring that holds any; for `Farthest`, those that last longest.
    #[inline(always)]
    fn pick<P: Patch>(&self, mut places: P, rings: impl Iterator<Item = P>) -> Option<P> {
        for ring in rings {
            if self.aim == Aim::Farthest {
                let beyond = places - ring;
                if beyond.is_empty() {
                    return Some(places);
                }
                places = beyond;
            } else if ring.meets(places) {
                return Some(ring & places);
            }
        }
        None
    }

    #[inline(always)]
    fn doors_crossed<P: Patch>(
        &self,
        around: &Surroundings<P>,
        levels: &[Level<P>],
        end: (Square, usize),
    ) -> Set<DoorId> {
        let board = self.scout.board;
        let base = self.scout.base;
        let mut doors = Set::EMPTY;
        let mut at = Some(end);
        while let Some(step) = at.filter(|&step| around.may_cross_door(levels, step)) {
            doors |= board.terrain().zones(base.size).place(step.0).doors;
            at = around.step_back(levels, step);
        }
        doors & board.closed_doors()
    }
}
