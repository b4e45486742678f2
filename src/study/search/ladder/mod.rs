//! One table of difficulty for every player.

mod levels;
mod measure;
mod person;
mod request;
mod rule;
mod search;
mod spacing;
mod targets;
#[cfg(test)]
mod tests;
mod track_record;

pub(crate) use levels::{Ladder, Level, LevelResult, Starter};
pub(in crate::study) use measure::{Climb, build};
pub(crate) use person::{Advice, Fit, LevelOdds};
pub(crate) use request::LadderRequest;
pub(crate) use rule::{ScoreRule, Staircase};
pub(in crate::study) use search::Outline;
pub(crate) use track_record::TrackRecord;
