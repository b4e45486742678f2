//! A map as it is drawn, and its doors.

use std::array;

use crate::board::geometry::{Base, Grid, Id, MAX_SIDE, Rectangle, SQUARES, Set, Square, id};

id!(
    /// A door. Doors are numbered in the reading order of their first squares.
    DoorId
);
id!(
    /// A single marked square that figures may head for.
    MarkerId
);

id!(
    /// An area that the mission names.
    AreaId
);
id!(
    /// Some doors that are walls until they are unlocked.
    LockId
);

/// A marked group of squares that figures may head for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Start,
    Exit,
    Named(AreaId),
}

/// A map, as drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    pub width: usize,
    pub height: usize,
    /// Every square that is not a wall, doors included.
    pub floor: Grid,
    pub door_squares: Grid,
    /// In reading order.
    pub markers: Vec<Square>,
    pub start: Grid,
    pub exit: Grid,
    /// By [`AreaId`].
    pub areas: Vec<Grid>,
    /// By [`LockId`].
    pub locks: Vec<Set<DoorId>>,
}

impl Layout {
    /// The squares of each door: those that share an edge belong together.
    pub fn doors(&self) -> Vec<Vec<Square>> {
        components(&self.door_squares, |_, _| true)
    }

    pub fn area(&self, area: Area) -> &Grid {
        match area {
            Area::Start => &self.start,
            Area::Exit => &self.exit,
            Area::Named(area) => &self.areas[area.index()],
        }
    }
}

/// Groups the squares that are joined by edges between `alike` squares.
pub(super) fn components(grid: &Grid, alike: impl Fn(Square, Square) -> bool) -> Vec<Vec<Square>> {
    let mut seen = Grid::EMPTY;
    let mut groups: Vec<Vec<Square>> = Vec::new();
    for first in grid.iter() {
        if seen.contains(first) {
            continue;
        }
        seen.insert(first);
        let (mut group, mut pending) = (Vec::new(), vec![first]);
        while let Some(square) = pending.pop() {
            group.push(square);
            for next in square.beside() {
                if grid.contains(next) && !seen.contains(next) && alike(square, next) {
                    seen.insert(next);
                    pending.push(next);
                }
            }
        }
        group.sort_unstable();
        groups.push(group);
    }
    groups
}

/// The doors of a layout, to be looked up by number, by square or by rectangle.
pub(crate) struct Doors {
    squares: Vec<Vec<Square>>,
    by_square: Box<[Option<DoorId>; SQUARES]>,
    /// By axis and then by line: the doors with a square on that line or before it.
    up_to: [[Set<DoorId>; MAX_SIDE]; 2],
    /// The same for a square on that line or after it.
    from: [[Set<DoorId>; MAX_SIDE]; 2],
}

impl Doors {
    pub(crate) fn of(layout: &Layout) -> Self {
        let (squares, mut by_square) = (layout.doors(), Box::new([None; SQUARES]));
        for (door, squares) in squares.iter().enumerate() {
            squares.iter().for_each(|square| by_square[square.index()] = Some(DoorId::new(door)));
        }
        let by_line = |counts: fn(&usize, &usize) -> bool| {
            [Square::x, Square::y].map(|axis| {
                array::from_fn(|line| {
                    let squares = layout.door_squares.iter().filter(|&at| counts(&axis(at), &line));
                    squares.filter_map(|at| by_square[at.index()]).collect()
                })
            })
        };
        Self { up_to: by_line(usize::le), from: by_line(usize::ge), squares, by_square }
    }

    pub(crate) fn all(&self) -> Set<DoorId> {
        Set::below(self.squares.len())
    }

    pub(crate) fn squares(&self, door: DoorId) -> &[Square] {
        &self.squares[door.index()]
    }

    pub(crate) fn at(&self, square: Square) -> Option<DoorId> {
        self.by_square[square.index()]
    }

    pub(crate) fn under(&self, base: Base) -> Set<DoorId> {
        base.squares().filter_map(|square| self.at(square)).collect()
    }

    /// The doors whose bounding rectangles meet this one.
    #[inline]
    pub(crate) fn across(&self, Rectangle { first, last }: Rectangle) -> Set<DoorId> {
        let on = |axis: usize| {
            self.from[axis][first[axis] % MAX_SIDE] & self.up_to[axis][last[axis].min(MAX_SIDE - 1)]
        };
        on(0) & on(1)
    }
}
