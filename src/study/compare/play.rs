//! Variants side by side, each playing the very games that the baseline plays.

use std::ops::Range;

use rayon::prelude::*;

use super::comparison::Comparison;
use super::lineup::Lineup;
use crate::scenario::Variant;
use crate::sim::{Interrupted, Record, Stage};
use crate::study::context::{Contender, Study};
use crate::study::runner::{Score, Scoreboard};

/// The games of one batch. Precision is checked between batches, and Ctrl-C keeps the whole ones.
const BATCH: u64 = 1000;
const LOOKAHEAD_BATCH: u64 = 100;
/// In a report's variants, every policy plays at least `games` divided by this.
const HEAT_DIVISOR: u64 = 10;

/// How long to go on.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Length {
    Games(u64),
    /// Until the luck of the dice moves no win rate further than this each way.
    Precision(f64),
}

/// One batch of one cell, game by game.
pub(crate) struct Played<'p> {
    pub(crate) variant: &'p Variant,
    pub(crate) policy: &'p str,
    pub(crate) games: Range<u64>,
    pub(crate) records: &'p [Record],
}

impl Length {
    fn most_games(self, study: &Study<'_>) -> u64 {
        match self {
            Self::Games(games) => games,
            Self::Precision(margin) => {
                study.scenario.fairness.confidence.trials_for(0.5, margin) as u64
            }
        }
    }

    /// The last game of the next batch. The verdict has no say: repeated looks would mislead.
    fn next_stop(self, study: &Study<'_>, batch: u64, scores: &[Score]) -> Option<u64> {
        let played = scores[0].tally.games();
        match self {
            Self::Games(games) => (played < games).then(|| games.min(played + batch)),
            Self::Precision(margin) => {
                let confidence = study.scenario.fairness.confidence;
                let is_wide = |score: &Score| score.wins().wilson(confidence).half_width() > margin;
                (played == 0 || scores.iter().any(is_wide)).then_some(played + batch)
            }
        }
    }
}

/// Plays every variant with every policy, and gives their scores in that order. If interrupted, it
/// keeps the whole batches.
pub(crate) fn play(
    study: &Study<'_>,
    contenders: &[Contender],
    lineup: &Lineup,
    length: Length,
    scoreboard: &mut Scoreboard,
    on_played: &mut dyn FnMut(Played<'_>),
) -> Result<Vec<Score>, Interrupted> {
    scoreboard.train(study, cells(&lineup.variants, contenders))?;
    let cells = lineup.len() * contenders.len() as u64;
    study.monitor.begin(Stage::Playing, Some(length.most_games(study).saturating_mul(cells)));
    let mut play_batch = |games: Range<u64>| {
        let mut scores: Vec<Score> = Vec::new();
        for variant in &lineup.variants {
            let play = |contender: &Contender| {
                Score::with_records(study, &scoreboard.matchup(variant, contender), games.clone())
            };
            let played: Vec<_> = contenders.par_iter().map(play).collect::<Result<_, _>>()?;
            for (Contender { name, .. }, (score, records)) in contenders.iter().zip(played) {
                on_played(Played {
                    variant,
                    policy: name,
                    games: games.clone(),
                    records: &records,
                });
                scores.push(score);
            }
        }
        Ok(scores)
    };
    let looks_ahead = contenders.iter().any(|contender| contender.policy.looks_ahead());
    let batch = if looks_ahead { LOOKAHEAD_BATCH } else { BATCH };
    let mut scores = vec![Score::default(); lineup.variants.len() * contenders.len()];
    while let Some(last) = length.next_stop(study, batch, &scores) {
        let played = scores[0].tally.games();
        match play_batch(played + 1..last + 1) {
            Ok(more) => scores.iter_mut().zip(more).for_each(|(score, more)| score.append(more)),
            Err(Interrupted) if played > 0 => break,
            Err(Interrupted) => return Err(Interrupted),
        }
    }
    Ok(scores)
}

/// A report's variants, once the baseline has played. After a first heat, only those play on whom
/// a reader sees: the baseline's best policy, and any that may be the best in the variant.
pub(crate) fn race(
    study: &Study<'_>,
    baseline: &Comparison,
    lineup: Lineup,
    scoreboard: &mut Scoreboard,
) -> Result<Comparison, Interrupted> {
    let (contenders, lead) = (&baseline.contenders, baseline.best().contender);
    let confidence = study.scenario.fairness.confidence;
    let mut wanted: Vec<(&Variant, &Contender, u64)> = cells(&lineup.variants, contenders)
        .map(|(variant, contender)| (variant, contender, study.fraction(HEAT_DIVISOR)))
        .collect();
    scoreboard.train(study, cells(&lineup.variants, contenders))?;
    study.monitor.begin(Stage::Variants, None);
    let heats = scoreboard.play(study, &wanted)?;
    for (rivals, heat) in wanted.chunks_mut(contenders.len()).zip(heats.chunks(contenders.len())) {
        let range = |score: &Score| score.wins().wilson(confidence);
        let bar = heat.iter().map(|score| range(score).low).fold(0.0, f64::max);
        for ((_, contender, games), score) in rivals.iter_mut().zip(heat) {
            if contender.policy == lead.policy || range(score).high >= bar {
                *games = study.games;
            }
        }
    }
    let scores = scoreboard.play(study, &wanted)?;
    Ok(Comparison::of(study, contenders.clone(), lineup, scores))
}

/// Each variant with each contender.
pub(crate) fn cells<'c>(
    variants: &'c [Variant],
    contenders: &'c [Contender],
) -> impl Iterator<Item = (&'c Variant, &'c Contender)> {
    variants.iter().flat_map(|variant| contenders.iter().map(move |one| (variant, one)))
}
