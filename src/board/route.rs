//! Route distances that heed closed doors, and the door that stands in a figure's way.

use super::field::{Distance, rings};
use super::goal::Leads;
use super::patch::{Patch, Whole};
use super::square::STEPS;
use super::{Base, Board, DoorId, Goal, Mover, Square};

impl Board<'_> {
    /// Whether routes for this mover can differ from those with every door open.
    pub(super) fn doors_hinder(&self, mover: Mover) -> bool {
        !mover.opens_doors && !self.closed_doors().is_empty()
    }

    /// The cost of the cheapest path to the goal if no other figure stood on the board.
    pub(crate) fn route_distance(&self, mover: Mover, goal: Goal) -> Option<Distance> {
        let mut leads = Leads::new();
        let through_doors = leads.find(self, mover, goal)?;
        if self.doors_hinder(mover) {
            self.distance_around_doors(mover, &leads)
        } else {
            Some(through_doors)
        }
    }

    #[inline(never)]
    fn distance_around_doors(&self, mover: Mover, leads: &Leads<'_>) -> Option<Distance> {
        let start = Whole::only(Square::default(), self.base(mover.figure).place);
        let mut rings = rings::<Whole>(&self.ground, self.gait(mover), leads.targets());
        rings.position(|ring| ring.meets(start)).map(|distance| distance as Distance)
    }

    /// If closed doors alone keep the mover from the goal, the first one on its shortest route.
    pub(crate) fn blocking_door(&self, mover: Mover, goal: Goal) -> Option<DoorId> {
        if !self.doors_hinder(mover) {
            return None;
        }
        let mut leads = Leads::new();
        let mut distance = leads.find(self, mover, goal)?;
        let mut base = self.base(mover.figure);
        if self.terrain().zones(base.size).join(base.place, leads.targets(), self.closed_doors()) {
            return None;
        }
        leads.retain(|lead| lead.distance == distance);
        loop {
            let next;
            (next, distance) = self.step_along(&leads, base, distance)?;
            if let Some(door) = self.door_barring(base, next) {
                return Some(door);
            }
            base.place = next;
        }
    }

    /// The first neighbour in reading order that lies on a shortest route, and its distance.
    #[inline(always)]
    fn step_along(
        &self,
        leads: &Leads<'_>,
        base: Base,
        distance: Distance,
    ) -> Option<(Square, Distance)> {
        let floor = &self.terrain().layout.floor;
        STEPS.into_iter().find_map(|(dx, dy)| {
            let next = base.place.offset(dx, dy)?;
            let left = leads.iter().filter_map(|lead| lead.field.distance(next)).min()?;
            if left >= distance {
                return None;
            }
            let cost = match flanks(base, next).map(|flank| floor.holds(flank)) {
                [true, true] => 1,
                [false, false] => return None,
                _ => 1 + Distance::from(self.costs.squeeze),
            };
            (left + cost == distance).then_some((next, left))
        })
    }

    /// The closed door that a step would cover or, failing that, the one that bars it as a flank.
    fn door_barring(&self, base: Base, next: Square) -> Option<DoorId> {
        let closed = |base: Base| (self.terrain().doors_under(base) & self.closed_doors()).first();
        if !self.ground.holds(base.moved_to(next)) {
            return closed(base.moved_to(next));
        }
        let flanks = flanks(base, next);
        if flanks.iter().any(|&flank| self.ground.holds(flank)) {
            return None;
        }
        let floor = &self.terrain().layout.floor;
        flanks.into_iter().filter(|&flank| floor.holds(flank)).find_map(closed)
    }
}

/// The two flanks of a step, in reading order. Those of a straight step are its own two ends.
fn flanks(base: Base, next: Square) -> [Base; 2] {
    let (a, b) = (Square::new(next.x(), base.place.y()), Square::new(base.place.x(), next.y()));
    [base.moved_to(a.min(b)), base.moved_to(a.max(b))]
}
