//! A set of squares, one bit each.

use std::{array, iter};

use super::square::{Base, MAX_SIDE, Size, Square};

/// A set of squares, or of the places that they name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid([u64; MAX_SIDE]);

impl Grid {
    pub const EMPTY: Self = Self([0; MAX_SIDE]);

    pub fn contains(&self, square: Square) -> bool {
        self.0[square.y()] >> square.x() & 1 == 1
    }

    pub fn insert(&mut self, square: Square) {
        self.0[square.y()] |= 1 << square.x();
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    /// The squares, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Square> + use<> {
        let rows = self.0.into_iter().enumerate();
        rows.flat_map(|(y, row)| columns(row).map(move |x| Square::new(x, y)))
    }

    /// Visits the squares in reading order, where none is over `rows` rows away from a square.
    #[inline(always)]
    pub(crate) fn each_around(&self, middle: Square, rows: usize, mut visit: impl FnMut(Square)) {
        for y in middle.y().saturating_sub(rows)..(middle.y() + rows + 1).min(MAX_SIDE) {
            columns(self.0[y]).for_each(|x| visit(Square::new(x, y)));
        }
    }

    /// Whether every square under the base is in the set.
    #[inline]
    pub(crate) fn holds(&self, base: Base) -> bool {
        let bits = base.size.row_bits();
        let spans = |row: &u64| row >> base.place.x() & bits == bits;
        spans(&self.0[base.place.y()])
            && (base.size == Size::Small || self.0.get(base.place.y() + 1).is_some_and(spans))
    }

    /// Whether some square under the base is in the set.
    pub fn meets(&self, Base { place, size }: Base) -> bool {
        let below = self.0[(place.y() + size as usize) % MAX_SIDE];
        (self.0[place.y()] | below) >> place.x() & size.row_bits() != 0
    }

    /// The places where a base lies wholly on these squares.
    pub fn places_within(&self, size: Size) -> Self {
        self.bases_within(size).map(|base| base.place).collect()
    }

    /// The bases that lie wholly on these squares, in reading order.
    pub fn bases_within(&self, size: Size) -> impl Iterator<Item = Base> {
        self.iter().map(move |place| Base { place, size }).filter(|&base| self.holds(base))
    }

    /// The places where a base covers one of these squares.
    pub fn places_covering(&self, size: Size) -> Self {
        match size {
            Size::Small => *self,
            Size::Large => Self(array::from_fn(|y| {
                let rows = self.0[y] | self.row(y + 1);
                rows | rows >> 1
            })),
        }
    }

    /// The places where a base shares an edge with these squares and covers none of them.
    pub(crate) fn places_touching(&self, size: Size) -> Self {
        let rim = Self(array::from_fn(|y| {
            self.0[y] << 1 | self.0[y] >> 1 | self.row(y.wrapping_sub(1)) | self.row(y + 1)
        }));
        rim.places_covering(size).without(&self.places_covering(size))
    }

    pub fn within(&self, other: &Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & other.0[y]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    pub(super) fn set_row(&mut self, y: usize, columns: u64) {
        self.0[y % MAX_SIDE] = columns;
    }

    /// Empty beyond the board.
    pub fn row(&self, y: usize) -> u64 {
        self.0.get(y).copied().unwrap_or(0)
    }
}

impl FromIterator<Square> for Grid {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        let mut grid = Self::EMPTY;
        squares.into_iter().for_each(|square| grid.insert(square));
        grid
    }
}

/// The columns whose bits are set in a row, from the left.
pub fn columns(mut row: u64) -> impl Iterator<Item = usize> {
    iter::from_fn(move || {
        let x = (row != 0).then(|| row.trailing_zeros() as usize)?;
        row &= row - 1;
        Some(x)
    })
}
