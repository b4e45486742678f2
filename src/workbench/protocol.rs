//! What all requests share. A type that crosses to the page derives `TS` under test.

use serde::{Deserialize, Serialize};

use crate::scenario::Scenario;
pub(super) use crate::scenario::Sources;
use crate::sim::Team;
use crate::wording::Language;

pub(super) type Answered<T> = Result<T, Box<dyn std::error::Error>>;

/// Follows a study. A browser stops one by ending its worker, so nothing is asked back.
pub(super) trait Listener: Sync {
    /// What is being played, and how far it has come, as JSON.
    fn progress(&self, progress: &str);
    /// A file of the report, which replaces any earlier one of that name.
    fn file(&self, language: &str, name: &str, bytes: Vec<u8>);
    /// The main figures so far, as JSON. It follows the files that go with it.
    fn found(&self, summary: &str);
    /// The workers that have been asked the same, if this one is not alone.
    fn team(&self) -> Option<&dyn Team>;
}

/// In each language, so that the page can change its own without asking again.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Told<T> {
    en: T,
    fr: T,
}

impl<T> Told<T> {
    pub(super) fn by(tell: impl Fn(Language) -> T) -> Self {
        Self { en: tell(Language::English), fr: tell(Language::French) }
    }

    pub(super) fn in_language(&self, language: Language) -> &T {
        match language {
            Language::English => &self.en,
            Language::French => &self.fr,
        }
    }
}

/// The page's language overrules the scenario's, as `--lang` does.
pub(super) fn told_in(mut scenario: Scenario, language: Language) -> Scenario {
    scenario.language = language;
    scenario
}
