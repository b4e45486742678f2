//! Numbers as people read them, and users' names made harmless.

use crate::scenario::Band;
pub(crate) use crate::scenario::printable;
use crate::stats::Estimate;

/// A fraction, as in `34.7%`.
pub(crate) fn percent(fraction: f64) -> String {
    format!("{:.1}%", 100.0 * fraction)
}

/// A fraction that the user chose, with no needless digit.
pub(crate) fn round_percent(fraction: f64) -> String {
    format!("{}%", hundredths(fraction))
}

pub(crate) fn hundredths(fraction: f64) -> f64 {
    (fraction * 1e8).round() / 1e6
}

/// A difference of fractions, as in `+2.4`. Only an exact zero is `0`.
pub(crate) fn points(difference: f64) -> String {
    if difference == 0.0 { "0".to_owned() } else { format!("{:+.1}", 100.0 * difference) }
}

pub(crate) fn interval(Estimate { low, high, .. }: Estimate) -> String {
    format!("{:.1} to {}", 100.0 * low, percent(high))
}

pub(crate) fn points_interval(Estimate { low, high, .. }: Estimate) -> String {
    format!("{} to {}", points(low), points(high))
}

pub(crate) fn fair_band(Band { low, high }: Band) -> String {
    format!("{} to {}", hundredths(low), round_percent(high))
}

/// As in `10,000`.
pub(crate) fn thousands(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", thousands(number / 1000), number % 1000),
    }
}

/// As in `1 game` and `2,000 games`.
pub(crate) fn count(number: impl TryInto<u64>, noun: &str) -> String {
    match (number.try_into().unwrap_or(u64::MAX), noun.strip_suffix("cy")) {
        (1, _) => format!("1 {noun}"),
        (number, Some(stem)) => format!("{} {stem}cies", thousands(number)),
        (number, None) => format!("{} {noun}s", thousands(number)),
    }
}

/// As in `a, b and c`.
pub(crate) fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        last => last.unwrap_or_default(),
    }
}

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
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<&str>>()
        .join("-")
        .chars()
        .take(60)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_read_as_people_write_them() {
        assert_eq!(
            [percent(0.3466), round_percent(0.07), points(0.024), points(0.0)],
            ["34.7%", "7%", "+2.4", "0"]
        );
        assert_eq!(
            [count(1, "game"), count(1_002_003, "game"), count(5, "policy")],
            ["1 game", "1,002,003 games", "5 policies"]
        );
        assert_eq!([list(["a"]), list(["a", "b", "c"])], ["a", "a, b and c"]);
    }

    #[test]
    fn names_cannot_steer_a_terminal_or_leave_a_folder() {
        assert_eq!(one_line("é\u{1b}[2J\n\u{9b}\u{202e}"), r"é\u{1b}[2J \u{9b}\u{202e}");
        assert_eq!(slug("../../Épée de C:\\feu"), "epee-de-c-feu");
    }
}
