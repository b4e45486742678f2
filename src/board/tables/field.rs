//! Route distances on the empty board with every door open, from each place to some targets.
//!
//! A game reads hundreds of fields, and waits longer for memory than for anything else. So a field
//! is packed to the size of its map, not to that of the largest board.

use std::iter;
use std::sync::OnceLock;

use wide::u16x8;

use super::layout::DoorId;
use super::packing::{Packing, RingWindow, Slot};
use super::rooms::{RoomId, Rooms};
use super::wavefront::{RouteKind, Wavefront};
use crate::board::geometry::{Grid, STEPS, Set, Square, Window, Window16, columns};

/// A route distance, in movement points.
pub(crate) type Distance = u16;
pub(crate) const NO_ROUTE: Distance = Distance::MAX;

/// The distances to one set of targets.
pub(crate) struct Field {
    /// The distances by [`Slot`], then the places by their distance modulo 16, as rings.
    packed: Box<[u16]>,
    /// Only a figure that doors stop needs the rest.
    pub(crate) targets: Box<Targets>,
}

pub(crate) struct Targets {
    /// The places at distance 0.
    pub(crate) places: Vec<Square>,
    /// The rooms of those places.
    pub(crate) rooms: Vec<RoomId>,
    kind: RouteKind,
    routes: OnceLock<Box<[Onward]>>,
}

/// How the shortest route goes on from a place. Where routes tie, it steps to the neighbour that
/// is first in reading order.
#[derive(Clone, Copy, Default)]
struct Onward {
    /// The place itself, at the end of the route.
    next: Square,
    /// A [digest](Set::digest) of the doors that the route covers or has on a flank.
    doors: u32,
}

impl Field {
    pub(crate) fn new(
        floor: &Grid,
        packing: &Packing,
        rooms: &Rooms,
        kind: RouteKind,
        places: Vec<Square>,
    ) -> Self {
        let mut packed = vec![0; packing.field_length()];
        packed[..packing.slots()].fill(NO_ROUTE);
        let mut wave = Wavefront::new(floor, kind, places.iter().copied());
        for distance in 0..NO_ROUTE {
            if wave.is_over() {
                break;
            }
            for y in wave.span() {
                for place in columns(wave.row(y)).map(|x| Square::new(x, y)) {
                    let (word, bit) = packing.in_ring(place, distance);
                    packed[word] |= bit;
                    packed[packing.slot(place).0] = distance;
                }
            }
            wave.widen();
        }
        let mut rooms: Vec<RoomId> = places.iter().map(|&at| rooms.place(at).room).collect();
        rooms.sort_unstable();
        rooms.dedup();
        let targets = Box::new(Targets { places, rooms, kind, routes: OnceLock::new() });
        Self { packed: packed.into(), targets }
    }

    /// [`NO_ROUTE`] if there is none.
    #[inline(always)]
    pub(crate) fn distance(&self, Slot(slot): Slot) -> Distance {
        self.packed[slot]
    }

    /// The places in a small window at `distance`, maybe some that are 16 or more off it, and
    /// anything at all beyond the map.
    #[inline(always)]
    pub(crate) fn small_ring(&self, window: &RingWindow, distance: Distance) -> Window16 {
        let load = |at: usize| {
            u16x8::from_array(self.packed[at..at + 8].try_into().expect("it is eight long"))
        };
        let both = |start: usize| [load(start), load(start + window.next_strip)];
        let [even, odd] = window.starts(distance);
        Window16::across_strips(both(even), both(odd), window.corner)
    }

    /// Those of the places in a window of any size that are at `distance`.
    pub(crate) fn ring<W: Window>(
        &self,
        packing: &Packing,
        among: W,
        corner: Square,
        distance: Distance,
    ) -> W {
        W::from_rows(|y| {
            let distance_at =
                |x: usize| self.distance(packing.slot(Square::new(corner.x() + x, corner.y() + y)));
            columns(among.row(y)).fold(0, |row, x| row | u64::from(distance_at(x) == distance) << x)
        })
    }

    /// The steps of the shortest route from a place, which must have one.
    pub(crate) fn route<'f>(
        &'f self,
        packing: &'f Packing,
        rooms: &Rooms,
        mut from: Square,
    ) -> impl Iterator<Item = (Square, Square)> + use<'f> {
        let routes = self.routes(packing, rooms);
        iter::from_fn(move || {
            let step = (from, routes[packing.slot(from).0].next);
            from = step.1;
            (step.0 != step.1).then_some(step)
        })
    }

    /// False only if that route covers none of some doors, and has none on a flank.
    #[inline]
    pub(crate) fn may_brush(
        &self,
        packing: &Packing,
        rooms: &Rooms,
        from: Slot,
        doors: Set<DoorId>,
    ) -> bool {
        self.routes(packing, rooms)[from.0].doors & doors.digest() != 0
    }

    #[inline]
    fn routes(&self, packing: &Packing, rooms: &Rooms) -> &[Onward] {
        self.targets.routes.get_or_init(|| self.trace_routes(packing, rooms))
    }

    #[cold]
    fn trace_routes(&self, packing: &Packing, rooms: &Rooms) -> Box<[Onward]> {
        let distance = |place: Square| self.distance(packing.slot(place));
        let mut places: Vec<Square> =
            packing.squares().filter(|&at| distance(at) != NO_ROUTE).collect();
        places.sort_by_key(|&at| distance(at));
        let mut routes = vec![Onward::default(); packing.slots()];
        let prices = [1, 1 + Distance::from(self.targets.kind.squeeze)];
        for at in places {
            let leads_on = |((dx, dy), walls): ((isize, isize), u8)| {
                let (price, next) = (prices.get(usize::from(walls))?, at.offset(dx, dy)?);
                (distance(next).checked_add(*price)? == distance(at)).then_some(next)
            };
            let mut steps = STEPS.into_iter().zip(rooms.place(at).walls_on_flanks);
            let next = steps.find_map(leads_on).unwrap_or(at);
            let doors = rooms.doors_brushed(at, next).digest() | routes[packing.slot(next).0].doors;
            routes[packing.slot(at).0] = Onward { next, doors };
        }
        routes.into()
    }
}
