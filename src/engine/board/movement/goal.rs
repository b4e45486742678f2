//! What a figure heads for, and how far off it is with every door open.

use crate::board::geometry::{Base, Set, Size, Square};
use crate::board::position::{Board, FigureId};
use crate::board::tables::{Area, Distance, DoorId, Field, MarkerId, NO_ROUTE, Slot};
use crate::board::terrain::Landmark;

/// A set of places to head for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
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

impl<'t> Board<'t> {
    /// Where a place lies in the tables of routes.
    #[inline]
    pub fn slot(&self, place: Square) -> Slot {
        self.terrain().packing.slot(place)
    }

    /// The route distances to contact with a figure, for a base of some size.
    #[inline(always)]
    pub(crate) fn routes_to(&self, figure: FigureId, size: Size) -> &'t Field {
        self.terrain().field(self.fields[size as usize], Landmark::Base(self.base(figure)))
    }

    /// The route distance from a base to a goal, with every door open.
    #[inline(always)]
    pub fn distance(&self, base: Base, goal: Goal) -> Option<Distance> {
        let (slot, mut nearest) = (self.slot(base.place), NO_ROUTE);
        self.each_field(goal, base.size, |field| nearest = nearest.min(field.distance(slot)));
        (nearest != NO_ROUTE).then_some(nearest)
    }

    /// Visits the route distances to each figure, marker or area of a goal.
    #[inline(always)]
    pub(crate) fn each_field(&self, goal: Goal, size: Size, mut visit: impl FnMut(&'t Field)) {
        let (terrain, fields) = (self.terrain(), self.fields[size as usize]);
        let landmark = match goal {
            Goal::Contact(figures) => {
                for figure in figures {
                    visit(self.routes_to(figure, size));
                }
                return;
            }
            Goal::Markers(markers) if (markers - Set::below(Landmark::MARKERS)).is_empty() => {
                Landmark::Markers(markers)
            }
            Goal::Markers(markers) => {
                for marker in markers {
                    visit(terrain.field(fields, Landmark::Square(terrain.marker(marker))));
                }
                return;
            }
            Goal::Door(door) => Landmark::Door(door),
            Goal::Square(square) => Landmark::Square(square),
            Goal::Area(area) => Landmark::Area(area),
        };
        visit(terrain.field(fields, landmark));
    }

    /// Whether a base covers a square of a goal. Figures and doors are only ever touched.
    #[inline(always)]
    pub fn covers(&self, base: Base, goal: Goal) -> bool {
        match goal {
            Goal::Contact(_) | Goal::Door(_) => false,
            Goal::Markers(markers) => self.terrain().marker_under(base, markers).is_some(),
            Goal::Square(square) => base.covers(square),
            Goal::Area(area) => self.terrain().layout.area(area).meets(base),
        }
    }
}
