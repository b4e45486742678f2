//! The policies, made ready to play.

mod trial;

pub(super) use trial::{Need, Players};
