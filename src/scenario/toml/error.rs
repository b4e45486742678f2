//! Why a scenario, or a request about one, is refused.

use std::fmt;

use super::key::Key;
use super::paste::is_invisible;
use super::printable::printable_line;
use super::source::Origin;

pub(crate) type Result<T> = std::result::Result<T, ScenarioError>;

pub(crate) const BACKSLASH: &str =
    "between double quotes a backslash is special; use / in paths, or 'single quotes'";

/// A fault in the input. It displays the file, the line, the key and a remedy, where there are any.
#[derive(Clone, Debug)]
pub struct ScenarioError(Box<Fault>);

#[derive(Clone, Debug, Default)]
struct Fault {
    problem: String,
    key: Option<Key>,
    origin: Option<Origin>,
    help: Option<String>,
    variant: Option<String>,
}

impl ScenarioError {
    pub(crate) fn new(problem: impl Into<String>) -> Self {
        Self(Box::new(Fault { problem: problem.into(), ..Fault::default() }))
    }

    pub(crate) fn key(mut self, key: &Key) -> Self {
        self.0.key = Some(key.clone()).filter(|key| !key.parts().is_empty());
        self
    }

    pub(crate) fn at(mut self, origin: &Origin) -> Self {
        self.0.origin = Some(origin.clone());
        self
    }

    pub(crate) fn help(mut self, remedy: impl Into<String>) -> Self {
        self.0.help = Some(remedy.into());
        self
    }

    pub(crate) fn in_variant(mut self, name: &str) -> Self {
        self.0.variant = Some(name.to_owned());
        self
    }

    /// The key and the problem, on one line and with no path.
    pub(crate) fn summary(&self) -> String {
        let problem = printable_line(&self.0.problem);
        match &self.0.key {
            Some(key) => format!("{}: {problem}", shorten(&key.to_string())),
            None => problem,
        }
    }
}

impl fmt::Display for ScenarioError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.summary())?;
        if let Some(variant) = &self.0.variant {
            write!(f, " (in the variant \"{}\")", shorten(variant))?;
        }
        if let Some(origin) = &self.0.origin {
            match origin.line() {
                Some((number, line)) => {
                    let place = printable_line(&origin.to_string());
                    write!(f, "\n  --> {place}\n{number:>5} | {}", shorten(line))
                }
                None => write!(f, "\n  --> {}", shorten(&origin.to_string())),
            }?;
        }
        self.0.help.iter().try_for_each(|help| write!(f, "\n  help: {}", printable_line(help)))
    }
}

impl std::error::Error for ScenarioError {}

/// Text from a file, cut to a length that a terminal can show.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(160) {
        Some((end, _)) => format!("{}…", printable_line(&text[..end])),
        None => printable_line(text),
    }
}

/// The habits of word processors and of French typing that look right but are not TOML.
pub(crate) fn typing_slip(text: &str) -> Option<&'static str> {
    let decimal_comma = |bytes: &[u8]| matches!(bytes, [b'0'..=b'9', b',', b'0'..=b'9']);
    if text.contains(['“', '”', '‘', '’', '«', '»', '„']) {
        Some("these are curly quotes; type straight ones (\" or '), in a plain text editor")
    } else if has_spaced_number(text) {
        Some("there is a space inside this number; write it as in 10000 or 10_000")
    } else if has_grouped_number(text) {
        Some("the digits of this number are in groups; write it as in 10000 or 10_000")
    } else if text.contains(is_invisible) {
        Some("there is an invisible character here, which a paste can bring; type the text again")
    } else if text.contains(['\u{a0}', '\u{202f}']) {
        Some("there is a non-breaking space here; replace it with an ordinary one")
    } else if text.contains(['−', '–']) {
        Some("there is a long dash here; type an ordinary minus sign (-)")
    } else if !text.contains('[') && text.as_bytes().windows(3).any(decimal_comma) {
        Some("this looks like a decimal comma; write a point, as in 2.5")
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
