//! Looks for the smallest setting with a given win rate.
//!
//! A first survey plays a few games all over the space. Then, round by round, games go to the
//! setting that the model would pick, and to those that may yet prove better.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;

use super::aim::Aim;
use super::candidates::{Candidate, candidates, single_changes};
use crate::sim::Interrupted;
use crate::study::search::{Combination, CountWins, KeySpace, Survey};

/// The first survey plays so many values of each key alone, and so many drawn settings.
const SURVEYED_VALUES: usize = 12;
const SURVEYED_DRAWS: usize = 16;
/// Each of its settings plays [`target_games`] divided by this.
const SURVEY_DIVISOR: u64 = 200;
/// The policies that go on after it.
const MOST_POLICIES: usize = 3;
const SETTINGS_PER_ROUND: usize = 4;
const MOST_ROUNDS: usize = 24;
/// A setting plays at least this many games in a round, or else `games`.
const LEAST_BATCH: u64 = 250;
/// The standard deviations within which a setting or a policy is still worth games.
const HOPE: f64 = 1.5;
/// The standard deviations beyond which a gap is not put down to luck.
const BEYOND_LUCK: f64 = 3.0;

/// What a search settles on.
#[derive(Debug)]
pub(super) struct Pick {
    pub(super) at: Combination,
    /// Whether every setting lies to one side of the tolerance, beyond luck.
    pub(super) is_out_of_reach: bool,
    /// The indices of the policies that may be the best there; at least one.
    pub(super) policies: Vec<usize>,
}

pub(super) struct TuneSearch<'s> {
    space: &'s KeySpace,
    /// By policy. Each target goes on from copies, so that no other target can sway its pick.
    first_surveys: Vec<Survey<'s>>,
    /// The indices of the policies that go on.
    front_runners: Vec<usize>,
    /// The games that a pick will be judged on.
    games: u64,
    pub(super) settings_tried: BTreeSet<Combination>,
    pub(super) games_played: u64,
}

/// The games after which a target starts no more rounds. Few `games` get more than their share,
/// since it takes thousands to tell one step from the next.
pub(super) fn target_games(games: u64) -> u64 {
    2 * games + 12 * games.min(1000)
}

impl<'s> TuneSearch<'s> {
    /// Makes the first survey, with one way of counting wins for each policy.
    pub(super) fn start(
        space: &'s KeySpace,
        policies: &[&'s CountWins<'s>],
        games: u64,
        seed: u64,
    ) -> Result<Self, Interrupted> {
        let mut generator = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut settings = single_changes(space, SURVEYED_VALUES);
        settings.extend(space.ends());
        settings.extend((0..SURVEYED_DRAWS).map(|_| space.draw(&mut generator)));
        let batch = target_games(games).div_ceil(SURVEY_DIVISOR);
        let wanted: Vec<(Combination, u64)> = settings.into_iter().map(|at| (at, batch)).collect();
        let survey = |&count_wins: &&'s CountWins<'s>| {
            let mut survey = Survey::new(space, count_wins);
            survey.play(&wanted).map(|()| survey)
        };
        let surveys: Vec<Survey<'s>> = policies.par_iter().map(survey).collect::<Result<_, _>>()?;
        Ok(Self {
            space,
            games,
            settings_tried: surveys[0].played().cloned().collect(),
            games_played: surveys.iter().map(Survey::games).sum(),
            front_runners: front_runners(&surveys),
            first_surveys: surveys,
        })
    }

    /// The smallest setting within the tolerance or, failing that, the smallest of the nearest.
    pub(super) fn find(&mut self, aim: Aim) -> Result<Pick, Interrupted> {
        let mut surveys: Vec<Survey<'_>> =
            self.front_runners.iter().map(|&policy| self.first_surveys[policy].clone()).collect();
        let mut found = candidates(self.space, &surveys, aim);
        let mut spent: u64 = 0;
        for _ in 0..MOST_ROUNDS {
            let open = open_questions(&found, aim);
            if open.is_empty() || spent >= target_games(self.games) {
                break;
            }
            for (policy, survey) in surveys.iter_mut().enumerate() {
                let contested =
                    open.iter().filter(|one| one.forecasts[policy].rate(HOPE) >= one.rate(0.0));
                let wanted: Vec<(Combination, u64)> =
                    contested.map(|one| (one.at.clone(), self.batch(one))).collect();
                if !wanted.is_empty() {
                    self.games_played -= survey.games();
                    survey.play(&wanted)?;
                    self.games_played += survey.games();
                }
            }
            spent += open.iter().map(|one| self.batch(one)).sum::<u64>();
            found = candidates(self.space, &surveys, aim);
        }
        self.settings_tried.extend(surveys.iter().flat_map(Survey::played).cloned());
        let lies_beyond = |one: &Candidate| {
            let is_above = |one: &Candidate| one.rate(0.0) > aim.target;
            one.gap(aim, BEYOND_LUCK) > aim.tolerance && is_above(one) == is_above(&found[0])
        };
        // A setting that is little known is likely to lie further off than it seems.
        let played = found.iter().filter(|one| one.has_played);
        let pick = best(played, aim, |one| one.gap(aim, 0.0).hypot(one.doubt()));
        let may_be_best = |policy: &usize| {
            let forecast = match self.front_runners.iter().position(|runner| runner == policy) {
                Some(index) => pick.forecasts[index],
                None => self.first_surveys[*policy].forecast(&pick.at),
            };
            forecast.rate(BEYOND_LUCK) >= pick.rate(-BEYOND_LUCK)
        };
        Ok(Pick {
            at: pick.at.clone(),
            is_out_of_reach: found.iter().all(lies_beyond),
            policies: (0..self.first_surveys.len()).filter(may_be_best).collect(),
        })
    }

    /// The games that double what is known of a setting.
    fn batch(&self, candidate: &Candidate) -> u64 {
        let rate = candidate.rate(0.0);
        let known = rate * (1.0 - rate) / candidate.doubt().powi(2);
        (known as u64).max(LEAST_BATCH).min(self.games)
    }
}

/// The policies that may be the best at some setting, those that most often seem to be first.
fn front_runners(surveys: &[Survey<'_>]) -> Vec<usize> {
    let top =
        |at: &Combination| surveys.iter().map(|one| one.log_odds(at)).fold(f64::MIN, f64::max);
    let tops: Vec<(&Combination, f64)> = surveys[0].played().map(|at| (at, top(at))).collect();
    let leads = |survey: &Survey<'_>, deviations: f64| {
        let reaches = |&&(at, top): &&(&Combination, f64)| {
            let forecast = survey.forecast(at);
            forecast.log_odds + deviations * forecast.deviation >= top
        };
        tops.iter().filter(reaches).count()
    };
    let mut runners: Vec<usize> =
        (0..surveys.len()).filter(|&one| leads(&surveys[one], HOPE) > 0).collect();
    runners.sort_by_cached_key(|&one| Reverse(leads(&surveys[one], 0.0)));
    runners.truncate(MOST_POLICIES);
    runners
}

/// The best of at least one candidate, given how far each lies from the target.
fn best<'c>(
    among: impl Iterator<Item = &'c Candidate>,
    aim: Aim,
    gap: impl Fn(&Candidate) -> f64,
) -> &'c Candidate {
    let mut ranked: Vec<(f64, &Candidate)> = among.map(|one| (gap(one), one)).collect();
    ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
    let costs = ranked.iter().filter_map(|&(gap, one)| Some((aim.cost(one.size, gap)?, one)));
    if let Some((_, cheapest)) = costs.min_by(|a, b| a.0.total_cmp(&b.0)) {
        return cheapest;
    }
    // Of many settings that are alike, one seems nearest by luck. A larger one must be shown to be
    // nearer, unless the tolerance is so close that every point counts.
    let at_worst = |&(gap, one): &(f64, &Candidate)| gap + HOPE * one.doubt();
    let surest = ranked.iter().min_by(|a, b| at_worst(a).total_cmp(&at_worst(b)));
    let (least_gap, nearest) = *surest.expect("there is a candidate");
    let alike = ranked.iter().filter(|&&(_, one)| one.gap(aim, BEYOND_LUCK) <= least_gap).count();
    // The luckiest of n gains about √(2 ln n) standard deviations.
    let luck = (2.0 * (1.0 + alike as f64).ln()).sqrt() * nearest.doubt();
    let luck = luck.max(aim.precision());
    let as_near = least_gap + luck.min(least_gap - aim.tolerance);
    let nearly = ranked.iter().take_while(|&&(gap, _)| gap <= as_near).map(|&(_, one)| one);
    nearly.min_by_key(|one| one.size).unwrap_or(nearest)
}

/// Where games could change the answer: at the present pick, then at its likeliest rivals.
fn open_questions(found: &[Candidate], aim: Aim) -> Vec<&Candidate> {
    let pick = best(found.iter(), aim, |one| one.gap(aim, 0.0));
    let pick_gap = pick.gap(aim, 0.0);
    let may_be_better = |one: &&Candidate| {
        let gap = one.gap(aim, HOPE);
        match (aim.cost(one.size, gap), aim.cost(pick.size, pick_gap)) {
            (Some(cost), Some(to_beat)) => cost < to_beat && one.size < pick.size,
            (Some(_), None) => true,
            (None, None) if one.size < pick.size => gap < pick_gap + aim.precision(),
            (None, None) => gap < pick_gap - aim.precision(),
            (None, Some(_)) => false,
        }
    };
    // Outside the tolerance the pick is measured against the nearest, which must be known as well.
    let nearest = found.iter().min_by(|a, b| a.gap(aim, 0.0).total_cmp(&b.gap(aim, 0.0)));
    let nearest = nearest.filter(|one| one.at != pick.at && pick_gap > aim.tolerance);
    let is_other =
        |one: &&Candidate| one.at != pick.at && nearest.is_none_or(|near| one.at != near.at);
    let mut rivals: Vec<&Candidate> = found.iter().filter(is_other).filter(may_be_better).collect();
    // Within the tolerance a rival need only do; outside it, the most hopeful are the nearest at best.
    let distance = |one: &Candidate| match pick_gap <= aim.tolerance {
        true => one.gap(aim, 0.0) / one.doubt(),
        false => one.gap(aim, HOPE),
    };
    rivals.sort_by(|a, b| distance(a).total_cmp(&distance(b)));
    let is_open = |one: &&Candidate| !one.has_played || one.doubt() > aim.precision();
    [pick]
        .into_iter()
        .chain(nearest)
        .chain(rivals)
        .filter(is_open)
        .take(SETTINGS_PER_ROUND)
        .collect()
}
