//! A report's win rate along each threshold.

use super::comparison::{CellResult, Comparison, VariantResult};
use super::lineup::Lineup;
use crate::scenario::Variant;
use crate::sim::{Interrupted, Stage};
use crate::study::context::{Contender, Study};
use crate::study::runner::{Glance, Scoreboard};
use crate::study::verdict::Judgement;

/// Each point plays `games` divided by this, unless it has a result from more.
const DIVISOR: u64 = 10;

pub(crate) fn play(
    study: &Study<'_>,
    contender: Contender,
    Lineup { variants, sweeps, left_out, skipped, is_partial }: Lineup,
    scoreboard: &mut Scoreboard,
) -> Result<Comparison, Interrupted> {
    let games = study.fraction(DIVISOR);
    study.monitor.begin(Stage::Thresholds, Some(games * variants.len() as u64));
    let point = |variant: Variant| {
        let Glance { score, win_rate } = scoreboard.glance(study, &variant, &contender, games)?;
        let judgement =
            Judgement::of_player(study, contender.policy, win_rate.value, score.tally.games());
        let cells = vec![CellResult { tally: score.tally, win_rate, difference: None }];
        Ok(VariantResult { variant, judgement, cells })
    };
    let variants = variants.into_iter().map(point).collect::<Result<_, _>>()?;
    Ok(Comparison {
        games,
        contenders: vec![contender],
        variants,
        sweeps,
        left_out,
        skipped,
        is_partial,
    })
}
