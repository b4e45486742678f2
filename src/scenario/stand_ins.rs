//! Which parts of a scenario are still the tool's guesses.

use indexmap::IndexMap;
use toml::Value;

use super::compile::study::Assumption;
use super::draft::Draft;
use super::schema::PARTS;
use super::toml::{Key, Node};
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
        guessed_parts(&self.document.root)
    }

    pub(crate) fn built_in_parts_in_play(&self) -> Vec<Key> {
        self.built_in_parts().into_iter().filter(|key| plays(&self.rules, key)).collect()
    }

    /// The assumptions that are worth varying: not pinned, and not about an absent figure type.
    pub(crate) fn open_assumptions(&self) -> Vec<&Assumption> {
        let is_open = |Assumption { key, range }: &Assumption| {
            range.start() < range.end() && fields_type_of(&self.rules, key)
        };
        self.assumed.iter().filter(|one| is_open(one)).collect()
    }
}

impl Draft {
    /// Each value that is a guess: those with a range, and then the rest of each built-in part.
    pub(crate) fn stand_ins(&self) -> Vec<StandIn> {
        let Some(root) = &self.root else { return Vec::new() };
        let assumed = root.entries_of("assumed");
        let mut guesses: IndexMap<Key, Option<Value>> = assumed
            .filter_map(|(key, range)| Some((Key::parse(key)?, Some(range.to_value()))))
            .collect();
        for part in guessed_parts(root) {
            let values = guessable(root, &part);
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

/// The parts that hold a stand-in.
fn guessed_parts(root: &Node) -> Vec<Key> {
    let is_guessed = |(key, part): &(Key, &Node)| match &guessable(root, key)[..] {
        [] => part.stand_in,
        values => values.iter().any(|(_, value)| value.stand_in),
    };
    let parts = PARTS.iter().flat_map(|pattern| fitting(root, Key::default(), pattern));
    parts.filter(is_guessed).map(|(key, _)| key).collect()
}

/// The nodes that a pattern leads to from this one.
fn fitting<'n>(node: &'n Node, at: Key, pattern: &[&str]) -> Vec<(Key, &'n Node)> {
    let [word, rest @ ..] = pattern else { return vec![(at, node)] };
    let children = node.table().into_iter().flatten();
    let children = children.filter(|(name, _)| *word == Key::WILDCARD || word == name);
    children.flat_map(|(name, child)| fitting(child, at.child(name), rest)).collect()
}

fn guessable<'n>(root: &'n Node, part: &Key) -> Vec<(Key, &'n Node)> {
    root.leaves_under(part).into_iter().filter(|(key, _)| key.can_be_a_guess()).collect()
}

/// Whether the figure type that a key is about, if there is one, is fielded.
pub(super) fn fields_type_of(rules: &Rules, key: &Key) -> bool {
    let mut types = rules.roster.iter().map(|figure| &rules.profile(figure.profile).key);
    key.figure_type().is_none_or(|name| types.any(|fielded| fielded == name))
}

/// Whether a key can have a part in a game.
fn plays(rules: &Rules, key: &Key) -> bool {
    match key.words()[..] {
        ["figures" | "reinforcements", ..] => fields_type_of(rules, key),
        ["events", name, ..] => rules.events.iter().any(|card| card.key == name),
        ["abilities", mode, level, ..] => Mode::from_word(mode)
            .zip(AbilityLevel::from_word(level))
            .is_some_and(|(mode, level)| rules.may_use(mode, level)),
        _ => true,
    }
}
