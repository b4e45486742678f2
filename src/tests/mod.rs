//! The engine's tests that need a scenario, which only this crate can read.

mod game;
mod player;
mod sim;

pub(crate) use game::random_scenario;
