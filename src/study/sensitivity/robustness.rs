//! Does a variant's effect hold whatever the stand-in values are?

use std::cmp::Ordering;

use statrs::distribution::{Binomial, DiscreteCDF};

use crate::rules::{Name, words};
use crate::stats::{Confidence, Contrast, Paired, Sample};

/// How a variant's effect on the win rate fares over the drawn settings.
///
/// An effect has a sign only where the games can tell it from luck.
#[derive(Debug)]
pub(crate) struct Robustness {
    pub(crate) variant: Name,
    /// Its games and the baseline's, with the scenario's own values.
    pub(crate) own: Paired,
    /// As measured, in each setting where the variant can be played.
    pub(crate) effects: Sample,
    /// The shares of those whose games show that it helps the Griffons, show no sign, and show
    /// that it hurts them. No sign includes no effect.
    pub(crate) shares: [f64; 3],
    pub(crate) steadiness: Steadiness,
    /// The sign to keep: that of `own` or, if that could be luck, the one shown most often.
    sign: Ordering,
}

words!(
    /// What a variant does over the drawn settings.
    Steadiness {
        /// It is shown to help in more settings than luck explains, and to hurt in no more than that.
        Helps = "helps",
        /// The reverse.
        Hurts = "hurts",
        /// It is shown both to help and to hurt.
        Reverses = "reverses",
        /// It changes the outcome of no game at all.
        NoEffect = "no_effect",
        /// The games are too few to tell.
        Unclear = "unclear",
    }
);

impl Robustness {
    /// From the variant's games paired with the baseline's: with the scenario's own values, and in
    /// each setting. None if there is no setting.
    pub(super) fn of(
        variant: Name,
        own: Contrast,
        settings: &[Contrast],
        confidence: Confidence,
    ) -> Option<Self> {
        let effects = Sample::of(settings.iter().map(|one| one.pairs.gain()))?;
        let shown =
            |sign: Ordering| settings.iter().filter(|one| one.sign(confidence) == sign).count();
        let (gains, losses) = (shown(Ordering::Greater), shown(Ordering::Less));
        let own_sign = own.sign(confidence);
        // Luck shows each sign in a setting with at most this chance.
        let chance = confidence.alpha / 2.0;
        let by_luck = Binomial::new(chance, settings.len() as u64).ok()?;
        let is_often = |count: usize| count > 0 && by_luck.sf(count as u64 - 1) < chance;
        let changes_nothing = settings.iter().chain([&own]).all(|one| one.pairs.discordant() == 0);
        // The settings share the luck of training, which can show one sign in many of them.
        let is_all_luck = Contrast::pooled(settings).sign(confidence).is_eq();
        let steadiness = match (is_often(gains), is_often(losses)) {
            (true, false) | (false, true) if is_all_luck => Steadiness::Unclear,
            (true, false) if own_sign.is_ge() => Steadiness::Helps,
            (false, true) if own_sign.is_le() => Steadiness::Hurts,
            (false, false) if changes_nothing => Steadiness::NoEffect,
            (false, false) => Steadiness::Unclear,
            _ => Steadiness::Reverses,
        };
        let counts = [gains, settings.len() - gains - losses, losses];
        let shares = counts.map(|count| count as f64 / settings.len() as f64);
        let (own, sign) = (own.pairs, own_sign.then(gains.cmp(&losses)));
        Some(Self { variant, own, effects, shares, steadiness, sign })
    }

    /// The shares of the settings whose games show the effect with its usual sign, and the other.
    pub(crate) fn shares_by_sign(&self) -> [f64; 2] {
        let [helps, _, hurts] = self.shares;
        match self.sign {
            Ordering::Greater => [helps, hurts],
            Ordering::Less => [hurts, helps],
            Ordering::Equal => [0.0; 2],
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// From the games of 250 that the variant won and lost, in N settings each, and with the
    /// scenario's own values.
    fn effects(settings: &[(u64, u64, usize)], own: (u64, u64)) -> Robustness {
        let pairs = |(first_only, second_only): (u64, u64)| {
            let neither = 250 - first_only - second_only;
            Contrast { pairs: Paired { both: 0, first_only, second_only, neither }, variance: 0.0 }
        };
        let settings =
            settings.iter().flat_map(|&(won, lost, times)| vec![pairs((won, lost)); times]);
        let settings: Vec<Contrast> = settings.collect();
        Robustness::of(Name::default(), pairs(own), &settings, Confidence::percent(95.0)).unwrap()
    }

    #[test]
    fn an_effect_has_a_sign_only_where_the_games_show_one() {
        let none = effects(&[(0, 0, 200)], (0, 0));
        assert_eq!((none.steadiness, none.shares_by_sign()[0]), (Steadiness::NoEffect, 0.0));
        let steady = effects(&[(20, 2, 150), (0, 1, 50)], (30, 2));
        assert_eq!(
            (steady.steadiness, steady.shares_by_sign()[0], steady.shares[2]),
            (Steadiness::Helps, 0.75, 0.0)
        );
        assert_eq!(effects(&[(2, 20, 150), (20, 2, 50)], (2, 30)).steadiness, Steadiness::Reverses);
        assert_eq!(effects(&[(2, 20, 200)], (30, 2)).steadiness, Steadiness::Reverses);
        assert_eq!(effects(&[(3, 1, 200)], (3, 1)).steadiness, Steadiness::Unclear);
    }

    #[test]
    fn a_sign_in_two_settings_of_24_may_be_luck() {
        let shown_in = |count| effects(&[(20, 2, count), (3, 3, 24 - count)], (3, 3)).steadiness;
        assert_eq!([2, 3].map(shown_in), [Steadiness::Unclear, Steadiness::Helps]);
    }
}
