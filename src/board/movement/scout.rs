//! One mover's questions about the board, with what earlier answers have found kept for later ones.

use arrayvec::ArrayVec;

use super::doors::Way;
use super::flood::{Flood, Mover};
use super::goal::Goal;
use crate::board::geometry::{Base, Id, Size, Square, Window, Window16};
use crate::board::position::{Board, FigureId};
use crate::board::tables::{Distance, Field, NO_ROUTE};

/// The flood that serves all ordinary moves.
pub(super) type ShortFlood = Flood<Window16, { Window16::SIDE / 2 }>;

/// Answers one mover's questions about the goal that it was last aimed at.
pub(crate) struct Scout<'b> {
    pub(super) bearing: Bearing<'b>,
    /// One flood serves every goal and every number of points.
    pub(super) flood: Option<ShortFlood>,
}

/// How a mover stands to a goal, with every door open.
pub(super) struct Bearing<'b> {
    pub(super) board: &'b Board<'b>,
    pub(super) mover: Mover,
    pub(super) base: Base,
    is_engaged: bool,
    /// What it pays for its first step, on top of the usual cost.
    disengage: u8,
    pub(super) way: Way,
    /// The field of each part of the goal, with the mover's distance in it.
    parts: ArrayVec<(&'b Field, Distance), { FigureId::LIMIT }>,
    /// The least of those; [`NO_ROUTE`] if there is none.
    pub(super) nearest: Distance,
}

impl<'b> Scout<'b> {
    #[inline(always)]
    pub(crate) fn new(board: &'b Board<'b>, mover: Mover) -> Self {
        let (base, is_engaged) = (board.base(mover.figure), board.is_engaged(mover.figure));
        let bearing = Bearing {
            board,
            mover,
            base,
            is_engaged,
            disengage: if is_engaged { board.costs.disengage } else { 0 },
            way: Way::Free,
            parts: ArrayVec::new(),
            nearest: NO_ROUTE,
        };
        Self { bearing, flood: None }
    }

    pub(crate) fn figure(&self) -> FigureId {
        self.bearing.mover.figure
    }

    pub(crate) fn is_engaged(&self) -> bool {
        self.bearing.is_engaged
    }

    /// Takes up a goal, less any figures that closed doors cut off while others can be walked to.
    #[inline(always)]
    pub(crate) fn aim(&mut self, mut goal: Goal) -> &mut Self {
        let Bearing { board, base, mover, .. } = self.bearing;
        self.bearing.way = match &mut goal {
            _ if mover.opens_doors || board.closed_doors().is_empty() => Way::Free,
            Goal::Contact(figures) if base.size == Size::Small => {
                let joined = self.bearing.joined_to(*figures);
                *figures = figures.preferring(joined);
                if joined.is_empty() { Way::Shut } else { Way::Open }
            }
            _ => Way::Unknown,
        };
        let (place, parts, mut nearest) =
            (board.slot(base.place), &mut self.bearing.parts, NO_ROUTE);
        parts.clear();
        board.each_field(goal, base.size, |field| {
            let distance = field.distance(place);
            nearest = nearest.min(distance);
            parts.push((field, distance));
        });
        self.bearing.nearest = nearest;
        self
    }
}

impl<'b> Bearing<'b> {
    pub(super) fn has_route(&self) -> bool {
        self.nearest != NO_ROUTE
    }

    /// The points that are left for steps.
    #[inline(always)]
    pub(super) fn budget(&self, points: usize) -> usize {
        points.saturating_sub(self.disengage.into())
    }

    /// The fields of the parts of the goal that are no further off than `limit`.
    #[inline(always)]
    pub(super) fn fields_within(&self, limit: Distance) -> impl Iterator<Item = &'b Field> {
        self.parts.iter().filter(move |&&(_, distance)| distance <= limit).map(|&(field, _)| field)
    }

    /// The places of the goal itself.
    pub(super) fn targets(&self) -> impl Iterator<Item = Square> {
        self.parts.iter().flat_map(|(field, _)| field.targets.places.iter().copied())
    }
}
