//! All the assumed keys drawn together, and every variant played in each setting drawn.

use std::ops::Range;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::robustness::Robustness;
use crate::player::Player;
use crate::rules::Rules;
use crate::scenario::{Assumption, Band, Key, Override, ScenarioError, Variant};
use crate::sim::Interrupted;
use crate::stats::{Paired, Proportion, Sample};
use crate::study::context::Study;
use crate::study::runner::SideBySide;
use crate::study::verdict::{Judgement, Verdict};
use crate::wording::Phrase;

pub(crate) const SETTINGS: usize = 200;
/// The variants whose rules a setting holds at one time. There can be thousands.
const VARIANTS_AT_ONCE: usize = 32;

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
    pub(crate) win_rate: f64,
    pub(crate) verdict: Verdict,
    /// By variant; none where the variant cannot be played in this setting.
    effects: Vec<Option<Paired>>,
}

impl Spread {
    /// `own_effects` are the variants' with the scenario's own values.
    pub(crate) fn play(
        study: &Study<'_>,
        player: Player,
        variants: &[Variant],
        own_effects: &[Paired],
        games: u64,
    ) -> Result<Self, Interrupted> {
        let play = |(index, values): (usize, Vec<(Key, i64)>)| {
            // Each setting has games of its own, so that the luck of one run does not tilt them all.
            let first = 1 + index as u64 * games;
            Draw::play(study, player, values, variants, first..first + games)
        };
        let drawn = latin_hypercube(&study.scenario.open_assumptions(), SETTINGS, study.seed);
        let played: Vec<_> =
            drawn.into_par_iter().enumerate().map(play).collect::<Result<_, _>>()?;
        let (mut settings, mut unplayable) = (Vec::<Draw>::new(), Vec::<Phrase>::new());
        for setting in played {
            match setting {
                Ok(setting) => settings.push(setting),
                Err(error) => unplayable.push(error.summary()),
            }
        }
        let robustness = |(index, (variant, &own)): (usize, (&Variant, &Paired))| {
            let effects: Vec<Paired> =
                settings.iter().filter_map(|one| one.effects[index]).collect();
            Robustness::of(variant.name.clone(), own, &effects, study.scenario.fairness.confidence)
        };
        let variants =
            variants.iter().zip(own_effects).enumerate().filter_map(robustness).collect();
        Ok(Self { games_per_setting: games, settings, unplayable, variants })
    }

    pub(crate) fn drawn(&self) -> usize {
        self.settings.len() + self.unplayable.len()
    }

    pub(crate) fn win_rates(&self) -> Option<Sample> {
        Sample::of(self.settings.iter().map(|setting| setting.win_rate))
    }

    /// The shares of the playable settings whose measured rate is below, within and above a band.
    pub(crate) fn shares_around(&self, band: Band) -> [f64; 3] {
        let mut counts: [usize; 3] = [0; 3];
        for &Draw { win_rate, .. } in &self.settings {
            counts[usize::from(win_rate >= band.low) + usize::from(win_rate > band.high)] += 1;
        }
        counts.map(|count| count as f64 / self.settings.len().max(1) as f64)
    }

    /// The share of the playable settings that have a verdict.
    pub(crate) fn share(&self, verdict: Verdict) -> f64 {
        let count = self.settings.iter().filter(|setting| setting.verdict == verdict).count();
        count as f64 / self.settings.len().max(1) as f64
    }
}

impl Draw {
    fn play(
        study: &Study<'_>,
        player: Player,
        values: Vec<(Key, i64)>,
        variants: &[Variant],
        games: Range<u64>,
    ) -> Result<Result<Self, ScenarioError>, Interrupted> {
        let scenario = study.scenario;
        let drawn: Vec<Override> =
            values.iter().map(|(key, value)| Override::number(key, *value)).collect();
        let base = match scenario.variant_with(Variant::BASELINE, &drawn) {
            Ok(baseline) => baseline.rules,
            Err(error) => return Ok(Err(error)),
        };
        let (mut wins, mut effects) = (Proportion::default(), Vec::<Option<Paired>>::new());
        // With no variant, the setting itself still plays.
        for some in variants.chunks(VARIANTS_AT_ONCE).chain(variants.is_empty().then_some(variants))
        {
            let laid: Vec<Option<Variant>> = some
                .iter()
                .map(|variant| scenario.variant_with(&variant.name, &drawn).ok())
                .collect();
            let rules: Vec<&Rules> = laid.iter().flatten().map(|variant| &variant.rules).collect();
            let played = SideBySide::against(study, player, &base, &rules, games.clone())?;
            wins = played.tallies[rules.len()].wins();
            let mut pairs = played.pairs.into_iter();
            effects.extend(laid.iter().map(|variant| variant.as_ref().and_then(|_| pairs.next())));
        }
        let verdict = Judgement::of(&[wins], scenario.fairness).verdict;
        Ok(Ok(Self { values, win_rate: wins.rate(), verdict, effects }))
    }
}

/// Draws settings in which each key takes all its values about equally often.
pub(crate) fn latin_hypercube(
    keys: &[&Assumption],
    count: usize,
    seed: u64,
) -> Vec<Vec<(Key, i64)>> {
    let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut settings: Vec<Vec<(Key, i64)>> = vec![Vec::new(); count];
    for Assumption { key, range } in keys {
        let (span, count) = (range.end() - range.start() + 1, count as i64);
        let middle_of = |stratum: i64| range.start() + (2 * stratum + 1) * span / (2 * count);
        let mut values: Vec<i64> = (0..count).map(middle_of).collect();
        values.shuffle(&mut generator);
        for (setting, value) in settings.iter_mut().zip(values) {
            setting.push((key.clone(), value));
        }
    }
    settings
}
