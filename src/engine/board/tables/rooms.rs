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
}

/// The doors that are walls to some figures, and what the other doors join.
#[derive(Clone, Copy)]
pub(crate) struct Barriers<'t> {
    rooms: &'t Rooms,
    pub doors: Set<DoorId>,
    /// By door, if it is no barrier: all those that can be passed on a walk from it.
    networks: [Set<DoorId>; DoorId::LIMIT],
}

impl<'t> Barriers<'t> {
    pub(crate) fn new(rooms: &'t Rooms, all_doors: Set<DoorId>) -> Self {
        Self { rooms, doors: all_doors, networks: [Set::EMPTY; _] }
    }

    pub(crate) fn lift(&mut self, door: DoorId) {
        self.doors.remove(door);
        let beside = (self.rooms.links[door.index()] - self.doors).iter();
        let network = beside.fold(Set::only(door), |all, next| all | self.networks[next.index()]);
        network.iter().for_each(|door| self.networks[door.index()] = network);
    }

    /// Tells whether a small base can walk to a square from `start`.
    #[inline]
    pub(crate) fn joined_to(&self, start: Square) -> impl Fn(Square) -> bool {
        let Rooms { room_of, doors, .. } = self.rooms;
        let room = |square: Square| usize::from(room_of[square.index()]);
        let (home, way_out) = (room(start), (doors[room(start)] - self.doors).first());
        let passed = way_out.map_or(Set::EMPTY, |door| self.networks[door.index()]);
        move |square| (room(square) == home) | doors[room(square)].meets(passed)
    }
}
