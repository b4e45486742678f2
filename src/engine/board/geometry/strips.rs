//! A set of squares, stored so that a window of 16 × 16 is quickly cut from it.

use bytemuck::{cast_slice, pod_read_unaligned};
use itertools::iproduct;
use wide::u16x8;

use super::grid::Grid;
use super::square::{Base, MAX_SIDE, Size, Square};

/// The columns of one strip.
const WIDTH: usize = 16;

/// The board in strips of sixteen columns, each with its even rows before its odd ones, and an
/// empty margin after the last. A window lies across two strips at most, so four loads fetch it.
#[derive(Clone, Copy)]
pub struct Strips([u16; 256 + 3 * MAX_SIDE / 2 + 8]);

impl Strips {
    pub const EMPTY: Self = Self([0; _]);

    pub fn of(grid: &Grid) -> Self {
        let mut strips = Self::EMPTY;
        for (x, y) in iproduct!((0..MAX_SIDE).step_by(WIDTH), 0..MAX_SIDE) {
            strips.0[index(x, y)] = (grid.row(y) >> x) as u16;
        }
        strips
    }

    /// Adds the squares under a base, or takes them out again.
    #[inline(always)]
    pub(crate) fn toggle(&mut self, base @ Base { place, size }: Base) {
        let mut toggle = |at: Square| self.0[index(at.x(), at.y())] ^= 1 << (at.x() % WIDTH);
        match size {
            Size::Small => toggle(place),
            Size::Large => base.squares().for_each(toggle),
        }
    }

    pub(super) fn row(&self, y: usize) -> u64 {
        let part = |x: usize| u64::from(self.0[index(x, y)]) << x;
        (0..MAX_SIDE).step_by(WIDTH).fold(0, |row, x| row | part(x))
    }

    /// The even and the odd rows of the window at `corner`, in one strip and then in the next.
    #[inline(always)]
    pub(super) fn rows(&self, corner: Square) -> [u16x8; 4] {
        four_vectors(&self.0, index(corner.x(), corner.y()), (MAX_SIDE / 2) as u8)
    }
}

/// Eight words from `start`, and from three more starts that are each a `stride` further on.
#[inline(always)]
pub(crate) fn four_vectors(words: &[u16], start: usize, stride: u8) -> [u16x8; 4] {
    let stride = usize::from(stride);
    let words = &words[start..start + 3 * stride + 8];
    let load = |at: usize| pod_read_unaligned(cast_slice(&words[at..at + 8]));
    [load(0), load(stride), load(2 * stride), load(3 * stride)]
}

/// It fits a byte, which tells the compiler that it is within bounds.
#[inline(always)]
fn index(x: usize, y: usize) -> usize {
    usize::from((x / WIDTH * MAX_SIDE + y % 2 * (MAX_SIDE / 2) + y / 2) as u8)
}
