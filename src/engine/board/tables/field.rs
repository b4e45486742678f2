//! Route distances on the empty board with every door open, from each place to some targets.
//!
//! A game reads hundreds of fields, and waits longer for memory than for anything else. So a field
//! is packed to the size of its map, not to that of the largest board.

use std::iter;
use std::sync::OnceLock;

use super::layout::DoorId;
use super::packing::{BANDS, BandWindow, Packing, Slot};
use super::places::Places;
use super::wavefront::{RouteKind, Wavefront};
use crate::board::geometry::{Grid, STEPS, Set, Square, Window, Window16, columns, four_vectors};

/// A route distance, in movement points.
pub(crate) type Distance = u16;
pub(crate) const NO_ROUTE: Distance = Distance::MAX;

/// The distances to one set of targets.
pub struct Field {
    /// The distances by [`Slot`], then sixteen bands of places. Band `n` has those at the distances
    /// from `n - 15` to `n`, modulo 32, so band `n + 16` is its complement. The distances within a
    /// short move span less than 16, so among its places a band has those no further off than `n`.
    packed: Box<[u16]>,
    /// Only a figure that doors stop needs the rest.
    pub targets: Targets,
}

pub struct Targets {
    /// The places at distance 0.
    pub places: Vec<Square>,
    kind: RouteKind,
    routes: OnceLock<Box<[Onward]>>,
}

/// How the shortest route goes on from a place. Where routes tie, it steps to the neighbour that
/// is first in reading order.
#[derive(Clone, Copy, Default)]
struct Onward {
    /// The place itself, at the end of the route.
    next: Square,
    /// The first place on the route whose step covers a door or has one on a flank, or else its end.
    at_door: Square,
    /// A [digest](Set::digest) of the doors that the route covers or has on a flank.
    doors: u32,
}

impl Field {
    pub fn new(floor: &Grid, packing: &Packing, kind: RouteKind, places: Vec<Square>) -> Self {
        let mut packed = vec![0; packing.field_length()];
        packed[..packing.slots()].fill(NO_ROUTE);
        let mut wave = Wavefront::new(floor, kind, places.iter().copied());
        for distance in 0..NO_ROUTE {
            if wave.is_over() {
                break;
            }
            wave.ring().for_each(|place| {
                // Marked in band 0 if it is in it, and in the band where that changes.
                let (word, bit) = packing.in_band(place, distance);
                packed[word] ^= bit;
                if distance & BANDS != 0 {
                    packed[packing.in_band(place, 0).0] ^= bit;
                }
                packed[packing.slot(place).0] = distance;
            });
            wave.widen();
        }
        // Each band differs from the one before by its marks.
        let (first, length) = (packing.slots(), packing.band_length());
        for word in first + length..first + usize::from(BANDS) * length {
            packed[word] ^= packed[word - length];
        }
        let targets = Targets { places, kind, routes: OnceLock::new() };
        Self { packed: packed.into(), targets }
    }

    /// [`NO_ROUTE`] if there is none.
    #[inline(always)]
    pub fn distance(&self, Slot(slot): Slot) -> Distance {
        self.packed[slot]
    }

    /// The places in a small window that are no further off than `distance`. It is right only for
    /// those whose own distance is less than 16 from that.
    #[inline(always)]
    pub(crate) fn band(&self, window: BandWindow, distance: Distance) -> Window16 {
        let rows = four_vectors(&self.packed, window.start(distance), window.half);
        Window16::across_strips(rows, window.corner).negated_if(distance & BANDS != 0)
    }

    /// Those of the places in a window of any size that are no further off than `distance`.
    pub fn within<W: Window>(
        &self,
        packing: &Packing,
        among: W,
        corner: Square,
        distance: Distance,
    ) -> W {
        W::from_rows(|y| {
            let distance_at =
                |x: usize| self.distance(packing.slot(Square::new(corner.x() + x, corner.y() + y)));
            columns(among.row(y)).fold(0, |row, x| row | u64::from(distance_at(x) <= distance) << x)
        })
    }

    /// The steps of the shortest route from a place, which must have one.
    pub(crate) fn route<'f>(
        &'f self,
        packing: &'f Packing,
        places: &Places,
        mut from: Square,
    ) -> impl Iterator<Item = (Square, Square)> + use<'f> {
        let routes = self.routes(packing, places);
        iter::from_fn(move || {
            let step = (from, routes[packing.slot(from).0].next);
            from = step.1;
            (step.0 != step.1).then_some(step)
        })
    }

    /// Those of its steps that cover a door or have one on a flank.
    pub(crate) fn steps_by_doors<'f>(
        &'f self,
        packing: &'f Packing,
        places: &Places,
        mut from: Square,
    ) -> impl Iterator<Item = (Square, Square)> + use<'f> {
        let routes = self.routes(packing, places);
        iter::from_fn(move || {
            let at = routes[packing.slot(from).0].at_door;
            from = routes[packing.slot(at).0].next;
            (at != from).then_some((at, from))
        })
    }

    /// False only if that route covers none of some doors, and has none on a flank.
    #[inline]
    pub(crate) fn may_brush(
        &self,
        packing: &Packing,
        places: &Places,
        from: Slot,
        doors: Set<DoorId>,
    ) -> bool {
        self.routes(packing, places)[from.0].doors & doors.digest() != 0
    }

    #[inline]
    fn routes(&self, packing: &Packing, places: &Places) -> &[Onward] {
        self.targets.routes.get_or_init(|| self.trace_routes(packing, places))
    }

    #[cold]
    fn trace_routes(&self, packing: &Packing, places: &Places) -> Box<[Onward]> {
        let distance = |place: Square| self.distance(packing.slot(place));
        let mut starts: Vec<Square> =
            packing.squares().filter(|&at| distance(at) != NO_ROUTE).collect();
        starts.sort_by_key(|&at| distance(at));
        let mut routes = vec![Onward::default(); packing.slots()];
        let prices = [1, 1 + Distance::from(self.targets.kind.squeeze)];
        for at in starts {
            let leads_on = |((dx, dy), walls): ((isize, isize), u8)| {
                let (price, next) = (prices.get(usize::from(walls))?, at.offset(dx, dy)?);
                (distance(next).checked_add(*price)? == distance(at)).then_some(next)
            };
            let mut steps = STEPS.into_iter().zip(places.at(at).walls_on_flanks);
            let next = steps.find_map(leads_on).unwrap_or(at);
            let (brushed, rest) = (places.doors_brushed(at, next), routes[packing.slot(next).0]);
            let at_door = if brushed.is_empty() && next != at { rest.at_door } else { at };
            routes[packing.slot(at).0] =
                Onward { next, at_door, doors: brushed.digest() | rest.doors };
        }
        routes.into()
    }
}
