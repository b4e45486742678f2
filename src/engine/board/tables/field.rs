//! Route distances on the empty board with every door open, from each place to some targets.
//!
//! A game reads hundreds of fields, and waits longer for memory than for anything else. So a field
//! is packed to the size of its map, not to that of the largest board.

use std::sync::OnceLock;

use super::layout::{DoorId, Doors};
use super::packing::{BANDS, BandWindow, Packing, Slot};
use super::wavefront::{Distance, NO_ROUTE, RouteKind, Wavefront};
use crate::board::geometry::{Base, Grid, Set, Square, Window, Window16, columns, four_vectors};

/// The distances to one set of targets.
pub struct Field {
    /// The distances by [`Slot`], then sixteen bands of places. Band `n` has those at the distances
    /// from `n - 15` to `n`, modulo 32, so band `n + 16` is its complement. The distances within a
    /// short move span less than 16, so among its places a band has those no further off than `n`.
    packed: Box<[u16]>,
    /// The places at distance 0.
    pub targets: Vec<Square>,
    kind: RouteKind,
    /// By slot. Only a figure that doors stop needs them.
    pub(in crate::board) routes: OnceLock<Box<[Onward]>>,
}

/// How the shortest route goes on from a place.
#[derive(Clone, Copy, Default)]
pub struct Onward {
    /// The place itself, at the end of the route.
    pub next: Square,
    /// The first place on the route whose step covers a door or has one on a flank, or else its end.
    pub(crate) at_door: Square,
    /// A [digest](Set::digest) of the doors that the route covers or has on a flank.
    doors: u32,
}

impl Onward {
    /// False only if the route covers none of some doors, and has none on a flank.
    #[inline(always)]
    pub(crate) fn may_brush(self, doors: Set<DoorId>) -> bool {
        self.doors & doors.digest() != 0
    }
}

impl Field {
    pub fn new(floor: &Grid, packing: &Packing, kind: RouteKind, goal: &Grid) -> Self {
        let fits = |&place: &Square| floor.holds(Base { place, size: kind.size });
        let targets: Vec<Square> = goal.iter().filter(fits).collect();
        let mut packed = vec![0; packing.field_length()];
        packed[..packing.slots()].fill(NO_ROUTE);
        let mut wave = Wavefront::new(floor, kind, targets.iter().copied());
        while !wave.is_over() {
            let distance = wave.distance;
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
        Self { packed: packed.into(), targets, kind, routes: OnceLock::new() }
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

    #[cold]
    pub fn trace(&self, floor: &Grid, packing: &Packing, doors: &Doors) -> Box<[Onward]> {
        let distance = |place: Square| self.distance(packing.slot(place));
        let doors_at = |place: Square| doors.under(Base { place, size: self.kind.size });
        let mut starts: Vec<Square> = floor.iter().filter(|&at| distance(at) != NO_ROUTE).collect();
        starts.sort_by_key(|&at| distance(at));
        let mut routes = vec![Onward::default(); packing.slots()];
        for at in starts {
            let next = self.kind.next_place(floor, at, distance).unwrap_or(at);
            let [across, along] = at.flanks_to(next).map(doors_at);
            let (brushed, rest) = (doors_at(next) | across | along, routes[packing.slot(next).0]);
            let at_door = if brushed.is_empty() && next != at { rest.at_door } else { at };
            routes[packing.slot(at).0] =
                Onward { next, at_door, doors: brushed.digest() | rest.doors };
        }
        routes.into()
    }
}
