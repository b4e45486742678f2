//! Sets the table for a person: the rules, the opponent, and a coach.

use std::cell::OnceCell;
use std::sync::Arc;

use indexmap::IndexMap;
use serde::Deserialize;

use super::{Coach, Entry, Illegal, Sitting};
use crate::board::{Id, Set};
use crate::game::{DiceSeries, Game, KeyedDice};
use crate::player::{Agent, Player, Rows, Trained, Weights};
use crate::rules::{Rules, ScriptId, Side};
use crate::scenario::{Draft, Override, Scenario, ScenarioError, Variant};
use crate::sim::Unwatched;
use crate::study::{DuelRequest, Need, Pair, Policy, Request, Runner, Study};

const UNWATCHED: &str = "nothing interrupts a study that nobody watches";

/// What a game is played by. Browsers store it, so every later release must read it.
#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct Terms {
    /// The text of a standalone scenario.
    pub(crate) rules: String,
    /// The values of a level, by key.
    #[cfg_attr(test, ts(type = "Record<string, unknown>"))]
    pub(crate) level: IndexMap<String, toml::Value>,
    /// It is the two-player game, against the thinking opponent, which has no levels.
    pub(crate) is_duel: bool,
}

impl Terms {
    /// No later edit of the mission, and no later release, changes these.
    pub(crate) fn rules_of(scenario: &Scenario) -> Result<String, ScenarioError> {
        let study = study(scenario)?;
        Ok(scenario.to_standalone(study.seed, study.games, &study.policy_names()))
    }
}

pub(crate) struct Host {
    pub(crate) terms: Terms,
    scenario: Scenario,
    variant: Variant,
    /// The thinking opponent. The reaction tables play where there is none.
    opponent: Option<Arc<Weights>>,
    /// Trained when first asked for.
    coach: OnceCell<Player>,
}

fn study(scenario: &Scenario) -> Result<Study<'_>, ScenarioError> {
    Study::new(scenario, &Request::default(), &Unwatched)
}

impl Host {
    /// For a duel, this trains the opponent.
    pub(crate) fn new(terms: Terms) -> Result<Self, ScenarioError> {
        const FILE: &str = "game.toml";
        let scenario = Draft::of(FILE, &[(FILE.to_owned(), terms.rules.clone())].into()).scenario?;
        let study = study(&scenario)?;
        let (variant, opponent, coach) = if terms.is_duel {
            let variant = DuelRequest::new(&study)?.two_player;
            let Pair { player, opponent, .. } =
                Pair::train(&study, &variant.rules).expect(UNWATCHED);
            (variant, opponent, player.into())
        } else {
            let set = |(key, value)| Override::parse(&format!("{key}={value}"));
            let level: Vec<Override> = terms.level.iter().map(set).collect::<Result<_, _>>()?;
            (scenario.varied(&level)?, None, OnceCell::new())
        };
        Ok(Self { terms, scenario, variant, opponent, coach })
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.variant.rules
    }

    /// The script whose habits the person may take up: the first that spends cards at all.
    pub(crate) fn habitual(&self) -> ScriptId {
        let rules = self.rules();
        let spends = |&id: &ScriptId| {
            rules.script(id).boost_below.or(rules.script(id).hinder_above).is_some()
        };
        Set::below(rules.scripts.len()).iter().find(spends).unwrap_or(ScriptId::new(0))
    }

    /// The dice are those of game 1 of a run with this seed. The first `seen` events are not told.
    pub(crate) fn play(
        &self,
        seed: u64,
        entries: &[Entry],
        seen: usize,
    ) -> Result<Sitting<'_>, Illegal> {
        let mut game = Game::new(self.rules(), self.habitual());
        if let Some(opponent) = &self.opponent {
            game.habits[Side::Scorpion] = opponent.habits;
        }
        let dice = KeyedDice::new(seed, DiceSeries::Main, 1);
        Sitting::play(game, dice, &mut *self.scorpions(), entries, seen)
    }

    pub(super) fn scorpions(&self) -> Box<dyn Agent + '_> {
        match &self.opponent {
            Some(weights) => Box::new(Trained::new(weights)),
            None => Box::new(Rows),
        }
    }

    pub(crate) fn coach(&self, seed: u64) -> Coach<'_> {
        let player = self.coach.get_or_init(|| {
            let study = study(&self.scenario).expect("it was made once before");
            let mut runner = Runner::new(study, Need::EveryKind).expect(UNWATCHED);
            runner.player(&self.variant, &runner.contender(Policy::Trained)).expect(UNWATCHED)
        });
        let innate = || Weights::innate(&Game::new(self.rules(), player.script), Side::Griffon);
        let weights = player.weights.clone().unwrap_or_else(|| innate().into());
        Coach { host: self, weights, imagination: KeyedDice::new(seed, DiceSeries::Imagined, 1) }
    }
}
