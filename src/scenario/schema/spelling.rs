//! Finds the name that was meant: in another letter case, or with a slip of the finger.

use deunicode::deunicode;
use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use crate::rules::Name;
use crate::scenario::toml::{Key, Origin, ScenarioError, composed, fault, shorten, typing_slip};
use crate::wording::{Language, Phrase, phrase};

impl ScenarioError {
    /// A name that is not among the `known` ones. `what` is a case of `fault-unknown`.
    pub(crate) fn unknown(what: &str, name: &str, known: &[impl AsRef<str>]) -> Self {
        // A known name may well hold a curly apostrophe or a comma.
        let is_slip = lookalike(name, known).and_then(typing_slip).is_none();
        let slip = typing_slip(name).filter(|_| is_slip);
        fault!("fault-unknown", what, name = shorten(name))
            .misspelt()
            .help(slip.unwrap_or_else(|| suggest(name, known)))
    }
}

/// Where a name is in a list: as it is spelt, or else whatever its case and accents' form.
pub(crate) fn position_of(name: &str, known: &[impl AsRef<str>]) -> Option<usize> {
    let names = || known.iter().map(AsRef::as_ref);
    names().position(|other| other == name).or_else(|| {
        let folded = |name: &str| composed(name).to_lowercase();
        let name = folded(name.trim());
        names().position(|other| folded(other) == name)
    })
}

/// Where a name is among those that pages print, in any language. A keyboard may lack their
/// accents, curly apostrophes and no-break spaces, and `?` stands for what a shell would mangle.
pub(crate) fn position_of_title(name: &str, known: &[Name]) -> Option<usize> {
    let in_language =
        |language: Language| -> Vec<&str> { known.iter().map(|one| language.name(one)).collect() };
    // Signs and digits stay, since `+1` is not `-1`.
    let plain = |text: &str| deunicode(text.trim()).to_lowercase();
    let lists = Language::ALL.map(in_language);
    let is_meant = |one: &&str| {
        let mut pairs = name.chars().zip_longest(one.chars());
        plain(one) == plain(name)
            || pairs
                .all(|pair| pair.both().is_some_and(|(typed, own)| typed == '?' || typed == own))
    };
    let typed = |list: &Vec<&str>| list.iter().positions(is_meant).exactly_one().ok();
    lists.iter().find_map(|list| position_of(name, list)).or_else(|| lists.iter().find_map(typed))
}

/// The known name that `name` is most likely a slip for.
pub(crate) fn lookalike<'k>(name: &str, known: &'k [impl AsRef<str>]) -> Option<&'k str> {
    let name = shorten(name).to_lowercase();
    let likeness =
        |other: &str| strsim::normalized_damerau_levenshtein(&name, &shorten(other).to_lowercase());
    // Of two that are as close, the one that starts alike: `rounds` is `round`, not `wounds`.
    let start = |other: &str| name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count();
    let close = known.iter().map(|other| (likeness(other.as_ref()), other.as_ref()));
    let close = close.filter(|&(score, _)| score >= 0.6);
    close.max_by(|a, b| a.0.total_cmp(&b.0).then(start(a.1).cmp(&start(b.1)))).map(|best| best.1)
}

pub(crate) fn suggest(name: &str, known: &[impl AsRef<str>]) -> Phrase {
    const SHOWN: usize = 24;
    if let Some(meant) = lookalike(name, known) {
        return phrase!("help-meant", name = format!("`{}`", shorten(meant)));
    }
    let quoted: Vec<String> =
        known.iter().take(SHOWN).map(|name| format!("`{}`", shorten(name.as_ref()))).collect();
    match known.len() {
        0 => phrase!("help-none-defined"),
        1..=SHOWN => phrase!("help-choose", names = quoted.join(", ")),
        _ => phrase!("help-list-keys"),
    }
}

/// Whether a text would show as nothing.
pub(crate) fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| letter.is_whitespace() || letter.width() == Some(0))
}

/// A name without its case, its accents and whatever stands between its words.
pub(crate) fn folded(name: &str) -> String {
    name.nfd().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// Whether a new name is so close to an old one that it is more likely a slip than a choice.
/// This is stricter than [`lookalike`], which guesses at a name that is known to be wrong.
pub(crate) fn is_slip_for(new: &str, old: &str) -> bool {
    let (a, b) = (folded(&shorten(new)), folded(&shorten(old)));
    if a == b {
        return !a.is_empty();
    }
    // People number their own entries, and add words to a name: `hybrid2`, `pest_b`.
    let letters = |name: &str| name.replace(|letter: char| letter.is_numeric(), "");
    let words = |name: &str| -> Vec<String> {
        let words = name.split(|letter: char| "_-. ".contains(letter));
        words.map(folded).filter(|word| !word.is_empty()).collect()
    };
    let (own, others) = (words(new), words(old));
    let is_sibling = own.len() > 1 && own.last().is_some_and(|last| last.chars().count() == 1);
    let is_extension = own.len() > others.len() && others.iter().all(|word| own.contains(word));
    if letters(&a) == letters(&b) || is_sibling || is_extension {
        return false;
    }
    let distance = strsim::damerau_levenshtein(&a, &b);
    let same_start = a.chars().next() == b.chars().next();
    match b.chars().count() {
        0..3 => false,
        // Short words that differ in their first letter are other words: `rat`, `nest`, `push`.
        3..6 => distance == 1 && (same_start || b.ends_with(&a) || is_swap(&a, &b)),
        6..8 => distance == 1,
        _ => distance == 1 || (distance == 2 && same_start),
    }
}

fn is_swap(a: &str, b: &str) -> bool {
    strsim::levenshtein(a, b) > strsim::damerau_levenshtein(a, b)
}

/// A number as it was written, and its value if its point parts the thousands, as in `10.000`.
pub(crate) fn as_thousands<'o>(origin: &'o Origin, key: &Key) -> Option<(&'o str, i64)> {
    let source = &origin.source;
    let rest = if source.layer.is_file() {
        source.text.get(origin.offset..)?
    } else {
        source.name.rsplit_once(key.last())?.1.trim_start_matches([' ', '='])
    };
    let written =
        rest.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '.').next()?;
    let (head, tail) = written.split_once('.')?;
    let is_grouped = (1..=3).contains(&head.len()) && tail.len() == 3;
    Some((written, [head, tail].concat().parse::<i64>().ok().filter(|_| is_grouped)?))
}
