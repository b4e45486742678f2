//! Scenario files that the tool writes: a starting point, and the record of a run.

use toml::{Table, Value};

use super::files::FORMAT;
use super::text::Key;
use super::{Change, Scenario, built_in};

impl Scenario {
    /// The merged scenario as one file that needs no other, with this `[run]` table.
    pub(crate) fn to_standalone(&self, seed: u64, games: u64, policies: &[String]) -> String {
        let mut root = self.document.root.clone();
        // Values go out as they are played, so that an untidy input leaves no trace.
        for (key, setting) in &self.ledger {
            if let Some(node) = root.find_mut(key) {
                node.content = super::text::Content::Scalar(setting.value.clone());
            }
        }
        let parts: Vec<String> = self.built_in_parts().iter().map(Key::to_string).collect();
        let run: [(&str, Value); 3] = [
            ("seed", (seed as i64).into()),
            ("games", (games as i64).into()),
            ("policies", policies.to_vec().into()),
        ];
        let head: [(&str, Value); 5] = [
            ("format", FORMAT.into()),
            ("standalone", true.into()),
            ("name", self.name.as_str().into()),
            ("stand_ins", parts.into()),
            ("run", Table::from_iter(run.map(|(key, value)| (key.to_owned(), value))).into()),
        ];
        let mut file = Table::from_iter(head.map(|(key, value)| (key.to_owned(), value)));
        for (name, node) in root.table().into_iter().flatten() {
            file.entry(name).or_insert_with(|| node.to_value());
        }
        let body = toml::to_string_pretty(&file).expect("any table of TOML values can be written");
        format!(
            "# Every value of a run in one file: running it gives the same results.\n\
             # `stand_ins` lists the parts that are the tool's guesses. Take one off the list\n\
             # when you have typed in the printed values.\n{body}"
        )
    }
}

/// A `[variants]` entry that makes these changes.
pub(crate) fn variant_entry(name: &str, changes: &[Change]) -> String {
    let quoted = |part: &String| {
        let is_bare = |letter: char| letter.is_ascii_alphanumeric() || "_-".contains(letter);
        let bare = !part.is_empty() && part.chars().all(is_bare);
        if bare { part.clone() } else { Value::from(part.as_str()).to_string() }
    };
    let line = |change: &Change| {
        let key: Vec<String> = change.key.parts().iter().map(quoted).collect();
        format!("{} = {}\n", key.join("."), change.new)
    };
    format!("[variants.{}]\n{}", Value::from(name), changes.iter().map(line).collect::<String>())
}

/// The text of `init`: the default mission to edit, then the inherited rules as comments.
pub(crate) fn template(name: &str) -> String {
    let (_, mission) = built_in::SCENARIOS[0];
    let mission = &mission[mission.find("[mission]").unwrap_or(0)..];
    let mut text = include_str!("template.toml")
        .replace("{format}", &FORMAT.to_string())
        .replace("{mission}", mission.trim_end())
        .replace("{name}", &Value::from(name).to_string());
    for (_, file) in built_in::RULES {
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
