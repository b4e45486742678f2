//! What all the questions share: the scenario, the seed, the games and the policies.

mod halt;
mod policy;
mod question;
mod setup;

pub(super) use halt::Halt;
pub(super) use policy::has_trained_player;
pub(crate) use policy::{Contender, Policy};
pub(crate) use question::Question;
pub(super) use setup::first_games;
pub(crate) use setup::{Request, Study};
