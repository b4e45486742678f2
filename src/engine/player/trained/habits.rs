//! A gradient bandit (Sutton and Barto, section 2.8) for each habit: when to spend action cards,
//! and in which order to activate. Each training game draws one arm of each.

use std::array;

use derive_more::AddAssign;
use rand::{Rng, RngExt};
use wide::f32x8;

use super::algebra::{Matrix, argmax, sample};
use crate::rules::{CounterOrder, Habits, Stake};

/// The order, then a level to boost below and one to hinder above for each stake.
const HABITS: usize = 1 + 2 * Stake::COUNT;
/// The habit that the learner began with, and the others that are tried.
const ARMS: usize = 5;
const BOOST_BELOW: [Option<i8>; ARMS - 1] = [None, Some(5), Some(7), Some(9)];
const HINDER_ABOVE: [Option<i8>; ARMS - 1] = [None, Some(6), Some(4), Some(2)];
/// Games of no advantage that are added to each arm's, so that the luck of a few does not count.
const PRIOR_GAMES: f32 = 200.0;
/// By how much the first habits are preferred at the start.
const FIRST_LEAD: f32 = 1.0;
const STEP_SIZE: f32 = 8.0;

/// The arm that one game pulls for each habit.
pub(super) type Arms = [usize; HABITS];

pub(super) struct Bandit {
    first: Habits,
    preferences: [f32x8; HABITS],
}

/// The games of a batch, and their rewards, by arm.
#[derive(Clone, Copy, AddAssign, serde::Serialize, serde::Deserialize)]
pub(super) struct Pulls {
    games: Matrix<HABITS, ARMS>,
    rewards: Matrix<HABITS, ARMS>,
}

impl Pulls {
    pub(super) const NONE: Self = Self { games: Matrix::ZERO, rewards: Matrix::ZERO };

    pub(super) fn note(&mut self, arms: Arms, reward: f32) {
        for (habit, arm) in arms.into_iter().enumerate() {
            self.games.0[habit][arm] += 1.0;
            self.rewards.0[habit][arm] += reward;
        }
    }
}

impl Bandit {
    pub(super) fn new(first: Habits) -> Self {
        let preference = |arm: usize| match arm {
            0 => FIRST_LEAD,
            1..ARMS => 0.0,
            _ => f32::MIN / 2.0,
        };
        Self { first, preferences: [f32x8::from_array(array::from_fn(preference)); HABITS] }
    }

    pub(super) fn sample(&self, luck: &mut impl Rng) -> Arms {
        self.preferences.map(|preferences| sample(&mut [preferences], luck.random()))
    }

    pub(super) fn best(&self) -> Arms {
        self.preferences.map(|preferences| argmax(&[preferences]))
    }

    /// Raises the preference for each arm by how much better than the others its games went.
    pub(super) fn update(&mut self, Pulls { games, rewards }: &Pulls) {
        for (preferences, (games, rewards)) in
            self.preferences.iter_mut().zip(games.0.iter().zip(&rewards.0))
        {
            let baseline = rewards.iter().sum::<f32>() / games.iter().sum::<f32>().max(1.0);
            for (arm, preference) in preferences.as_mut_array()[..ARMS].iter_mut().enumerate() {
                let advantage = rewards[arm] - baseline * games[arm];
                *preference += STEP_SIZE * advantage / (games[arm] + PRIOR_GAMES);
            }
        }
    }

    pub(super) fn habits(&self, arms: Arms) -> Habits {
        fn other<T: Copy>(arm: usize, others: &[T]) -> Option<T> {
            others.get(arm.checked_sub(1)?).copied()
        }
        let (first, (boosts, hinders)) = (self.first, arms[1..].split_at(Stake::COUNT));
        Habits {
            order: other(arms[0], &CounterOrder::ALL).or(first.order),
            boost_below: array::from_fn(|at| {
                other(boosts[at], &BOOST_BELOW).unwrap_or(first.boost_below[at])
            }),
            hinder_above: array::from_fn(|at| {
                other(hinders[at], &HINDER_ABOVE).unwrap_or(first.hinder_above[at])
            }),
        }
    }
}
