//! One table of difficulty for every player.

mod levels;
mod request;
mod track_record;

pub(crate) use levels::{Advice, Fit, Ladder, Level, LevelResult, Placement, Starter};
pub(crate) use request::LadderRequest;
pub(crate) use track_record::TrackRecord;
