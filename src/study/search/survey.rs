//! All the games that one policy has played in a search, and a logistic regression on the keys that
//! says what they mean for every setting.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;
use rayon::prelude::*;

use super::{Combination, KeySpace, with_value};
use crate::stats::{LogisticRegression, Prediction, Proportion};
use crate::study::Stoppable;

/// Each setting has 2^40 game numbers to itself, so that no two share their luck. The lowest
/// numbers are left for games outside a survey.
const GAMES_PER_SETTING: u64 = 1 << 40;
/// The prior standard deviation of the intercept, and of a key's whole effect, in log-odds.
const INTERCEPT_PRIOR: f64 = 5.0;
const EFFECT_PRIOR: f64 = 2.0;
/// The same for each departure from straight lines. The one that explains the games best is taken.
const ROUGHNESSES: [f64; 3] = [0.03, 0.15, 0.75];

/// In some games at a setting; none if it cannot be played.
pub(crate) type Wins = Stoppable<Option<u64>>;
type CountWins<'c> = Arc<dyn Fn(&Combination, Range<u64>) -> Wins + Send + Sync + 'c>;

#[derive(Clone)]
pub(crate) struct Survey<'s> {
    pub(crate) space: &'s KeySpace,
    count_wins: CountWins<'s>,
    /// In the order first tried. A setting that cannot be played has no game.
    tried: IndexMap<Combination, Proportion>,
    /// The games of each setting of the first sample.
    sample_games: u64,
    terms: Vec<Term>,
    regression: LogisticRegression,
}

/// One feature of the regression. Values are told by their indices.
#[derive(Clone)]
enum Term {
    /// The log-odds that all settings share.
    Intercept,
    /// Rises from 0 to 1 over all the values of a key that holds numbers.
    Slope { key: usize, last: usize },
    /// The same between two neighbouring values that have played, so that the line may bend.
    Bend { key: usize, from: usize, to: usize },
    /// One value of a key that holds words or switches.
    Word { key: usize, value: usize },
    /// What the keys do together at one setting, beyond the sum of their effects. A sample's few
    /// games could not tell that, so only a setting that has played more has this term.
    Interaction(Combination),
}

impl Term {
    fn at(&self, at: &Combination) -> f64 {
        match *self {
            Self::Intercept => 1.0,
            Self::Slope { key, last } => at[key] as f64 / last.max(1) as f64,
            Self::Bend { key, from, to } => {
                (at[key].clamp(from, to) - from) as f64 / (to - from) as f64
            }
            Self::Word { key, value } => (at[key] == value).into(),
            Self::Interaction(ref own) => (own == at).into(),
        }
    }

    fn prior(&self, roughness: f64) -> f64 {
        match self {
            Self::Intercept => INTERCEPT_PRIOR,
            Self::Slope { .. } | Self::Word { .. } => EFFECT_PRIOR,
            Self::Bend { .. } | Self::Interaction(_) => roughness,
        }
    }
}

impl<'s> Survey<'s> {
    /// Plays about `games` games in all, over the whole space.
    pub(crate) fn start(
        space: &'s KeySpace,
        count_wins: CountWins<'s>,
        games: u64,
        seed: u64,
    ) -> Stoppable<Self> {
        let (sample, regression) = (space.sample(seed), LogisticRegression::fit(&[], &[]));
        let (tried, sample_games) = (IndexMap::new(), games.div_ceil(sample.len() as u64));
        let mut survey =
            Self { space, count_wins, tried, sample_games, terms: Vec::new(), regression };
        survey.play(&sample, sample_games)?;
        Ok(survey)
    }

    /// Plays another sample of the whole space.
    pub(crate) fn widen(&mut self, seed: u64) -> Stoppable<()> {
        self.play(&self.space.sample(seed), self.sample_games)
    }

    /// Plays `games` more games at each of these settings, and fits the regression again.
    pub(crate) fn play(&mut self, settings: &BTreeSet<Combination>, games: u64) -> Stoppable<()> {
        let next_games = |at: &Combination| {
            let entry = self.tried.entry(at.clone());
            let first = (entry.index() as u64 + 1) * GAMES_PER_SETTING + entry.or_default().trials;
            first..first + games
        };
        let wanted: Vec<_> = settings.iter().zip(settings.iter().map(next_games)).collect();
        let play = |(at, numbers): (&Combination, Range<u64>)| (self.count_wins)(at, numbers);
        let wins: Vec<Option<u64>> =
            wanted.into_par_iter().with_max_len(1).map(play).collect::<Result<_, _>>()?;
        for (at, wins) in settings.iter().zip(wins) {
            self.tried[at] += wins.map(|wins| Proportion::new(wins, games)).unwrap_or_default();
        }
        self.fit();
        Ok(())
    }

    fn fit(&mut self) {
        let mut terms = vec![Term::Intercept];
        for (key, values) in self.space.keys.iter().enumerate() {
            let played = Vec::from_iter(BTreeSet::from_iter(self.played().map(|at| at[key])));
            if values.are_numbers {
                terms.push(Term::Slope { key, last: values.last() });
                let bend = |&[from, to]: &[usize; 2]| Term::Bend { key, from, to };
                terms.extend(played.array_windows().map(bend));
            } else {
                terms.extend((0..=values.last()).map(|value| Term::Word { key, value }));
            }
        }
        let closely_played = self.played().filter(|&at| self.tried[at].trials > self.sample_games);
        terms.extend(closely_played.cloned().map(Term::Interaction));
        self.terms = terms;
        let rows: Vec<_> = self.played().map(|at| (self.features(at), self.tried[at])).collect();
        let fits = ROUGHNESSES.map(|roughness| {
            let priors: Vec<f64> = self.terms.iter().map(|term| term.prior(roughness)).collect();
            LogisticRegression::fit(&rows, &priors)
        });
        let best = fits.into_iter().max_by(|a, b| a.log_evidence.total_cmp(&b.log_evidence));
        self.regression = best.expect("there is a roughness");
    }

    fn features(&self, at: &Combination) -> Vec<f64> {
        self.terms.iter().map(|term| term.at(at)).collect()
    }

    pub(crate) fn log_odds(&self, at: &Combination) -> f64 {
        self.regression.log_odds(&self.features(at))
    }

    pub(crate) fn predict(&self, at: &Combination) -> Prediction {
        self.regression.predict(self.features(at))
    }

    /// What a key adds to the log-odds by going from one value to another, whatever the others are.
    pub(crate) fn effect(&self, key: usize, from: usize, to: usize) -> Prediction {
        let [before, after] = [from, to].map(|value| with_value(&self.space.home(), key, value));
        let gain = |term: &Term| match term {
            Term::Interaction(_) => 0.0,
            _ => term.at(&after) - term.at(&before),
        };
        self.regression.predict(self.terms.iter().map(gain).collect())
    }

    /// The settings that have played.
    pub(crate) fn played(&self) -> impl Iterator<Item = &Combination> {
        self.tried.iter().filter(|(_, wins)| wins.trials > 0).map(|(at, _)| at)
    }

    /// None if it has not been tried, and 0 if it cannot be played.
    pub(crate) fn games_at(&self, at: &Combination) -> Option<u64> {
        self.tried.get(at).map(|wins| wins.trials)
    }

    pub(crate) fn games(&self) -> u64 {
        self.tried.values().map(|wins| wins.trials).sum()
    }
}
