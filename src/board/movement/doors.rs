//! Route distances that heed closed doors, and the door that stands in a figure's way.

use super::flood::Mover;
use super::goal::Goal;
use super::scout::{Bearing, Scout};
use crate::board::geometry::{Set, Square};
use crate::board::position::{Board, FigureId};
use crate::board::tables::{Distance, DoorId, Field, Wavefront};

impl Board<'_> {
    /// [`Scout::route_distance`], for a single question.
    pub(crate) fn route_distance(&self, mover: Mover, goal: Goal) -> Option<Distance> {
        if mover.opens_doors {
            return self.distance(self.base(mover.figure), goal);
        }
        Scout::new(self, mover).aim(goal).route_distance()
    }
}

impl Scout<'_> {
    /// The cost of the cheapest path to the goal if no other figure stood on the board.
    pub(crate) fn route_distance(&self) -> Option<Distance> {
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

    /// If closed doors alone keep the mover from the goal, the first one on its shortest route.
    #[inline]
    pub(crate) fn blocking_door(&self) -> Option<DoorId> {
        let is_blocked = match self.bearing.way {
            Way::Free | Way::Open => false,
            Way::Shut => true,
            Way::Unknown => self.route_distance().is_none(),
        };
        if is_blocked && self.bearing.has_route() { self.bearing.first_door() } else { None }
    }
}

/// What closed doors do to a mover's way to its goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// Nothing: it opens them, or there are none.
    Free,
    /// They leave one, though maybe a longer one.
    Open,
    /// They leave none.
    Shut,
    /// Only a search can tell. Rooms settle it just for a small base that heads for figures.
    Unknown,
}

impl Bearing<'_> {
    /// Whether routes for this mover can differ from those with every door open.
    pub(super) fn doors_hinder(&self) -> bool {
        self.way != Way::Free
    }

    /// Those of some figures that a mover with a small base can walk to.
    #[inline(never)]
    pub(super) fn joined_to(&self, figures: Set<FigureId>) -> Set<FigureId> {
        let board = self.board;
        let is_joined = board.terrain().rooms().joined_to(self.base.place, board.closed_doors());
        figures.filter(|figure| is_joined(board.base(figure).place))
    }

    #[inline(never)]
    fn first_door(&self) -> Option<DoorId> {
        let (terrain, from) = (self.board.terrain(), self.base.place);
        let (packing, places) = (&terrain.packing, terrain.places(self.base.size));
        let door_to = |field: &Field| {
            field.steps_by_doors(packing, places, from).find_map(|step| self.door_barring(step))
        };
        // Routes that tie mostly lead through the same door, and then need not be compared.
        let mut doors = self.fields_within(self.nearest).map(door_to);
        let door = doors.next()?;
        if doors.all(|other| other == door) {
            return door;
        }
        door_to(self.fields_within(self.nearest).min_by(|one, other| {
            one.route(packing, places, from).cmp(other.route(packing, places, from))
        })?)
    }

    #[inline(never)]
    fn distance_around_doors(&self) -> Option<Distance> {
        let (place, mut wave) = (self.base.place, self.wave_around_doors());
        let mut distance = 0;
        while wave.row(place.y()) >> place.x() & 1 == 0 {
            if wave.is_over() {
                return None;
            }
            wave.widen();
            distance += 1;
        }
        Some(distance)
    }

    /// The distances to the goal for a mover that closed doors stop. A table would be needed for
    /// each state of the doors, so these are worked out afresh.
    #[inline(always)]
    pub(super) fn wave_around_doors(&self) -> Wavefront {
        Wavefront::new(self.board.ground(), self.board.fields(self.base.size).kind, self.targets())
    }

    /// True only if closed doors leave the `distance` to the goal, from a place within `reach`, as
    /// it is with every door open. It tries few routes, so false proves nothing.
    #[inline(never)]
    pub(super) fn has_open_route(&self, from: Square, distance: Distance, reach: Distance) -> bool {
        let (terrain, slot) = (self.board.terrain(), self.board.slot(from));
        let (places, closed) = (terrain.places(self.base.size), self.board.closed_doors());
        self.fields_within(distance + reach).any(|field| {
            field.distance(slot) == distance
                && !field.may_brush(&terrain.packing, places, slot, closed)
        })
    }

    /// The closed door that a step would cover or, failing that, the one that bars it as a flank.
    fn door_barring(&self, (at, next): (Square, Square)) -> Option<DoorId> {
        let (board, places) = (self.board, self.board.terrain().places(self.base.size));
        let closed = |place: Square| (places.at(place).doors & board.closed_doors()).first();
        closed(next).or_else(|| {
            let mut flanks = at.flanks_to(next);
            flanks.sort_unstable();
            let is_open = |&flank: &Square| board.ground().holds(self.base.moved_to(flank));
            if flanks.iter().any(is_open) { None } else { flanks.into_iter().find_map(closed) }
        })
    }
}
