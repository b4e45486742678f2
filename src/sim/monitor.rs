//! How long work reports its progress, and learns that it should stop.

/// The user has asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Interrupted;

/// Follows the work. Its unit is one scripted game.
pub(crate) trait Monitor: Sync {
    /// Says about how much work lies ahead in all.
    fn expect(&self, _work: u64) {}

    /// Names what is being worked on.
    fn stage(&self, _name: &str) {}

    fn advance(&self, _work: u64) {}

    fn check(&self) -> Result<(), Interrupted> {
        Ok(())
    }
}

/// Nobody follows the work, and nothing stops it.
pub(crate) struct Unwatched;

impl Monitor for Unwatched {}
