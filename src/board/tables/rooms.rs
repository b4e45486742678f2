//! What joins the places of a terrain: single steps, and the rooms and doorways that they make.

use arrayvec::ArrayVec;

use super::layout::{DoorId, Doors, components};
use crate::board::geometry::{Base, Grid, SQUARES, STEPS, Set, Size, Square};

/// A room, or a doorway: joined places that cover the same doors.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RoomId(u16);

/// A place on the empty board with every door open.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub(crate) room: RoomId,
    pub(crate) doors: Set<DoorId>,
    /// For each of [`STEPS`]; [`BARRED`] if it cannot be taken.
    pub(crate) walls_on_flanks: [u8; STEPS.len()],
}

impl Place {
    const WALL: Self = Self { room: RoomId(0), doors: Set::EMPTY, walls_on_flanks: [BARRED; _] };
}

/// A step with a wall on both flanks, or one onto a wall.
const BARRED: u8 = 2;

/// The places for one size of base. A diagonal step needs an open flank, so straight steps alone
/// decide which rooms are joined.
pub(crate) struct Rooms {
    places: Box<[Place; SQUARES]>,
    /// By room: its neighbours, each with the doors that must be open to stand in it.
    neighbours: Vec<Vec<(RoomId, Set<DoorId>)>>,
}

impl Rooms {
    pub(crate) fn new(floor: &Grid, doors: &Doors, size: Size) -> Self {
        let open = floor.places_within(size);
        let doors = |place: Square| doors.under(Base { place, size });
        let rooms = components(&open, |a, b| doors(a) == doors(b));
        let mut places = Box::new([Place::WALL; SQUARES]);
        for (room, members) in (0..).map(RoomId).zip(&rooms) {
            for &at in members {
                let neighbour = |dx, dy| at.offset(dx, dy).filter(|&next| open.contains(next));
                let wall = |dx, dy| u8::from(neighbour(dx, dy).is_none());
                let walls_on_flanks = STEPS.map(|(dx, dy)| {
                    neighbour(dx, dy).map_or(BARRED, |_| wall(dx, 0) + wall(0, dy))
                });
                places[at.index()] = Place { room, doors: doors(at), walls_on_flanks };
            }
        }
        let mut neighbours = vec![Vec::new(); rooms.len()];
        for at in open.iter() {
            let room = places[at.index()].room;
            let links = &mut neighbours[room.index()];
            for next in at.beside().filter(|&next| open.contains(next)) {
                let link = (places[next.index()].room, doors(next));
                if link.0 != room && !links.contains(&link) {
                    links.push(link);
                }
            }
        }
        Self { places, neighbours }
    }

    #[inline(always)]
    pub(crate) fn place(&self, place: Square) -> &Place {
        &self.places[place.index()]
    }

    /// The doors that a step ends on or has on a flank.
    #[inline]
    pub(crate) fn doors_brushed(&self, from: Square, to: Square) -> Set<DoorId> {
        let [across, along] = from.flanks_to(to).map(|flank| self.place(flank).doors);
        self.place(to).doors | across | along
    }

    /// Whether one of `targets` can be walked to from `start` without covering a `closed` door.
    #[inline(never)]
    pub(crate) fn join<'z>(
        &self,
        start: Square,
        mut targets: impl Iterator<Item = &'z [RoomId]>,
        closed: Set<DoorId>,
    ) -> bool {
        let mut reached = [0_u64; SQUARES / 64];
        let bit = |room: RoomId| (room.index() / 64, 1 << (room.index() % 64));
        let mut is_new = |room: RoomId| {
            let (word, bit) = bit(room);
            let was_new = reached[word] & bit == 0;
            reached[word] |= bit;
            was_new
        };
        let mut pending = ArrayVec::<RoomId, SQUARES>::new();
        let mut room = Some(self.place(start).room).filter(|&room| is_new(room));
        while let Some(at) = room {
            for &(next, doors) in &self.neighbours[at.index()] {
                if !doors.meets(closed) && is_new(next) {
                    pending.push(next);
                }
            }
            room = pending.pop();
        }
        targets.any(|rooms| rooms.iter().any(|&room| reached[bit(room).0] & bit(room).1 != 0))
    }
}

impl RoomId {
    fn index(self) -> usize {
        usize::from(self.0) % SQUARES
    }
}
