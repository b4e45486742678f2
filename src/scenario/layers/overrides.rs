//! The arguments of `--set` and `--vary`.

use itertools::Itertools;
use toml::Value;

use crate::scenario::schema::{DIRECTIVES, is_blank};
use crate::scenario::toml::{
    Key, Layer, Node, Origin, Result, ScenarioError, composed, fault, shorten, without_paste_marks,
};

/// The most variants in one comparison.
pub(crate) const MAX_VARIANTS: usize = 10_000;

/// Splits `KEY=VALUE` at the first `=` outside quotes.
fn assignment<'t>(typed: &'t str, origin: &Origin, flag: &str) -> Result<(Key, &'t str)> {
    // The key is read as one in a file would be.
    let key = |text: &str| Key::parse(&composed(&without_paste_marks(text)));
    let mut splits = typed.match_indices('=').take(16);
    let found = splits.find_map(|(at, _)| Some((key(&typed[..at])?, &typed[at + 1..])));
    let (key, value) = found.ok_or_else(|| fault!("fault-no-assignment", flag).at(origin))?;
    if DIRECTIVES.contains(&key.first()) {
        return Err(fault!("fault-only-in-file").key(&key).at(origin));
    }
    Ok((key, value))
}

/// One key and its new value.
#[derive(Clone, Debug)]
pub(crate) struct Override {
    pub(crate) key: Key,
    value: Node,
}

impl Override {
    /// The argument of `--set`.
    pub(crate) fn parse(typed: &str) -> Result<Self> {
        let origin = Origin::argument(format!("--set {typed}"), Layer::Set);
        let (key, text) = assignment(typed, &origin, "set")?;
        let value = match Node::parse_argument(text, &key, &origin) {
            Ok(value) if value.text().is_some() => value,
            // `--set name=2026` and `--set note=[draft]` mean the text.
            _ if key.is_label() => Node::scalar(text.trim(), &origin),
            value => value?,
        };
        Ok(Self { key, value })
    }

    /// A value that a study tries out.
    pub(crate) fn number(key: &Key, number: i64) -> Self {
        let origin = Origin::argument(format!("{key}={number}"), Layer::Variant);
        Self { key: key.clone(), value: Node::scalar(number, &origin) }
    }

    pub(crate) fn value(&self) -> Value {
        self.value.to_value()
    }

    /// The value as one would type it: a word needs no quotes, and a blank does.
    pub(crate) fn label(&self) -> String {
        let word = self.value.text().filter(|text| !is_blank(text));
        word.map_or_else(|| self.value().to_string(), str::to_owned)
    }

    /// What the variant that sets these values is called.
    pub(crate) fn name_of(values: &[Self]) -> String {
        values.iter().map(|set| format!("{}={}", set.key, set.label())).join(", ")
    }

    pub(crate) fn to_layer(&self) -> Node {
        self.value.clone().nested_at(&self.key)
    }
}

/// A key and the values that it is to take in turn.
#[derive(Clone, Debug)]
pub(crate) struct Sweep {
    pub(crate) key: Key,
    pub(crate) points: Vec<Override>,
}

impl Sweep {
    /// The arguments of `--vary`.
    pub(crate) fn parse_all(typed: &[String]) -> Result<Vec<Self>> {
        let mut sweeps: Vec<Self> = Vec::new();
        for typed in typed {
            let origin = Origin::argument(format!("--vary {typed}"), Layer::Variant);
            let sweep = Self::parse(typed, &origin)?;
            let depth = sweep.key.parts().len();
            if sweeps.iter().any(|it| it.key.fits(&sweep.key) && it.key.parts().len() == depth) {
                return Err(fault!("fault-varied-twice").key(&sweep.key).at(&origin));
            }
            sweeps.push(sweep);
        }
        Ok(sweeps)
    }

    pub(crate) fn over(key: &Key, numbers: impl IntoIterator<Item = i64>) -> Self {
        let points = numbers.into_iter().map(|number| Override::number(key, number)).collect();
        Self { key: key.clone(), points }
    }

    fn parse(typed: &str, origin: &Origin) -> Result<Self> {
        let (key, list) = assignment(typed, origin, "vary")?;
        let refuse = |fault: ScenarioError| fault.key(&key).at(origin);
        let mut values: Vec<Node> = Vec::new();
        for item in split_at_commas(list) {
            match range(item) {
                Some((low, high)) if low > high => {
                    let (low, high) = (low.to_string(), high.to_string());
                    return Err(refuse(fault!("fault-inverted-sweep", low, high)));
                }
                Some((low, high)) => {
                    let numbers = (low..=high).take(MAX_VARIANTS + 1);
                    values.extend(numbers.map(|number| Node::scalar(number, origin)));
                }
                None if is_broken_range(item) => {
                    return Err(refuse(fault!("fault-broken-sweep", text = shorten(item.trim()))));
                }
                None => values.push(Node::parse_argument(item, &key, origin)?),
            }
            if values.len() > MAX_VARIANTS {
                return Err(refuse(fault!("fault-long-sweep", limit = MAX_VARIANTS.to_string())));
            }
        }

        let points = values.into_iter().map(|value| Override { key: key.clone(), value });
        Ok(Self { points: points.unique_by(Override::label).collect(), key })
    }
}

/// Reads `1..9`, ends included.
fn range(text: &str) -> Option<(i64, i64)> {
    let end = |text: &str| {
        let text = text.trim().replace('_', "");
        text.strip_suffix(".0").unwrap_or(&text).parse::<i64>().ok()
    };
    let (low, high) = text.split_once("..")?;
    Some((end(low)?, end(high.strip_prefix('=').unwrap_or(high))?))
}

/// Whether this is made like a range or a list of numbers, but is none: `1-9`, `3;5`, `1..`.
fn is_broken_range(text: &str) -> bool {
    let text = text.trim();
    text.contains(|letter: char| letter.is_ascii_digit())
        && text.chars().all(|letter| letter.is_ascii_digit() || " .…-–;:/".contains(letter))
        && !text.starts_with('–')
        && text.parse::<f64>().is_err()
}

/// Splits at the commas that lie outside brackets and quotes.
fn split_at_commas(text: &str) -> impl Iterator<Item = &str> {
    let (mut depth, mut quote): (usize, Option<char>) = (0, None);
    let (mut escaped, mut in_word) = (false, false);
    text.split(move |letter: char| {
        match (quote, letter) {
            _ if escaped => escaped = false,
            (Some('"'), '\\') => escaped = true,
            (Some(open), _) if letter == open => quote = None,
            // The apostrophe of `l'écorché` opens nothing.
            (None, '"' | '\'') if !in_word => quote = Some(letter),
            (None, '[' | '{') => depth += 1,
            (None, ']' | '}') => depth = depth.saturating_sub(1),
            _ => {}
        }
        in_word = letter.is_alphanumeric();
        letter == ',' && depth == 0 && quote.is_none()
    })
}
