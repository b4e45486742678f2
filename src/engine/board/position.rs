//! A board in play: open doors, and the figures that stand on it.

use wide::u8x16;

use super::geometry::{Base, Grid, Id, MAX_SIDE, Rectangle, Set, Size, Square, Strips, id};
use super::tables::{Barriers, DoorId, LockId, RouteKind};
use super::terrain::{Fields, Terrain};

id!(
    /// A figure, by its place in the roster.
    FigureId
);

/// One of the two sides. A figure's enemies are those of the other camp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Camp {
    First,
    Second,
}

impl Camp {
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

/// What some steps cost on top of the usual 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Costs {
    pub door: u8,
    pub squeeze: u8,
    pub disengage: u8,
}

/// The figures in each row, or in each column, with an empty margin all round.
#[derive(Clone, Copy)]
struct Lines([Set<FigureId>; MAX_SIDE + 3]);

impl Lines {
    const EMPTY: Self = Self([Set::EMPTY; MAX_SIDE + 3]);

    /// The figures in the lines of a base that starts at `first`.
    fn under(&self, first: usize, side: usize) -> Set<FigureId> {
        self.0[first + 1] | self.0[first + side]
    }

    /// The figures in the line before such a base, and in the line after it.
    fn around(&self, first: usize, side: usize) -> Set<FigureId> {
        self.0[first] | self.0[first + side + 1]
    }

    #[inline(always)]
    fn toggle(&mut self, first: usize, size: Size, figure: FigureId) {
        self.0[first + 1].toggle(figure);
        if size == Size::Large {
            self.0[first + 2].toggle(figure);
        }
    }
}

/// A terrain with its doors and figures as they are now.
#[derive(Clone, Copy)]
pub struct Board<'t> {
    terrain: &'t Terrain,
    locks: Set<LockId>,
    /// The doors of those locks. The tables know nothing of them, so that one set serves all games.
    pub(super) locked: Barriers<'t>,
    pub(super) costs: Costs,
    /// By size of base.
    pub(super) fields: [&'t Fields; Size::ALL.len()],
    pub(super) closed: Barriers<'t>,
    /// The squares that are not solid: neither wall nor closed door.
    pub(super) ground: Grid,
    pub(super) ground_strips: Strips,
    /// By camp: its figures, and the squares under them.
    camps: [Set<FigureId>; 2],
    pub(super) occupied: [Strips; 2],
    /// The large figures that have stood on the board.
    pub(super) large: Set<FigureId>,
    bases: [Base; FigureId::LIMIT],
    // A base is a rectangle, so a figure covers a square just if it is in its row and its column.
    rows: Lines,
    columns: Lines,
    /// Each figure's first column, first row, last column and last row, sixteen to a vector.
    edges: [[u8x16; 4]; FigureId::LIMIT / 16],
}

impl<'t> Board<'t> {
    /// An empty board with every door closed and every lock locked.
    pub fn new(terrain: &'t Terrain, costs: Costs) -> Self {
        let ground = terrain.layout.floor.without(&terrain.layout.door_squares);
        let closed = Barriers::new(&terrain.rooms, terrain.doors());
        let mut locked = closed;
        let unlocked = closed.doors - terrain.doors_of(terrain.locks());
        unlocked.iter().for_each(|door| locked.lift(door));
        Self {
            terrain,
            locks: terrain.locks(),
            locked,
            costs,
            fields: Size::ALL.map(|size| terrain.fields(RouteKind::new(size, costs.squeeze))),
            closed,
            ground_strips: Strips::of(&ground),
            ground,
            camps: [Set::EMPTY; 2],
            occupied: [Strips::EMPTY; 2],
            large: Set::EMPTY,
            bases: [Base::default(); FigureId::LIMIT],
            rows: Lines::EMPTY,
            columns: Lines::EMPTY,
            edges: Default::default(),
        }
    }

    pub fn terrain(&self) -> &'t Terrain {
        self.terrain
    }

    /// The locks that are still locked.
    pub fn locks(&self) -> Set<LockId> {
        self.locks
    }

    /// Makes ordinary closed doors of a lock's doors.
    #[cold]
    pub fn unlock(&mut self, lock: LockId) {
        self.locks.remove(lock);
        self.terrain.doors_of(Set::only(lock)).iter().for_each(|door| self.locked.lift(door));
    }

    pub(super) fn locked_squares(&self) -> impl Iterator<Item = Square> {
        self.locked.doors.iter().flat_map(|door| self.terrain.door_squares(door)).copied()
    }

    /// The squares that are neither wall nor locked door.
    pub(super) fn unlocked_floor(&self) -> Grid {
        self.terrain.layout.floor.without(&self.locked_squares().collect())
    }

    /// Locked ones included.
    pub fn closed_doors(&self) -> Set<DoorId> {
        self.closed.doors
    }

    /// Tells whether a small base that opens no door can walk to a square from `start`.
    #[inline]
    pub(crate) fn joined_to(&self, start: Square) -> impl Fn(Square) -> bool {
        self.closed.joined_to(start)
    }

    #[inline(never)]
    pub fn open(&mut self, door: DoorId) {
        if !self.closed.doors.contains(door) {
            return;
        }
        self.closed.lift(door);
        for &square in self.terrain.door_squares(door) {
            self.ground.insert(square);
            self.ground_strips.toggle(Base { place: square, size: Size::Small });
        }
    }

    pub fn figures(&self) -> Set<FigureId> {
        self.camps[0] | self.camps[1]
    }

    pub(crate) fn camp(&self, camp: Camp) -> Set<FigureId> {
        self.camps[camp as usize]
    }

    /// The camp of a figure on the board.
    pub(crate) fn camp_of(&self, figure: FigureId) -> Camp {
        if self.camp(Camp::First).contains(figure) { Camp::First } else { Camp::Second }
    }

    pub fn enemies_of(&self, figure: FigureId) -> Set<FigureId> {
        self.camp(self.camp_of(figure).other())
    }

    /// Where a figure stands, or last stood.
    pub fn base(&self, figure: FigureId) -> Base {
        self.bases[figure.index()]
    }

    /// Stands a figure that is not on the board at a free place.
    #[inline(always)]
    pub fn put(&mut self, figure: FigureId, base: Base, camp: Camp) {
        debug_assert!(!self.figures().contains(figure));
        self.camps[camp as usize].insert(figure);
        self.large |= Set::only(figure).filter(|_| base.size == Size::Large);
        self.settle(figure, base, camp);
    }

    #[inline(always)]
    pub fn lift(&mut self, figure: FigureId) {
        debug_assert!(self.figures().contains(figure));
        let camp = self.camp_of(figure);
        self.toggle(figure, camp);
        self.camps[camp as usize].remove(figure);
    }

    /// Moves a figure to a free place.
    #[inline(always)]
    pub fn shift(&mut self, figure: FigureId, to: Square) {
        let camp = self.camp_of(figure);
        self.toggle(figure, camp);
        self.settle(figure, self.base(figure).moved_to(to), camp);
    }

    #[inline(always)]
    fn settle(&mut self, figure: FigureId, base: Base, camp: Camp) {
        debug_assert!(self.is_free(base));
        self.bases[figure.index()] = base;
        let Rectangle { first: [left, top], last: [right, bottom] } = Rectangle::around(base, 0);
        let lanes = self.edges[figure.index() / 16].iter_mut();
        for (lanes, edge) in lanes.zip([left, top, right, bottom]) {
            lanes.as_mut_array()[figure.index() % 16] = edge as u8;
        }
        self.toggle(figure, camp);
    }

    /// Marks the squares under a figure's base as its own, or frees them again.
    #[inline(always)]
    fn toggle(&mut self, figure: FigureId, camp: Camp) {
        let base @ Base { place, size } = self.base(figure);
        self.occupied[camp as usize].toggle(base);
        self.rows.toggle(place.y(), size, figure);
        self.columns.toggle(place.x(), size, figure);
    }

    /// Those of `figures` that cover a square of a rectangle.
    #[inline(always)]
    pub(super) fn figures_in(&self, area: Rectangle, figures: Set<FigureId>) -> Set<FigureId> {
        let splat = |value: usize| u8x16::splat(value as u8);
        let (first, last) = (area.first.map(splat), area.last.map(splat));
        figures.sift(
            #[inline(always)]
            |group| {
                let [left, top, right, bottom] = self.edges[group];
                let beyond = left.saturating_sub(last[0]) | top.saturating_sub(last[1]);
                let before = first[0].saturating_sub(right) | first[1].saturating_sub(bottom);
                (beyond | before).simd_eq(u8x16::ZERO).to_bitmask() as u16
            },
        )
    }

    /// Whether a base would cover nothing solid and no figure.
    #[inline]
    pub fn is_free(&self, base: Base) -> bool {
        let (x, y, side) = (base.place.x(), base.place.y(), base.size.side());
        !self.rows.under(y, side).meets(self.columns.under(x, side)) && self.ground.holds(base)
    }

    /// The figures that share an edge with a base.
    #[inline(always)]
    pub(crate) fn in_contact(&self, Base { place, size }: Base) -> Set<FigureId> {
        if size == Size::Small { self.beside(place, 1) } else { self.beside(place, 2) }
    }

    #[inline(always)]
    fn beside(&self, place: Square, side: usize) -> Set<FigureId> {
        let (x, y) = (place.x(), place.y());
        self.rows.under(y, side) & self.columns.around(x, side)
            | self.columns.under(x, side) & self.rows.around(y, side)
    }

    #[inline(always)]
    pub fn is_engaged(&self, figure: FigureId) -> bool {
        self.in_contact(self.base(figure)).meets(self.enemies_of(figure))
    }
}
