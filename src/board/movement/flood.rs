//! The places that a figure can reach with its points, found for all of them at once.
//!
//! The set of places within each cost grows from those before it, by shifts of a whole window.
//! Figures are part of the masks, so a crowded board takes no more branches than an empty one.

use crate::board::geometry::{Base, Set, Size, Square, Steps, Window};
use crate::board::position::{Board, Costs, FigureId};

/// A figure about to move.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mover {
    pub(crate) figure: FigureId,
    pub(crate) opens_doors: bool,
}

/// The reach of one mover, for each cost below `COSTS`, as far as it has been asked for. The cost
/// of disengaging is left out, as every path pays it.
pub(super) struct Flood<W, const COSTS: usize> {
    pub(super) corner: Square,
    /// The places that it may end on.
    free: W,
    /// The places that it may cross.
    passable: W,
    /// The passable places that cover a closed door.
    doorways: W,
    steps: Steps<W>,
    start: Square,
    costs: Costs,
    /// Whether a squeeze can beat the two straight steps across its open flank. It can if it is
    /// free, or if a figure blocks that flank.
    squeezes_pay: bool,
    /// By cost, up to `known`: the places that cost that much or less.
    within: [W; COSTS],
    known: usize,
}

impl<W: Window, const COSTS: usize> Flood<W, COSTS> {
    #[inline(always)]
    pub(super) fn new(board: &Board<'_>, Mover { figure, opens_doors }: Mover) -> Self {
        let own @ Base { place: start, size } = board.base(figure);
        let (corner, camp) = (W::corner_around(start), board.camp_of(figure));
        let (here, enemies) =
            (W::only(corner, start), W::cut(board.occupied(camp.other()), corner));
        let friends = W::cut(board.occupied(camp), corner) - here.squares_under(own.size);
        let mut blocking = enemies | friends & enemies.beside();
        // A large friend that is engaged blocks with all its squares.
        for friend in (board.large_figures() & board.camp(camp)) - Set::only(figure) {
            if board.in_contact(board.base(friend)).meets(board.camp(camp.other())) {
                blocking.add_base(corner, board.base(friend));
            }
        }
        let ground = W::cut(board.ground_strips(), corner);
        let walkable = W::cut(
            if opens_doors { &board.terrain().floor } else { board.ground_strips() },
            corner,
        );
        let [mut open, mut passable, mut free] =
            [ground, walkable - blocking, walkable - enemies - friends];
        if size == Size::Large {
            [open, passable, free] =
                [open.large_places(), passable.large_places(), free.large_places()];
        }
        Self {
            corner,
            free,
            passable,
            doorways: passable - open,
            steps: Steps::new(open, free & open),
            start,
            costs: board.costs,
            squeezes_pay: board.costs.squeeze == 0 || !blocking.is_empty(),
            within: [here; COSTS],
            known: 0,
        }
    }

    /// The places on which a move of up to `budget` can end.
    #[inline(always)]
    pub(super) fn reachable(&mut self, budget: usize) -> W {
        if budget > self.known {
            self.spread(budget);
        }
        self.within[budget % COSTS] & self.free
    }

    #[inline(never)]
    fn spread(&mut self, budget: usize) {
        let (door, squeeze) = (usize::from(self.costs.door), 1 + usize::from(self.costs.squeeze));
        let mut within = self.within[self.known % COSTS];
        for cost in self.known + 1..budget + 1 {
            let squeezing = self.before(cost, squeeze);
            let mut entered = self.step(within, squeezing);
            if entered.meets(self.doorways) {
                // A doorway is entered late, unless from another doorway.
                let easy = self.before(cost, 1 + door) | within & self.doorways;
                let squeezing = self.before(cost, squeeze + door) | squeezing & self.doorways;
                entered = (entered - self.doorways) | self.step(easy, squeezing);
            }
            within = within | entered & self.passable;
            self.within[cost % COSTS] = within;
        }
        self.known = budget;
    }

    /// The places from which a step of some price ends within `cost`.
    #[inline(always)]
    fn before(&self, cost: usize, price: usize) -> W {
        cost.checked_sub(price).map_or(W::EMPTY, |earlier| self.within[earlier % COSTS])
    }

    #[inline(always)]
    fn step(&self, easy: W, squeezing: W) -> W {
        let stepped = self.steps.easy(easy);
        if self.squeezes_pay { stepped | self.steps.squeezed(squeezing) } else { stepped }
    }

    /// The cheapest of some places that cost from `least` to `budget`, then the first in reading
    /// order, with its cost.
    #[inline(always)]
    pub(super) fn cheapest(&self, among: W, least: usize, budget: usize) -> (Square, usize) {
        let too_little = |&cost: &usize| !self.within[cost % COSTS].meets(among);
        let cost = least + (least..budget).filter(too_little).count();
        ((self.within[cost % COSTS] & among).first(self.corner), cost)
    }

    /// Whether a path of this cost to this place could have covered a closed door.
    #[inline(always)]
    pub(super) fn may_cross_door(&self, (place, cost): (Square, usize)) -> bool {
        self.within[cost % COSTS].meets(self.doorways)
            & (self.start.length_to(place) + usize::from(self.costs.door) <= cost)
    }

    /// The place before `place` on a cheapest path, with its cost; none at the start.
    #[inline(always)]
    pub(super) fn step_back(&self, (place, cost): (Square, usize)) -> Option<(Square, usize)> {
        let here = W::only(self.corner, place);
        let door = if here.meets(self.doorways) { usize::from(self.costs.door) } else { 0 };
        let from = |among: W, price: usize| {
            let found = self.before(cost, price) & among;
            (!found.is_empty()).then(|| (found.first(self.corner), cost - price))
        };
        let step = |among: W, price: usize| {
            from(among, price + door).or_else(|| from(among & self.doorways, price))
        };
        step(self.steps.easy(here), 1)
            .or_else(|| step(self.steps.squeezed(here), 1 + usize::from(self.costs.squeeze)))
    }
}
