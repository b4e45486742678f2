//! A board in play: open doors, and the figures that stand on it.

use wide::u8x16;

use super::field::{Atlas, Gait};
use super::patch::Sheet;
use super::square::Rectangle;
use super::{Base, Costs, DoorId, Id, LockId, MAX_SIDE, Set, Size, Square, Terrain, id};

id!(
    /// A figure, by its place in the roster.
    FigureId
);

/// The figures in each row, or in each column, with an empty margin all round.
#[derive(Clone)]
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
    fn update(&mut self, first: usize, size: Size, change: impl Fn(&mut Set<FigureId>)) {
        change(&mut self.0[first + 1]);
        if size == Size::Large {
            change(&mut self.0[first + 2]);
        }
    }
}

/// A terrain with its doors and figures as they are now.
#[derive(Clone)]
pub(crate) struct Board<'t> {
    /// As drawn, with no door locked.
    pub(super) drawn: &'t Terrain,
    locks: Set<LockId>,
    /// With the doors of those locks as walls.
    terrain: &'t Terrain,
    pub(super) costs: Costs,
    /// By size of base.
    atlases: [Atlas<'t>; Size::ALL.len()],
    closed: Set<DoorId>,
    /// The squares that are not solid: neither wall nor closed door.
    pub(super) ground: Sheet,
    figures: Set<FigureId>,
    bases: [Base; FigureId::LIMIT],
    // A base is a rectangle, so a figure covers a square just if it is in its row and its column.
    rows: Lines,
    columns: Lines,
    /// Each figure's first column, first row, last column and last row, sixteen to a vector.
    edges: [[u8x16; 4]; FigureId::LIMIT / 16],
}

impl<'t> Board<'t> {
    /// An empty board with every door closed and every lock locked.
    pub(crate) fn new(drawn: &'t Terrain, costs: Costs) -> Self {
        let terrain = drawn.with_locked(drawn.locks());
        Self {
            drawn,
            locks: drawn.locks(),
            terrain,
            costs,
            atlases: Size::ALL.map(|size| Atlas::new(terrain, Gait::new(size, costs.squeeze))),
            closed: terrain.doors(),
            ground: terrain.rooms.clone(),
            figures: Set::EMPTY,
            bases: [Base::default(); FigureId::LIMIT],
            rows: Lines::EMPTY,
            columns: Lines::EMPTY,
            edges: Default::default(),
        }
    }

    pub(crate) fn terrain(&self) -> &'t Terrain {
        self.terrain
    }

    pub(super) fn atlas(&self, size: Size) -> Atlas<'t> {
        self.atlases[size as usize]
    }

    /// The locks that are still locked.
    pub(crate) fn locks(&self) -> Set<LockId> {
        self.locks
    }

    /// Makes ordinary closed doors of a lock's doors.
    #[cold]
    pub(crate) fn unlock(&mut self, lock: LockId) {
        self.locks.remove(lock);
        self.terrain = self.drawn.with_locked(self.locks);
        self.atlases = self.atlases.map(|atlas| Atlas::new(self.terrain, atlas.gait()));
    }

    /// Locked ones included.
    pub(crate) fn closed_doors(&self) -> Set<DoorId> {
        self.closed
    }

    #[inline(never)]
    pub(crate) fn open(&mut self, door: DoorId) {
        self.closed.remove(door);
        self.terrain.door_squares(door).iter().for_each(|&square| self.ground.insert(square));
    }

    pub(crate) fn figures(&self) -> Set<FigureId> {
        self.figures
    }

    /// Where a figure stands, or last stood.
    pub(crate) fn base(&self, figure: FigureId) -> Base {
        self.bases[figure.index()]
    }

    /// Stands a figure that is not on the board at a free place.
    #[inline(always)]
    pub(crate) fn put(&mut self, figure: FigureId, base: Base) {
        debug_assert!(self.is_free(base) && !self.figures.contains(figure));
        self.bases[figure.index()] = base;
        let Rectangle { first: [left, top], last: [right, bottom] } = Rectangle::around(base, 0);
        for (lanes, edge) in
            self.edges[figure.index() / 16].iter_mut().zip([left, top, right, bottom])
        {
            lanes.as_mut_array()[figure.index() % 16] = edge as u8;
        }
        self.update(base, |figures| figures.insert(figure));
    }

    pub(crate) fn lift(&mut self, figure: FigureId) {
        self.update(self.base(figure), |figures| figures.remove(figure));
    }

    #[inline(always)]
    fn update(&mut self, Base { place, size }: Base, change: impl Fn(&mut Set<FigureId>)) {
        change(&mut self.figures);
        self.rows.update(place.y(), size, &change);
        self.columns.update(place.x(), size, &change);
    }

    pub(crate) fn figures_on(&self, square: Square) -> Set<FigureId> {
        self.rows.under(square.y(), 1) & self.columns.under(square.x(), 1)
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

    #[inline(always)]
    pub(super) fn figures_under(&self, base: Base) -> Set<FigureId> {
        let (x, y, side) = (base.place.x(), base.place.y(), base.size.side());
        self.rows.under(y, side) & self.columns.under(x, side)
    }

    /// Whether a base would cover nothing solid and no figure.
    #[inline]
    pub(crate) fn is_free(&self, base: Base) -> bool {
        self.figures_under(base).is_empty() && self.ground.grid().holds(base)
    }

    /// The figures that share an edge with a base.
    pub(crate) fn in_contact(&self, base: Base) -> Set<FigureId> {
        let (x, y, side) = (base.place.x(), base.place.y(), base.size.side());
        self.rows.under(y, side) & self.columns.around(x, side)
            | self.columns.under(x, side) & self.rows.around(y, side)
    }

    pub(crate) fn touches_door(&self, figure: FigureId, door: DoorId) -> bool {
        let mut around = self.base(figure).squares().flat_map(Square::beside);
        around.any(|square| self.terrain.door_at(square) == Some(door))
    }
}
