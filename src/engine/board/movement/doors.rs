//! Route distances that heed closed and locked doors, and the door that stands in a figure's way.

use super::bearing::Bearing;
use crate::board::geometry::{Grid, SQUARES, STEPS, Square};
use crate::board::tables::{Distance, DoorId, Field, NO_ROUTE, Wavefront};

impl Bearing<'_> {
    #[inline(never)]
    pub(super) fn first_door(&self) -> Option<DoorId> {
        let (terrain, from) = (self.board.terrain(), self.base.place);
        let (packing, places) = (&terrain.packing, terrain.places(self.base.size));
        let (slot, locked) = (self.board.slot(from), self.board.locked.doors);
        let meets_lock = |field: &Field| field.may_brush(packing, places, slot, locked);
        if !locked.is_empty() && self.fields_within(self.nearest).any(meets_lock) {
            return self.first_door_around_locks();
        }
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

    /// The same where the tables' route will not do: it is traced afresh, with locked doors as walls.
    #[cold]
    fn first_door_around_locks(&self) -> Option<DoorId> {
        let (floor, mut at) = (self.board.unlocked_floor(), self.base.place);
        let (mut wave, mut distances) = (self.wave_over(&floor), [NO_ROUTE; SQUARES]);
        for distance in 0..NO_ROUTE {
            if wave.is_over() || distances[at.index()] != NO_ROUTE {
                break;
            }
            wave.ring().for_each(|place| distances[place.index()] = distance);
            wave.widen();
        }
        let prices = [1, 1 + u32::from(self.board.costs.squeeze)];
        let is_wall = |&place: &Square| !floor.holds(self.base.moved_to(place));
        let left = |place: Square| u32::from(distances[place.index()]);
        loop {
            let leads_on = |&next: &Square| {
                let price = prices.get(at.flanks_to(next).into_iter().filter(is_wall).count());
                price.is_some_and(|price| left(next) + price == left(at))
            };
            let next = STEPS.iter().filter_map(|&(dx, dy)| at.offset(dx, dy)).find(leads_on)?;
            match self.door_barring((at, next)) {
                None => at = next,
                door => return door,
            }
        }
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

    /// The distances to the goal for a mover that some doors stop. A table would be needed for
    /// each state of the doors, so these are worked out afresh.
    #[inline(always)]
    pub(super) fn wave_around_doors(&self) -> Wavefront {
        let ground =
            if self.mover.opens_doors { &self.board.unlocked_floor() } else { &self.board.ground };
        self.wave_over(ground)
    }

    #[inline(always)]
    fn wave_over(&self, ground: &Grid) -> Wavefront {
        Wavefront::new(ground, self.board.fields[self.base.size as usize].kind, self.targets())
    }

    /// True only if its barriers leave the `distance` to the goal, from a place within `reach`, as
    /// it is with every door open. It tries few routes, so false proves nothing.
    #[inline(always)]
    pub(super) fn has_open_route(&self, from: Square, distance: Distance, reach: Distance) -> bool {
        let (terrain, slot) = (self.board.terrain(), self.board.slot(from));
        let (places, barriers) =
            (terrain.places(self.base.size), self.mover.barriers(self.board).doors);
        let is_open = |field: &Field| {
            (field.distance(slot) == distance)
                & !field.may_brush(&terrain.packing, places, slot, barriers)
        };
        // With no early exit, the tables of all the fields are fetched from memory at once.
        self.fields_within(distance + reach).fold(false, |any, field| any | is_open(field))
    }

    /// The closed door that a step would cover or, failing that, the one that bars it as a flank.
    fn door_barring(&self, (at, next): (Square, Square)) -> Option<DoorId> {
        let (board, places) = (self.board, self.board.terrain().places(self.base.size));
        let closed = |place: Square| {
            let doors = places.at(place).doors;
            (doors & board.closed_doors()).first().filter(|_| !doors.meets(board.locked.doors))
        };
        closed(next).or_else(|| {
            let mut flanks = at.flanks_to(next);
            flanks.sort_unstable();
            let is_open = |&flank: &Square| board.ground.holds(self.base.moved_to(flank));
            if flanks.iter().any(is_open) { None } else { flanks.into_iter().find_map(closed) }
        })
    }
}
