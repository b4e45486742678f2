//! Scenario files that the tool writes: a starting point, and the record of a run.

use toml::{Table, Value};

use super::layers::built_in;
use super::load::Scenario;
use super::schema::{FORMAT, KeyKind};
use super::toml::{Content, Key, assignment, file_text, quoted};
use super::variant::Change;
use crate::rules::Word;

impl Scenario {
    /// Whether the two play by the same values, whatever they call things and however studied.
    pub(crate) fn has_the_rules_of(&self, other: &Self) -> bool {
        let is_played =
            |key: &Key| KeyKind::of(key.words()[0]) == Some(KeyKind::Rule) && !key.is_label();
        let value = |of: &Self, key: &Key| of.ledger.get(key).map(|set| set.value.clone());
        let mut keys = self.ledger.keys().chain(other.ledger.keys()).filter(|key| is_played(key));
        keys.all(|key| value(self, key) == value(other, key))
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
            for change in self.named_variant(name, &[]).iter().flat_map(|variant| &variant.changes)
            {
                tidy(&at.join(&change.key), &change.new);
            }
        }
        let parts: Vec<String> = self.built_in_parts().iter().map(Key::to_string).collect();
        let run: [(&str, Value); 4] = [
            ("seed", (seed as i64).into()),
            ("games", (games as i64).into()),
            ("policies", policies.to_vec().into()),
            ("language", self.language.word().into()),
        ];
        let head: [(&str, Value); 6] = [
            ("format", FORMAT.into()),
            ("standalone", true.into()),
            ("name", self.name.plain.as_str().into()),
            ("stand_ins", parts.into()),
            ("run", table_of(run).into()),
            ("training", table_of([("games", (self.training_games as i64).into())]).into()),
        ];
        let mut file = table_of(head);
        // One order of tables, whichever layers they came from.
        for &name in KeyKind::Rule.names().iter().chain(KeyKind::Study.names()) {
            if let Some(node) = root.child(name) {
                file.entry(name).or_insert_with(|| node.to_value());
            }
        }
        let body = file_text(&file);
        format!(
            "# Every value of a run in one file: running it gives the same results.\n\
             # `stand_ins` lists the parts that are the tool's guesses. Take one off the list\n\
             # when you have typed in the printed values.\n{body}"
        )
    }
}

fn table_of<const N: usize>(entries: [(&str, Value); N]) -> Table {
    entries.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}

/// A `[variants]` entry that makes these changes.
pub(crate) fn variant_entry(name: &str, changes: &[Change]) -> String {
    let line = |change: &Change| assignment(change.key.parts(), &change.new);
    format!("[variants.{}]\n{}", quoted(name), changes.iter().map(line).collect::<String>())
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
