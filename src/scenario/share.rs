//! A scenario as the shortest file that gives it back: what differs from the built-in rules.

use toml::{Table, Value};

use super::layers::{File, Folder, Stack, built_in};
use super::schema::{KeyKind, Part};
use super::toml::{Accents, Key, Layer, Node, file_text};
use super::validated::Scenario;
use super::variant::Change;

/// The tables whose values a group of players would call house rules.
const HOUSE_RULES: [&str; 8] =
    ["movement", "combat", "cards", "bonus", "reinforcements", "returns", "readings", "deck"];

impl Scenario {
    /// The general rules that it plays otherwise than the built-in ones do.
    pub(crate) fn house_rules(&self) -> Vec<Change> {
        let set = self.ledger.iter().filter(|(_, setting)| setting.origin.is_some());
        let general = set.filter(|(key, _)| HOUSE_RULES.contains(&key.words()[0]));
        let changes = general.map(|(key, setting)| Change {
            key: key.clone(),
            old: built_in::find(key).map(Node::to_value),
            new: setting.value.clone(),
        });
        changes.filter(Change::is_real).collect()
    }

    /// With this `[run]` table. None where only a standalone file will do, as when the built-in
    /// entries have been put in another order.
    pub(crate) fn to_shared(&self, run: Table) -> Option<String> {
        let mut wanted = self.document.root.clone();
        wanted.take(&Key::of(&["run"]));
        let mut file = Difference::default();
        put(&mut file.values, &Key::of(&["name"]), self.name.plain.as_str().into());
        // Setting or removing a rule drops the assumptions and variants that name it.
        for rules_only in [true, false] {
            let is_due =
                |key: &Key| !rules_only || KeyKind::of(key.words()[0]) == Some(KeyKind::Rule);
            while file.come_nearer(&wanted, &self.built_in_parts(), is_due)? {}
        }
        let merged = file.merged()?;
        let order = |root: &Node, table: &str| {
            Some(root.child(table)?.table()?.keys().cloned().collect::<Vec<String>>())
                .filter(|names| !names.is_empty())
        };
        let ordered = ["figures", "events", "policies", "variants"];
        ordered.iter().all(|table| order(&wanted, table) == order(&merged, table)).then_some(())?;
        let guessed = self.built_in_parts().into_iter().filter(|part| {
            let leaves = wanted.find(part).map(Node::leaves).unwrap_or_default();
            leaves.iter().any(|(key, leaf)| leaf.stand_in && file.sets(&part.join(key)))
        });
        let guessed: Vec<String> = guessed.map(|part| part.to_string()).collect();
        let mut table = file.table();
        table.extend((!guessed.is_empty()).then(|| ("stand_ins".to_owned(), guessed.into())));
        table.insert("run".to_owned(), run.into());
        Some(file_text(&table))
    }
}

/// The file, as far as it has been written.
#[derive(Default)]
struct Difference {
    values: Table,
    removed: Vec<String>,
}

impl Difference {
    /// Sets what the file lacks or, with nothing to set, removes what it has too many. Whether there
    /// was either; none if the file cannot be made to give them.
    fn come_nearer(
        &mut self,
        wanted: &Node,
        guessed: &[Key],
        is_due: impl Fn(&Key) -> bool,
    ) -> Option<bool> {
        let merged = self.merged()?;
        // A card that has been typed in whole is no guess, even where it matches ours.
        let is_vouched = |key: &Key| {
            key.can_be_a_guess()
                && Part::ALL.iter().any(|part| key.fits(&part.pattern()))
                && !guessed.iter().any(|part| key.is_under(part))
        };
        let differs = |(key, leaf): &(Key, &Node)| {
            let had = merged.find(key);
            had.is_none_or(|had| {
                had.to_value() != leaf.to_value() || had.stand_in && is_vouched(key)
            })
        };
        let lacking = wanted.leaves().into_iter().filter(|leaf| is_due(&leaf.0) && differs(leaf));
        let before = self.table();
        let mut is_short = false;
        for (key, leaf) in lacking {
            put(&mut self.values, &key, leaf.to_value());
            is_short = true;
        }
        for (key, _) in merged.leaves().into_iter().filter(|_| !is_short) {
            let extra = key.ancestry().find(|outer| wanted.find(outer).is_none());
            let extra = extra.filter(|key| is_due(key) && key.words() != ["name"]);
            let extra = extra.map(|key| key.to_string()).filter(|key| !self.removed.contains(key));
            self.removed.extend(extra);
        }
        let has_changed = self.table() != before;
        (has_changed || !is_short).then_some(has_changed)
    }

    fn sets(&self, key: &Key) -> bool {
        let (first, rest) = key.parts().split_first().expect("a key has a part");
        self.values.get(first).and_then(|top| rest.iter().try_fold(top, Value::get)).is_some()
    }

    /// In the order in which the tool writes every file.
    fn table(&self) -> Table {
        let names = KeyKind::Rule.names().iter().chain(KeyKind::Study.names());
        let tables =
            names.filter_map(|&name| Some((name.to_owned(), self.values.get(name)?.clone())));
        let removed = ("remove".to_owned(), self.removed.clone().into());
        tables.chain((!self.removed.is_empty()).then_some(removed)).collect()
    }

    fn merged(&self) -> Option<Node> {
        let file = File::in_memory("", "", &file_text(&self.table()), Layer::Scenario);
        Some(Stack::merge(&[file], Folder::Disk, Accents::AsWritten).ok()?.0.root)
    }
}

fn put(table: &mut Table, key: &Key, value: Value) {
    let (last, outer) = key.parts().split_last().expect("a key has a part");
    let inner = outer.iter().try_fold(table, |table, name| {
        table.entry(name).or_insert_with(|| Table::new().into()).as_table_mut()
    });
    inner.map(|table| table.insert(last.clone(), value));
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The shared text, once it is seen to give the same values, guesses and variants.
    fn shared(scenario: &Scenario) -> String {
        let text = scenario.to_shared(Table::new()).unwrap();
        let posted = format!("[code]\n{}[/code]", crate::scenario::without_markup(&text));
        let again = Scenario::from_text(&posted, &[]).unwrap();
        let whole = |one: &Scenario| {
            let mut file: Table = one.to_standalone(1, 1, &[]).parse().unwrap();
            file.remove("run");
            file
        };
        assert_eq!(whole(&again), whole(scenario), "{text}");
        text
    }

    #[test]
    fn a_built_in_mission_is_shared_without_the_built_in_rules() {
        for name in Scenario::built_in_names() {
            let scenario = Scenario::load(name, &[]).unwrap();
            let text = shared(&scenario);
            assert!(text.contains("map = ") && !text.contains("[abilities"), "{text}");
            let stored = Scenario::from_text(&scenario.to_standalone(1, 1, &[]), &[]).unwrap();
            assert!(!shared(&stored).contains("[abilities"));
        }
    }

    #[test]
    fn removals_overrides_and_odd_names_survive_sharing() {
        let text =
            "include = 'chapel'\nname = '[/code] <b> \"A\"'\nremove = ['events.swarm', 'assumed']
            events.fury.effect = { kind = 'burst', damage = 1 }\nfigures.pest.name = 'Rat'
            [variants.'[url]']\nbonus.die = 4";
        let scenario =
            Scenario::from_text(text, &["figures.purifier.nv=5", "bonus.die=6"]).unwrap();
        let posted = crate::scenario::without_markup(&shared(&scenario));
        assert!(
            ["[/code]", "<b>", "[url]"].iter().all(|markup| !posted.contains(markup)),
            "{posted}"
        );
        assert_eq!(
            Vec::from_iter(scenario.house_rules().iter().map(|one| one.key.last())),
            ["die"]
        );
        let pinned = Scenario::load("laboratory", &["mission.rounds=7", "figures.purifier.nv=4"]);
        shared(&pinned.unwrap().with_variant_as_baseline("No events").unwrap());
    }
}
