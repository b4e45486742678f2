//! Plays a report, and hands its files over in both languages as they fill in.

use std::io;
use std::sync::Mutex;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::protocol::{Answered, Listener, Told, told_in};
use super::record::KeptLadder;
use crate::report::{self, File, players};
use crate::scenario::Scenario;
use crate::sim::{Monitor, Stage, Team, Unwatched};
use crate::stats::Estimate;
use crate::study::{Contender, Findings, Plan, Request, Study};
use crate::wording::Language;

/// Enough for a first figure, and few enough to be played at once.
const GLANCE_GAMES: u64 = 300;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) enum Depth {
    /// The verdict, the duel and the ladder.
    Quick,
    /// All that `report` does.
    Whole,
}

/// What the page shows or keeps of the findings, outside the report's own pages.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Summary {
    rate: Rate,
    is_glance: bool,
    rests_on_stand_ins: bool,
    ladder: Option<KeptLadder>,
    /// By how much each stand-in moves the win rate.
    swings: IndexMap<String, f64>,
}

/// The best player's win rate.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Rate {
    value: f64,
    low: f64,
    high: f64,
    games: u64,
    band: [f64; 2],
    player: Told<String>,
}

impl Rate {
    pub(super) fn of(scenario: &Scenario, player: &Contender, rate: Estimate, games: u64) -> Self {
        let (Estimate { value, low, high }, band) = (rate, scenario.fairness.band);
        let player = Told::by(|language| players::label(language, player));
        Self { value, low, high, games, band: [band.low, band.high], player }
    }
}

fn summary(findings: &Findings<'_>, is_glance: bool) -> Option<Summary> {
    let (comparison, scenario) = (findings.comparison.as_ref()?, findings.scenario);
    let best = comparison.baseline().judgement.best_rate;
    let swings = findings.sensitivity.iter().flat_map(|found| &found.swings);
    Some(Summary {
        rate: Rate::of(scenario, &comparison.best().contender, best, comparison.games),
        is_glance,
        rests_on_stand_ins: scenario.rests_on_stand_ins(),
        ladder: findings.ladder.as_ref().map(|ladder| KeptLadder::of(scenario, ladder)),
        swings: swings.map(|one| (one.key.to_string(), one.difference.value.abs())).collect(),
    })
}

pub(super) fn play(scenario: &Scenario, depth: Depth, listener: &dyn Listener) -> Answered<()> {
    let tell = |findings: &Findings<'_>, is_glance: bool| {
        if let Some(summary) = summary(findings, is_glance) {
            listener.found(&json!(summary).to_string());
        }
    };
    tell(&glance(scenario)?, true);

    let each = Language::ALL.map(|language| told_in(scenario.clone(), language));
    let texts = |findings: &Findings<'_>| report::texts(findings, None);
    let progress = Follower::new(listener);
    let request = Request { quick: depth == Depth::Quick, ..Request::default() };
    let study = Study::new(scenario, &request, &progress)?;
    let mut told: io::Result<()> = Ok(());
    let plan = Plan::report(&study, None)?;
    let mut findings = plan.carry_out_in_steps(&study, &mut |_| (), &mut |findings| {
        if findings.comparison.is_some() && told.is_ok() {
            told = hand_over(findings, &each, texts, listener).map(|()| tell(findings, false));
        }
    })?;
    told?;
    hand_over(&mut findings, &each, texts, listener)?;
    hand_over(&mut findings, &each, report::charts, listener)?;
    tell(&findings, false);
    Ok(())
}

/// A few games of each script. They need no training.
fn glance(scenario: &Scenario) -> Answered<Findings<'_>> {
    let policies = scenario.rules.scripts.iter().map(|script| script.name.clone()).collect();
    let request = Request { games: Some(GLANCE_GAMES), policies, ..Request::default() };
    let study = Study::new(scenario, &request, &Unwatched)?;
    Ok(Plan::run(scenario, None).carry_out(&study)?)
}

/// `each` is the scenario in each language, so that the page can change its own with no new game.
fn hand_over<'s>(
    findings: &mut Findings<'s>,
    each: &'s [Scenario],
    files: fn(&Findings<'_>) -> io::Result<Vec<File>>,
    listener: &dyn Listener,
) -> io::Result<()> {
    for scenario in each {
        findings.scenario = scenario;
        for (name, bytes) in files(findings)? {
            listener.file(scenario.language.word(), &name, bytes);
        }
    }
    Ok(())
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Progress {
    #[cfg_attr(test, ts(type = "Stage"))]
    stage: Stage,
    /// Of this stage, if its length is known.
    share: Option<f64>,
}

pub(super) struct Follower<'l> {
    listener: &'l dyn Listener,
    /// The stage, the games that it has played, and those that it has announced.
    state: Mutex<(Stage, u64, Option<u64>)>,
}

impl<'l> Follower<'l> {
    pub(super) fn new(listener: &'l dyn Listener) -> Self {
        Self { listener, state: Mutex::new((Stage::Trial, 0, None)) }
    }
}

impl Monitor for Follower<'_> {
    fn begin(&self, stage: Stage, games: Option<u64>) {
        *self.state.lock().expect("no listener panics") = (stage, 0, games);
    }

    fn advance(&self, games: u64) {
        let (stage, played, all) = &mut *self.state.lock().expect("no listener panics");
        *played += games * self.team().map_or(1, Team::size);
        let share = all.map(|all| (*played as f64 / all as f64).min(1.0));
        self.listener.progress(&json!(Progress { stage: *stage, share }).to_string());
    }

    fn team(&self) -> Option<&dyn Team> {
        self.listener.team()
    }
}
