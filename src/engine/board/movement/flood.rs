//! The places that a figure can reach with its points, found for all of them at once.
//!
//! The set of places within each cost grows from those before it, by shifts of a whole window.
//! Figures are part of the masks, so a crowded board takes no more branches than an empty one.

use crate::board::geometry::{Base, Set, Size, Square, Steps, Strips, Window};
use crate::board::position::{Board, Costs, FigureId};
use crate::board::tables::{Barriers, DoorId};

/// A figure about to move.
#[derive(Clone, Copy, Debug)]
pub struct Mover {
    pub figure: FigureId,
    pub opens_doors: bool,
}

impl Mover {
    /// The doors that are walls to it.
    #[inline(always)]
    pub(super) fn barriers<'b>(self, board: &'b Board<'b>) -> &'b Barriers<'b> {
        if self.opens_doors { &board.locked } else { &board.closed }
    }
}

/// Where a figure ends its move, and the doors that it opens on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub to: Square,
    pub opens: Set<DoorId>,
}

/// A place, and the cost of the cheapest path to it.
#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub(super) place: Square,
    pub(super) cost: u8,
}

/// The reach of one mover, for each cost below `COSTS`, as far as it has been asked for. The cost
/// of disengaging is left out, as every path pays it.
pub(super) struct Flood<W, const COSTS: usize> {
    pub(super) corner: Square,
    /// The places that it may end on.
    free: W,
    /// The places that it may cross with no door to pay for.
    aisles: W,
    /// The places that it may cross and that cover a closed door.
    doorways: W,
    steps: Steps<W>,
    start: Base,
    costs: Costs,
    /// The places from which a squeeze may pay, and the doorways. From all others, easy steps do.
    awkward: W,
    /// By cost, up to `known`: the places that cost that much or less. Beyond it, only the doorways
    /// that are being paid for.
    within: [W; COSTS],
    known: usize,
}

impl<W: Window, const COSTS: usize> Flood<W, COSTS> {
    #[inline(always)]
    pub(super) fn new(board: &Board<'_>, mover: Mover) -> Self {
        W::apart(
            #[inline(always)]
            || Self::at_start(board, mover),
        )
    }

    #[inline(always)]
    fn at_start(board: &Board<'_>, Mover { figure, opens_doors }: Mover) -> Self {
        let start @ Base { place, size } = board.base(figure);
        let (corner, camp) = (W::corner_around(place), board.camp_of(figure));
        // A large friend that is engaged blocks with all its squares.
        let mut bulk = W::EMPTY;
        for friend in (board.large & board.camp(camp)) - Set::only(figure) {
            if board.in_contact(board.base(friend)).meets(board.camp(camp.other())) {
                bulk = bulk | W::under(corner, board.base(friend));
            }
        }
        let cut = |strips: &Strips| W::cut(strips, corner);
        let (here, enemies) = (W::only(corner, place), cut(&board.occupied[camp.other() as usize]));
        let friends = cut(&board.occupied[camp as usize]) - here.squares_under(size);
        let blocking = enemies | friends & enemies.beside() | bulk;
        let mut open = cut(&board.ground_strips);
        let mut walkable =
            W::cut(if opens_doors { &board.terrain().floor } else { &board.ground_strips }, corner);
        if !board.locked.doors.is_empty() {
            walkable = walkable - locked(board, corner);
        }
        let (mut passable, mut free) = (walkable - blocking, walkable - enemies - friends);
        if size == Size::Large {
            [open, passable, free] =
                [open.large_places(), passable.large_places(), free.large_places()];
        }
        let (aisles, doorways) = (passable & open, passable - open);
        let gaps = if board.costs.squeeze == 0 { passable } else { gaps(passable, aisles) };
        Self {
            corner,
            free,
            aisles: if board.costs.door == 0 { passable } else { aisles },
            doorways,
            steps: Steps::new(open, free & open),
            start,
            costs: board.costs,
            awkward: gaps | doorways,
            within: [here; COSTS],
            known: 0,
        }
    }

    /// The places on which a move of up to `budget` can end.
    #[inline(always)]
    pub(super) fn reachable(&mut self, budget: usize) -> W {
        if self.known < budget {
            W::apart(
                #[inline(always)]
                || self.spread_to(budget),
            );
        }
        self.within[budget % COSTS] & self.free
    }

    #[inline(always)]
    fn spread_to(&mut self, budget: usize) {
        let mut within = self.within[self.known % COSTS];
        for cost in self.known + 1..budget + 1 {
            let mut stepped = self.steps.easy(within);
            if within.meets(self.awkward) {
                let squeezing = self.before(cost, 1 + usize::from(self.costs.squeeze));
                stepped = stepped | self.steps.squeezed(squeezing);
                // No door is paid for from one doorway to the next.
                if within.meets(self.doorways) {
                    let onward = self.steps.easy(within & self.doorways)
                        | self.steps.squeezed(squeezing & self.doorways);
                    within = within | onward & self.doorways;
                }
            }
            // Gathered first, as each cost waits for the last: little is left to do after the step.
            let settled = within | self.within[cost % COSTS];
            // A step enters an aisle at once, and a doorway when the door has been paid for.
            if let Some(later) = self.within.get_mut(cost + usize::from(self.costs.door)) {
                *later = *later | stepped & self.doorways;
            }
            within = settled | stepped & self.aisles;
            self.within[cost % COSTS] = within;
        }
        self.known = budget;
    }

    /// The places from which a step of some price ends within `cost`.
    #[inline(always)]
    fn before(&self, cost: usize, price: usize) -> W {
        cost.checked_sub(price).map_or(W::EMPTY, |earlier| self.within[earlier % COSTS])
    }

    /// Of some [reachable](Self::reachable) places, none of which costs less than `least`: the
    /// cheapest, then the first in reading order.
    #[inline(always)]
    pub(super) fn cheapest(&self, among: W, least: usize) -> Option<Reached> {
        let cost = (least..self.known + 1).find(|&cost| self.within[cost % COSTS].meets(among))?;
        Some(Reached {
            place: (self.within[cost % COSTS] & among).first(self.corner),
            cost: cost as u8,
        })
    }

    /// How a move of up to `budget` ends on a place of the window, if one can.
    #[inline(always)]
    pub(super) fn end_on(&mut self, place: Square, budget: usize) -> Option<Reached> {
        let end = self.reachable(budget) & W::only(self.corner, place);
        self.cheapest(end, self.start.place.length_to(place))
    }

    /// The move that ends on a place, by a cheapest path.
    #[inline(always)]
    pub(super) fn move_to(&self, end: Reached, board: &Board<'_>) -> Move {
        let opens = if self.may_cross_door(end) { self.doors_to(end, board) } else { Set::EMPTY };
        Move { to: end.place, opens }
    }

    #[inline(never)]
    fn doors_to(&self, end: Reached, board: &Board<'_>) -> Set<DoorId> {
        let (mut doors, mut at) = (Set::EMPTY, Some(end));
        while let Some(step) = at.filter(|&step| self.may_cross_door(step)) {
            doors |= board.terrain().doors.under(self.start.moved_to(step.place));
            at = self.step_back(step);
        }
        doors & board.closed_doors()
    }

    /// Whether the path to a place could have covered a closed door.
    #[inline(always)]
    fn may_cross_door(&self, Reached { place, cost }: Reached) -> bool {
        self.before(cost.into(), 0).meets(self.doorways)
            && self.start.place.length_to(place) + usize::from(self.costs.door) <= cost.into()
    }

    /// The place before this one on a cheapest path; none at the start.
    #[inline(always)]
    pub(super) fn step_back(&self, Reached { place, cost }: Reached) -> Option<Reached> {
        let here = W::only(self.corner, place);
        let door = if here.meets(self.doorways) { self.costs.door } else { 0 };
        let from = |among: W, price: u8| {
            let found = self.before(cost.into(), price.into()) & among;
            (!found.is_empty())
                .then(|| Reached { place: found.first(self.corner), cost: cost - price })
        };
        let step = |among: W, price: u8| {
            from(among, price + door).or_else(|| from(among & self.doorways, price))
        };
        step(self.steps.easy(here), 1)
            .or_else(|| step(self.steps.squeezed(here), 1 + self.costs.squeeze))
    }
}

#[inline(never)]
fn locked<W: Window>(board: &Board<'_>, corner: Square) -> W {
    let under = |place: Square| W::under(corner, Base { place, size: Size::Small });
    board.locked_squares().fold(W::EMPTY, |all, square| all | under(square))
}

/// The passable places that meet another at a corner, with no aisle on either flank, and maybe the
/// flanks too. Elsewhere, a squeeze that costs anything is no cheaper than two straight steps.
#[inline(always)]
fn gaps<W: Window>(passable: W, aisles: W) -> W {
    // Of two places side by side, one is passable and the other no aisle.
    let (left, right) = (passable - aisles.west(), passable.west() - aisles);
    (left & right.north() | right & left.north()).squares_under(Size::Large)
}
