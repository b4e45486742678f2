//! Where a figure ends up when it heads for a goal, or away from one.

use std::iter;

use super::flood::{Flood, Mover};
use super::scout::{Bearing, Scout, ShortFlood};
use crate::board::geometry::{MAX_SIDE, Set, Square, Window, Window32, Window64};
use crate::board::position::Board;
use crate::board::tables::{Distance, DoorId, Field};

/// The most points that a move can have: its own, those of an ability and of four boosts, 30 each.
const MAX_POINTS: usize = 180;

type LongFlood = Flood<Window32, 16>;
type WholeFlood = Flood<Window64, { MAX_POINTS + 1 }>;

/// Where a figure ends its move, and the doors that it opens on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Move {
    pub(crate) to: Square,
    pub(crate) opens: Set<DoorId>,
}

/// Which of the reachable places a mover wants. Ties go to the cheapest, then to the first.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Wish {
    /// A place of the goal, or nothing.
    Arrive,
    Nearest,
    /// The nearest that is not on the goal.
    Beside,
    Farthest,
}

impl Board<'_> {
    /// The places along the path of a move that ends at `to`, from its start.
    pub(crate) fn path(&self, mover: Mover, to: Square) -> Vec<Square> {
        let mut flood = WholeFlood::new(self, mover);
        let end = flood.reachable(MAX_POINTS) & Window64::only(flood.corner, to);
        let end = Some(flood.cheapest(end, 0, MAX_POINTS));
        let back = iter::successors(end, |&at| flood.step_back(at));
        let mut path: Vec<Square> = back.map(|(place, _)| place).collect();
        path.reverse();
        path
    }
}

impl Scout<'_> {
    pub(crate) fn stay(&self) -> Move {
        Move { to: self.bearing.base.place, opens: Set::EMPTY }
    }

    /// The cheapest move that ends on the goal, if there is one.
    #[inline]
    pub(crate) fn arrive(&mut self, points: usize) -> Option<Move> {
        // No path is shorter than the route on the empty board, which settles most questions.
        if usize::from(self.bearing.nearest) > self.bearing.budget(points) {
            return None;
        }
        self.choose(points, Wish::Arrive)
    }

    /// The cheapest move that ends on the goal, or else as near to it as can be.
    #[inline]
    pub(crate) fn approach(&mut self, points: usize) -> Move {
        self.choose(points, Wish::Nearest).unwrap_or(self.stay())
    }

    /// The cheapest move that ends as near to the goal as can be without ending on it. A mover that
    /// is on the goal and cannot leave it stays.
    pub(crate) fn escort(&mut self, points: usize) -> Move {
        self.choose(points, Wish::Beside).unwrap_or(self.stay())
    }

    /// The cheapest move that ends as far from the goal as can be.
    pub(crate) fn retreat(&mut self, points: usize) -> Move {
        self.choose(points, Wish::Farthest).unwrap_or(self.stay())
    }

    #[inline(never)]
    fn choose(&mut self, points: usize, wish: Wish) -> Option<Move> {
        let bearing = &self.bearing;
        if bearing.nearest == 0 && matches!(wish, Wish::Arrive | Wish::Nearest) {
            return Some(self.stay());
        }
        let budget = bearing.budget(points.min(MAX_POINTS));
        if !bearing.has_route() {
            None
        } else if budget < 8 {
            let flood =
                self.flood.get_or_insert_with(|| ShortFlood::new(bearing.board, bearing.mover));
            let window = bearing.board.terrain().packing.window(flood.corner);
            bearing
                .choose(flood, budget, wish, |field, distance| field.small_ring(&window, distance))
        } else {
            bearing.choose_far(budget, wish)
        }
    }
}

impl Bearing<'_> {
    // Not inlined, or the common small window would pay for the stack frame of the largest.
    #[inline(never)]
    fn choose_far(&self, budget: usize, wish: Wish) -> Option<Move> {
        if budget < 16 {
            self.choose_in(&mut LongFlood::new(self.board, self.mover), budget, wish)
        } else {
            self.choose_anywhere(budget, wish)
        }
    }

    #[inline(never)]
    fn choose_anywhere(&self, budget: usize, wish: Wish) -> Option<Move> {
        self.choose_in(&mut WholeFlood::new(self.board, self.mover), budget, wish)
    }

    fn choose_in<W: Window, const COSTS: usize>(
        &self,
        flood: &mut Flood<W, COSTS>,
        budget: usize,
        wish: Wish,
    ) -> Option<Move> {
        let (packing, corner, among) =
            (&self.board.terrain().packing, flood.corner, flood.reachable(budget));
        self.choose(flood, budget, wish, |field, distance| {
            field.ring(packing, among, corner, distance)
        })
    }

    #[inline(always)]
    fn choose<W: Window, const COSTS: usize>(
        &self,
        flood: &mut Flood<W, COSTS>,
        budget: usize,
        wish: Wish,
        ring_of: impl Fn(&Field, Distance) -> W,
    ) -> Option<Move> {
        let (corner, reach) = (flood.corner, budget as Distance);
        let mut distance = self.nearest.saturating_sub(reach);
        let last = if wish == Wish::Arrive { 0 } else { self.nearest + reach };
        // The first ring is asked for before the flood, which runs while memory answers.
        let mut ring = self.ring(distance, reach, &ring_of);
        let mut places = flood.reachable(budget);
        if wish == Wish::Beside && distance == 0 {
            places = places - ring;
        }
        let mut left = places;
        let best = loop {
            if let Some(best) = wish.sift(&mut left, ring) {
                break best;
            } else if distance == last {
                return None;
            }
            distance += 1;
            ring = self.ring(distance, reach, &ring_of);
        };
        let mut end = flood.cheapest(best, self.nearest.abs_diff(distance).into(), budget);
        // Closed doors can only lengthen routes. So the nearest place with every door open is
        // still the nearest, and still wins its ties, if its own route is no longer.
        let arrives = distance == 0 && wish != Wish::Farthest;
        if self.doors_hinder()
            && !arrives
            && (wish == Wish::Farthest || !self.has_open_route(end.0, distance, reach))
        {
            end = flood.cheapest(self.best_around_doors(corner, places, budget, wish)?, 0, budget);
        }
        let opens =
            if flood.may_cross_door(end) { self.doors_crossed(flood, end) } else { Set::EMPTY };
        Some(Move { to: end.0, opens })
    }

    /// The places within `reach` that lie at a distance from some part of the goal. Those that are
    /// nearer to another part are in an earlier ring too.
    #[inline(always)]
    fn ring<W: Window>(
        &self,
        distance: Distance,
        reach: Distance,
        ring_of: impl Fn(&Field, Distance) -> W,
    ) -> W {
        let mut ring = W::EMPTY;
        for field in self.fields_within(distance + reach) {
            ring = ring | ring_of(field, distance);
        }
        ring
    }

    /// The best of some places for a mover that closed doors stop.
    #[inline(never)]
    fn best_around_doors<W: Window>(
        &self,
        corner: Square,
        mut places: W,
        budget: usize,
        wish: Wish,
    ) -> Option<W> {
        let (mut wave, y) = (self.wave_around_doors(), self.base.place.y());
        let rows = y.saturating_sub(budget)..(y + budget + 1).min(MAX_SIDE);
        let columns = (0..W::SIDE).fold(0, |all, y| all | places.row(y)) << corner.x();
        // Windows are dear to cut from it, so none is until the wave comes near.
        while !wave.is_over() && wave.columns_in(rows.clone()) & columns == 0 {
            wave.widen();
        }
        while !wave.is_over() {
            let ring = W::from_rows(|y| wave.row(corner.y() + y) >> corner.x());
            if let Some(best) = wish.sift(&mut places, ring) {
                return Some(best);
            }
            wave.widen();
        }
        None
    }

    #[inline(never)]
    fn doors_crossed<W: Window, const COSTS: usize>(
        &self,
        flood: &Flood<W, COSTS>,
        end: (Square, usize),
    ) -> Set<DoorId> {
        let rooms = self.board.terrain().rooms(self.base.size);
        let (mut doors, mut at) = (Set::EMPTY, Some(end));
        while let Some(step) = at.filter(|&step| flood.may_cross_door(step)) {
            doors |= rooms.place(step.0).doors;
            at = flood.step_back(step);
        }
        doors & self.board.closed_doors()
    }
}

impl Wish {
    /// Takes the next ring outwards from the goal off some places, and gives the best of them once
    /// they are known: those in the first ring that holds any or, for `Farthest`, in the last.
    #[inline(always)]
    fn sift<W: Window>(self, places: &mut W, ring: W) -> Option<W> {
        let (met, beyond) = (*places & ring, *places - ring);
        *places = beyond;
        let is_known = if self == Self::Farthest { beyond.is_empty() } else { !met.is_empty() };
        is_known.then_some(met)
    }
}
