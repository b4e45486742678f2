//! Variants side by side, each playing the very games that the baseline plays.

use std::ops::Range;
use std::sync::Arc;

use itertools::iproduct;
use rayon::prelude::*;

use super::{Cell, Comparison, Lineup, VariantResult};
use crate::game::DiceSeries;
use crate::scenario::Variant;
use crate::sim::{Interrupted, Record, Score, Stage};
use crate::study::{Contender, Glance, Judgement, Policy, Runner, Stoppable};

/// The games of one batch. Precision is checked between batches, and Ctrl-C keeps the whole ones.
const BATCH: u64 = 1000;
const LOOKAHEAD_BATCH: u64 = 100;
/// In a report's variants, every policy plays at least `games` divided by this.
const HEAT_DIVISOR: u64 = 10;
/// Each point of a curve plays `games` divided by this, unless it has a result from more.
const CURVE_DIVISOR: u64 = 10;

/// One batch of one cell, game by game.
pub(crate) struct Played<'p> {
    pub(crate) variant: &'p Variant,
    pub(crate) policy: &'p str,
    pub(crate) games: Range<u64>,
    pub(crate) records: &'p [Record],
}

impl Lineup {
    /// Plays every variant with every policy, and gives their scores in that order. With a
    /// `precision`, it goes on until the luck of the dice moves no win rate further than that each
    /// way. If interrupted, it keeps the whole batches.
    pub(crate) fn play(
        &self,
        runner: &mut Runner<'_>,
        precision: Option<f64>,
        on_played: &mut dyn FnMut(Played<'_>),
    ) -> Stoppable<Vec<Score>> {
        let contenders = runner.contenders(&runner.policies);
        runner.train(iproduct!(&self.variants, &contenders))?;
        let (runner, confidence) = (&*runner, runner.scenario.fairness.confidence);
        let mut scores = vec![Score::default(); self.variants.len() * contenders.len()];
        let most = precision.map_or(runner.games, |aim| confidence.trials_for(0.5, aim) as u64);
        runner.monitor.begin(Stage::Playing, Some(most.saturating_mul(scores.len() as u64)));
        let mut play_batch = |games: Range<u64>| {
            let mut scores: Vec<Score> = Vec::new();
            for variant in &self.variants {
                let play = |one| {
                    runner
                        .simulator(DiceSeries::Main)
                        .record(&runner.matchup(variant, one), games.clone())
                };
                let played: Vec<_> = contenders.par_iter().map(play).collect::<Stoppable<_>>()?;
                for (contender, (score, records)) in contenders.iter().zip(played) {
                    let (policy, records) = (&contender.name, &records);
                    on_played(Played { variant, policy, games: games.clone(), records });
                    scores.push(score);
                }
            }
            Ok(scores)
        };
        let looks_ahead = contenders.iter().any(|contender| contender.policy.looks_ahead());
        let batch = if looks_ahead { LOOKAHEAD_BATCH } else { BATCH };
        // The verdict has no say in when to stop: repeated looks would mislead.
        let is_enough = |score: &Score| match (precision, score.wins()) {
            (Some(aim), wins) => wins.trials > 0 && wins.wilson(confidence).half_width() <= aim,
            (None, wins) => wins.trials >= most,
        };
        while !scores.iter().all(is_enough) {
            let played = scores[0].tally.games();
            let count = if precision.is_some() { batch } else { batch.min(most - played) };
            match play_batch(played + 1..played + count + 1) {
                Ok(more) => scores.iter_mut().zip(more).for_each(|(sum, more)| sum.append(more)),
                Err(Interrupted) if played > 0 => break,
                Err(Interrupted) => return Err(Interrupted),
            }
        }
        Ok(scores)
    }

    /// A report's variants, once the baseline has played. After a first heat, only those play on
    /// whom a reader sees: the baseline's best policy, and any that may be the best in the variant.
    pub(crate) fn race(self, runner: &mut Runner<'_>, lead: Policy) -> Stoppable<Comparison> {
        let (contenders, count) = (runner.contenders(&runner.policies), runner.policies.len());
        runner.train(iproduct!(&self.variants, &contenders))?;
        runner.monitor.begin(Stage::Variants, None);
        let heat_games = [runner.fraction(HEAT_DIVISOR)];
        let mut wanted = Vec::from_iter(iproduct!(&self.variants, &contenders, heat_games));
        let heats = runner.play(&wanted)?;
        for (rivals, heat) in wanted.chunks_mut(count).zip(heats.chunks(count)) {
            let range = |score: &Score| score.wins().wilson(runner.scenario.fairness.confidence);
            let bar = heat.iter().map(|score| range(score).low).fold(0.0, f64::max);
            for ((_, contender, games), score) in rivals.iter_mut().zip(heat) {
                if contender.policy == lead || range(score).high >= bar {
                    *games = runner.games;
                }
            }
        }
        let scores = runner.play(&wanted)?;
        Ok(Comparison::of(runner, self, scores))
    }

    /// A report's win rate along one threshold.
    pub(crate) fn curve(self, runner: &mut Runner<'_>, by: &Contender) -> Stoppable<Comparison> {
        let Self { variants, sweeps, left_out, skipped } = self;
        let games = runner.fraction(CURVE_DIVISOR);
        runner.monitor.begin(Stage::Thresholds, Some(games * variants.len() as u64));
        let point = |variant: Variant| {
            let Glance { score: Score { tally, .. }, win_rate } =
                runner.glance(&variant, by, games)?;
            let judgement = Judgement::of_player(runner, by.policy, win_rate.value, tally.games());
            let (variant, contender) = (Arc::new(variant), by.clone());
            let cell = Cell { variant, contender, tally, win_rate, difference: None };
            Ok(VariantResult { variant: cell.variant.clone(), judgement, cells: vec![cell] })
        };
        let variants = variants.into_iter().map(point).collect::<Stoppable<_>>()?;
        Ok(Comparison { games, variants, sweeps, left_out, skipped })
    }
}
