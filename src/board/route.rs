//! Route distances that heed closed doors, and the door that stands in a figure's way.

use super::field::Distance;
use super::rings::Rings;
use super::{Base, Board, DoorId, Goal, Mover, Scout, Square};

impl Scout<'_> {
    /// Whether routes for this mover can differ from those with every door open.
    pub(super) fn doors_hinder(&self) -> bool {
        !self.mover.opens_doors && !self.board.closed_doors().is_empty()
    }

    /// The cost of the cheapest path to the goal if no other figure stood on the board.
    pub(crate) fn route_distance(&self) -> Option<Distance> {
        if !self.has_route() {
            None
        } else if !self.doors_hinder() || self.has_open_route(self.base.place) {
            Some(self.nearest)
        } else {
            self.distance_around_doors()
        }
    }

    #[inline(never)]
    fn distance_around_doors(&self) -> Option<Distance> {
        let (place, mut rings) = (self.base.place, self.rings_around_doors());
        let mut distance = 0;
        while rings.row(place.y()) >> place.x() & 1 == 0 {
            if rings.is_over() {
                return None;
            }
            rings.widen();
            distance += 1;
        }
        Some(distance)
    }

    /// The distances to the goal for a mover that closed doors stop. A table would be needed for
    /// each state of the doors, so these are flooded afresh.
    #[inline(always)]
    pub(super) fn rings_around_doors(&self) -> Rings {
        Rings::new(self.board.ground.grid(), self.gait(), self.targets())
    }

    /// True only if closed doors leave the distance from a place to the goal as it is with every
    /// door open. It tries just one route, so false proves nothing.
    #[inline(never)]
    pub(super) fn has_open_route(&self, from: Square) -> bool {
        let fields = self.leads.iter().map(|lead| lead.field);
        fields.min_by_key(|field| field.distance(from)).is_some_and(|field| {
            let route = field.route(self.board.terrain(), from);
            self.first_brush(from, route, |_, _| Some(())).is_none()
        })
    }

    /// If closed doors alone keep the mover from the goal, the first one on its shortest route.
    #[inline(never)]
    pub(crate) fn blocking_door(&self) -> Option<DoorId> {
        if !self.doors_hinder() || !self.has_route() {
            return None;
        }
        let (board, base) = (self.board, self.base);
        let tied = self.leads.iter().filter(|lead| lead.distance == self.nearest);
        let routes = tied.map(|lead| lead.field.route(board.terrain(), base.place));
        let route = routes.min_by(|one, other| one.clone().cmp(other.clone()))?;
        let barring = |at: Square, next: Square| board.door_barring(base.moved_to(at), next);
        let door = self.first_brush(base.place, route, barring)?;
        let goals = self.leads.iter().map(|lead| lead.field.zones.as_slice());
        let zones = board.terrain().zones(base.size);
        (!zones.join(base.place, goals, board.closed_doors())).then_some(door)
    }

    /// The first thing that `find` makes of the steps of a route that end on a closed door, or
    /// have one on a flank.
    #[inline(always)]
    fn first_brush<T>(
        &self,
        mut at: Square,
        route: impl Iterator<Item = Square>,
        find: impl Fn(Square, Square) -> Option<T>,
    ) -> Option<T> {
        let zones = self.board.terrain().zones(self.base.size);
        let closed = self.board.closed_doors();
        let is_closed = |place: Square| zones.place(place).doors.meets(closed);
        for next in route {
            if zones.place(at).doors_near.meets(closed)
                && (is_closed(next) || flanks(at, next).into_iter().any(is_closed))
                && let Some(found) = find(at, next)
            {
                return Some(found);
            }
            at = next;
        }
        None
    }
}

impl Board<'_> {
    /// [`Scout::route_distance`], for a single question.
    pub(crate) fn route_distance(&self, mover: Mover, goal: Goal) -> Option<Distance> {
        Scout::new(self, mover).aim(goal).route_distance()
    }

    /// The closed door that a step would cover or, failing that, the one that bars it as a flank.
    fn door_barring(&self, base: Base, next: Square) -> Option<DoorId> {
        let zones = self.terrain().zones(base.size);
        let closed = |place: Square| (zones.place(place).doors & self.closed_doors()).first();
        closed(next).or_else(|| {
            let mut flanks = flanks(base.place, next);
            flanks.sort_unstable();
            let is_open = |&flank: &Square| self.ground.grid().holds(base.moved_to(flank));
            if flanks.iter().any(is_open) { None } else { flanks.into_iter().find_map(closed) }
        })
    }
}

/// The two flanks of a step. Those of a straight step are its own two ends.
#[inline(always)]
fn flanks(from: Square, to: Square) -> [Square; 2] {
    [Square::new(to.x(), from.y()), Square::new(from.x(), to.y())]
}
