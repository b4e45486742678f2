//! Other thresholds against the mission's own, as `compare --vary` plays them.

use serde::{Deserialize, Serialize};

use super::play::Follower;
use super::protocol::{Answered, Ask, Listener, Sources};
use crate::scenario::{Diagnostic, Key, ScenarioError, Sweep};
use crate::study::{Lineup, Plan, Request, Study};
use crate::wording::Language;

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Try {
    sources: Sources,
    values: Vec<Threshold>,
    language: Language,
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Threshold {
    #[cfg_attr(test, ts(as = "Key"))]
    key: Vec<String>,
    value: i64,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Tried {
    Trial(Trial),
    Errors(Vec<Diagnostic>),
}

/// The win rates of the mission's best player, on the same dice.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Trial {
    values: Vec<Threshold>,
    before: f64,
    after: f64,
    is_real: bool,
}

impl Ask for Try {
    type Answer = Tried;

    fn answer(self, listener: &dyn Listener) -> Answered<Tried> {
        let refused = |error: ScenarioError| Tried::Errors(error.diagnostics(self.language));
        Ok(self.play(&Follower::new(listener)).map_or_else(refused, Tried::Trial))
    }
}

impl Try {
    fn play(&self, progress: &Follower<'_>) -> Result<Trial, ScenarioError> {
        let scenario = self.sources.draft().scenario?;
        let sweep = |Threshold { key, value }: &Threshold| {
            Sweep::over(&key.iter().fold(Key::default(), |key, part| key.child(part)), [*value])
        };
        let sweeps = self.values.iter().map(sweep).collect();
        let lineup = Lineup::new(&scenario, &[] as &[&str], sweeps)?;
        let study = Study::new(&scenario, &Request::default(), progress)?.quickly();
        let findings = Plan::compare(lineup, None).carry_out(&study)?;
        let comparison = findings.comparison.expect("nothing interrupts it");
        let tried = comparison.lead_in(comparison.variants.last().expect("the baseline is one"));
        Ok(Trial {
            values: self.values.clone(),
            before: comparison.best().result.win_rate.value,
            after: tried.result.win_rate.value,
            is_real: tried.result.difference.is_some_and(|difference| difference.is_real),
        })
    }
}
