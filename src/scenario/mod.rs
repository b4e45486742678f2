//! Files and overrides merge into a document, and a document compiles to validated rules.
//! Every fault of a scenario is found here, before any game is played.

mod cards;
mod compile;
mod draft;
mod edit;
mod layers;
mod pieces;
mod schema;
mod stand_ins;
#[cfg(test)]
mod tests;
mod toml;
mod validated;
mod variant;
mod warnings;
mod write;

pub(crate) use cards::{OwnValue, Sources};
pub(crate) use compile::conditions::ConditionPieces;
pub(crate) use compile::study::{Assumption, Band, Fairness, MAX_GAMES, MAX_SEED};
pub(crate) use compile::{AUTO, DRAWN, TARGETS, TaskWord, key_of_task};
pub(crate) use draft::Draft;
pub(crate) use edit::Edit;
pub(crate) use layers::built_in::SCENARIOS as BUILT_IN;
pub(crate) use layers::{MAX_VARIANTS, Override, Sweep};
#[cfg(test)]
pub(crate) use pieces::Corners;
pub(crate) use schema::{Setting, Titles, position_of, position_of_title};
pub(crate) use stand_ins::StandIn;
#[cfg(test)]
pub(crate) use tests::random_mission;
pub use validated::Scenario;
pub(crate) use variant::{Change, Unplayable, Variant};
pub(crate) use write::template;

pub use self::toml::ScenarioError;
pub(crate) use self::toml::{
    Diagnostic, Key, Remark, Spot, fault, printable, text_of, without_markup,
};
