//! The work that answers a question, checked before it starts.

use super::closeup::Closeup;
use super::compare::{self, Comparison, Length, Lineup, MissionFault, Played, SkillLevel, curves};
use super::context::{Halt, Policy, Question, Study};
use super::duel::{Duel, DuelRequest, DuelSpread};
use super::findings::Findings;
use super::players::{Need, Players};
use super::replay::ReplayRequest;
use super::runner::Scoreboard;
use super::search::ladder::{self, LadderRequest};
use super::search::threshold_sweeps;
use super::search::tune::{TuneRequest, Tuning};
use super::sensitivity::Sensitivity;
use crate::scenario::{Scenario, ScenarioError, Variant};
use crate::sim::Stage;

enum Step {
    CheckMission,
    Compare(Lineup, Option<f64>),
    /// The variants of a report, beside the baseline that has been compared.
    Race(Lineup),
    Duel(Box<DuelRequest>),
    DuelSpread,
    Closeup,
    Skill(Policy),
    Ladder(LadderRequest),
    Tune(TuneRequest),
    Curve(Lineup),
    /// With what the games are divided by, for each end of a range.
    Sensitivity(Vec<Variant>, u64),
    Replay(Box<ReplayRequest>),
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

    /// The ladder is for par.
    pub(crate) fn duel(study: &Study<'_>) -> Result<Self, ScenarioError> {
        let steps = [
            Step::Compare(Lineup::baseline(study.scenario), None),
            Step::Duel(Box::new(DuelRequest::new(study)?)),
            Step::usual_ladder(study.scenario)?,
            Step::DuelSpread,
        ];
        Ok(Self::of(Question::Duel, steps))
    }

    pub(crate) fn tune(request: TuneRequest) -> Self {
        Self::of(Question::Tune, [Step::Tune(request)])
    }

    pub(crate) fn ladder(request: LadderRequest) -> Self {
        Self::of(Question::Ladder, [Step::Ladder(request)])
    }

    pub(crate) fn sensitivity(scenario: &Scenario) -> Result<Self, ScenarioError> {
        let variants = Lineup::whole(scenario)?.variants.split_off(1);
        Ok(Self::of(
            Question::Sensitivity,
            [Step::Sensitivity(variants, Sensitivity::DIVISOR_ALONE)],
        ))
    }

    pub(crate) fn replay(request: ReplayRequest) -> Self {
        Self { question: Question::Replay, steps: vec![Step::Replay(Box::new(request))] }
    }

    /// The verdict comes first. Then the parts that play all the games, so
    /// that the others can take their results.
    pub(crate) fn report(study: &Study<'_>, precision: Option<f64>) -> Result<Self, ScenarioError> {
        let scenario = study.scenario;
        let lineup =
            if study.quick { Lineup::baseline(scenario) } else { Lineup::whole(scenario)? };
        let variants = lineup.variants[1..].to_vec();
        let mut steps = match precision {
            Some(_) => vec![Step::Compare(lineup, precision)],
            None => vec![Step::Compare(Lineup::baseline(scenario), None), Step::Race(lineup)],
        };
        let duel = DuelRequest::if_possible(study)?.map(Box::new).map(Step::Duel);
        let duel_spread = duel.as_ref().map(|_| Step::DuelSpread);
        steps.splice(1..1, duel);
        steps.push(Step::Closeup);
        steps.extend(study.lookaheads().into_iter().map(Step::Skill));
        steps.push(Step::usual_ladder(scenario)?);
        if study.quick {
            return Ok(Self::of(Question::Report, steps));
        }
        for sweep in threshold_sweeps(scenario) {
            steps.push(Step::Curve(Lineup::new(scenario, &[] as &[&str], vec![sweep])?));
        }
        steps.push(Step::Sensitivity(variants, Sensitivity::DIVISOR_IN_REPORT));
        steps.extend(duel_spread);
        Ok(Self::of(Question::Report, steps))
    }

    /// No win rate is shown without knowing whether the mission can be won at all.
    fn of(question: Question, steps: impl IntoIterator<Item = Step>) -> Self {
        Self { question, steps: [Step::CheckMission].into_iter().chain(steps).collect() }
    }

    /// The variants that are compared, if any are.
    pub(crate) fn lineup(&self) -> Option<&Lineup> {
        self.steps.iter().rev().find_map(|step| match step {
            Step::Compare(lineup, _) | Step::Race(lineup) => Some(lineup),
            _ => None,
        })
    }

    /// The argument that would shorten the games.
    pub(crate) fn shorter(&self, study: &Study<'_>) -> String {
        let precision = self.steps.iter().find_map(|step| match step {
            Step::Compare(_, precision) => *precision,
            _ => None,
        });
        precision.map_or_else(
            || study.shorter(),
            |margin| format!("--precision {}", (200.0 * margin) as f32),
        )
    }

    fn played_by<'s>(&self, study: &Study<'s>) -> Study<'s> {
        match self.question {
            Question::Report => study.without_lookahead(),
            Question::Duel => study.without_lookahead().quickly(),
            Question::Sensitivity if !study.is_worth_training() => study.preferring_scripts(),
            _ => study.clone(),
        }
    }

    fn need(&self) -> Need {
        self.steps.iter().map(Step::need).max().unwrap_or(Need::Each)
    }

    /// Does the work. If it is interrupted, the findings are those made so far.
    pub(crate) fn carry_out<'s>(self, study: &Study<'s>) -> Result<Findings<'s>, ScenarioError> {
        self.carry_out_in_steps(study, &mut |_| (), &mut |_| ())
    }

    /// The same, handing over each batch of compared games, and lending out the findings after each step.
    pub(crate) fn carry_out_in_steps<'s>(
        self,
        study: &Study<'s>,
        on_played: &mut dyn FnMut(Played<'_>),
        on_found: &mut dyn FnMut(&mut Findings<'s>),
    ) -> Result<Findings<'s>, ScenarioError> {
        let (mut findings, mut scoreboard) =
            (Findings::none(self.question, study), Scoreboard::default());
        let mut study = self.played_by(study);
        let Ok(players) = Players::prepare(&study, self.need()) else { return Ok(findings) };
        // A script that stands in for the trained player counts once.
        study.policies = players.contenders(study.policies).iter().map(|one| one.policy).collect();
        for step in self.steps {
            study.monitor.begin(step.stage(), None);
            match step.take(&study, &players, &mut scoreboard, &mut findings, on_played) {
                Ok(()) if study.monitor.check().is_ok() => on_found(&mut findings),
                Ok(()) | Err(Halt::Interrupted(_)) => return Ok(findings),
                Err(Halt::Refused(error)) => return Err(error),
            }
            // After `--precision`, the rest follows the number of games that it took.
            study.games = findings.games;
        }
        Ok(Findings { complete: true, ..findings })
    }
}

impl Step {
    fn usual_ladder(scenario: &Scenario) -> Result<Self, ScenarioError> {
        Ok(Self::Ladder(LadderRequest::new(scenario, Vec::new(), Vec::new())?))
    }

    /// What it begins with. A part of it that knows how long it is says so itself.
    fn stage(&self) -> Stage {
        match self {
            Self::CheckMission | Self::Compare(..) | Self::Closeup | Self::Replay(..) => {
                Stage::Playing
            }
            Self::Duel(_) | Self::DuelSpread => Stage::Duel,
            Self::Race(_) => Stage::Variants,
            Self::Skill(_) => Stage::LookAhead,
            Self::Ladder(_) => Stage::Ladder,
            Self::Tune(_) => Stage::Tuning,
            Self::Curve(_) => Stage::Thresholds,
            Self::Sensitivity(..) => Stage::StandIns,
        }
    }

    fn need(&self) -> Need {
        match self {
            Self::CheckMission | Self::Compare(..) | Self::Race(_) => Need::Each,
            Self::Duel(_) | Self::DuelSpread | Self::Closeup | Self::Tune(_) => Need::Each,
            Self::Curve(_) | Self::Sensitivity(..) | Self::Replay(..) => Need::Best,
            Self::Skill(_) | Self::Ladder(_) => Need::EveryKind,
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
        let comparison = findings.comparison.as_ref();
        let compared = || comparison.expect("the baseline plays first");
        let contenders = || players.contenders(study.policies.clone());
        // In a report, the policy that carries the verdict carries the rest.
        let lead =
            || comparison.map_or_else(|| players.lead(study), |all| all.best().contender.clone());
        match self {
            Self::CheckMission => {
                let yardstick = (findings.question == Question::Ladder).then_some(Policy::Trained);
                let policies = study.policies.iter().copied().chain(yardstick);
                findings.mission_fault = MissionFault::find(study, &players.contenders(policies))?;
            }
            Self::Compare(lineup, precision) => {
                let (contenders, length) = (contenders(), length(study, precision));
                let scores =
                    compare::play(study, &contenders, &lineup, length, scoreboard, on_played)?;
                let is_report = matches!(findings.question, Question::Report | Question::Duel);
                if is_report {
                    let cells = compare::cells(&lineup.variants, &contenders).zip(scores.clone());
                    cells.for_each(|((variant, one), score)| scoreboard.note(variant, one, score));
                }
                let comparison = Comparison::of(study, contenders, lineup, scores);
                if is_report {
                    findings.skill = SkillLevel::compared(study, &comparison);
                }
                findings.games = comparison.games;
                findings.comparison = Some(comparison);
            }
            Self::Race(lineup) => {
                findings.comparison = Some(compare::race(study, compared(), lineup, scoreboard)?);
            }
            Self::Duel(request) => {
                let solo =
                    findings.skill.iter().find(|one| one.contender.policy == Policy::Trained);
                let solo = solo.expect("the trained player has been compared");
                findings.duel = Some(Duel::play(study, &request, solo, scoreboard)?);
            }
            Self::DuelSpread => {
                let duel = findings.duel.as_mut().expect("the duel plays first");
                let trained = players.contender(Policy::Trained);
                duel.spread = DuelSpread::play(study, duel, &trained, scoreboard)?;
            }
            Self::Closeup => findings.closeup = Some(Closeup::play(study, compared())?),
            Self::Skill(policy) => {
                let contender = players.contender(policy);
                findings.skill.push(SkillLevel::looking_ahead(study, contender, scoreboard)?);
            }
            Self::Ladder(request) => {
                findings.ladder =
                    Some(ladder::build(study, players, request, comparison, scoreboard)?);
            }
            Self::Tune(request) => {
                findings.tuning = Some(Tuning::find(study, contenders(), request, scoreboard)?);
            }
            Self::Curve(lineup) => {
                findings.curves.push(curves::play(study, lead(), lineup, scoreboard)?)
            }
            Self::Sensitivity(variants, divisor) => {
                let games = study.fraction(divisor);
                let found = Sensitivity::find(study, lead(), &variants, games, scoreboard)?;
                findings.sensitivity = Some(found);
            }
            Self::Replay(request) => {
                findings.replay = Some(request.play(study, players, scoreboard)?);
            }
        }
        Ok(())
    }
}

fn length(study: &Study<'_>, precision: Option<f64>) -> Length {
    precision.map_or(Length::Games(study.games), Length::Precision)
}
