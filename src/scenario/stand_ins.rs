//! Which parts of a scenario are still the tool's guesses.

use super::toml::{Key, Node, Table};
use super::{Assumption, Scenario};
use crate::board::Id;
use crate::rules::{AbilityChoice, AbilityLevel, Mode, Profile, Row, Rules, Word};

impl Scenario {
    /// Whether results describe guesses: a key is assumed, or a part in play is built in.
    pub(crate) fn rests_on_stand_ins(&self) -> bool {
        !self.assumed.is_empty() || !self.built_in_parts_in_play().is_empty()
    }

    /// The profiles, abilities and event effects that hold a value of the built-in layer.
    pub(super) fn built_in_parts(&self) -> Vec<Key> {
        let root = &self.document.root;
        let children = |key: Key| {
            let names = root.find(&key).and_then(Node::table).into_iter().flat_map(Table::keys);
            names.map(move |name| key.child(name))
        };
        let profiles = children(Key::of(&["figures"]));
        let abilities = children(Key::of(&["abilities"])).flat_map(children);
        let effects = children(Key::of(&["events"])).map(|card| card.child("effect"));
        let parts = profiles.chain(abilities).chain(effects);
        parts.filter(|part| root.find(part).is_some_and(holds_stand_in)).collect()
    }

    pub(crate) fn built_in_parts_in_play(&self) -> Vec<Key> {
        self.built_in_parts().into_iter().filter(|part| self.rules.brings_into_play(part)).collect()
    }

    /// The assumptions that are worth varying: not pinned, and not about an absent figure type.
    pub(crate) fn open_assumptions(&self) -> Vec<&Assumption> {
        let is_open = |assumption: &&Assumption| {
            assumption.range.start() < assumption.range.end()
                && match assumption.key.words()[..] {
                    ["figures" | "reinforcements", name, ..] | ["forces", _, name] => {
                        self.rules.fields(name)
                    }
                    _ => true,
                }
        };
        self.assumed.iter().filter(is_open).collect()
    }
}

fn holds_stand_in(part: &Node) -> bool {
    // A name, and which table a type plays by, are not values from the cards.
    let mut values = part.leaves();
    values.retain(|(key, _)| !matches!(key.last(), "name" | "reactions"));
    if values.is_empty() { part.stand_in } else { values.iter().any(|(_, value)| value.stand_in) }
}

impl Rules {
    fn fields(&self, name: &str) -> bool {
        self.roster.iter().any(|figure| self.profile(figure.profile).key == name)
    }

    fn brings_into_play(&self, part: &Key) -> bool {
        match part.words()[..] {
            ["figures", name] => self.fields(name),
            ["events", name, _] => self.events.iter().any(|card| card.key == name),
            ["abilities", mode, level] => Mode::from_word(mode)
                .zip(AbilityLevel::from_word(level))
                .is_some_and(|(mode, level)| self.may_use(mode, level)),
            _ => false,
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
