//! Is it the Virtual Player that beats the Griffons, or would they lose without it?

use crate::game::DiceSeries;
use crate::rules::Rules;
use crate::sim::{Interrupted, Matchup};
use crate::stats::Proportion;
use crate::study::context::{Contender, Study, first_games};

const GAMES: u64 = 200;
const LOOKAHEAD_GAMES: u64 = 20;

/// The best policy stays below the fair band even with no Scorpions and no traps, so the mission
/// or the policy is at fault, and not the Virtual Player.
#[derive(Debug)]
pub(crate) struct MissionFault {
    pub(crate) contender: Contender,
    /// With no Scorpions and no traps. Mostly none, but not always.
    pub(crate) wins: Proportion,
}

impl MissionFault {
    /// The first policy nearly always wins unopposed, which ends the matter.
    pub(crate) const WORK: u64 = GAMES;

    /// None as soon as one of the policies does well enough, with the Scorpions or without.
    pub(crate) fn find(
        study: &Study<'_>,
        contenders: &[Contender],
    ) -> Result<Option<Self>, Interrupted> {
        let (rules, fairness) = (&study.scenario.rules, study.scenario.fairness);
        let play = |rules: &Rules, Contender { policy, player, .. }: &Contender| {
            let games = first_games(if policy.looks_ahead() { LOOKAHEAD_GAMES } else { GAMES });
            study.simulator(DiceSeries::Trial).wins(Matchup::solo(rules, *player), games)
        };
        let falls_short = |wins: Proportion| {
            wins.successes == 0 || wins.wilson(fairness.confidence).high < fairness.band.low
        };
        let (unopposed, mut fault) = (rules.unopposed(), None::<Self>);
        for contender in contenders {
            let wins = play(&unopposed, contender)?;
            if !falls_short(wins) {
                return Ok(None);
            }
            if fault.as_ref().is_none_or(|best| wins.rate() > best.wins.rate()) {
                fault = Some(Self { contender: contender.clone(), wins });
            }
        }
        // A policy that only chases Scorpions may be led to its goal by them.
        for contender in contenders {
            if !falls_short(play(rules, contender)?) {
                return Ok(None);
            }
        }
        Ok(fault)
    }
}
