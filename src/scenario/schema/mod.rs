//! The keys that a scenario may hold, and how a typed value is read out of one.

mod keys;
mod reader;
mod spelling;
mod titles;

pub(super) use keys::{BASELINE, DIRECTIVES, DUEL, FORMAT, MOMENTS, PARTS, RULES, STUDY, top_keys};
pub(super) use reader::Entry;
pub(crate) use reader::{Ledger, Setting};
pub(super) use spelling::{as_thousands, folded, is_blank, is_slip_for, lookalike, suggest};
pub(crate) use spelling::{position_of, position_of_title};
pub(crate) use titles::Titles;
