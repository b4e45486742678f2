//! How often do the Griffons win, and what does a change of the rules do to that?

mod lineup;
mod mission_fault;
mod play;
mod skill;

pub(crate) use lineup::{Lineup, grid_size};
pub(crate) use mission_fault::{FaultCause, MissionFault};
pub(crate) use play::Played;
pub(crate) use skill::SkillLevel;

use std::cmp::Reverse;
use std::sync::Arc;

use self::lineup::grid_point;
use super::{Contender, Judge, Judgement, Runner};
use crate::rules::{Profile, Side};
use crate::scenario::{Override, Sweep, Unplayable, Variant};
use crate::sim::{Histogram, Score, Tally};
use crate::stats::{Contrast, Estimate, Proportion, holm};

#[derive(Debug)]
pub(crate) struct Comparison {
    /// Per variant and policy, but for those that a report has found to be behind in a variant.
    pub(crate) games: u64,
    /// In the order of the lineup.
    pub(crate) variants: Vec<VariantResult>,
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) left_out: Vec<Unplayable>,
    pub(crate) skipped: Vec<String>,
}

#[derive(Debug)]
pub(crate) struct VariantResult {
    pub(crate) variant: Arc<Variant>,
    pub(crate) judgement: Judgement,
    /// Every variant has the same policies, in the same order.
    pub(crate) cells: Vec<Cell>,
}

/// One variant, played by one policy.
#[derive(Debug)]
pub(crate) struct Cell {
    pub(crate) variant: Arc<Variant>,
    pub(crate) contender: Contender,
    pub(crate) tally: Tally,
    pub(crate) win_rate: Estimate,
    /// None in the baseline.
    pub(crate) difference: Option<Difference>,
}

/// A variant's win rate minus the baseline's, for one policy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Difference {
    pub(crate) estimate: Estimate,
    /// The games that one of the two won and the other lost.
    pub(crate) changed_games: u64,
    /// With the luck of training, and adjusted by Holm's method for all the comparison's differences.
    pub(crate) p_value: f64,
    pub(crate) is_real: bool,
}

impl Comparison {
    /// From the score of each variant with each of the study's policies.
    pub(crate) fn of(runner: &Runner<'_>, lineup: Lineup, scores: Vec<Score>) -> Self {
        let contenders = runner.contenders(&runner.policies);
        let confidence = runner.scenario.fairness.confidence;
        let (games, count) = (scores[0].tally.games(), contenders.len());
        let judge_of = |cell: usize| Judge::of(runner, contenders[cell % count].policy);
        let contrast = |cell: usize| judge_of(cell).contrast(&scores[cell], &scores[cell % count]);
        let contrasts: Vec<Contrast> = (count..scores.len()).map(contrast).collect();
        let p_values = holm(&Vec::from_iter(contrasts.iter().map(|one| one.p_value())));
        let difference = |index: usize| Difference {
            estimate: contrasts[index].estimate(confidence),
            changed_games: contrasts[index].pairs.discordant(),
            p_value: p_values[index],
            is_real: p_values[index] < confidence.alpha,
        };
        let mut scores = scores.into_iter().enumerate();
        let judge = |variant: Arc<Variant>| {
            let cell = |(contender, (at, Score { tally, .. })): (Contender, (usize, Score))| {
                let win_rate = judge_of(at).range(tally.wins().rate(), tally.games());
                let difference = at.checked_sub(count).map(difference);
                Cell { variant: variant.clone(), contender, tally, win_rate, difference }
            };
            let cells: Vec<Cell> = contenders.iter().cloned().zip(&mut scores).map(cell).collect();
            let wins: Vec<Proportion> = cells.iter().map(|cell| cell.tally.wins()).collect();
            VariantResult { variant, judgement: Judgement::of(&wins, judge_of), cells }
        };
        let Lineup { variants, sweeps, left_out, skipped } = lineup;
        let variants = variants.into_iter().map(Arc::new).map(judge).collect();
        Self { games, variants, sweeps, left_out, skipped }
    }

    pub(crate) fn baseline(&self) -> &VariantResult {
        &self.variants[0]
    }

    /// The variants that have a name of their own.
    pub(crate) fn named(&self) -> &[VariantResult] {
        &self.variants[1..self.variants.len() + self.left_out.len() - grid_size(&self.sweeps)]
    }

    pub(crate) fn grid(&self) -> &[VariantResult] {
        &self.variants[1 + self.named().len()..]
    }

    /// The values of the variant with this index, if it is a point of the grid.
    pub(crate) fn point(&self, variant: usize) -> Option<Vec<Override>> {
        let played = variant.checked_sub(1 + self.named().len())?;
        let skip = |index: usize, hole: &Unplayable| index + usize::from(hole.index <= index);
        Some(grid_point(&self.sweeps, self.left_out.iter().fold(played, skip)))
    }

    /// The result at each point of the grid; none at those that are left out.
    pub(crate) fn whole_grid(&self) -> Vec<Option<&VariantResult>> {
        let mut grid = Vec::from_iter(self.grid().iter().map(Some));
        self.left_out.iter().for_each(|hole| grid.insert(hole.index, None));
        grid
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = &Cell> {
        self.variants.iter().flat_map(|result| &result.cells)
    }

    pub(crate) fn contenders(&self) -> impl Iterator<Item = &Contender> {
        self.baseline().cells.iter().map(|cell| &cell.contender)
    }

    /// How the policy that is best in the baseline does in a variant.
    pub(crate) fn lead_in<'c>(&self, of: &'c VariantResult) -> &'c Cell {
        &of.cells[self.baseline().judgement.best]
    }

    /// The best policy of the baseline.
    pub(crate) fn best(&self) -> &Cell {
        self.baseline().best()
    }

    /// The same among the scripts, or among the others; the first of equals.
    pub(crate) fn best_of_kind(&self, is_script: bool) -> Option<&Cell> {
        let cells = self.baseline().cells.iter();
        let kind = cells.filter(|cell| cell.contender.policy.is_script() == is_script);
        kind.min_by_key(|cell| Reverse(cell.tally.wins().successes))
    }
}

impl VariantResult {
    pub(crate) fn best(&self) -> &Cell {
        &self.cells[self.judgement.best]
    }
}

impl Cell {
    /// The win rate minus the baseline's.
    pub(crate) fn effect(&self) -> f64 {
        self.difference.map_or(0.0, |difference| difference.estimate.value)
    }

    /// The reinforcements of all types in an average game.
    pub(crate) fn mean_reinforcements(&self) -> f64 {
        // An empty `sum` is a negative zero, which would be shown with its sign.
        self.reinforcements().fold(0.0, |sum, (_, games)| sum + games.mean())
    }

    /// How often the threshold of the type with this key was rolled against.
    pub(crate) fn reinforcement_rolls(&self, kind: &str) -> u64 {
        let profile = self.variant.rules.profiles.iter().position(|profile| profile.key == kind);
        profile.map_or(0, |index| self.tally.reinforcement_rolls.count(index))
    }

    /// For each Scorpion type in play, the games by their number of reinforcements.
    pub(crate) fn reinforcements(&self) -> impl Iterator<Item = (&Profile, &Histogram)> {
        let types = self.variant.rules.fielded(Side::Scorpion).into_iter();
        types.map(|(kind, _)| (self.variant.rules.profile(kind), self.tally.reinforcements(kind)))
    }
}
