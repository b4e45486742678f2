//! A square window on the board, held in SIMD registers, in which a whole set of places
//! takes a step at once.
//!
//! A row is a lane, and a column is a bit. The rows are dealt out to the vectors in turn:
//!
//! ```text
//!   row 0  . . . .      vector 0: rows 0, 2 ...      east:   shift the bits of every lane
//!   row 1  . # . .      vector 1: rows 1, 3 ...      south:  vector 0 becomes vector 1, and
//!   row 2  . # # .                                           vector 1, moved up by a lane,
//!   row 3  . . . .                                           becomes vector 0
//! ```

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4, u64x2};

use super::grid::Grid;
use super::square::{Base, MAX_SIDE, Size, Square};
use super::strips::Strips;

/// A set of squares in a window of `SIDE` × `SIDE`. What is shifted out of it is lost.
pub trait Window: Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self> {
    const SIDE: usize;
    const EMPTY: Self;

    /// Bit `x` of `row(y)` is the square in column `x`. Bits beyond the window are dropped.
    fn from_rows(row: impl Fn(usize) -> u64) -> Self;
    fn row(&self, y: usize) -> u64;
    fn set_row(&mut self, y: usize, bits: u64);
    fn is_empty(self) -> bool;
    fn east(self) -> Self;
    fn west(self) -> Self;
    fn north(self) -> Self;
    fn south(self) -> Self;

    /// The top left corner of the window that is centred on `place`, as far as the board allows.
    /// It is in an even row, which may leave one row less below the place than above it.
    #[inline(always)]
    fn corner_around(place: Square) -> Square {
        let start = |at: usize| at.saturating_sub(Self::SIDE / 2 - 1).min(MAX_SIDE - Self::SIDE);
        Square::new(start(place.x()), start(place.y()) & !1)
    }

    /// Whether such a window holds a base wherever its `steps` take it.
    fn has_room(size: Size, steps: usize) -> bool {
        steps + size.side() <= Self::SIDE / 2
    }

    /// Inlines some work for the small window alone. For the others, its copies would be half of
    /// the engine's code, and the small window would pay for their stack frames.
    #[inline(never)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    fn cut(strips: &Strips, corner: Square) -> Self {
        Self::from_rows(|y| strips.row(corner.y() + y) >> corner.x())
    }

    /// The squares under a base, as far as they lie in the window.
    fn under(corner: Square, Base { place, size }: Base) -> Self {
        let (mut window, bits) = (Self::EMPTY, size.row_bits() << place.x() >> corner.x());
        for y in [place.y(), place.y() + size.side() - 1].map(|y| y.wrapping_sub(corner.y())) {
            if y < Self::SIDE {
                window.set_row(y, bits);
            }
        }
        window
    }

    /// The square must lie in the window.
    fn only(corner: Square, place: Square) -> Self {
        Self::under(corner, Base { place, size: Size::Small })
    }

    /// The first square in reading order, as a square of the board. There must be one.
    fn first(self, corner: Square) -> Square {
        let y = (0..Self::SIDE).find(|&y| self.row(y) != 0).expect("the window is not empty");
        Square::new(corner.x() + self.row(y).trailing_zeros() as usize, corner.y() + y)
    }

    /// The same squares, as squares of the board.
    #[inline(always)]
    fn on_board(self, corner: Square) -> Grid {
        let mut grid = Grid::EMPTY;
        (0..Self::SIDE).for_each(|y| grid.set_row(corner.y() + y, self.row(y) << corner.x()));
        grid
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The squares that share an edge with one of these.
    #[inline(always)]
    fn beside(self) -> Self {
        self.east() | self.west() | self.north() | self.south()
    }

    /// The places where a large base lies wholly on these squares.
    #[inline(always)]
    fn large_places(self) -> Self {
        let pairs = self & self.west();
        pairs & pairs.north()
    }

    /// The squares under bases at these places.
    #[inline(always)]
    fn squares_under(self, size: Size) -> Self {
        let pairs = self | self.east();
        if size == Size::Large { pairs | pairs.south() } else { self }
    }
}

/// Declares a window of `$count` vectors. Row `y` is lane `y / $count` of vector `y % $count`.
macro_rules! window {
    (
        $(#[$doc:meta])* $name:ident: [$vector:ident; $count:literal] of $row:ident
        $(, with $($shortcut:item)*)?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(crate) struct $name([$vector; $count]);

        impl $name {
            #[inline(always)]
            fn each(vector: impl Fn(usize) -> $vector) -> Self {
                let mut window = Self::EMPTY;
                for index in 0..$count {
                    window.0[index] = vector(index);
                }
                window
            }

            #[inline(always)]
            fn lanes_from(vector: $vector, offset: isize) -> $vector {
                let lanes = vector.to_array();
                let lane = |index: usize| lanes.get(index.wrapping_add_signed(offset)).copied();
                $vector::from_array(array::from_fn(|index| lane(index).unwrap_or(0)))
            }
        }

        impl Window for $name {
            const SIDE: usize = $row::BITS as usize;
            const EMPTY: Self = Self([$vector::ZERO; $count]);

            #[inline(always)]
            fn from_rows(row: impl Fn(usize) -> u64) -> Self {
                let mut window = Self::EMPTY;
                for y in 0..Self::SIDE {
                    window.set_row(y, row(y));
                }
                window
            }

            #[inline(always)]
            fn row(&self, y: usize) -> u64 {
                u64::from(self.0[y % $count].as_array()[y / $count])
            }

            #[inline(always)]
            fn set_row(&mut self, y: usize, bits: u64) {
                self.0[y % $count].as_mut_array()[y / $count] = bits as $row;
            }

            #[inline(always)]
            fn is_empty(self) -> bool {
                let any = self.0.iter().fold($vector::ZERO, |any, &rows| any | rows);
                cast::<_, u8x16>(any).simd_eq(u8x16::ZERO).to_bitmask() == 0xffff
            }

            #[inline(always)]
            fn east(self) -> Self {
                Self::each(|index| self.0[index] << 1)
            }

            #[inline(always)]
            fn west(self) -> Self {
                Self::each(|index| self.0[index] >> 1)
            }

            #[inline(always)]
            fn north(self) -> Self {
                let last = Self::lanes_from(self.0[0], 1);
                Self::each(|index| if index + 1 < $count { self.0[index + 1] } else { last })
            }

            #[inline(always)]
            fn south(self) -> Self {
                let first = Self::lanes_from(self.0[$count - 1], -1);
                Self::each(|index| if index > 0 { self.0[index - 1] } else { first })
            }

            $($($shortcut)*)?
        }

        impl BitAnd for $name {
            type Output = Self;

            #[inline(always)]
            fn bitand(self, other: Self) -> Self {
                Self::each(|index| self.0[index] & other.0[index])
            }
        }

        impl BitOr for $name {
            type Output = Self;

            #[inline(always)]
            fn bitor(self, other: Self) -> Self {
                Self::each(|index| self.0[index] | other.0[index])
            }
        }

        impl Sub for $name {
            type Output = Self;

            #[inline(always)]
            fn sub(self, other: Self) -> Self {
                Self::each(|index| self.0[index] & !other.0[index])
            }
        }
    };
}

window!(
    /// 16 × 16 squares: room for a move of 7 points, or of 6 for a large base.
    Window16: [u16x8; 2] of u16, with

    #[inline(always)]
    fn apart<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    #[inline(always)]
    fn cut(strips: &Strips, corner: Square) -> Self {
        Self::across_strips(strips.rows(corner), corner)
    }

    #[inline(always)]
    fn only(corner: Square, square: Square) -> Self {
        let column = Self([u16x8::splat(1 << ((square.x() - corner.x()) % Self::SIDE)); 2]);
        LINES[(square.y() - corner.y()) % Self::SIDE] & column
    }

    #[inline(always)]
    fn first(self, corner: Square) -> Square {
        // A lane is two bytes, so each vector gives two bits for each of its rows.
        let empty = |rows: u16x8| cast::<_, u8x16>(rows.simd_eq(u16x8::ZERO)).to_bitmask();
        let filled = !(empty(self.0[0]) & 0x5555 | empty(self.0[1]) & 0xaaaa) as u16;
        let y = filled.trailing_zeros() as usize % Self::SIDE;
        Square::new(corner.x() + self.row(y).trailing_zeros() as usize, corner.y() + y)
    }
);
window!(
    /// 32 × 32 squares: room for a move of 15 points, or of 14.
    Window32: [u32x4; 8] of u32
);
window!(
    /// All of the largest board.
    Window64: [u64x2; 32] of u64
);

impl Window16 {
    /// The window at `corner`, from the even and the odd rows of one strip and then of the next.
    #[inline(always)]
    pub(crate) fn across_strips(rows: [u16x8; 4], corner: Square) -> Self {
        let shift = (corner.x() % Self::SIDE) as u32;
        Self::each(|index| {
            rows[index].unbounded_shr_scalar(shift)
                | rows[index + 2].unbounded_shl_scalar(u16::BITS - shift)
        })
    }

    /// The other squares of the window if `is_negated`, else the same ones.
    #[inline(always)]
    pub(crate) fn negated_if(self, is_negated: bool) -> Self {
        Self::each(|index| self.0[index] ^ u16x8::splat(u16::from(is_negated).wrapping_neg()))
    }
}

/// Each row of a [`Window16`] window by itself.
const LINES: [Window16; Window16::SIDE] = {
    let (mut rows, mut y) = ([Window16::EMPTY; Window16::SIDE], 0);
    while y < Window16::SIDE {
        let mut lanes = [0; 8];
        lanes[y / 2] = u16::MAX;
        rows[y].0[y % 2] = u16x8::from_array(lanes);
        y += 1;
    }
    rows
};
