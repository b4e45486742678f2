//! Where each square of one map lies in a packed table.

use super::layout::Layout;
use crate::board::geometry::{SQUARES, Square, Window, Window16};

/// A band is kept in strips of this many columns, one bit each.
const STRIP: usize = Window16::SIDE;
/// How many bands a field has, and how many distances each of them spans.
pub(super) const BANDS: u16 = Window16::SIDE as u16;

/// A square's index among those that are not walls. All walls share the last.
#[derive(Clone, Copy)]
pub struct Slot(pub usize);

/// The lay-out of the fields of one map: a word for each slot, then the bands. In a band, each
/// strip has its even rows before its odd ones, as a window holds them.
pub struct Packing {
    slot_of: Box<[u16; SQUARES]>,
    slots: u16,
    /// The even rows of the map, or as many for the odd ones.
    half: u8,
    /// The words of a band.
    band: u16,
}

impl Packing {
    pub fn of(layout: &Layout) -> Self {
        let squares = layout.floor.iter().count() as u16;
        let mut slot_of = Box::new([squares; SQUARES]);
        (0..).zip(layout.floor.iter()).for_each(|(slot, square)| slot_of[square.index()] = slot);
        let half = layout.height.div_ceil(2);
        let band = (layout.width.div_ceil(STRIP) * 2 * half) as u16;
        Self { slot_of, slots: squares + 1, half: half as u8, band }
    }

    #[inline(always)]
    pub fn slot(&self, square: Square) -> Slot {
        Slot(self.slot_of[square.index()].into())
    }

    pub(crate) fn slots(&self) -> usize {
        self.slots.into()
    }

    /// With a margin for a window that overhangs the last band.
    pub(super) fn field_length(&self) -> usize {
        usize::from(self.slots + BANDS * self.band + 2 * u16::from(self.half)) + STRIP
    }

    pub(super) fn band_length(&self) -> usize {
        self.band.into()
    }

    /// The word and the bit of a square in a band.
    pub(super) fn in_band(&self, square: Square, band: u16) -> (usize, u16) {
        (self.window(square).start(band), 1 << (square.x() % STRIP))
    }

    #[inline(always)]
    pub(crate) fn window(&self, corner: Square) -> BandWindow {
        let column = (corner.x() / STRIP * 2 + corner.y() % 2) as u16;
        let start = self.slots + column * u16::from(self.half) + corner.y() as u16 / 2;
        BandWindow { corner, start, half: self.half, band: self.band }
    }
}

/// Where a small window lies in the bands of any field.
#[derive(Clone, Copy)]
pub(crate) struct BandWindow {
    pub(super) corner: Square,
    /// The word of its corner in band 0.
    start: u16,
    pub(super) half: u8,
    band: u16,
}

impl BandWindow {
    #[inline(always)]
    pub(super) fn start(self, band: u16) -> usize {
        usize::from(self.start + band % BANDS * self.band)
    }
}
