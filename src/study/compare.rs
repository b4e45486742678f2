//! Variants side by side, each playing the very games that the baseline plays.

use std::io;
use std::ops::Range;

use super::{
    CellResult, Comparison, Contender, Difference, Halt, Judgement, Lineup, Study, VariantResult,
};
use crate::game::{DiceSeries, Outcome};
use crate::scenario::Variant;
use crate::sim::{Matchup, Record, Tally};
use crate::stats::{Paired, Proportion, holm};

/// The games of one batch. Precision is checked, and Ctrl-C takes effect, between batches.
const BATCH: u64 = 1000;
const LOOKAHEAD_BATCH: u64 = 100;

/// How long to go on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Length {
    Games(u64),
    /// Until no win rate's interval reaches further than this each way.
    Precision(f64),
}

/// One batch of one cell, game by game.
pub(crate) struct Played<'p> {
    pub(crate) variant: &'p Variant,
    pub(crate) policy: &'p str,
    pub(crate) games: Range<u64>,
    pub(crate) records: &'p [Record],
}

/// The sums of one cell, and how its games compare with the baseline's.
type Score = (Tally, Paired);

impl Study<'_> {
    pub(super) fn compare_work(&self, lineup: &Lineup, length: Length) -> u64 {
        let games = match length {
            Length::Games(games) => games,
            Length::Precision(margin) => {
                self.scenario.fairness.confidence.trials_for(0.5, margin) as u64
            }
        };
        games.saturating_mul(lineup.variants.len() as u64 * self.work_per_game())
    }

    /// Plays every variant with every policy. If interrupted, it keeps the whole batches.
    pub(super) fn compare(
        &self,
        lineup: Lineup,
        length: Length,
        on_played: &mut dyn FnMut(Played<'_>) -> io::Result<()>,
    ) -> Result<Comparison, Halt> {
        let contenders = self.contenders()?;
        let looks_ahead = contenders.iter().any(|contender| contender.player.playouts.is_some());
        let batch = if looks_ahead { LOOKAHEAD_BATCH } else { BATCH };
        let mut scores = vec![Score::default(); lineup.variants.len() * contenders.len()];
        let mut games: u64 = 0;
        while let Some(end) = self.next_stop(length, games, batch, &scores) {
            let batch = match self.play_batch(&lineup, &contenders, games + 1..end + 1, on_played) {
                Err(Halt::Interrupted) if games > 0 => break,
                batch => batch?,
            };
            for ((tally, paired), (more, pairs)) in scores.iter_mut().zip(batch) {
                tally.merge(&more);
                *paired += pairs;
            }
            games = end;
        }
        let variants = self.judge(lineup.variants, scores);
        Ok(Comparison {
            games,
            contenders,
            variants,
            sweeps: lineup.sweeps,
            skipped: lineup.skipped,
        })
    }

    /// The last game of the next batch. The verdict has no say: repeated looks at it would mislead.
    fn next_stop(&self, length: Length, played: u64, batch: u64, scores: &[Score]) -> Option<u64> {
        match length {
            Length::Games(games) => (played < games).then(|| games.min(played + batch)),
            Length::Precision(margin) => {
                let confidence = self.scenario.fairness.confidence;
                let is_wide =
                    |(tally, _): &Score| tally.wins().wilson(confidence).half_width() > margin;
                (played == 0 || scores.iter().any(is_wide)).then_some(played + batch)
            }
        }
    }

    fn play_batch(
        &self,
        lineup: &Lineup,
        contenders: &[Contender],
        games: Range<u64>,
        on_played: &mut dyn FnMut(Played<'_>) -> io::Result<()>,
    ) -> Result<Vec<Score>, Halt> {
        let mut scores: Vec<Score> = Vec::new();
        let mut baseline: Vec<Vec<Record>> = Vec::new();
        for variant in &lineup.variants {
            for (index, Contender { name, player, .. }) in contenders.iter().enumerate() {
                let cell = Matchup { rules: &variant.rules, player: *player };
                let (tally, records) =
                    self.simulator(DiceSeries::Main).tally(cell, games.clone())?;
                on_played(Played {
                    variant,
                    policy: name,
                    games: games.clone(),
                    records: &records,
                })?;
                scores.push((tally, pair(&records, baseline.get(index).unwrap_or(&records))));
                if baseline.len() == index {
                    baseline.push(records);
                }
            }
        }
        Ok(scores)
    }

    fn judge(&self, variants: Vec<Variant>, scores: Vec<Score>) -> Vec<VariantResult> {
        let (fairness, policies) = (self.scenario.fairness, self.policies.len());
        let tests: Vec<f64> = scores[policies..].iter().map(|(_, pairs)| pairs.mcnemar()).collect();
        let p_values =
            std::iter::repeat_n(None, policies).chain(holm(&tests).into_iter().map(Some));
        let mut cells =
            scores.into_iter().zip(p_values).map(|((tally, pairs), p_value)| CellResult {
                win_rate: tally.wins().wilson(fairness.confidence),
                difference: p_value.map(|p_value| Difference {
                    estimate: pairs.difference(fairness.confidence),
                    changed_games: pairs.discordant(),
                    p_value,
                    is_real: p_value < fairness.confidence.alpha(),
                }),
                tally,
            });
        let judge = |variant: Variant| {
            let cells: Vec<CellResult> = cells.by_ref().take(policies).collect();
            let wins: Vec<Proportion> = cells.iter().map(|cell| cell.tally.wins()).collect();
            VariantResult { variant, judgement: Judgement::of(&wins, fairness), cells }
        };
        variants.into_iter().map(judge).collect()
    }
}

/// Compares two plays of the same games.
pub(super) fn pair(first: &[Record], second: &[Record]) -> Paired {
    let mut paired = Paired::default();
    for (first, second) in first.iter().zip(second) {
        paired.record(first.outcome == Outcome::Win, second.outcome == Outcome::Win);
    }
    paired
}
