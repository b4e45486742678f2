//! Is the game tense? When it is decided, and how often it turns.

mod chance;
#[cfg(test)]
mod tests;

pub(crate) use chance::{Chances, Forecaster};

use crate::sim::{Histogram, Prospects};

/// A game is decided once the side that will lose it never again has this chance.
const HOPELESS: f64 = 0.1;
/// A side comes back if it wins after having had less than this chance.
const UNLIKELY: f64 = 0.25;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tension {
    /// The games, by the first round at whose end they were decided.
    decided: Histogram,
    comebacks: u64,
    collapses: u64,
}

impl Tension {
    pub(crate) fn of(forecaster: &Forecaster<'_>, games: &[Prospects]) -> Self {
        let mut tension = Self::default();
        games.iter().for_each(|game| tension.note(&forecaster.chances(game)));
        tension
    }

    fn note(&mut self, chances: &Chances) {
        // A game that is over at set-up counts as decided in round 1.
        let of_winner: Vec<f64> = chances.of_winner().skip(1).collect();
        let in_doubt = of_winner.iter().rposition(|&chance| chance <= 1.0 - HOPELESS);
        self.decided.add(in_doubt.map_or(1, |index| index + 2));
        if of_winner.iter().any(|&chance| chance < UNLIKELY) {
            *(if chances.is_won() { &mut self.comebacks } else { &mut self.collapses }) += 1;
        }
    }

    pub(crate) fn games(&self) -> u64 {
        self.decided.total()
    }

    fn share(&self, games: u64) -> f64 {
        games as f64 / self.games().max(1) as f64
    }

    /// For each round from the first, the share of the games that are decided by its end.
    pub(crate) fn decided_by_round(&self, rounds: u8) -> Vec<f64> {
        let so_far = |round: usize| self.decided.counts().iter().take(round + 1).sum();
        (1..=rounds.into()).map(|round| self.share(so_far(round))).collect()
    }

    /// Of all the games, those that the Griffons win after a round that left them under 25%.
    pub(crate) fn comeback_share(&self) -> f64 {
        self.share(self.comebacks)
    }

    /// Those that they lose after a round that left them over 75%.
    pub(crate) fn collapse_share(&self) -> f64 {
        self.share(self.collapses)
    }
}
