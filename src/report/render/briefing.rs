//! The mission and the Virtual Player's rules as plain text, for `check` and for transcripts.

use super::text::{bullets, numbered, paragraph, paragraphs};
use crate::report::content::reactions::Reactions;
use crate::report::wording::{mission, provisions, say};
use crate::rules::Rules;
use crate::wording::Language;

/// The tasks, then the places, locks, groups, triggers and house rules on reinforcements.
pub(super) fn mission(language: Language, rules: &Rules) -> String {
    let time = say!(language, "check-mission", time = mission::time(language, rules));
    paragraph(&time)
        + &numbered(provisions::tasks(language, rules))
        + &paragraphs(&mission::casualties(language, rules))
        + &bullets(&provisions::all(language, rules))
}

pub(super) fn reactions(language: Language, table: &Reactions<'_>) -> String {
    paragraph(&say!(language, "check-reactions", who = table.title))
        + &numbered(table.sentences.iter().map(|halves| halves.join(" ")))
}
