//! Whether a study can hold a duel, and by which rules.

use crate::scenario::{ScenarioError, Variant, fault};
use crate::study::context::{Policy, Study, has_trained_player};

pub(crate) struct DuelRequest {
    pub(crate) two_player: Variant,
    pub(super) bonus_only: Option<Variant>,
}

impl DuelRequest {
    pub(crate) fn new(study: &Study<'_>) -> Result<Self, ScenarioError> {
        if let Some(obstacle) = Self::obstacle(study) {
            return Err(obstacle);
        }
        let scenario = study.scenario;
        let two_player = scenario.two_player_game(&[])?;
        Ok(Self { two_player, bonus_only: scenario.bonus_only_game()? })
    }

    /// For a report, which leaves out a duel that cannot be held.
    pub(crate) fn if_possible(study: &Study<'_>) -> Result<Option<Self>, ScenarioError> {
        Self::obstacle(study).is_none().then(|| Self::new(study)).transpose()
    }

    fn obstacle(study: &Study<'_>) -> Option<ScenarioError> {
        let scenario = study.scenario;
        if scenario.training_games == 0 {
            Some(fault!("fault-duel-untrained"))
        } else if scenario.rules.scorpion_types().next().is_none() {
            Some(fault!("fault-duel-no-scorpions"))
        } else if !has_trained_player(scenario) {
            Some(fault!("fault-duel-name-taken"))
        } else {
            (!study.policies.contains(&Policy::Trained)).then(|| fault!("fault-duel-policies"))
        }
    }
}
