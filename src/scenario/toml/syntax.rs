//! TOML into nodes, with the likely cause named when it does not parse.

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Value};

use super::encoding::composed;
use super::error::{Result, ScenarioError, fault};
use super::key::Key;
use super::node::{Content, Node, Table};
use super::paste;
use super::slips::{has_spaced_number, typing_slip};
use super::source::{Origin, Source};
use crate::wording::{Phrase, phrase};

impl Node {
    /// Keeps every walk over a tree shallow. The deepest key of a valid scenario has 8 parts.
    pub(crate) fn check_depth(key: &Key, origin: &Origin) -> Result<()> {
        const MAX_DEPTH: usize = 12;
        if key.parts().len() <= MAX_DEPTH {
            return Ok(());
        }
        Err(fault!("fault-too-deep", limit = MAX_DEPTH).key(key).at(origin))
    }

    pub(crate) fn parse_file(source: &Source) -> Result<Self> {
        Self::parse_spelt(source, composed)
    }

    /// With all its text as `spell` writes it.
    pub(crate) fn parse_spelt(source: &Source, spell: fn(&str) -> String) -> Result<Self> {
        let text = spell(&paste::clean(&source.text));
        let source = Source::new(&source.name, source.layer, &text);
        let origin = |offset: usize| Origin { source: source.clone(), offset };
        let table = DeTable::parse(&source.text).map_err(|error| {
            let origin = origin(error.span().map_or(0, |span| span.start));
            let line = origin.line().map_or("", |(_, line)| line);
            // The parser takes `10 000` for a text, and would ask for quotes around it.
            let fault = match has_spaced_number(&paste::code_of(line)) {
                true => fault!("fault-spaced-number"),
                false => fault!("fault-syntax", cause = error.message().trim()),
            };
            let read = source.text.get(..origin.offset).and_then(|read| read.rsplit('\n').next());
            fault.help(syntax_remedy(line, read.unwrap_or(line))).at(&origin)
        })?;
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        convert(&root, &Key::default(), spell, &origin)
    }

    /// The value of `key` on the command line: TOML, or else a bare word.
    pub(crate) fn parse_argument(text: &str, key: &Key, origin: &Origin) -> Result<Self> {
        let text = composed(text);
        let text =
            text.trim_matches(|letter: char| letter.is_whitespace() || paste::is_invisible(letter));
        let refuse = |fault: ScenarioError| fault.key(key).at(origin);
        Self::check_depth(key, origin)?;
        match DeValue::parse(text) {
            Ok(value) => convert(&value, key, composed, &|_| origin.clone()),
            Err(_) if text.is_empty() => Err(refuse(fault!("fault-no-value"))),
            Err(error) if text.starts_with(['[', '{', '"', '\'']) => {
                let fault = refuse(fault!("fault-value-syntax", cause = error.message().trim()));
                Err(typing_slip(&paste::code_of(text)).into_iter().fold(fault, ScenarioError::help))
            }
            Err(_) => {
                // TOML has no `07` or `5.`, but they are numbers all the same.
                let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
                Ok(Self::scalar(number.map_or_else(|| text.into(), whole_if_exact), origin))
            }
        }
    }
}

fn convert(
    value: &Spanned<DeValue<'_>>,
    key: &Key,
    spell: fn(&str) -> String,
    origin_at: &dyn Fn(usize) -> Origin,
) -> Result<Node> {
    let origin = origin_at(value.span().start);
    let refuse = |fault: ScenarioError| fault.key(key).at(&origin);
    Node::check_depth(key, &origin)?;
    let content = match value.get_ref() {
        // An accent that is written as an escape shows only now.
        DeValue::String(text) => Content::Scalar(spell(text).into()),
        DeValue::Boolean(flag) => Content::Scalar((*flag).into()),
        DeValue::Integer(digits) => {
            let number = i64::from_str_radix(digits.as_str(), digits.radix());
            Content::Scalar(number.map_err(|_| refuse(fault!("fault-huge-number")))?.into())
        }
        DeValue::Float(digits) => {
            let number = digits.as_str().parse::<f64>().ok().filter(|number| number.is_finite());
            Content::Scalar(whole_if_exact(number.ok_or_else(|| refuse(fault!("fault-infinite")))?))
        }
        DeValue::Datetime(date) => Content::Scalar(date.to_string().into()),
        DeValue::Array(items) => {
            let item = |(n, item)| convert(item, &key.child(&format!("{n}")), spell, origin_at);
            Content::List((1_usize..).zip(items.iter()).map(item).collect::<Result<_>>()?)
        }
        DeValue::Table(entries) => {
            let mut table = Table::new();
            for (name, entry) in entries {
                let name = spell(name.get_ref());
                let (key, at) = (key.child(&name), origin_at(entry.span().start));
                if table.insert(name, convert(entry, &key, spell, origin_at)?).is_some() {
                    return Err(fault!("fault-written-twice").key(&key).at(&at));
                }
            }
            Content::Table(table)
        }
    };
    Ok(Node::new(content, origin))
}

/// Reads `4.0` as 4, so that nothing downstream can tell them apart.
pub(crate) fn whole_if_exact(number: f64) -> Value {
    let exact = number.fract() == 0.0 && number.abs() < (1_u64 << f64::MANTISSA_DIGITS) as f64;
    if exact { Value::Integer(number as i64) } else { Value::Float(number) }
}

/// For the habits that the parser's own message does not explain. It has `read` part of the line.
fn syntax_remedy(line: &str, read: &str) -> Phrase {
    let code = paste::code_of(line);
    let name = code.split_once('=').map_or(code.as_str(), |(name, _)| name);
    if let Some(slip) = typing_slip(&code) {
        slip
    } else if read.contains('\\') {
        phrase!("help-backslash")
    } else if !name.trim().is_ascii() {
        phrase!("help-quote-name")
    } else {
        phrase!("help-line")
    }
}
