//! A board in play: open doors, and the figures that stand on it.

use super::field::Gait;
use super::{Base, Costs, DoorId, Grid, Id, MAX_SIDE, Mover, Set, Square, Terrain, id};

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

    fn update(&mut self, first: usize, side: usize, change: impl Fn(&mut Set<FigureId>)) {
        change(&mut self.0[first + 1]);
        change(&mut self.0[first + side]);
    }
}

/// A terrain with its doors and figures as they are now.
#[derive(Clone)]
pub(crate) struct Board<'t> {
    terrain: &'t Terrain,
    pub(super) costs: Costs,
    closed: Set<DoorId>,
    /// The squares that are not solid: neither wall nor closed door.
    pub(super) ground: Grid,
    figures: Set<FigureId>,
    bases: [Base; FigureId::LIMIT],
    // A base is a rectangle, so a figure covers a square just if it is in its row and its column.
    rows: Lines,
    columns: Lines,
}

impl<'t> Board<'t> {
    /// An empty board with every door closed.
    pub(crate) fn new(terrain: &'t Terrain, costs: Costs) -> Self {
        Self {
            terrain,
            costs,
            closed: terrain.doors(),
            ground: terrain.layout.floor.without(&terrain.layout.door_squares),
            figures: Set::EMPTY,
            bases: [Base::default(); FigureId::LIMIT],
            rows: Lines::EMPTY,
            columns: Lines::EMPTY,
        }
    }

    pub(crate) fn terrain(&self) -> &'t Terrain {
        self.terrain
    }

    pub(crate) fn closed_doors(&self) -> Set<DoorId> {
        self.closed
    }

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
    pub(crate) fn put(&mut self, figure: FigureId, base: Base) {
        debug_assert!(self.is_free(base) && !self.figures.contains(figure));
        self.bases[figure.index()] = base;
        self.update(base, |figures| figures.insert(figure));
    }

    pub(crate) fn lift(&mut self, figure: FigureId) {
        self.update(self.base(figure), |figures| figures.remove(figure));
    }

    fn update(&mut self, Base { place, size }: Base, change: impl Fn(&mut Set<FigureId>)) {
        change(&mut self.figures);
        self.rows.update(place.y(), size.side(), &change);
        self.columns.update(place.x(), size.side(), &change);
    }

    pub(crate) fn figures_on(&self, square: Square) -> Set<FigureId> {
        self.rows.under(square.y(), 1) & self.columns.under(square.x(), 1)
    }

    /// Whether a base would cover nothing solid and no figure.
    pub(crate) fn is_free(&self, base: Base) -> bool {
        let (x, y, side) = (base.place.x(), base.place.y(), base.size.side());
        self.ground.holds(base) && !self.rows.under(y, side).meets(self.columns.under(x, side))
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

    pub(super) fn gait(&self, mover: Mover) -> Gait {
        Gait { size: self.base(mover.figure).size, squeezes_freely: self.costs.squeeze == 0 }
    }
}
