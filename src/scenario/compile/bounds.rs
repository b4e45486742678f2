//! What the numbers of a scenario may be. The bounds are far beyond any printed card, and keep
//! every sum in a game from overflowing.

use std::ops::RangeInclusive;

use crate::rules::Threshold;
use crate::scenario::schema::Entry;
use crate::scenario::toml::Result;

pub(super) const AMOUNT: RangeInclusive<u8> = 0..=99;
pub(super) const MODIFIER: RangeInclusive<i8> = -99..=99;
pub(super) const DIE: RangeInclusive<u8> = 1..=100;
pub(super) const ROUNDS: RangeInclusive<u8> = 1..=100;
/// A move adds up a few of these, and must stay within what the board can flood.
pub(super) const POINTS: RangeInclusive<u8> = 0..=30;

pub(super) fn threshold(entry: &Entry<'_>) -> Result<Threshold> {
    entry.number(0..=10).map(Threshold)
}
