//! The mission and the Virtual Player's rules as plain text, for `check` and for transcripts.

use super::paragraphs::{bullet, indented, paragraph};
use crate::report::content::reactions::Reactions;
use crate::report::wording::{mission, provisions, say};
use crate::rules::Rules;
use crate::wording::Language;

/// The tasks, then the places, locks, groups, triggers and house rules on reinforcements.
pub(super) fn mission(language: Language, rules: &Rules) -> String {
    let time = say!(language, "check-mission", time = mission::time(language, rules));
    let mut text = paragraph(&time) + &numbered(provisions::tasks(language, rules));
    text.extend(mission::casualties(language, rules).iter().map(|sentence| paragraph(sentence)));
    text.extend(provisions::all(language, rules).iter().map(|provision| bullet(provision)));
    text
}

pub(super) fn reactions(language: Language, table: &Reactions<'_>) -> String {
    paragraph(&say!(language, "check-reactions", who = table.title))
        + &numbered(table.sentences.iter().map(|halves| halves.join(" ")))
}

fn numbered(items: impl IntoIterator<Item = String>) -> String {
    let item =
        |(text, number): (String, usize)| indented(&text, &format!("{number:>3}. "), "     ");
    items.into_iter().zip(1..).map(item).collect()
}
