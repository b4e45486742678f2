//! What a trained player knows of each square of its map: how it lies, and how much it has learnt
//! to like ending a move there.

use wide::f32x4;

use super::features::{LANES, Lanes};
use crate::board::{Base, Goal, Grid, Id, Size, Slot};
use crate::game::{Activation, Game};
use crate::rules::Side;

/// The stages of a mission that are told apart: each task, before and after its item is taken.
pub(super) const STAGES: usize = 6;
/// Later rounds count as the last of these.
const ROUNDS: usize = 16;
/// A square has a liking for each stage and each of two roles, and one for each round.
const LAYERS: usize = 2 * STAGES + ROUNDS;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Squares {
    /// By slot: the route distance to an entrance, whether it is a doorway, and whether it is open.
    sites: Vec<f32x4>,
    /// By layer, then by slot. They add to an order's score.
    pub(super) likings: Vec<f32>,
}

/// Where the two layers that bear on a decision start.
#[derive(Clone, Copy)]
pub(super) struct Layers([usize; 2]);

pub(super) fn stage(game: &Game<'_>) -> usize {
    let task = game.progress.current(game.rules).map_or(0, |task| task.index());
    (2 * task + game.progress.carrier().len()).min(STAGES - 1)
}

impl Squares {
    pub(super) fn of(Game { rules, board, .. }: &Game<'_>) -> Self {
        let layout = rules.map.layout();
        let entrances = rules.map.entrances.iter().flat_map(|one| one.bases(Size::Small));
        let entrances: Grid = entrances.map(|base| base.place).collect();
        let site = |place| {
            let base = Base { place, size: Size::Small };
            let distances =
                entrances.iter().filter_map(|to| board.distance(base, Goal::Square(to)));
            let sides = place.beside().filter(|&side| layout.floor.contains(side)).count();
            let (to_entrance, is_door) = (distances.min(), layout.door_squares.contains(place));
            let flags = [is_door, sides > 2].map(f32::from);
            f32x4::from_array([to_entrance.unwrap_or(u16::MAX).into(), flags[0], flags[1], 0.0])
        };
        let sites: Vec<f32x4> = layout.floor.iter().map(site).collect();
        Self { likings: vec![0.0; LAYERS * sites.len()], sites }
    }

    /// On another map than its own, it plays badly and no worse.
    #[inline(always)]
    fn index(&self, Slot(slot): Slot) -> usize {
        slot.min(self.sites.len() - 1)
    }

    /// The three numbers of each of some sites.
    #[inline(always)]
    pub(super) fn sites(&self, slots: &[Slot; LANES]) -> [Lanes; 3] {
        let site = |lane: usize| self.sites[self.index(slots[lane])];
        let low = f32x4::transpose([site(0), site(1), site(2), site(3)]);
        let high = f32x4::transpose([site(4), site(5), site(6), site(7)]);
        let both = |number: usize| bytemuck::cast([low[number], high[number]]);
        [both(0), both(1), both(2)]
    }

    pub(super) fn layers(
        &self,
        game: &Game<'_>,
        Activation { figure, side, .. }: Activation,
    ) -> Layers {
        let role = match side {
            Side::Griffon => game.escorts(figure),
            Side::Scorpion => game.profile(figure).sacrifice > 0,
        };
        let round = usize::from(game.round).min(ROUNDS - 1);
        let layers = [2 * stage(game) + usize::from(role), 2 * STAGES + round];
        Layers(layers.map(|layer| layer * self.sites.len()))
    }

    /// The indexes of a square's two likings.
    #[inline(always)]
    pub(super) fn likings_of(&self, Layers(starts): Layers, slot: Slot) -> [usize; 2] {
        starts.map(|start| start + self.index(slot))
    }
}
