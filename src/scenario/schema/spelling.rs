//! Finds the name that was meant: in another letter case, or with a slip of the finger.

use unicode_width::UnicodeWidthChar;

use crate::scenario::toml::{ScenarioError, shorten, typing_slip};

impl ScenarioError {
    /// A name that is not among the `known` ones.
    pub(crate) fn unknown(what: &str, name: &str, known: &[impl AsRef<str>]) -> Self {
        // A known name may well hold a curly apostrophe or a comma.
        let is_slip = lookalike(name, known).and_then(typing_slip).is_none();
        let slip = typing_slip(name).filter(|_| is_slip).map(str::to_owned);
        Self::new(format!("unknown {what} `{}`", shorten(name)))
            .help(slip.unwrap_or_else(|| suggest(name, known)))
    }
}

/// Where a name is in a list: as it is spelt, or else in another letter case.
pub(crate) fn position_of(name: &str, known: &[impl AsRef<str>]) -> Option<usize> {
    let names = || known.iter().map(AsRef::as_ref);
    names().position(|other| other == name).or_else(|| {
        let name = name.trim().to_lowercase();
        names().position(|other| other.to_lowercase() == name)
    })
}

/// The known name that `name` is most likely a slip for.
pub(crate) fn lookalike<'k>(name: &str, known: &'k [impl AsRef<str>]) -> Option<&'k str> {
    let name = shorten(name).to_lowercase();
    let likeness =
        |other: &str| strsim::normalized_damerau_levenshtein(&name, &shorten(other).to_lowercase());
    let scored = known.iter().map(|other| (likeness(other.as_ref()), other.as_ref()));
    scored.filter(|&(score, _)| score >= 0.6).max_by(|a, b| a.0.total_cmp(&b.0)).map(|best| best.1)
}

pub(crate) fn suggest(name: &str, known: &[impl AsRef<str>]) -> String {
    const SHOWN: usize = 24;
    if let Some(meant) = lookalike(name, known) {
        return format!("did you mean `{}`?", shorten(meant));
    }
    let quoted: Vec<String> =
        known.iter().take(SHOWN).map(|name| format!("`{}`", shorten(name.as_ref()))).collect();
    match known.len() {
        0 => "the scenario defines none".to_owned(),
        1..=SHOWN => format!("choose from {}", quoted.join(", ")),
        _ => "`hybrid-balance check --keys` lists every key".to_owned(),
    }
}

/// Whether a text would show as nothing.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| letter.is_whitespace() || letter.width() == Some(0))
}
