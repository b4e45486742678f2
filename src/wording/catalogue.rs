//! The messages of each language.

use std::borrow::Cow;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentNumber;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Pattern;
use thousands::{Separable, SeparatorPolicy, policies};

use super::Language;

/// Gives a message: `say!(language, "range", low, high = Percent(0.5))`.
///
/// In place of a language, it takes anything that derefs to one, such as a teller.
/// The message's name is a literal, so that a test can hold each use against the catalogues.
macro_rules! say {
    ($language:expr, $id:literal $($given:tt)*) => {{
        let language: &$crate::wording::Language = &$language;
        $crate::wording::message(*language, $id, $crate::wording::given!($($given)*))
    }};
}
pub(crate) use say;

/// The arguments of a message, each after a comma. As in a struct, `low` is short for `low = low`.
macro_rules! given {
    (@ $name:ident) => { &$name };
    (@ $name:ident $value:expr) => { &$value };
    ($(, $name:ident $(= $value:expr)?)* $(,)?) => {
        &[$((stringify!($name), $crate::wording::given!(@ $name $($value)?))),*]
    };
}
pub(crate) use given;

macro_rules! sources {
    ($($file:literal),+) => {
        pub(super) fn sources(language: Language) -> &'static [&'static str] {
            match language {
                Language::English => &[$(include_str!(concat!("en/", $file, ".ftl"))),+],
                Language::French => &[$(include_str!(concat!("fr/", $file, ".ftl"))),+],
            }
        }
    };
}
sources! {
    "campaign", "check", "columns", "duel", "faults", "forms", "games", "keys", "ladder", "method",
    "play-aid", "players", "replay", "rules", "sitting", "stand-ins", "summary", "values",
    "variants", "warnings"
}

/// What can stand in a message. Numbers choose plurals, and words choose other variants.
pub(crate) trait Argument {
    fn value(&self, language: Language) -> FluentValue<'_>;
}

impl Language {
    /// A value alone, as it would stand in a message.
    pub(crate) fn show(self, argument: impl Argument) -> String {
        say!(self, "value", value = argument)
    }
}

/// What `say!` calls.
pub(crate) fn message(language: Language, id: &str, given: &[(&str, &dyn Argument)]) -> String {
    let pattern = bundle(language).get_message(id).and_then(|message| message.value());
    fill(language, pattern.expect("a test finds every message in every language"), given)
}

/// An attribute of a message, such as its `.help`, if it has that one.
pub(super) fn attribute(
    language: Language,
    (id, name): (&str, &str),
    given: &[(&str, &dyn Argument)],
) -> Option<String> {
    let attribute = bundle(language).get_message(id)?.get_attribute(name)?;
    Some(fill(language, attribute.value(), given))
}

fn fill(language: Language, pattern: &Pattern<&str>, given: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs<'_> =
        given.iter().map(|&(name, argument)| (name, argument.value(language))).collect();
    let mut faults = Vec::new();
    let said = bundle(language).format_pattern(pattern, Some(&arguments), &mut faults).into_owned();
    debug_assert!(faults.is_empty(), "{said}: {faults:?}");
    said
}

type Bundle = FluentBundle<FluentResource>;

fn bundle(language: Language) -> &'static Bundle {
    static BUNDLES: [OnceLock<Bundle>; 2] = [OnceLock::new(), OnceLock::new()];
    BUNDLES[language as usize].get_or_init(|| load(language))
}

fn load(language: Language) -> Bundle {
    let locale = language.word().parse().expect("a language's word is its code");
    let mut bundle = Bundle::new_concurrent(vec![locale]);
    // Terminals, charts and forums would show the isolation marks, or count them as letters.
    bundle.set_use_isolating(false);
    match language {
        Language::English => {
            bundle.set_transform(Some(unwrap_lines));
            bundle.set_formatter(Some(|value, _| digits(value, ",", ".")));
        }
        Language::French => {
            bundle.set_transform(Some(french_spacing));
            bundle.set_formatter(Some(|value, _| digits(value, "\u{a0}", ",")));
        }
    }
    for &source in sources(language) {
        let resource = FluentResource::try_new(source.to_owned()).expect("a test parses them");
        bundle.add_resource(resource).expect("a test finds no message twice");
    }
    bundle
}

fn unwrap_lines(text: &str) -> Cow<'_, str> {
    text.replace('\n', " ").into()
}

/// French sets some punctuation off by a space, at which a line must not break.
fn french_spacing(text: &str) -> Cow<'_, str> {
    let bind = |text: String, pair: &&str| text.replace(pair, &pair.replace(' ', "\u{a0}"));
    [" :", " ;", " ?", " !", " %", " »", "« "].iter().fold(unwrap_lines(text).into(), bind).into()
}

/// Fluent leaves the writing of numbers to its user.
fn digits(value: &FluentValue<'_>, between_thousands: &str, decimal_mark: &str) -> Option<String> {
    let FluentValue::Number(FluentNumber { value, options }) = value else { return None };
    // Adding zero turns a negative zero into a plain one.
    let plain = match options.minimum_fraction_digits {
        Some(places) => format!("{:.places$}", value + 0.0),
        None => (value + 0.0).to_string(),
    };
    let policy = SeparatorPolicy { separator: between_thousands, ..policies::COMMA_SEPARATOR };
    Some(plain.replace('.', decimal_mark).separate_by_policy(policy))
}
