//! One mover's questions about the board, with what earlier answers have found kept for later ones.

use std::iter;

use super::bearing::{Bearing, MAX_POINTS, Way};
use super::flood::{Flood, Move, Mover};
use super::goal::Goal;
use super::search::{Search, Wish};
use crate::board::geometry::{Grid, Set, Square, Window, Window16, Window32, Window64};
use crate::board::position::{Board, FigureId};
use crate::board::tables::{Distance, DoorId, Field, NO_ROUTE};

/// The flood that serves all ordinary moves.
type ShortFlood = Flood<Window16, { Window16::SIDE / 2 }>;
/// The flood for moves that overrun the small window.
type LongFlood = Flood<Window32, { Window32::SIDE / 2 }>;
type WholeFlood = Flood<Window64, { MAX_POINTS + 1 }>;

/// Answers one mover's questions about the goal that it was last aimed at.
pub struct Scout<'b> {
    bearing: Bearing<'b>,
    /// One flood serves every goal and every number of points.
    flood: Option<ShortFlood>,
    long_flood: Option<LongFlood>,
}

/// Puts a question to the smallest flood that has room for a budget. The short flood may have an
/// answer of its own, which then comes first.
macro_rules! ask_flood {
    ($scout:ident, $budget:ident, |$flood:ident| $answer:expr) => {
        ask_flood!($scout, $budget, |$flood| $answer, else $answer)
    };
    ($scout:ident, $budget:ident, |$flood:ident| $short:expr, else $longer:expr) => {{
        let Bearing { board, mover, base, .. } = $scout.bearing;
        if Window16::has_room(base.size, $budget) {
            let $flood = $scout.flood.get_or_insert_with(|| ShortFlood::new(board, mover));
            $short
        } else if Window32::has_room(base.size, $budget) {
            let kept = &mut $scout.long_flood;
            Window32::apart(move || {
                let $flood = kept.get_or_insert_with(|| LongFlood::new(board, mover));
                $longer
            })
        } else {
            Window64::apart(move || {
                let $flood = &mut WholeFlood::new(board, mover);
                $longer
            })
        }
    }};
}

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

    /// [`Scout::route_distance`], for a single question.
    #[inline(always)]
    pub fn route_distance(&self, mover: Mover, goal: Goal) -> Option<Distance> {
        match mover.barriers(self).doors.is_empty() {
            true => self.distance(self.base(mover.figure), goal),
            false => self.hindered_distance(mover, goal),
        }
    }

    #[inline(never)]
    fn hindered_distance(&self, mover: Mover, goal: Goal) -> Option<Distance> {
        Scout::new(self, mover).aim(goal).route_distance()
    }
}

impl<'b> Scout<'b> {
    #[inline(always)]
    pub fn new(board: &'b Board<'b>, mover: Mover) -> Self {
        Self { bearing: Bearing::new(board, mover), flood: None, long_flood: None }
    }

    pub fn figure(&self) -> FigureId {
        self.bearing.mover.figure
    }

    pub fn is_engaged(&self) -> bool {
        self.bearing.is_engaged
    }

    /// Takes up a goal, less any figures that doors cut off while others can be walked to.
    #[inline(always)]
    pub fn aim(&mut self, goal: Goal) -> &mut Self {
        self.bearing.aim(goal);
        self
    }

    /// If locks alone keep the mover from the goal, it will move as if they were open, as far as it
    /// can. Its routes are then those with every door open, until it is aimed again.
    #[inline]
    pub fn overlook_locks(&mut self) -> &mut Self {
        let Bearing { mover, way, .. } = self.bearing;
        if way != Way::Free && mover.opens_doors && self.route_distance().is_none() {
            self.bearing.way = Way::Free;
        }
        self
    }

    /// The cost of the cheapest path to the goal if no other figure stood on the board.
    pub fn route_distance(&self) -> Option<Distance> {
        let bearing = &self.bearing;
        if !bearing.may_have_route() {
            None
        } else if !bearing.doors_hinder()
            || bearing.has_open_route(bearing.base.place, bearing.nearest, 0)
        {
            Some(bearing.nearest)
        } else {
            bearing.distance_around_doors()
        }
    }

    /// If unlocked closed doors alone keep the mover from the goal, the first on its shortest route.
    #[inline]
    pub fn blocking_door(&self) -> Option<DoorId> {
        let is_blocked = match self.bearing.way {
            Way::Free | Way::Open => false,
            _ if self.bearing.mover.opens_doors => false,
            Way::Shut => true,
            Way::Unknown => self.route_distance().is_none(),
        };
        (is_blocked && self.bearing.nearest != NO_ROUTE).then(|| self.bearing.first_door())?
    }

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
        let (bearing, budget) = (&self.bearing, self.bearing.budget(points));
        if bearing.nearest == 0 && matches!(wish, Wish::Arrive | Wish::Nearest) {
            return Some(self.stay());
        }
        if !bearing.may_have_route() {
            return None;
        }
        let packing = &bearing.board.terrain().packing;
        ask_flood!(self, budget, |flood| {
            let window = packing.window(flood.corner);
            let near_part = move |field: &Field, limit| field.band(window, limit);
            Search { bearing, flood, budget, near_part }.find(wish)
        }, else {
            let (corner, among) = (flood.corner, &flood.reachable(budget));
            let near_part = |field: &Field, limit| field.within(packing, *among, corner, limit);
            Search { bearing, flood, budget, near_part }.find(wish)
        })
    }

    /// The places on which a move of some points can end, its own among them.
    #[inline(never)]
    pub fn reach(&mut self, points: usize) -> Grid {
        let budget = self.bearing.budget(points);
        ask_flood!(self, budget, |flood| flood.reachable(budget).on_board(flood.corner))
    }

    /// The cheapest move to a place of that [reach](Self::reach).
    #[inline(never)]
    pub(crate) fn move_to(&mut self, place: Square, points: usize) -> Move {
        let (board, budget) = (self.bearing.board, self.bearing.budget(points));
        let found = ask_flood!(self, budget, |flood| {
            flood.end_on(place, budget).map(|end| flood.move_to(end, board))
        });
        found.unwrap_or(Move { to: place, opens: Set::EMPTY })
    }
}
