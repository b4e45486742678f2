//! The work that answers a question, checked before it starts.

use super::compare::{
    self, Closeup, Length, Lineup, MissionFault, Played, SkillLevel, curves, skill,
};
use super::context::{Contender, Halt, Policy, Question, Study};
use super::findings::Findings;
use super::players::{Need, Players};
use super::replay::Replay;
use super::runner::Scoreboard;
use super::search::ladder::{self, LadderRequest};
use super::search::threshold_sweeps;
use super::search::tune::{TuneRequest, Tuning};
use super::sensitivity::{Sensitivity, Thoroughness};
use crate::scenario::{Key, Scenario, ScenarioError, Sweep, Variant};

enum Step {
    CheckMission,
    Compare(Lineup, Option<f64>),
    Closeup,
    Skill(Policy),
    Ladder(LadderRequest),
    Tune(TuneRequest),
    Curve(Lineup),
    Sensitivity(Vec<Variant>, Thoroughness),
    Replay(Box<Variant>, u64),
}

/// Nothing in a plan can be refused any more, but for a record at a level that is not there.
pub(crate) struct Plan {
    pub(crate) question: Question,
    steps: Vec<Step>,
}

impl Plan {
    /// With a `precision`, the comparison plays until it is reached, instead of the study's games.
    pub(crate) fn run(scenario: &Scenario, precision: Option<f64>) -> Self {
        Self::of(Question::Run, [Step::Compare(Lineup::baseline(scenario), precision)])
    }

    pub(crate) fn compare(lineup: Lineup, precision: Option<f64>) -> Self {
        Self::of(Question::Compare, [Step::Compare(lineup, precision)])
    }

    pub(crate) fn tune(request: TuneRequest) -> Self {
        Self::of(Question::Tune, [Step::Tune(request)])
    }

    pub(crate) fn ladder(request: LadderRequest) -> Self {
        Self::of(Question::Ladder, [Step::Ladder(request)])
    }

    pub(crate) fn sensitivity(scenario: &Scenario) -> Result<Self, ScenarioError> {
        let variants = Lineup::whole(scenario)?.variants.split_off(1);
        Ok(Self::of(Question::Sensitivity, [Step::Sensitivity(variants, Thoroughness::ALONE)]))
    }

    pub(crate) fn replay(variant: Variant, game: u64) -> Self {
        Self { question: Question::Replay, steps: vec![Step::Replay(Box::new(variant), game)] }
    }

    /// The parts that play all the games come first, so that the others can take their results.
    pub(crate) fn report(study: &Study<'_>, precision: Option<f64>) -> Result<Self, ScenarioError> {
        let scenario = study.scenario;
        let lineup =
            if study.quick { Lineup::baseline(scenario) } else { Lineup::whole(scenario)? };
        let variants = lineup.variants[1..].to_vec();
        let mut steps = vec![Step::Compare(lineup, precision), Step::Closeup];
        steps.extend(study.lookaheads().into_iter().map(Step::Skill));
        steps.push(Step::Ladder(LadderRequest::new(scenario, Vec::new(), Vec::new())?));
        if study.quick {
            return Ok(Self::of(Question::Report, steps));
        }
        steps.push(Step::Tune(TuneRequest::around_the_band(scenario)?));
        for sweep in threshold_sweeps(scenario) {
            steps.push(Step::Curve(Lineup::new(scenario, &[] as &[&str], vec![sweep])?));
        }
        steps.push(Step::Sensitivity(variants, Thoroughness::IN_REPORT));
        Ok(Self::of(Question::Report, steps))
    }

    /// No win rate is shown without knowing whether the mission can be won at all.
    fn of(question: Question, steps: impl IntoIterator<Item = Step>) -> Self {
        Self { question, steps: [Step::CheckMission].into_iter().chain(steps).collect() }
    }

    fn lineup(&self) -> Option<&Lineup> {
        self.steps.iter().find_map(|step| match step {
            Step::Compare(lineup, _) => Some(lineup),
            _ => None,
        })
    }

    /// Every variant that is compared, the baseline first.
    pub(crate) fn variants(&self) -> &[Variant] {
        self.lineup().map_or(&[], |lineup| &lineup.variants)
    }

    /// The named variants that change nothing, and so are not compared.
    pub(crate) fn skipped(&self) -> &[String] {
        self.lineup().map_or(&[], |lineup| &lineup.skipped)
    }

    /// The keys of the threshold curves.
    pub(crate) fn curve_keys(&self) -> Vec<&Key> {
        let sweeps = self.steps.iter().flat_map(|step| match step {
            Step::Curve(lineup) => &lineup.sweeps[..],
            _ => &[] as &[Sweep],
        });
        sweeps.map(|sweep| &sweep.key).collect()
    }

    /// Does the work, handing over each batch of compared games. If it is interrupted, the findings
    /// are those made so far.
    pub(crate) fn carry_out<'s>(
        self,
        study: &Study<'s>,
        on_played: &mut dyn FnMut(Played<'_>),
    ) -> Result<Findings<'s>, ScenarioError> {
        self.carry_out_in_steps(study, on_played, &mut |_| ())
    }

    /// The same, lending out the findings after each step, so that they can be told as they come.
    pub(crate) fn carry_out_in_steps<'s>(
        self,
        study: &Study<'s>,
        on_played: &mut dyn FnMut(Played<'_>),
        on_found: &mut dyn FnMut(&mut Findings<'s>),
    ) -> Result<Findings<'s>, ScenarioError> {
        let mut findings = Findings::none(self.question, study);
        match self.take_steps(study, &mut findings, on_played, on_found) {
            Ok(()) => Ok(Findings { complete: true, ..findings }),
            Err(Halt::Interrupted) => Ok(findings),
            Err(Halt::Refused(error)) => Err(error),
        }
    }

    fn take_steps<'s>(
        self,
        study: &Study<'_>,
        findings: &mut Findings<'s>,
        on_played: &mut dyn FnMut(Played<'_>),
        on_found: &mut dyn FnMut(&mut Findings<'s>),
    ) -> Result<(), Halt> {
        let mut study = match self.question {
            Question::Report => study.without_lookahead(),
            _ => study.clone(),
        };
        let work = |steps: &[Step], study: &Study<'_>| {
            steps.iter().map(|step| step.work(study)).fold(0, u64::saturating_add)
        };
        let need = self.steps.iter().map(Step::need).max().unwrap_or(Need::Each);
        study.monitor.expect(Players::work(&study, need).saturating_add(work(&self.steps, &study)));
        let players = Players::prepare(&study, need)?;
        let mut scoreboard = Scoreboard::default();
        let mut steps = self.steps.into_iter();
        loop {
            let left = work(steps.as_slice(), &study);
            let Some(step) = steps.next() else { return Ok(()) };
            study.monitor.stage(step.name());
            study.monitor.expect(left);
            step.take(&study, &players, &mut scoreboard, findings, on_played)?;
            study.monitor.check()?;
            on_found(findings);
            // After `--precision`, the rest follows the number of games that it took.
            study.games = findings.games;
        }
    }
}

impl Step {
    fn name(&self) -> &'static str {
        match self {
            Self::CheckMission | Self::Compare(..) | Self::Closeup | Self::Replay(..) => "Playing",
            Self::Skill(_) => "Look-ahead",
            Self::Ladder(_) => "Ladder",
            Self::Tune(_) => "Tuning",
            Self::Curve(_) => "Thresholds",
            Self::Sensitivity(..) => "Stand-ins",
        }
    }

    fn need(&self) -> Need {
        match self {
            Self::CheckMission | Self::Compare(..) | Self::Closeup | Self::Tune(_) => Need::Each,
            Self::Curve(_) | Self::Sensitivity(..) | Self::Replay(..) => Need::Best,
            Self::Skill(_) | Self::Ladder(_) => Need::EveryKind,
        }
    }

    /// In scripted games.
    fn work(&self, study: &Study<'_>) -> u64 {
        match self {
            Self::CheckMission => MissionFault::WORK,
            Self::Compare(lineup, precision) => {
                compare::work(study, lineup, length(study, *precision))
            }
            Self::Closeup => study.games * study.work_of_lead(),
            Self::Skill(policy) => skill::games(study, *policy) * study.work_of(*policy),
            Self::Ladder(request) => ladder::work(study, request),
            Self::Tune(request) => Tuning::work(study, request),
            Self::Curve(lineup) => curves::work(study, lineup),
            Self::Sensitivity(variants, thoroughness) => {
                Sensitivity::work(study, variants.len(), *thoroughness)
            }
            Self::Replay(..) => study.work_of_lead(),
        }
    }

    fn take(
        self,
        study: &Study<'_>,
        players: &Players<'_>,
        scoreboard: &mut Scoreboard,
        findings: &mut Findings<'_>,
        on_played: &mut dyn FnMut(Played<'_>),
    ) -> Result<(), Halt> {
        let contenders = || players.contenders(study.policies.clone());
        // In a report, the policy that carries the verdict carries the rest.
        let lead = || -> Contender {
            let compared = findings.comparison.as_ref();
            compared.map_or_else(|| players.lead(study), |all| all.best().contender.clone())
        };
        match self {
            Self::CheckMission => {
                let yardstick = (findings.question == Question::Ladder).then_some(Policy::Trained);
                let policies = study.policies.iter().copied().chain(yardstick);
                findings.mission_fault = MissionFault::find(study, &players.contenders(policies))?;
            }
            Self::Compare(lineup, precision) => {
                let length = length(study, precision);
                let comparison = compare::play(study, contenders(), lineup, length, on_played)?;
                if findings.question == Question::Report {
                    scoreboard.note(&comparison);
                    findings.skill = SkillLevel::compared(&comparison, study.scenario.fairness);
                }
                findings.games = comparison.games;
                findings.comparison = Some(comparison);
            }
            Self::Closeup => {
                let comparison = findings.comparison.as_ref();
                findings.closeup = comparison.map(|all| Closeup::play(study, all)).transpose()?;
            }
            Self::Skill(policy) => {
                let contender = players.contender(policy);
                findings.skill.push(SkillLevel::looking_ahead(study, contender, scoreboard)?);
            }
            Self::Ladder(request) => {
                findings.ladder = Some(ladder::build(study, players, request, scoreboard)?);
            }
            Self::Tune(request) => {
                findings.tuning = Some(Tuning::find(study, contenders(), request, scoreboard)?);
            }
            Self::Curve(lineup) => {
                let curve = curves::play(study, lead(), lineup, scoreboard)?;
                findings.curves.push(curve);
            }
            Self::Sensitivity(variants, thoroughness) => {
                let found = Sensitivity::find(
                    study,
                    lead(),
                    &variants,
                    thoroughness,
                    scoreboard,
                    findings.comparison.as_ref(),
                )?;
                findings.sensitivity = Some(found);
            }
            Self::Replay(variant, game) => {
                findings.replay = Some(Replay::play(study, *variant, lead(), game)?);
            }
        }
        Ok(())
    }
}

fn length(study: &Study<'_>, precision: Option<f64>) -> Length {
    precision.map_or(Length::Games(study.games), Length::Precision)
}
