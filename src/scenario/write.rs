//! Scenario files that the tool writes: a starting point, the record of a run, and the shortest
//! file that gives a scenario back.

use indexmap::{IndexMap, IndexSet};
use toml::{Table, Value};

use super::layers::{Document, File, Folder, built_in};
use super::schema::{FORMAT, Setting, top_keys};
use super::toml::{Content, Key, Layer, Node, assignment, file_text, put, quoted};
use super::validated::Scenario;
use super::variant::Change;

/// The tables whose values a group of players would call house rules.
const HOUSE_RULES: [&str; 8] =
    ["movement", "combat", "cards", "bonus", "reinforcements", "returns", "readings", "deck"];

impl Scenario {
    /// The rule values that `--set` or `--variant` has changed, and that the user's file lacks.
    pub(crate) fn overridden_values(&self) -> Vec<Change> {
        let change = |(key, setting): (&Key, &Setting)| {
            let is_typed = setting.origin.as_ref().is_some_and(|from| !from.source.layer.is_file());
            let change = || Change { key: key.clone(), old: None, new: setting.value.clone() };
            (key.is_played() && (is_typed || self.run.changed.contains(key))).then(change)
        };
        self.ledger.iter().filter_map(change).collect()
    }

    /// A `[variants]` entry that makes these changes when it is pasted into the user's file. So it
    /// holds the overridden values too, and takes no name that is there already.
    pub(crate) fn variant_entry(&self, name: &str, changes: &[Change]) -> String {
        let (names, overridden) = (self.variant_names(), self.overridden_values());
        let is_free = |name: &String| {
            !names.contains(&name.as_str()) && self.folded_variant.as_ref() != Some(name)
        };
        let numbered = (2..).map(|number: u32| format!("{name} ({number})"));
        let name = [name.to_owned()].into_iter().chain(numbered).find(is_free).unwrap_or_default();
        let changes = overridden.iter().chain(changes.iter().filter(|change| change.is_real()));
        let lines: IndexMap<&Key, String> =
            changes.map(|Change { key, new, .. }| (key, assignment(key.parts(), new))).collect();
        format!("[variants.{}]\n{}", quoted(&name), lines.into_values().collect::<String>())
    }

    /// The merged scenario as one file that needs no other, with this `[run]` table.
    pub(crate) fn to_standalone(&self, seed: u64, games: u64, policies: &[String]) -> String {
        let mut root = self.document.root.clone();
        // Values go out as they are played, so that an untidy input leaves no trace.
        let mut tidy = |key: &Key, value: &Value| {
            if let Some(node) = root.find_mut(key) {
                node.content = Content::Scalar(value.clone());
            }
        };
        self.ledger.iter().for_each(|(key, setting)| tidy(key, &setting.value));
        for name in self.variant_names() {
            let at = Key::of(&["variants", name]);
            let changes = self.named_variant(name, &[]).into_iter().flat_map(|it| it.changes);
            changes.for_each(|change| tidy(&at.join(&change.key), &change.new));
        }
        let parts: Vec<String> = self.built_in_parts().iter().map(Key::to_string).collect();
        let mut run = table_of([
            ("seed", (seed as i64).into()),
            ("games", (games as i64).into()),
            ("policies", policies.to_vec().into()),
            ("language", self.language.word().into()),
        ]);
        let changed: Vec<String> =
            self.overridden_values().iter().map(|set| set.key.to_string()).collect();
        run.extend((!changed.is_empty()).then(|| ("changed".to_owned(), changed.into())));
        let mut file = table_of([
            ("format", FORMAT.into()),
            ("standalone", true.into()),
            ("name", self.name.plain.as_str().into()),
            ("stand_ins", parts.into()),
            ("run", run.into()),
            ("training", table_of([("games", (self.training_games as i64).into())]).into()),
        ]);
        // One order of tables, whichever layers they came from.
        for (name, node) in top_keys().into_iter().filter_map(|it| Some((it, root.child(it)?))) {
            file.entry(name).or_insert_with(|| node.to_value());
        }
        let body = file_text(&file);
        format!(
            "# Every value of a run in one file: running it gives the same results.\n\
             # `stand_ins` lists the parts that are the tool's guesses. Take one off the list\n\
             # when you have typed in the printed values.\n{body}"
        )
    }

    /// The general rules that it plays otherwise than the built-in ones do.
    pub(crate) fn house_rules(&self) -> Vec<Change> {
        let set = self.ledger.iter().filter(|(_, setting)| setting.origin.is_some());
        let general = set.filter(|(key, _)| HOUSE_RULES.contains(&key.first()));
        let changes = general.map(|(key, setting)| Change {
            key: key.clone(),
            old: built_in::find(key).map(Node::to_value),
            new: setting.value.clone(),
        });
        changes.filter(Change::is_real).collect()
    }

    /// What differs from the built-in rules, with this `[run]` table. None where only a standalone
    /// file will do, as when the built-in entries have been put in another order.
    pub(crate) fn to_shared(&self, run: Table) -> Option<String> {
        let mut wanted = self.document.root.clone();
        wanted.take(&Key::of(&["run"]));
        let (mut file, mut guessed) = (Difference::default(), self.built_in_parts());
        file.values.insert(Key::of(&["name"]), self.name.plain.as_str().into());
        // Setting or removing a rule drops the assumptions and variants that name it.
        while file.come_nearer(&wanted, &guessed, Key::is_rule)? {}
        while file.come_nearer(&wanted, &guessed, |_| true)? {}
        let (merged, ordered) = (file.merged()?, ["figures", "events", "policies", "variants"]);
        if ordered.iter().any(|table| wanted.names_in(table) != merged.names_in(table)) {
            return None;
        }
        let is_written =
            |(key, leaf): &(Key, &Node)| leaf.stand_in && file.values.contains_key(key);
        guessed.retain(|part| wanted.leaves_under(part).iter().any(is_written));
        let guessed: Vec<String> = guessed.iter().map(Key::to_string).collect();
        let mut table = file.table();
        table.extend((!guessed.is_empty()).then(|| ("stand_ins".to_owned(), guessed.into())));
        table.insert("run".to_owned(), run.into());
        Some(file_text(&table))
    }
}

/// The file, as far as it has been written.
#[derive(Default)]
struct Difference {
    values: IndexMap<Key, Value>,
    removed: IndexSet<Key>,
}

impl Difference {
    /// Sets what the file lacks or, with nothing to set, removes what it has too many. Whether there
    /// was either; none if the file cannot be made to give them.
    fn come_nearer(
        &mut self,
        wanted: &Node,
        guessed: &[Key],
        is_due: fn(&Key) -> bool,
    ) -> Option<bool> {
        let (merged, before) = (self.merged()?, self.table());
        // A card that has been typed in whole is no guess, even where it matches ours.
        let is_vouched =
            |key: &Key| key.is_value_of_a_part() && !guessed.iter().any(|part| key.is_under(part));
        let is_right = |key: &Key, leaf: &Node| {
            let had = merged.find(key).filter(|had| had.to_value() == leaf.to_value());
            had.is_some_and(|had| !(had.stand_in && is_vouched(key)))
        };
        let mut lacking = wanted.leaves();
        lacking.retain(|(key, leaf)| is_due(key) && !is_right(key, leaf));
        if lacking.is_empty() {
            let surplus = merged.surplus_over(wanted);
            self.removed.extend(surplus.filter(|key| is_due(key) && key.words() != ["name"]));
        }
        self.values.extend(lacking.iter().map(|(key, leaf)| (key.clone(), leaf.to_value())));
        let has_changed = self.table() != before;
        (has_changed || lacking.is_empty()).then_some(has_changed)
    }

    /// In the order in which the tool writes every file.
    fn table(&self) -> Table {
        let mut file = Table::new();
        self.values.iter().for_each(|(key, it)| put(&mut file, key.parts(), Some(it.clone())));
        let removed: Vec<String> = self.removed.iter().map(Key::to_string).collect();
        file.extend((!removed.is_empty()).then(|| ("remove".to_owned(), removed.into())));
        top_keys().into_iter().filter_map(|name| file.remove_entry(name)).collect()
    }

    fn merged(&self) -> Option<Node> {
        let file = File::in_memory("", "", &file_text(&self.table()), Layer::Scenario);
        Some(Document::of(&[file], Folder::Disk).ok()?.root)
    }
}

fn table_of<const N: usize>(entries: [(&str, Value); N]) -> Table {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// The text of `init`: the default mission to edit, then the inherited rules as comments.
pub(crate) fn template(name: &str) -> String {
    let (_, mission) = built_in::SCENARIOS[0];
    let mission = &mission[mission.find("[mission]").unwrap_or(0)..];
    let mut text = include_str!("template.toml")
        .replace("{format}", &FORMAT.to_string())
        .replace("{mission}", mission.trim_end())
        .replace("{name}", &quoted(name));
    for (_, file) in built_in::RULES {
        let file = file.replace("\r\n", "\n");
        // Headers stay live, so that a value lands in its table when its `#` is taken off.
        let blocks = file.split("\n\n").filter(|block| !block.contains("[assumed]"));
        for block in blocks.filter(|block| !block.contains("[variants.")) {
            text.push('\n');
            for line in block.lines() {
                let marker = if line.starts_with(['[', '#']) { "" } else { "# " };
                text.extend([marker, line, "\n"]);
            }
        }
    }
    text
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
