//! Sums by number and by key. Those of two runs of games merge with `+=`.

use std::collections::BTreeMap;
use std::ops::AddAssign;

use derive_more::{Deref, IntoIterator};
use serde::{Deserialize, Serialize};

/// A sum for each whole number, up to the greatest that has one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ByNumber<T>(Vec<T>);

/// How often each whole number came up.
pub type Histogram = ByNumber<u64>;

impl<T: Default> ByNumber<T> {
    pub(super) fn at(&mut self, number: usize) -> &mut T {
        if number >= self.0.len() {
            self.0.resize_with(number + 1, T::default);
        }
        &mut self.0[number]
    }

    pub fn counts(&self) -> &[T] {
        &self.0
    }
}

impl<T: Default + AddAssign> AddAssign for ByNumber<T> {
    fn add_assign(&mut self, Self(other): Self) {
        other.into_iter().enumerate().rev().for_each(|(number, more)| *self.at(number) += more);
    }
}

impl Histogram {
    pub(super) const EMPTY: &Self = &Self(Vec::new());

    pub fn add(&mut self, value: usize) {
        *self.at(value) += 1;
    }

    pub fn count(&self, value: usize) -> u64 {
        self.0.get(value).copied().unwrap_or(0)
    }

    pub fn total(&self) -> u64 {
        self.0.iter().sum()
    }

    /// The greatest value that came up, with all greater ones, more than `times` times.
    pub fn last_above(&self, times: u64) -> Option<usize> {
        (0..self.0.len()).rev().find(|&value| self.0[value..].iter().sum::<u64>() > times)
    }

    /// The counts of the values below `last`, then that of all the others together.
    pub fn lumped_from(&self, last: usize) -> Vec<u64> {
        (0..last).map(|value| self.count(value)).chain([self.0.iter().skip(last).sum()]).collect()
    }

    pub fn mean(&self) -> f64 {
        let sum: u64 = self.0.iter().zip(0_u64..).map(|(times, value)| times * value).sum();
        sum as f64 / self.total().max(1) as f64
    }
}

/// A sum for each key that has come up.
#[derive(Clone, Debug, Deref, IntoIterator, Serialize, Deserialize)]
pub struct ByKey<K: Ord, T = u64>(BTreeMap<K, T>);

impl<K: Ord, T: Default> ByKey<K, T> {
    pub fn at(&mut self, key: K) -> &mut T {
        self.0.entry(key).or_default()
    }
}

impl<K: Ord, T> Default for ByKey<K, T> {
    fn default() -> Self {
        Self(BTreeMap::new())
    }
}

impl<K: Ord, T: Default + AddAssign> AddAssign for ByKey<K, T> {
    fn add_assign(&mut self, other: Self) {
        other.into_iter().for_each(|(key, more)| *self.at(key) += more);
    }
}

/// One thing for each game, whatever the order in which they were played.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct ByGame<T>(Vec<(u64, T)>);

impl<T> ByGame<T> {
    pub(super) fn note(&mut self, game: u64, thing: T) {
        self.0.push((game, thing));
    }

    pub fn in_order(mut self) -> Vec<T> {
        self.0.sort_unstable_by_key(|&(game, _)| game);
        self.0.into_iter().map(|(_, thing)| thing).collect()
    }
}

impl<T> AddAssign for ByGame<T> {
    fn add_assign(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}
