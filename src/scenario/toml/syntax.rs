//! TOML into nodes, with the likely cause named when it does not parse.

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Value};

use super::accents::Accents;
use super::error::{BACKSLASH, Result, ScenarioError, has_spaced_number, typing_slip};
use super::key::Key;
use super::node::{Content, Node, Table};
use super::paste;
use super::source::{Origin, Source};

const TWICE: &str = "a key or a [table] may appear only once in a file; merge the two";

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

    pub(crate) fn parse_file(source: &Source) -> Result<Self> {
        Self::parse_file_with(source, Accents::Composed)
    }

    pub(crate) fn parse_file_with(source: &Source, accents: Accents) -> Result<Self> {
        let text = accents.spell(&paste::clean(&source.text));
        let source = Source::new(&source.name, source.layer, &text);
        let origin = |offset: usize| Origin { source: source.clone(), offset };
        let table = DeTable::parse(&source.text).map_err(|error| {
            let origin = origin(error.span().map_or(0, |span| span.start));
            let line = origin.line().map_or("", |(_, line)| line);
            // The parser takes `10 000` for a text, and would ask for quotes around it.
            let is_spaced = has_spaced_number(&paste::code_of(line));
            let cause = if is_spaced { "a number holds a space" } else { error.message().trim() };
            ScenarioError::new(format!("this is not valid TOML: {cause}"))
                .help(syntax_remedy(line, error.message()))
                .at(&origin)
        })?;
        let root = Spanned::new(0..0, DeValue::Table(table.into_inner()));
        convert(&root, &Key::default(), accents, &origin)
    }

    /// The value of `key` on the command line: TOML, or else a bare word.
    pub(crate) fn parse_argument(text: &str, key: &Key, origin: &Origin) -> Result<Self> {
        let text = Accents::Composed.spell(text);
        let text =
            text.trim_matches(|letter: char| letter.is_whitespace() || paste::is_invisible(letter));
        let refuse = |problem: String| ScenarioError::new(problem).key(key).at(origin);
        Self::check_depth(key, origin)?;
        match DeValue::parse(text) {
            Ok(value) => convert(&value, key, Accents::Composed, &|_| origin.clone()),
            Err(_) if text.is_empty() => Err(refuse("a value is missing".to_owned())
                .help("write one after the `=`, and one after each comma of a list")),
            Err(error) if text.starts_with(['[', '{', '"', '\'']) => {
                Err(refuse(format!("the value is not valid TOML: {}", error.message().trim()))
                    .help(syntax_remedy(text, error.message())))
            }
            Err(_) => {
                // TOML has no `07` or `5.`, but they are numbers all the same.
                let number = text.parse::<f64>().ok().filter(|number| number.is_finite());
                let value = number.map_or_else(|| text.into(), whole_if_exact);
                Ok(Self::new(Content::Scalar(value), origin.clone()))
            }
        }
    }
}

fn convert(
    value: &Spanned<DeValue<'_>>,
    key: &Key,
    accents: Accents,
    origin_at: &dyn Fn(usize) -> Origin,
) -> Result<Node> {
    let origin = origin_at(value.span().start);
    let refuse = |problem: &str| {
        ScenarioError::new(problem).key(key).at(&origin).help("write a smaller, ordinary number")
    };
    Node::check_depth(key, &origin)?;
    let content = match value.get_ref() {
        // An accent that is written as an escape shows only now.
        DeValue::String(text) => Content::Scalar(accents.spell(text).into()),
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
            let item = |(n, item)| convert(item, &key.child(&format!("{n}")), accents, origin_at);
            Content::List((1_usize..).zip(items.iter()).map(item).collect::<Result<_>>()?)
        }
        DeValue::Table(entries) => {
            let mut table = Table::new();
            for (name, entry) in entries {
                let name = accents.spell(name.get_ref());
                let (key, at) = (key.child(&name), origin_at(entry.span().start));
                if table.insert(name, convert(entry, &key, accents, origin_at)?).is_some() {
                    return Err(ScenarioError::new("is written twice")
                        .key(&key)
                        .at(&at)
                        .help(TWICE));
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

fn syntax_remedy(line: &str, message: &str) -> &'static str {
    let code = paste::code_of(line);
    let (name, value) = code.split_once('=').unwrap_or((&code, &code));
    let value = value.trim();
    if message.contains("duplicate") || message.contains("cannot extend") {
        TWICE
    } else if message.contains("recurs") {
        "tables and lists are nested deeper than the limit"
    } else if let Some(slip) = typing_slip(&code) {
        slip
    } else if line.contains('\\') {
        BACKSLASH
    } else if message.contains("multi-line") {
        "a text that opens with three quotes must close with the same three"
    } else if message.starts_with("invalid") && message.contains("string") || is_drawing(line) {
        "close the quotes on the same line; a map goes between ''' and '''"
    } else if message.contains("array") || message.contains("inline table") {
        "check the commas between items, and the closing ] or }, here and on the line before"
    } else if message.contains("unclosed table") {
        "a table's name stands alone on its line, as in [figures.pest]; quote a name with spaces"
    } else if !name.is_ascii() || (code.contains('=') && name.trim().contains(' ')) {
        "put a name with accents or spaces between quotes, as in [figures.\"écorché\"]"
    } else if value.eq_ignore_ascii_case("true") || value.eq_ignore_ascii_case("false") {
        "write true and false in lower case"
    } else if value.contains('%') {
        "write the number without the % sign"
    } else if message.contains("zero") {
        "write the number without a 0 in front"
    } else {
        "a line reads `key = value`, with words between straight quotes, as in `name = \"Crypt\"`"
    }
}

/// Whether a line is neither a key nor a table but a run of signs, as a row of a map is.
fn is_drawing(line: &str) -> bool {
    let row = line.trim().trim_end_matches(['"', '\'']);
    let letters = row.chars().filter(|sign| sign.is_alphabetic()).count();
    !row.is_empty()
        && !row.contains([' ', '=', '[', ']', '{', '}', ','])
        && 2 * letters <= row.len()
}
