//! Where each square of one map lies in a packed table.

use super::layout::Layout;
use crate::board::geometry::{SQUARES, Square, Window, Window16};

/// A ring is kept in strips of this many columns, one bit each.
const STRIP: usize = Window16::SIDE;
/// There is a ring for each distance modulo this.
const RINGS: usize = Window16::SIDE;

/// A square's index among those that are not walls. All walls share the last.
#[derive(Clone, Copy)]
pub(crate) struct Slot(pub(crate) usize);

/// The lay-out of the fields of one map. In a ring, each strip has its even rows before its odd
/// ones, as a window holds them.
pub(crate) struct Packing {
    slot_of: Box<[u16; SQUARES]>,
    floor: Vec<Square>,
    /// The even rows of the map, or as many for the odd ones.
    half: usize,
    strips: usize,
}

/// Where a small window lies in the rings of any field.
pub(crate) struct RingWindow {
    pub(super) corner: Square,
    /// In ring 0, where its first and its second row are.
    starts: [usize; 2],
    pub(super) next_strip: usize,
    next_ring: usize,
}

impl Packing {
    pub(crate) fn of(layout: &Layout) -> Self {
        let floor: Vec<Square> = layout.floor.iter().collect();
        let mut slot_of = Box::new([floor.len() as u16; SQUARES]);
        (0..).zip(&floor).for_each(|(slot, square)| slot_of[square.index()] = slot);
        Self {
            slot_of,
            floor,
            half: layout.height.div_ceil(2),
            strips: layout.width.div_ceil(STRIP),
        }
    }

    #[inline(always)]
    pub(crate) fn slot(&self, square: Square) -> Slot {
        Slot(self.slot_of[square.index()].into())
    }

    pub(crate) fn slots(&self) -> usize {
        self.floor.len() + 1
    }

    pub(super) fn squares(&self) -> impl Iterator<Item = Square> {
        self.floor.iter().copied()
    }

    /// With a margin for a window that overhangs the last ring.
    pub(super) fn field_length(&self) -> usize {
        self.slots() + (RINGS * self.strips + 1) * 2 * self.half + STRIP
    }

    /// The word and the bit of a place in the ring of a distance.
    pub(super) fn in_ring(&self, place: Square, distance: u16) -> (usize, u16) {
        (self.window(place).starts(distance)[0], 1 << (place.x() % STRIP))
    }

    #[inline(always)]
    pub(crate) fn window(&self, corner: Square) -> RingWindow {
        let next_strip = 2 * self.half;
        let start =
            |y: usize| self.slots() + corner.x() / STRIP * next_strip + y % 2 * self.half + y / 2;
        let starts = [start(corner.y()), start(corner.y() + 1)];
        RingWindow { corner, starts, next_strip, next_ring: self.strips * next_strip }
    }
}

impl RingWindow {
    #[inline(always)]
    pub(super) fn starts(&self, distance: u16) -> [usize; 2] {
        let ring = usize::from(distance) % RINGS * self.next_ring;
        [ring + self.starts[0], ring + self.starts[1]]
    }
}
