//! The questions that people ask of a scenario. Plain data comes out.
//!
//! A question is first planned, which finds every fault in it, and only then played.

mod closeup;
mod compare;
mod comparison;
mod curves;
mod findings;
mod halt;
mod ladder;
mod lineup;
mod mission_fault;
mod plan;
mod players;
mod policy;
mod question;
mod replay;
mod robustness;
mod scoreboard;
mod search;
mod sensitivity;
mod setup;
mod side_by_side;
mod skill;
mod spread;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tune;
mod verdict;

pub(crate) use closeup::Showcase;
pub(crate) use compare::Played;
pub(crate) use comparison::{Cell, Comparison, Difference, VariantResult};
pub(crate) use findings::Findings;
pub(crate) use ladder::{
    Advice, Fit, Ladder, LadderRequest, Level, LevelResult, Placement, Starter, TrackRecord,
};
pub(crate) use lineup::Lineup;
pub(crate) use mission_fault::MissionFault;
pub(crate) use plan::Plan;
pub(crate) use policy::{Contender, Policy};
pub(crate) use question::Question;
pub(crate) use replay::{Destination, Happening, Moment, Piece, Replay, Scene};
pub(crate) use robustness::{Robustness, Steadiness};
pub(crate) use sensitivity::{Sensitivity, Swing};
pub(crate) use setup::{Request, Study};
pub(crate) use skill::SkillLevel;
pub(crate) use spread::Spread;
pub(crate) use tune::{Reach, TuneRequest, Tuned, Tuning};
pub(crate) use verdict::Judgement;
pub use verdict::Verdict;
