//! About how much work lies ahead: the games are counted, with one cost for each kind of player.

use super::policy::{Policy, has_trained_player};
use super::setup::Study;
use crate::sim::{Matchup, Simulator};

/// In scripted games.
#[derive(Clone, Copy)]
pub(crate) struct Forecast<'s> {
    study: &'s Study<'s>,
    playing: u64,
    training: u64,
}

impl<'s> Forecast<'s> {
    pub(crate) fn new(study: &'s Study<'s>) -> Self {
        Self { study, playing: 0, training: 0 }
    }

    /// Adds N games for each policy.
    pub(crate) fn games(mut self, policies: &[Policy], games: u64) -> Self {
        let cost: u64 = policies.iter().map(|&policy| self.cost(policy)).sum();
        self.playing = self.playing.saturating_add(games.saturating_mul(cost));
        self
    }

    /// Adds N games for the study's best policy, which is taken to be the slowest.
    pub(crate) fn lead_games(self, games: u64) -> Self {
        let lead = self.study.policies.iter().copied().max_by_key(|&policy| self.cost(policy));
        self.games(lead.as_slice(), games)
    }

    /// Adds N games of training, if there is a trained player.
    pub(crate) fn training(mut self, games: u64) -> Self {
        if has_trained_player(self.study.scenario) {
            self.training = self.training.saturating_add(Simulator::training_work(games));
        }
        self
    }

    pub(crate) fn total(self) -> u64 {
        self.playing.saturating_add(self.training)
    }

    /// The argument that would do most to shorten the work.
    pub(crate) fn shorter(self, precision: Option<f64>) -> String {
        const TIMES: u64 = 4;
        let Study { scenario, games, .. } = self.study;
        match (self.training > self.playing, precision) {
            (true, _) => format!("--set training.games={}", scenario.training_games / TIMES),
            (false, Some(margin)) => format!("--precision {}", (200.0 * margin) as f32),
            (false, None) => format!("--games {}", games.div_ceil(TIMES)),
        }
    }

    fn cost(self, policy: Policy) -> u64 {
        let is_trained = !policy.is_script() && has_trained_player(self.study.scenario);
        Matchup::work_of(is_trained, policy.playouts())
    }
}
