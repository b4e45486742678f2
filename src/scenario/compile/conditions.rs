//! The conditions of a row, from and to the way they are written: `not engaged`, `round >= 4`.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::board::Id;
use crate::rules::{Clause, Condition, ProfileId, Quantity, Query, Relation, Word};
use crate::scenario::schema::{Entry, lookalike, position_of};
use crate::scenario::toml::{Result, fault, shorten};

/// What comes before a figure type.
const IS: &str = "is";

/// One condition of a row. It has a relation and a number, or a figure type, or neither.
#[derive(Debug, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(crate) struct ConditionPieces {
    pub(crate) negated: bool,
    pub(crate) subject: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) relation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) number: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) figure: Option<String>,
}

impl ConditionPieces {
    pub(crate) fn of(Clause { query, negated }: Clause, types: &[&str]) -> Self {
        let (subject, relation, number, figure) = match query {
            Query::Holds(condition) => (condition.word(), None, None, None),
            Query::Is(kind) => (IS, None, None, Some(types[kind.index()].to_owned())),
            Query::Compares(quantity, relation, number) => {
                (quantity.word(), Some(relation.to_string()), Some(number), None)
            }
        };
        Self { negated, subject: subject.to_owned(), relation, number, figure }
    }

    /// The condition in its tidy form.
    pub(crate) fn text(self) -> String {
        let not = self.negated.then(|| "not".to_owned());
        let number = self.number.map(|number| number.to_string());
        [not, Some(self.subject), self.relation, number, self.figure].iter().flatten().join(" ")
    }
}

/// `types` has the keys of the figure types.
pub(crate) fn clause(entry: &Entry<'_>, types: &[&str]) -> Result<Clause> {
    let text = entry.text()?;
    let negation = after_word("not", &text);
    let rest = negation.unwrap_or(&text);
    let query = if let Some(condition) = Condition::from_word(rest) {
        Query::Holds(condition)
    } else if let Some(name) = type_in(&text) {
        let unknown = || entry.not_among("figure-type", name, types);
        Query::Is(ProfileId::new(position_of(name, types).ok_or_else(unknown)?))
    } else {
        comparison(entry, rest.trim())?
    };
    Ok(Clause { query, negated: negation.is_some() })
}

/// The end of a condition, if that names a figure type.
pub(crate) fn type_in(text: &str) -> Option<&str> {
    after_word(IS, after_word("not", text).unwrap_or(text))
}

/// What follows a text's first word, if it is this one.
fn after_word<'t>(word: &str, text: &'t str) -> Option<&'t str> {
    let (first, rest) = text.trim_start().split_once(char::is_whitespace)?;
    first.eq_ignore_ascii_case(word).then_some(rest)
}

fn comparison(entry: &Entry<'_>, text: &str) -> Result<Query> {
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let (name, rest) = text.split_at(text.find(|letter| !in_word(letter)).unwrap_or(text.len()));
    let Some(quantity) = Quantity::from_word(name) else {
        let quantities = Quantity::all_words();
        if let Some(meant) = lookalike(name, &quantities).filter(|_| !rest.is_empty()) {
            return Err(entry.unknown(Quantity::WHAT, name, &[meant]));
        }
        let forms = Vec::from_iter(quantities.iter().map(|quantity| format!("{quantity} <= N")));
        let forms = forms.iter().map(String::as_str).chain(["is TYPE"]);
        let known: Vec<&str> = Condition::all_words().into_iter().chain(forms).collect();
        return Err(entry.unknown(Condition::WHAT, text, &known));
    };
    let (sign, number) = rest.split_at(rest.find(in_word).unwrap_or(rest.len()));
    if let (Some(relation), Ok(number)) = (Relation::from_word(sign), number.parse::<u16>()) {
        return Ok(Query::Compares(quantity, relation, number));
    }
    let (signs, most) = (Relation::all_words().join(" "), u16::MAX.to_string());
    let (text, quantity) = (shorten(text), quantity.word());
    Err(entry.error(fault!("fault-comparison", text, signs, most, quantity)))
}
