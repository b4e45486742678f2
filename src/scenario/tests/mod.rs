//! Scenarios as their owners write them, well or badly.

mod arguments;
mod cards;
mod diagnostics;
mod duel;
mod edits;
mod fuzz;
mod layers;
mod limits;
mod manual;
mod mission_refusals;
mod mission_warnings;
mod missions;
mod names;
mod ordinary_files;
pub(crate) mod random_mission;
mod random_scenarios;
mod refusals;
mod slips;
mod stand_ins;
mod variants;
mod warnings;
mod written_files;

use std::fs;

use tempfile::TempDir;

use super::layers::built_in;
use super::schema::{Entry, top_keys};
use super::toml::{Layer, Node, Result};
use super::*;
use crate::board::Id;
use crate::rules::*;
use crate::wording::Language;

/// The built-in laboratory, with a file laid over it.
fn try_over(text: &str, overrides: &[&str]) -> Result<Scenario> {
    Scenario::from_text(&format!("include = \"laboratory\"\n{text}"), overrides)
}

#[track_caller]
fn over(text: &str) -> Scenario {
    loaded(try_over(text, &[]))
}

/// The built-in laboratory, with `--set` arguments.
#[track_caller]
fn set(overrides: &[&str]) -> Scenario {
    loaded(Scenario::load("laboratory", overrides))
}

#[track_caller]
fn loaded<T>(result: Result<T>) -> T {
    match result {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}

/// Loads the first of these files, from a folder of their own.
fn load_files(files: &[(&str, impl AsRef<[u8]>)]) -> Result<Scenario> {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Scenario::load(folder.path().join(files[0].0), &[])
}

fn key(text: &str) -> Key {
    Key::parse(text).unwrap()
}

fn number(scenario: &Scenario, name: &str) -> Option<i64> {
    scenario.number(&key(name))
}

/// The changes of a variant, as people are shown them.
#[track_caller]
fn changes(variant: Result<Variant>) -> Vec<String> {
    loaded(variant).changes.iter().map(Change::to_string).collect()
}

/// Everything that a game is played by, in a form that can be compared.
fn played(rules: &Rules) -> String {
    format!("{rules:?} {:?}", rules.map.rows())
}

/// The file that a report would store.
fn stored(scenario: &Scenario) -> String {
    scenario.to_standalone(1, 10_000, &[])
}

/// Compares long texts, and shows only the first line that differs.
#[track_caller]
fn assert_same_lines(found: &str, expected: &str) {
    found.lines().zip(expected.lines()).for_each(|(found, expected)| assert_eq!(found, expected));
    assert_eq!(found.len(), expected.len());
}

/// Whether a text starts with the first piece of a pattern and holds the others, in order.
/// ` ~ ` stands between the pieces.
fn matches(text: &str, pattern: &str) -> bool {
    let mut pieces = pattern.split(" ~ ");
    let rest = text.strip_prefix(pieces.next().unwrap());
    rest.and_then(|rest| pieces.try_fold(rest, |rest, piece| Some(rest.split_once(piece)?.1)))
        .is_some()
}

/// What is wrong with a refusal, if anything: it must match the pattern, and offer a remedy in
/// both languages.
fn flaw<T>(result: Result<T>, pattern: &str) -> Option<String> {
    let Err(error) = result else { return Some(format!("accepted, instead of: {pattern}")) };
    let message = error.to_string();
    println!("{message}");
    let [english, french] =
        [Language::English, Language::French].map(|it| error.diagnostics(it).remove(0));
    let is_translated = english.message != french.message
        && english.help.is_none_or(|help| Some(help) != french.help);
    let fits = matches(&message, pattern) && message.contains("\n  help: ") && is_translated;
    (!fits).then(|| format!("{message}\ninstead of: {pattern}"))
}

#[track_caller]
fn assert_refused<T>(result: Result<T>, pattern: &str) {
    assert_no_flaws(flaw(result, pattern));
}

#[track_caller]
fn assert_no_flaws(flaws: impl IntoIterator<Item = String>) {
    let flaws: Vec<String> = flaws.into_iter().collect();
    assert!(flaws.is_empty(), "{}", flaws.join("\n\n"));
}

/// The cases of a table: an input of one line or more, then a line `=> pattern`.
fn cases(table: &str) -> Vec<(String, &str)> {
    let (mut cases, mut input) = (Vec::new(), Vec::new());
    for line in table.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match line.strip_prefix("=> ") {
            Some(pattern) => cases.push((std::mem::take(&mut input).join("\n"), pattern)),
            None => input.push(line),
        }
    }
    assert!(input.is_empty() && !cases.is_empty(), "a case lacks its pattern");
    cases
}

/// How many rounds a random test runs: `quick`, or what `HYBRID_FUZZ` asks for.
fn fuzz_rounds(quick: u64) -> u64 {
    std::env::var("HYBRID_FUZZ").map_or(quick, |rounds| rounds.parse().unwrap())
}

impl std::fmt::Display for Change {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let brief = |value: &::toml::Value| match value {
            ::toml::Value::String(text) => (!text.contains('\n')).then(|| text.clone()),
            ::toml::Value::Array(_) | ::toml::Value::Table(_) => None,
            _ => Some(value.to_string()),
        };
        let old = self.old.as_ref().map_or(Some("none".to_owned()), brief);
        match old.zip(brief(&self.new)) {
            Some((old, new)) => write!(f, "{} {old} → {new}", self.key),
            None => write!(f, "{} replaced", self.key),
        }
    }
}
