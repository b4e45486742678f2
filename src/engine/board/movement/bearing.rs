//! How a mover stands to a goal.

use arrayvec::ArrayVec;

use super::flood::Mover;
use super::goal::Goal;
use crate::board::geometry::{Base, Id, Size, Square};
use crate::board::position::{Board, FigureId};
use crate::board::tables::{Distance, Field, NO_ROUTE};

/// The most points that a move can have: its own, those of an ability and of four boosts, 30 each.
pub(super) const MAX_POINTS: usize = 180;

/// How a mover stands to a goal, with every door open.
pub(super) struct Bearing<'b> {
    pub(super) board: &'b Board<'b>,
    pub(super) mover: Mover,
    pub(super) base: Base,
    pub(super) is_engaged: bool,
    /// What it pays for its first step, on top of the usual cost.
    disengage: u8,
    pub(super) way: Way,
    /// The field of each part of the goal, with the mover's distance in it.
    parts: ArrayVec<(&'b Field, Distance), { FigureId::LIMIT }>,
    /// The least of those; [`NO_ROUTE`] if there is none.
    pub(super) nearest: Distance,
}

/// What its [barriers](Mover::barriers) do to a mover's way to its goal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// Nothing: there are none.
    Free,
    /// They leave one, though maybe a longer one.
    Open,
    /// They leave none.
    Shut,
    /// Only a search can tell. Rooms settle it just for a small base that heads for figures.
    Unknown,
}

impl<'b> Bearing<'b> {
    /// With no goal yet.
    #[inline(always)]
    pub(super) fn new(board: &'b Board<'b>, mover: Mover) -> Self {
        let (base, is_engaged) = (board.base(mover.figure), board.is_engaged(mover.figure));
        Self {
            board,
            mover,
            base,
            is_engaged,
            disengage: if is_engaged { board.costs.disengage } else { 0 },
            way: Way::Free,
            parts: ArrayVec::new(),
            nearest: NO_ROUTE,
        }
    }

    #[inline(always)]
    pub(super) fn aim(&mut self, mut goal: Goal) {
        let (board, base) = (self.board, self.base);
        self.way = match &mut goal {
            _ if self.mover.barriers(board).doors.is_empty() => Way::Free,
            Goal::Contact(figures) if base.size == Size::Small => {
                let is_joined = self.mover.barriers(board).joined_to(base.place);
                let joined = figures.filter(|figure| is_joined(board.base(figure).place));
                *figures = figures.preferring(joined);
                if joined.is_empty() { Way::Shut } else { Way::Open }
            }
            _ => Way::Unknown,
        };
        let (place, parts, mut nearest) = (board.slot(base.place), &mut self.parts, NO_ROUTE);
        parts.clear();
        board.each_field(goal, base.size, |field| {
            let distance = field.distance(place);
            nearest = nearest.min(distance);
            parts.push((field, distance));
        });
        self.nearest = nearest;
    }

    /// Whether routes for this mover can differ from those with every door open.
    pub(super) fn doors_hinder(&self) -> bool {
        self.way != Way::Free
    }

    /// False if walls or its barriers surely leave it no way to the goal.
    pub(super) fn may_have_route(&self) -> bool {
        self.nearest != NO_ROUTE && self.way != Way::Shut
    }

    /// The points that are left for steps.
    #[inline(always)]
    pub(super) fn budget(&self, points: usize) -> usize {
        points.saturating_sub(self.disengage.into()).min(MAX_POINTS)
    }

    /// The fields of the parts of the goal that are no further off than `limit`.
    #[inline(always)]
    pub(super) fn fields_within(&self, limit: Distance) -> impl Iterator<Item = &'b Field> {
        self.parts.iter().filter(move |&&(_, distance)| distance <= limit).map(|&(field, _)| field)
    }

    /// The places of the goal itself.
    pub(super) fn targets(&self) -> impl Iterator<Item = Square> {
        self.parts.iter().flat_map(|(field, _)| field.targets.iter().copied())
    }
}
