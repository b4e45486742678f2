//! Lines of sight, and the cover that figures give.

use std::cmp::Ordering;

use super::{Board, FigureId, Grid, Set, Size, Square, Terrain};

impl Board<'_> {
    /// Whether some line from the figure to one of `others` is not blocked.
    pub(crate) fn sees_any(&self, figure: FigureId, others: Set<FigureId>) -> bool {
        self.base(figure).squares().any(|from| {
            let view = self.terrain().view(from);
            let sees =
                |to: Square| view.contains(to) && is_clear(&self.ground, from, to, |_| false);
            others.iter().map(|other| self.base(other)).any(|base| match base.size {
                Size::Small => sees(base.place),
                Size::Large => base.squares().any(sees),
            })
        })
    }

    /// The nearest of the `allowed` others with a line that is in range, unblocked and uncovered.
    #[inline]
    pub(crate) fn nearest_in_the_open(
        &self,
        shooter: FigureId,
        others: Set<FigureId>,
        mut range: usize,
        allowed: impl Fn(FigureId) -> bool,
    ) -> Option<FigureId> {
        let mut nearest: Option<FigureId> = None;
        for other in others {
            if let Some(length) = self.shot(shooter, other, range).filter(|_| allowed(other)) {
                // Only a shorter line can beat this one, as ties go to the earlier figure.
                (nearest, range) = (Some(other), length - 1);
            }
        }
        nearest
    }

    /// The length of the shortest line within `range` that is neither blocked nor covered.
    #[inline]
    pub(crate) fn shot(&self, shooter: FigureId, target: FigureId, range: usize) -> Option<usize> {
        let (own, theirs) = (self.base(shooter), self.base(target));
        if own.place.length_to(theirs.place) > range + 1 {
            return None;
        }
        let both = Set::only(shooter) | Set::only(target);
        let covered = |square: Square| !(self.figures_on(square) - both).is_empty();
        let mut shortest = range + 1;
        for from in own.squares() {
            let view = self.terrain().view(from);
            for to in theirs.squares() {
                let length = from.length_to(to);
                if view.contains(to)
                    && length < shortest
                    && is_clear(&self.ground, from, to, covered)
                {
                    shortest = length;
                }
            }
        }
        (shortest <= range).then_some(shortest)
    }
}

impl Terrain {
    /// The squares in sight with every door open. Most lines end here, without being walked.
    fn view(&self, from: Square) -> &Grid {
        let floor = &self.layout.floor;
        self.views[from.index()].get_or_init(|| {
            Box::new(floor.iter().filter(|&to| is_clear(floor, from, to, |_| false)).collect())
        })
    }
}

/// Walks the line between two centres: is it unblocked, and does it cross no `covered` square?
#[inline]
fn is_clear(ground: &Grid, from: Square, to: Square, covered: impl Fn(Square) -> bool) -> bool {
    let (dx, dy) = (to.x() as isize - from.x() as isize, to.y() as isize - from.y() as isize);
    // Negative when the line meets a column's edge next, positive for a row's, 0 for a corner.
    let mut lag = dy.abs() - dx.abs();
    let mut at = from;
    while at != to {
        let (x, y) =
            (at.x().wrapping_add_signed(dx.signum()), at.y().wrapping_add_signed(dy.signum()));
        at = match lag.cmp(&0) {
            Ordering::Less => {
                lag += 2 * dy.abs();
                Square::new(x, at.y())
            }
            Ordering::Greater => {
                lag -= 2 * dx.abs();
                Square::new(at.x(), y)
            }
            Ordering::Equal => {
                let sides = [Square::new(x, at.y()), Square::new(at.x(), y)];
                if !sides.into_iter().any(|side| ground.contains(side)) {
                    return false;
                }
                lag += 2 * (dy.abs() - dx.abs());
                Square::new(x, y)
            }
        };
        if !ground.contains(at) || covered(at) {
            return false;
        }
    }
    true
}
