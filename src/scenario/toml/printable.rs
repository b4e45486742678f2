//! Users' text, made safe to show.

use super::paste::is_invisible;

/// Spells out what could steer a terminal, reorder text or break XML. Line breaks stay.
pub(crate) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter {
            '\n' => shown.push('\n'),
            '\t' => shown.push(' '),
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => {
                shown.extend(letter.escape_default());
            }
            _ if letter.is_control() => shown.extend(letter.escape_default()),
            _ => shown.push(letter),
        }
    }
    shown
}

/// The same for an error or a warning, in which line breaks and invisible characters are spelt out
/// too.
pub(crate) fn printable_line(text: &str) -> String {
    let spelt = |letter: char| match letter == '\n' || is_invisible(letter) {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    printable(text).chars().map(spelt).collect()
}

/// Text from a file, cut to a length that a terminal can show.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(160) {
        Some((end, _)) => format!("{}…", printable_line(&text[..end])),
        None => printable_line(text),
    }
}
