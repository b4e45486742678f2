//! Most moves meet nothing on their way, and are read off tables without a flood.
//!
//! Figures and closed doors only ever make a path dearer. So the free place that would be chosen
//! on the empty board is still the choice, if one of its cheapest paths is still clear.

use super::field::{Distance, Gait};
use super::patch::{Near, Patch, Steps, Window};
use super::square::Rectangle;
use super::{FigureId, Scout, Set, Size, Square, Terrain};

/// What a base can reach from one place, on the empty board with every door open.
pub(super) struct Range {
    corner: Square,
    window: Window,
    /// By cost, the places that cost that much or less.
    within: [Near; Self::LEVELS],
    /// The places with a cheapest path that never turns back along either axis, and so stays in
    /// the rectangle between its two ends.
    direct: Near,
}

impl Range {
    pub(super) const LEVELS: usize = Near::SIDE / 2;

    pub(super) fn new(terrain: &Terrain, start: Square, gait: Gait) -> Box<Self> {
        let corner = Near::corner_around(start);
        let open = Near::cut(&terrain.floor, corner).places_within(gait.size);
        let start = Near::only(corner, start);
        let (steps, mut within) = (Steps::new(open, open), [start; Self::LEVELS]);
        for cost in 1..Self::LEVELS {
            let from = within[cost - 1];
            let squeezed = if gait.squeezes_freely() { steps.squeezed(from) } else { Near::EMPTY };
            within[cost] = from | (steps.easy(from) | squeezed) & open;
        }
        let mut direct = Near::EMPTY;
        for across in [Near::east, Near::west] {
            for along in [Near::north, Near::south] {
                let mut ring = start;
                for levels in within.windows(2) {
                    let (one, other) = (along(across(ring) & open), across(along(ring) & open));
                    let diagonal = if gait.squeezes_freely() { one | other } else { one & other };
                    ring = (across(ring) | along(ring) | diagonal) & (levels[1] - levels[0]);
                    direct = direct | ring;
                }
            }
        }
        Box::new(Self { corner, window: Window::at(corner), within, direct })
    }
}

impl Scout<'_> {
    /// Where a move of up to `budget` steps gets nearest to the goal, and whether that is on the
    /// goal. None if it takes a flood to tell.
    #[inline(never)]
    pub(super) fn unhindered(&self, budget: Distance) -> Option<(Square, bool)> {
        let board = self.board;
        let range = board.atlas(self.base.size).range(self.base.place);
        let others = board.figures() - Set::only(self.mover.figure);
        let (end, distance, cost) = self.best_in(range, others, budget)?;
        let way = Rectangle::between(self.base, end);
        // If doors cost nothing, a path through one may be as cheap, and the flood may prefer it.
        let doors = if board.costs.door == 0 { Rectangle::around(self.base, cost) } else { way };
        if board.terrain().doors_across(doors).meets(board.closed_doors()) {
            return None;
        }
        let crowd = board.figures_in(way, others);
        let is_clear = if crowd.is_empty() {
            let (x, y) = (end.x() - range.corner.x(), end.y() - range.corner.y());
            range.direct.row(y % Near::SIDE) >> x & 1 == 1
        } else {
            self.threads(crowd, end, cost)
        };
        is_clear.then_some((end, distance == 0))
    }

    /// Whether a small base gets through a crowd of friends to `end` in `steps` easy steps, each of
    /// them towards it. It tries just one path, so false proves nothing.
    #[inline(always)]
    fn threads(&self, crowd: Set<FigureId>, end: Square, steps: usize) -> bool {
        let (board, enemies) = (self.board, self.mover.enemies);
        let blocks = |other: FigureId| board.in_contact(board.base(other)).meets(enemies);
        if self.base.size == Size::Large || crowd.meets(enemies) || crowd.iter().any(blocks) {
            return false;
        }
        let is_ground = |square: Square| board.ground.grid().contains(square);
        let is_clear = |square: Square| is_ground(square) && !board.figures_on(square).meets(crowd);
        let towards =
            |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
        let (mut x, mut y) = (self.base.place.x(), self.base.place.y());
        for _ in 0..steps {
            let (across, down) = (towards(x, end.x()), towards(y, end.y()));
            let flanks = [Square::new(across, y), Square::new(x, down)];
            (x, y) = if across == x || down == y || flanks.into_iter().all(is_clear) {
                (across, down)
            } else if x.abs_diff(end.x()) > y.abs_diff(end.y()) {
                (across, y)
            } else {
                (x, down)
            };
            if !is_ground(Square::new(x, y)) {
                return false;
            }
        }
        Square::new(x, y) == end
    }

    /// Of the places in range that `others` leave free, the nearest to the goal, then the cheapest,
    /// then the first; with its distance and cost. None unless it is nearer than the mover is now.
    #[inline(always)]
    fn best_in(
        &self,
        range: &Range,
        others: Set<FigureId>,
        budget: Distance,
    ) -> Option<(Square, Distance, usize)> {
        let nearest = self.nearest;
        let (corner, within) = (range.corner, range.within.get(..usize::from(budget) + 1)?);
        for distance in nearest.saturating_sub(budget)..nearest {
            let mut ring = Near::EMPTY;
            for lead in &self.leads {
                if lead.distance <= distance + budget {
                    ring = ring | lead.field.near_ring(range.window, distance);
                }
            }
            for (cost, &level) in within.iter().enumerate().skip(usize::from(nearest - distance)) {
                while let Some(at) = (ring & level).first(Square::default()) {
                    let end = Square::from_index(corner.index() + at.index());
                    if !self.board.figures_under(self.base.moved_to(end)).meets(others) {
                        return Some((end, distance, cost));
                    }
                    ring.remove(at.x(), at.y());
                }
            }
        }
        None
    }
}
