//! One set of rules over many missions.

mod grid;
mod ladder;
mod plan;
mod results;

pub(crate) use grid::{Pull, SharedVariant};
pub(crate) use ladder::{Ascent, SharedLadder};
pub(crate) use plan::{CampaignPlan, Refusal};
pub(crate) use results::{Campaign, Mission};
