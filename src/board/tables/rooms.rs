//! The rooms of a map, and the doors that join them.
//!
//! A diagonal step needs an open flank, so straight steps alone decide where a small base can walk.

use super::layout::{DoorId, Doors, components};
use crate::board::geometry::{Grid, Id, SQUARES, Set, Square};

/// A door's own squares count as a room, with that one door.
pub(crate) struct Rooms {
    room_of: Box<[u16; SQUARES]>,
    /// By room.
    doors: Vec<Set<DoorId>>,
    /// By door: those that it shares a room with.
    links: [Set<DoorId>; DoorId::LIMIT],
}

impl Rooms {
    pub(crate) fn new(floor: &Grid, all_doors: &Doors) -> Self {
        let rooms = components(floor, |a, b| all_doors.at(a) == all_doors.at(b));
        let (mut room_of, mut links) = (Box::new([0; SQUARES]), [Set::EMPTY; _]);
        let mut doors: Vec<Set<DoorId>> = Vec::new();
        for (room, squares) in (0..).zip(&rooms) {
            squares.iter().for_each(|square| room_of[square.index()] = room);
            let touched = squares.iter().flat_map(|&square| square.beside().chain([square]));
            let own: Set<DoorId> = touched.filter_map(|square| all_doors.at(square)).collect();
            own.iter().for_each(|door| links[door.index()] |= own);
            doors.push(own);
        }
        Self { room_of, doors, links }
    }

    /// Tells whether a small base can walk to a square from `start`, past no `closed` door.
    #[inline]
    pub(crate) fn joined_to(&self, start: Square, closed: Set<DoorId>) -> impl Fn(Square) -> bool {
        let room = |square: Square| usize::from(self.room_of[square.index()]);
        let (home, mut passed) = (room(start), Set::EMPTY);
        let mut found = self.doors[home] - closed;
        while let Some(door) = (found - passed).first() {
            passed.insert(door);
            found |= self.links[door.index()] - closed;
        }
        move |square| (room(square) == home) | self.doors[room(square)].meets(passed)
    }
}
