//! Other thresholds against the mission's own, as `compare --vary` plays them.

use serde::{Deserialize, Serialize};

use super::play::Follower;
use super::protocol::{Listener, Sources};
use crate::scenario::{ScenarioError, Sweep};
use crate::study::{Lineup, Plan, Request, Study};

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Threshold {
    #[cfg_attr(test, ts(as = "crate::scenario::Key"))]
    key: Vec<String>,
    value: i64,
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

/// Plays the scenario with these values, and without.
pub(super) fn play(
    sources: &Sources,
    values: Vec<Threshold>,
    listener: &dyn Listener,
) -> Result<Trial, ScenarioError> {
    let (scenario, progress) = (sources.draft().scenario?, Follower::new(listener));
    let sweep = |Threshold { key, value }: &Threshold| Sweep::over(&key.clone().into(), [*value]);
    let lineup = Lineup::new(&scenario, &[] as &[&str], values.iter().map(sweep).collect())?;
    let study = Study::new(&scenario, &Request::default(), &progress)?.quickly();
    let findings = Plan::compare(lineup, None).carry_out(&study)?;
    let comparison = findings.comparison.expect("nothing interrupts it");
    let tried = comparison.lead_in(comparison.variants.last().expect("the baseline is one"));
    let (before, after) = (comparison.best().win_rate.value, tried.win_rate.value);
    Ok(Trial { values, before, after, is_real: tried.difference.is_some_and(|one| one.is_real) })
}
