//! Dotted keys, such as `figures.pest.move`.

use std::fmt;

use derive_more::From;
use fluent_bundle::FluentValue;
use serde::{Deserialize, Serialize, Serializer};

use crate::wording::{Argument, Language};

/// The path to a value in a scenario. It is written out with dots, and comes in as its parts.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, From, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "readonly string[]"))]
pub(crate) struct Key(Vec<String>);

impl Key {
    /// In an override, the part that stands for every key of its table.
    pub(crate) const WILDCARD: &str = "*";

    pub(crate) fn of(parts: &[&str]) -> Self {
        Self(parts.iter().map(|&part| part.to_owned()).collect())
    }

    /// Splits at the dots outside quotes. Fails on an empty part or an unclosed quote.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut parts: Vec<String> = Vec::new();
        let mut rest = text.trim();
        loop {
            let (part, after) = match rest.chars().next()? {
                quote @ ('"' | '\'') => unquote(&rest[1..], quote)?,
                '.' => return None,
                _ => {
                    let (part, after) = rest.split_at(rest.find('.').unwrap_or(rest.len()));
                    (part.trim_end().to_owned(), after)
                }
            };
            parts.push(part);
            if after.trim().is_empty() {
                return Some(Self(parts));
            }
            rest = after.trim_start().strip_prefix('.')?.trim_start();
        }
    }

    pub(crate) fn parts(&self) -> &[String] {
        &self.0
    }

    /// The parts in a form that slice patterns can match.
    pub(crate) fn words(&self) -> Vec<&str> {
        self.0.iter().map(String::as_str).collect()
    }

    pub(crate) fn first(&self) -> &str {
        self.0.first().map_or("", String::as_str)
    }

    pub(crate) fn last(&self) -> &str {
        self.0.last().map_or("", String::as_str)
    }

    pub(crate) fn child(&self, part: &str) -> Self {
        Self(self.0.iter().cloned().chain([part.to_owned()]).collect())
    }

    pub(crate) fn parent(&self) -> Self {
        Self(self.0[..self.0.len().saturating_sub(1)].to_vec())
    }

    /// The keys of the tables around this one, outermost first, and then the key itself.
    pub(crate) fn ancestry(&self) -> impl Iterator<Item = Self> {
        (1..=self.0.len()).map(|depth| Self(self.0[..depth].to_vec()))
    }

    pub(crate) fn join(&self, tail: &Self) -> Self {
        Self([self.parts(), tail.parts()].concat())
    }

    /// Whether this is `other`, or lies inside it.
    pub(crate) fn is_under(&self, other: &Self) -> bool {
        self.0.starts_with(&other.0)
    }

    /// The same, for a pattern that may hold wildcards.
    pub(crate) fn fits(&self, pattern: &Self) -> bool {
        let fits = |(part, wanted): (&String, &String)| part == wanted || wanted == Self::WILDCARD;
        self.0.len() >= pattern.0.len() && self.0.iter().zip(&pattern.0).all(fits)
    }
}

/// The text up to a closing quote, and what follows it.
fn unquote(text: &str, quote: char) -> Option<(String, &str)> {
    let mut part = String::new();
    let mut letters = text.chars();
    loop {
        match letters.next()? {
            letter if letter == quote => return Some((part, letters.as_str())),
            '\\' if quote == '"' => part.push(letters.next()?),
            letter => part.push(letter),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_bare = |letter: char| letter.is_alphanumeric() || "_-*".contains(letter);
        let show = |part: &String| {
            if !part.is_empty() && part.chars().all(is_bare) {
                part.clone()
            } else {
                format!("\"{}\"", part.replace('\\', r"\\").replace('"', "\\\""))
            }
        };
        f.pad(&self.0.iter().map(show).collect::<Vec<String>>().join("."))
    }
}

impl Argument for Key {
    fn value(&self, _: Language) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Serialize for Key {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_key_reads_back_as_it_is_shown() {
        for part in ["pest", "écorché", "a.b", "two words", "", "*", r#"q"u\o'te"#] {
            let key = Key::of(&["figures", part, "nv"]);
            assert_eq!(Key::parse(&key.to_string()), Some(key));
        }
    }

    #[test]
    fn broken_keys_are_refused() {
        for text in ["", ".", "a.", ".a", "a..b", "\"a", "\"a\"b", "\"a\\"] {
            assert_eq!(Key::parse(text), None, "{text}");
        }
    }
}
