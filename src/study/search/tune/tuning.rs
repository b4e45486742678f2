//! The settings picked for each target, as measured on fresh games.

use std::ops::Range;

use super::aim::Aim;
use super::request::TuneRequest;
use super::search::{Pick, TuneSearch};
use crate::rules::Rules;
use crate::scenario::{Change, Fairness, Sweep, Variant};
use crate::sim::{Interrupted, Tally};
use crate::stats::{Estimate, Proportion};
use crate::study::context::{Contender, Study};
use crate::study::runner::Scoreboard;
use crate::study::search::{Combination, CountWins, Settings, steps_of};
use crate::study::verdict::{Judgement, among, games_to_ask_for, most_wins};

#[derive(Debug)]
pub(crate) struct Tuning {
    pub(crate) contenders: Vec<Contender>,
    pub(crate) sweeps: Vec<Sweep>,
    pub(crate) tolerance: f64,
    /// The fresh games that each policy plays at each pick, unless it is clearly not the best there.
    pub(crate) games: u64,
    pub(crate) settings_tried: usize,
    pub(crate) search_games: u64,
    pub(crate) targets: Vec<Tuned>,
}

/// The setting picked for one target, as measured on games that the search never saw.
#[derive(Debug)]
pub(crate) struct Tuned {
    pub(crate) target: f64,
    pub(crate) reach: Reach,
    /// Only the values that differ from the scenario's.
    pub(crate) changes: Vec<Change>,
    /// The `--games` that would narrow the range to the tolerance, where it holds the target but
    /// is wider. An unsettled target has one unless no allowed number would do; a reached one may.
    pub(crate) games_to_settle: Option<u64>,
    pub(crate) rules: Rules,
    pub(crate) judgement: Judgement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reach {
    /// The measured rate lies within the tolerance.
    Reached,
    /// It does not, but its range holds the target: more games are needed.
    Unsettled,
    /// No setting was confirmed, though the target may lie among the rates that they give.
    Missed,
    /// Every setting lies to one side of the target, beyond luck.
    Beyond,
}

impl Tuning {
    /// If interrupted, it keeps the targets that it has finished.
    pub(in crate::study) fn find(
        study: &Study<'_>,
        contenders: Vec<Contender>,
        request: TuneRequest,
        scoreboard: &mut Scoreboard,
    ) -> Result<Self, Interrupted> {
        let TuneRequest { targets, tolerance, sweeps, space } = request;
        let settings = &Settings::new(study, &space);
        let counter = |&Contender { player, .. }: &Contender| {
            move |at: &Combination, games: Range<u64>| settings.wins(player, at, games)
        };
        let counters: Vec<_> = contenders.iter().map(counter).collect();
        let counters: Vec<&CountWins<'_>> = counters.iter().map(|one| one as _).collect();
        let mut search = TuneSearch::start(&space, &counters, study.games, study.seed)?;
        // The range is as wide as in `compare`, so that a pasted pick gives the very same one.
        let fairness = among(contenders.len(), study.scenario.fairness);
        let mut tune = |target: f64| {
            let aim = Aim::new(target, tolerance, study.games);
            let pick = search.find(aim)?;
            let variant = settings.variant(&pick.at).expect("a pick has played");
            let games: Vec<_> = pick
                .policies
                .iter()
                .map(|&one| (&*variant, &contenders[one], study.games))
                .collect();
            let wins: Vec<Proportion> =
                scoreboard.play(study, &games)?.iter().map(Tally::wins).collect();
            Ok::<_, Interrupted>(Tuned::judge(aim, &pick, &variant, &wins, fairness))
        };
        let targets: Vec<Tuned> =
            targets.into_iter().map_while(|target| tune(target).ok()).collect();
        if targets.is_empty() {
            return Err(Interrupted);
        }
        let (settings_tried, search_games) = (search.settings_tried.len(), search.games_played);
        let games = study.games;
        Ok(Self { contenders, sweeps, tolerance, games, settings_tried, search_games, targets })
    }
}

impl Tuned {
    pub(crate) fn size(&self) -> u64 {
        steps_of(&self.changes)
    }

    /// From the wins of the pick's policies.
    pub(super) fn judge(
        Aim { target, tolerance, .. }: Aim,
        pick: &Pick,
        variant: &Variant,
        wins: &[Proportion],
        fairness: Fairness,
    ) -> Self {
        let (best, wins) = most_wins(wins);
        let judgement = Judgement::of_rate(pick.policies[best], wins.rate(), wins.trials, fairness);
        let range @ Estimate { value, low, high } = judgement.best_rate;
        // The allowance keeps 52% within 2 points of 50% in floating point.
        let is_near = |rate: f64| (rate - target).abs() <= tolerance + 1e-12;
        let holds_target = (low..=high).contains(&target);
        let reach = match is_near(value) {
            true => Reach::Reached,
            false if holds_target => Reach::Unsettled,
            false if pick.is_out_of_reach && !is_near(low) && !is_near(high) => Reach::Beyond,
            false => Reach::Missed,
        };
        let is_too_wide =
            reach == Reach::Unsettled || (holds_target && range.half_width() > tolerance);
        let needed = fairness.confidence.trials_for(target, tolerance);
        Self {
            target,
            reach,
            changes: variant.changes.iter().filter(|change| change.is_real()).cloned().collect(),
            games_to_settle: games_to_ask_for(needed, wins.trials, 1).filter(|_| is_too_wide),
            rules: variant.rules.clone(),
            judgement,
        }
    }
}
