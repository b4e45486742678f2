//! The command that repeats the results of a folder, when it is run there.

use itertools::Itertools;
use toml::Value;

use crate::report::file_names::{SCENARIO, mission_files};
use crate::report::wording::text::one_line;
use crate::report::wording::values::hundredths;
use crate::scenario::{Change, Key, Override, Sweep, Variant};
use crate::study::{Campaign, Comparison, Findings, Ladder, Question, Replay, Tuning};

/// The seed, games, policies and language need no flag: they are in the scenario's `[run]`.
pub(crate) fn command(findings: &Findings<'_>, csv_style: Option<&str>) -> String {
    let mut words = vec![format!("hybrid-balance {} {SCENARIO}", findings.question.word())];
    match (findings.question, &findings.comparison, &findings.tuning) {
        (Question::Compare, Some(comparison), _) => {
            words.extend(compare_flags(comparison, &findings.scenario.variant_names()));
        }
        (Question::Tune, _, Some(tuning)) => words.extend(tune_flags(tuning)),
        _ => {}
    }
    let ladder = findings.ladder.iter().filter(|_| findings.question == Question::Ladder);
    words.extend(ladder.flat_map(ladder_flags));
    words.extend(csv_style.map(|style| format!("--csv-style {style}")));
    format!("{} --out again", words.join(" "))
}

pub(crate) fn campaign(campaign: &Campaign<'_>, csv_style: Option<&str>) -> String {
    let mut words: Vec<String> = mission_files(campaign.scenarios()).collect();
    words.extend(campaign.named.iter().map(|name| format!("--variant={}", name_of(name))));
    words.extend(campaign.sweeps.iter().map(vary));
    words.extend(csv_style.map(|style| format!("--csv-style {style}")));
    format!("hybrid-balance {} {} --out again", Campaign::COMMAND, words.join(" "))
}

pub(crate) fn replay_command(replay: &Replay) -> String {
    let Replay { variant, contender, game, .. } = replay;
    let policy = name_of(&contender.name);
    let set =
        |Change { key, new, .. }: &Change| format!(" --set {}", assignment(key, &literal(new)));
    let variant = match variant.name.plain.as_str() {
        _ if replay.is_duel() => " --opponent thinking".to_owned(),
        // A mindless plan is no part of the scenario, so its rows go on the command line.
        Variant::BASELINE => variant.changes.iter().map(set).collect(),
        name => format!(" --variant={}", name_of(name)),
    };
    format!("hybrid-balance replay {SCENARIO} --game {game} --policy={policy}{variant}")
}

fn compare_flags(comparison: &Comparison, all: &[&str]) -> Vec<String> {
    let skipped = || comparison.skipped.iter().map(String::as_str);
    let played = || comparison.named().iter().map(|result| result.variant.name.plain.as_str());
    let unskipped = all.iter().copied().filter(|name| !skipped().any(|other| other == *name));
    if comparison.sweeps.is_empty() && played().eq(unskipped) {
        return Vec::new();
    }
    let named = played().chain(skipped()).map(|name| format!("--variant={}", name_of(name)));
    named.chain(comparison.sweeps.iter().map(vary)).collect()
}

fn tune_flags(Tuning { targets, tolerance, sweeps, .. }: &Tuning) -> Vec<String> {
    // Without its sign, a target of 1% or less would be taken for a fraction.
    let sign = |target: f64| if target <= 0.01 { "%" } else { "" };
    let targets = targets.iter().map(|tuned| tuned.target);
    let targets = targets.map(|target| format!("--target {}{}", hundredths(target), sign(target)));
    let tolerance = format!("--tolerance {}", hundredths(*tolerance));
    targets.chain([tolerance]).chain(sweeps.iter().map(vary)).collect()
}

fn ladder_flags(Ladder { sweeps, advice, .. }: &Ladder) -> Vec<String> {
    let records = advice.iter().flat_map(|advice| &advice.records);
    sweeps.iter().map(vary).chain(records.map(|record| format!("--record {record}"))).collect()
}

fn vary(Sweep { key, points }: &Sweep) -> String {
    // A bare word spares the inner quotes, on which shells disagree.
    let spell = |point: &Override| match point.label() {
        word if word.chars().all(|letter| letter.is_alphabetic() || letter == '_') => word,
        _ => literal(&point.value()),
    };
    let numbers: Option<Vec<i64>> = points.iter().map(|point| point.value().as_integer()).collect();
    let values = match numbers.as_deref() {
        Some(all @ &[first, _, .., last]) if all.iter().copied().eq(first..=last) => {
            format!("{first}..{last}")
        }
        _ => points.iter().map(spell).join(","),
    };
    format!("--vary {}", assignment(key, &values))
}

/// Between double quotes, which are all that cmd.exe knows, some shell still acts on these.
fn is_special(letter: char) -> bool {
    "\"$`\\!%".contains(letter) || one_line(&letter.to_string()) != letter.to_string()
}

/// A variant's or a policy's name as one word, in which `?` stands for any character.
fn name_of(name: &str) -> String {
    format!("\"{}\"", name.replace(is_special, "?"))
}

/// `KEY=VALUE` as one word.
fn assignment(key: &Key, value: &str) -> String {
    let part = |part: &String| match Key::of(&[part]).to_string() {
        bare if bare == *part => bare,
        _ if !part.contains('\'') => format!("'{part}'"),
        quoted => quoted.replace('"', "\\\""),
    };
    format!("\"{}={value}\"", key.parts().iter().map(part).join("."))
}

/// A TOML value, to stand between a shell's double quotes.
fn literal(value: &Value) -> String {
    let text = |text: &str| {
        if !text.contains(|letter| is_special(letter) || letter == '\'') {
            return format!("'{text}'");
        }
        // cmd.exe takes the inner quote for the end of the outer ones, so no sign may stand bare.
        let spelt = |letter: char| match is_special(letter) || "&|<>^() ".contains(letter) {
            true => format!("\\u{:04X}", u32::from(letter)),
            false => letter.to_string(),
        };
        format!("\\\"{}\\\"", text.chars().map(spelt).collect::<String>())
    };
    match value {
        Value::String(string) => text(string),
        Value::Array(items) => format!("[{}]", items.iter().map(literal).join(",")),
        Value::Table(table) => {
            let entry = |(name, value): (&String, _)| format!("{}={}", text(name), literal(value));
            format!("{{{}}}", table.iter().map(entry).join(","))
        }
        _ => value.to_string(),
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::scenario::Scenario;

    const NAMES: [&str; 6] =
        ["a\tb", "l'été\n\\ $HOME", "\u{202e}a", "50% \"off\" & more!", "a  b", "`x`"];

    /// What a shell makes of one word, of which cmd.exe would expand or obey nothing either.
    fn read_back(word: &str) -> String {
        let outside_quotes: String = word.split('"').step_by(2).collect();
        assert!(!word.contains(['%', '!']) && !outside_quotes.contains(['&', '|', '<', '>', '^']));
        let command = format!("printf %s {}", one_line(word));
        String::from_utf8(Command::new("sh").args(["-c", &command]).output().unwrap().stdout)
            .unwrap()
    }

    #[test]
    fn any_value_and_any_name_can_be_typed_as_printed() {
        for name in NAMES {
            let value = Value::from(vec![name]);
            let typed = read_back(&assignment(&Key::of(&["places", "a b"]), &literal(&value)));
            let set = Override::parse(&typed).unwrap();
            assert_eq!((set.key.last(), set.value()), ("a b", value));

            let key = serde_json::to_string(name).unwrap();
            let file = format!("include = 'chapel'\n[variants.{key}]\nbonus.die = 4");
            let scenario = Scenario::from_text(&file, &[]).unwrap();
            assert_eq!(scenario.variant(&read_back(&name_of(name))).unwrap().name.plain, name);
        }
    }
}
