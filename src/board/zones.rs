//! What joins the places of a terrain: single steps, and the rooms and doorways that they make.

use std::ops::{BitAnd, BitOr};

use arrayvec::ArrayVec;

use super::square::{SQUARES, STEPS};
use super::terrain::components;
use super::{Base, DoorId, MAX_SIDE, Set, Size, Square, Terrain};

/// Some of the steps from a place. The bits are three rows of four, so they are in reading order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct StepSet(pub(super) u16);

impl StepSet {
    fn only(dx: isize, dy: isize) -> Self {
        Self(1 << (4 * (dy + 1) + dx + 1))
    }

    pub(super) fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Each step by itself with the place that it leads to, in reading order.
    #[inline(always)]
    pub(super) fn from(self, place: Square) -> impl Iterator<Item = (Self, Square)> {
        super::grid::columns(self.0.into()).map(move |bit| {
            let index = place.index() + bit / 4 * MAX_SIDE + bit % 4 - MAX_SIDE - 1;
            (Self(1 << bit), Square::from_index(index))
        })
    }
}

impl BitAnd for StepSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for StepSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

/// A room, or a doorway: joined places that cover the same doors.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct ZoneId(u16);

/// A place on the empty board with every door open.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub(super) zone: ZoneId,
    pub(super) doors: Set<DoorId>,
    /// The steps with no wall on a flank.
    pub(super) easy: StepSet,
    /// The steps with a wall on one flank.
    pub(super) squeezed: StepSet,
}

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
        let none = StepSet::default();
        let wall = Place { zone: ZoneId::default(), doors: Set::EMPTY, easy: none, squeezed: none };
        let mut places = Box::new([wall; SQUARES]);
        for (zone, members) in (0..).map(ZoneId).zip(&zones) {
            for &at in members {
                let is_open = |dx, dy| at.offset(dx, dy).is_some_and(|next| open.contains(next));
                let with_open_flanks = |count: u8| {
                    let steps = STEPS.into_iter().filter(|&(dx, dy)| {
                        is_open(dx, dy)
                            && u8::from(is_open(dx, 0)) + u8::from(is_open(0, dy)) == count
                    });
                    steps.fold(none, |steps, (dx, dy)| steps | StepSet::only(dx, dy))
                };
                let (easy, squeezed) = (with_open_flanks(2), with_open_flanks(1));
                places[at.index()] = Place { zone, doors: doors(at), easy, squeezed };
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
    pub(super) fn join(
        &self,
        start: Square,
        mut targets: impl Iterator<Item = ZoneId>,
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
        targets.any(|target| reached[bit(target).0] & bit(target).1 != 0)
    }
}

impl ZoneId {
    fn index(self) -> usize {
        usize::from(self.0) % SQUARES
    }
}
