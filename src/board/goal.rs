//! What a figure heads for, and how far off it is with every door open.

use arrayvec::ArrayVec;

use super::field::{Distance, Field, Gait, Landmark, NO_ROUTE};
use super::{Area, Base, Board, DoorId, FigureId, Id, MarkerId, Move, Mover, Set, Size, Square};

/// A set of places to head for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The places in contact with one of these figures.
    Contact(Set<FigureId>),
    /// The places in contact with a door.
    Door(DoorId),
    /// The places that cover one of these markers.
    Markers(Set<MarkerId>),
    /// The places that cover a square.
    Square(Square),
    /// The places that cover a square of an area.
    Area(Area),
}

/// The route distances to contact with one figure, with every door open.
#[derive(Clone, Copy)]
pub(crate) struct Routes<'t>(&'t Field);

impl Routes<'_> {
    /// The greatest number if there is no route.
    #[inline]
    pub(crate) fn from(self, place: Square) -> Distance {
        self.0.distance(place)
    }
}

impl<'t> Board<'t> {
    #[inline]
    pub(crate) fn routes_to(&self, figure: FigureId, size: Size) -> Routes<'t> {
        Routes(self.atlas(size).field(Landmark::Base(self.base(figure))))
    }

    /// The route distance from a base to a goal, with every door open.
    #[inline]
    pub(crate) fn distance(&self, base: Base, goal: Goal) -> Option<Distance> {
        let mut nearest = NO_ROUTE;
        self.for_each_field(goal, base.size, |field| {
            nearest = nearest.min(field.distance(base.place))
        });
        (nearest != NO_ROUTE).then_some(nearest)
    }

    #[inline(always)]
    fn for_each_field(&self, goal: Goal, size: Size, mut visit: impl FnMut(&'t Field)) {
        let atlas = self.atlas(size);
        let mut visit = |landmark: Landmark| visit(atlas.field(landmark));
        match goal {
            Goal::Contact(figures) => {
                figures.iter().for_each(|id| visit(Landmark::Base(self.base(id))))
            }
            Goal::Door(door) => visit(Landmark::Door(door)),
            Goal::Markers(markers) => {
                markers.iter().for_each(|id| visit(Landmark::Square(self.terrain().marker(id))))
            }
            Goal::Square(square) => visit(Landmark::Square(square)),
            Goal::Area(area) => visit(Landmark::Area(area)),
        }
    }

    /// Whether a base covers a square of a goal. Figures and doors are only ever touched.
    #[inline]
    pub(crate) fn covers(&self, base: Base, goal: Goal) -> bool {
        match goal {
            Goal::Contact(_) | Goal::Door(_) => false,
            Goal::Markers(markers) => self.terrain().marker_under(base, markers).is_some(),
            Goal::Square(square) => base.covers(square),
            Goal::Area(area) => self.terrain().layout.area(area).meets(base),
        }
    }
}

/// One landmark of a goal, and the mover's distance from it, which may be [`NO_ROUTE`].
#[derive(Clone, Copy)]
pub(super) struct Lead<'t> {
    pub(super) field: &'t Field,
    pub(super) distance: Distance,
}

/// Answers one mover's questions about the goal that it was last aimed at.
pub(crate) struct Scout<'b> {
    pub(super) board: &'b Board<'b>,
    pub(super) mover: Mover,
    pub(super) base: Base,
    pub(super) is_engaged: bool,
    pub(super) leads: ArrayVec<Lead<'b>, { FigureId::LIMIT }>,
    /// The least distance of the leads; [`NO_ROUTE`] if there is none.
    pub(super) nearest: Distance,
    /// A number of points, and the move that gets nearest to the goal with them.
    pub(super) nearest_move: Option<(usize, Move)>,
}

impl<'b> Scout<'b> {
    #[inline(always)]
    pub(crate) fn new(board: &'b Board<'b>, mover: Mover) -> Self {
        let base = board.base(mover.figure);
        let is_engaged = board.in_contact(base).meets(mover.enemies);
        let leads = ArrayVec::new();
        Self { board, mover, base, is_engaged, leads, nearest: NO_ROUTE, nearest_move: None }
    }

    pub(crate) fn mover(&self) -> Mover {
        self.mover
    }

    pub(crate) fn is_engaged(&self) -> bool {
        self.is_engaged
    }

    /// Takes up a goal.
    #[inline(never)]
    pub(crate) fn aim(&mut self, goal: Goal) -> &mut Self {
        let (place, mut nearest) = (self.base.place, NO_ROUTE);
        self.nearest_move = None;
        self.leads.clear();
        self.board.for_each_field(goal, self.base.size, |field| {
            let distance = field.distance(place);
            nearest = nearest.min(distance);
            self.leads.push(Lead { field, distance });
        });
        self.nearest = nearest;
        self
    }

    pub(super) fn has_route(&self) -> bool {
        self.nearest != NO_ROUTE
    }

    pub(super) fn gait(&self) -> Gait {
        self.board.atlas(self.base.size).gait()
    }

    /// The places of the goal itself.
    pub(super) fn targets(&self) -> impl Iterator<Item = Square> {
        self.leads.iter().flat_map(|lead| lead.field.targets.iter().copied())
    }
}
