//! Route distances that heed closed doors, and the door that stands in a figure's way.

use super::field::{Distance, rings};
use super::goal::{Lead, Leads};
use super::patch::{Patch, Whole};
use super::zones::{StepSet, Zones};
use super::{Base, Board, DoorId, Goal, Mover, Scout, Square};

impl Scout<'_> {
    /// Whether routes for this mover can differ from those with every door open.
    pub(super) fn doors_hinder(&self) -> bool {
        !self.mover.opens_doors && !self.board.closed_doors().is_empty()
    }

    /// The cost of the cheapest path to the goal if no other figure stood on the board.
    pub(crate) fn route_distance(&mut self, goal: Goal) -> Option<Distance> {
        let through_doors = self.aim(goal)?;
        if !self.doors_hinder() || self.has_open_route(self.board.base(self.mover.figure).place) {
            Some(through_doors)
        } else {
            self.distance_around_doors()
        }
    }

    #[inline(never)]
    fn distance_around_doors(&self) -> Option<Distance> {
        let start = Whole::only(Square::default(), self.board.base(self.mover.figure).place);
        let mut rings =
            rings::<Whole>(&self.board.ground, self.board.gait(self.mover), self.targets());
        rings.position(|ring| ring.meets(start)).map(|distance| distance as Distance)
    }

    /// True only if closed doors leave the distance from a place to the goal as it is with every
    /// door open. It tries just one route, so false proves nothing.
    #[inline(never)]
    pub(super) fn has_open_route(&self, from: Square) -> bool {
        let mut walk = Walk::new(self.board, self.mover, from);
        walk.take_up(&self.leads);
        while walk.distance > 0 {
            let open =
                walk.onward().from(walk.at).find(|&(_, next)| !walk.brushes_closed_door(next));
            let Some((step, next)) = open else { return false };
            walk.take(step, next);
        }
        true
    }

    /// If closed doors alone keep the mover from the goal, the first one on its shortest route.
    #[inline(never)]
    pub(crate) fn blocking_door(&mut self, goal: Goal) -> Option<DoorId> {
        if !self.doors_hinder() {
            return None;
        }
        self.aim(goal)?;
        let (board, base) = (self.board, self.board.base(self.mover.figure));
        let mut walk = Walk::new(board, self.mover, base.place);
        walk.take_up(&self.leads);
        while walk.distance > 0 {
            let (step, next) = walk.onward().from(walk.at).next()?;
            if walk.brushes_closed_door(next)
                && let Some(door) = board.door_barring(base.moved_to(walk.at), next)
            {
                let goals = self.leads.iter().flat_map(|lead| &lead.field.zones).copied();
                return (!walk.zones.join(base.place, goals, board.closed_doors())).then_some(door);
            }
            walk.take(step, next);
        }
        None
    }
}

/// A walk along a shortest route to a goal, with every door open.
struct Walk<'b> {
    board: &'b Board<'b>,
    zones: &'b Zones,
    at: Square,
    distance: Distance,
    /// The landmarks at that distance.
    leads: Leads<'b>,
}

impl<'b> Walk<'b> {
    #[inline(always)]
    fn new(board: &'b Board<'b>, mover: Mover, at: Square) -> Self {
        let zones = board.terrain().zones(board.base(mover.figure).size);
        Self { board, zones, at, distance: Distance::MAX, leads: Leads::new() }
    }

    /// Makes for the nearest of these. It is apart from `new`, so that the leads are not copied.
    #[inline(always)]
    fn take_up(&mut self, leads: &[Lead<'b>]) {
        for &Lead { field, .. } in leads {
            let distance = field.distance(self.at).unwrap_or(Distance::MAX);
            if distance < self.distance {
                self.distance = distance;
                self.leads.clear();
            }
            if distance == self.distance {
                self.leads.push(Lead { field, distance });
            }
        }
    }

    /// The steps that lie on a shortest route.
    #[inline(always)]
    fn onward(&self) -> StepSet {
        self.leads.iter().fold(StepSet::default(), |steps, &lead| steps | self.onward_to(lead))
    }

    #[inline(always)]
    fn onward_to(&self, Lead { field, .. }: Lead<'_>) -> StepSet {
        // Neighbours are at most 2 apart, so the low byte of a distance is enough to tell.
        let saving = |cost: u8| field.steps_to(self.at, (self.distance as u8).wrapping_sub(cost));
        let place = self.zones.place(self.at);
        let easy = saving(1) & place.easy;
        if place.squeezed == StepSet::default() {
            easy
        } else {
            easy | saving(self.squeeze_cost()) & place.squeezed
        }
    }

    /// Any squeeze above 2 is as useless as one of 3.
    fn squeeze_cost(&self) -> u8 {
        1 + self.board.costs.squeeze.min(2)
    }

    #[inline(always)]
    fn take(&mut self, step: StepSet, next: Square) {
        let is_easy = self.zones.place(self.at).easy.meets(step);
        let left = self.distance - if is_easy { 1 } else { self.squeeze_cost().into() };
        if self.leads.len() > 1 {
            self.leads.retain(|lead| lead.field.distance(next) == Some(left));
        }
        (self.at, self.distance) = (next, left);
    }

    /// Whether a step ends on a closed door, or has one on a flank.
    #[inline(always)]
    fn brushes_closed_door(&self, next: Square) -> bool {
        let [one, other] = flanks(self.at, next).map(|flank| self.zones.place(flank).doors);
        (self.zones.place(next).doors | one | other).meets(self.board.closed_doors())
    }
}

impl Board<'_> {
    /// [`Scout::route_distance`], for a single question.
    pub(crate) fn route_distance(&self, mover: Mover, goal: Goal) -> Option<Distance> {
        Scout::new(self, mover).route_distance(goal)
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
