//! A set of squares, stored so that a window of 16 × 16 is quickly cut from it.

use std::array;

use wide::u16x8;

use super::grid::Grid;
use super::square::{Base, MAX_SIDE, Size, Square};

/// The columns of one strip.
const WIDTH: usize = 16;

/// The board in strips of sixteen columns, each with its even rows before its odd ones, and an
/// empty margin after the last. A window lies across two strips at most, so four loads fetch it.
#[derive(Clone)]
pub(crate) struct Strips([u16; 256 + MAX_SIDE + 8]);

impl Strips {
    pub(crate) const EMPTY: Self = Self([0; _]);

    pub(crate) fn of(grid: &Grid) -> Self {
        let mut strips = Self::EMPTY;
        (0..MAX_SIDE).for_each(|y| strips.add(y, grid.row(y)));
        strips
    }

    /// Adds squares, given as bits of row `y`.
    pub(crate) fn add(&mut self, y: usize, bits: u64) {
        for strip in 0..MAX_SIDE / WIDTH {
            self.0[index(strip * WIDTH, y)] |= (bits >> (strip * WIDTH)) as u16;
        }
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

    /// Every other row of the window at `corner`, from its row `first`, in both its strips.
    #[inline(always)]
    pub(super) fn rows(&self, corner: Square, first: usize) -> [u16x8; 2] {
        let load = |start: usize| u16x8::from_array(array::from_fn(|lane| self.0[start + lane]));
        let start = index(corner.x(), corner.y() + first);
        [load(start), load(start + MAX_SIDE)]
    }
}

/// It fits a byte, which tells the compiler that it is within bounds.
#[inline(always)]
fn index(x: usize, y: usize) -> usize {
    usize::from((x / WIDTH * MAX_SIDE + y % 2 * (MAX_SIDE / 2) + y / 2) as u8)
}
