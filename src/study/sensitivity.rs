//! Which conclusions hold whatever the stand-in values are, and which value matters most?

use std::ops::Range;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::compare::pair;
use super::robustness::Robustness;
use super::{Contender, Judgement, Study, Verdict, first_games};
use crate::game::DiceSeries;
use crate::player::Player;
use crate::rules::Rules;
use crate::scenario::{Assumption, Band, Key, Override, ScenarioError, Variant};
use crate::sim::{Interrupted, Matchup, Record};
use crate::stats::{Estimate, Paired, Proportion, Sample};

/// Each end of a range plays `games` divided by this.
const END_DIVISOR: u64 = 5;
/// Each drawn setting plays `games` divided by this, and as many for each variant.
const SETTING_DIVISOR: u64 = 40;
const SETTINGS: usize = 200;

#[derive(Debug)]
pub(crate) struct Sensitivity {
    pub(crate) contender: Contender,
    pub(crate) games_per_end: u64,
    /// With the scenario's own values.
    pub(crate) win_rate: Estimate,
    /// The games behind `win_rate`. In a report they are the baseline's, and more than an end's.
    pub(crate) games: u64,
    /// The largest first.
    pub(crate) swings: Vec<Swing>,
    /// None if no key is assumed, or if the work was interrupted.
    pub(crate) spread: Option<Spread>,
}

/// One assumed key at both ends of its range.
#[derive(Debug)]
pub(crate) struct Swing {
    pub(crate) key: Key,
    pub(crate) assumed: i64,
    /// The ends of the range, drawn in as far as it takes to make them playable.
    pub(crate) ends: [i64; 2],
    pub(crate) win_rates: [Estimate; 2],
    /// At each end: `games_per_end`, or more if an end is a setting that has played more.
    pub(crate) games: u64,
    /// The rate at the high end minus that at the low end.
    pub(crate) difference: Estimate,
}

/// All the assumed keys drawn together.
#[derive(Debug)]
pub(crate) struct Spread {
    pub(crate) games_per_setting: u64,
    /// In the order drawn.
    pub(crate) settings: Vec<Draw>,
    /// For each drawn setting that cannot be played, why not.
    pub(crate) unplayable: Vec<String>,
    pub(crate) variants: Vec<Robustness>,
}

#[derive(Debug)]
pub(crate) struct Draw {
    pub(crate) values: Vec<(Key, i64)>,
    pub(crate) win_rate: f64,
    pub(crate) verdict: Verdict,
    /// By variant; none where the variant cannot be played in this setting.
    effects: Vec<Option<Paired>>,
}

impl Spread {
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

/// Plays one policy on one run of games, under any rules.
struct Probe<'p> {
    study: &'p Study<'p>,
    player: Player,
    games: Range<u64>,
}

impl Probe<'_> {
    fn play(&self, rules: &Rules) -> Result<(Proportion, Vec<Record>), Interrupted> {
        let cell = Matchup { rules, player: self.player };
        let (tally, records) =
            self.study.simulator(DiceSeries::Main).tally(cell, self.games.clone())?;
        Ok((tally.wins(), records))
    }

    /// The win rate under `rules`, minus that of `base`.
    fn effect(&self, rules: &Rules, base: &[Record]) -> Result<Paired, Interrupted> {
        Ok(pair(&self.play(rules)?.1, base))
    }

    fn swing(&self, Assumption { key, range }: &Assumption) -> Result<Option<Swing>, Interrupted> {
        let scenario = self.study.scenario;
        let playable =
            |value: i64| Some((value, scenario.varied(&[Override::number(key, value)]).ok()?));
        let ends = range.clone().find_map(playable).zip(range.clone().rev().find_map(playable));
        let Some(((low, high), assumed)) = ends.zip(scenario.number(key)) else { return Ok(None) };
        let (at_low, at_high) = (self.play(&low.1.rules)?, self.play(&high.1.rules)?);
        let confidence = scenario.fairness.confidence;
        Ok(Some(Swing {
            key: key.clone(),
            assumed,
            ends: [low.0, high.0],
            games: at_low.0.trials,
            win_rates: [at_low.0.wilson(confidence), at_high.0.wilson(confidence)],
            difference: pair(&at_high.1, &at_low.1).difference(confidence),
        }))
    }

    fn setting(
        &self,
        values: Vec<(Key, i64)>,
        variants: &[Variant],
    ) -> Result<Result<Draw, ScenarioError>, Interrupted> {
        let scenario = self.study.scenario;
        let drawn: Vec<Override> =
            values.iter().map(|(key, value)| Override::number(key, *value)).collect();
        let (wins, base) = match scenario.variant_with(Variant::BASELINE, &drawn) {
            Ok(baseline) => self.play(&baseline.rules)?,
            Err(error) => return Ok(Err(error)),
        };
        let effect = |variant: &Variant| {
            let variant = scenario.variant_with(&variant.name, &drawn).ok();
            variant.map(|variant| self.effect(&variant.rules, &base)).transpose()
        };
        let effects = variants.iter().map(effect).collect::<Result<_, _>>()?;
        let verdict = Judgement::of(&[wins], scenario.fairness).verdict;
        Ok(Ok(Draw { values, win_rate: wins.rate(), verdict, effects }))
    }
}

impl Study<'_> {
    pub(super) fn sensitivity_work(&self, variants: usize) -> u64 {
        let keys = self.scenario.open_assumptions().len() as u64;
        let cells = 1 + variants as u64;
        let ends = (2 * keys + cells) * self.fraction(END_DIVISOR);
        let settings = keys.min(1) * SETTINGS as u64 * cells * self.fraction(SETTING_DIVISOR);
        (ends + settings) * self.policies.iter().map(|policy| policy.work()).max().unwrap_or(1)
    }

    /// If interrupted, it keeps the keys that it has finished.
    pub(super) fn sensitivity(&self, variants: &[Variant]) -> Result<Sensitivity, Interrupted> {
        let (contender, games_per_end) = (self.lead()?, self.fraction(END_DIVISOR));
        let probe =
            Probe { study: self, player: contender.player, games: first_games(games_per_end) };
        let (wins, base) = probe.play(&self.scenario.rules)?;
        let assumptions = self.scenario.open_assumptions();
        let swings = assumptions.iter().map_while(|assumption| probe.swing(assumption).ok());
        let mut swings: Vec<Swing> = swings.flatten().collect();
        if swings.is_empty() {
            self.monitor.check()?;
        }
        swings.sort_by(|a, b| b.difference.value.abs().total_cmp(&a.difference.value.abs()));
        let spread = (!assumptions.is_empty()).then(|| self.spread(&probe, &base, variants).ok());
        let win_rate = wins.wilson(self.scenario.fairness.confidence);
        Ok(Sensitivity {
            contender,
            games: games_per_end,
            games_per_end,
            win_rate,
            swings,
            spread: spread.flatten(),
        })
    }

    fn spread(
        &self,
        own: &Probe<'_>,
        base: &[Record],
        variants: &[Variant],
    ) -> Result<Spread, Interrupted> {
        let games = self.fraction(SETTING_DIVISOR);
        let play = |(index, values): (usize, Vec<(Key, i64)>)| {
            // Each setting has games of its own, so that the luck of one run does not tilt them all.
            let first = 1 + index as u64 * games;
            Probe { games: first..first + games, ..*own }.setting(values, variants)
        };
        let drawn = latin_hypercube(&self.scenario.open_assumptions(), SETTINGS, self.seed);
        let played: Vec<_> =
            drawn.into_par_iter().enumerate().map(play).collect::<Result<_, _>>()?;
        let (mut settings, mut unplayable) = (Vec::<Draw>::new(), Vec::<String>::new());
        for setting in played {
            match setting {
                Ok(setting) => settings.push(setting),
                Err(error) => unplayable.push(error.summary()),
            }
        }
        let mut robustness: Vec<Robustness> = Vec::new();
        for (index, Variant { name, rules, .. }) in variants.iter().enumerate() {
            let effects: Vec<Paired> =
                settings.iter().filter_map(|setting| setting.effects[index]).collect();
            robustness.extend(Robustness::of(
                name.clone(),
                own.effect(rules, base)?,
                &effects,
                self.scenario.fairness.confidence,
            ));
        }
        Ok(Spread { games_per_setting: games, settings, unplayable, variants: robustness })
    }
}

/// Draws settings in which each key takes all its values about equally often.
pub(super) fn latin_hypercube(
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
