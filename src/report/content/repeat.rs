//! The command that repeats the results of a folder, when it is run there.

use itertools::Itertools;

use crate::report::file_names::{SCENARIO, mission_files};
use crate::report::wording::text::one_line;
use crate::report::wording::values::hundredths;
use crate::scenario::{Change, Override, Sweep, Variant};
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
    words.extend(campaign.named.iter().map(|name| format!("--variant={}", quoted(name))));
    words.extend(campaign.sweeps.iter().map(vary));
    words.extend(csv_style.map(|style| format!("--csv-style {style}")));
    format!("hybrid-balance {} {} --out again", Campaign::COMMAND, words.join(" "))
}

pub(crate) fn replay_command(replay: &Replay) -> String {
    let Replay { variant, contender, game, .. } = replay;
    let policy = quoted(&contender.name);
    let set =
        |Change { key, new, .. }: &Change| format!(" --set {}", quoted(&format!("{key}={new}")));
    let variant = match variant.name.plain.as_str() {
        _ if replay.is_duel() => " --opponent thinking".to_owned(),
        // A mindless plan is no part of the scenario, so its rows go on the command line.
        Variant::BASELINE => variant.changes.iter().map(set).collect(),
        name => format!(" --variant={}", quoted(name)),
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
    let named = played().chain(skipped()).map(|name| format!("--variant={}", quoted(name)));
    named.chain(comparison.sweeps.iter().map(vary)).collect()
}

fn tune_flags(Tuning { targets, tolerance, sweeps, .. }: &Tuning) -> Vec<String> {
    let targets = targets.iter().map(|tuned| format!("--target {}%", hundredths(tuned.target)));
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
        _ => point.value().to_string(),
    };
    let numbers: Option<Vec<i64>> = points.iter().map(|point| point.value().as_integer()).collect();
    let values = match numbers.as_deref() {
        Some(all @ &[first, _, .., last]) if all.iter().copied().eq(first..=last) => {
            format!("{first}..{last}")
        }
        _ => points.iter().map(spell).join(","),
    };
    format!("--vary {}", quoted(&format!("{key}={values}")))
}

/// As one word of a shell command, in which nothing is expanded.
fn quoted(text: &str) -> String {
    if one_line(text) != text {
        // A page cannot show a tab or a control character, so the shell is given its bytes.
        let spell = |byte: u8| match byte {
            b' '..=b'~' if !b"'\\".contains(&byte) => char::from(byte).to_string(),
            _ => format!("\\x{byte:02x}"),
        };
        format!("$'{}'", text.bytes().map(spell).collect::<String>())
    } else if text.contains(['"', '$', '`', '\\', '!']) {
        format!("'{}'", text.replace('\'', r"'\''"))
    } else {
        format!("\"{text}\"")
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::process::Command;

    use super::{one_line, quoted};

    #[test]
    fn a_shell_reads_back_any_name_as_a_page_shows_it() {
        for name in ["a\tb", "l'été\n\\ $HOME", "\u{202e}a", "it's $5", "a  b"] {
            let command = format!("printf %s {}", one_line(&quoted(name)));
            let printed = Command::new("bash").args(["-c", &command]).output().unwrap().stdout;
            assert_eq!(printed, name.as_bytes(), "{command}");
        }
    }
}
