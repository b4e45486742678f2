//! The places that a figure can reach with its points, found for all of them at once.
//!
//! The set of places within each cost grows from those before it, by shifts of a whole window.
//! Figures are part of the masks, so a crowded board takes no more branches than an empty one.

use crate::board::geometry::{Base, Set, Size, Square, Steps, Strips, Window};
use crate::board::position::{Board, Costs, FigureId};
use crate::board::tables::DoorId;

/// A figure about to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub(crate) figure: FigureId,
    pub(crate) opens_doors: bool,
}

impl Mover {
    /// The doors that are walls to it.
    #[inline(always)]
    pub(super) fn barriers(self, board: &Board<'_>) -> Set<DoorId> {
        if self.opens_doors { board.locked_doors() } else { board.closed_doors() }
    }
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
    /// The places that it may cross, apart from the doorways.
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
    pub(super) fn new(board: &Board<'_>, Mover { figure, opens_doors }: Mover) -> Self {
        let start @ Base { place, size } = board.base(figure);
        let (corner, camp) = (W::corner_around(place), board.camp_of(figure));
        // A large friend that is engaged blocks with all its squares.
        let mut bulk = W::EMPTY;
        for friend in (board.large_figures() & board.camp(camp)) - Set::only(figure) {
            if board.in_contact(board.base(friend)).meets(board.camp(camp.other())) {
                bulk = bulk | W::under(corner, board.base(friend));
            }
        }
        let cut = |strips: &Strips| W::cut(strips, corner);
        let (here, enemies) = (W::only(corner, place), cut(board.occupied(camp.other())));
        let friends = cut(board.occupied(camp)) - here.squares_under(size);
        let blocking = enemies | friends & enemies.beside() | bulk;
        let mut open = cut(board.ground_strips());
        let walkable = match opens_doors {
            true if board.locked_doors().is_empty() => cut(&board.terrain().floor),
            true => cut(&board.terrain().floor) - locked(board, corner),
            false => open,
        };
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
            aisles,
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
    #[inline(never)]
    pub(super) fn reachable(&mut self, budget: usize) -> W {
        self.spread_to(budget) & self.free
    }

    /// The places that cost at most `cost`.
    #[inline(always)]
    fn spread_to(&mut self, cost: usize) -> W {
        while self.known < cost {
            let within = self.within[self.known % COSTS];
            self.known += 1;
            if within.meets(self.awkward) {
                self.spread_awkwardly();
            } else {
                self.enter(within, self.steps.easy(within));
            }
        }
        self.within[cost % COSTS]
    }

    #[inline(never)]
    fn spread_awkwardly(&mut self) {
        let easy = self.before(self.known, 1);
        let squeezing = self.before(self.known, 1 + usize::from(self.costs.squeeze));
        let step = |easy: W, squeezing: W| self.steps.easy(easy) | self.steps.squeezed(squeezing);
        let mut within = easy;
        // No door is paid for from one doorway to the next.
        if easy.meets(self.doorways) {
            within = within | step(easy & self.doorways, squeezing & self.doorways) & self.doorways;
        }
        self.enter(within, step(easy, squeezing));
    }

    /// A step enters an aisle at once, and a doorway when the door has been paid for.
    #[inline(always)]
    fn enter(&mut self, within: W, stepped: W) {
        let cost = self.known;
        if let Some(later) = self.within.get_mut(cost + usize::from(self.costs.door)) {
            *later = *later | stepped & self.doorways;
        }
        self.within[cost % COSTS] = self.within[cost % COSTS] | within | stepped & self.aisles;
    }

    /// The places from which a step of some price ends within `cost`.
    #[inline(always)]
    fn before(&self, cost: usize, price: usize) -> W {
        cost.checked_sub(price).map_or(W::EMPTY, |earlier| self.within[earlier % COSTS])
    }

    /// Of some places, none of which costs less than `least`: the cheapest on which a move of up to
    /// `budget` can end, then the first in reading order.
    #[inline(never)]
    pub(super) fn cheapest(&mut self, among: W, least: usize, budget: usize) -> Option<Reached> {
        for cost in least..budget + 1 {
            let met = self.spread_to(cost) & self.free & among;
            if !met.is_empty() {
                return Some(Reached { place: met.first(self.corner), cost: cost as u8 });
            }
        }
        None
    }

    /// Whether the path to a place could have covered a closed door.
    #[inline(always)]
    pub(super) fn may_cross_door(&self, Reached { place, cost }: Reached) -> bool {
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
