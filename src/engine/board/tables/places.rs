//! What a base meets on each place of the empty board: doors under it, and walls around it.

use super::layout::{DoorId, Doors};
use crate::board::geometry::{Base, Grid, SQUARES, STEPS, Set, Size, Square};

/// A place on the empty board with every door open.
#[derive(Clone, Copy)]
pub(crate) struct Place {
    pub doors: Set<DoorId>,
    /// For each of [`STEPS`]; [`BARRED`] if it cannot be taken.
    pub(crate) walls_on_flanks: [u8; STEPS.len()],
}

/// A step with a wall on both flanks, or one onto a wall.
const BARRED: u8 = 2;

/// The places for one size of base.
pub(crate) struct Places(Box<[Place; SQUARES]>);

impl Places {
    pub(crate) fn new(floor: &Grid, doors: &Doors, size: Size) -> Self {
        let open = floor.places_within(size);
        let mut places = Box::new([Place { doors: Set::EMPTY, walls_on_flanks: [BARRED; _] }; _]);
        for place in open.iter() {
            let neighbour = |dx, dy| place.offset(dx, dy).filter(|&next| open.contains(next));
            let wall = |dx, dy| u8::from(neighbour(dx, dy).is_none());
            let walls_on_flanks = STEPS
                .map(|(dx, dy)| neighbour(dx, dy).map_or(BARRED, |_| wall(dx, 0) + wall(0, dy)));
            places[place.index()] =
                Place { doors: doors.under(Base { place, size }), walls_on_flanks };
        }
        Self(places)
    }

    #[inline(always)]
    pub(crate) fn at(&self, place: Square) -> &Place {
        &self.0[place.index()]
    }

    /// The doors that a step ends on or has on a flank.
    pub(crate) fn doors_brushed(&self, from: Square, to: Square) -> Set<DoorId> {
        let [across, along] = from.flanks_to(to).map(|flank| self.at(flank).doors);
        self.at(to).doors | across | along
    }
}
