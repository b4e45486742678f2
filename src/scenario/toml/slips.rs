//! Typing that looks right and is not TOML.

use super::paste::is_invisible;
use crate::wording::{Phrase, phrase};

/// The remedy for a habit of word processors or of French typing, if the text shows one.
pub(crate) fn typing_slip(text: &str) -> Option<Phrase> {
    let decimal_comma = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
    if text.contains(['“', '”', '‘', '’', '«', '»', '„']) {
        Some(phrase!("help-curly-quotes"))
    } else if has_spaced_number(text) {
        Some(phrase!("help-spaced-number"))
    } else if has_grouped_number(text) {
        Some(phrase!("help-grouped-number"))
    } else if text.contains(is_invisible) {
        Some(phrase!("help-invisible"))
    } else if text.contains(['\u{a0}', '\u{202f}']) {
        Some(phrase!("help-no-break-space"))
    } else if text.contains(['−', '–']) {
        Some(phrase!("help-long-dash"))
    } else if !text.contains('[') && text.as_bytes().windows(3).any(decimal_comma) {
        Some(phrase!("help-decimal-comma"))
    } else {
        None
    }
}

/// Whether a value, alone or after its key, is like `10,000`, `1.000.000` or `10'000`.
fn has_grouped_number(text: &str) -> bool {
    let is_grouped = |value: &str| {
        let groups: Vec<&str> = value.trim().trim_matches('"').split([',', '.', '\'']).collect();
        let is_decimal = groups.len() == 2 && value.contains('.');
        let is_number = groups.concat().bytes().all(|byte| byte.is_ascii_digit());
        is_number
            && !is_decimal
            && groups.len() > 1
            && groups[1..].iter().all(|group| group.len() == 3)
    };
    !text.contains('[') && text.split(['=', '}', '#']).any(is_grouped)
}

/// Whether a value, alone or after its key, is like `10 000`, with any kind of space.
pub(super) fn has_spaced_number(text: &str) -> bool {
    let is_spaced = |value: &str| {
        let groups: Vec<&str> = value.split_whitespace().collect();
        groups.len() > 1 && groups.concat().bytes().all(|byte| byte.is_ascii_digit())
    };
    // Between brackets it is more likely a list that lacks a comma.
    !text.contains('[') && text.split(['=', ',', '}']).any(is_spaced)
}
