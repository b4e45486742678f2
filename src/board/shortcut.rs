//! Most moves meet nothing on their way, and are read off tables without a flood.
//!
//! Figures and closed doors only ever make a path dearer. So the free place that would be chosen
//! on the empty board is still the choice, if one of its cheapest paths is still clear.

use super::field::{Atlas, Distance, Gait, rings_from};
use super::patch::{Near, Patch};
use super::square::Rectangle;
use super::{Scout, Set, Square, Terrain};

/// What a base can reach from one place, on the empty board with every door open.
pub(super) struct Range {
    corner: Square,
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
        let (mut rings, mut reached) = (rings_from(open, gait, start), Near::EMPTY);
        let within = [(); Self::LEVELS].map(|()| {
            reached = reached | rings.next().unwrap_or(Near::EMPTY);
            reached
        });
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
        Box::new(Self { corner, within, direct })
    }
}

impl Scout<'_> {
    /// Where a move of up to `budget` steps gets nearest to a goal that is `nearest` away, and
    /// whether that is on the goal. None if it takes a flood to tell.
    #[inline(always)]
    pub(super) fn unhindered(&self, nearest: Distance, budget: Distance) -> Option<(Square, bool)> {
        let range = Atlas::new(self.board.terrain(), self.gait()).range(self.base.place);
        let (corner, within) = (range.corner, range.within.get(..=usize::from(budget))?);
        let others = self.board.figures() - Set::only(self.mover.figure);
        for distance in nearest.saturating_sub(budget)..nearest {
            let mut ring = Near::EMPTY;
            for lead in self.leads.iter().filter(|lead| lead.distance <= distance + budget) {
                ring = ring | lead.field.near_ring(corner, distance);
            }
            for &level in &within[usize::from(nearest - distance)..] {
                while let Some(end) = (ring & level).first(corner) {
                    let (only_end, base) = (Near::only(corner, end), self.base.moved_to(end));
                    if self.board.figures_under(base).meets(others) {
                        ring = ring - only_end;
                        continue;
                    }
                    let way = Rectangle::between(self.base, end);
                    let is_clear = range.direct.meets(only_end)
                        && self.board.figures_in(way, others).is_empty()
                        && !self.board.terrain().doors_across(way).meets(self.board.closed_doors());
                    return is_clear.then_some((end, distance == 0));
                }
            }
        }
        None
    }
}
