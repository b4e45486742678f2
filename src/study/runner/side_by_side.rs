//! One policy plays the same games under several sets of rules.

use std::ops::Range;

use rayon::prelude::*;

use crate::game::{DiceSeries, Outcome};
use crate::player::Player;
use crate::rules::Rules;
use crate::sim::{Interrupted, Matchup, Record, Tally};
use crate::stats::Paired;
use crate::study::context::Study;

/// The games whose outcomes are held at one time.
const BATCH: u64 = 2000;

pub(crate) struct SideBySide {
    /// By set of rules.
    pub(crate) tallies: Vec<Tally>,
    /// By pair asked for.
    pub(crate) pairs: Vec<Paired>,
}

impl SideBySide {
    /// Plays reported games, and compares those of each pair of indices into `rules`.
    pub(crate) fn play(
        study: &Study<'_>,
        player: Player,
        rules: &[&Rules],
        pairs: &[(usize, usize)],
        games: Range<u64>,
    ) -> Result<Self, Interrupted> {
        let mut sums = Self {
            tallies: vec![Tally::default(); rules.len()],
            pairs: vec![Paired::default(); pairs.len()],
        };
        for first in games.clone().step_by(BATCH as usize) {
            let play = |(sum, &rules): (&mut Tally, &&Rules)| {
                let batch = first..games.end.min(first + BATCH);
                let (tally, records) =
                    study.simulator(DiceSeries::Main).tally(Matchup::solo(rules, player), batch)?;
                sum.merge(&tally);
                Ok(wins_by_game(&records))
            };
            let wins: Vec<Vec<bool>> =
                sums.tallies.par_iter_mut().zip(rules).map(play).collect::<Result<_, _>>()?;
            for (sum, &(first, second)) in sums.pairs.iter_mut().zip(pairs) {
                *sum += Paired::of(&wins[first], &wins[second]);
            }
        }
        Ok(sums)
    }

    /// The same, with each of `others` compared with `base`, whose own tally comes last.
    pub(crate) fn against(
        study: &Study<'_>,
        player: Player,
        base: &Rules,
        others: &[&Rules],
        games: Range<u64>,
    ) -> Result<Self, Interrupted> {
        let pairs: Vec<(usize, usize)> =
            (0..others.len()).map(|other| (other, others.len())).collect();
        Self::play(study, player, &[others, &[base]].concat(), &pairs, games)
    }
}

pub(crate) fn wins_by_game(records: &[Record]) -> Vec<bool> {
    records.iter().map(|record| record.outcome == Outcome::Win).collect()
}
