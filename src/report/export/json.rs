//! Findings as one JSON object.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json};

use crate::game::Outcome;
use crate::report::content::narration::{Line, narrate};
use crate::rules::{Rules, Side};
use crate::scenario::{Band, Change, Override, Scenario};
use crate::stats::Estimate;
use crate::study::{
    Cell, Comparison, Contender, Findings, Question, Reach, Replay, Robustness, Sample,
    Sensitivity, SkillLevel, Spread, Swing, Tuned, Tuning, VariantResult, Verdict,
};

/// The version of the keys. New keys do not raise it.
const FORMAT: u32 = 1;
/// The names of [`Sample::outline`]'s numbers.
pub(super) const OUTLINE: [&str; 5] = ["min", "p05", "median", "p95", "max"];

#[derive(Serialize)]
struct Results<'f> {
    #[serde(flatten)]
    head: Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    variants: Option<Variants<'f>>,
    #[serde(flatten)]
    rest: Value,
}

/// Written one at a time, since there can be thousands.
struct Variants<'f>(Option<&'f Comparison>);

impl Serialize for Variants<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let each = self.0.iter().flat_map(|all| all.variants.iter().map(|one| variant(all, one)));
        serializer.collect_seq(each)
    }
}

pub(crate) fn write_json(findings: &Findings<'_>, output: impl Write) -> io::Result<()> {
    let Findings { question, scenario, seed, complete, .. } = *findings;
    let answers = |part: Question| question == part || question == Question::Report;
    let compares = answers(Question::Run) || answers(Question::Compare);
    let mut rest: Vec<Value> = Vec::new();
    rest.extend(findings.comparison.as_ref().map(|all| json!({ "skipped_variants": all.skipped })));
    if question == Question::Report {
        let skill: Vec<Value> =
            findings.skill.iter().map(|one| level(one, &scenario.rules)).collect();
        let curves: Vec<Value> = findings.curves.iter().map(curve).collect();
        rest.push(json!({ "skill": skill, "curves": curves }));
    }
    if answers(Question::Tune) {
        rest.push(findings.tuning.as_ref().map_or(json!({ "targets": [] }), tuning));
    }
    if answers(Question::Sensitivity) {
        rest.push(
            findings
                .sensitivity
                .as_ref()
                .map_or(json!({ "keys": [] }), |found| sensitivity(found, scenario)),
        );
    }
    rest.extend(findings.replay.as_ref().map(replay));
    let head = envelope(question.command(), scenario, seed, complete);
    let variants = compares.then_some(Variants(findings.comparison.as_ref()));
    write(&Results { head, variants, rest: merged(rest) }, output)
}

pub(crate) fn write_check_json(
    scenario: &Scenario,
    seed: u64,
    warnings: &[String],
    output: impl Write,
) -> io::Result<()> {
    let rules = &scenario.rules;
    let force = |side: Side| -> Map<String, Value> {
        let types = rules.fielded(side).into_iter();
        types.map(|(profile, number)| (rules.profile(profile).key.clone(), number.into())).collect()
    };
    let keys = scenario.ledger.iter().map(
        |(key, setting)| json!({ "key": key, "value": setting.value, "layer": setting.layer() }),
    );
    let body = json!({
        "map": rules.map.rows(),
        "forces": { "griffon": force(Side::Griffon), "scorpion": force(Side::Scorpion) },
        "warnings": warnings,
        "keys": keys.collect::<Value>(),
    });
    write(&merged([envelope("check", scenario, seed, true), body]), output)
}

fn write(value: &impl Serialize, mut output: impl Write) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut output, value)?;
    writeln!(output)
}

/// One object with the keys of several.
fn merged(objects: impl IntoIterator<Item = Value>) -> Value {
    let entries = objects.into_iter().flat_map(|object| match object {
        Value::Object(entries) => entries,
        _ => Map::new(),
    });
    Value::Object(entries.collect())
}

fn envelope(command: &str, scenario: &Scenario, seed: u64, complete: bool) -> Value {
    let Scenario { name, note, fairness, assumed, .. } = scenario;
    json!({
        "format": FORMAT,
        "command": command,
        "version": env!("CARGO_PKG_VERSION"),
        "scenario": name.plain,
        "note": note.as_deref(),
        "seed": seed,
        "complete": complete,
        "assumed": assumed.iter().map(|assumption| &assumption.key).collect::<Vec<_>>(),
        "rests_on_stand_ins": scenario.rests_on_stand_ins(),
        "fair_band": [fairness.band.low, fairness.band.high],
        "confidence": (fairness.confidence.level() * 1e6).round() / 1e8,
    })
}

fn changes(changes: &[Change]) -> Map<String, Value> {
    changes.iter().map(|change| (change.key.to_string(), json!(change.new))).collect()
}

fn win_rate(Estimate { value, low, high }: Estimate) -> Value {
    json!({ "griffon_win_rate": value, "griffon_win_rate_low": low, "griffon_win_rate_high": high })
}

/// A policy's name and, for look-ahead, the script that its playouts follow.
fn policy(Contender { name, player, .. }: &Contender, rules: &Rules) -> Value {
    match player.playouts {
        None => json!({ "policy": name }),
        Some(playouts) => {
            json!({ "policy": name, "playouts": playouts, "script": rules.script(player.script).name })
        }
    }
}

fn variant(comparison: &Comparison, result: &VariantResult) -> Value {
    let VariantResult { variant, judgement, .. } = result;
    json!({
        "name": variant.name,
        "changes": changes(&variant.changes),
        "verdict": judgement.verdict,
        "best_policy": comparison.contenders[judgement.best].name,
        "best_rate_low": judgement.best_rate.low,
        "best_rate_high": judgement.best_rate.high,
        "games_to_settle": judgement.games_to_settle,
        "policies": comparison.cells_of(result).map(cell).collect::<Value>(),
    })
}

fn cell(cell: Cell<'_>) -> Value {
    let tally = &cell.result.tally;
    let reinforcements =
        cell.reinforcements().map(|(kind, games)| (kind.key.clone(), games.mean()));
    let difference = cell.result.difference.map(|shift| {
        let test = json!({ "changed_games": shift.changed_games, "p_value": shift.p_value, "is_real": shift.is_real });
        merged([json!(shift.estimate), test])
    });
    merged([
        policy(cell.contender, &cell.variant.rules),
        json!({ "games": tally.games(), "griffon_wins": tally.wins().successes }),
        win_rate(cell.result.win_rate),
        json!({
            "casualty_loss_rate": tally.share(Outcome::Casualties).rate(),
            "time_loss_rate": tally.share(Outcome::Time).rate(),
            "rounds": tally.per_game(tally.rounds),
            "activations": tally.per_game(tally.activations),
            "griffons_lost": tally.per_game(tally.griffons_lost),
            "doors_destroyed": tally.per_game(tally.doors_destroyed),
            "card_tests": tally.per_game(tally.bonuses.total()),
            "reinforcements": reinforcements.collect::<Value>(),
            "bonus_counts": (0..tally.bonuses.counts().len().max(1)).map(|bonus| tally.bonuses.count(bonus)).collect::<Value>(),
            "difference": difference,
        }),
    ])
}

fn level(SkillLevel { contender, wins, judgement }: &SkillLevel, rules: &Rules) -> Value {
    merged([
        json!({ "policy": contender.name, "playouts": 0, "script": contender.name }),
        policy(contender, rules),
        json!({ "games": wins.trials, "griffon_wins": wins.successes }),
        win_rate(judgement.best_rate),
        json!({ "verdict": judgement.verdict, "games_to_settle": judgement.games_to_settle }),
    ])
}

fn curve(curve: &Comparison) -> Value {
    let point = |(value, result): (&Override, &VariantResult)| {
        let best = &curve.contenders[result.judgement.best].name;
        merged([
            json!({ "value": value.value(), "best_policy": best }),
            win_rate(result.judgement.best_rate),
        ])
    };
    let points: Value = curve.sweeps[0].points.iter().zip(curve.grid()).map(point).collect();
    json!({ "key": curve.sweeps[0].key, "games": curve.games, "points": points })
}

fn tuning(tuning: &Tuning) -> Value {
    let target = |tuned: &Tuned| {
        merged([
            json!({
                "target": tuned.target,
                "reached": tuned.reach == Reach::Reached,
                "changes": changes(&tuned.changes),
                "size": tuned.size(),
            }),
            policy(&tuning.contenders[tuned.judgement.best], &tuned.rules),
            json!({ "games": tuning.games }),
            win_rate(tuned.judgement.best_rate),
        ])
    };
    json!({
        "targets": tuning.targets.iter().map(target).collect::<Value>(),
        "search": { "tolerance": tuning.tolerance, "settings": tuning.settings_tried, "games": tuning.search_games },
    })
}

fn sensitivity(sensitivity: &Sensitivity, scenario: &Scenario) -> Value {
    let (rules, band) = (&scenario.rules, scenario.fairness.band);
    let swing = |swing: &Swing| {
        json!({
            "key": swing.key,
            "assumed": swing.assumed,
            "low": swing.ends[0],
            "high": swing.ends[1],
            "griffon_win_rate_at_low": swing.win_rates[0].value,
            "griffon_win_rate_at_high": swing.win_rates[1].value,
            "swing": swing.difference,
        })
    };
    let probe = merged([
        policy(&sensitivity.contender, rules),
        json!({ "games": sensitivity.games_per_end }),
        win_rate(sensitivity.win_rate),
    ]);
    json!({
        "keys": sensitivity.swings.iter().map(swing).collect::<Value>(),
        "keys_played_by": probe,
        "spread": sensitivity.spread.as_ref().map(|found| spread(found, band)),
    })
}

fn spread(spread: &Spread, band: Band) -> Value {
    let outline = |sample: &Sample| OUTLINE.into_iter().zip(sample.outline()).collect::<Value>();
    let variant = |variant: &Robustness| {
        json!({
            "name": variant.variant,
            "settings": variant.effects.len(),
            "effect": variant.own_effect,
            "effects": outline(&variant.effects),
            "same_sign_share": variant.same_sign_share(),
        "no_effect_share": variant.no_effect_share(),
        })
    };
    json!({
        "settings": spread.drawn(),
        "unplayable": spread.unplayable.len(),
        "games": spread.games_per_setting,
        "griffon_win_rates": spread.win_rates().as_ref().map(outline),
        "band_shares": (["below", "within", "above"].into_iter().zip(spread.shares_around(band)).collect::<Value>()),
        "verdict_shares": Verdict::ALL.into_iter().map(|one| (one.key(), spread.share(one))).collect::<Value>(),
        "variants": spread.variants.iter().map(variant).collect::<Value>(),
    })
}

fn replay(replay: &Replay) -> Value {
    let rules = &replay.variant.rules;
    let event = |line: &Line<'_>| {
        let mut event = json!({
            "round": line.moment.scene.round,
            "kind": line.kind,
            "figure": line.figure.map(|figure| rules.name_of(figure)),
            "rolls": line.rolls,
            "text": line.text,
        });
        if !line.orders.is_empty() {
            event["orders"] = json!(line.orders);
        }
        event
    };
    merged([
        json!({ "game": replay.game, "variant": replay.variant.name }),
        policy(&replay.contender, rules),
        json!({
            "outcome": replay.outcome,
            "rounds": replay.rounds(),
            "events": narrate(replay).iter().map(event).collect::<Value>(),
        }),
    ])
}
