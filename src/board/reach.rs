//! The places that a figure can reach with its points, found for all of them at once.

use arrayvec::ArrayVec;

use super::patch::{Patch, Steps};
use super::square::Rectangle;
use super::{Base, Board, FigureId, Set, Square};

/// What some steps cost on top of the usual 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Costs {
    pub(crate) door: u8,
    pub(crate) squeeze: u8,
    pub(crate) disengage: u8,
}

/// A figure about to move. All others on the board that are not its enemies are its friends.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub(crate) figure: FigureId,
    pub(crate) enemies: Set<FigureId>,
    pub(crate) opens_doors: bool,
}

/// What is known at one cost.
#[derive(Clone, Copy)]
pub(super) struct Level<P> {
    /// The places that cost this much or less.
    pub(super) within: P,
    /// The places that a step could enter at this cost, if doors cost nothing.
    stepped: P,
}

/// The levels of a flood, by cost. The cost of disengaging is left out, as every path pays it.
pub(super) type Levels<P, const COUNT: usize> = ArrayVec<Level<P>, COUNT>;

/// The board around a mover, as the mover finds it.
pub(super) struct Surroundings<P> {
    pub(super) corner: Square,
    /// The places that it may end on.
    pub(super) free: P,
    /// The places that it may cross.
    passable: P,
    /// The passable places that cover a closed door.
    doorways: P,
    steps: Steps<P>,
    start: Square,
    costs: Costs,
    /// Whether a squeeze can beat the two straight steps across its open flank. It can if it is
    /// free, or if a figure blocks that flank.
    squeezes_pay: bool,
}

impl<P: Patch> Surroundings<P> {
    /// Figures that a path of `budget` points cannot meet are left out.
    #[inline(always)]
    pub(super) fn new(board: &Board<'_>, mover: Mover, budget: usize) -> Self {
        let own @ Base { place: start, size } = board.base(mover.figure);
        let (corner, costs) = (P::corner_around(start), board.costs);
        let (mut blocking, mut crossable) = (P::EMPTY, P::EMPTY);
        let mut squeezes_pay = costs.squeeze == 0;
        let others = board.figures() - Set::only(mover.figure);
        for other in board.figures_in(Rectangle::around(own, budget), others) {
            let base = board.base(other);
            if mover.enemies.contains(other) || board.in_contact(base).meets(mover.enemies) {
                blocking.add_base(corner, base);
                squeezes_pay = true;
            } else {
                crossable.add_base(corner, base);
            }
        }
        let ground = P::cut(&board.ground, corner);
        let walkable =
            if mover.opens_doors { P::cut(&board.terrain().floor, corner) } else { ground };
        let open = ground.places_within(size);
        let passable = (walkable - blocking).places_within(size);
        let free = (walkable - blocking - crossable).places_within(size);
        let steps = Steps::new(open, free & open);
        Self {
            corner,
            free,
            passable,
            doorways: passable - open,
            steps,
            start,
            costs,
            squeezes_pay,
        }
    }

    /// Fills `levels` up to `budget`, or until a place of `enough` is reached, which cannot be
    /// for less than `least`.
    #[inline(always)]
    pub(super) fn flood<const COUNT: usize>(
        &self,
        levels: &mut Levels<P, COUNT>,
        budget: usize,
        (enough, least): (P, usize),
    ) {
        let (door, squeeze) = (usize::from(self.costs.door), 1 + usize::from(self.costs.squeeze));
        let doors_cost = door > 0 && !self.doorways.is_empty();
        let squeezes_from = if self.squeezes_pay { squeeze } else { usize::MAX };
        let mut within = P::only(self.corner, self.start);
        levels.push(Level { within, stepped: P::EMPTY });
        for cost in 1..budget.min(COUNT - 1) + 1 {
            let mut stepped = self.steps.easy(within);
            if cost >= squeezes_from {
                stepped = stepped | self.steps.squeezed(levels[cost - squeeze].within);
            }
            let mut entered = stepped;
            if doors_cost && stepped.meets(self.doorways) {
                // A doorway is entered late, unless from another doorway.
                let paid = cost.checked_sub(door).map_or(P::EMPTY, |at| levels[at].stepped);
                entered = (stepped - self.doorways) | paid;
                if within.meets(self.doorways) {
                    entered = entered | self.steps.easy(within & self.doorways);
                    if let Some(at) = cost.checked_sub(squeeze) {
                        entered = entered | self.steps.squeezed(levels[at].within & self.doorways);
                    }
                }
            }
            within = within | entered & self.passable;
            levels.push(Level { within, stepped });
            if cost >= least && within.meets(enough) {
                break;
            }
        }
    }

    /// The cheapest of some places that the last level meets, then the first in reading order,
    /// with its cost.
    #[inline(always)]
    pub(super) fn cheapest(&self, levels: &[Level<P>], among: P) -> Option<(Square, usize)> {
        let (_, cheaper) = levels.split_last()?;
        let cost =
            cheaper.iter().rposition(|level| !level.within.meets(among)).map_or(0, |at| at + 1);
        Some(((levels[cost].within & among).first(self.corner)?, cost))
    }

    /// Whether a path of this cost to this place could have covered a closed door.
    #[inline(always)]
    pub(super) fn may_cross_door(
        &self,
        levels: &[Level<P>],
        (place, cost): (Square, usize),
    ) -> bool {
        levels[cost].within.meets(self.doorways)
            && self.start.length_to(place) + usize::from(self.costs.door) <= cost
    }

    /// The place before `place` on a cheapest path, with its cost; none at the start.
    #[inline(always)]
    pub(super) fn step_back(
        &self,
        levels: &[Level<P>],
        (place, cost): (Square, usize),
    ) -> Option<(Square, usize)> {
        let here = P::only(self.corner, place);
        let door = if here.meets(self.doorways) { usize::from(self.costs.door) } else { 0 };
        let from = |among: P, price: usize| {
            let cost = cost.checked_sub(price)?;
            let found = levels[cost].within & among;
            if found.is_empty() { None } else { Some((found.first(self.corner)?, cost)) }
        };
        let step = |among: P, price: usize| {
            from(among, price + door).or_else(|| from(among & self.doorways, price))
        };
        step(self.steps.easy(here), 1)
            .or_else(|| step(self.steps.squeezed(here), 1 + usize::from(self.costs.squeeze)))
    }
}
