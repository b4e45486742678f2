//! Findings as one JSON object.

use std::io::{self, Write};

use itertools::Itertools;
use serde::{Serialize, Serializer};

use super::rows::{self, comparison, duel, ladder, players, replay, sensitivity, tuning};
use crate::report::fields::{Fields, fields};
use crate::scenario::{Override, Scenario};
use crate::study::{Campaign, Findings, Question, VariantResult};

/// The version of the keys. New keys do not raise it.
const FORMAT: u32 = 1;

/// The keys that every command has.
fn envelope(command: &str, scenario: &Scenario, seed: u64) -> Fields {
    let Scenario { note, fairness, assumed, training_games, .. } = scenario;
    fields! {
        format: FORMAT,
        command,
        version: env!("CARGO_PKG_VERSION"),
        scenario: scenario.name(),
        note: note.as_deref(),
        seed,
        complete: true,
        assumed: assumed.iter().map(|assumption| &assumption.key).collect_vec(),
        rests_on_stand_ins: scenario.rests_on_stand_ins(),
        fair_band: [fairness.band.low, fairness.band.high],
        confidence: (fairness.confidence.level() * 1e6).round() / 1e8,
        training_games,
    }
}

/// There can be thousands of variants, so each becomes fields only as it is written.
#[derive(Serialize)]
struct Answers<'f> {
    #[serde(flatten)]
    head: Fields,
    #[serde(skip_serializing_if = "Option::is_none")]
    variants: Option<&'f [VariantResult]>,
    #[serde(flatten)]
    tail: Fields,
}

impl Serialize for VariantResult {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        comparison::json(self).serialize(serializer)
    }
}

/// A part is there if the command asks for it, and is empty if the work stopped before it.
pub(crate) fn write_findings(findings: &Findings<'_>, output: &mut dyn Write) -> io::Result<()> {
    let Findings { question, scenario, seed, complete, .. } = *findings;
    let asks = |part: Question| question == part || question == Question::Report;
    let levels = findings.ladder.as_ref();
    let duel = findings.duel.as_ref().map(|found| duel::json(found, levels));
    let left_out = findings.comparison.as_ref().map(|all| &all.left_out);
    let unplayable = (findings.tuning.as_ref().map(|tuning| &tuning.left_out).or(left_out))
        .filter(|_| matches!(question, Question::Compare | Question::Tune))
        .map(|points| Vec::from_iter(points.iter().map(|one| Override::name_of(&one.point))));

    let head = envelope(question.word(), scenario, seed);
    let head = fields! { ..head, complete, ..players::mission_fault(findings) };
    let compares = asks(Question::Run) || asks(Question::Compare);
    let compared = findings.comparison.as_ref().filter(|_| compares);
    let tail = fields! {
        ..compared.map(|all| fields! { skipped_variants: all.skipped }),
        ..unplayable.map(|points| fields! { unplayable: points }),
        ..asks(Question::Duel).then(|| fields! { duel }),
        ..asks(Question::Report).then(|| fields! {
            skill: players::skill(findings).collect_vec(),
            curves: findings.curves.iter().map(comparison::curve_json).collect_vec(),
            ..players::closeup(findings),
        }),
        ..asks(Question::Ladder).then(|| ladder::json(levels)),
        ..asks(Question::Tune).then(|| tuning::json(findings)),
        ..asks(Question::Sensitivity).then(|| sensitivity::json(findings)),
        ..findings.replay.as_ref().map(|one| replay::json(findings, one)),
    };
    let variants = compares.then_some(compared.map_or(&[][..], |all| &all.variants));
    serde_json::to_writer_pretty(&mut *output, &Answers { head, variants, tail })?;
    writeln!(output)
}

/// The keys that every command has are the first mission's, but for those that can speak for all.
pub(crate) fn campaign(campaign: &Campaign<'_>) -> String {
    let Findings { scenario, seed, .. } = campaign.missions[0].findings;
    let assumed = campaign.scenarios().flat_map(|one| &one.assumed).map(|one| &one.key);
    text(fields! {
        ..envelope(Campaign::COMMAND, scenario, seed),
        scenario: Campaign::name_of(campaign.scenarios()),
        complete: campaign.is_complete(),
        assumed: assumed.unique().collect_vec(),
        rests_on_stand_ins: campaign.scenarios().any(Scenario::rests_on_stand_ins),
        ..rows::campaign::json(campaign),
    })
}

pub(crate) fn check(scenario: &Scenario, seed: u64, warnings: &[String]) -> String {
    text(fields! { ..envelope("check", scenario, seed), ..rows::check::json(scenario, warnings) })
}

fn text(object: Fields) -> String {
    format!("{:#}\n", serde_json::Value::Object(object))
}
