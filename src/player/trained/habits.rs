//! Learning when to spend action cards, and in which order to activate the Griffons.
//!
//! Each training game draws its habits at random. Those of the games that go well become likelier.

use std::array;

use rand::{Rng, RngExt};

use super::sums::{best, draw};
use crate::rules::{CounterOrder, Habits, Stake, Word};

/// The order, then a level to boost below and one to hinder above for each stake.
const HABITS: usize = 1 + 2 * Stake::COUNT;
/// The script's own way, and the others that are tried.
const WAYS: usize = 5;
const BOOST_BELOW: [Option<i8>; WAYS - 1] = [None, Some(5), Some(7), Some(9)];
const HINDER_ABOVE: [Option<i8>; WAYS - 1] = [None, Some(6), Some(4), Some(2)];

/// The way that one game takes for each habit.
pub(super) type Ways = [usize; HABITS];

/// A number for each way of each habit.
#[derive(Clone, Copy)]
pub(super) struct ByWay([[f32; WAYS]; HABITS]);

/// How games went by the ways that they took.
#[derive(Clone, Copy)]
pub(super) struct Trials {
    games: ByWay,
    gains: ByWay,
}

impl Trials {
    pub(super) const NONE: Self =
        Self { games: ByWay([[0.0; WAYS]; HABITS]), gains: ByWay([[0.0; WAYS]; HABITS]) };

    pub(super) fn note(&mut self, ways: Ways, gain: f32) {
        for (habit, way) in ways.into_iter().enumerate() {
            self.games.0[habit][way] += 1.0;
            self.gains.0[habit][way] += gain;
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        for (own, more) in [(&mut self.games, &other.games), (&mut self.gains, &other.gains)] {
            own.0
                .as_flattened_mut()
                .iter_mut()
                .zip(more.0.as_flattened())
                .for_each(|(own, more)| *own += more);
        }
    }
}

impl ByWay {
    /// Scores that lean to the script's ways.
    pub(super) fn untried() -> Self {
        Self([array::from_fn(|way| if way == 0 { 1.0 } else { 0.0 }); HABITS])
    }

    pub(super) fn draw(&self, luck: &mut impl Rng) -> Ways {
        self.0.map(|mut scores| draw(&mut scores, luck.random()))
    }

    pub(super) fn best(&self) -> Ways {
        self.0.map(|scores| best(&scores))
    }

    /// Raises the score of each way by how much better than the others its games went.
    pub(super) fn learn(&mut self, Trials { games, gains }: &Trials) {
        // So many games of no gain are added, which keeps the luck of a few from counting.
        const DOUBT: f32 = 200.0;
        const RATE: f32 = 8.0;
        for (scores, (games, gains)) in self.0.iter_mut().zip(games.0.iter().zip(&gains.0)) {
            let mean = gains.iter().sum::<f32>() / games.iter().sum::<f32>().max(1.0);
            for (way, score) in scores.iter_mut().enumerate() {
                *score += RATE * (gains[way] - mean * games[way]) / (games[way] + DOUBT);
            }
        }
    }
}

/// The habits of a script, changed to these ways.
pub(super) fn habits(script: &Habits, ways: Ways) -> Habits {
    fn way<T: Copy>(way: usize, own: T, others: &[T]) -> T {
        way.checked_sub(1).and_then(|other| others.get(other).copied()).unwrap_or(own)
    }
    let (boosts, hinders) = ways[1..].split_at(Stake::COUNT);
    Habits {
        order: way(ways[0], script.order, CounterOrder::ALL),
        boost_below: array::from_fn(|at| way(boosts[at], script.boost_below[at], &BOOST_BELOW)),
        hinder_above: array::from_fn(|at| way(hinders[at], script.hinder_above[at], &HINDER_ABOVE)),
    }
}
