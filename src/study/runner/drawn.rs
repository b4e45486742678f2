//! Settings of all the stand-ins together, drawn by Latin hypercube.

use std::ops::Range;

use itertools::Itertools;
use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use crate::rules::Rules;
use crate::scenario::{Assumption, Key, Override, Variant};
use crate::sim::{Matchup, Score};
use crate::study::{Contender, Stoppable, Study};
use crate::wording::Phrase;

/// If these do not give enough settings that can be played, the study makes do with fewer.
const MOST_HYPERCUBES: usize = 8;

/// A value for each assumed key.
type Values = Vec<(Key, i64)>;

#[derive(Debug)]
pub(crate) struct DrawnSettings {
    /// In the order drawn. There is none if no key is assumed.
    pub(crate) playable: Vec<DrawnSetting>,
    /// For each that cannot be played, why not.
    pub(crate) unplayable: Vec<Phrase>,
}

#[derive(Debug)]
pub(crate) struct DrawnSetting {
    pub(crate) values: Values,
    /// What to lay under a variant, to play it in this setting.
    pub(crate) overrides: Vec<Override>,
    pub(crate) rules: Rules,
    /// Each setting has games of its own, so that the luck of one run does not tilt them all.
    pub(crate) games: Range<u64>,
    /// Those games, of the baseline's player against the Virtual Player.
    pub(crate) solo: Score,
}

impl DrawnSettings {
    /// The playable settings that are wanted.
    pub(crate) const COUNT: usize = 24;

    /// The settings share out the baseline's games.
    pub(crate) fn games_each(study: &Study<'_>) -> u64 {
        study.fraction(Self::COUNT as u64)
    }

    pub(super) fn play(study: &Study<'_>, contender: &Contender) -> Stoppable<Self> {
        let (scenario, count) = (study.scenario, Self::games_each(study));
        let keys = scenario.open_assumptions();
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(study.seed);
        let hypercubes = (0..MOST_HYPERCUBES).filter(|_| !keys.is_empty());
        let (mut playable, mut unplayable) = (Vec::<DrawnSetting>::new(), Vec::<Phrase>::new());
        for values in hypercubes.flat_map(|_| latin_hypercube(&keys, Self::COUNT, &mut generator)) {
            let overrides = values.iter().map(|(key, to)| Override::number(key, *to)).collect_vec();
            let first = 1 + playable.len() as u64 * count;
            let (games, solo) = (first..first + count, Score::default());
            match scenario.variant_with(Variant::BASELINE, &overrides).map(|laid| laid.rules) {
                Ok(rules) => playable.push(DrawnSetting { values, overrides, rules, games, solo }),
                Err(error) => unplayable.push(error.summary()),
            }
            if playable.len() == Self::COUNT {
                break;
            }
        }
        playable.par_iter_mut().try_for_each(|DrawnSetting { rules, games, solo, .. }| {
            let matchup = &Matchup::solo(rules, &contender.player);
            study.score_of(matchup, games.clone()).map(|score| *solo = score)
        })?;
        Ok(Self { playable, unplayable })
    }
}

/// Draws settings in which each key takes all its values about equally often.
fn latin_hypercube(keys: &[&Assumption], count: usize, generator: &mut impl Rng) -> Vec<Values> {
    let mut settings: Vec<Values> = vec![Vec::new(); count];
    for Assumption { key, range } in keys {
        let (span, count) = (range.end() - range.start() + 1, count as i64);
        let middle_of = |stratum: i64| range.start() + (2 * stratum + 1) * span / (2 * count);
        let mut values: Vec<i64> = (0..count).map(middle_of).collect();
        values.shuffle(generator);
        for (setting, value) in settings.iter_mut().zip(values) {
            setting.push((key.clone(), value));
        }
    }
    settings
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::study::testing::skirmish;

    #[test]
    fn the_hypercube_gives_each_value_its_share_of_the_settings() {
        let scenario = skirmish(&[]);
        let keys = scenario.open_assumptions();
        let draw = |seed| latin_hypercube(&keys, 168, &mut Xoshiro256PlusPlus::seed_from_u64(seed));
        let settings = draw(5);
        for (index, Assumption { key, range }) in keys.iter().enumerate() {
            let count =
                |value| settings.iter().filter(|setting| setting[index].1 == value).count() as f64;
            let share = 168.0 / range.clone().count() as f64;
            assert!(range.clone().all(|value| (count(value) - share).abs() < 1.0), "{key}");
        }
        assert_ne!(settings, draw(6));
    }
}
