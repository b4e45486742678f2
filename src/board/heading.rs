//! Where a figure ends up when it heads for a goal, or away from one.

use std::iter;

use super::field::{Distance, rings};
use super::goal::Leads;
use super::patch::{Near, Patch, Whole, Wide};
use super::reach::{Level, Levels, Surroundings};
use super::{Board, DoorId, Goal, Mover, Set, Square};

/// The most points that a move can have. A field's rings repeat every 256, so the distances of
/// the reachable places must span less than that.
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
    Farthest,
}

impl<'t> Board<'t> {
    pub(crate) fn stay(&self, mover: Mover) -> Move {
        Move { to: self.base(mover.figure).place, opens: Set::EMPTY }
    }

    /// The cheapest move that ends on the goal, if there is one.
    pub(crate) fn arrive(&self, mover: Mover, goal: Goal, points: usize) -> Option<Move> {
        self.head(mover, goal, points, Aim::Arrive)
    }

    /// The cheapest move that ends on the goal, or else as near to it as can be.
    pub(crate) fn approach(&self, mover: Mover, goal: Goal, points: usize) -> Move {
        self.head(mover, goal, points, Aim::Nearest).unwrap_or_else(|| self.stay(mover))
    }

    /// The cheapest move that ends as far from the goal as can be.
    pub(crate) fn retreat(&self, mover: Mover, goal: Goal, points: usize) -> Move {
        self.head(mover, goal, points, Aim::Farthest).unwrap_or_else(|| self.stay(mover))
    }

    /// The places along the path of a move that ends at `to`, from its start.
    pub(crate) fn path(&self, mover: Mover, to: Square) -> Vec<Square> {
        let around = Surroundings::<Whole>::new(self, mover);
        let end = Whole::only(around.corner, to);
        let mut levels = Levels::<Whole, { MAX_POINTS + 1 }>::new();
        around.flood(&mut levels, MAX_POINTS, end);
        let back =
            iter::successors(around.cheapest(&levels, end), |&at| around.step_back(&levels, at));
        let mut path: Vec<Square> = back.map(|(place, _)| place).collect();
        path.reverse();
        path
    }

    fn head(&self, mover: Mover, goal: Goal, points: usize, aim: Aim) -> Option<Move> {
        let mut leads = Leads::new();
        let nearest = leads.find(self, mover, goal)?;
        if nearest == 0 && aim != Aim::Farthest {
            return Some(self.stay(mover));
        }
        let engaged = self.in_contact(self.base(mover.figure)).meets(mover.enemies);
        let toll = if engaged { usize::from(self.costs.disengage) } else { 0 };
        let budget = points.min(MAX_POINTS).saturating_sub(toll) as Distance;
        // No path is shorter than the route on the empty board, which settles most questions.
        if aim == Aim::Arrive && nearest > budget {
            return None;
        }
        let search = Search { board: self, mover, leads: &leads, nearest, budget, aim };
        match budget {
            0 => None,
            1..8 => search.run::<Near, 8>(),
            8..16 => search.run::<Wide, 16>(),
            _ => search.run::<Whole, { MAX_POINTS + 1 }>(),
        }
    }
}

/// The choice of one move.
struct Search<'a, 't> {
    board: &'a Board<'t>,
    mover: Mover,
    leads: &'a Leads<'t>,
    /// The distance to the goal with every door open.
    nearest: Distance,
    budget: Distance,
    aim: Aim,
}

impl Search<'_, '_> {
    // Not inlined, or the common small window would pay for the stack frame of the largest.
    #[inline(never)]
    fn run<P: Patch, const LEVELS: usize>(&self) -> Option<Move> {
        let around = Surroundings::<P>::new(self.board, self.mover);
        let may_arrive = self.aim != Aim::Farthest && self.nearest <= self.budget;
        let goal =
            if may_arrive { self.ring::<P>(around.corner, 0) & around.free } else { P::EMPTY };
        let mut levels = Levels::<P, LEVELS>::new();
        around.flood(&mut levels, usize::from(self.budget), goal);
        let reachable = levels.last()?.within & around.free;
        let best = if reachable.meets(goal) {
            goal
        } else if self.aim == Aim::Arrive {
            return None;
        } else {
            self.best_by_route(around.corner, reachable)?
        };
        let end = around.cheapest(&levels, best)?;
        Some(Move { to: end.0, opens: self.doors_crossed(&around, &levels, end) })
    }

    /// Among the reachable places, those at `distance` from some landmark of the goal.
    #[inline(always)]
    fn ring<P: Patch>(&self, corner: Square, distance: Distance) -> P {
        let mut ring = P::EMPTY;
        for lead in self.leads.iter() {
            if lead.distance.abs_diff(distance) <= self.budget {
                ring = ring | lead.field.ring(corner, distance);
            }
        }
        ring
    }

    /// The reachable places with the least, or greatest, route distance to the goal.
    #[inline(always)]
    fn best_by_route<P: Patch>(&self, corner: Square, reachable: P) -> Option<P> {
        if self.board.doors_hinder(self.mover) {
            return if self.board.terrain().fits::<Wide>() {
                self.best_around_doors::<P, Wide>(corner, reachable)
            } else {
                self.best_around_doors::<P, Whole>(corner, reachable)
            };
        }
        let distances = self.nearest.saturating_sub(self.budget)..=self.nearest + self.budget;
        self.pick(reachable, distances.map(|distance| self.ring(corner, distance)))
    }

    /// The same for a mover that closed doors stop. A table would be needed for each state of the
    /// doors, so the routes are flooded afresh, on a patch `B` that holds the whole board.
    #[inline(never)]
    fn best_around_doors<P: Patch, B: Patch>(&self, corner: Square, reachable: P) -> Option<P> {
        let mut on_board = B::EMPTY;
        for y in 0..P::SIDE {
            on_board.add(Square::default(), corner.y() + y, reachable.row(y) << corner.x());
        }
        let gait = self.board.gait(self.mover);
        let best =
            self.pick(on_board, rings::<B>(&self.board.ground, gait, self.leads.targets()))?;
        let row = |y: usize| if y < B::SIDE { best.row(y) >> corner.x() } else { 0 };
        Some(P::from_rows(|y| row(corner.y() + y)))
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
        let base = self.board.base(self.mover.figure);
        let mut doors = Set::EMPTY;
        let mut at = Some(end);
        while let Some((place, cost)) = at.filter(|&(_, cost)| around.may_cross_door(levels, cost))
        {
            doors |= self.board.terrain().doors_under(base.moved_to(place));
            at = around.step_back(levels, (place, cost));
        }
        doors & self.board.closed_doors()
    }
}
