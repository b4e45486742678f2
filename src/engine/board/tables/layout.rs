//! A map as it is drawn, and its doors.

use std::array;

use crate::board::geometry::{Base, Grid, Id, MAX_SIDE, Rectangle, SQUARES, Set, Size, Square, id};

id!(
    /// A door. Doors are numbered in the reading order of their first squares.
    DoorId,
    /// A single marked square that figures may head for.
    MarkerId,
    /// An area that the mission names.
    AreaId,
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

/// The doors of a layout, to be looked up by number, by base or by rectangle.
pub struct Doors {
    /// By door.
    pub squares: Vec<Vec<Square>>,
    /// By size of base and then by place.
    under: [Box<[Set<DoorId>; SQUARES]>; Size::ALL.len()],
    /// By axis and then by line: the doors with a square on that line or before it.
    up_to: [[Set<DoorId>; MAX_SIDE]; 2],
    /// The same for a square on that line or after it.
    from: [[Set<DoorId>; MAX_SIDE]; 2],
}

impl Doors {
    pub fn of(layout: &Layout) -> Self {
        let squares = layout.doors();
        let all = Set::<DoorId>::below(squares.len());
        let under = Size::ALL.map(|size| {
            let mut under = Box::new([Set::EMPTY; SQUARES]);
            for door in all {
                let places = Grid::from_iter(squares[door.index()].clone()).places_covering(size);
                let open = places.iter().filter(|&place| layout.floor.holds(Base { place, size }));
                open.for_each(|place| under[place.index()].insert(door));
            }
            under
        });
        let by_line = |counts: fn(&usize, &usize) -> bool| {
            [Square::x, Square::y].map(|axis| {
                array::from_fn(|line| {
                    all.filter(|id| squares[id.index()].iter().any(|&at| counts(&axis(at), &line)))
                })
            })
        };
        Self { up_to: by_line(usize::le), from: by_line(usize::ge), squares, under }
    }

    pub fn at(&self, place: Square) -> Option<DoorId> {
        self.under(Base { place, size: Size::Small }).first()
    }

    /// None if the base covers a wall.
    #[inline(always)]
    pub(crate) fn under(&self, Base { place, size }: Base) -> Set<DoorId> {
        self.under[size as usize][place.index()]
    }

    /// The doors whose bounding rectangles meet this one.
    #[inline]
    pub fn across(&self, Rectangle { first, last }: Rectangle) -> Set<DoorId> {
        let on = |axis: usize| {
            self.from[axis][first[axis] % MAX_SIDE] & self.up_to[axis][last[axis].min(MAX_SIDE - 1)]
        };
        on(0) & on(1)
    }
}
