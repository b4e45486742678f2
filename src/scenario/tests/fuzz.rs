//! Random text through the parsers. Set `HYBRID_FUZZ` to a number of rounds for a long run.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use super::*;

const KEYS: &str = "bonus die threshold figures pest nv name reinforcements events swarm effect \
    kind on mission destroy forces griffon board map variants assumed run policies rush rows \
    reactions fairness band remove * * '*' \"a.b\" é";
const TOKENS: [&str; 46] = [
    "0",
    "1",
    "2",
    "9",
    "10",
    "-",
    "+",
    "_",
    ".",
    "..",
    "..=",
    ",",
    ",",
    "=",
    " ",
    "\n",
    "\r",
    "\t",
    "[",
    "]",
    "{",
    "}",
    "'",
    "\"",
    "'''",
    "\\",
    "#",
    "*",
    "e",
    "0x",
    "inf",
    "true",
    "over",
    "reroll",
    "kind=",
    "nv=",
    "9223372036854775807",
    "1979-05-27",
    "07:32",
    "é",
    "…",
    "“",
    "\u{a0}",
    "\0",
    "\u{1b}",
    "%",
];

fn tokens(rng: &mut Rng, most: usize) -> String {
    (0..rng.random_range(0..=most)).map(|_| *TOKENS.choose(rng).unwrap()).collect()
}

/// An argument: mostly a real key or the start of one, then noise.
fn argument(rng: &mut Rng, real: &[Key]) -> String {
    let words: Vec<&str> = KEYS.split(' ').collect();
    let mut parts = real.choose(rng).unwrap().words();
    if rng.random_ratio(1, 4) {
        parts.truncate(rng.random_range(0..=parts.len()));
        parts.extend((0..rng.random_range(0..3)).map(|_| *words.choose(rng).unwrap()));
    }
    parts.iter_mut().for_each(|part| *part = if rng.random_ratio(1, 12) { "*" } else { part });
    let noise = if rng.random_ratio(1, 8) { tokens(rng, 2) } else { String::new() };
    let most = *[1, 3, 8].choose(rng).unwrap();
    let value = if rng.random_ratio(1, 4) { "1".to_owned() } else { tokens(rng, most) };
    format!("{}{noise}={value}", parts.join("."))
}

/// A refusal says where and what to do, on a few lines that a terminal can show.
#[track_caller]
pub(super) fn assert_well_formed(error: &ScenarioError, input: &str) {
    let message = error.to_string();
    let is_tame =
        message.lines().count() <= 4 && message.chars().all(|c| c == '\n' || !c.is_control());
    let is_whole = message.contains("\n  --> ") && message.contains("\n  help: ");
    assert!(is_tame && is_whole, "{input:?} gives {message:?}");
}

/// Runs seeded rounds, of which some must be taken and some refused.
fn fuzz(quick: u64, round: impl Fn(&mut Rng) -> (String, Result<()>)) {
    let (rounds, mut taken) = (fuzz_rounds(quick), 0);
    for seed in 0..rounds {
        match round(&mut Rng::seed_from_u64(seed)) {
            (_, Ok(())) => taken += 1,
            (input, Err(error)) => assert_well_formed(&error, &input),
        }
    }
    println!("{taken} of {rounds} taken");
    assert!(taken > rounds / 100 && taken < rounds, "{taken} of {rounds} taken");
}

#[test]
fn any_set_is_taken_or_refused() {
    let real: Vec<Key> = set(&[]).ledger.into_keys().collect();
    fuzz(60, |rng| {
        let typed = argument(rng, &real);
        let result = Scenario::load("laboratory", &[&typed]).map(drop);
        (typed, result)
    });
}

#[test]
fn any_vary_is_taken_or_refused() {
    let scenario = set(&[]);
    let real: Vec<Key> = scenario.ledger.keys().cloned().collect();
    fuzz(400, |rng| {
        let typed = [argument(rng, &real)];
        let result = Sweep::parse_all(&typed).and_then(|sweeps| {
            assert!((1..=MAX_VARIANTS).contains(&sweeps[0].points.len()), "{typed:?}");
            scenario.varied(&sweeps[0].points[..1]).map(drop)
        });
        (typed.concat(), result)
    });
}

#[test]
fn any_map_is_refused_or_reads_back_as_it_was_drawn() {
    let read = |drawing: &str| {
        let source = toml::Source::new(
            "test.toml",
            Layer::Scenario,
            &format!("board.map = '''{drawing}'''"),
        );
        compile::map::read(&Entry::root(&Node::parse_file(&source)?, None))
    };
    fuzz(400, |rng| {
        let sides = [1, 2, 3, 5, 8, 13, 63, 64, 65];
        let [width, height] = [(); 2].map(|()| *sides.choose(rng).unwrap());
        let symbols = *[&b"#.+GgXx19"[..], b"##.....+*G1", b"+1", b"*1"].choose(rng).unwrap();
        let mut drawing = String::new();
        for _ in 0..height {
            drawing.extend((0..width).map(|_| char::from(*symbols.choose(rng).unwrap())));
            drawing.push('\n');
        }
        for _ in 0..rng.random_range(0..3) {
            let at = rng.random_range(0..=drawing.len());
            if drawing.is_char_boundary(at) {
                drawing.insert_str(at, &tokens(rng, 1));
            }
        }
        let result = read(&drawing).map(|map| {
            let drawn: Vec<String> = drawing.split_whitespace().map(str::to_uppercase).collect();
            // Three quotes end the text early, and the `#` after them starts a comment.
            assert!(map.rows() == drawn || drawing.contains("'''"), "{drawing:?}");
        });
        (drawing, result)
    });
}

#[test]
fn any_damaged_file_is_taken_or_refused() {
    let whole = [stored(&set(&[])), template("Crypt")];
    fuzz(60, |rng| {
        let mut text = whole.choose(rng).unwrap().clone();
        for _ in 0..rng.random_range(1..4) {
            let start = rng.random_range(0..text.len());
            let cut = start..start + rng.random_range(0..4);
            if text.get(cut.clone()).is_some() {
                text.replace_range(cut, &tokens(rng, 2));
            }
        }
        let result = Scenario::from_text(&text, &[]).map(drop);
        (text, result)
    });
}
