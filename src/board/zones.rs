//! What joins the places of a terrain: single steps, and the rooms and doorways that they make.

use arrayvec::ArrayVec;

use super::square::{SQUARES, STEPS};
use super::terrain::components;
use super::{Base, DoorId, Set, Size, Square, Terrain};

/// A room, or a doorway: joined places that cover the same doors.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ZoneId(u16);

/// A place on the empty board with every door open.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) zone: ZoneId,
    pub(super) doors: Set<DoorId>,
    /// The doors under this place and under its neighbours.
    pub(super) doors_near: Set<DoorId>,
    /// For each of [`STEPS`]; [`BARRED`] if it cannot be taken.
    pub(super) walls_on_flanks: [u8; STEPS.len()],
}

impl Place {
    const WALL: Self = Self {
        zone: ZoneId(0),
        doors: Set::EMPTY,
        doors_near: Set::EMPTY,
        walls_on_flanks: [BARRED; _],
    };
}

/// A step with a wall on both flanks, or one onto a wall.
const BARRED: u8 = 2;

/// The places for one size of base. A diagonal step needs an open flank, so straight steps alone
/// decide which zones are joined.
pub(super) struct Zones {
    places: Box<[Place; SQUARES]>,
    /// By zone: its neighbours, each with the doors that must be open to stand in it.
    neighbours: Vec<Vec<(ZoneId, Set<DoorId>)>>,
}

impl Zones {
    pub(super) fn new(terrain: &Terrain, size: Size) -> Self {
        let open = terrain.layout.floor.places_within(size);
        let doors = |place: Square| terrain.doors_under(Base { place, size });
        let zones = components(&open, |a, b| doors(a) == doors(b));
        let mut places = Box::new([Place::WALL; SQUARES]);
        for (zone, members) in (0..).map(ZoneId).zip(&zones) {
            for &at in members {
                let neighbour = |dx, dy| at.offset(dx, dy).filter(|&next| open.contains(next));
                let wall = |dx, dy| u8::from(neighbour(dx, dy).is_none());
                let walls_on_flanks = STEPS.map(|(dx, dy)| {
                    neighbour(dx, dy).map_or(BARRED, |_| wall(dx, 0) + wall(0, dy))
                });
                let around = STEPS.into_iter().filter_map(|(dx, dy)| neighbour(dx, dy));
                let doors_near = around.fold(doors(at), |near, next| near | doors(next));
                places[at.index()] = Place { zone, doors: doors(at), doors_near, walls_on_flanks };
            }
        }
        let mut neighbours = vec![Vec::new(); zones.len()];
        for at in open.iter() {
            let zone = places[at.index()].zone;
            let links = &mut neighbours[zone.index()];
            for next in at.beside().filter(|&next| open.contains(next)) {
                let link = (places[next.index()].zone, doors(next));
                if link.0 != zone && !links.contains(&link) {
                    links.push(link);
                }
            }
        }
        Self { places, neighbours }
    }

    #[inline(always)]
    pub(super) fn place(&self, place: Square) -> &Place {
        &self.places[place.index()]
    }

    /// Whether one of `targets` can be walked to from `start` without covering a `closed` door.
    #[inline(never)]
    pub(super) fn join<'z>(
        &self,
        start: Square,
        mut targets: impl Iterator<Item = &'z [ZoneId]>,
        closed: Set<DoorId>,
    ) -> bool {
        let mut reached = [0_u64; SQUARES / 64];
        let bit = |zone: ZoneId| (zone.index() / 64, 1 << (zone.index() % 64));
        let mut is_new = |zone: ZoneId| {
            let (word, bit) = bit(zone);
            let was_new = reached[word] & bit == 0;
            reached[word] |= bit;
            was_new
        };
        let mut pending = ArrayVec::<ZoneId, SQUARES>::new();
        let mut zone = Some(self.place(start).zone).filter(|&zone| is_new(zone));
        while let Some(at) = zone {
            for &(next, doors) in &self.neighbours[at.index()] {
                if !doors.meets(closed) && is_new(next) {
                    pending.push(next);
                }
            }
            zone = pending.pop();
        }
        targets.any(|zones| zones.iter().any(|&zone| reached[bit(zone).0] & bit(zone).1 != 0))
    }
}

impl ZoneId {
    fn index(self) -> usize {
        usize::from(self.0) % SQUARES
    }
}
