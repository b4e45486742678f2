//! Why a scenario, or a request about one, is refused.

use serde::Serialize;

use super::key::Key;
use super::printable::{printable_line, shorten};
use super::source::Origin;
use crate::board::Square;
use crate::wording::{self, Argument, Language, Phrase, say};

pub(crate) type Result<T> = std::result::Result<T, ScenarioError>;

/// Makes an error of a message, its `.help` and its `.form`: `fault!("fault-wall", square)`.
macro_rules! fault {
    ($id:literal $($given:tt)*) => {
        $crate::scenario::ScenarioError::said($id, $crate::wording::given!($($given)*))
    };
}
pub(crate) use fault;

/// A fault in the input. It displays the file, the line, the key and a remedy, where there are any.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{}", faults[0].told(Language::English))]
pub struct ScenarioError {
    /// At least one, in reading order. None follows from another.
    faults: Vec<Fault>,
    /// The language that the user has asked for, as far as it is known.
    language: Language,
}

#[derive(Clone, Debug, Default)]
struct Fault {
    problem: Phrase,
    help: Option<Phrase>,
    form: Option<Phrase>,
    key: Option<Key>,
    variant: Option<String>,
    origin: Option<Origin>,
    square: Option<Square>,
    missing_file: Option<String>,
    is_misspelt: bool,
}

/// An error or a warning in one language, with all that an editor needs to point at its cause.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Diagnostic {
    pub(crate) message: String,
    pub(crate) help: Option<String>,
    /// The message and its help in the words of the workbench's forms, if they can mend it.
    pub(crate) form: Option<String>,
    #[cfg_attr(test, ts(as = "Option<String>"))]
    pub(crate) key: Option<Key>,
    pub(crate) variant: Option<String>,
    pub(crate) file: Option<String>,
    pub(crate) line: Option<usize>,
    #[serde(skip)]
    pub(crate) square: Option<Square>,
    /// The path of an included file that is not there.
    pub(crate) missing_file: Option<String>,
}

impl Diagnostic {
    /// One that points at a line, if this is in a file.
    pub(crate) fn at(origin: Option<&Origin>) -> Self {
        let spot = origin.and_then(|origin| Some((origin.source.name.clone(), origin.line()?.0)));
        let (file, line) = spot.unzip();
        Self { file, line, ..Self::default() }
    }
}

impl ScenarioError {
    /// Nobody reads more, and a file that is no scenario could have thousands.
    const MAX_FAULTS: usize = 20;

    pub(crate) fn new(problem: impl Into<Phrase>) -> Self {
        let fault = Fault { problem: problem.into(), ..Fault::default() };
        Self { faults: vec![fault], language: Language::English }
    }

    /// What `fault!` calls.
    pub(crate) fn said(id: &str, given: &[(&str, &dyn Argument)]) -> Self {
        let error = Self::new(Phrase::each(|language| wording::message(language, id, given)));
        let [help, form] = ["help", "form"].map(|name| Phrase::attribute(id, name, given));
        error.amend(|fault| (fault.help, fault.form) = (help.clone(), form.clone()))
    }

    fn amend(mut self, change: impl Fn(&mut Fault)) -> Self {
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

    /// The faults of both, each once.
    pub(super) fn and(mut self, other: Self) -> Self {
        for fault in other.faults {
            if !self.is_full() && !self.faults.iter().any(|known| known.is(&fault)) {
                self.faults.push(fault);
            }
        }
        self
    }

    pub(super) fn is_full(&self) -> bool {
        self.faults.len() >= Self::MAX_FAULTS
    }

    /// The key and the problem of the first fault, on one line and with no path.
    pub(crate) fn summary(&self) -> Phrase {
        Phrase::each(|language| self.faults[0].summary(language))
    }

    /// Every fault, for a terminal, in the language that the user has asked for.
    pub(crate) fn in_full(&self) -> String {
        let language = self.language;
        let told = |fault: &Fault| say!(language, "fault-error", fault = fault.told(language));
        self.faults.iter().map(told).collect::<Vec<String>>().join("\n")
    }

    pub(crate) fn diagnostics(&self, language: Language) -> Vec<Diagnostic> {
        let said = |phrase: &Phrase| printable_line(phrase.in_language(language));
        let diagnostic = |fault: &Fault| Diagnostic {
            message: said(&fault.problem),
            // A page has no command line.
            help: fault.help.as_ref().map(said).filter(|help| !help.contains("`hybrid-balance ")),
            form: fault.form.as_ref().filter(|_| fault.variant.is_none()).map(said),
            key: fault.key.clone(),
            variant: fault.variant.clone(),
            square: fault.square,
            missing_file: fault.missing_file.clone(),
            ..Diagnostic::at(fault.origin.as_ref())
        };
        self.faults.iter().map(diagnostic).collect()
    }
}

impl Fault {
    fn is(&self, other: &Self) -> bool {
        (&self.problem, &self.key, &self.variant) == (&other.problem, &other.key, &other.variant)
    }

    fn summary(&self, language: Language) -> String {
        let problem = printable_line(self.problem.in_language(language));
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
