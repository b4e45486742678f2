//! Why a scenario, or a request about one, is refused or warned of. Reading goes on past a fault,
//! so that all those which do not depend on each other are told at once.

use std::hash::Hash;

use itertools::Itertools;
use serde::Serialize;

use super::key::Key;
use super::printable::{printable_line, shorten};
use super::source::{Origin, Spot};
use crate::board::Square;
use crate::wording::{self, Argument, Language, Phrase, say};

pub(crate) type Result<T> = std::result::Result<T, ScenarioError>;

/// Makes an error of a message, its `.help` and its `.form`: `fault!("fault-wall", square)`.
macro_rules! fault {
    ($id:literal $($given:tt)*) => {
        $crate::scenario::Remark::said($id, $crate::wording::given!($($given)*)).into_error()
    };
}
pub(crate) use fault;

/// A struct whose fields are each a `Result`: `gather!(Band { low: read(a), high: read(b) })`.
macro_rules! gather {
    ($kind:ident { $($field:ident: $value:expr),+ $(, ..$rest:expr)? $(,)? }) => {
        match ($($value,)+) {
            ($(Ok($field),)+) => Ok($kind { $($field,)+ $(..$rest)? }),
            ($($field,)+) => Err($crate::scenario::toml::faults_of(vec![$($field.err()),+])),
        }
    };
}
pub(crate) use gather;

/// A fault in the input. It displays the file, the line, the key and a remedy, where there are any.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", faults[0].told(Language::English))]
pub struct ScenarioError {
    /// At least one, in reading order. None follows from another.
    faults: Vec<Remark>,
    /// The language that the user has asked for, as far as it is known.
    language: Language,
}

/// A fault or a warning, and what it is about.
#[derive(Clone, Debug, Default)]
pub(crate) struct Remark {
    pub(crate) problem: Phrase,
    help: Option<Phrase>,
    form: Option<Phrase>,
    pub(crate) key: Option<Key>,
    pub(crate) variant: Option<String>,
    pub(crate) origin: Option<Origin>,
    square: Option<Square>,
    missing_file: Option<String>,
    is_misspelt: bool,
}

/// An error or a warning in one language, with all that an editor needs to point at its cause.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Problem"))]
pub(crate) struct Diagnostic {
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    /// The message and its help in the words of the workbench's forms, if they can mend it.
    pub(crate) form: Option<String>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub(crate) key: Option<Key>,
    #[cfg_attr(test, ts(as = "Key"))]
    parts: Vec<String>,
    pub(crate) variant: Option<String>,
    pub(crate) file: Option<String>,
    pub(crate) line: Option<usize>,
    pub(crate) spot: Option<Spot>,
    /// The path of an included file that is not there.
    pub(crate) missing_file: Option<String>,
}

impl ScenarioError {
    pub(crate) fn new(problem: impl Into<Phrase>) -> Self {
        Remark { problem: problem.into(), ..Remark::default() }.into_error()
    }

    /// The faults of these errors, each once, unless there are none.
    fn among(errors: &mut dyn Iterator<Item = Option<Self>>) -> Option<Self> {
        /// Nobody reads more, and a file that is no scenario could have thousands.
        const MAX_FAULTS: usize = 20;
        let faults = errors.flatten().flat_map(|error| error.faults).unique_by(Remark::identity);
        let faults: Vec<Remark> = faults.take(MAX_FAULTS).collect();
        (!faults.is_empty()).then_some(Self { faults, language: Language::English })
    }

    fn amend(mut self, change: impl Fn(&mut Remark)) -> Self {
        self.faults.iter_mut().for_each(change);
        self
    }

    pub(crate) fn key(self, key: &Key) -> Self {
        self.amend(|fault| fault.key = Some(key.clone()).filter(|key| !key.parts().is_empty()))
    }

    pub(crate) fn at(self, origin: &Origin) -> Self {
        self.amend(|fault| fault.origin = Some(origin.clone()))
    }

    pub(crate) fn on(self, square: Square) -> Self {
        self.amend(|fault| fault.square = Some(square))
    }

    pub(crate) fn help(self, remedy: impl Into<Phrase>) -> Self {
        let remedy: Phrase = remedy.into();
        self.amend(|fault| fault.help = Some(remedy.clone()))
    }

    pub(crate) fn form(self, words: Phrase) -> Self {
        self.amend(|fault| fault.form = Some(words.clone()))
    }

    pub(crate) fn in_variant(self, name: &str) -> Self {
        self.amend(|fault| fault.variant = Some(name.to_owned()))
    }

    pub(crate) fn for_want_of(self, file: &str) -> Self {
        self.amend(|fault| fault.missing_file = Some(file.to_owned()))
    }

    /// Marks a key or a value that no scenario would take.
    pub(crate) fn misspelt(self) -> Self {
        self.amend(|fault| fault.is_misspelt = true)
    }

    pub(crate) fn is_misspelt(&self) -> bool {
        self.faults.iter().any(|fault| fault.is_misspelt)
    }

    pub(crate) fn in_language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    pub(crate) fn language(&self) -> Language {
        self.language
    }

    /// The key and the problem of the first fault, on one line and with no path.
    pub(crate) fn summary(&self) -> Phrase {
        Phrase::each(|language| self.faults[0].summary(language))
    }

    /// Every fault, for a terminal, in the language that the user has asked for.
    pub(crate) fn in_full(&self) -> String {
        let language = self.language;
        let told = |fault: &Remark| say!(language, "fault-error", fault = fault.told(language));
        self.faults.iter().map(told).join("\n")
    }

    pub(crate) fn diagnostics(&self, language: Language) -> Vec<Diagnostic> {
        self.faults.iter().map(|fault| fault.diagnostic(language)).collect()
    }
}

impl Remark {
    /// What `fault!` and `warning!` call.
    pub(crate) fn said(id: &str, given: &[(&str, &dyn Argument)]) -> Self {
        let problem = Phrase::each(|language| wording::message(language, id, given));
        let [help, form] = ["help", "form"].map(|name| Phrase::attribute(id, name, given));
        Self { problem, help, form, ..Self::default() }
    }

    pub(crate) fn into_error(self) -> ScenarioError {
        ScenarioError { faults: vec![self], language: Language::English }
    }

    pub(crate) fn key(self, key: &Key) -> Self {
        Self { key: Some(key.clone()), ..self }
    }

    pub(crate) fn on(self, square: Option<Square>) -> Self {
        Self { square, ..self }
    }

    /// Of those that have the same, only the first is told.
    pub(crate) fn identity(&self) -> impl Clone + Eq + Hash + use<> {
        (self.problem.clone(), self.key.clone(), self.variant.clone(), self.square)
    }

    pub(crate) fn message(&self, language: Language) -> String {
        printable_line(self.problem.in_language(language))
    }

    pub(crate) fn diagnostic(&self, language: Language) -> Diagnostic {
        let said = |phrase: &Phrase| printable_line(phrase.in_language(language));
        let place = |origin: &Origin| Some((origin.source.name.clone(), origin.line()?.0));
        let (file, line) = self.origin.as_ref().and_then(place).unzip();
        Diagnostic {
            message: self.message(language),
            // A page has no command line.
            help: self.help.as_ref().map(said).filter(|help| !help.contains("`hybrid-balance ")),
            form: self.form.as_ref().filter(|_| self.variant.is_none()).map(said),
            key: self.key.clone(),
            parts: self.key.as_ref().map_or(&[][..], Key::parts).to_vec(),
            variant: self.variant.clone(),
            file,
            line,
            spot: self.square.map(Spot::from),
            missing_file: self.missing_file.clone(),
        }
    }

    fn summary(&self, language: Language) -> String {
        let problem = self.message(language);
        let Some(key) = &self.key else { return problem };
        say!(language, "fault-of-key", key = shorten(&key.to_string()), problem)
    }

    fn told(&self, language: Language) -> String {
        let mut text = self.summary(language);
        if let Some(name) = &self.variant {
            text = say!(language, "fault-in-variant", fault = text, name = shorten(name));
        }
        text.extend(self.origin.as_ref().map(|origin| match origin.line() {
            Some((number, line)) => {
                let place = printable_line(&origin.to_string());
                format!("\n  --> {place}\n{number:>5} | {}", shorten(line))
            }
            None => format!("\n  --> {}", shorten(&origin.to_string())),
        }));
        let help = self.help.as_ref().map(|help| printable_line(help.in_language(language)));
        text.extend(help.map(|help| format!("\n  {}", say!(language, "fault-help", help))));
        text
    }
}

/// What `gather!` calls.
pub(crate) fn faults_of(errors: Vec<Option<ScenarioError>>) -> ScenarioError {
    ScenarioError::among(&mut errors.into_iter()).expect("one of them has failed")
}

/// Two values, or the faults of both.
pub(crate) fn both<A, B>(first: Result<A>, second: Result<B>) -> Result<(A, B)> {
    match (first, second) {
        (Ok(first), Ok(second)) => Ok((first, second)),
        (first, second) => Err(faults_of(vec![first.err(), second.err()])),
    }
}

/// All the values, or all the faults.
pub(crate) fn all<T>(results: impl IntoIterator<Item = Result<T>>) -> Result<Vec<T>> {
    let mut values: Vec<T> = Vec::new();
    let keep = |result: Result<T>| result.map(|value| values.push(value)).err();
    let error = ScenarioError::among(&mut results.into_iter().map(keep));
    error.map_or(Ok(values), Err)
}
