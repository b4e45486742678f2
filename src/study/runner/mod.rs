//! Plays the reported games. It keeps the players and results so far, so that nothing is learnt or
//! played twice, and one setting has one figure in all the parts of a report.

mod drawn;
mod neighbourhood;
mod players;

pub(crate) use drawn::{DrawnSetting, DrawnSettings};
pub(crate) use neighbourhood::family_of;
pub(crate) use players::{Need, PRACTICE_DIVISOR, best_script_by, practised};

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use derive_more::Deref;
use itertools::iproduct;
use rayon::prelude::*;

use self::neighbourhood::{Changes, setting_of};
use super::{Contender, Judge, Stoppable, Study, first_games};
use crate::player::Player;
use crate::rules::ScriptId;
use crate::scenario::Variant;
use crate::sim::Score;
use crate::stats::Estimate;

/// A study under way.
#[derive(Deref)]
pub(crate) struct Runner<'s> {
    #[deref]
    pub(crate) study: Study<'s>,
    /// Those that took part in the trial, the best first.
    scripts: Vec<ScriptId>,
    /// By family.
    trained: HashMap<Changes, Player>,
    /// By setting and policy, from the first game on.
    scores: HashMap<(Changes, String), Score>,
    /// The same, for settings that have only been glanced at.
    glances: HashMap<(Changes, String), Glance>,
    /// By policy.
    drawn: HashMap<String, Arc<DrawnSettings>>,
}

/// The result of a setting that has played no more games than the baseline.
#[derive(Clone)]
pub(crate) struct Glance {
    pub(crate) score: Score,
    /// Cleared of the luck that the baseline had in those games, so that a setting which changes
    /// no game has exactly the baseline's rate.
    pub(crate) win_rate: Estimate,
}

impl Runner<'_> {
    /// Keeps the scores of some variants, each with each of the study's policies.
    pub(crate) fn note(&mut self, variants: &[Variant], scores: &[Score]) {
        let contenders = self.contenders(&self.policies);
        let entries = iproduct!(variants, &contenders).map(|(variant, one)| entry(variant, one));
        self.scores.extend(entries.zip(scores.iter().cloned()));
    }

    /// The result of each variant and policy, which trains and plays on until it has N games.
    pub(crate) fn play(&mut self, wanted: &[(&Variant, &Contender, u64)]) -> Stoppable<Vec<Score>> {
        self.train(wanted.iter().map(|&(variant, contender, _)| (variant, contender)))?;
        let distinct = BTreeMap::from_iter(wanted.iter().map(|one| (entry(one.0, one.1), one)));
        let more = distinct.into_par_iter().map(|(entry, &(variant, contender, games))| {
            let played = self.scores.get(&entry).map_or(0, |score| score.tally.games());
            let matchup = self.matchup(variant, contender);
            Ok((entry, self.score_of(&matchup, played + 1..games + 1)?))
        });
        for (entry, score) in more.collect::<Stoppable<Vec<_>>>()? {
            self.scores.entry(entry).or_default().append(score);
        }
        Ok(wanted.iter().map(|one| self.scores[&entry(one.0, one.1)].clone()).collect())
    }

    /// The same for one variant and policy.
    pub(crate) fn score(&mut self, of: &Variant, by: &Contender, games: u64) -> Stoppable<Score> {
        Ok(self.play(&[(of, by, games)])?.remove(0))
    }

    /// The result of a variant, which plays N games with no training unless it has as many.
    /// The baseline must have played them.
    pub(crate) fn glance(&mut self, of: &Variant, by: &Contender, games: u64) -> Stoppable<Glance> {
        let (entry, matchup) = (entry(of, by), self.matchup(of, by));
        let Self { study, scores, glances, .. } = self;
        let glance = |rate: f64, score: Score| {
            let win_rate = Judge::of(study, by.policy).range(rate, score.tally.games());
            Glance { score, win_rate }
        };
        let has_enough = |score: &Score| score.tally.games() >= games;
        if let Some(known) = scores.get(&entry).filter(|known| has_enough(known)) {
            return Ok(glance(known.wins().rate(), known.clone()));
        }
        let stands = |old: &Score| has_enough(old) && old.player.as_ref() == Some(&matchup.player);
        if !glances.get(&entry).is_some_and(|known| stands(&known.score)) {
            let score = study.score_of(&matchup, first_games(games))?;
            let baseline = &scores[&(Changes::new(), by.name.clone())];
            let rate = score.against(baseline).first_rate_given(baseline.wins().rate());
            glances.insert(entry.clone(), glance(rate, score));
        }
        Ok(glances[&entry].clone())
    }

    /// The drawn settings of the stand-ins, as one policy plays them.
    pub(crate) fn drawn(&mut self, by: &Contender) -> Stoppable<Arc<DrawnSettings>> {
        if !self.drawn.contains_key(&by.name) {
            self.drawn.insert(by.name.clone(), DrawnSettings::play(self, by)?.into());
        }
        Ok(self.drawn[&by.name].clone())
    }
}

fn entry(variant: &Variant, contender: &Contender) -> (Changes, String) {
    (setting_of(variant), contender.name.clone())
}
