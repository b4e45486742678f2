//! Scenario files that the tool writes: a starting point, and the record of a run.

use indexmap::IndexMap;
use toml::{Table, Value};

use super::layers::built_in;
use super::schema::{FORMAT, Setting, top_keys};
use super::toml::{Content, Key, assignment, file_text, quoted};
use super::validated::Scenario;
use super::variant::Change;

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
