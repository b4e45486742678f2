//! Every place that a mover can end on, for a player who picks one.

use super::choice::{MAX_POINTS, WholeFlood};
use super::scout::{LongFlood, Scout, ShortFlood};
use super::search::Move;
use crate::board::geometry::{Grid, Set, Square, Window, Window16, Window32};

/// Puts a question to the smallest flood that has room for a budget.
macro_rules! ask_flood {
    ($scout:ident, $budget:expr, |$flood:ident| $answer:expr) => {{
        let (board, mover) = ($scout.bearing.board, $scout.bearing.mover);
        if Window16::has_room($scout.bearing.base.size, $budget) {
            let $flood = $scout.flood.get_or_insert_with(|| ShortFlood::new(board, mover));
            $answer
        } else if Window32::has_room($scout.bearing.base.size, $budget) {
            apart(|| {
                let $flood = $scout.long_flood.get_or_insert_with(|| LongFlood::new(board, mover));
                $answer
            })
        } else {
            apart(|| {
                let $flood = &mut WholeFlood::new(board, mover);
                $answer
            })
        }
    }};
}

/// Keeps the small window from paying for the stack frames of the larger ones.
#[inline(never)]
fn apart<T>(work: impl FnOnce() -> T) -> T {
    work()
}

impl Scout<'_> {
    /// The places on which a move of some points can end, its own among them.
    #[inline(never)]
    pub fn reach(&mut self, points: usize) -> Grid {
        let budget = self.bearing.budget(points).min(MAX_POINTS);
        ask_flood!(self, budget, |flood| flood.reachable(budget).on_board(flood.corner))
    }

    /// The cheapest move to a place of that [reach](Self::reach).
    #[inline(never)]
    pub(crate) fn move_to(&mut self, place: Square, points: usize) -> Move {
        let budget = self.bearing.budget(points).min(MAX_POINTS);
        let opens = ask_flood!(self, budget, |flood| {
            let end = flood.end_on(place, budget).filter(|&end| flood.may_cross_door(end));
            end.map_or(Set::EMPTY, |end| self.bearing.doors_crossed(flood, end))
        });
        Move { to: place, opens }
    }
}
