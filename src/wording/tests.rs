//! The catalogues against each other, and against every use of them in the source.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::Language::{self, English, French};
use super::catalogue::{say, sources};
use super::values::{Decimal, Interval, Percent, Points, Rate, RoundPercent};

type Names = BTreeSet<String>;

/// Each message of a language, with the arguments that it reads.
fn messages(language: Language) -> BTreeMap<String, Names> {
    let mut messages: BTreeMap<String, Names> = BTreeMap::new();
    for &source in sources(language) {
        let parsed = fluent_syntax::parser::parse_runtime(source);
        for entry in parsed.unwrap_or_else(|(_, faults)| panic!("{language}: {faults:?}")).body {
            let Entry::Message(message) = entry else { panic!("{entry:?} is no message") };
            let (id, mut read) = (message.id.name, Names::new());
            note_arguments(&message.value.expect(id), &mut read);
            message.attributes.iter().for_each(|help| note_arguments(&help.value, &mut read));
            assert!(messages.insert(id.to_owned(), read).is_none(), "{language}: {id} twice");
        }
    }
    messages
}

fn note_arguments(pattern: &Pattern<&str>, read: &mut Names) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let inline = match expression {
            Expression::Inline(inline) => inline,
            Expression::Select { selector, variants } => {
                variants.iter().for_each(|variant| note_arguments(&variant.value, read));
                selector
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => _ = read.insert(id.name.to_owned()),
            InlineExpression::StringLiteral { .. } => {}
            other => panic!("a message stands alone, without {other:?}"),
        }
    }
}

/// Each use of the macros in a folder's code and templates: the message, and the arguments given.
fn uses(folder: &Path) -> Vec<(String, Names)> {
    let mut found: Vec<(String, Names)> = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(uses(&path));
        } else if !path.ends_with("tests.rs") && path.extension().is_some_and(|it| it != "ttf") {
            let text = fs::read_to_string(&path).unwrap();
            let code: String = text.lines().filter(|line| !line.trim().starts_with("//")).collect();
            for (opening, id_at) in
                [("say!(", 1), ("phrase!(", 0), ("fault!(", 0), ("warning!(", 0)]
            {
                for (start, _) in code.match_indices(opening) {
                    let call = parts_of_call(&code[start + opening.len()..]);
                    let name = |part: &String| part.split('=').next().unwrap().trim().to_owned();
                    let given = call[id_at + 1..].iter().map(name).filter(|name| !name.is_empty());
                    found.push((call[id_at].trim().trim_matches('"').to_owned(), given.collect()));
                }
            }
        }
    }
    found
}

/// What stands between the commas of a call, from just after its opening bracket.
fn parts_of_call(code: &str) -> Vec<String> {
    let (mut parts, mut depth, mut quoted) = (vec![String::new()], 0, false);
    for letter in code.chars() {
        match letter {
            '"' => quoted = !quoted,
            _ if quoted => {}
            ')' if depth == 0 => return parts,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            ',' if depth == 0 => {
                parts.push(String::new());
                continue;
            }
            _ => {}
        }
        parts.last_mut().unwrap().push(letter);
    }
    panic!("a call is not closed: {parts:?}")
}

#[test]
fn no_message_is_missing_unused_or_short_of_an_argument() {
    let uses = uses(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let used: Names = uses.iter().map(|(id, _)| id.clone()).collect();
    let catalogues: Vec<_> = Language::ALL.iter().map(|&language| messages(language)).collect();
    for (language, catalogue) in Language::ALL.iter().zip(&catalogues) {
        let held: Names = catalogue.keys().cloned().collect();
        assert_eq!(&used - &held, Names::new(), "missing in {language}");
        assert_eq!(&held - &used, Names::new(), "unused in {language}");
    }
    for (id, given) in &uses {
        let read: Names = catalogues.iter().flat_map(|catalogue| catalogue[id].clone()).collect();
        assert_eq!(given, &read, "the arguments given to {id}, and those that it reads");
    }
}

#[test]
fn numbers_and_lists_read_as_each_language_writes_them() {
    let written = |language: Language| {
        [
            language.show(1_002_003),
            language.show(Decimal(-1234.5, 2)),
            language.show(Percent(0.3466)),
            language.show(RoundPercent(0.07)),
            language.and([Points(0.024), Points(-0.367), Points(-0.0001), Points(0.0)]),
            language.or(["a", "b"]),
            say!(language, "range", low = 999, high = 1000),
        ]
        .join(" | ")
        .replace('\u{a0}', "~")
    };
    assert_eq!(
        written(English),
        "1,002,003 | -1,234.50 | 35% | 7% | +2.4, -37, -0.0 and 0 | a or b | 999 to 1,000"
    );
    assert_eq!(
        written(French),
        "1~002~003 | -1~234,50 | 35~% | 7~% | +2,4, -37, -0,0 et 0 | a ou b | 999 à 1~000"
    );
}

#[test]
fn a_rate_has_a_decimal_only_if_it_is_that_well_known() {
    let shown = |value: f64, margin: f64| {
        let rate = crate::stats::Estimate { value, low: value - margin, high: value + margin };
        format!("{} ({})", English.show(Rate(rate)), English.show(Interval(rate)))
    };
    assert_eq!(shown(0.671, 0.03), "67% (64 to 70%)");
    assert_eq!(shown(0.671, 0.003), "67.1% (66.8 to 67.4%)");
    let ends = [0.0, 0.0004, 0.005, 0.997, 1.0].map(|rate| English.show(Percent(rate)));
    assert_eq!(ends, ["0%", "under 1%", "under 1%", "over 99%", "100%"]);
}

/// A message falls back on its last case, so a word that has none would go unnoticed.
#[test]
fn every_word_has_a_case_of_its_own() {
    use crate::game::Outcome;
    use crate::rules::{Condition, Timing, Word};
    use crate::study::{Fit, Reach, Showcase, Steadiness};

    let mut conditions = Condition::all_words();
    conditions.retain(|&word| word != Condition::GoalInReach.word());
    let chosen_by = [
        ("rule-condition", conditions),
        ("outcome", Outcome::all_words()),
        ("rule-timing", Timing::all_words()),
        ("showcase", Showcase::all_words()),
        ("robustness-group", Steadiness::all_words()),
        ("tuning-setting", Reach::all_words()),
        ("ladder-fairest", Fit::all_words()),
    ];
    for language in Language::ALL {
        let catalogue = sources(language).concat();
        for (id, words) in &chosen_by {
            let (_, message) = catalogue.split_once(&format!("\n{id} = ")).unwrap();
            let (cases, _) = message.split_once("\n}").unwrap();
            assert!(
                words.iter().all(|word| cases.contains(&format!("[{word}]"))),
                "{language}: {id}"
            );
        }
    }
}
