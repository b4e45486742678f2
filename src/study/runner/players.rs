//! Makes the policies ready to play: a short trial finds the best script, and training starts from it.
//!
//! Both are done on the baseline, with games of their own. So neither follows `--games`, a
//! replay finds the players that its run did, and picking a winner flatters no reported rate.

use std::cmp::Reverse;
use std::collections::HashMap;

use itertools::Itertools;

use super::neighbourhood::{Changes, around, centre};
use super::{Runner, family_of};
use crate::board::Id;
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::{Rules, ScriptId, Side};
use crate::scenario::{Scenario, Variant};
use crate::sim::{Matchup, Stage};
use crate::study::{Contender, Policy, Stoppable, Study, first_games};

/// For each script in the trial.
const TRIAL_GAMES: u64 = 2000;
/// A practice has `training.games` divided by this.
pub(crate) const PRACTICE_DIVISOR: u64 = 2;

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

impl<'s> Runner<'s> {
    /// Holds the trial, and trains a player if there is a use for one.
    pub(crate) fn new(study: Study<'s>, need: Need) -> Stoppable<Self> {
        let scenario = study.scenario;
        let only_scripts = study.policies.iter().all(|one| one.is_script());
        let entrants = match need {
            Need::Each if only_scripts => Vec::new(),
            Need::Best if only_scripts => study.policies.clone(),
            _ => Policy::defaults(scenario),
        };
        let count = entrants.iter().filter(|one| one.is_script()).count() as u64;
        study.monitor.begin(Stage::Trial, Some(count * trial_games(scenario, &entrants)));
        let scripts = trial(&study, &scenario.rules, &entrants)?;
        let mut trained: HashMap<Changes, Player> = HashMap::new();
        if entrants.contains(&Policy::Trained) {
            study.monitor.begin(Stage::Training, Some(scenario.training_games));
            trained.insert(Changes::new(), train(&study, &scenario.rules, scripts[0])?);
        }
        let (scores, glances, drawn) = Default::default();
        Ok(Self { study, scripts, trained, scores, glances, drawn })
    }

    pub(crate) fn best_script(&self) -> Policy {
        Policy::Script(*self.scripts.first().expect("the scripts have had their trial"))
    }

    /// Where there is no trained player, the best script takes its part.
    pub(crate) fn contender(&self, policy: Policy) -> Contender {
        let player = match (policy, self.trained.get(&Changes::new())) {
            (Policy::Script(script), _) => Player::scripted(script),
            (Policy::Trained, Some(player)) => player.clone(),
            (Policy::Trained, None) => return self.contender(self.best_script()),
            (Policy::Lookahead { playouts }, _) => {
                Player { playouts: Some(playouts), ..self.contender(Policy::Trained).player }
            }
        };
        Contender::new(policy, player, &self.scenario.rules)
    }

    /// Each once.
    pub(crate) fn contenders(&self, policies: &[Policy]) -> Vec<Contender> {
        policies.iter().map(|&policy| self.contender(policy)).unique_by(|one| one.policy).collect()
    }

    /// The one policy for a question that takes only one: the deepest look-ahead if there is any,
    /// else the trained player, who is never worse than the best script, or else that script.
    pub(crate) fn lead(&self, among: &[Policy]) -> Contender {
        let place = |policy| self.scripts.iter().position(|&one| Policy::Script(one) == policy);
        let contenders = self.contenders(among).into_iter();
        let lead = contenders.min_by_key(|one| (Reverse(one.policy.playouts()), place(one.policy)));
        lead.expect("a study has a policy")
    }

    /// Gives each variant the player that it would have as the baseline, unless its family has one
    /// or only scripts play it.
    pub(crate) fn train<'v>(
        &mut self,
        wanted: impl IntoIterator<Item = (&'v Variant, &'v Contender)>,
    ) -> Stoppable<()> {
        let untrained: Vec<(Changes, &Variant)> = (wanted.into_iter())
            .filter(|(_, contender)| contender.learns())
            .map(|(variant, _)| (family_of(variant), variant))
            .filter(|(family, _)| !self.trained.contains_key(family))
            .unique_by(|(family, _)| family.clone())
            .collect();
        let scenario @ Scenario { rules, training_games, .. } = self.scenario;
        if !untrained.is_empty() {
            let trial = trial_games(scenario, &Policy::defaults(scenario));
            let each = trial * rules.scripts.len() as u64 + training_games;
            self.monitor.begin(Stage::Training, Some(each * untrained.len() as u64));
        }
        for (family, variant) in untrained {
            let centre = centre(&variant.rules, rules);
            let player = train(self, &centre, best_script_by(self, &centre)?)?;
            self.trained.insert(family, player);
        }
        Ok(())
    }

    /// Who plays a variant for a policy, once it has had its training.
    pub(crate) fn player(&mut self, variant: &Variant, contender: &Contender) -> Stoppable<Player> {
        self.train([(variant, contender)])?;
        Ok(self.matchup(variant, contender).player)
    }

    /// With the player that has trained for the variant if there is one, and else the baseline's.
    pub(crate) fn matchup<'v>(&self, variant: &'v Variant, contender: &Contender) -> Matchup<'v> {
        let own = self.trained.get(&family_of(variant)).filter(|_| contender.learns());
        let mut matchup = Matchup::solo(&variant.rules, own.unwrap_or(&contender.player));
        matchup.player.playouts = contender.player.playouts;
        matchup
    }
}

/// A lone entrant has won already. Whoever cuts the training very short wants a quick answer, so
/// the trial is then no longer.
fn trial_games(scenario: &Scenario, entrants: &[Policy]) -> u64 {
    const FEWEST: u64 = 200;
    match scenario.training_games {
        _ if entrants.len() <= 1 => 0,
        0 => TRIAL_GAMES,
        training => training.clamp(FEWEST, TRIAL_GAMES),
    }
}

/// The scripts among the entrants, the best first.
fn trial(study: &Study<'_>, rules: &Rules, entrants: &[Policy]) -> Stoppable<Vec<ScriptId>> {
    let games = first_games(trial_games(study.scenario, entrants));
    let mut results: Vec<(u64, ScriptId)> = Vec::new();
    for &policy in entrants {
        let Policy::Script(script) = policy else { continue };
        let matchup = &Matchup::solo(rules, &Player::scripted(script));
        let wins = study.simulator(DiceSeries::Trial).wins(matchup, games.clone())?;
        results.push((wins.successes, script));
    }
    results.sort_by_key(|&(wins, script)| (Reverse(wins), script.index()));
    Ok(results.into_iter().map(|(_, script)| script).collect())
}

/// The winner of a trial by other rules than the baseline's.
pub(crate) fn best_script_by(study: &Study<'_>, rules: &Rules) -> Stoppable<ScriptId> {
    Ok(trial(study, rules, &Policy::defaults(study.scenario))?[0])
}

/// A player, once it has trained on in some settings together. There is at least one.
pub(crate) fn practised(study: &Study<'_>, player: &Player, all: &[&Rules]) -> Stoppable<Player> {
    let games = first_games(study.scenario.training_games / PRACTICE_DIVISOR);
    let (simulator, start) = (study.simulator(DiceSeries::Training), Matchup::solo(all[0], player));
    Ok(simulator.practise(&start, all, &[Side::Griffon], games)?.player)
}

/// A whole training from a script, on some rules and those near them.
fn train(study: &Study<'_>, rules: &Rules, script: ScriptId) -> Stoppable<Player> {
    let (settings, games) = (around(rules), study.scenario.training_games);
    study.simulator(DiceSeries::Training).train(&Vec::from_iter(&settings), script, games)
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
        found.comparison.unwrap().contenders().cloned().collect()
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
