//! Small changes to text, and users' names made harmless.

use itertools::Itertools;

pub(crate) use crate::scenario::printable;

/// A key as people read it, with spaces between its words.
pub(crate) fn spaced(key: &str) -> String {
    key.replace('_', " ")
}

/// A modifier, as in `+2` and `-1`.
pub(crate) fn signed(change: i8) -> String {
    format!("{change:+}")
}

pub(crate) fn capitalise(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(crate) fn unless_empty(text: String) -> Option<String> {
    (!text.is_empty()).then_some(text)
}

pub(crate) fn one_line(text: &str) -> String {
    printable(text).replace('\n', " ")
}

/// For HTML and SVG.
pub(crate) fn escape_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A part of a file name that is safe on every system: lower-case ASCII letters, digits, dashes.
pub(crate) fn slug(text: &str) -> String {
    let ascii = deunicode::deunicode(text).to_ascii_lowercase();
    let words = ascii.split(|letter: char| !letter.is_ascii_alphanumeric());
    words.filter(|word| !word.is_empty()).join("-").chars().take(60).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_cannot_steer_a_terminal_or_leave_a_folder() {
        assert_eq!(one_line("é\u{1b}[2J\n\u{9b}\u{202e}"), r"é\u{1b}[2J \u{9b}\u{202e}");
        assert_eq!(slug("../../Épée de C:\\feu"), "epee-de-c-feu");
    }
}
