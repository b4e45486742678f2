//! How long work reports its progress, and learns that it should stop.

use super::team::Team;
use crate::rules::words;

/// The user has asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interrupted;

words!(
    /// What is being worked on.
    Stage {
        Trial = "trial",
        Training = "training",
        Playing = "playing",
        Variants = "variants",
        SelfPlay = "self-play",
        Duel = "duel",
        LookAhead = "look-ahead",
        Ladder = "ladder",
        Tuning = "tuning",
        Thresholds = "thresholds",
        StandIns = "stand-ins",
    }
);

/// Follows the work, in games.
pub trait Monitor: Sync {
    /// With the games that it will play at most, if that is known beforehand.
    fn begin(&self, _stage: Stage, _games: Option<u64>) {}

    fn advance(&self, _games: u64) {}

    fn check(&self) -> Result<(), Interrupted> {
        Ok(())
    }

    /// With a team, it is told only of this member's portion of the games.
    fn team(&self) -> Option<&dyn Team> {
        None
    }
}

/// Nobody follows the work, and nothing stops it.
pub struct Unwatched;

impl Monitor for Unwatched {}
