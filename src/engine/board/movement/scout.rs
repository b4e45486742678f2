//! One mover's questions about the board, with what earlier answers have found kept for later ones.

use super::bearing::{Bearing, Way};
use super::flood::{Flood, Mover};
use super::goal::Goal;
use crate::board::geometry::{Window, Window16, Window32};
use crate::board::position::{Board, FigureId};
use crate::board::tables::{Distance, DoorId};

/// The flood that serves all ordinary moves.
pub(super) type ShortFlood = Flood<Window16, { Window16::SIDE / 2 }>;
/// The flood for moves that overrun the small window.
pub(super) type LongFlood = Flood<Window32, { Window32::SIDE / 2 }>;

/// Answers one mover's questions about the goal that it was last aimed at.
pub struct Scout<'b> {
    pub(super) bearing: Bearing<'b>,
    /// One flood serves every goal and every number of points.
    pub(super) flood: Option<ShortFlood>,
    pub(super) long_flood: Option<LongFlood>,
}

impl Board<'_> {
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
        if !bearing.has_route() || bearing.way == Way::Shut {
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
        if is_blocked && self.bearing.has_route() { self.bearing.first_door() } else { None }
    }
}
