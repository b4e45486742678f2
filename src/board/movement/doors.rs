//! Route distances that heed closed doors, and the door that stands in a figure's way.

use super::flood::Mover;
use super::goal::Goal;
use super::scout::{Bearing, Scout};
use crate::board::geometry::Square;
use crate::board::position::Board;
use crate::board::tables::{Distance, DoorId, Wavefront};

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
        if !bearing.has_route() {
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
    #[inline(never)]
    pub(crate) fn blocking_door(&self) -> Option<DoorId> {
        let bearing = &self.bearing;
        if !bearing.doors_hinder() || !bearing.has_route() {
            return None;
        }
        let (board, place, closed) =
            (bearing.board, bearing.base.place, bearing.board.closed_doors());
        let (packing, rooms) = (&board.terrain().packing, board.terrain().rooms(bearing.base.size));
        let mut tied = bearing.fields_within(bearing.nearest);
        let mut field = tied.next()?;
        let goals = bearing.fields.iter().map(|field| field.targets.rooms.as_slice());
        if !field.may_brush(packing, rooms, packing.slot(place), closed)
            || rooms.join(place, goals, closed)
        {
            return None;
        }
        for other in tied {
            if other.route(packing, rooms, place).lt(field.route(packing, rooms, place)) {
                field = other;
            }
        }
        let brushes = |&(at, next): &(Square, Square)| rooms.doors_brushed(at, next).meets(closed);
        field
            .route(packing, rooms, place)
            .filter(brushes)
            .find_map(|step| bearing.door_barring(step))
    }
}

impl Bearing<'_> {
    /// Whether routes for this mover can differ from those with every door open.
    pub(super) fn doors_hinder(&self) -> bool {
        !self.mover.opens_doors && !self.board.closed_doors().is_empty()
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
        let (rooms, closed) = (terrain.rooms(self.base.size), self.board.closed_doors());
        self.fields_within(distance + reach).any(|field| {
            field.distance(slot) == distance
                && !field.may_brush(&terrain.packing, rooms, slot, closed)
        })
    }

    /// The closed door that a step would cover or, failing that, the one that bars it as a flank.
    fn door_barring(&self, (at, next): (Square, Square)) -> Option<DoorId> {
        let (board, rooms) = (self.board, self.board.terrain().rooms(self.base.size));
        let closed = |place: Square| (rooms.place(place).doors & board.closed_doors()).first();
        closed(next).or_else(|| {
            let mut flanks = at.flanks_to(next);
            flanks.sort_unstable();
            let is_open = |&flank: &Square| board.ground().holds(self.base.moved_to(flank));
            if flanks.iter().any(is_open) { None } else { flanks.into_iter().find_map(closed) }
        })
    }
}
