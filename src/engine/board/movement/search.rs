//! The search of a flood for the place that suits a mover best.

use super::bearing::Bearing;
use super::flood::{Flood, Move, Reached};
use crate::board::geometry::{MAX_SIDE, Window};
use crate::board::tables::{Distance, Field, Wavefront};

/// Which of the reachable places a mover wants. Ties go to the cheapest, then to the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wish {
    /// A place of the goal, or nothing.
    Arrive,
    Nearest,
    /// The nearest that is not on the goal.
    Beside,
    Farthest,
}

/// One move of a mover that has a route to its goal.
pub(super) struct Search<'s, W, const COSTS: usize, F> {
    pub(super) bearing: &'s Bearing<'s>,
    pub(super) flood: &'s mut Flood<W, COSTS>,
    pub(super) budget: usize,
    /// Gives the reachable places within some distance of one part of the goal, and maybe others
    /// that cannot be reached.
    pub(super) near_part: F,
}

impl<W: Window, const COSTS: usize, F: Fn(&Field, Distance) -> W> Search<'_, W, COSTS, F> {
    #[inline(always)]
    pub(super) fn find(mut self, wish: Wish) -> Option<Move> {
        let most = match wish {
            Wish::Arrive => 0,
            Wish::Nearest => self.bearing.nearest,
            Wish::Beside | Wish::Farthest => return self.keep_off(wish),
        };
        let best = self.nearest(most, W::EMPTY)?;
        self.settle(best, wish)
    }

    #[inline(never)]
    fn keep_off(mut self, wish: Wish) -> Option<Move> {
        let best = if wish == Wish::Farthest {
            self.farthest()?
        } else {
            self.nearest(self.bearing.nearest + self.reach(), self.near(0))?
        };
        self.settle(best, wish)
    }

    /// No move changes a distance by more than this.
    fn reach(&self) -> Distance {
        self.budget as Distance
    }

    /// The reachable places that are no further from the goal than `limit`, and maybe others.
    #[inline(always)]
    fn near(&self, limit: Distance) -> W {
        let mut near = W::EMPTY;
        for field in self.bearing.fields_within(limit + self.reach()) {
            near = near | (self.near_part)(field, limit);
        }
        near
    }

    /// The nearest place that is not barred, with its distance, if that is at most `most`.
    #[inline(always)]
    fn nearest(&mut self, most: Distance, barred: W) -> Option<(Reached, Distance)> {
        let mut distance = self.bearing.nearest.saturating_sub(self.reach());
        // Asked for first, so that the flood spreads while the table is fetched from memory.
        let mut places = self.near(distance);
        let open = self.flood.reachable(self.budget) - barred;
        while !places.meets(open) {
            distance += 1;
            places = (distance <= most).then(|| self.near(distance))?;
        }
        let least = self.bearing.nearest.abs_diff(distance);
        Some((self.flood.cheapest(places & open, least.into())?, distance))
    }

    /// Halves the range of distances that the farthest place can have, until one is left.
    fn farthest(&mut self) -> Option<(Reached, Distance)> {
        let (mut places, now) = (self.flood.reachable(self.budget), self.bearing.nearest);
        let (mut least, mut most) = (now, now + self.reach());
        while least < most {
            let middle = least.midpoint(most);
            let beyond = places - self.near(middle);
            if beyond.is_empty() {
                most = middle;
            } else {
                (least, places) = (middle + 1, beyond);
            }
        }
        Some((self.flood.cheapest(places, (least - now).into())?, least))
    }

    /// The move, given the place that would be best with every door open.
    #[inline(always)]
    fn settle(self, (mut end, distance): (Reached, Distance), wish: Wish) -> Option<Move> {
        let (reach, Self { bearing, flood, budget, .. }) = (self.reach(), self);
        // Closed doors can only lengthen routes. So the nearest place with every door open is
        // still the nearest, and still wins its ties, if its own route is no longer.
        if bearing.doors_hinder()
            && (wish == Wish::Farthest
                || distance > 0 && !bearing.has_open_route(end.place, distance, reach))
        {
            end = bearing.best_around_doors(flood, budget, wish)?;
        }
        Some(flood.move_to(end, bearing.board))
    }
}

impl Bearing<'_> {
    /// The best place for a mover that closed doors stop.
    #[inline(never)]
    fn best_around_doors<W: Window, const COSTS: usize>(
        &self,
        flood: &mut Flood<W, COSTS>,
        budget: usize,
        wish: Wish,
    ) -> Option<Reached> {
        let (corner, mut places) = (flood.corner, flood.reachable(budget));
        let mut wave = self.wave_around_doors();
        let y = self.base.place.y();
        let cut = |wave: &Wavefront| W::from_rows(|y| wave.row(corner.y() + y) >> corner.x());
        if wish == Wish::Beside {
            places = places - cut(&wave);
        }
        // Windows are dear to cut from the wave, so none is until it comes near.
        let rows = y.saturating_sub(budget)..(y + budget + 1).min(MAX_SIDE);
        let columns = (0..W::SIDE).fold(0, |all, y| all | places.row(y)) << corner.x();
        while !wave.is_over() && wave.columns_in(rows.clone()) & columns == 0 {
            wave.widen();
        }
        // The best places are in the first ring that holds any or, for `Farthest`, in the last.
        while !wave.is_over() {
            let met = places & cut(&wave);
            places = places - met;
            let is_best = if wish == Wish::Farthest { places.is_empty() } else { !met.is_empty() };
            if is_best {
                return flood.cheapest(met, 0);
            }
            wave.widen();
        }
        None
    }
}
