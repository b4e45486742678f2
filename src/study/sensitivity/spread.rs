//! All the assumed keys drawn together, and every variant played in each setting drawn.

use rayon::prelude::*;

use super::Robustness;
use crate::scenario::{Band, Key, Variant};
use crate::sim::Matchup;
use crate::stats::{Estimate, Paired, Sample};
use crate::study::{
    Contender, DrawnSetting, DrawnSettings, Judge, Judgement, Runner, Stoppable, Verdict, practised,
};
use crate::wording::Phrase;

#[derive(Debug)]
pub(crate) struct Spread {
    pub(crate) games_per_setting: u64,
    /// In the order drawn.
    pub(crate) settings: Vec<Draw>,
    /// For each drawn setting that cannot be played, why not.
    pub(crate) unplayable: Vec<Phrase>,
    pub(crate) variants: Vec<Robustness>,
}

/// One drawn setting, and how it played.
#[derive(Debug)]
pub(crate) struct Draw {
    pub(crate) values: Vec<(Key, i64)>,
    /// Cleared of the luck that the baseline had in the same games.
    pub(crate) win_rate: f64,
    pub(crate) verdict: Verdict,
    against_baseline: Paired,
}

/// What the drawn settings do to the win rate.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Scatter {
    /// Every game ends as it does with the scenario's own values.
    None,
    /// The luck of the dice accounts for most of the variance of their rates.
    Luck,
    /// The median of their rates, between the 5th and the 95th percentile.
    Real(Estimate),
}

impl Spread {
    /// With the scenario's own values, each variant plays N games unless it has played more.
    pub(super) fn play(
        runner: &mut Runner<'_>,
        by: &Contender,
        variants: &[Variant],
        games: u64,
    ) -> Stoppable<Self> {
        let (scenario, judge) = (runner.scenario, Judge::of(runner, by.policy));
        let confidence = scenario.fairness.confidence;
        let mut baseline = runner.glance(&scenario.baseline(), by, games)?.score;
        let drawn = runner.drawn(by)?;
        let DrawnSettings { playable, unplayable } = &*drawn;
        let mut found: Vec<Robustness> = Vec::new();
        for variant in variants {
            let own = judge.contrast(&runner.glance(variant, by, games)?.score, &baseline);
            let matchup = runner.matchup(variant, by);
            let effect = |setting: &DrawnSetting| {
                let laid = scenario.variant_with(&variant.name, &setting.overrides).ok()?;
                let score = runner.score_of(&matchup.by(&laid.rules), setting.games.clone());
                Some(score.map(|score| judge.contrast(&score, &setting.solo)))
            };
            let effects: Vec<_> =
                playable.par_iter().filter_map(effect).collect::<Stoppable<_>>()?;
            found.extend(Robustness::of(variant.name.clone(), own, &effects, confidence));
        }

        let (own_rate, played) = (baseline.wins().rate(), baseline.tally.games());
        let unplayed = played + 1..playable.last().map_or(0, |setting| setting.games.end);
        let matchup = &Matchup::solo(&scenario.rules, &by.player);
        baseline.append(runner.score_of(matchup, unplayed)?);
        let changes_games = |one: &DrawnSetting| {
            one.solo.against_after(&baseline, one.games.start - 1).discordant() > 0
        };
        let has_to_learn = by.player.weights.is_some() && playable.iter().any(changes_games);
        // No effect is drawn from a practised player's games, since the baseline has had less.
        let rules = Vec::from_iter(playable.iter().map(|setting| &setting.rules));
        let learns = has_to_learn && runner.is_worth_training();
        let player = learns.then(|| practised(runner, &by.player, &rules)).transpose()?;
        let draw = |DrawnSetting { values, rules, games, solo, .. }: &DrawnSetting| {
            let solo = match &player {
                Some(player) => &runner.score_of(&Matchup::solo(rules, player), games.clone())?,
                None => solo,
            };
            let against_baseline = solo.against_after(&baseline, games.start - 1);
            let win_rate = against_baseline.first_rate_given(own_rate);
            let verdict = Judgement::new(win_rate, solo.tally.games(), 1, judge).verdict;
            Ok(Draw { values: values.clone(), win_rate, verdict, against_baseline })
        };
        Ok(Self {
            games_per_setting: DrawnSettings::games_each(runner),
            settings: playable.iter().map(draw).collect::<Stoppable<_>>()?,
            unplayable: unplayable.clone(),
            variants: found,
        })
    }

    pub(crate) fn drawn(&self) -> usize {
        self.settings.len() + self.unplayable.len()
    }

    pub(crate) fn win_rates(&self) -> Option<Sample> {
        Sample::of(self.settings.iter().map(|setting| setting.win_rate))
    }

    /// None if no setting can be played.
    pub(crate) fn scatter(&self) -> Option<Scatter> {
        let rates = self.win_rates()?;
        let pairs = || self.settings.iter().map(|setting| setting.against_baseline);
        let by_luck = pairs().map(Paired::residual_variance).sum::<f64>() / rates.size() as f64;
        let [_, low, median, high, _] = rates.outline();
        Some(match pairs().all(|pairs| pairs.discordant() == 0) {
            true => Scatter::None,
            false if rates.variance() < 2.0 * by_luck => Scatter::Luck,
            false => Scatter::Real(Estimate { value: median, low, high }),
        })
    }

    /// The shares of the playable settings whose measured rate is below, within and above a band.
    pub(crate) fn shares_around(&self, band: Band) -> [f64; 3] {
        let side = |rate: f64| usize::from(rate >= band.low) + usize::from(rate > band.high);
        [0, 1, 2].map(|wanted| self.share(|setting| side(setting.win_rate) == wanted))
    }

    /// The share of the playable settings of which something holds.
    pub(crate) fn share(&self, holds: impl Fn(&&Draw) -> bool) -> f64 {
        self.settings.iter().filter(holds).count() as f64 / self.settings.len().max(1) as f64
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    /// The studies out of 200 that show a spread, where the true rates lie this far each way from
    /// the baseline's 50%, and the settings share no luck with it.
    fn shown(reach: f64, games: u64) -> usize {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut draw = |index: usize| {
            let truth = 0.5 + reach * (index as f64 / 11.5 - 1.0);
            let game = |_| (dice.random_bool(truth), dice.random_bool(0.5));
            let against_baseline: Paired = (0..games).map(game).collect();
            let win_rate = against_baseline.first_rate_given(0.5);
            Draw { values: Vec::new(), win_rate, verdict: Verdict::Undecided, against_baseline }
        };
        let studies = (0..200).map(|_| Spread {
            games_per_setting: games,
            settings: (0..DrawnSettings::COUNT).map(&mut draw).collect(),
            unplayable: Vec::new(),
            variants: Vec::new(),
        });
        studies.filter(|spread| spread.scatter() != Some(Scatter::Luck)).count()
    }

    #[test]
    fn the_luck_of_the_dice_is_not_taken_for_a_spread() {
        for games in [1, 3, 10, 400] {
            assert!(shown(0.0, games) <= 10, "{} with {games} games", shown(0.0, games));
        }
        assert!(shown(0.15, 400) >= 190);
    }
}
