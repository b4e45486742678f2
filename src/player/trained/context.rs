//! The circumstances of a decision. Each feature of an order has a weight for each of them.

use super::outlook::{Aim, Outlook};
use crate::board::Id;
use crate::player::options::HORIZON;

pub(super) const CONTEXTS: usize = 18;

/// The first is always 1, and each other is about 1 when large.
pub(super) type Context = [f32; CONTEXTS];

impl Outlook<'_> {
    pub(super) fn context(&self) -> Context {
        let (game, figure, near) = (self.game, self.options.figure, self.options.enemies_near);
        let (progress, mission, profile) =
            (&game.progress, &game.rules.mission, game.profile(figure));
        let later_tasks =
            progress.current(game.rules).map(|task| mission.tasks.len() - 1 - task.index());
        let slot = game.board.slot(self.base.place);
        let nearest =
            self.threats.iter().map(|threat| threat.routes.distance(slot)).fold(HORIZON, u16::min);
        let runs_to_goal =
            f32::from(self.distances[Aim::Goal as usize]) / f32::from(self.run.max(1));
        let rounds_left = f32::from(mission.rounds - game.round + 1);

        let weakness = 2.0 / f32::from(game.health(figure)) - 1.0;
        let lateness = 2.0 * f32::from(game.round) / f32::from(mission.rounds) - 1.0;
        let worth = f32::from(game.vital(self.options.side).contains(figure))
            - f32::from(game.escorts(figure));
        let enemy_closeness = 1.0 - 2.0 * f32::from(nearest) / f32::from(HORIZON);
        let enemies = near.len() as f32 / 3.0 - 1.0;
        let enemies_to_act = (near & game.counters).len() as f32 / 3.0 - 0.5;
        let remoteness = (runs_to_goal / 2.0).min(2.0) - 1.0;
        let haste = (2.0 * runs_to_goal / rounds_left).min(2.0) - 1.0;
        let lag = 2.0 * self.friends_ahead() as f32 / self.friends.len().max(1) as f32 - 1.0;
        let none_to_spare = 2.0 / (1.0 + f32::from(progress.spare_griffons.max(0))) - 1.0;
        [
            1.0,
            weakness,
            lateness,
            worth,
            f32::from(later_tasks == Some(0)),
            f32::from(later_tasks == Some(1)),
            f32::from(nearest == 0),
            enemy_closeness,
            enemies,
            enemies_to_act,
            remoteness,
            haste,
            lag,
            none_to_spare,
            f32::from(near.meets(game.vital(self.options.side.other()))),
            f32::from(game.round == 1),
            f32::from(profile.sacrifice > 0),
            f32::from(profile.range == 0),
        ]
    }
}
