//! Games shared out among workers that share no memory, as in a browser.
//!
//! Each member of a team carries out the whole study, but plays only its portion of any games. The
//! members then swap what they have found. So they stay in step, and each has the results of one alone.

use std::ops::Range;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::monitor::{Interrupted, Monitor};

/// A team, as one of its members sees it. Each member has one thread.
pub trait Team: Sync {
    /// The number of members.
    fn size(&self) -> u64;
    /// This member's, from 0.
    fn place(&self) -> u64;
    /// Hands over this member's bytes, waits for the others', and gives those in order of place.
    fn swap(&self, own: Vec<u8>) -> Vec<Vec<u8>>;
}

/// One of `count` consecutive portions of some numbers.
pub(super) fn portion(all: &Range<u64>, index: u64, count: u64) -> Range<u64> {
    let start = |index: u64| all.start + (all.end - all.start) * index / count;
    start(index)..start(index + 1)
}

/// The results of some work on each member's portion of some numbers, in their order.
pub(super) fn share_out<T: Serialize + DeserializeOwned>(
    monitor: &dyn Monitor,
    all: Range<u64>,
    work: impl FnOnce(Range<u64>) -> Result<Vec<T>, Interrupted>,
) -> Result<Vec<T>, Interrupted> {
    let Some(team) = monitor.team() else { return work(all) };
    let own = work(portion(&all, team.place(), team.size()))?;
    let read = |bytes: Vec<u8>| {
        let (asked, found): (Range<u64>, Vec<T>) = postcard::from_bytes(&bytes).expect("in step");
        assert_eq!(asked, all, "a member is out of step");
        found
    };
    let bytes = postcard::to_allocvec(&(&all, &own)).expect("results are plain data");
    let mut results: Vec<Vec<T>> = team.swap(bytes).into_iter().map(read).collect();
    results.insert(team.place() as usize, own);
    Ok(results.into_iter().flatten().collect())
}
