//! Random missions and house rules, for the tests that play random scenarios.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, RngExt};

use crate::board::Square;
use crate::rules::*;
use crate::scenario::TaskWord;

const TYPES: [&str; 5] = ["seneschal", "purifier", "aberration", "hybrid", "pest"];

pub(super) fn word<W: Word>(rng: &mut impl Rng) -> &'static str {
    W::ALL.choose(rng).unwrap().word()
}

fn one_of<'w>(rng: &mut impl Rng, words: &[&'w str]) -> &'w str {
    words.choose(rng).unwrap()
}

/// Some text, or half the time none.
fn maybe(rng: &mut impl Rng, text: String) -> String {
    if rng.random() { text } else { String::new() }
}

fn condition(rng: &mut impl Rng, side: Side) -> String {
    let not = if rng.random_ratio(1, 3) { "not " } else { "" };
    let quantity = word::<Quantity>(rng);
    match rng.random_range(0..6) {
        0 => format!("{not}is {}", one_of(rng, &TYPES)),
        1 | 2 if side == Side::Scorpion || quantity != Quantity::D10.word() => {
            format!("{not}{quantity} {} {}", word::<Relation>(rng), rng.random_range(0..8))
        }
        _ => format!("{not}{}", word::<Condition>(rng)),
    }
}

/// A reaction table, or the rows of a policy.
pub(super) fn rows(rng: &mut impl Rng, side: Side) -> String {
    let row = |_| {
        let mode = if rng.random_ratio(1, 5) { "auto" } else { word::<Mode>(rng) };
        let (when, heading) = (condition(rng, side), word::<Heading>(rng));
        let ability = if mode == "moving" { "best" } else { word::<AbilityChoice>(rng) };
        let target = one_of(rng, &["nearest", "weakest", "carrier", "seneschal", "pest"]);
        let sacrifice = rng.random_ratio(1, 6);
        format!(
            "{{ when = '{when}', target = '{target}', move = '{heading}', mode = '{mode}', \
             ability = '{ability}', sacrifice = {sacrifice} }},"
        )
    };
    format!("[{}]", (0..4).map(row).collect::<String>())
}

fn place(rng: &mut impl Rng) -> &'static str {
    one_of(rng, &["spot", "area0", "area1", "area1", "start"])
}

fn task(rng: &mut impl Rng) -> String {
    let (place, count) = (place(rng), rng.random_range(0..3));
    let able = one_of(rng, &["seneschal", "purifier"]);
    let by = maybe(rng, format!(", by = '{able}'"));
    match TaskWord::ALL.choose(rng).unwrap() {
        TaskWord::Take => format!("kind = 'take', count = {}{by}", count / 2),
        TaskWord::Destroy => format!("kind = 'destroy', type = 'hybrid', count = {count}"),
        TaskWord::Reach => format!("kind = 'reach', place = '{place}'{by}"),
        TaskWord::Carry => format!("kind = 'carry', from = 'spot', to = '{place}'{by}"),
        TaskWord::Hold => format!("kind = 'hold', place = '{place}', rounds = {count}"),
        TaskWord::Escape => format!("kind = 'escape', place = '{place}'{by}"),
    }
}

fn trigger(rng: &mut impl Rng) -> String {
    let moment = match rng.random_range(0..3) {
        0 => format!("round = {}", rng.random_range(1..5)),
        1 => format!("task = 't{}'", rng.random_range(0..3)),
        _ => format!("enters = '{}', wounds = {}", place(rng), rng.random_range(0..5)),
    };
    let (lock, group) = (rng.random_range(0..2), one_of(rng, &["help", "guards", "wave"]));
    let bring = maybe(rng, format!(", bring = '{group}'"));
    format!("{moment}, threshold = {}, unlock = 'l{lock}'{bring}", rng.random_range(4..=10))
}

/// `--set` arguments that give these rules places, locks, groups, tasks, triggers and house rules.
/// Most such missions are valid.
pub(crate) fn settings(rng: &mut impl Rng, rules: &Rules) -> Vec<String> {
    let (layout, terrain) = (rules.map.layout(), &rules.map.terrain);
    let mut typed = vec![format!("places.spot={}", layout.floor.iter().choose(rng).unwrap())];
    for name in ["area0", "area1"] {
        let first = layout.floor.without(&layout.door_squares).iter().choose(rng).unwrap();
        let [x, y] = [(first.x(), layout.width), (first.y(), layout.height)]
            .map(|(at, size)| (at + rng.random_range(1..5)).min(size - 1));
        typed.push(format!("places.{name}={first}:{}", Square::new(x, y)));
    }
    let mut doors = (terrain.doors() - terrain.doors_of(terrain.locks())).iter().sample(rng, 2);
    for lock in 0..2 {
        let square = doors.pop().map(|door| format!("'{}'", terrain.door_squares(door)[0]));
        typed.push(format!("locks.l{lock}=[{}]", square.unwrap_or_default()));
    }
    let (scorpion, returns) = (one_of(rng, &TYPES[2..]), rng.random::<bool>());
    typed.extend([
        format!("reactions.house={}", rows(rng, Side::Scorpion)),
        "groups.help={ side = 'griffon', figures.purifier = 1, start = 'area0' }".to_owned(),
        format!(
            "groups.guards={{ side = 'scorpion', figures.hybrid = 2, start = 'area1', \
             reactions = 'house', returns = {returns} }}"
        ),
        format!("groups.wave={{ side = 'scorpion', figures.{scorpion} = 1 }}"),
        format!(
            "returns={{ rise = {}, limit = {} }}",
            rng.random_range(-2..4),
            rng.random_range(0..4)
        ),
        "events.luck={ deck = 'griffon', play = 'at_once', effect.kind = 'reroll' }".to_owned(),
        "events.ordeal={ deck = 'griffon', play = 'at_once', on.side = 'any', \
         effect = { kind = 'mutate', threshold = 5 } }"
            .to_owned(),
    ]);
    typed.extend((0..3).map(|index| format!("tasks.t{index}={{ {} }}", task(rng))));
    typed.extend((0..4).map(|index| format!("triggers.r{index}={{ {} }}", trigger(rng))));
    typed.extend(rng.random_ratio(1, 4).then(|| "mission.protect=seneschal".to_owned()));
    typed.extend(
        rng.random::<bool>().then(|| "mission={ objectives = 0, destroy = {} }".to_owned()),
    );
    typed
}
