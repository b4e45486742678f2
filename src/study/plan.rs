//! The work that answers a question, checked before it starts.

use super::{
    Closeup, Comparison, DuelRequest, DuelSpread, Findings, Halt, LadderRequest, Lineup,
    MissionFault, Need, Played, Policy, Question, ReplayRequest, Runner, Sensitivity, SkillLevel,
    Stoppable, Study, TuneRequest, Tuning, threshold_sweeps,
};
use crate::scenario::{Scenario, ScenarioError, Sweep, Variant};
use crate::sim::Stage;

/// The parts that a question asks for. Nothing in it can be refused any more, but for a record at a
/// level that is not there.
#[derive(Default)]
pub(crate) struct Plan {
    pub(crate) question: Question,
    lineup: Option<Lineup>,
    /// The comparison plays until this is reached, instead of the study's games.
    precision: Option<f64>,
    duel: Option<DuelRequest>,
    ladder: Option<LadderRequest>,
    tune: Option<TuneRequest>,
    curves: Vec<Lineup>,
    /// With the variants that it plays in each drawn setting.
    sensitivity: Option<Vec<Variant>>,
    replay: Option<ReplayRequest>,
}

impl Plan {
    pub(crate) fn run(scenario: &Scenario, precision: Option<f64>) -> Self {
        Self { question: Question::Run, ..Self::compare(Lineup::baseline(scenario), precision) }
    }

    pub(crate) fn compare(lineup: Lineup, precision: Option<f64>) -> Self {
        Self { question: Question::Compare, lineup: Some(lineup), precision, ..Self::default() }
    }

    /// The ladder is for par.
    pub(crate) fn duel(study: &Study<'_>) -> Result<Self, ScenarioError> {
        let duel = Some(DuelRequest::new(study)?);
        let ladder = Some(LadderRequest::new(study.scenario, Vec::new(), Vec::new())?);
        Ok(Self { question: Question::Duel, duel, ladder, ..Self::run(study.scenario, None) })
    }

    pub(crate) fn tune(request: TuneRequest) -> Self {
        Self { question: Question::Tune, tune: Some(request), ..Self::default() }
    }

    pub(crate) fn ladder(request: LadderRequest) -> Self {
        Self { question: Question::Ladder, ladder: Some(request), ..Self::default() }
    }

    pub(crate) fn sensitivity(scenario: &Scenario) -> Result<Self, ScenarioError> {
        let sensitivity = Some(Lineup::whole(scenario)?.variants.split_off(1));
        Ok(Self { question: Question::Sensitivity, sensitivity, ..Self::default() })
    }

    pub(crate) fn replay(request: ReplayRequest) -> Self {
        Self { question: Question::Replay, replay: Some(request), ..Self::default() }
    }

    /// It leaves out a duel that cannot be held.
    pub(crate) fn report(study: &Study<'_>, precision: Option<f64>) -> Result<Self, ScenarioError> {
        let Study { scenario, quick, .. } = *study;
        let lineup = if quick { Lineup::baseline(scenario) } else { Lineup::whole(scenario)? };
        let duel = DuelRequest::obstacle(study).is_none().then(|| DuelRequest::new(study));
        let sweeps = if quick { Vec::new() } else { threshold_sweeps(scenario) };
        let curve = |sweep: Sweep| Lineup::new(scenario, &[] as &[&str], vec![sweep]);
        Ok(Self {
            question: Question::Report,
            duel: duel.transpose()?,
            ladder: Some(LadderRequest::new(scenario, Vec::new(), Vec::new())?),
            curves: sweeps.into_iter().map(curve).collect::<Result<_, _>>()?,
            sensitivity: (!quick).then(|| lineup.variants[1..].to_vec()),
            ..Self::compare(lineup, precision)
        })
    }

    /// The variants that are compared, if any are.
    pub(crate) fn lineup(&self) -> Option<&Lineup> {
        self.lineup.as_ref()
    }

    /// The argument that would shorten the games.
    pub(crate) fn shorter(&self, study: &Study<'_>) -> String {
        let coarser = |margin: f64| format!("--precision {}", (200.0 * margin) as f32);
        self.precision.map_or_else(|| study.shorter(), coarser)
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
        let mut findings = Findings::none(self.question, study);
        let Ok(mut runner) = self.runner(study) else { return Ok(findings) };
        let mut end_step =
            |found: &mut Findings<'s>| study.monitor.check().map(|()| on_found(found));
        match self.take_steps(&mut runner, &mut findings, on_played, &mut end_step) {
            Err(Halt::Refused(error)) => Err(error),
            ending => Ok(Findings { complete: ending.is_ok(), ..findings }),
        }
    }

    /// With those who play for this question.
    fn runner<'s>(&self, study: &Study<'s>) -> Stoppable<Runner<'s>> {
        let (mut study, need) = match self.question {
            Question::Run | Question::Compare | Question::Tune => (study.clone(), Need::Each),
            Question::Sensitivity | Question::Replay => (study.clone(), Need::Best),
            Question::Ladder => (study.clone(), Need::EveryKind),
            Question::Report => (study.without_lookahead(), Need::EveryKind),
            Question::Duel => (study.without_lookahead().quickly(), Need::EveryKind),
        };
        let is_rough = self.question == Question::Sensitivity && !study.is_worth_training();
        if is_rough && study.policies.iter().any(|policy| policy.is_script()) {
            study.policies.retain(|&policy| policy != Policy::Trained);
        }
        let mut runner = Runner::new(study, need)?;
        // A script that stands in for the trained player counts once.
        let contenders = runner.contenders(&runner.policies);
        runner.study.policies = contenders.iter().map(|one| one.policy).collect();
        Ok(runner)
    }

    /// The verdict comes first. Then the parts that play all the games, so that the others can take
    /// their results.
    fn take_steps<'s>(
        self,
        runner: &mut Runner<'s>,
        findings: &mut Findings<'s>,
        on_played: &mut dyn FnMut(Played<'_>),
        end_step: &mut dyn FnMut(&mut Findings<'s>) -> Stoppable<()>,
    ) -> Result<(), Halt> {
        let (question, monitor) = (self.question, runner.monitor);
        let is_report = question == Question::Report;
        monitor.begin(Stage::Playing, None);
        if let Some(request) = self.replay {
            findings.replay = Some(request.play(runner)?);
            return Ok(end_step(findings)?);
        }

        // No win rate is shown without knowing whether the mission can be won at all.
        let mut policies = runner.policies.clone();
        policies.extend((question == Question::Ladder).then_some(Policy::Trained));
        findings.mission_fault = MissionFault::find(runner, &runner.contenders(&policies))?;
        end_step(findings)?;

        // A report's variants wait until the baseline has given its verdict.
        let (first, raced) = match self.precision {
            None if is_report => (Some(Lineup::baseline(runner.scenario)), self.lineup),
            _ => (self.lineup, None),
        };
        if let Some(lineup) = first {
            let scores = lineup.play(runner, self.precision, on_played)?;
            let goes_on = is_report || question == Question::Duel;
            if goes_on {
                runner.note(&lineup.variants, &scores);
            }
            let comparison = findings.comparison.insert(Comparison::of(runner, lineup, scores));
            findings.skill.extend(SkillLevel::compared(runner, comparison).filter(|_| goes_on));
            // After `--precision`, the rest follows the number of games that it took.
            (findings.games, runner.study.games) = (comparison.games, comparison.games);
            end_step(findings)?;
        }
        // The policy that carries the verdict carries the rest.
        let best = findings.comparison.as_ref().map(|all| all.best().contender.clone());
        let lead = best.unwrap_or_else(|| runner.lead(&runner.policies));

        if let Some(request) = self.duel {
            monitor.begin(Stage::Duel, None);
            findings.duel = Some(request.play(runner)?);
            end_step(findings)?;
        }
        if let Some(lineup) = raced {
            monitor.begin(Stage::Variants, None);
            findings.comparison = Some(lineup.race(runner, lead.policy)?);
            end_step(findings)?;
        }
        if let Some(comparison) = findings.comparison.as_ref().filter(|_| is_report) {
            monitor.begin(Stage::Playing, None);
            findings.closeup = Some(Closeup::play(runner, comparison)?);
            end_step(findings)?;
            for policy in runner.lookaheads() {
                findings.skill.push(SkillLevel::looking_ahead(runner, policy)?);
                end_step(findings)?;
            }
        }
        if let Some(request) = self.ladder {
            monitor.begin(Stage::Ladder, None);
            findings.ladder = Some(request.build(runner, findings.comparison.as_ref())?);
            end_step(findings)?;
        }
        if let Some(request) = self.tune {
            monitor.begin(Stage::Tuning, None);
            findings.tuning = Some(Tuning::find(runner, request)?);
            end_step(findings)?;
        }
        for lineup in self.curves {
            findings.curves.push(lineup.curve(runner, &lead)?);
            end_step(findings)?;
        }
        if let Some(variants) = self.sensitivity {
            monitor.begin(Stage::StandIns, None);
            findings.sensitivity = Some(Sensitivity::find(runner, lead, &variants, is_report)?);
            end_step(findings)?;
        }
        let has_spread = question == Question::Duel || !runner.quick;
        if let Some(duel) = findings.duel.as_mut().filter(|_| has_spread) {
            monitor.begin(Stage::Duel, None);
            duel.spread = DuelSpread::play(runner, duel)?;
            end_step(findings)?;
        }
        Ok(())
    }
}
