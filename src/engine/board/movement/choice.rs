//! Where a figure ends up when it heads for a goal, or away from one.

use std::iter;

use super::bearing::{Bearing, Way};
use super::flood::{Flood, Mover};
use super::scout::{LongFlood, Scout, ShortFlood};
use super::search::{Move, Search, Wish};
use crate::board::geometry::{Set, Square, Window, Window16, Window32, Window64};
use crate::board::position::Board;
use crate::board::tables::{Distance, Field};

/// The most points that a move can have: its own, those of an ability and of four boosts, 30 each.
pub(super) const MAX_POINTS: usize = 180;

pub(super) type WholeFlood = Flood<Window64, { MAX_POINTS + 1 }>;

impl Board<'_> {
    /// The places along the path of a move that ends at `to`, from its start.
    pub fn path(&self, mover: Mover, to: Square) -> Vec<Square> {
        let mut flood = WholeFlood::new(self, mover);
        let end = flood.end_on(to, MAX_POINTS);
        let back = iter::successors(end, |&at| flood.step_back(at));
        let mut path: Vec<Square> = back.map(|at| at.place).collect();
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
    pub fn arrive(&mut self, points: usize) -> Option<Move> {
        // No path is shorter than the route on the empty board, which settles most questions.
        if usize::from(self.bearing.nearest) > self.bearing.budget(points) {
            return None;
        }
        self.choose(points, Wish::Arrive)
    }

    /// The cheapest move that ends on the goal, or else as near to it as can be.
    #[inline]
    pub fn approach(&mut self, points: usize) -> Move {
        self.choose(points, Wish::Nearest).unwrap_or(self.stay())
    }

    /// The cheapest move that ends as near to the goal as can be without ending on it. A mover that
    /// is on the goal and cannot leave it stays.
    pub(crate) fn escort(&mut self, points: usize) -> Move {
        self.choose(points, Wish::Beside).unwrap_or(self.stay())
    }

    /// The cheapest move that ends as far from the goal as can be.
    pub fn retreat(&mut self, points: usize) -> Move {
        self.choose(points, Wish::Farthest).unwrap_or(self.stay())
    }

    #[inline(never)]
    fn choose(&mut self, points: usize, wish: Wish) -> Option<Move> {
        let bearing = &self.bearing;
        if bearing.nearest == 0 && matches!(wish, Wish::Arrive | Wish::Nearest) {
            return Some(self.stay());
        }
        let budget = bearing.budget(points);
        if !bearing.has_route() || bearing.way == Way::Shut {
            None
        } else if Window16::has_room(bearing.base.size, budget) {
            let begin = || ShortFlood::new(bearing.board, bearing.mover);
            let flood = self.flood.get_or_insert_with(begin);
            let window = bearing.board.terrain().packing.window(flood.corner);
            let near_part = move |field: &Field, limit: Distance| field.band(window, limit);
            Search { bearing, flood, budget, near_part }.find(wish)
        } else {
            self.choose_far(budget.min(MAX_POINTS), wish)
        }
    }

    // Not inlined, or the common small window would pay for the stack frames of the larger ones.
    #[inline(never)]
    fn choose_far(&mut self, budget: usize, wish: Wish) -> Option<Move> {
        let Self { bearing, long_flood, .. } = self;
        if Window32::has_room(bearing.base.size, budget) {
            let begin = || LongFlood::new(bearing.board, bearing.mover);
            bearing.choose_in(long_flood.get_or_insert_with(begin), budget, wish)
        } else {
            bearing.choose_anywhere(budget, wish)
        }
    }
}

impl Bearing<'_> {
    #[inline(never)]
    fn choose_anywhere(&self, budget: usize, wish: Wish) -> Option<Move> {
        self.choose_in(&mut WholeFlood::new(self.board, self.mover), budget, wish)
    }

    #[inline(always)]
    fn choose_in<W: Window, const COSTS: usize>(
        &self,
        flood: &mut Flood<W, COSTS>,
        budget: usize,
        wish: Wish,
    ) -> Option<Move> {
        let (packing, corner) = (&self.board.terrain().packing, flood.corner);
        let among = &flood.reachable(budget);
        let near_part =
            |field: &Field, limit: Distance| field.within(packing, *among, corner, limit);
        Search { bearing: self, flood, budget, near_part }.find(wish)
    }
}
