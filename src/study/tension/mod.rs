//! Is the game tense? When it is decided, and how often it turns.

mod chance;
#[cfg(test)]
mod tests;

pub(crate) use chance::Forecaster;

use itertools::Itertools;

/// A game is decided once the side that will lose it never again has this chance.
const HOPELESS: f64 = 0.1;
/// A side comes back if it wins after having had less than this chance.
const UNLIKELY: f64 = 0.25;

#[derive(Debug, serde::Serialize)]
pub(crate) struct Tension {
    #[serde(skip)]
    pub(crate) games: u64,
    /// For each round from the first, the share of the games that are decided by its end.
    pub(crate) decided_by_round: Vec<f64>,
    /// Of all the games, those that the Griffons win after a round that left them under 25%.
    pub(crate) comeback_share: f64,
    /// Those that they lose after a round that left them over 75%.
    pub(crate) collapse_share: f64,
}

impl Tension {
    fn of(games: &[Chances], rounds: u8) -> Self {
        let share = |count: usize| count as f64 / games.len().max(1) as f64;
        let decided = Vec::from_iter(games.iter().map(Chances::deciding_round));
        let by_round = |round: usize| share(decided.iter().filter(|&&at| at <= round).count());
        let decided_by_round = (1..=rounds.into()).map(by_round).collect();
        let upsets = games.iter().filter(|game| game.of_winner().skip(1).any(|at| at < UNLIKELY));
        let [comeback_share, collapse_share] = [true, false]
            .map(|won| share(upsets.clone().filter(|one| one.is_won() == won).count()));
        Self { games: games.len() as u64, decided_by_round, comeback_share, collapse_share }
    }
}

/// The Griffons' chance of winning one game: at set-up, then at the end of each round. The last is
/// the outcome, 0 or 1.
#[derive(Clone, Debug)]
pub(crate) struct Chances(pub(crate) Vec<f64>);

impl Chances {
    fn is_won(&self) -> bool {
        self.0.last() == Some(&1.0)
    }

    /// The chances of the side that wins in the end.
    fn of_winner(&self) -> impl Iterator<Item = f64> {
        self.0.iter().map(|&chance| if self.is_won() { chance } else { 1.0 - chance })
    }

    /// The first round at whose end it is decided. For a game that is over at set-up, round 1.
    fn deciding_round(&self) -> usize {
        let in_doubt = self.of_winner().positions(|chance| chance <= 1.0 - HOPELESS);
        in_doubt.last().unwrap_or(0) + 1
    }

    /// The round that did most for the winner; none if the game was over at set-up.
    pub(crate) fn turning_point(&self) -> Option<usize> {
        let gains = self.of_winner().tuple_windows().map(|(before, after)| after - before);
        (1..).zip(gains).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(round, _)| round)
    }
}
