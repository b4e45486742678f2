//! What is told, and in which order, whatever it is then drawn as.

mod blame;
pub(crate) mod campaign;
pub(crate) mod caveats;
pub(crate) mod chart;
pub(crate) mod levels;
pub(crate) mod narration;
pub(crate) mod opening;
pub(crate) mod play_aid;
pub(crate) mod post;
pub(crate) mod reactions;
pub(crate) mod recording;
pub(crate) mod repeat;
pub(crate) mod replay;
pub(crate) mod section;
mod sections;
pub(crate) mod sitting;
pub(crate) mod story;
pub(crate) mod table;

use derive_more::Deref;
use levels::LevelNumber;
use section::Block;
use table::Table;

use crate::scenario::{Band, Fairness, Scenario};
use crate::stats::Confidence;
use crate::study::{Cell, Comparison, Findings};
use crate::wording::Language;

/// Tells findings in their scenario's language. Each section adds its own methods, which give
/// none where there is nothing to tell.
#[derive(Clone, Copy, Deref)]
struct Teller<'f> {
    #[deref]
    language: Language,
    findings: &'f Findings<'f>,
    scenario: &'f Scenario,
    comparison: Option<&'f Comparison>,
    band: Band,
    confidence: Confidence,
}

impl<'f> Teller<'f> {
    fn of(findings: &'f Findings<'f>) -> Self {
        let (scenario, comparison) = (findings.scenario, findings.comparison.as_ref());
        let Fairness { band, confidence, .. } = scenario.fairness;
        Self { language: scenario.language, findings, scenario, comparison, band, confidence }
    }

    /// The best player's games under the scenario's own rules.
    fn best(&self) -> Option<&'f Cell> {
        self.comparison.map(Comparison::best)
    }
}
