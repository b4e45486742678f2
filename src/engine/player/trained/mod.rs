//! A player of either side who scores each legal order by weights that are learnt for the scenario.
//!
//! Each part imports only from those before it: algebra, features, outlook, squares, harms, survey,
//! context, facts, critic, weights, sheet, greedy; and for training habits, luck, learner, explorer.

mod algebra;
mod context;
mod critic;
mod explorer;
mod facts;
mod features;
mod greedy;
mod habits;
mod harms;
mod learner;
mod luck;
mod outlook;
mod sheet;
mod squares;
mod survey;
mod weights;

pub(super) use critic::reward;
pub(super) use explorer::Explorer;
pub use greedy::Trained;
pub(super) use learner::{Learner, Statistics};
pub(super) use luck::Luck;
pub use weights::Weights;
