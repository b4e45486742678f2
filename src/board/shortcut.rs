//! Most moves meet nothing on their way, and are read off tables without a flood.
//!
//! Figures and closed doors only ever make a path dearer. So the free place that would be chosen
//! on the empty board is still the choice, if one of its cheapest paths is still clear.

use super::field::{Distance, Gait};
use super::patch::{Near, Patch, Steps, Window};
use super::square::Rectangle;
use super::{FigureId, Scout, Set, Square, Terrain};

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
    /// Where a move of up to `budget` steps gets nearest to a goal that is `nearest` away, and
    /// whether that is on the goal. None if it takes a flood to tell.
    #[inline(never)]
    pub(super) fn unhindered(&self, nearest: Distance, budget: Distance) -> Option<(Square, bool)> {
        let range = self.board.atlas(self.base.size).range(self.base.place);
        let others = self.board.figures() - Set::only(self.mover.figure);
        let (end, distance) = self.best_in(range, others, nearest, budget)?;
        let (x, y) = (end.x() - range.corner.x(), end.y() - range.corner.y());
        let way = Rectangle::between(self.base, end);
        let is_clear = self.board.figures_in(way, others).is_empty()
            && !self.board.terrain().doors_across(way).meets(self.board.closed_doors())
            && range.direct.row(y % Near::SIDE) >> x & 1 == 1;
        is_clear.then_some((end, distance == 0))
    }

    /// Of the places in range that `others` leave free, the nearest to the goal, then the cheapest,
    /// then the first; with its distance. None unless it is nearer than the mover is now.
    #[inline(always)]
    fn best_in(
        &self,
        range: &Range,
        others: Set<FigureId>,
        nearest: Distance,
        budget: Distance,
    ) -> Option<(Square, Distance)> {
        let (corner, within) = (range.corner, range.within.get(..usize::from(budget) + 1)?);
        for distance in nearest.saturating_sub(budget)..nearest {
            let mut ring = Near::EMPTY;
            for lead in &self.leads {
                if lead.distance <= distance + budget {
                    ring = ring | lead.field.near_ring(range.window, distance);
                }
            }
            for &level in within.get(usize::from(nearest - distance)..)? {
                while let Some(at) = (ring & level).first(Square::default()) {
                    let end = Square::from_index(corner.index() + at.index());
                    if !self.board.figures_under(self.base.moved_to(end)).meets(others) {
                        return Some((end, distance));
                    }
                    ring.remove(at.x(), at.y());
                }
            }
        }
        None
    }
}
