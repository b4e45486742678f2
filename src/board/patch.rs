//! A square window on the board, held in SIMD registers, in which a whole set of places
//! takes a step at once.

use std::array;
use std::ops::{BitAnd, BitOr, Sub};

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4, u64x2};

use super::field::{Distance, Field};
use super::{Base, Grid, MAX_SIDE, Size, Square};

/// A set of squares laid out as the lanes of a [`Near`] patch, so that cutting one out takes four
/// loads instead of sixteen. A strip is sixteen columns, with the even rows before the odd ones.
/// An empty margin follows the last strip.
#[derive(Clone)]
pub(super) struct Strips([u16; 256 + MAX_SIDE + 8]);

/// Where a [`Near`] patch lies in any [`Strips`].
#[derive(Clone, Copy)]
pub(super) struct Window {
    /// For each vector, the index of its first lane in the left of the two strips that it spans.
    /// As bytes, they cannot be out of bounds.
    starts: [u8; 2],
    shift: u8,
}

impl Window {
    #[inline(always)]
    pub(super) fn at(corner: Square) -> Self {
        let start = |y: usize| Strips::index(corner.x() / Near::SIDE, y) as u8;
        let shift = (corner.x() % Near::SIDE) as u8;
        Self { starts: [start(corner.y()), start(corner.y() + 1)], shift }
    }
}

impl Strips {
    pub(super) const EMPTY: Self = Self([0; _]);

    /// Adds squares, given as bits of row `y`.
    #[inline]
    pub(super) fn add(&mut self, y: usize, bits: u64) {
        for strip in 0..MAX_SIDE / Near::SIDE {
            self.0[Self::index(strip, y)] |= (bits >> (strip * Near::SIDE)) as u16;
        }
    }

    #[inline(always)]
    pub(super) fn cut(&self, Window { starts, shift }: Window) -> Near {
        let load = |start: usize| u16x8::from_array(array::from_fn(|lane| self.0[start + lane]));
        Near::each(|index| {
            let (start, shift) = (usize::from(starts[index]), u32::from(shift));
            load(start).unbounded_shr_scalar(shift)
                | load(start + MAX_SIDE).unbounded_shl_scalar(u16::BITS - shift)
        })
    }

    fn index(strip: usize, y: usize) -> usize {
        strip * MAX_SIDE + y % 2 * (MAX_SIDE / 2) + y / 2
    }
}

/// A set of squares from which patches of any size are cut.
#[derive(Clone)]
pub(super) struct Sheet {
    grid: Grid,
    strips: Strips,
}

impl Sheet {
    pub(super) fn new(grid: Grid) -> Self {
        let mut strips = Strips::EMPTY;
        grid.0.iter().enumerate().for_each(|(y, &bits)| strips.add(y, bits));
        Self { grid, strips }
    }

    pub(super) fn grid(&self) -> &Grid {
        &self.grid
    }

    pub(super) fn insert(&mut self, square: Square) {
        self.grid.insert(square);
        self.strips.add(square.y(), 1 << square.x());
    }
}

/// A set of squares in a window of `SIDE` × `SIDE`. What is shifted out of it is lost.
pub(super) trait Patch:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    const SIDE: usize;
    const EMPTY: Self;

    /// Bit `x` of `row(y)` is the square in column `x`. Bits beyond the window are dropped.
    fn from_rows(row: impl Fn(usize) -> u64) -> Self;
    fn row(&self, y: usize) -> u64;
    fn add_to_row(&mut self, y: usize, bits: u64);
    fn is_empty(self) -> bool;
    fn east(self) -> Self;
    fn west(self) -> Self;
    fn north(self) -> Self;
    fn south(self) -> Self;

    /// The top left corner of the window that is centred on `place`, as far as the board allows.
    #[inline(always)]
    fn corner_around(place: Square) -> Square {
        let start = |at: usize| at.saturating_sub(Self::SIDE / 2 - 1).min(MAX_SIDE - Self::SIDE);
        Square::new(start(place.x()), start(place.y()))
    }

    #[inline(always)]
    fn cut(sheet: &Sheet, corner: Square) -> Self {
        let rows = &sheet.grid.0[corner.y()..][..Self::SIDE];
        Self::from_rows(|y| rows[y] >> corner.x())
    }

    /// The places at `distance` in a field, and maybe some that are `SIDE` or more off it.
    #[inline(always)]
    fn ring(field: &Field, corner: Square, distance: Distance) -> Self {
        field.ring(corner, distance)
    }

    /// Adds squares of the board, given as bits of its row `y`, if they lie in the window.
    #[inline(always)]
    fn add(&mut self, corner: Square, y: usize, bits: u64) {
        let y = y.wrapping_sub(corner.y());
        if y < Self::SIDE {
            self.add_to_row(y, bits >> corner.x());
        }
    }

    #[inline(always)]
    fn add_base(&mut self, corner: Square, Base { place, size }: Base) {
        let bits = size.row_bits() << place.x();
        self.add(corner, place.y(), bits);
        if size == Size::Large {
            self.add(corner, place.y() + 1, bits);
        }
    }

    #[inline(always)]
    fn only(corner: Square, square: Square) -> Self {
        let mut patch = Self::EMPTY;
        patch.add(corner, square.y(), 1 << square.x());
        patch
    }

    fn first_row(&self) -> Option<usize> {
        (0..Self::SIDE).find(|&y| self.row(y) != 0)
    }

    /// The first square in reading order, as a square of the board.
    #[inline(always)]
    fn first(&self, corner: Square) -> Option<Square> {
        let y = self.first_row()?;
        Some(Square::new(corner.x() + self.row(y).trailing_zeros() as usize, corner.y() + y))
    }

    #[inline(always)]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The places where a base lies wholly on these squares.
    #[inline(always)]
    fn places_within(self, size: Size) -> Self {
        match size {
            Size::Small => self,
            Size::Large => {
                let pairs = self & self.west();
                pairs & pairs.north()
            }
        }
    }
}

/// Declares a patch of `$count` vectors. Row `y` is lane `y / $count` of vector `y % $count`, so
/// a step north or south renames the vectors and shifts the lanes of only one.
macro_rules! patch {
    (
        $(#[$doc:meta])* $name:ident: [$vector:ident; $count:literal] of $row:ident
        $(, with $($shortcut:item)*)?
    ) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub(super) struct $name([$vector; $count]);

        impl $name {
            #[inline(always)]
            fn each(vector: impl Fn(usize) -> $vector) -> Self {
                let mut patch = Self::EMPTY;
                for index in 0..$count {
                    patch.0[index] = vector(index);
                }
                patch
            }

            #[inline(always)]
            fn lanes_from(vector: $vector, offset: isize) -> $vector {
                let lanes = vector.to_array();
                let lane = |index: usize| lanes.get(index.wrapping_add_signed(offset)).copied();
                $vector::from_array(array::from_fn(|index| lane(index).unwrap_or(0)))
            }
        }

        impl Patch for $name {
            const SIDE: usize = $row::BITS as usize;
            const EMPTY: Self = Self([$vector::ZERO; $count]);

            #[inline(always)]
            fn from_rows(row: impl Fn(usize) -> u64) -> Self {
                let mut patch = Self::EMPTY;
                for y in 0..Self::SIDE {
                    patch.0[y % $count].as_mut_array()[y / $count] = row(y) as $row;
                }
                patch
            }

            #[inline(always)]
            fn row(&self, y: usize) -> u64 {
                u64::from(self.0[y % $count].as_array()[y / $count])
            }

            #[inline(always)]
            fn add_to_row(&mut self, y: usize, bits: u64) {
                self.0[y % $count].as_mut_array()[y / $count] |= bits as $row;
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

patch!(
    /// 16 × 16 squares: room for any move of up to 7 points.
    Near: [u16x8; 2] of u16, with

    #[inline(always)]
    fn cut(sheet: &Sheet, corner: Square) -> Self {
        sheet.strips.cut(Window::at(corner))
    }

    #[inline(always)]
    fn ring(field: &Field, corner: Square, distance: Distance) -> Self {
        field.near_ring(Window::at(corner), distance)
    }

    // Writing one lane would send the patch from its registers to memory and back.
    #[inline(always)]
    fn add(&mut self, corner: Square, y: usize, bits: u64) {
        if let Some(&row) = NEAR_ROWS.get(y.wrapping_sub(corner.y())) {
            *self = *self | row & Self([u16x8::splat((bits >> corner.x()) as u16); 2]);
        }
    }

    #[inline(always)]
    fn first_row(&self) -> Option<usize> {
        // A lane is two bytes, so each vector gives two bits for each of its rows.
        let empty = |rows: u16x8| cast::<_, u8x16>(rows.simd_eq(u16x8::ZERO)).to_bitmask();
        let filled = !(empty(self.0[0]) & 0x5555 | empty(self.0[1]) & 0xaaaa) as u16;
        (filled != 0).then(|| filled.trailing_zeros() as usize)
    }
);
patch!(
    /// 32 × 32 squares: a move of up to 15 points, or all of an ordinary board.
    Wide: [u32x4; 8] of u32
);
patch!(
    /// All of the largest board.
    Whole: [u64x2; 32] of u64
);

impl Near {
    /// Takes out a square of the window, counted from its corner.
    #[inline(always)]
    pub(super) fn remove(&mut self, x: usize, y: usize) {
        *self =
            *self - (NEAR_ROWS[y % Self::SIDE] & Self([u16x8::splat(1 << (x % Self::SIDE)); 2]));
    }
}

/// Each row of a [`Near`] patch by itself.
const NEAR_ROWS: [Near; Near::SIDE] = {
    let (mut rows, mut y) = ([Near::EMPTY; Near::SIDE], 0);
    while y < Near::SIDE {
        let mut lanes = [0; 8];
        lanes[y / 2] = u16::MAX;
        rows[y].0[y % 2] = u16x8::from_array(lanes);
        y += 1;
    }
    rows
};

/// The steps that a base can take, given what lies on the flanks of its diagonal steps.
pub(super) struct Steps<P> {
    /// The places that cover nothing solid.
    open: P,
    /// For each diagonal, the places on the flank below or above its start where both flanks are
    /// clear.
    south_east: P,
    south_west: P,
    north_east: P,
    north_west: P,
}

impl<P: Patch> Steps<P> {
    /// `clear` are the `open` places that cover no other figure either.
    #[inline(always)]
    pub(super) fn new(open: P, clear: P) -> Self {
        let (east_clear, west_clear) = (clear.west(), clear.east());
        let (south_east, south_west) = (clear & east_clear.south(), clear & west_clear.south());
        let (north_east, north_west) = (clear & east_clear.north(), clear & west_clear.north());
        Self { open, south_east, south_west, north_east, north_west }
    }

    /// The places one straight step away, or one diagonal step with both flanks clear.
    #[inline(always)]
    pub(super) fn easy(&self, from: P) -> P {
        let (south, north) = (from.south(), from.north());
        let east = (from | south & self.south_east | north & self.north_east).east();
        let west = (from | south & self.south_west | north & self.north_west).west();
        east | west | south | north
    }

    /// The places one diagonal step away, with at least one flank open.
    #[inline(always)]
    pub(super) fn squeezed(&self, from: P) -> P {
        let across = (from.east() | from.west()) & self.open;
        let along = (from.north() | from.south()) & self.open;
        across.north() | across.south() | along.east() | along.west()
    }
}
