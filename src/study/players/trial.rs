//! Makes the policies ready to play: a short trial finds the best script, and training starts from it.
//!
//! Both are done on the baseline, with games of their own. So neither follows `--games`, a
//! replay finds the players that its run did, and picking a winner flatters no reported rate.

use std::cmp::Reverse;

use itertools::Itertools;

use super::neighbourhood::around;
use crate::board::Id;
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::{Rules, ScriptId};
use crate::scenario::Scenario;
use crate::sim::{Interrupted, Matchup, Stage};
use crate::study::context::{Contender, Policy, Study, first_games};

/// For each script in the trial.
const TRIAL_GAMES: u64 = 2000;

/// What a question asks of the policies, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// Each of the study's.
    Each,
    /// The best of the study's.
    Best,
    /// The best script, the trained player and look-ahead, whether they are the study's or not.
    EveryKind,
}

pub(crate) struct Players<'r> {
    rules: &'r Rules,
    /// Those that took part, the best first.
    scripts: Vec<ScriptId>,
    trained: Option<Player>,
}

/// The scripts that take part in the trial, and the trained player if there is a use for one.
fn entrants(study: &Study<'_>, need: Need) -> Vec<Policy> {
    match need {
        Need::Each if study.policies.iter().all(|policy| policy.is_script()) => Vec::new(),
        Need::Best if study.policies.iter().all(|policy| policy.is_script()) => {
            study.policies.clone()
        }
        _ => Policy::defaults(study.scenario),
    }
}

/// A lone entrant has won already. Whoever cuts the training very short wants a quick answer, so
/// the trial is then no longer.
fn trial_games(study: &Study<'_>, entrants: &[Policy]) -> u64 {
    const FEWEST: u64 = 200;
    match study.scenario.training_games {
        _ if entrants.len() <= 1 => 0,
        0 => TRIAL_GAMES,
        training => training.clamp(FEWEST, TRIAL_GAMES),
    }
}

impl<'r> Players<'r> {
    pub(crate) fn prepare(study: &Study<'r>, need: Need) -> Result<Self, Interrupted> {
        let (rules, entrants) = (&study.scenario.rules, entrants(study, need));
        let games = trial_games(study, &entrants);
        let scripts = entrants.iter().filter(|one| one.is_script()).count();
        study.monitor.begin(Stage::Trial, Some(games * scripts as u64));
        let mut players = Self::after_trial(study, rules, &entrants)?;
        if entrants.contains(&Policy::Trained) {
            study.monitor.begin(Stage::Training, Some(study.scenario.training_games));
            players.trained = Some(players.train(study)?);
        }
        Ok(players)
    }

    /// The scripts alone, tried out by other rules than the baseline's.
    pub(crate) fn of_scripts(study: &Study<'_>, rules: &'r Rules) -> Result<Self, Interrupted> {
        Self::after_trial(study, rules, &Policy::defaults(study.scenario))
    }

    /// For each of some rules, the player that it would have as the baseline.
    pub(crate) fn train_for(study: &Study<'_>, each: &[Rules]) -> Result<Vec<Player>, Interrupted> {
        let Scenario { rules, training_games, .. } = study.scenario;
        let trial =
            trial_games(study, &Policy::defaults(study.scenario)) * rules.scripts.len() as u64;
        if !each.is_empty() {
            study
                .monitor
                .begin(Stage::Training, Some((trial + training_games) * each.len() as u64));
        }
        each.iter().map(|rules| Players::of_scripts(study, rules)?.train(study)).collect()
    }

    /// A whole training from the best script, on these rules and those near them.
    fn train(&self, study: &Study<'_>) -> Result<Player, Interrupted> {
        let (settings, games) = (around(self.rules), study.scenario.training_games);
        let simulator = study.simulator(DiceSeries::Training);
        simulator.train(&Vec::from_iter(&settings), self.best_script(), games)
    }

    fn after_trial(
        study: &Study<'_>,
        rules: &'r Rules,
        entrants: &[Policy],
    ) -> Result<Self, Interrupted> {
        let (simulator, games) = (study.simulator(DiceSeries::Trial), trial_games(study, entrants));
        let mut results: Vec<(u64, ScriptId)> = Vec::new();
        for &policy in entrants {
            if let Policy::Script(script) = policy {
                let matchup = &Matchup::solo(rules, &Player::scripted(script));
                results.push((simulator.wins(matchup, first_games(games))?.successes, script));
            }
        }
        results.sort_by_key(|&(wins, script)| (Reverse(wins), script.index()));
        let scripts = results.into_iter().map(|(_, script)| script).collect();
        Ok(Self { rules, scripts, trained: None })
    }

    /// Where there is no trained player, the best script takes its part.
    pub(crate) fn contender(&self, policy: Policy) -> Contender {
        let player = match policy {
            Policy::Script(script) => Player::scripted(script),
            Policy::Trained => match &self.trained {
                Some(player) => player.clone(),
                None => return self.contender(Policy::Script(self.best_script())),
            },
            Policy::Lookahead { playouts } => {
                Player { playouts: Some(playouts), ..self.contender(Policy::Trained).player }
            }
        };
        Contender::new(policy, player, self.rules)
    }

    /// Each once.
    pub(crate) fn contenders(&self, policies: impl IntoIterator<Item = Policy>) -> Vec<Contender> {
        policies
            .into_iter()
            .map(|policy| self.contender(policy))
            .unique_by(|one| one.policy)
            .collect()
    }

    /// The one policy for a question that takes only one: the deepest look-ahead if there is any,
    /// else the trained player, who is never worse than the best script, or else that script.
    pub(crate) fn lead(&self, study: &Study<'_>) -> Contender {
        let place = |one: &Contender| {
            self.scripts.iter().position(|&script| Policy::Script(script) == one.policy)
        };
        let contenders = self.contenders(study.policies.clone()).into_iter();
        let lead = contenders.min_by_key(|one| (Reverse(one.policy.playouts()), place(one)));
        lead.expect("a study has a policy")
    }

    pub(crate) fn best_script(&self) -> ScriptId {
        *self.scripts.first().expect("the scripts have had their trial")
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use super::*;
    use crate::sim::Monitor;
    use crate::study::Plan;
    use crate::study::testing::{find, request_for, skirmish};

    fn compared(scenario: &Scenario, policies: &[&str], games: u64) -> Vec<Contender> {
        let found = find(scenario, &request_for(policies, 1, games), Plan::run(scenario, None));
        found.comparison.unwrap().contenders
    }

    fn names(set: &[&str], policies: &[&str]) -> String {
        let contenders = compared(&skirmish(set), policies, 2).into_iter();
        contenders.map(|one| one.name).collect::<Vec<String>>().join(" ")
    }

    #[test]
    fn the_trained_player_follows_the_scripts_unless_the_scenario_says_otherwise() {
        const SCRIPTS: &str = "rush aggressive cautious balanced split";
        let (quick, none) = ("training.games=200", "training.games=0");
        assert_eq!(names(&[quick], &[]), format!("{SCRIPTS} trained"));
        assert_eq!(names(&[quick, "run.policies=['rush']"], &[]), "rush");
        assert_eq!(names(&[none], &[]), SCRIPTS);
        assert_eq!(names(&[none], &["trained", "aggressive"]), "aggressive");

        let own = "policies.trained.rows=[{ when = 'always', move = 'stay', mode = 'moving' }]";
        assert_eq!(names(&[own], &[]), format!("{SCRIPTS} trained"));
        let named = compared(&skirmish(&[own]), &["trained", "lookahead-1"], 2);
        assert!(named.iter().all(|one| one.player.weights.is_none()));
    }

    #[test]
    fn training_does_not_depend_on_the_games_or_on_who_else_plays() {
        let scenario = skirmish(&["training.games=2000"]);
        let trained = |policies: &[&str], games: u64| {
            compared(&scenario, policies, games).pop().unwrap().player
        };
        let alone = trained(&["trained"], 3);
        assert!(alone.weights.is_some());
        assert_eq!(alone, trained(&[], 40));
    }

    /// Each stage, with the games that it announced and those that it played.
    #[derive(Default)]
    struct Stages(Mutex<Vec<(Stage, Option<u64>, u64)>>);

    impl Monitor for Stages {
        fn begin(&self, stage: Stage, games: Option<u64>) {
            self.0.lock().unwrap().push((stage, games, 0));
        }

        fn advance(&self, games: u64) {
            self.0.lock().unwrap().last_mut().unwrap().2 += games;
        }
    }

    #[test]
    fn training_is_held_only_when_needed_and_no_stage_plays_more_than_it_announces() {
        let scenario = skirmish(&["training.games=2000"]);
        let trains = |policies: &[&str]| {
            let stages = Stages::default();
            let study = Study::new(&scenario, &request_for(policies, 1, 10), &stages).unwrap();
            Plan::run(&scenario, None).carry_out(&study).unwrap();
            let stages = stages.0.into_inner().unwrap();
            assert!(stages.iter().all(|&(_, most, played)| most.is_none_or(|most| played <= most)));
            assert_eq!(stages.last().unwrap().0, Stage::Playing);
            stages.iter().any(|&(stage, _, played)| stage == Stage::Training && played > 0)
        };
        assert_eq!([trains(&[]), trains(&["rush"])], [true, false]);
    }
}
