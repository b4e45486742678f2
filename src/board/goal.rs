//! What a figure heads for, and how far off it is with every door open.

use arrayvec::ArrayVec;

use super::field::{Atlas, Distance, Field, Landmark};
use super::{Area, Board, DoorId, FigureId, Id, MarkerId, Mover, Set, Square};

/// A set of places to head for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The places in contact with one of these figures.
    Contact(Set<FigureId>),
    /// The places in contact with a door.
    Door(DoorId),
    /// The places that cover one of these markers.
    Markers(Set<MarkerId>),
    /// The places that cover a square of an area.
    Area(Area),
}

/// One landmark of a goal, and the mover's distance from it.
#[derive(Clone, Copy)]
pub(super) struct Lead<'t> {
    pub(super) field: &'t Field,
    pub(super) distance: Distance,
}

/// The landmarks of a goal to which a mover has a route when every door is open.
pub(super) struct Leads<'t> {
    all: ArrayVec<Lead<'t>, { FigureId::LIMIT }>,
}

impl<'t> Leads<'t> {
    pub(super) fn new() -> Self {
        Self { all: ArrayVec::new() }
    }

    /// Looks the landmarks up and gives the least distance. It fills `self` in place because
    /// returning a kilobyte would cost more than the work.
    #[inline(always)]
    pub(super) fn find(&mut self, board: &Board<'t>, mover: Mover, goal: Goal) -> Option<Distance> {
        let place = board.base(mover.figure).place;
        let atlas = Atlas::new(board.terrain(), board.gait(mover));
        let mut nearest = Distance::MAX;
        let mut follow = |landmark: Landmark| {
            let field = atlas.field(landmark);
            if let Some(distance) = field.distance(place) {
                nearest = nearest.min(distance);
                self.all.push(Lead { field, distance });
            }
        };
        match goal {
            Goal::Contact(figures) => {
                figures.iter().for_each(|figure| follow(Landmark::Base(board.base(figure))));
            }
            Goal::Door(door) => follow(Landmark::Door(door)),
            Goal::Markers(markers) => markers.iter().map(Landmark::Marker).for_each(follow),
            Goal::Area(area) => follow(Landmark::Area(area)),
        }
        (!self.all.is_empty()).then_some(nearest)
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = Lead<'t>> {
        self.all.iter().copied()
    }

    pub(super) fn retain(&mut self, keep: impl Fn(Lead<'t>) -> bool) {
        self.all.retain(|lead| keep(*lead));
    }

    /// The places of the goal itself.
    pub(super) fn targets(&self) -> impl Iterator<Item = Square> {
        self.iter().flat_map(|lead| lead.field.targets.iter().copied())
    }
}
