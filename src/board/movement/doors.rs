//! Route distances that heed closed doors, and the door that stands in a figure's way.

use super::bearing::Bearing;
use crate::board::geometry::Square;
use crate::board::tables::{Distance, DoorId, Field, Wavefront};

impl Bearing<'_> {
    #[inline(never)]
    pub(super) fn first_door(&self) -> Option<DoorId> {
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
    pub(super) fn distance_around_doors(&self) -> Option<Distance> {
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
