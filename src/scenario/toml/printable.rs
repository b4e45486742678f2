//! Users' text, made safe to show.

use super::paste::is_invisible;

/// Spells out what could steer a terminal, reorder text or break XML. Line breaks stay.
pub(crate) fn printable(text: &str) -> String {
    let is_risky = |letter: char| match letter {
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => true,
        _ => letter.is_control() && letter != '\n',
    };
    escaped(&text.replace('\t', " "), is_risky)
}

/// The same for an error or a warning, in which line breaks and invisible characters are spelt out
/// too.
pub(crate) fn printable_line(text: &str) -> String {
    escaped(&printable(text), |letter| letter == '\n' || is_invisible(letter))
}

fn escaped(text: &str, is_risky: fn(char) -> bool) -> String {
    let spelt = |letter: char| match is_risky(letter) {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    text.chars().map(spelt).collect()
}

/// Text from a file, cut to a length that a terminal can show.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(160) {
        Some((end, _)) => format!("{}…", printable_line(&text[..end])),
        None => printable_line(text),
    }
}
