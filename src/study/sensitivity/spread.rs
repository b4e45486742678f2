//! All the assumed keys drawn together, and every variant played in each setting drawn.

use rayon::prelude::*;

use super::robustness::Robustness;
use crate::scenario::{Band, Key, Variant};
use crate::sim::{Interrupted, Matchup};
use crate::stats::{Paired, Sample};
use crate::study::context::{Contender, Study};
use crate::study::runner::{DrawnSetting, DrawnSettings, Score, Scoreboard};
use crate::study::verdict::{Judgement, TrainingLuck, Verdict};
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
    pub(crate) win_rate: f64,
    pub(crate) verdict: Verdict,
}

impl Spread {
    /// With the scenario's own values, each variant plays N games unless it has played more.
    pub(super) fn play(
        study: &Study<'_>,
        contender: &Contender,
        variants: &[Variant],
        games: u64,
        scoreboard: &mut Scoreboard,
    ) -> Result<Self, Interrupted> {
        let (scenario, fairness) = (study.scenario, study.scenario.fairness);
        if study.adapts_to_stand_ins() {
            scoreboard.adapt(study, variants.iter().map(|variant| (variant, contender)))?;
        }
        let score = |of: &Variant| Ok(scoreboard.glance(study, of, contender, games)?.score);
        let baseline = score(&scenario.baseline())?;
        let own_effects = variants.iter().map(|variant| Ok(score(variant)?.against(&baseline)));
        let own_effects: Vec<Paired> = own_effects.collect::<Result<_, _>>()?;

        let DrawnSettings { playable, unplayable } = scoreboard.drawn(study, contender)?;
        let mut found: Vec<Robustness> = Vec::new();
        for (variant, own) in variants.iter().zip(own_effects) {
            let effects = playable.par_iter().filter_map(|setting| effect(study, variant, setting));
            let effects: Vec<Paired> = effects.collect::<Result<_, _>>()?;
            found.extend(Robustness::of(variant.name.clone(), own, &effects, fairness.confidence));
        }
        let luck = TrainingLuck::of(study, contender.policy);
        let draw = |DrawnSetting { values, solo, .. }: &DrawnSetting| Draw {
            values: values.clone(),
            win_rate: solo.wins().rate(),
            verdict: Judgement::of_one(solo.wins(), 1, fairness, luck).verdict,
        };
        Ok(Self {
            games_per_setting: DrawnSettings::games_each(study),
            settings: playable.iter().map(draw).collect(),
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

/// A variant's games in a setting, by that setting's player. None if it cannot be played there.
fn effect(
    study: &Study<'_>,
    variant: &Variant,
    setting: &DrawnSetting,
) -> Option<Result<Paired, Interrupted>> {
    let laid = study.scenario.variant_with(&variant.name, &setting.overrides()).ok()?;
    let matchup = Matchup::solo(&laid.rules, setting.player);
    Some(
        Score::play(study, matchup, setting.games.clone())
            .map(|score| score.against(&setting.solo)),
    )
}
