//! A recorded game in words, with every die roll.

mod cards;
mod combat;
mod ending;
mod line;
mod narrator;
mod orders;
mod standing;
mod turning;

pub(crate) use ending::ending;
pub(crate) use line::Line;
pub(crate) use narrator::{narrate, narrate_part};
pub(crate) use standing::{current_task, hands, standing};
pub(crate) use turning::decisive;
