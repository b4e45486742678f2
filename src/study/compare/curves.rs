//! A report's win rate along each threshold.

use super::comparison::{CellResult, Comparison, VariantResult};
use super::lineup::Lineup;
use crate::rules::Rules;
use crate::scenario::Variant;
use crate::sim::Interrupted;
use crate::study::context::{Contender, Study, first_games};
use crate::study::runner::{Scoreboard, SideBySide};
use crate::study::verdict::Judgement;

/// Each point plays `games` divided by this.
const DIVISOR: u64 = 10;

pub(crate) fn work(study: &Study<'_>, lineup: &Lineup) -> u64 {
    (lineup.variants.len() as u64 - 1) * study.fraction(DIVISOR) * study.work_of_lead()
}

/// A point that has a result keeps it. The others play a part of the baseline's games, and are
/// cleared of the luck that the baseline had in that part, or the curve would bend at its point.
pub(crate) fn play(
    study: &Study<'_>,
    contender: Contender,
    Lineup { variants, sweeps, skipped }: Lineup,
    scoreboard: &mut Scoreboard,
) -> Result<Comparison, Interrupted> {
    let (fairness, games) = (study.scenario.fairness, study.fraction(DIVISOR));
    let baseline = &variants[0];
    let own_rate = scoreboard.play(study, &[(baseline, &contender, games)])?[0].wins().rate();
    let new = variants.iter().filter(|variant| scoreboard.get(variant, &contender).is_none());
    let new: Vec<&Rules> = new.map(|variant| &variant.rules).collect();
    let SideBySide { tallies, pairs } =
        SideBySide::against(study, contender.player, &baseline.rules, &new, first_games(games))?;
    let mut new =
        tallies.into_iter().zip(pairs.iter().map(|pairs| pairs.first_rate_given(own_rate)));
    let result = |variant: Variant| {
        let known =
            scoreboard.get(&variant, &contender).map(|tally| (tally.clone(), tally.wins().rate()));
        let (tally, rate) = known.or_else(|| new.next()).expect("a point is known or has played");
        let win_rate = fairness.confidence.wilson(rate, tally.games());
        let judgement = Judgement::of_rate(0, rate, tally.games(), fairness);
        VariantResult {
            variant,
            judgement,
            cells: vec![CellResult { tally, win_rate, difference: None }],
        }
    };
    let variants: Vec<VariantResult> = variants.into_iter().map(result).collect();
    Ok(Comparison { games, contenders: vec![contender], variants, sweeps, skipped })
}
