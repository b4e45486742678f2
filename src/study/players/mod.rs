//! The policies, made ready to play.

mod neighbourhood;
mod trial;

pub(super) use neighbourhood::{Family, centre};
pub(super) use trial::{Need, Players};
