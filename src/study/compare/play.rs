//! Variants side by side, each playing the very games that the baseline plays.

use std::ops::Range;

use rayon::prelude::*;

use super::comparison::{CellResult, Comparison, Difference, VariantResult};
use super::lineup::Lineup;
use crate::game::DiceSeries;
use crate::scenario::Variant;
use crate::sim::{Interrupted, Matchup, Record, Tally};
use crate::stats::{Paired, Proportion, holm};
use crate::study::context::{Contender, Study};
use crate::study::runner::wins_by_game;
use crate::study::verdict::Judgement;

/// The games of one batch. Precision is checked between batches, and Ctrl-C keeps the whole ones.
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

pub(crate) fn work(study: &Study<'_>, lineup: &Lineup, length: Length) -> u64 {
    let games = match length {
        Length::Games(games) => games,
        Length::Precision(margin) => {
            study.scenario.fairness.confidence.trials_for(0.5, margin) as u64
        }
    };
    games.saturating_mul(lineup.variants.len() as u64 * study.work_of_all())
}

/// Plays every variant with every policy. If interrupted, it keeps the whole batches.
pub(crate) fn play(
    study: &Study<'_>,
    contenders: Vec<Contender>,
    lineup: Lineup,
    length: Length,
    on_played: &mut dyn FnMut(Played<'_>),
) -> Result<Comparison, Interrupted> {
    let looks_ahead = contenders.iter().any(|contender| contender.policy.looks_ahead());
    let batch = if looks_ahead { LOOKAHEAD_BATCH } else { BATCH };
    let mut scores = vec![Score::default(); lineup.variants.len() * contenders.len()];
    let mut games: u64 = 0;
    while let Some(end) = next_stop(study, length, games, batch, &scores) {
        let batch = match play_batch(study, &lineup, &contenders, games + 1..end + 1, on_played) {
            Err(Interrupted) if games > 0 => break,
            batch => batch?,
        };
        for ((tally, paired), (more, pairs)) in scores.iter_mut().zip(batch) {
            tally.merge(&more);
            *paired += pairs;
        }
        games = end;
    }
    let variants = judge(study, lineup.variants, scores);
    Ok(Comparison { games, contenders, variants, sweeps: lineup.sweeps, skipped: lineup.skipped })
}

/// The last game of the next batch. The verdict has no say: repeated looks at it would mislead.
fn next_stop(
    study: &Study<'_>,
    length: Length,
    played: u64,
    batch: u64,
    scores: &[Score],
) -> Option<u64> {
    match length {
        Length::Games(games) => (played < games).then(|| games.min(played + batch)),
        Length::Precision(margin) => {
            let confidence = study.scenario.fairness.confidence;
            let is_wide =
                |(tally, _): &Score| tally.wins().wilson(confidence).half_width() > margin;
            (played == 0 || scores.iter().any(is_wide)).then_some(played + batch)
        }
    }
}

fn play_batch(
    study: &Study<'_>,
    lineup: &Lineup,
    contenders: &[Contender],
    games: Range<u64>,
    on_played: &mut dyn FnMut(Played<'_>),
) -> Result<Vec<Score>, Interrupted> {
    let mut scores: Vec<Score> = Vec::new();
    let mut baseline: Vec<Vec<bool>> = Vec::new();
    for variant in &lineup.variants {
        let play = |&Contender { player, .. }: &Contender| {
            let matchup = Matchup::solo(&variant.rules, player);
            study.simulator(DiceSeries::Main).tally(matchup, games.clone())
        };
        let played: Vec<(Tally, Vec<Record>)> =
            contenders.par_iter().map(play).collect::<Result<_, _>>()?;
        for (index, (tally, records)) in played.into_iter().enumerate() {
            let policy = &contenders[index].name;
            on_played(Played { variant, policy, games: games.clone(), records: &records });
            let wins = wins_by_game(&records);
            scores.push((tally, Paired::of(&wins, baseline.get(index).unwrap_or(&wins))));
            if baseline.len() == index {
                baseline.push(wins);
            }
        }
    }
    Ok(scores)
}

fn judge(study: &Study<'_>, variants: Vec<Variant>, scores: Vec<Score>) -> Vec<VariantResult> {
    let (fairness, policies) = (study.scenario.fairness, scores.len() / variants.len());
    let tests: Vec<f64> = scores[policies..].iter().map(|(_, pairs)| pairs.mcnemar()).collect();
    let p_values = std::iter::repeat_n(None, policies).chain(holm(&tests).into_iter().map(Some));
    let mut cells = scores.into_iter().zip(p_values).map(|((tally, pairs), p_value)| CellResult {
        win_rate: tally.wins().wilson(fairness.confidence),
        difference: p_value.map(|p_value| Difference {
            estimate: pairs.difference(fairness.confidence),
            changed_games: pairs.discordant(),
            pairs,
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
