//! Files and overrides merge into a document, and a document compiles to validated rules.
//! Every fault of a scenario is found here, before any game is played.

mod compile;
mod draft;
mod duel;
mod layers;
mod load;
mod schema;
mod stand_ins;
#[cfg(test)]
mod tests;
mod toml;
mod variant;
mod warnings;
mod write;

pub(crate) use compile::study::{Assumption, Band, Fairness, MAX_GAMES, MAX_SEED};
pub(crate) use layers::{MAX_VARIANTS, Override, Sweep};
pub use load::Scenario;
pub(crate) use schema::{Setting, position_of};
#[cfg(test)]
pub(crate) use tests::random_mission;
pub(crate) use variant::{Change, Variant};
pub(crate) use write::template;

pub use self::toml::ScenarioError;
pub(crate) use self::toml::{Key, printable};
#[allow(unused_imports, reason = "for the workbench")]
pub(crate) use {
    self::toml::{Diagnostic, fault, text_of},
    draft::Draft,
    schema::Ledger,
};
