//! Route distances that heed closed and locked doors, and the door that stands in a figure's way.

use std::iter;

use itertools::Itertools;

use super::bearing::Bearing;
use crate::board::geometry::{SQUARES, Square};
use crate::board::tables::{Distance, DoorId, Field, NO_ROUTE, Onward, RouteKind, Wavefront};

impl Bearing<'_> {
    #[inline(never)]
    pub(super) fn first_door(&self) -> Option<DoorId> {
        let (from, locked) = (self.base.place, self.board.locked.doors);
        let meets_lock = |field: &Field| self.onward(field, from).may_brush(locked);
        if !locked.is_empty() && self.fields_within(self.nearest).any(meets_lock) {
            return self.first_door_around_locks();
        }
        let door_to = |field: &Field| {
            let mut at = self.onward(field, from).at_door;
            loop {
                let next = Some(self.onward(field, at).next).filter(|&next| next != at)?;
                match self.door_barring(at, next) {
                    None => at = self.onward(field, next).at_door,
                    door => return door,
                }
            }
        };
        // Routes that tie mostly lead through the same door, and then need not be compared.
        let mut doors = self.fields_within(self.nearest).map(door_to);
        let door = doors.next()?;
        if doors.all(|other| other == door) {
            return door;
        }
        let route = |field| {
            let next = move |&at: &Square| Some(self.onward(field, at).next).filter(|&to| to != at);
            iter::successors(Some(from), next)
        };
        door_to(
            self.fields_within(self.nearest).min_by(|&one, &other| route(one).cmp(route(other)))?,
        )
    }

    /// The same where the tables' route will not do: it is traced afresh, with locked doors as walls.
    #[cold]
    fn first_door_around_locks(&self) -> Option<DoorId> {
        let (floor, from, kind) = (self.board.unlocked_floor(), self.base.place, self.kind());
        let (mut wave, mut left) =
            (Wavefront::new(&floor, kind, self.targets()), [NO_ROUTE; SQUARES]);
        while !wave.is_over() && left[from.index()] == NO_ROUTE {
            wave.ring().for_each(|place| left[place.index()] = wave.distance);
            wave.widen();
        }
        let next = |&at: &Square| kind.next_place(&floor, at, |place| left[place.index()]);
        let mut steps = iter::successors(Some(from), next).tuple_windows();
        steps.find_map(|(at, next)| self.door_barring(at, next))
    }

    #[inline(never)]
    pub(super) fn distance_around_doors(&self) -> Option<Distance> {
        let (place, mut wave) = (self.base.place, self.wave_around_doors());
        while wave.row(place.y()) >> place.x() & 1 == 0 {
            if wave.is_over() {
                return None;
            }
            wave.widen();
        }
        Some(wave.distance)
    }

    /// The distances to the goal for a mover that some doors stop. A table would be needed for
    /// each state of the doors, so these are worked out afresh.
    #[inline(always)]
    pub(super) fn wave_around_doors(&self) -> Wavefront {
        let ground =
            if self.mover.opens_doors { &self.board.unlocked_floor() } else { &self.board.ground };
        Wavefront::new(ground, self.kind(), self.targets())
    }

    fn kind(&self) -> RouteKind {
        self.board.fields[self.base.size as usize].kind
    }

    #[inline(always)]
    fn onward(&self, field: &Field, from: Square) -> Onward {
        self.board.terrain().routes(field)[self.board.slot(from).0]
    }

    /// True only if its barriers leave the `distance` to the goal, from a place within `reach`, as
    /// it is with every door open. It tries few routes, so false proves nothing.
    #[inline(always)]
    pub(super) fn has_open_route(&self, from: Square, distance: Distance, reach: Distance) -> bool {
        let (terrain, slot) = (self.board.terrain(), self.board.slot(from));
        let barriers = self.mover.barriers(self.board).doors;
        let is_open = |field: &Field| {
            (field.distance(slot) == distance) & !terrain.routes(field)[slot.0].may_brush(barriers)
        };
        // With no early exit, the tables of all the fields are fetched from memory at once.
        self.fields_within(distance + reach).fold(false, |any, field| any | is_open(field))
    }

    /// The closed door that a step would cover or, failing that, the one that bars it as a flank.
    fn door_barring(&self, at: Square, next: Square) -> Option<DoorId> {
        let board = self.board;
        let closed = |place: Square| {
            let doors = board.terrain().doors.under(self.base.moved_to(place));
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
