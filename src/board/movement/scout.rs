//! One mover's questions about the board, with what earlier answers have found kept for later ones.

use arrayvec::ArrayVec;
use bytemuck::cast;
use wide::u16x8;

use super::flood::{Flood, Mover};
use super::goal::Goal;
use crate::board::geometry::{Base, Id, Set, Square, Window, Window16, id};
use crate::board::position::{Board, FigureId};
use crate::board::tables::{Distance, Field, NO_ROUTE};

id!(
    /// One figure, marker or area of a goal.
    PartId
);

/// The flood that serves any move of up to 7 points.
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
    /// By part of the goal.
    pub(super) fields: ArrayVec<&'b Field, { PartId::LIMIT }>,
    distances: [[Distance; 8]; PartId::LIMIT / 8],
    /// The least of them; [`NO_ROUTE`] if there is none.
    pub(super) nearest: Distance,
}

impl<'b> Scout<'b> {
    #[inline(always)]
    pub(crate) fn new(board: &'b Board<'b>, mover: Mover) -> Self {
        let base = board.base(mover.figure);
        let is_engaged = board.in_contact(base).meets(board.enemies_of(mover.figure));
        let (fields, distances) = (ArrayVec::new(), Default::default());
        let bearing =
            Bearing { board, mover, base, is_engaged, fields, distances, nearest: NO_ROUTE };
        Self { bearing, flood: None }
    }

    pub(crate) fn figure(&self) -> FigureId {
        self.bearing.mover.figure
    }

    pub(crate) fn is_engaged(&self) -> bool {
        self.bearing.is_engaged
    }

    /// Takes up a goal.
    #[inline(never)]
    pub(crate) fn aim(&mut self, goal: Goal) -> &mut Self {
        let Bearing { board, base, fields, distances, .. } = &mut self.bearing;
        let (place, mut nearest) = (board.slot(base.place), NO_ROUTE);
        fields.clear();
        board.each_field(goal, base.size, |field| {
            let distance = field.distance(place);
            nearest = nearest.min(distance);
            distances.as_flattened_mut()[fields.len() % PartId::LIMIT] = distance;
            fields.push(field);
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
        points
            .saturating_sub(usize::from(self.board.costs.disengage) * usize::from(self.is_engaged))
    }

    /// The fields of the parts of the goal that are no further off than `limit`.
    #[inline(always)]
    pub(super) fn fields_within(&self, limit: Distance) -> impl Iterator<Item = &'b Field> {
        let parts = Set::<PartId>::below(self.fields.len()).sift(|group| {
            let is_near = |eight: usize| {
                let beyond =
                    cast::<_, u16x8>(self.distances[eight]).saturating_sub(u16x8::splat(limit));
                beyond.simd_eq(u16x8::ZERO).to_bitmask() as u16
            };
            is_near(2 * group) | is_near(2 * group + 1) << 8
        });
        parts.iter().map(|part| self.fields[part.index()])
    }

    /// The places of the goal itself.
    pub(super) fn targets(&self) -> impl Iterator<Item = Square> {
        self.fields.iter().flat_map(|field| field.targets.places.iter().copied())
    }
}
