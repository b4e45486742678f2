//! TOML into nodes, with the likely cause named when it does not parse.

use std::sync::Arc;

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Value};

use super::{Content, Key, Node, Origin, Source, Table};
use crate::scenario::error::{Result, ScenarioError, typing_slip};

impl Node {
    /// Keeps every walk over a tree shallow. The deepest key of a valid scenario has 8 parts.
    pub(crate) fn check_depth(key: &Key, origin: &Origin) -> Result<()> {
        const MAX_DEPTH: usize = 12;
        if key.parts().len() <= MAX_DEPTH {
            return Ok(());
        }
        let error = ScenarioError::new(format!("is nested deeper than the limit of {MAX_DEPTH}"));
        Err(error.key(key).at(origin).help("no key of a scenario lies that deep"))
    }

    pub(crate) fn parse_file(source: &Arc<Source>) -> Result<Self> {
        let origin = |offset: usize| Origin { source: source.clone(), offset };
        let table = DeTable::parse(&source.text).map_err(|error| {
            let origin = origin(error.span().map_or(0, |span| span.start));
            let line = origin.line().map_or("", |(_, line)| line);
            ScenarioError::new(format!("this is not valid TOML: {}", error.message().trim()))
                .help(syntax_remedy(line, error.message()))
                .at(&origin)
        })?;
        convert(&Spanned::new(0..0, DeValue::Table(table.into_inner())), &Key::default(), &origin)
    }

    /// The value of `key` on the command line: TOML, or else a bare word.
    pub(crate) fn parse_argument(text: &str, key: &Key, origin: &Origin) -> Result<Self> {
        let text = text.trim();
        let refuse = |problem: String| ScenarioError::new(problem).key(key).at(origin);
        Self::check_depth(key, origin)?;
        match DeValue::parse(text) {
            Ok(value) => convert(&value, key, &|_| origin.clone()),
            Err(_) if text.is_empty() => Err(refuse("the value is missing".to_owned())),
            Err(error) if text.starts_with(['[', '{', '"', '\'']) => {
                Err(refuse(format!("the value is not valid TOML: {}", error.message().trim()))
                    .help(syntax_remedy(text, error.message())))
            }
            Err(_) => Ok(Self::new(Content::Scalar(text.into()), origin.clone())),
        }
    }
}

fn convert(
    value: &Spanned<DeValue<'_>>,
    key: &Key,
    origin_at: &dyn Fn(usize) -> Origin,
) -> Result<Node> {
    let origin = origin_at(value.span().start);
    let refuse = |problem: &str| ScenarioError::new(problem).key(key).at(&origin);
    Node::check_depth(key, &origin)?;
    let content = match value.get_ref() {
        DeValue::String(text) => Content::Scalar(text.as_ref().into()),
        DeValue::Boolean(flag) => Content::Scalar((*flag).into()),
        DeValue::Integer(digits) => {
            let number = i64::from_str_radix(digits.as_str(), digits.radix());
            Content::Scalar(number.map_err(|_| refuse("this number is too large"))?.into())
        }
        DeValue::Float(digits) => {
            let number = digits.as_str().parse::<f64>().ok().filter(|number| number.is_finite());
            Content::Scalar(whole_if_exact(number.ok_or_else(|| refuse("is not a finite number"))?))
        }
        DeValue::Datetime(date) => Content::Scalar(date.to_string().into()),
        DeValue::Array(items) => {
            let item = |(n, item)| convert(item, &key.child(&format!("{n}")), origin_at);
            Content::List((1_usize..).zip(items.iter()).map(item).collect::<Result<_>>()?)
        }
        DeValue::Table(entries) => {
            let mut table = Table::new();
            for (name, entry) in entries {
                let name: &str = name.get_ref();
                table.insert(name.to_owned(), convert(entry, &key.child(name), origin_at)?);
            }
            Content::Table(table)
        }
    };
    Ok(Node::new(content, origin))
}

/// Reads `4.0` as 4, so that nothing downstream can tell them apart.
fn whole_if_exact(number: f64) -> Value {
    let exact = number.fract() == 0.0 && number.abs() < (1_u64 << f64::MANTISSA_DIGITS) as f64;
    if exact { Value::Integer(number as i64) } else { Value::Float(number) }
}

fn syntax_remedy(line: &str, message: &str) -> &'static str {
    let value = line.split_once('=').map_or(line, |(_, value)| value).trim();
    let name = line.split('=').next().unwrap_or(line);
    if let Some(slip) = typing_slip(line) {
        slip
    } else if message.contains("duplicate") {
        "a key or a [table] may appear only once in a file; merge the two"
    } else if message.contains("recurs") {
        "tables and lists are nested deeper than the limit"
    } else if line.contains('\\') {
        "between double quotes a backslash is special; use / in paths, or 'single quotes'"
    } else if !name.is_ascii() {
        "put a name with accents between quotes, as in [figures.\"écorché\"]"
    } else if value.eq_ignore_ascii_case("true") || value.eq_ignore_ascii_case("false") {
        "write true and false in lower case"
    } else if value.contains('%') {
        "write the number without the % sign"
    } else {
        "a line reads `key = value`, with words between straight quotes, as in `name = \"Crypt\"`"
    }
}
