//! The work that answers a question, checked before it starts.

use std::io;

use super::findings::Closeup;
use super::policy::Policy;
use super::tune::threshold_sweeps;
use super::{
    Comparison, Findings, LadderRequest, Length, Lineup, Played, Showcase, SkillLevel, Study,
    TuneRequest, first_games,
};
use crate::game::DiceSeries;
use crate::scenario::{Key, Scenario, ScenarioError, Sweep, Variant};
use crate::sim::{Interrupted, Matchup};

/// Each point of a report's threshold curves plays `games` divided by this.
const CURVE_DIVISOR: u64 = 5;
/// A curve leaves out the scripts that are further than this behind the best in the baseline.
const CURVE_LAG: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Question {
    Report,
    Run,
    Compare,
    Tune,
    Ladder,
    Sensitivity,
    Replay,
}

impl Question {
    /// The command that asks it.
    pub(crate) fn command(self) -> &'static str {
        match self {
            Self::Report => "report",
            Self::Run => "run",
            Self::Compare => "compare",
            Self::Tune => "tune",
            Self::Ladder => "ladder",
            Self::Sensitivity => "sensitivity",
            Self::Replay => "replay",
        }
    }
}

/// Why work stopped short.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Halt {
    #[error("interrupted")]
    Interrupted,
    /// The games could not be written down.
    #[error(transparent)]
    Unrecorded(#[from] io::Error),
}

/// Why a plan gave no findings.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Unanswered {
    /// A record names a level that the ladder turns out not to have.
    #[error(transparent)]
    Invalid(#[from] ScenarioError),
    /// The games could not be written down.
    #[error(transparent)]
    Unrecorded(#[from] io::Error),
}

impl From<Interrupted> for Halt {
    fn from(_: Interrupted) -> Self {
        Self::Interrupted
    }
}

enum Step {
    Compare(Lineup, Option<f64>),
    Closeup,
    Curve(Lineup),
    Tune(TuneRequest),
    Sensitivity(Vec<Variant>),
    Skill(Policy),
    Replay(Box<Variant>, u64),
}

/// Nothing in a plan can be refused any more: it ends in findings, or is interrupted.
pub(crate) struct Plan {
    pub(crate) question: Question,
    steps: Vec<Step>,
}

impl Plan {
    /// With a `precision`, the comparison plays until it is reached, instead of the study's games.
    pub(crate) fn run(scenario: &Scenario, precision: Option<f64>) -> Self {
        let steps = vec![Step::Compare(Lineup::baseline(scenario), precision)];
        Self { question: Question::Run, steps }
    }

    pub(crate) fn compare(lineup: Lineup, precision: Option<f64>) -> Self {
        Self { question: Question::Compare, steps: vec![Step::Compare(lineup, precision)] }
    }

    pub(crate) fn tune(aim: TuneRequest) -> Self {
        Self { question: Question::Tune, steps: vec![Step::Tune(aim)] }
    }

    pub(crate) fn ladder(_request: LadderRequest) -> Self {
        Self { question: Question::Ladder, steps: Vec::new() }
    }

    pub(crate) fn sensitivity(scenario: &Scenario) -> Result<Self, ScenarioError> {
        let steps = vec![Step::Sensitivity(Lineup::whole(scenario)?.variants.split_off(1))];
        Ok(Self { question: Question::Sensitivity, steps })
    }

    pub(crate) fn replay(variant: Variant, game: u64) -> Self {
        Self { question: Question::Replay, steps: vec![Step::Replay(Box::new(variant), game)] }
    }

    pub(crate) fn report(study: &Study<'_>, precision: Option<f64>) -> Result<Self, ScenarioError> {
        let scenario = study.scenario;
        let lineup = Lineup::whole(scenario)?;
        let variants = lineup.variants[1..].to_vec();
        let mut steps = vec![Step::Compare(lineup, precision), Step::Closeup];
        for sweep in threshold_sweeps(scenario) {
            steps.push(Step::Curve(Lineup::new(scenario, &[] as &[&str], vec![sweep])?));
        }
        steps.push(Step::Tune(TuneRequest::three_difficulties(scenario)?));
        steps.push(Step::Sensitivity(variants));
        steps.extend(study.lookahead_levels().into_iter().map(Step::Skill));
        Ok(Self { question: Question::Report, steps })
    }

    /// Every variant that is compared, the baseline first.
    pub(crate) fn variants(&self) -> &[Variant] {
        match self.steps.first() {
            Some(Step::Compare(lineup, _)) => &lineup.variants,
            _ => &[],
        }
    }

    /// The named variants that change nothing, and so are not compared.
    pub(crate) fn skipped(&self) -> &[String] {
        match self.steps.first() {
            Some(Step::Compare(lineup, _)) => &lineup.skipped,
            _ => &[],
        }
    }

    /// The keys of the threshold curves.
    pub(crate) fn curve_keys(&self) -> Vec<&Key> {
        let sweeps = self.steps.iter().flat_map(|step| match step {
            Step::Curve(lineup) => &lineup.sweeps[..],
            _ => &[] as &[Sweep],
        });
        sweeps.map(|sweep| &sweep.key).collect()
    }

    /// Does the work, handing over each batch of compared games. It fails only if that does.
    pub(crate) fn carry_out<'s>(
        self,
        study: &Study<'s>,
        on_played: &mut dyn FnMut(Played<'_>) -> io::Result<()>,
    ) -> Result<Findings<'s>, Unanswered> {
        let mut findings = Findings::none(self.question, study);
        // A report keeps look-ahead for the skill curve.
        let is_report = self.question == Question::Report;
        let mut study = if is_report { study.scripts_only() } else { study.clone() };
        let mut steps = self.steps.into_iter();
        while let Some(step) = steps.as_slice().first() {
            study.monitor.stage(step.name());
            let work = steps.as_slice().iter().map(|step| step.work(&study));
            study.monitor.expect(work.fold(0, u64::saturating_add));
            match steps.next().map(|step| step.take(&study, &mut findings, on_played)) {
                Some(Err(Halt::Unrecorded(error))) => return Err(error.into()),
                _ if study.monitor.check().is_err() => return Ok(findings),
                // After `--precision`, the rest follows the number of games that it took.
                _ => study.games = findings.games,
            }
        }
        Ok(Findings { complete: true, ..findings })
    }
}

impl Step {
    fn name(&self) -> &'static str {
        match self {
            Self::Compare(..) | Self::Closeup | Self::Replay(..) => "Playing",
            Self::Curve(_) => "Thresholds",
            Self::Tune(_) => "Tuning",
            Self::Sensitivity(_) => "Stand-ins",
            Self::Skill(_) => "Look-ahead",
        }
    }

    fn work(&self, study: &Study<'_>) -> u64 {
        match self {
            Self::Compare(lineup, precision) => {
                study.compare_work(lineup, study.length(*precision))
            }
            Self::Closeup => study.games,
            Self::Curve(lineup) => lineup.variants.len() as u64 * study.fraction(CURVE_DIVISOR),
            Self::Tune(aim) => study.tune_work(aim),
            Self::Sensitivity(variants) => study.sensitivity_work(variants.len()),
            Self::Skill(level) => study.skill_work(*level),
            Self::Replay(..) => 0,
        }
    }

    fn take(
        self,
        study: &Study<'_>,
        findings: &mut Findings<'_>,
        on_played: &mut dyn FnMut(Played<'_>) -> io::Result<()>,
    ) -> Result<(), Halt> {
        match self {
            Self::Compare(lineup, precision) => {
                let comparison = study.compare(lineup, study.length(precision), on_played)?;
                findings.games = comparison.games;
                findings.comparison = Some(comparison);
            }
            Self::Closeup => {
                let comparison = findings.comparison.as_ref();
                findings.closeup = comparison.map(|played| study.closeup(played)).transpose()?;
            }
            Self::Curve(lineup) => {
                let study = findings
                    .comparison
                    .as_ref()
                    .map_or(study.clone(), |all| study.front_runners(all));
                findings.curves.push(study.compare(lineup, study.curve_length(), &mut |_| Ok(()))?);
            }
            Self::Tune(aim) => findings.tuning = Some(study.tune(&aim)?),
            Self::Sensitivity(variants) => {
                findings.sensitivity = Some(study.sensitivity(&variants)?)
            }
            Self::Skill(level) => {
                if findings.skill.is_empty() {
                    findings.skill.extend(findings.comparison.as_ref().map(SkillLevel::of_scripts));
                }
                findings.skill.push(study.skill(level)?);
            }
            Self::Replay(variant, game) => {
                findings.replay = Some(study.replay(*variant, study.lead()?, game));
            }
        }
        Ok(())
    }
}

impl Study<'_> {
    fn length(&self, precision: Option<f64>) -> Length {
        precision.map_or(Length::Games(self.games), Length::Precision)
    }

    fn curve_length(&self) -> Length {
        Length::Games(self.fraction(CURVE_DIVISOR))
    }

    fn front_runners(&self, comparison: &Comparison) -> Self {
        let (cells, best) = (&comparison.baseline().cells, comparison.best().result.win_rate.value);
        let near = self
            .policies
            .iter()
            .zip(cells)
            .filter(|(_, cell)| best - cell.win_rate.value <= CURVE_LAG);
        Self { policies: near.map(|(&policy, _)| policy).collect(), ..self.clone() }
    }

    fn closeup(&self, comparison: &Comparison) -> Result<Closeup, Interrupted> {
        let contender = comparison.best().contender;
        let cell = Matchup { rules: &self.scenario.rules, player: contender.player };
        let detail =
            self.simulator(DiceSeries::Main).detail(cell, first_games(comparison.games))?;
        let games = [detail.typical(true), detail.typical(false), detail.closest()];
        let replay = |(showcase, game): (Showcase, Option<u64>)| {
            Some((showcase, self.replay(self.scenario.baseline(), contender.clone(), game?)))
        };
        let replays = Showcase::ALL.into_iter().zip(games).filter_map(replay).collect();
        Ok(Closeup { detail, replays })
    }
}
