//! A question, and all that has been found in answer to it.

use super::{
    Closeup, Comparison, Contender, Duel, Ladder, MissionFault, Replay, Sensitivity, SkillLevel,
    Spread, Study, Tuning,
};
use crate::rules::words;
use crate::scenario::Scenario;

words!(
    /// What a study can be asked, each with the command that asks it.
    #[derive(Default)]
    Question {
        #[default]
        Report = "report",
        Run = "run",
        Duel = "duel",
        Compare = "compare",
        Tune = "tune",
        Ladder = "ladder",
        Sensitivity = "sensitivity",
        Replay = "replay",
    }
);

/// The parts that a question does not ask for, or that were never reached, are empty.
#[derive(Debug)]
pub(crate) struct Findings<'s> {
    pub(crate) question: Question,
    pub(crate) scenario: &'s Scenario,
    pub(crate) seed: u64,
    /// The `--games` that repeats them.
    pub(crate) games: u64,
    pub(crate) policies: Vec<String>,
    pub(crate) complete: bool,
    pub(crate) comparison: Option<Comparison>,
    pub(crate) mission_fault: Option<MissionFault>,
    pub(crate) duel: Option<Duel>,
    pub(crate) closeup: Option<Closeup>,
    /// Played by the best policy alone. A point that is the baseline or a variant has that one's
    /// result, and so more games than [`Comparison::games`]: see its tally.
    pub(crate) curves: Vec<Comparison>,
    pub(crate) ladder: Option<Ladder>,
    pub(crate) tuning: Option<Tuning>,
    pub(crate) sensitivity: Option<Sensitivity>,
    /// The best script and the trained player, if they were compared, then each look-ahead.
    pub(crate) skill: Vec<SkillLevel>,
    pub(crate) replay: Option<Replay>,
}

impl<'s> Findings<'s> {
    /// Everyone who played the Griffons.
    pub(crate) fn contenders(&self) -> impl Iterator<Item = &Contender> {
        (self.comparison.iter().flat_map(Comparison::contenders))
            .chain(self.tuning.iter().flat_map(|tuning| &tuning.contenders))
            .chain(self.sensitivity.iter().map(|sensitivity| &sensitivity.contender))
            .chain(self.ladder.iter().flat_map(|ladder| &ladder.starters).map(|one| &one.contender))
            .chain(self.skill.iter().map(|level| &level.contender))
            .chain(self.replay.iter().map(|replay| &replay.contender))
    }

    /// The win rate that carries the verdict.
    pub(crate) fn best_rate(&self) -> Option<f64> {
        self.comparison.as_ref().map(|all| all.baseline().judgement.best_rate.value)
    }

    /// The mission's fault, if the verdict is its doing and not the Virtual Player's.
    pub(crate) fn deciding_fault(&self) -> Option<&MissionFault> {
        let band = self.scenario.fairness.band;
        let decides =
            |fault: &&MissionFault| fault.decides(self.best_rate().unwrap_or(fault.win_rate), band);
        self.mission_fault.as_ref().filter(decides)
    }

    pub(crate) fn spread(&self) -> Option<&Spread> {
        self.sensitivity.as_ref()?.spread.as_ref()
    }

    pub(super) fn none(question: Question, study: &Study<'s>) -> Self {
        Self {
            question,
            scenario: study.scenario,
            seed: study.seed,
            games: study.games,
            policies: study.policy_names(),
            complete: false,
            comparison: None,
            mission_fault: None,
            duel: None,
            closeup: None,
            ladder: None,
            curves: Vec::new(),
            tuning: None,
            sensitivity: None,
            skill: Vec::new(),
            replay: None,
        }
    }
}
