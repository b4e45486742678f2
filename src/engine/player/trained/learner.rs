//! Natural policy gradient (Kakade, 2001) with generalised advantage estimation (Schulman and
//! others, 2016), a Kronecker-factored Fisher matrix (Martens and Grosse, 2015) and steps of a set
//! KL divergence. One learner serves either side.
//!
//! In training, an order is drawn by the softmax of the scores. After a batch of games, the policy
//! moves towards the orders after which things went better than the critic expected.

use std::array;

use derive_more::AddAssign;
use itertools::izip;
use serde::{Deserialize, Serialize};

use super::algebra::{Matrix, dot};
use super::context::{CONTEXTS, Context};
use super::facts::State;
use super::features::{FEATURES, Features};
use super::habits::{Bandit, Pulls};
use super::luck::{Multiples, Regression};
use super::weights::{Policy, Weights};
use crate::rules::Side;

/// The KL divergence of the first step, and of the last.
const KL_STEP: [f32; 2] = [0.05, 0.005];
/// The critic's first and last step size.
const CRITIC_STEP: [f32; 2] = [0.03, 0.005];
/// Keeps the weights of features that seldom differ, and of squares that are seldom tried, from
/// running away. They are shares of a feature's mean curvature, and of the decisions.
const DAMPING: f32 = 0.25;
const LIKING_DAMPING: f32 = 0.001;
/// Times the KL step, the share of each weight that a batch forgets. It keeps the policy from
/// growing too sure of itself to try anything else.
const WEIGHT_DECAY: f32 = 0.67;
/// Curvature is dear, and changes slowly: it is taken from one decision in this many, and each
/// batch keeps this share of the earlier ones'.
pub(super) const CURVATURE_STRIDE: usize = 8;
const FISHER_DECAY: f32 = 0.8;
/// The policies from this point of the training on are averaged (Polyak and Juditsky, 1992).
const AVERAGED_FROM: f32 = 0.75;

/// A side in training.
pub(crate) struct Learner {
    pub(super) side: Side,
    pub(super) weights: Weights,
    pub(super) bandit: Bandit,
    pub(super) multiples: Multiples,
    regression: Regression,
    fisher: Fisher,
    /// The diagonal of the Fisher matrix, for the likings.
    curvatures: Vec<f32>,
    /// The mean of the late policies and likings, and their number.
    late: (Policy, Vec<f32>, f32),
}

/// How much the choices change with the policy: one factor for the features, one for the contexts.
#[derive(Clone, Copy, AddAssign, Serialize, Deserialize)]
pub(super) struct Fisher {
    pub(super) features: Matrix<FEATURES, FEATURES>,
    pub(super) contexts: Matrix<CONTEXTS, CONTEXTS>,
}

/// What some games have shown.
#[derive(Serialize, Deserialize)]
pub(crate) struct Statistics {
    pub(super) gradient: Policy,
    pub(super) fisher: Fisher,
    pub(super) regression: Regression,
    pub(super) pulls: Pulls,
    pub(super) nudges: Vec<Nudge>,
    /// For the critic: states, with their λ-returns.
    pub(super) lessons: Vec<(State, f32)>,
}

/// One decision's part in the gradient of a square's two likings.
#[derive(Serialize, Deserialize)]
pub(super) struct Nudge {
    pub(super) likings: [u32; 2],
    /// The gradient of the log of the drawn order's chance.
    pub(super) deviation: f32,
    pub(super) advantage: f32,
}

impl Learner {
    pub(crate) fn new(side: Side, weights: Weights) -> Self {
        let likings = vec![0.0; weights.squares.likings.len()];
        Self {
            side,
            bandit: Bandit::new(weights.habits),
            weights,
            multiples: Multiples::default(),
            regression: Regression::EMPTY,
            fisher: Fisher::ZERO,
            curvatures: likings.clone(),
            late: (Policy::ZERO, likings, 0.0),
        }
    }

    /// The player that it has become.
    pub(crate) fn into_weights(self) -> Weights {
        let (mut weights, (policy, likings, count)) = (self.weights, self.late);
        if count > 0.0 {
            (weights.policy, weights.squares.likings) = (policy, likings);
        }
        Weights { habits: self.bandit.habits(self.bandit.best()), ..weights }
    }

    /// Takes one step. `progress` goes from 0 to 1 over the training, and the steps shrink with it.
    pub(crate) fn update(&mut self, parts: &[&Statistics], progress: f32) {
        let between = |[first, last]: [f32; 2]| first + progress * (last - first);
        let mut batch = Statistics::none();
        for part in parts {
            batch.gradient += part.gradient;
            batch.fisher += part.fisher;
            batch.regression += part.regression;
            batch.pulls += part.pulls;
        }
        // Taking turns among the parts keeps the states of one game apart.
        let step_size = between(CRITIC_STEP);
        for index in 0..parts.iter().map(|part| part.lessons.len()).max().unwrap_or(0) {
            for (state, target) in parts.iter().filter_map(|part| part.lessons.get(index)) {
                self.weights.critic.learn(state, *target, step_size);
            }
        }
        self.bandit.update(&batch.pulls);
        self.multiples = self.regression.refit(batch.regression);
        let nudges = parts.iter().flat_map(|part| &part.nudges);
        self.improve_policy(&batch, nudges, between(KL_STEP));
        if progress >= AVERAGED_FROM {
            let (policy, likings, count) = &mut self.late;
            *count += 1.0;
            let policies =
                policy.0.as_flattened_mut().iter_mut().zip(self.weights.policy.0.as_flattened());
            let pairs = policies.chain(likings.iter_mut().zip(&self.weights.squares.likings));
            pairs.for_each(|(mean, latest)| *mean += (latest - *mean) / *count);
        }
    }

    fn improve_policy<'n>(
        &mut self,
        batch: &Statistics,
        nudges: impl Iterator<Item = &'n Nudge>,
        kl: f32,
    ) {
        self.fisher.features.scale(FISHER_DECAY);
        self.fisher.contexts.scale(FISHER_DECAY);
        self.fisher += batch.fisher;
        self.curvatures.iter_mut().for_each(|curvature| *curvature *= FISHER_DECAY);
        let mut slopes = vec![0.0; self.curvatures.len()];
        for &Nudge { likings, deviation, advantage } in nudges {
            for liking in likings.map(|liking| liking as usize) {
                slopes[liking] += advantage * deviation;
                self.curvatures[liking] += deviation * deviation / CURVATURE_STRIDE as f32;
            }
        }
        // The natural gradient: each slope over the mean curvature of a decision.
        let decisions = self.fisher.decisions();
        let mut step = self.fisher.natural(&batch.gradient);
        step.scale(decisions * decisions);
        let damping = LIKING_DAMPING * decisions + f32::EPSILON;
        let natural = |(slope, curvature): (&f32, &f32)| slope * decisions / (curvature + damping);
        let steps: Vec<f32> = slopes.iter().zip(&self.curvatures).map(natural).collect();
        let gain: f32 =
            izip!(&step.0, &batch.gradient.0).map(|(step, slope)| dot(step, slope)).sum();
        let gain = gain + izip!(&steps, &slopes).map(|(step, slope)| step * slope).sum::<f32>();
        let kept = 1.0 - WEIGHT_DECAY * kl;
        self.weights.policy.scale(kept);
        self.weights.squares.likings.iter_mut().for_each(|liking| *liking *= kept);
        if gain > 0.0 {
            let length = (2.0 * kl / gain).sqrt();
            step.scale(length);
            self.weights.policy += step;
            izip!(&mut self.weights.squares.likings, steps)
                .for_each(|(liking, step)| *liking += length * step);
        }
    }
}

impl Statistics {
    pub(super) fn none() -> Box<Self> {
        Box::new(Self {
            gradient: Policy::ZERO,
            fisher: Fisher::ZERO,
            regression: Regression::EMPTY,
            pulls: Pulls::NONE,
            nudges: Vec::new(),
            lessons: Vec::new(),
        })
    }
}

impl Fisher {
    const ZERO: Self = Self { features: Matrix::ZERO, contexts: Matrix::ZERO };

    /// The first context is always 1, so its square counts them.
    fn decisions(&self) -> f32 {
        self.contexts.0[0][0]
    }

    /// A gradient divided by both factors, which makes a step the same whatever the scales and
    /// overlaps of the features.
    fn natural(&self, gradient: &Policy) -> Policy {
        let ridge = |mean_diagonal: f32| DAMPING * mean_diagonal + 1e-3;
        let by_features = self.features.inverse(ridge(self.features.mean_diagonal()));
        let by_contexts = self.contexts.inverse(ridge(self.contexts.mean_diagonal()));
        let rows: [Features; CONTEXTS] = gradient.0.each_ref().map(by_features);
        let columns: [Context; FEATURES] =
            array::from_fn(|at| by_contexts(&rows.each_ref().map(|row| row[at])));
        Matrix(array::from_fn(|at| columns.each_ref().map(|column| column[at])))
    }
}
