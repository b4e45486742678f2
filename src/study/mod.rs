//! The questions that people ask of a scenario. Plain data comes out.
//!
//! A question is first planned, which finds every fault in it, and only then played.

#[cfg(test)]
mod calibration;
mod campaign;
mod closeup;
mod compare;
mod context;
mod duel;
mod findings;
mod plan;
mod replay;
mod runner;
mod search;
mod sensitivity;
mod sitting;
mod tension;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use campaign::{Campaign, CampaignPlan, Mission, Pull, Refusal, SharedVariant};
pub(crate) use closeup::{Closeup, Loophole, Showcase};
pub(crate) use compare::{
    Cell, Comparison, Difference, FaultCause, Lineup, MissionFault, Played, SkillLevel,
    VariantResult, grid_size,
};
pub(crate) use context::{
    Contender, Halt, Policy, Request, Stoppable, Study, first_games, has_trained_player,
};
pub(crate) use duel::{Duel, DuelRequest, DuelSpread, Leg, Pair, Standing};
pub(crate) use findings::{Findings, Question};
pub(crate) use plan::Plan;
pub(crate) use replay::{Destination, Moment, Piece, Recorder, Replay, ReplayRequest, Scene};
pub(crate) use runner::{
    DrawnSetting, DrawnSettings, Glance, Need, PRACTICE_DIVISOR, Runner, best_script_by, family_of,
    practised,
};
pub(crate) use search::ladder::{
    Advice, Fit, Ladder, LadderRequest, Level, LevelOdds, LevelResult, ScoreRule, Staircase,
    Starter, TrackRecord,
};
pub(crate) use search::tune::{Reach, TuneRequest, Tuned, Tuning};
pub(crate) use search::{mission_sweeps, searched_sweeps, threshold_sweeps};
pub(crate) use sensitivity::{Robustness, Scatter, Sensitivity, Spread, Steadiness, Swing};
pub(crate) use sitting::{
    CardOffer, Command, Entry, Hint, Host, Illegal, Mistake, Prompt, Sitting, Terms, Turn,
};
pub(crate) use tension::{Chances, Forecaster, Tension};
pub use verdict::Verdict;
pub(crate) use verdict::{Judge, Judgement, games_to_ask_for};
