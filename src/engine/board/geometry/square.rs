//! Squares, and the bases that stand on them.

/// The greatest width and height of a board: a row fits one machine word.
pub const MAX_SIDE: usize = 64;
pub(crate) const SQUARES: usize = MAX_SIDE * MAX_SIDE;

/// The steps to the eight neighbours of a square, in reading order.
pub(crate) const STEPS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

/// A square of the board. Squares compare in reading order.
#[derive(
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    derive_more::Debug,
    derive_more::Display,
    serde::Serialize,
    serde::Deserialize,
)]
#[display("{}{}", Self::column_name(self.x()), self.y() + 1)]
#[debug("{self}")]
pub struct Square(u16);

impl Square {
    pub fn new(x: usize, y: usize) -> Self {
        debug_assert!(x < MAX_SIDE && y < MAX_SIDE);
        Self((y * MAX_SIDE + x) as u16)
    }

    pub(crate) fn from_index(index: usize) -> Self {
        debug_assert!(index < SQUARES);
        Self(index as u16)
    }

    pub fn index(self) -> usize {
        usize::from(self.0) % SQUARES
    }

    pub fn x(self) -> usize {
        self.index() % MAX_SIDE
    }

    pub fn y(self) -> usize {
        self.index() / MAX_SIDE
    }

    pub fn offset(self, dx: isize, dy: isize) -> Option<Self> {
        let (x, y) = (self.x().wrapping_add_signed(dx), self.y().wrapping_add_signed(dy));
        (x < MAX_SIDE && y < MAX_SIDE).then(|| Self::new(x, y))
    }

    /// The squares that share an edge with this one.
    pub fn beside(self) -> impl Iterator<Item = Self> {
        [(0, -1), (-1, 0), (1, 0), (0, 1)].into_iter().filter_map(move |(x, y)| self.offset(x, y))
    }

    /// The greater of the column and row differences.
    #[inline]
    pub fn length_to(self, other: Self) -> usize {
        self.x().abs_diff(other.x()).max(self.y().abs_diff(other.y()))
    }

    /// The two flanks of a step. Those of a straight step are its own two ends.
    pub fn flanks_to(self, next: Self) -> [Self; 2] {
        [Self::new(next.x(), self.y()), Self::new(self.x(), next.y())]
    }

    /// The name of a column, as in a spreadsheet: `A` to `Z`, then `AA`.
    pub fn column_name(x: usize) -> String {
        let letter = |index: usize| char::from(b'A' + index as u8);
        (x / 26).checked_sub(1).map(letter).into_iter().chain([letter(x % 26)]).collect()
    }
}

/// How many squares a base covers along each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Size {
    #[default]
    Small,
    Large,
}

impl Size {
    pub const ALL: [Self; 2] = [Self::Small, Self::Large];

    pub fn side(self) -> usize {
        self as usize + 1
    }

    /// One row of a base in column 0.
    pub(crate) fn row_bits(self) -> u64 {
        2 * self as u64 + 1
    }
}

/// A base at a place, which is its top left square.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Base {
    pub place: Square,
    pub size: Size,
}

impl Base {
    /// The squares under a base that lies wholly on the board, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        let count = if self.size == Size::Large { 4 } else { 1 };
        (0..count).map(move |n: usize| Square::new(self.place.x() + n % 2, self.place.y() + n / 2))
    }

    pub fn covers(self, square: Square) -> bool {
        square.x().wrapping_sub(self.place.x()) < self.size.side()
            && square.y().wrapping_sub(self.place.y()) < self.size.side()
    }

    /// Whether the endless line through the centres of two squares crosses its inside.
    #[inline(always)]
    pub(crate) fn lies_across(self, from: Square, to: Square) -> bool {
        let offset =
            |at: Square| (at.x() as i32 - from.x() as i32, at.y() as i32 - from.y() as i32);
        let ((dx, dy), (x, y), side) = (offset(to), offset(self.place), self.size.side() as i32);
        // Measured across the line, its centre is nearer to the line than to its farthest corner.
        (dx * (2 * y + side - 1) - dy * (2 * x + side - 1)).abs() < side * (dx.abs() + dy.abs())
    }

    pub fn moved_to(self, place: Square) -> Self {
        Self { place, ..self }
    }
}

/// A rectangle of squares, by its first and last column and row. It may overhang the board.
#[derive(Clone, Copy)]
pub struct Rectangle {
    pub first: [usize; 2],
    pub last: [usize; 2],
}

impl Rectangle {
    /// The smallest one that holds a base, and the same base at another place.
    #[inline(always)]
    pub(crate) fn between(Base { place, size }: Base, other: Square) -> Self {
        let more = size.side() - 1;
        Self {
            first: [place.x().min(other.x()), place.y().min(other.y())],
            last: [place.x().max(other.x()) + more, place.y().max(other.y()) + more],
        }
    }

    /// Its columns in a row, as bits.
    #[inline(always)]
    pub fn row(self, y: usize) -> u64 {
        let columns =
            u64::MAX << self.first[0] & u64::MAX >> (MAX_SIDE - 1).saturating_sub(self.last[0]);
        if (self.first[1]..=self.last[1]).contains(&y) { columns } else { 0 }
    }

    /// A base with a margin all round.
    #[inline(always)]
    pub(crate) fn around(Base { place, size }: Base, margin: usize) -> Self {
        let (at, margin) = ([place.x(), place.y()], margin.min(MAX_SIDE));
        Self {
            first: at.map(|at| at.saturating_sub(margin)),
            last: at.map(|at| at + size.side() - 1 + margin),
        }
    }
}
