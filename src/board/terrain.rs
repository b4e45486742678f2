//! The part of a board that never changes, with the tables that follow from it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};
use std::{array, fmt};

use super::field::Fields;
use super::patch::Sheet;
use super::sight::View;
use super::square::{Rectangle, SQUARES};
use super::zones::Zones;
use super::{Base, Grid, Id, MAX_SIDE, Set, Size, Square, id};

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

/// The tables are kept for each set of locks, so there can only be a few.
pub(crate) const MAX_LOCKS: usize = 8;

/// A marked group of squares that figures may head for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    Start,
    Exit,
    Named(AreaId),
}

/// A map, as drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Layout {
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// Every square that is not a wall, doors included.
    pub(crate) floor: Grid,
    pub(crate) door_squares: Grid,
    /// In reading order.
    pub(crate) markers: Vec<Square>,
    pub(crate) start: Grid,
    pub(crate) exit: Grid,
    /// By [`AreaId`].
    pub(crate) areas: Vec<Grid>,
    /// By [`LockId`].
    pub(crate) locks: Vec<Set<DoorId>>,
}

impl Layout {
    /// The squares of each door: those that share an edge belong together.
    pub(crate) fn doors(&self) -> Vec<Vec<Square>> {
        components(&self.door_squares, |_, _| true)
    }

    pub(crate) fn area(&self, area: Area) -> &Grid {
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

/// A layout with its tables. They are filled on first use, by whichever thread gets there, and
/// none depends on the state of a game, so their size is bounded by the map alone.
pub(crate) struct Terrain {
    pub(crate) layout: Layout,
    /// The squares that are not solid when every door is open.
    pub(super) floor: Sheet,
    /// The same when every door is closed.
    pub(super) rooms: Sheet,
    doors: Vec<Vec<Square>>,
    door_at: Box<[Option<DoorId>; SQUARES]>,
    /// By axis and then by line: the doors with a square on that line or before it.
    doors_up_to: [[Set<DoorId>; MAX_SIDE]; 2],
    /// The same for a square on that line or after it.
    doors_from: [[Set<DoorId>; MAX_SIDE]; 2],
    marked: Grid,
    pub(super) fields: Fields,
    zones: [OnceLock<Zones>; Size::ALL.len()],
    pub(super) views: Box<[OnceLock<Box<View>>; SQUARES]>,
    /// By set of locks: the terrain in which their doors are walls.
    locked: Box<[OnceLock<Box<Terrain>>]>,
}

impl Terrain {
    /// The terrain of a layout with at most [`Id::LIMIT`] doors and markers. Everyone who asks
    /// for an equal layout gets the same tables, for as long as anyone holds them.
    pub(crate) fn shared(layout: Layout) -> Arc<Self> {
        static IN_USE: Mutex<Vec<Weak<Terrain>>> = Mutex::new(Vec::new());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|terrain| terrain.strong_count() > 0);
        let known = in_use.iter().filter_map(Weak::upgrade).find(|known| known.layout == layout);
        known.unwrap_or_else(|| {
            let terrain = Arc::new(Self::new(layout));
            in_use.push(Arc::downgrade(&terrain));
            terrain
        })
    }

    fn new(layout: Layout) -> Self {
        let doors = layout.doors();
        let mut door_at = Box::new([None; SQUARES]);
        for (door, squares) in doors.iter().enumerate() {
            for square in squares {
                door_at[square.index()] = Some(DoorId::new(door));
            }
        }
        let by_line = |counts: fn(&usize, &usize) -> bool| {
            [Square::x, Square::y].map(|axis| {
                array::from_fn(|line| {
                    let squares = layout.door_squares.iter().filter(|&at| counts(&axis(at), &line));
                    squares.filter_map(|at| door_at[at.index()]).collect()
                })
            })
        };
        Self {
            marked: layout.markers.iter().copied().collect(),
            doors_up_to: by_line(usize::le),
            doors_from: by_line(usize::ge),
            floor: Sheet::new(layout.floor.clone()),
            rooms: Sheet::new(layout.floor.without(&layout.door_squares)),
            locked: (0..1 << layout.locks.len()).map(|_| OnceLock::new()).collect(),
            layout,
            doors,
            door_at,
            fields: Fields::new(),
            zones: Default::default(),
            views: Box::new([const { OnceLock::new() }; SQUARES]),
        }
    }

    pub(crate) fn locks(&self) -> Set<LockId> {
        Set::below(self.layout.locks.len())
    }

    pub(crate) fn doors_of(&self, locks: Set<LockId>) -> Set<DoorId> {
        locks.iter().fold(Set::EMPTY, |doors, lock| doors | self.layout.locks[lock.index()])
    }

    /// The terrain in which the doors of some locks are walls. They keep their numbers.
    pub(super) fn with_locked(&self, locks: Set<LockId>) -> &Self {
        if locks.is_empty() {
            return self;
        }
        let index: usize = locks.iter().map(|lock| 1 << lock.index()).sum();
        self.locked[index].get_or_init(|| {
            let walled = self.doors_of(locks).iter().flat_map(|door| self.door_squares(door));
            let floor = self.layout.floor.without(&walled.copied().collect());
            Box::new(Self::new(Layout { floor, locks: Vec::new(), ..self.layout.clone() }))
        })
    }

    pub(crate) fn doors(&self) -> Set<DoorId> {
        Set::below(self.doors.len())
    }

    pub(crate) fn door_squares(&self, door: DoorId) -> &[Square] {
        &self.doors[door.index()]
    }

    pub(crate) fn door_at(&self, square: Square) -> Option<DoorId> {
        self.door_at[square.index()]
    }

    pub(crate) fn doors_under(&self, base: Base) -> Set<DoorId> {
        base.squares().filter_map(|square| self.door_at(square)).collect()
    }

    /// The doors whose bounding rectangles meet this one.
    #[inline(always)]
    pub(super) fn doors_across(&self, Rectangle { first, last }: Rectangle) -> Set<DoorId> {
        let on = |axis: usize| {
            self.doors_from[axis][first[axis] % MAX_SIDE]
                & self.doors_up_to[axis][last[axis].min(MAX_SIDE - 1)]
        };
        on(0) & on(1)
    }

    pub(crate) fn markers(&self) -> Set<MarkerId> {
        Set::below(self.layout.markers.len())
    }

    /// The first of some markers that a base covers.
    #[inline(always)]
    pub(crate) fn marker_under(&self, base: Base, among: Set<MarkerId>) -> Option<MarkerId> {
        if base.size == Size::Small && !self.marked.contains(base.place) {
            return None;
        }
        among.iter().find(|&marker| base.covers(self.marker(marker)))
    }

    pub(crate) fn marker(&self, marker: MarkerId) -> Square {
        self.layout.markers[marker.index()]
    }

    #[inline]
    pub(super) fn zones(&self, size: Size) -> &Zones {
        self.zones[size as usize].get_or_init(|| Zones::new(self, size))
    }
}

impl fmt::Debug for Terrain {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Terrain({} × {})", self.layout.width, self.layout.height)
    }
}
