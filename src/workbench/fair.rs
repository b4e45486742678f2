//! "Make it fair": what may change, and the choices that `tune` finds among those changes.

use serde::Serialize;

use super::play::{Follower, Rate};
use super::protocol::{Answered, Listener, Told, told_in};
use super::vocabulary::Labelled;
use crate::report::keys;
use crate::scenario::{Change, Key, Scenario, Sweep, Unplayable};
use crate::study::{
    Plan, Policy, Request, Study, TuneRequest, Tuned, mission_sweeps, searched_sweeps,
};
use crate::wording::{Language, say};

/// What the user may tick, and for whom.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Levers {
    /// The rounds, the forces and the groups, by their dotted keys.
    mission: Vec<Labelled<String>>,
    thresholds: Vec<Labelled<String>>,
    players: Vec<Labelled<String>>,
}

impl Levers {
    pub(super) fn of(scenario: &Scenario) -> Self {
        let lever = |Sweep { key, .. }: &Sweep| Labelled {
            value: key.to_string(),
            label: keys::title(scenario, key),
        };
        let (language, rules) = (scenario.language, &scenario.rules);
        let player = |policy: Policy| Labelled {
            value: policy.name(rules),
            label: match policy {
                Policy::Script(id) => {
                    say!(language, "player-script-label", name = rules.script(id).title())
                }
                _ => say!(language, "player-trained-label"),
            },
        };
        Self {
            mission: mission_sweeps(scenario).iter().map(lever).collect(),
            thresholds: searched_sweeps(scenario, Vec::new()).iter().map(lever).collect(),
            players: Policy::defaults(scenario).into_iter().map(player).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct FairChoices {
    /// At least one.
    choices: Vec<FairChoice>,
    /// A sentence for each lever with values that cannot be played.
    left_out: Vec<Told<String>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FairChoice {
    changes: Vec<FairChange>,
    rate: Rate,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct FairChange {
    key: Vec<String>,
    label: Told<String>,
    old: i64,
    new: i64,
}

pub(super) fn choices(
    scenario: &Scenario,
    levers: &[String],
    player: Option<String>,
    listener: &dyn Listener,
) -> Answered<FairChoices> {
    let mut sweeps = [mission_sweeps(scenario), searched_sweeps(scenario, Vec::new())].concat();
    sweeps.retain(|sweep| levers.contains(&sweep.key.to_string()));
    let request = Request { policies: player.into_iter().collect(), ..Request::default() };
    let progress = Follower::new(listener);
    let study = Study::new(scenario, &request, &progress)?;
    let plan = Plan::tune(TuneRequest::new(scenario, &[], None, sweeps)?);
    let tuning = plan.carry_out(&study)?.tuning.ok_or("nothing interrupts a worker")?;

    let each = Told::by(|language| told_in(scenario.clone(), language));
    let label = |key: &Key, language: Language| keys::title(each.in_language(language), key);
    let change = |Change { key, old, new }| {
        let (old, new) = (old?.as_integer()?, new.as_integer()?);
        let label = Told::by(|language| label(&key, language));
        Some(FairChange { key: key.parts().to_vec(), label, old, new })
    };
    let choice = |Tuned { changes, contender, rate, games, .. }: &Tuned| FairChoice {
        changes: changes.iter().cloned().filter_map(change).collect(),
        rate: Rate::of(scenario, contender, *rate, *games),
    };
    let by_lever = tuning.left_out.chunk_by(|a, b| a.point[0].key == b.point[0].key);
    let left_out = by_lever.map(|points: &[Unplayable]| {
        Told::by(|language| {
            let values = language.or(points.iter().map(|one| one.point[0].label()));
            let fault = points[0].error.diagnostics(language).swap_remove(0);
            let (lever, why) = (label(&points[0].point[0].key, language), fault.form);
            say!(language, "form-left-out", lever, values, why = why.unwrap_or(fault.message))
        })
    });
    let choices = tuning.targets[0].choices().map(choice).collect();
    Ok(FairChoices { choices, left_out: left_out.collect() })
}
