//! Route distances over the whole board, a ring of places at a time.
//!
//! Each ring is the last one shifted a step every way, less the walls and all earlier rings. Here
//! a squeeze past the wall's corner costs something, so the wave goes round it in two steps:
//!
//! ```text
//!   2 1 1 1 2
//!   2 1 0 1 2
//!   3 # # 2 2
//!   4 5 4 3 3
//! ```

use std::array;
use std::ops::Range;

use wide::u64x2;

use crate::board::geometry::{Base, Grid, MAX_SIDE, STEPS, Size, Square, columns};

/// A route distance, in movement points.
pub(crate) type Distance = u16;
pub(crate) const NO_ROUTE: Distance = Distance::MAX;

/// All that a route depends on, apart from the map.
#[derive(Clone, Copy, Debug)]
pub struct RouteKind {
    pub size: Size,
    /// On an empty board, a squeeze that costs anything is no cheaper than two straight steps, so
    /// distances are counted in steps that cost 1. A squeeze of 1 ties with them, and all dearer
    /// ones are alike in never being taken.
    squeeze: u8,
}

impl RouteKind {
    const SQUEEZES: u8 = 3;
    pub const COUNT: usize = Size::ALL.len() * Self::SQUEEZES as usize;

    pub fn new(size: Size, squeeze: u8) -> Self {
        Self { size, squeeze: squeeze.min(Self::SQUEEZES - 1) }
    }

    pub fn index(self) -> usize {
        usize::from(self.size as u8 * Self::SQUEEZES + self.squeeze)
    }

    /// Where the shortest route over some ground goes on from a place, given the distance that is
    /// `left` from each. Where routes tie, it steps to the neighbour that is first in reading order.
    pub(crate) fn next_place(
        self,
        ground: &Grid,
        at: Square,
        left: impl Fn(Square) -> Distance,
    ) -> Option<Square> {
        let is_wall = |&place: &Square| !ground.holds(Base { place, size: self.size });
        let (now, prices) = (left(at), [1, 1 + Distance::from(self.squeeze)]);
        let price = |next| prices.get(at.flanks_to(next).into_iter().filter(is_wall).count());
        let mut neighbours = STEPS.iter().filter_map(|&(dx, dy)| at.offset(dx, dy));
        neighbours.find(|&next| left(next) < now && price(next) == Some(&(now - left(next))))
    }
}

/// The rows of the board, after one empty row and before two.
type Rows = [u64; MAX_SIDE + 3];

/// The places at route distance 0, 1, 2 and so on from some targets. Only the rows that a ring
/// spans are worked on.
pub(crate) struct Wavefront {
    open: Rows,
    unreached: Rows,
    /// This ring and the last, turn about. Beyond its span, each holds what is left of earlier
    /// rings, and those lead to no new place.
    rings: [Rows; 2],
    /// That of this ring.
    pub distance: Distance,
    /// The rows of the board that this ring spans.
    span: Range<usize>,
    squeezes_freely: bool,
}

impl Wavefront {
    /// Starts at distance 0.
    #[inline(always)]
    pub(crate) fn new(
        ground: &Grid,
        kind: RouteKind,
        targets: impl Iterator<Item = Square>,
    ) -> Self {
        let mut open: Rows = array::from_fn(|y| ground.row(y.wrapping_sub(1)));
        if kind.size == Size::Large {
            for y in 1..=MAX_SIDE {
                let both = open[y] & open[y + 1];
                open[y] = both & both >> 1;
            }
        }
        let squeezes_freely = kind.squeeze == 0;
        let mut wave = Self {
            open,
            unreached: open,
            rings: [[0; _]; 2],
            distance: 0,
            span: 0..0,
            squeezes_freely,
        };
        let mut filled: u64 = 0;
        for place in targets {
            let (y, bit) = (place.y(), 1 << place.x());
            wave.rings[0][y + 1] |= bit & wave.open[y + 1];
            wave.unreached[y + 1] &= !bit;
            filled |= (wave.open[y + 1] >> place.x() & 1) << y;
        }
        wave.span = span_of(filled);
        wave
    }

    /// Whether every place with a route has been in a ring before this one.
    pub(crate) fn is_over(&self) -> bool {
        self.span.is_empty()
    }

    /// The places of this ring.
    pub(crate) fn ring(&self) -> impl Iterator<Item = Square> {
        self.span.clone().flat_map(|y| columns(self.row(y)).map(move |x| Square::new(x, y)))
    }

    /// This ring's places in one row of the board or, beyond its span, some nearer places.
    pub(crate) fn row(&self, y: usize) -> u64 {
        self.rings[usize::from(self.distance % 2)][y % MAX_SIDE + 1]
    }

    /// The columns in which this ring has a place in any of these rows.
    #[inline(always)]
    pub(crate) fn columns_in(&self, rows: Range<usize>) -> u64 {
        let rows = rows.start.max(self.span.start)..rows.end.min(self.span.end);
        rows.fold(0, |columns, y| columns | self.row(y))
    }

    /// Moves on to the next distance.
    #[inline(always)]
    pub(crate) fn widen(&mut self) {
        let (first, end) = (self.span.start.saturating_sub(1), (self.span.end + 1).min(MAX_SIDE));
        let [even, odd] = &mut self.rings;
        let (ring, next) = if self.distance.is_multiple_of(2) { (even, odd) } else { (odd, even) };
        let beside = |rows: u64x2| -> u64x2 { rows << 1_u32 | rows >> 1_u32 };
        let (mut y, mut filled) = (first, 0);
        // Two rows at a time. `y` indexes the row above the first of them.
        while y < end {
            let load = |rows: &Rows, below: usize| {
                u64x2::from_array([rows[y + below], rows[y + below + 1]])
            };
            let [above, level, below] = [0, 1, 2].map(|at| load(ring, at));
            let open = [0, 1, 2].map(|at| load(&self.open, at));
            let (down, up) = (above & open[1], below & open[1]);
            let diagonal = if self.squeezes_freely {
                beside(down | up) | beside(above) & open[0] | beside(below) & open[2]
            } else {
                beside(down) & open[0] | beside(up) & open[2]
            };
            let unreached = load(&self.unreached, 1);
            let reached = (beside(level) | down | up | diagonal) & unreached;
            next[y + 1..y + 3].copy_from_slice(reached.as_array());
            self.unreached[y + 1..y + 3].copy_from_slice((unreached ^ reached).as_array());
            let [upper, lower] = reached.to_array().map(|row| u64::from(row != 0));
            filled |= (upper | lower << 1) << y;
            y += 2;
        }
        self.distance += 1;
        self.span = span_of(filled);
    }
}

/// From the first to the last of some rows, which are given as bits.
fn span_of(rows: u64) -> Range<usize> {
    rows.trailing_zeros() as usize..MAX_SIDE - rows.leading_zeros() as usize
}
