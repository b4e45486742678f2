//! What can be seen from a square of the empty board.

use super::layout::{DoorId, Doors, Layout};
use crate::board::geometry::{Grid, MAX_SIDE, Set, Square};

/// The squares in sight of one square. They settle most lines without walking them.
pub(crate) struct View {
    pub(crate) doors_open: Grid,
    pub(crate) doors_closed: Grid,
    /// The doors that can make the difference.
    pub(crate) doors: Set<DoorId>,
}

impl View {
    #[cold]
    pub(crate) fn new(layout: &Layout, all_doors: &Doors, from: Square) -> Box<Self> {
        let floor = &layout.floor;
        let seen = |among: &Grid, ground: &Grid| -> Grid {
            among.iter().filter(|&to| is_clear(ground, from, to, |_| {})).collect()
        };
        let doors_open = seen(floor, floor);
        let doors_closed = seen(&doors_open, &floor.without(&layout.door_squares));
        let mut doors = Set::EMPTY;
        // A door can stop a line by lying on it, or beside a corner that it passes through.
        let mut note_doors = |at: Square| {
            doors |= at.beside().chain([at]).filter_map(|square| all_doors.at(square)).collect();
        };
        for to in doors_open.without(&doors_closed).iter() {
            is_clear(floor, from, to, &mut note_doors);
        }
        Box::new(Self { doors_open, doors_closed, doors })
    }
}

/// Walks the line between two centres, and visits each square that it enters. Is it unblocked?
#[inline(never)]
pub(crate) fn is_clear(
    ground: &Grid,
    from: Square,
    to: Square,
    mut visit: impl FnMut(Square),
) -> bool {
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
        if !ground.contains(at) {
            return false;
        }
        visit(at);
    }
    true
}
