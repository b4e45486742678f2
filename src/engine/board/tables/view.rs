//! What can be seen from a square of the empty board.

use crate::board::geometry::{Grid, MAX_SIDE, Square};

/// The squares in sight of one square, with every door open.
#[cold]
pub(crate) fn view(floor: &Grid, from: Square) -> Grid {
    floor.iter().filter(|&to| is_clear(floor, from, to)).collect()
}

/// Walks the line between two centres. Is it unblocked?
#[inline(never)]
pub(crate) fn is_clear(ground: &Grid, from: Square, to: Square) -> bool {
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
    }
    true
}
