//! Is it the Virtual Player that beats the Griffons, or would they lose without it?

use std::cmp::Reverse;

use itertools::Itertools;

use crate::game::DiceSeries;
use crate::rules::{TaskId, TriggerId};
use crate::scenario::Band;
use crate::sim::{Blame, ByKey, Flaw, Matchup};
use crate::stats::Proportion;
use crate::study::{Contender, Stoppable, Study, first_games};

/// Each player is tried on this many games.
const GAMES: u64 = 200;
const LOOKAHEAD_GAMES: u64 = 20;
/// The share is then measured on the games that are reported, up to this many.
const MOST_GAMES: u64 = 10_000;

/// A share of the games is lost to the mission alone, whichever player is tried.
#[derive(Clone, Debug)]
pub(crate) struct MissionFault {
    /// The one who loses fewest that way.
    pub(crate) contender: Contender,
    pub(crate) lost: Proportion,
    /// Its win rate in the same games.
    pub(crate) win_rate: f64,
    /// Each with the games that it loses, the greatest first. Never empty.
    pub(crate) causes: Vec<(FaultCause, u64)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum FaultCause {
    Trigger(TriggerId),
    Task(TaskId),
    Survivors,
}

impl MissionFault {
    /// None as soon as one of the players loses no game that way.
    pub(crate) fn find(study: &Study<'_>, contenders: &[Contender]) -> Stoppable<Option<Self>> {
        let play = |contender: &Contender, series: DiceSeries, games: u64| {
            let games = if contender.policy.looks_ahead() { LOOKAHEAD_GAMES } else { games };
            let matchup = &Matchup::solo(&study.scenario.rules, &contender.player);
            let blame = study.simulator(series).blame(matchup, first_games(games))?;
            Ok(Self::of(contender, &blame, games, study.scenario.fairness.band))
        };
        let mut tried: Vec<Self> = Vec::new();
        for contender in contenders {
            let Some(fault) = play(contender, DiceSeries::Trial, GAMES)? else { return Ok(None) };
            tried.push(fault);
        }
        let least = tried.into_iter().min_by(|a, b| {
            a.lost.rate().total_cmp(&b.lost.rate()).then(b.win_rate.total_cmp(&a.win_rate))
        });
        let games = study.games.clamp(GAMES, MOST_GAMES);
        least.map_or(Ok(None), |least| play(&least.contender, DiceSeries::Main, games))
    }

    fn of(contender: &Contender, blame: &Blame, games: u64, band: Band) -> Option<Self> {
        let win_rate = Proportion::new(blame.wins, games).rate();
        // A player who only chases Scorpions may be led to its goal by them. Its games without
        // them then say nothing of the mission.
        let is_led = blame.led_wins > 0 && win_rate >= band.low;
        let lost = blame.flaws.values().sum();
        (lost > 0 && !is_led).then(|| Self {
            contender: contender.clone(),
            lost: Proportion::new(lost, games),
            win_rate,
            causes: causes(&blame.flaws),
        })
    }

    /// A player's win rate in the games that the mission does not lose; none if it loses them all.
    pub(crate) fn among_the_rest(&self, win_rate: f64) -> Option<f64> {
        let rest = 1.0 - self.lost.rate();
        (rest > 0.0).then(|| (win_rate / rest).min(1.0))
    }

    /// Whether a win rate would lie on another side of an edge of the band without these losses,
    /// or no Virtual Player could be weak enough to make it fair.
    pub(crate) fn decides(&self, win_rate: f64, band: Band) -> bool {
        let side = |rate: f64| (rate < band.low, rate > band.high);
        1.0 - self.lost.rate() < band.low
            || self.among_the_rest(win_rate).is_none_or(|rest| side(rest) != side(win_rate))
    }
}

/// Where several triggers took no effect, the game is put down to the one that fails in most of
/// such games: a trigger that the mission needs fails in them all, and a bystander only in some.
fn causes(flaws: &ByKey<Flaw>) -> Vec<(FaultCause, u64)> {
    let failures = |trigger: TriggerId| -> u64 {
        let fails = |flaw: &Flaw| matches!(flaw, Flaw::Triggers(all) if all.contains(trigger));
        flaws.iter().filter(|(flaw, _)| fails(flaw)).map(|(_, games)| games).sum()
    };
    let mut causes = ByKey::<FaultCause>::default();
    for (&flaw, games) in flaws.iter() {
        let cause = match flaw {
            Flaw::Triggers(all) => {
                let commonest = all.iter().min_by_key(|&trigger| Reverse(failures(trigger)));
                FaultCause::Trigger(commonest.expect("at least one has failed"))
            }
            Flaw::Task(task) => FaultCause::Task(task),
            Flaw::Survivors => FaultCause::Survivors,
        };
        *causes.at(cause) += games;
    }
    causes.into_iter().sorted_by_key(|&(_, games)| Reverse(games)).collect()
}
