//! Which parts of a scenario are still the tool's guesses.

use super::compile::study::Assumption;
use super::load::Scenario;
use super::schema::Part;
use super::toml::{Key, Node, Table};
use crate::board::Id;
use crate::rules::{AbilityChoice, AbilityLevel, Mode, Profile, Row, Rules, Word};

impl Scenario {
    /// Whether results describe guesses: a key is assumed, or a part in play is built in.
    pub(crate) fn rests_on_stand_ins(&self) -> bool {
        !self.assumed.is_empty() || !self.built_in_parts_in_play().is_empty()
    }

    /// The parts that hold a value of the built-in layer, or that a file lists in `stand_ins`.
    pub(super) fn built_in_parts(&self) -> Vec<Key> {
        Part::ALL.into_iter().flat_map(|part| self.stand_ins_among(part)).collect()
    }

    pub(crate) fn built_in_parts_in_play(&self) -> Vec<Key> {
        let in_play = |part: Part| {
            self.stand_ins_among(part).filter(move |key| self.rules.brings_into_play(part, key))
        };
        Part::ALL.into_iter().flat_map(in_play).collect()
    }

    fn stand_ins_among(&self, part: Part) -> impl Iterator<Item = Key> {
        let root = &self.document.root;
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

fn holds_stand_in(at: &Key, part: &Node) -> bool {
    // A name, and which table a type plays by, are not values from the cards.
    let mut values = part.leaves();
    values.retain(|(key, _)| !at.join(key).is_label() && !at.join(key).names_a_table());
    if values.is_empty() { part.stand_in } else { values.iter().any(|(_, value)| value.stand_in) }
}

impl Rules {
    fn fields(&self, name: &str) -> bool {
        self.roster.iter().any(|figure| self.profile(figure.profile).key == name)
    }

    fn brings_into_play(&self, part: Part, key: &Key) -> bool {
        let name = &key.parts()[1];
        match part {
            Part::Profile => self.fields(name),
            Part::Effect => self.events.iter().any(|card| card.key == *name),
            Part::Ability => Mode::from_word(name)
                .zip(AbilityLevel::from_word(key.last()))
                .is_some_and(|(mode, level)| self.may_use(mode, level)),
            Part::Group | Part::Task | Part::Trigger => true,
        }
    }

    /// Whether some row can make some fielded figure use an ability.
    fn may_use(&self, mode: Mode, level: AbilityLevel) -> bool {
        let uses = |profile: &Profile, row: &Row| {
            row.action.mode.map_or(mode != Mode::Moving, |own| own == mode)
                && match row.action.ability {
                    AbilityChoice::Basic => level == AbilityLevel::Basic,
                    AbilityChoice::Best => level == profile.mastery[mode as usize],
                    AbilityChoice::D6 => true,
                }
        };
        let reactions = self.tables_in_play().iter().map(|table| &self.tables[table.index()].rows);
        let mut rows = reactions.chain(self.scripts.iter().map(|script| &script.rows)).flatten();
        rows.any(|row| self.roster.iter().any(|figure| uses(self.profile(figure.profile), row)))
    }
}
