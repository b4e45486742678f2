//! Each assumed key at both ends of its range.

use super::spread::{self, Spread};
use crate::rules::Rules;
use crate::scenario::{Assumption, Key, Override, Scenario, Variant};
use crate::sim::Interrupted;
use crate::stats::{Estimate, Paired};
use crate::study::compare::Comparison;
use crate::study::context::{Contender, Study, first_games};
use crate::study::runner::{Scoreboard, SideBySide};

/// The keys that play together, and are kept together if the work is interrupted.
const KEYS_AT_ONCE: usize = 10;

/// What `games` is divided by.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Thoroughness {
    /// For each end of a range.
    end: u64,
    /// For each drawn setting, and each variant in it.
    setting: u64,
}

impl Thoroughness {
    pub(crate) const ALONE: Self = Self { end: 5, setting: 40 };
    pub(crate) const IN_REPORT: Self = Self { end: 10, setting: 100 };
}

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
    /// An end that has a result from more games keeps it. The others are cleared of the luck that
    /// the scenario's own values had in their games, so an end that changes no game has that rate.
    pub(crate) win_rates: [Estimate; 2],
    /// The games on which the two ends are compared.
    pub(crate) games: u64,
    /// The rate at the high end minus that at the low end.
    pub(crate) difference: Estimate,
}

/// An assumed key, ready to be played.
struct Ends<'k> {
    key: &'k Key,
    assumed: i64,
    values: [i64; 2],
    variants: [Variant; 2],
}

impl<'k> Ends<'k> {
    fn of(scenario: &Scenario, Assumption { key, range }: &'k Assumption) -> Option<Self> {
        let playable =
            |value: i64| Some((value, scenario.varied(&[Override::number(key, value)]).ok()?));
        let (low, high) =
            (range.clone().find_map(playable)?, range.clone().rev().find_map(playable)?);
        let assumed = scenario.number(key)?;
        Some(Self { key, assumed, values: [low.0, high.0], variants: [low.1, high.1] })
    }
}

impl Sensitivity {
    pub(crate) fn work(study: &Study<'_>, variants: usize, thoroughness: Thoroughness) -> u64 {
        let (keys, cells) = (study.scenario.open_assumptions().len(), 1 + variants as u64);
        let ends = (2 * keys + keys.div_ceil(KEYS_AT_ONCE)) as u64 + 1 + cells;
        let settings = (keys.min(1) * spread::SETTINGS) as u64 * cells;
        let games = ends * study.fraction(thoroughness.end)
            + settings * study.fraction(thoroughness.setting);
        games.saturating_mul(study.work_of_lead())
    }

    /// If interrupted, it keeps the keys that it has finished. If the variants have been `compared`,
    /// their effects with the scenario's own values are taken from there.
    pub(crate) fn find(
        study: &Study<'_>,
        contender: Contender,
        variants: &[Variant],
        thoroughness: Thoroughness,
        scoreboard: &mut Scoreboard,
        compared: Option<&Comparison>,
    ) -> Result<Self, Interrupted> {
        let (scenario, games_per_end) = (study.scenario, study.fraction(thoroughness.end));
        let own =
            scoreboard.play(study, &[(&scenario.baseline(), &contender, games_per_end)])?[0].wins();
        let win_rate = own.wilson(scenario.fairness.confidence);
        let mut found = Self {
            contender,
            games_per_end,
            win_rate,
            games: own.trials,
            swings: Vec::new(),
            spread: None,
        };
        let assumptions = scenario.open_assumptions();
        for some in assumptions.chunks(KEYS_AT_ONCE) {
            match found.swings_of(study, some, scoreboard) {
                Ok(swings) => found.swings.extend(swings),
                Err(Interrupted) if found.swings.is_empty() => return Err(Interrupted),
                Err(Interrupted) => break,
            }
        }
        found.swings.sort_by(|a, b| b.difference.value.abs().total_cmp(&a.difference.value.abs()));
        let player = found.contender.player;
        let spread = || {
            let own_effects: Vec<Paired> = match compared {
                Some(all) => {
                    let differences =
                        all.named().iter().filter_map(|one| all.lead_in(one).result.difference);
                    differences.map(|difference| difference.pairs).collect()
                }
                None => {
                    let rules: Vec<&Rules> =
                        variants.iter().map(|variant| &variant.rules).collect();
                    SideBySide::against(
                        study,
                        player,
                        &scenario.rules,
                        &rules,
                        first_games(games_per_end),
                    )?
                    .pairs
                }
            };
            Spread::play(
                study,
                player,
                variants,
                &own_effects,
                study.fraction(thoroughness.setting),
            )
        };
        found.spread = if assumptions.is_empty() { None } else { spread().ok() };
        Ok(found)
    }

    fn swings_of(
        &self,
        study: &Study<'_>,
        assumptions: &[&Assumption],
        scoreboard: &Scoreboard,
    ) -> Result<Vec<Swing>, Interrupted> {
        let (scenario, games) = (study.scenario, self.games_per_end);
        let keys: Vec<Ends<'_>> =
            assumptions.iter().filter_map(|one| Ends::of(scenario, one)).collect();
        // The scenario's own rules come first, and stand for any end that is the same.
        let mut rules: Vec<&Rules> = vec![&scenario.rules];
        let mut pairs: Vec<(usize, usize)> = Vec::new();
        for Ends { variants, .. } in &keys {
            let [low, high] = variants.each_ref().map(|end| {
                rules.extend(end.differs().then_some(&end.rules));
                if end.differs() { rules.len() - 1 } else { 0 }
            });
            pairs.extend([(low, 0), (high, 0), (high, low)]);
        }
        let played =
            SideBySide::play(study, self.contender.player, &rules, &pairs, first_games(games))?;
        let confidence = scenario.fairness.confidence;
        let swing = |(ends, pairs): (&Ends<'_>, &[Paired])| {
            let win_rates =
                [0, 1].map(|end| match scoreboard.get(&ends.variants[end], &self.contender) {
                    Some(known) => known.wins().wilson(confidence),
                    None => {
                        confidence.wilson(pairs[end].first_rate_given(self.win_rate.value), games)
                    }
                });
            let difference =
                pairs[2].difference(confidence).moved_to(win_rates[1].value - win_rates[0].value);
            Swing {
                key: ends.key.clone(),
                assumed: ends.assumed,
                ends: ends.values,
                win_rates,
                games,
                difference,
            }
        };
        Ok(keys.iter().zip(played.pairs.chunks(3)).map(swing).collect())
    }
}
