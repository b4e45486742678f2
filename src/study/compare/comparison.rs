//! What a comparison finds.

use super::lineup::{Lineup, grid_point, grid_size};
use crate::rules::{Profile, Side};
use crate::scenario::{Override, Sweep, Unplayable, Variant};
use crate::sim::{Histogram, Tally};
use crate::stats::{Contrast, Estimate, Proportion, holm};
use crate::study::context::{Contender, Study};
use crate::study::runner::Score;
use crate::study::verdict::{Judgement, TrainingLuck};

#[derive(Debug)]
pub(crate) struct Comparison {
    /// Per variant and policy, but for those that a report has found to be behind in a variant.
    pub(crate) games: u64,
    pub(crate) contenders: Vec<Contender>,
    /// In the order of the lineup.
    pub(crate) variants: Vec<VariantResult>,
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) left_out: Vec<Unplayable>,
    pub(crate) skipped: Vec<String>,
    pub(crate) is_partial: bool,
}

#[derive(Debug)]
pub(crate) struct VariantResult {
    pub(crate) variant: Variant,
    pub(crate) judgement: Judgement,
    /// By contender.
    pub(crate) cells: Vec<CellResult>,
}

#[derive(Debug)]
pub(crate) struct CellResult {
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
    /// From the score of each variant with each contender.
    pub(crate) fn of(
        study: &Study<'_>,
        contenders: Vec<Contender>,
        Lineup { variants, sweeps, left_out, skipped, is_partial }: Lineup,
        scores: Vec<Score>,
    ) -> Self {
        let (fairness, games) = (study.scenario.fairness, scores[0].tally.games());
        let (baseline, others) = scores.split_at(contenders.len());
        let luck_of =
            |cell: usize| TrainingLuck::of(study, contenders[cell % contenders.len()].policy);
        let contrasts: Vec<Contrast> = (others.iter().zip(baseline.iter().cycle()).enumerate())
            .map(|(cell, (one, base))| one.contrast(base, luck_of(cell)))
            .collect();
        let p_values = holm(&Vec::from_iter(contrasts.iter().map(|one| one.p_value())));
        let differences = contrasts.into_iter().zip(p_values).map(|(one, p_value)| Difference {
            estimate: one.estimate(fairness.confidence),
            changed_games: one.pairs.discordant(),
            p_value,
            is_real: p_value < fairness.confidence.alpha(),
        });
        let differences = std::iter::repeat_n(None, contenders.len()).chain(differences.map(Some));
        let mut cells =
            scores.into_iter().zip(differences).enumerate().map(|(cell, (score, difference))| {
                let wins = score.wins();
                let win_rate = luck_of(cell).range(wins.rate(), wins.trials, fairness.confidence);
                CellResult { win_rate, tally: score.tally, difference }
            });
        let judge = |variant: Variant| {
            let cells: Vec<CellResult> = cells.by_ref().take(contenders.len()).collect();
            let wins: Vec<Proportion> = cells.iter().map(|cell| cell.tally.wins()).collect();
            VariantResult { variant, judgement: Judgement::of(&wins, fairness, luck_of), cells }
        };
        let variants = variants.into_iter().map(judge).collect();
        Self { games, contenders, variants, sweeps, left_out, skipped, is_partial }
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

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell<'_>> {
        self.variants.iter().flat_map(|result| self.cells_of(result))
    }

    pub(crate) fn cells_of<'c>(&'c self, of: &'c VariantResult) -> impl Iterator<Item = Cell<'c>> {
        let cells = self.contenders.iter().zip(&of.cells);
        cells.map(|(contender, result)| Cell { variant: &of.variant, contender, result })
    }

    /// How the policy that is best in the baseline does in a variant.
    pub(crate) fn lead_in<'c>(&'c self, of: &'c VariantResult) -> Cell<'c> {
        let best = self.baseline().judgement.best;
        Cell { variant: &of.variant, contender: &self.contenders[best], result: &of.cells[best] }
    }

    /// The best policy of the baseline.
    pub(crate) fn best(&self) -> Cell<'_> {
        self.lead_in(self.baseline())
    }
}

/// One variant, played by one policy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell<'c> {
    pub(crate) variant: &'c Variant,
    pub(crate) contender: &'c Contender,
    pub(crate) result: &'c CellResult,
}

impl<'c> Cell<'c> {
    /// The win rate minus the baseline's.
    pub(crate) fn effect(self) -> f64 {
        self.result.difference.map_or(0.0, |difference| difference.estimate.value)
    }

    /// The reinforcements of all types in an average game.
    pub(crate) fn mean_reinforcements(self) -> f64 {
        // An empty `sum` is a negative zero, which would be shown with its sign.
        self.reinforcements().fold(0.0, |sum, (_, games)| sum + games.mean())
    }

    /// How often the threshold of the type with this key was rolled against.
    pub(crate) fn reinforcement_rolls(self, kind: &str) -> u64 {
        let profile = self.variant.rules.profiles.iter().position(|profile| profile.key == kind);
        profile.map_or(0, |index| self.result.tally.reinforcement_rolls.count(index))
    }

    /// For each Scorpion type in play, the games by their number of reinforcements.
    pub(crate) fn reinforcements(self) -> impl Iterator<Item = (&'c Profile, &'c Histogram)> {
        let (rules, tally) = (&self.variant.rules, &self.result.tally);
        let types = rules.fielded(Side::Scorpion).into_iter();
        types.map(|(profile, _)| (rules.profile(profile), tally.reinforcements(profile)))
    }
}
