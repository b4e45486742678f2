//! The circumstances of a decision. Each feature of an order has a weight for each of them.

use super::outlook::{Aim, HORIZON, Outlook};
use crate::board::{FigureId, Id, Set};

pub(super) const CONTEXTS: usize = 32;
/// The index of what the figure is worth to the mission.
pub(super) const WORTH: usize = 3;

/// The first is always 1. Each other is a flag, or runs from about −1 to 1.
pub(super) type Context = [f32; CONTEXTS];

impl Outlook<'_> {
    #[inline(never)]
    pub(super) fn context(&self) -> Context {
        let Self { game, figure, side, friends, enemies, .. } = *self;
        let (progress, mission, profile) =
            (&game.progress, &game.rules.mission, game.profile(figure));
        let distance = |one: FigureId| {
            self.distance(game.board.slot(game.board.base(one).place), Aim::Goal).unwrap_or(99)
        };
        let count = |figures: Set<FigureId>| figures.len() as f32;
        let later_tasks =
            progress.current(game.rules).map(|task| mission.tasks.len() - 1 - task.index());
        let nearest = self.threats.iter().map(|threat| threat.distance).fold(HORIZON, u16::min);
        let (to_goal, rounds_left) = (distance(figure), f32::from(mission.rounds - game.round));
        let runs_to_goal = f32::from(to_goal) / f32::from(self.run);

        // The figure.
        let weakness = 2.0 / f32::from(game.health(figure)) - 1.0;
        let sturdiness = (f32::from(profile.nv) - 3.0).min(2.0);
        let worth = f32::from(game.vital(side).contains(figure)) - f32::from(game.escorts(figure));
        let cards = (game.hand_size(side) as f32 / 2.0 - 0.5).min(2.0);
        // The mission.
        let lateness = 2.0 * f32::from(game.round) / f32::from(mission.rounds) - 1.0;
        let remoteness = (runs_to_goal / 2.0).min(2.0) - 1.0;
        let haste = (2.0 * runs_to_goal / (rounds_left + 1.0)).min(2.0) - 1.0;
        let none_to_spare = 2.0 / (1.0 + f32::from(progress.spare_griffons.max(0))) - 1.0;
        let every_round_counts = game.holds_out() && game.steps_left() as f32 > rounds_left;
        // Its friends.
        let share = |some: Set<FigureId>| 2.0 * count(some) / count(friends).max(1.0) - 1.0;
        let lag = share(friends.filter(|friend| distance(friend) < to_goal));
        let friends_to_act = share(friends & game.counters);
        // Its enemies.
        let enemy_closeness = 1.0 - 2.0 * f32::from(nearest) / f32::from(HORIZON);
        let enemies_to_act = count(enemies & game.counters) / 3.0 - 0.5;
        let sacrificers = count(enemies.filter(|enemy| game.profile(enemy).sacrifice > 0));
        let on_goal = |figures: Set<FigureId>| figures.iter().any(|one| distance(one) == 0);
        [
            1.0,
            weakness,
            sturdiness,
            worth,
            cards,
            f32::from(profile.sacrifice > 0),
            f32::from(profile.range == 0),
            lateness,
            f32::from(game.round == 1),
            f32::from(game.round == 2),
            f32::from(later_tasks == Some(0)),
            f32::from(later_tasks == Some(1)),
            f32::from(!progress.carrier().is_empty()),
            remoteness,
            haste,
            f32::from(to_goal == 0),
            f32::from(to_goal <= self.run),
            f32::from(runs_to_goal > rounds_left),
            f32::from(every_round_counts),
            none_to_spare,
            count(friends) / 2.0 - 1.0,
            lag,
            friends_to_act,
            f32::from(on_goal(friends)),
            count(enemies) / 3.0 - 1.0,
            enemy_closeness,
            enemies_to_act,
            sacrificers / 2.0 - 0.5,
            (count(game.lost) / 2.0 - 0.5).min(2.0),
            f32::from(nearest == 0),
            f32::from(enemies.meets(game.vital(side.other()))),
            f32::from(on_goal(enemies)),
        ]
    }
}
