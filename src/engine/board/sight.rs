//! Lines of sight, and the cover that figures give.

use std::mem;

use super::geometry::{Base, Grid, MAX_SIDE, Rectangle, Set, Size, Square, columns};
use super::position::{Board, FigureId};
use super::tables::is_clear;

impl Board<'_> {
    /// Whether some line from the figure to one of `others` is not blocked.
    pub fn sees_any(&self, figure: FigureId, others: Set<FigureId>) -> bool {
        let base = self.base(figure);
        match base.size {
            Size::Small => self.sees_any_from(base.place, others),
            Size::Large => base.squares().any(|from| self.sees_any_from(from, others)),
        }
    }

    /// The squares that could be seen from one, if every door were open.
    #[inline]
    pub(crate) fn in_view(&self, from: Square) -> &Grid {
        self.terrain().view(from)
    }

    /// False only if no closed door lies between two bases.
    #[inline]
    pub(crate) fn has_door_between(&self, base: Base, other: Base) -> bool {
        let size = if base.size == other.size { base.size } else { Size::Large };
        let between = Rectangle::between(Base { size, ..base }, other.place);
        self.terrain().doors.across(between).meets(self.closed_doors())
    }

    /// False only if no closed door is within some columns and rows of a base.
    #[inline]
    pub(crate) fn has_door_around(&self, base: Base, margin: usize) -> bool {
        self.terrain().doors.across(Rectangle::around(base, margin)).meets(self.closed_doors())
    }

    #[inline(always)]
    fn sees_any_from(&self, from: Square, others: Set<FigureId>) -> bool {
        let view = self.in_view(from);
        let sees = |to: Square| view.contains(to) && self.passes_doors(from, to);
        let in_view = self.figures_on_any(view, others);
        (in_view - self.large).iter().any(|other| self.passes_doors(from, self.base(other).place))
            || (in_view & self.large).iter().any(|other| self.base(other).squares().any(sees))
    }

    /// Whether no closed door blocks a line. It is walked only if one lies near it.
    #[inline(always)]
    fn passes_doors(&self, from: Square, to: Square) -> bool {
        let [one, other] = [from, to].map(|place| Base { place, size: Size::Small });
        !self.has_door_between(one, other) || is_clear(&self.ground, from, to)
    }

    /// Those of `figures` that cover one of some squares. It takes no branch for each of them.
    #[inline]
    fn figures_on_any(&self, squares: &Grid, figures: Set<FigureId>) -> Set<FigureId> {
        figures.filter(|figure| squares.contains(self.base(figure).place))
            | (figures & self.large).filter(|figure| squares.meets(self.base(figure)))
    }

    /// Visits each of some places, all within `steps` of a base, with those of `others` that it would
    /// have [in range](Self::in_range) there. It skips places with none.
    #[inline(always)]
    pub(crate) fn each_in_range(
        &self,
        (places, base, steps): (&Grid, Base, usize),
        others: Set<FigureId>,
        range: usize,
        mut visit: impl FnMut(Square, Set<FigureId>),
    ) {
        let Rectangle { first: [_, top], last: [_, bottom] } = Rectangle::around(base, steps);
        let mut by_column = [Set::EMPTY; MAX_SIDE];
        for y in (top..=bottom.min(MAX_SIDE - 1)).filter(|&y| places.row(y) != 0) {
            let mut any = 0;
            for other in others {
                // Sight is mutual, so one view serves a whole row. A large base goes unchecked.
                let theirs = self.base(other);
                let view = match (base.size, theirs.size) {
                    (Size::Small, Size::Small) => self.in_view(theirs.place).row(y),
                    _ => u64::MAX,
                };
                let near = Rectangle::around(theirs, range + base.size as usize).row(y);
                let row = places.row(y) & view & near;
                columns(row).for_each(|x| by_column[x % MAX_SIDE].insert(other));
                any |= row;
            }
            for x in columns(any) {
                visit(Square::new(x, y), mem::take(&mut by_column[x % MAX_SIDE]));
            }
        }
    }

    /// Those of `others` that are at most some columns and rows away from a base.
    #[inline(always)]
    pub(crate) fn around(&self, base: Base, margin: usize, others: Set<FigureId>) -> Set<FigureId> {
        self.figures_in(Rectangle::around(base, margin), others)
    }

    /// Those of `others` that are near enough for a line of `range`, and not surely behind walls.
    #[inline(always)]
    pub fn in_range(&self, base: Base, others: Set<FigureId>, range: usize) -> Set<FigureId> {
        let near = self.around(base, range, others);
        if base.size == Size::Large {
            return near;
        }
        self.figures_on_any(self.in_view(base.place), near)
    }

    /// The nearest of the `allowed` others with a line that is in range, unblocked and uncovered.
    #[inline(never)]
    pub fn nearest_in_the_open(
        &self,
        shooter: FigureId,
        base: Base,
        others: Set<FigureId>,
        mut range: usize,
        allowed: impl Fn(FigureId) -> bool,
    ) -> Option<FigureId> {
        let mut nearest: Option<FigureId> = None;
        for other in others {
            if let Some(length) = self.shot(shooter, base, other, range).filter(|_| allowed(other))
            {
                // Only a shorter line can beat this one, as ties go to the earlier figure.
                (nearest, range) = (Some(other), length - 1);
            }
        }
        nearest
    }

    /// The length of the shortest line within `range` that is neither blocked nor covered, if the
    /// shooter stood on `base`.
    #[inline(always)]
    pub fn shot(
        &self,
        shooter: FigureId,
        base: Base,
        target: FigureId,
        range: usize,
    ) -> Option<usize> {
        let (third, theirs) =
            (self.figures() - Set::only(shooter) - Set::only(target), self.base(target));
        let mut shortest = range + 1;
        let mut try_line = |from: Square, to: Square| {
            let length = from.length_to(to);
            if length < shortest && self.is_clear_shot(from, to, third) {
                shortest = length;
            }
        };
        if base.size == Size::Small && theirs.size == Size::Small {
            try_line(base.place, theirs.place);
        } else {
            base.squares().for_each(|from| theirs.squares().for_each(|to| try_line(from, to)));
        }
        (shortest <= range).then_some(shortest)
    }

    /// Whether a line is not blocked, nor covered by one of some figures.
    #[inline(never)]
    fn is_clear_shot(&self, from: Square, to: Square, figures: Set<FigureId>) -> bool {
        let around = Rectangle::between(Base { place: from, size: Size::Small }, to);
        let covers = |figure: FigureId| self.base(figure).lies_across(from, to);
        // Sight is mutual, and one target's view serves all the places that a shooter weighs.
        self.in_view(to).contains(from)
            && !self.figures_in(around, figures).iter().any(covers)
            && self.passes_doors(from, to)
    }
}
