//! Which parts of a scenario are still the tool's guesses.

use indexmap::IndexMap;
use toml::Value;

use super::compile::study::Assumption;
use super::draft::Draft;
use super::schema::Part;
use super::toml::{Key, Node, Table};
use super::validated::Scenario;
use crate::rules::{AbilityLevel, Mode, Rules, Word};

/// One value that is a guess.
pub(crate) struct StandIn {
    pub(crate) key: Key,
    pub(crate) value: Value,
    /// Its entry in `[assumed]`.
    pub(crate) range: Option<Value>,
    /// Whether results are said to rest on it.
    pub(crate) in_play: bool,
}

impl Scenario {
    /// Whether results describe guesses: a key in play is assumed, or a part in play is built in.
    pub(crate) fn rests_on_stand_ins(&self) -> bool {
        self.assumed.iter().any(|one| plays(&self.rules, &one.key))
            || !self.built_in_parts_in_play().is_empty()
    }

    /// The parts that hold a value of the built-in layer, or that a file lists in `stand_ins`.
    pub(super) fn built_in_parts(&self) -> Vec<Key> {
        Part::ALL.into_iter().flat_map(|part| stand_ins_among(&self.document.root, part)).collect()
    }

    pub(crate) fn built_in_parts_in_play(&self) -> Vec<Key> {
        self.built_in_parts().into_iter().filter(|key| plays(&self.rules, key)).collect()
    }

    /// The assumptions that are worth varying: not pinned, and not about an absent figure type.
    pub(crate) fn open_assumptions(&self) -> Vec<&Assumption> {
        let is_open = |assumption: &&Assumption| {
            let (key, range) = (&assumption.key, &assumption.range);
            range.start() < range.end()
                && key.figure_type().is_none_or(|name| self.rules.fields(name))
        };
        self.assumed.iter().filter(is_open).collect()
    }
}

impl Draft {
    /// Each value that is a guess: those with a range, and then the rest of each built-in part.
    pub(crate) fn stand_ins(&self) -> Vec<StandIn> {
        let Some(root) = &self.root else { return Vec::new() };
        let assumed = root.child("assumed").and_then(Node::table).into_iter().flatten();
        let mut guesses: IndexMap<Key, Option<Value>> = assumed
            .filter_map(|(key, range)| Some((Key::parse(key)?, Some(range.to_value()))))
            .collect();
        for part in Part::ALL.into_iter().flat_map(|part| stand_ins_among(root, part)) {
            let values = guessable(&part, root.find(&part).expect("it was found there"));
            // A part that is all defaults is vouched for by any one of them.
            let default = self.ledger.keys().find(|key| values.is_empty() && key.is_under(&part));
            let marked = values.into_iter().filter(|(_, value)| value.stand_in);
            for key in marked.map(|(key, _)| key).chain(default.cloned()) {
                guesses.entry(key).or_default();
            }
        }
        // With no rules to ask, the forces tell which types play, and nothing tells which abilities.
        let leaves = root.leaves();
        let counts = leaves.iter().filter(|(_, count)| count.to_value() != 0.into());
        let fielded: Vec<&str> = counts.filter_map(|(key, _)| key.fielded_type()).collect();
        let is_in_play = |key: &Key| match (&self.scenario, &key.words()[..]) {
            (Ok(scenario), _) => plays(&scenario.rules, key),
            (Err(_), ["figures", name, ..]) => fielded.contains(name),
            (Err(_), words) => words[0] != "abilities",
        };
        let stand_in = |(key, range): (Key, Option<Value>)| {
            let read = self.ledger.get(&key).map(|setting| setting.value.clone());
            let value = root.find(&key).map(Node::to_value).or(read)?;
            Some(StandIn { in_play: is_in_play(&key), key, value, range })
        };
        guesses.into_iter().filter_map(stand_in).collect()
    }
}

impl Key {
    /// A name, and which table a type plays by, are not values from the cards.
    pub(super) fn can_be_a_guess(&self) -> bool {
        !self.is_label() && !self.names_a_table()
    }
}

fn stand_ins_among(root: &Node, part: Part) -> impl Iterator<Item = Key> {
    let step = |keys: Vec<Key>, word: &String| {
        let children = |key: Key| {
            let names = root.find(&key).and_then(Node::table).into_iter().flat_map(Table::keys);
            let fitting = names.filter(|name| word == Key::WILDCARD || word == *name);
            fitting.map(move |name| key.child(name))
        };
        keys.into_iter().flat_map(children).collect()
    };
    let keys = part.pattern().parts().iter().fold(vec![Key::default()], step);
    keys.into_iter().filter(|key| root.find(key).is_some_and(|node| holds_stand_in(key, node)))
}

fn guessable<'n>(at: &Key, part: &'n Node) -> Vec<(Key, &'n Node)> {
    let values = part.leaves().into_iter().map(|(key, value)| (at.join(&key), value));
    values.filter(|(key, _)| key.can_be_a_guess()).collect()
}

fn holds_stand_in(at: &Key, part: &Node) -> bool {
    let values = guessable(at, part);
    if values.is_empty() { part.stand_in } else { values.iter().any(|(_, value)| value.stand_in) }
}

/// Whether a key can have a part in a game.
fn plays(rules: &Rules, key: &Key) -> bool {
    match key.words()[..] {
        ["figures" | "reinforcements", name, ..] => rules.fields(name),
        ["events", name, ..] => rules.events.iter().any(|card| card.key == name),
        ["abilities", mode, level, ..] => Mode::from_word(mode)
            .zip(AbilityLevel::from_word(level))
            .is_some_and(|(mode, level)| rules.may_use(mode, level)),
        _ => true,
    }
}
