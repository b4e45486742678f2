//! Policies by name.

use itertools::Itertools;

use crate::board::{Id, Set};
use crate::player::Player;
use crate::rules::{Name, Rules, Script, ScriptId};
use crate::scenario::{Scenario, ScenarioError, position_of, position_of_title};
use crate::wording::phrase;

const TRAINED: &str = "trained";
const LOOKAHEAD: &str = "lookahead-";
const MAX_PLAYOUTS: u32 = 1024;

/// A policy as the user names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Policy {
    Script(ScriptId),
    Trained,
    Lookahead { playouts: u32 },
}

/// A policy that is ready to play.
#[derive(Clone, Debug)]
pub(crate) struct Contender {
    pub(crate) name: String,
    /// What pages call it, if it is a script.
    pub(crate) title: Name,
    pub(crate) policy: Policy,
    pub(crate) player: Player,
}

impl Contender {
    pub(crate) fn new(policy: Policy, player: Player, rules: &Rules) -> Self {
        let name = policy.name(rules);
        let french = rules.script(player.script).french_name.clone().filter(|_| policy.is_script());
        Self { title: Name { plain: name.clone(), french }, name, policy, player }
    }

    /// Whether it can learn other rules: the trained player, and look-ahead that follows its weights.
    pub(crate) fn learns(&self) -> bool {
        self.policy == Policy::Trained || self.player.weights.is_some()
    }

    /// Who gives its orders or, for look-ahead, plays its playouts.
    pub(crate) fn followed<'r>(&self, rules: &'r Rules) -> &'r str {
        self.player.weights.as_ref().map_or(&rules.script(self.player.script).name, |_| TRAINED)
    }
}

impl Policy {
    /// The policies named, or else those of `[run]`, or else the defaults.
    pub(crate) fn select(named: &[String], of: &Scenario) -> Result<Vec<Self>, ScenarioError> {
        let parse = |name: &String| Self::parse(name, &of.rules);
        let stored = of.run.policies.iter().map(|(name, at)| parse(name).map_err(|why| why.at(at)));
        let stored: Vec<Self> = stored.try_collect()?;
        let named: Vec<Self> = named.iter().map(parse).try_collect()?;
        let listed = [named, stored].into_iter().find(|list| !list.is_empty());
        Ok(listed.unwrap_or_else(|| Self::defaults(of)).into_iter().unique().collect())
    }

    /// The scripts, then the trained player.
    pub(crate) fn defaults(scenario: &Scenario) -> Vec<Self> {
        let trained = has_trained_player(scenario).then_some(Self::Trained);
        Set::below(scenario.rules.scripts.len()).iter().map(Self::Script).chain(trained).collect()
    }

    fn parse(name: &str, rules: &Rules) -> Result<Self, ScenarioError> {
        let mut known = script_names(rules);
        let titles: Vec<Name> = rules.scripts.iter().map(Script::title).collect();
        if let Some(index) = position_of_title(name, &titles) {
            return Ok(Self::Script(ScriptId::new(index)));
        }
        let trained = phrase!("player-trained-label").into();
        let tidy = name.trim().to_lowercase();
        match tidy.strip_prefix(LOOKAHEAD).map(str::parse) {
            Some(Ok(playouts @ 1..=MAX_PLAYOUTS)) => Ok(Self::Lookahead { playouts }),
            Some(_) => Err(ScenarioError::new(format!("unknown policy `{name}`")).help(format!(
                "look-ahead takes 1 to {MAX_PLAYOUTS} playouts per order, as in `{LOOKAHEAD}8`"
            ))),
            None if tidy == TRAINED || position_of_title(name, &[trained]).is_some() => {
                Ok(Self::Trained)
            }
            None => {
                known.extend(position_of(TRAINED, &known).is_none().then_some(TRAINED));
                known.push("lookahead-8");
                Err(ScenarioError::unknown("policy", name, &known))
            }
        }
    }

    pub(crate) fn name(self, rules: &Rules) -> String {
        match self {
            Self::Script(script) => rules.script(script).name.clone(),
            Self::Trained => TRAINED.to_owned(),
            Self::Lookahead { playouts } => format!("{LOOKAHEAD}{playouts}"),
        }
    }

    pub(crate) fn is_script(self) -> bool {
        matches!(self, Self::Script(_))
    }

    pub(crate) fn looks_ahead(self) -> bool {
        self.playouts().is_some()
    }

    pub(crate) fn playouts(self) -> Option<u32> {
        if let Self::Lookahead { playouts } = self { Some(playouts) } else { None }
    }
}

/// There is none with `training.games = 0`, nor where one of the scripts bears its name.
pub(crate) fn has_trained_player(scenario: &Scenario) -> bool {
    scenario.training_games > 0 && position_of(TRAINED, &script_names(&scenario.rules)).is_none()
}

fn script_names(rules: &Rules) -> Vec<&str> {
    rules.scripts.iter().map(|script| &*script.name).collect()
}
