//! Lines of sight, and the cover that figures give.

use std::cmp::Ordering;

use super::{Base, Board, FigureId, Grid, MAX_SIDE, Set, Size, Square, Terrain};

/// The squares in sight of one square. They settle most lines without walking them.
pub(super) struct View {
    doors_open: Grid,
    doors_closed: Grid,
}

impl Board<'_> {
    /// Whether some line from the figure to one of `others` is not blocked.
    pub(crate) fn sees_any(&self, figure: FigureId, others: Set<FigureId>) -> bool {
        any_square(self.base(figure), |from| {
            let view = self.terrain().view(from);
            let sees = |to: Square| {
                view.doors_open.contains(to)
                    && (view.doors_closed.contains(to)
                        || is_clear(self.ground.grid(), from, to, |_| false))
            };
            others.iter().any(|other| any_square(self.base(other), sees))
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
        for other in self.around(self.base(shooter).place, range + 1, others) {
            if let Some(length) = self.shot(shooter, other, range).filter(|_| allowed(other)) {
                // Only a shorter line can beat this one, as ties go to the earlier figure.
                (nearest, range) = (Some(other), length - 1);
            }
        }
        nearest
    }

    /// The length of the shortest line within `range` that is neither blocked nor covered.
    #[inline(always)]
    pub(crate) fn shot(&self, shooter: FigureId, target: FigureId, range: usize) -> Option<usize> {
        let mut shortest = range + 1;
        let third = self.figures() - Set::only(shooter) - Set::only(target);
        any_square(self.base(shooter), |from| {
            let view = self.terrain().view(from);
            any_square(self.base(target), |to| {
                if view.doors_open.contains(to)
                    && from.length_to(to) < shortest
                    && is_clear(self.ground.grid(), from, to, |at| self.figures_on(at).meets(third))
                {
                    shortest = from.length_to(to);
                }
                false
            })
        });
        (shortest <= range).then_some(shortest)
    }
}

/// Tries the squares under a base until one passes. The common small base needs no loop.
#[inline(always)]
fn any_square(base: Base, mut passes: impl FnMut(Square) -> bool) -> bool {
    match base.size {
        Size::Small => passes(base.place),
        Size::Large => base.squares().any(passes),
    }
}

impl Terrain {
    #[inline(always)]
    fn view(&self, from: Square) -> &View {
        self.views[from.index()].get_or_init(|| {
            let seen = |among: &Grid, ground: &Grid| -> Grid {
                among.iter().filter(|&to| is_clear(ground, from, to, |_| false)).collect()
            };
            let doors_open = seen(&self.layout.floor, &self.layout.floor);
            Box::new(View { doors_closed: seen(&doors_open, self.rooms.grid()), doors_open })
        })
    }
}

/// Walks the line between two centres: is it unblocked, and does it cross no `covered` square?
#[inline(never)]
fn is_clear(ground: &Grid, from: Square, to: Square, covered: impl Fn(Square) -> bool) -> bool {
    let (dx, dy) = (to.x() as isize - from.x() as isize, to.y() as isize - from.y() as isize);
    let (across, down) = (dx.signum(), dy.signum() * MAX_SIDE as isize);
    let moved = |at: Square, by: isize| Square::from_index(at.index().wrapping_add_signed(by));
    // Negative when the line meets a column's edge next, positive for a row's, 0 for a corner.
    let mut lag = dy.abs() - dx.abs();
    let mut at = from;
    while at != to {
        match lag.cmp(&0) {
            Ordering::Less => (at, lag) = (moved(at, across), lag + 2 * dy.abs()),
            Ordering::Greater => (at, lag) = (moved(at, down), lag - 2 * dx.abs()),
            Ordering::Equal => {
                if !ground.contains(moved(at, across)) && !ground.contains(moved(at, down)) {
                    return false;
                }
                (at, lag) = (moved(at, across + down), 2 * (dy.abs() - dx.abs()));
            }
        }
        if !ground.contains(at) || covered(at) {
            return false;
        }
    }
    true
}
