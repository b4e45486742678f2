//! Lines of sight, and the cover that figures give.

use std::cell::Cell;

use super::square::Rectangle;
use super::{Base, Board, DoorId, FigureId, Grid, MAX_SIDE, Set, Size, Square, Terrain};

/// The squares in sight of one square. They settle most lines without walking them.
pub(super) struct View {
    doors_open: Grid,
    doors_closed: Grid,
    /// The doors that can make the difference.
    doors: Set<DoorId>,
}

impl Board<'_> {
    /// Whether some line from the figure to one of `others` is not blocked.
    pub(crate) fn sees_any(&self, figure: FigureId, others: Set<FigureId>) -> bool {
        let base = self.base(figure);
        match base.size {
            Size::Small => self.sees_any_from(base.place, others),
            Size::Large => base.squares().any(|from| self.sees_any_from(from, others)),
        }
    }

    /// A quick guess at whether a figure could be seen from a square, if no door were in the way.
    #[inline]
    pub(crate) fn may_see(&self, from: Square, other: FigureId) -> bool {
        self.terrain().view(from).doors_open.contains(self.base(other).place)
    }

    /// A quick guess at whether a closed door parts a base from a figure.
    #[inline]
    pub(crate) fn has_door_between(&self, base: Base, other: FigureId) -> bool {
        let between = Rectangle::between(base, self.base(other).place);
        self.terrain().doors_across(between).meets(self.closed_doors())
    }

    #[inline]
    fn sees_any_from(&self, from: Square, others: Set<FigureId>) -> bool {
        let view = self.terrain().view(from);
        let closed = view.doors & self.closed_doors();
        let maybe = if closed == view.doors { &view.doors_closed } else { &view.doors_open };
        let surely = if closed.is_empty() { &view.doors_open } else { &view.doors_closed };
        let sees = |to: Square| {
            maybe.contains(to)
                && (surely.contains(to) || is_clear(self.ground.grid(), from, to, |_| false))
        };
        others.iter().map(|other| self.base(other)).any(|base| match base.size {
            Size::Small => sees(base.place),
            Size::Large => base.squares().any(sees),
        })
    }

    /// Those of `others` that are near enough for a line of `range`.
    #[inline(always)]
    pub(crate) fn in_range(
        &self,
        base: Base,
        others: Set<FigureId>,
        range: usize,
    ) -> Set<FigureId> {
        self.figures_in(Rectangle::around(base, range), others)
    }

    /// The nearest of the `allowed` others with a line that is in range, unblocked and uncovered.
    #[inline]
    pub(crate) fn nearest_in_the_open(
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
    pub(crate) fn shot(
        &self,
        shooter: FigureId,
        base: Base,
        target: FigureId,
        range: usize,
    ) -> Option<usize> {
        let mut shortest = range + 1;
        let third = self.figures() - Set::only(shooter) - Set::only(target);
        let covered = |at: Square| self.figures_on(at).meets(third);
        let mut try_line = |from: Square, to: Square| {
            if self.terrain().view(from).doors_open.contains(to)
                && from.length_to(to) < shortest
                && is_clear(self.ground.grid(), from, to, covered)
            {
                shortest = from.length_to(to);
            }
        };
        match (base, self.base(target)) {
            (own, theirs) if own.size == Size::Small && theirs.size == Size::Small => {
                try_line(own.place, theirs.place);
            }
            (own, theirs) => {
                own.squares().for_each(|from| theirs.squares().for_each(|to| try_line(from, to)));
            }
        }
        (shortest <= range).then_some(shortest)
    }
}

impl Terrain {
    #[inline(always)]
    fn view(&self, from: Square) -> &View {
        self.views[from.index()].get_or_init(|| View::new(self, from))
    }
}

impl View {
    #[cold]
    fn new(terrain: &Terrain, from: Square) -> Box<Self> {
        let floor = &terrain.layout.floor;
        let seen = |among: &Grid, ground: &Grid| -> Grid {
            among.iter().filter(|&to| is_clear(ground, from, to, |_| false)).collect()
        };
        let doors_open = seen(floor, floor);
        let doors_closed = seen(&doors_open, terrain.rooms.grid());
        let doors = Cell::new(Set::EMPTY);
        // A door can stop a line by lying on it, or beside a corner that it passes through.
        let note_doors = |at: Square| {
            let beside: Set<DoorId> =
                at.beside().chain([at]).filter_map(|s| terrain.door_at(s)).collect();
            doors.set(doors.get() | beside);
            false
        };
        for to in doors_open.without(&doors_closed).iter() {
            is_clear(floor, from, to, note_doors);
        }
        Box::new(Self { doors_open, doors_closed, doors: doors.get() })
    }
}

/// Walks the line between two centres: is it unblocked, and does it cross no `covered` square?
#[inline(never)]
fn is_clear(ground: &Grid, from: Square, to: Square, covered: impl Fn(Square) -> bool) -> bool {
    let (dx, dy) = (to.x() as isize - from.x() as isize, to.y() as isize - from.y() as isize);
    let (across, down) =
        (if dx < 0 { -1 } else { 1 }, if dy < 0 { -1 } else { 1 } * MAX_SIDE as isize);
    let (width, height) = (dx.abs(), dy.abs());
    let moved = |at: Square, by: isize| Square::from_index(at.index().wrapping_add_signed(by));
    // Negative when the line meets a column's edge next, positive for a row's, 0 for a corner.
    let mut lag = height - width;
    let mut at = from;
    while at != to {
        if lag == 0 {
            if !ground.contains(moved(at, across)) && !ground.contains(moved(at, down)) {
                return false;
            }
            (at, lag) = (moved(at, across + down), 2 * (height - width));
        } else {
            let (step, change) = if lag < 0 { (across, 2 * height) } else { (down, -2 * width) };
            (at, lag) = (moved(at, step), lag + change);
        }
        if !ground.contains(at) || covered(at) {
            return false;
        }
    }
    true
}
