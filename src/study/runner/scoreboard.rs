//! The players and results so far, so that nothing is learnt or played twice, and one setting has
//! one figure in all the parts of a report.

use std::collections::{BTreeMap, HashMap};

use itertools::Itertools;
use rayon::prelude::*;

use super::drawn::DrawnSettings;
use super::score::Score;
use crate::player::Player;
use crate::rules::Rules;
use crate::scenario::{Change, Variant};
use crate::sim::{Interrupted, Matchup};
use crate::stats::Estimate;
use crate::study::context::{Contender, Study, first_games};
use crate::study::players::{Family, Players, centre};
use crate::study::verdict::TrainingLuck;

/// The values that make a variant differ from the baseline.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Setting(Vec<String>);

#[derive(Default)]
pub(crate) struct Scoreboard {
    /// The trained players, but for the baseline's.
    trained: HashMap<Family, Player>,
    /// By setting and policy, from the first game on.
    scores: HashMap<(Setting, String), Score>,
    /// The same, for settings that have only been glanced at.
    glances: HashMap<(Setting, String), Glance>,
    /// By policy.
    drawn: HashMap<String, DrawnSettings>,
}

/// The result of a setting that has played no more games than the baseline.
#[derive(Clone)]
pub(crate) struct Glance {
    pub(crate) score: Score,
    /// Cleared of the luck that the baseline had in those games, so that a setting which changes
    /// no game has exactly the baseline's rate.
    pub(crate) win_rate: Estimate,
}

impl Scoreboard {
    /// Gives each variant that is not near the baseline a player with as much practice, unless it
    /// has one or only scripts play it.
    pub(crate) fn train<'v>(
        &mut self,
        study: &Study<'_>,
        wanted: impl IntoIterator<Item = (&'v Variant, &'v Contender)>,
    ) -> Result<(), Interrupted> {
        let (families, centres): (Vec<Family>, Vec<Rules>) = (wanted.into_iter())
            .filter(|(_, contender)| contender.learns())
            .map(|(variant, _)| (Family::of(variant), variant))
            .filter(|(family, _)| !family.is_baselines() && !self.trained.contains_key(family))
            .unique_by(|(family, _)| family.clone())
            .map(|(family, variant)| (family, centre(&variant.rules, &study.scenario.rules)))
            .unzip();
        self.trained.extend(families.into_iter().zip(Players::train_for(study, &centres)?));
        Ok(())
    }

    /// Who plays a variant for a policy, once it has had its training.
    pub(crate) fn player(
        &mut self,
        study: &Study<'_>,
        variant: &Variant,
        contender: &Contender,
    ) -> Result<Player, Interrupted> {
        self.train(study, [(variant, contender)])?;
        Ok(self.matchup(variant, contender).player)
    }

    /// With the player that has trained for the variant if there is one, and else the baseline's.
    pub(crate) fn matchup<'v>(&self, variant: &'v Variant, contender: &Contender) -> Matchup<'v> {
        let own = self.trained.get(&Family::of(variant)).filter(|_| contender.learns());
        let mut matchup = Matchup::solo(&variant.rules, own.unwrap_or(&contender.player));
        matchup.player.playouts = contender.player.playouts;
        matchup
    }

    pub(crate) fn note(&mut self, variant: &Variant, contender: &Contender, score: Score) {
        self.scores.insert(entry(variant, contender), score);
    }

    /// The result of each variant and policy, which trains and plays on until it has N games.
    pub(crate) fn play(
        &mut self,
        study: &Study<'_>,
        wanted: &[(&Variant, &Contender, u64)],
    ) -> Result<Vec<Score>, Interrupted> {
        self.train(study, wanted.iter().map(|&(variant, contender, _)| (variant, contender)))?;
        let distinct: BTreeMap<_, _> =
            wanted.iter().map(|one| (entry(one.0, one.1), one)).collect();
        let more = distinct.into_par_iter().map(|(entry, &(variant, contender, games))| {
            let played = self.scores.get(&entry).map_or(0, |score| score.tally.games());
            let matchup = self.matchup(variant, contender);
            Ok((entry, Score::play(study, &matchup, played + 1..games + 1)?))
        });
        for (entry, score) in more.collect::<Result<Vec<_>, _>>()? {
            self.scores.entry(entry).or_default().append(score);
        }
        Ok(wanted.iter().map(|one| self.scores[&entry(one.0, one.1)].clone()).collect())
    }

    /// The result of a variant, which plays N games with no training unless it has as many.
    /// The baseline must have played them.
    pub(crate) fn glance(
        &mut self,
        study: &Study<'_>,
        variant: &Variant,
        contender: &Contender,
        games: u64,
    ) -> Result<Glance, Interrupted> {
        let (entry, luck) = (entry(variant, contender), TrainingLuck::of(study, contender.policy));
        let glance = |score: Score, rate: f64| {
            let win_rate =
                luck.range(rate, score.tally.games(), study.scenario.fairness.confidence);
            Glance { score, win_rate }
        };
        let has_enough = |score: &Score| score.tally.games() >= games;
        if let Some(known) = self.scores.get(&entry).filter(|known| has_enough(known)) {
            return Ok(glance(known.clone(), known.wins().rate()));
        }
        let matchup = self.matchup(variant, contender);
        let stands =
            |known: &Glance| has_enough(&known.score) && known.score.is_played_by(&matchup.player);
        if !self.glances.get(&entry).is_some_and(stands) {
            let score = Score::play(study, &matchup, first_games(games))?;
            let baseline = &self.scores[&(Setting::default(), contender.name.clone())];
            let rate = score.against(baseline).first_rate_given(baseline.wins().rate());
            self.glances.insert(entry.clone(), glance(score, rate));
        }
        Ok(self.glances[&entry].clone())
    }

    /// The drawn settings of the stand-ins, as one policy plays them.
    pub(crate) fn drawn(
        &mut self,
        study: &Study<'_>,
        contender: &Contender,
    ) -> Result<&DrawnSettings, Interrupted> {
        if !self.drawn.contains_key(&contender.name) {
            self.drawn.insert(contender.name.clone(), DrawnSettings::play(study, contender)?);
        }
        Ok(&self.drawn[&contender.name])
    }
}

fn entry(variant: &Variant, contender: &Contender) -> (Setting, String) {
    (Setting::of(variant), contender.name.clone())
}

impl Setting {
    fn of(variant: &Variant) -> Self {
        // `reinforcements.* = 0` also sets the thresholds of types that are not there.
        let matters = |change: &&Change| match change.key.words()[..] {
            ["reinforcements", kind] => variant.rules.scorpion_types().any(|one| one.key == kind),
            _ => true,
        };
        let changes = variant.changes.iter().filter(|change| change.is_real()).filter(matters);
        Self(changes.map(|change| format!("{}={}", change.key, change.new)).sorted().collect())
    }
}
