//! Findings as one JSON object.

use std::io::{self, Write};

use indexmap::IndexSet;
use serde::Serialize;

use super::rows::campaign::CampaignJson;
use super::rows::check::CheckJson;
use super::rows::closeup::{LoopholeJson, TensionJson};
use super::rows::comparison::{ComparisonJson, CurveJson};
use super::rows::duel::DuelJson;
use super::rows::ladder::LadderJson;
use super::rows::mission_fault::MissionFaultJson;
use super::rows::replay::ReplayJson;
use super::rows::sensitivity::SensitivityJson;
use super::rows::skill::SkillRow;
use super::rows::tuning::TuningJson;
use crate::scenario::{Key, Scenario};
use crate::study::{Campaign, Findings, Question};

/// The version of the keys. New keys do not raise it.
const FORMAT: u32 = 1;

/// The keys that every command has, and then its own.
#[derive(Serialize)]
struct Envelope<'s, Body> {
    format: u32,
    command: &'static str,
    version: &'static str,
    scenario: &'s str,
    note: Option<&'s str>,
    seed: u64,
    complete: bool,
    assumed: Vec<&'s Key>,
    rests_on_stand_ins: bool,
    fair_band: [f64; 2],
    confidence: f64,
    training_games: u64,
    #[serde(flatten)]
    body: Body,
}

impl<'s, Body: Serialize> Envelope<'s, Body> {
    fn new(command: &'static str, scenario: &'s Scenario, seed: u64, body: Body) -> Self {
        let Scenario { name, note, fairness, assumed, .. } = scenario;
        Self {
            format: FORMAT,
            command,
            version: env!("CARGO_PKG_VERSION"),
            scenario: name,
            note: note.as_deref(),
            seed,
            complete: true,
            assumed: assumed.iter().map(|assumption| &assumption.key).collect(),
            rests_on_stand_ins: scenario.rests_on_stand_ins(),
            fair_band: [fairness.band.low, fairness.band.high],
            confidence: (fairness.confidence.level() * 1e6).round() / 1e8,
            training_games: scenario.training_games,
            body,
        }
    }

    fn write(&self, mut output: impl Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut output, self)?;
        writeln!(output)
    }
}

/// A part is there if the command asks for it, and is empty if the work stopped before it.
#[derive(Serialize)]
struct Answers<'f> {
    #[serde(skip_serializing_if = "Option::is_none")]
    mission_fault: Option<MissionFaultJson<'f>>,
    #[serde(flatten)]
    comparison: Option<ComparisonJson<'f>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    duel: Option<Option<DuelJson>>,
    #[serde(flatten)]
    report: Option<ReportJson<'f>>,
    #[serde(flatten)]
    ladder: Option<LadderJson<'f>>,
    #[serde(flatten)]
    tuning: Option<TuningJson<'f>>,
    #[serde(flatten)]
    sensitivity: Option<SensitivityJson<'f>>,
    #[serde(flatten)]
    replay: Option<ReplayJson<'f>>,
}

/// What only a report has.
#[derive(Serialize)]
struct ReportJson<'f> {
    skill: Vec<SkillRow<'f>>,
    curves: Vec<CurveJson<'f>>,
    tension: Option<TensionJson>,
    loopholes: Vec<LoopholeJson<'f>>,
}

pub(crate) fn write_json(findings: &Findings<'_>, output: impl Write) -> io::Result<()> {
    let Findings { question, scenario, seed, complete, .. } = *findings;
    let asks = |part: Question| question == part || question == Question::Report;
    let closeup = findings.closeup.as_ref();
    let answers = Answers {
        mission_fault: MissionFaultJson::of(findings),
        comparison: (asks(Question::Run) || asks(Question::Compare))
            .then(|| ComparisonJson::of(findings.comparison.as_ref())),
        duel: asks(Question::Duel).then(|| {
            findings.duel.as_ref().map(|duel| DuelJson::of(duel, findings.ladder.as_ref()))
        }),
        report: asks(Question::Report).then(|| ReportJson {
            skill: findings.skill.iter().map(|one| SkillRow::of(one, &scenario.rules)).collect(),
            curves: findings.curves.iter().map(CurveJson::of).collect(),
            tension: closeup
                .and_then(|found| found.tension.as_ref())
                .map(|found| TensionJson::of(found, scenario.rules.mission.rounds)),
            loopholes: closeup
                .iter()
                .flat_map(|found| &found.loopholes)
                .map(LoopholeJson::of)
                .collect(),
        }),
        ladder: asks(Question::Ladder)
            .then(|| findings.ladder.as_ref().map(LadderJson::of).unwrap_or_default()),
        tuning: asks(Question::Tune)
            .then(|| findings.tuning.as_ref().map(TuningJson::of).unwrap_or_default()),
        sensitivity: asks(Question::Sensitivity).then(|| {
            let found = findings.sensitivity.as_ref();
            found.map(|found| SensitivityJson::of(found, scenario)).unwrap_or_default()
        }),
        replay: findings.replay.as_ref().map(|one| ReplayJson::of(findings.scenario.language, one)),
    };
    Envelope { complete, ..Envelope::new(question.command(), scenario, seed, answers) }
        .write(output)
}

/// The keys that every command has are the first mission's, but for those that can speak for all.
pub(crate) fn write_campaign_json(campaign: &Campaign<'_>, output: impl Write) -> io::Result<()> {
    let Findings { scenario, seed, .. } = campaign.missions[0].findings;
    let assumed = campaign.scenarios().flat_map(|one| &one.assumed).map(|one| &one.key);
    let envelope = Envelope {
        scenario: &Campaign::name_of(campaign.scenarios()),
        complete: campaign.ladder.is_some(),
        assumed: Vec::from_iter(IndexSet::<&Key>::from_iter(assumed)),
        rests_on_stand_ins: campaign.scenarios().any(Scenario::rests_on_stand_ins),
        ..Envelope::new(Campaign::COMMAND, scenario, seed, CampaignJson::of(campaign))
    };
    envelope.write(output)
}

pub(crate) fn write_check_json(
    scenario: &Scenario,
    seed: u64,
    warnings: &[String],
    output: impl Write,
) -> io::Result<()> {
    Envelope::new("check", scenario, seed, CheckJson::of(scenario, warnings)).write(output)
}
