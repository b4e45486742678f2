//! Natural policy gradient (Kakade, 2001) with generalised advantage estimation (Schulman and
//! others, 2016), a Kronecker-factored Fisher matrix (Martens and Grosse, 2015) and steps of a set
//! KL divergence. One learner serves either side.
//!
//! In training, an order is drawn by the softmax of the scores. After a batch of games, the policy
//! moves towards the orders after which things went better than the critic expected.

use std::array;

use arrayvec::ArrayVec;
use derive_more::AddAssign;
use rand::RngExt;
use rand_xoshiro::Xoroshiro128PlusPlus;

use super::algebra::{Matrix, add, dot, sample};
use super::context::{CONTEXTS, Context};
use super::critic::{Critic, Residuals, State};
use super::features::{FEATURES, Feature, Features};
use super::habits::{Arms, Bandit, Pulls};
use super::outlook::Outlook;
use super::weights::{Policy, Weights};
use crate::game::{Activation, Game, KeyedDice, Order};
use crate::player::agent::Agent;
use crate::player::options::{MAX_OPTIONS, Options};
use crate::rules::{Habits, Side};

/// The score by which the order of the rows leads at first.
const FIRST_LEAD: f32 = 0.5;
/// The same for the habits of the rows, and for habits that have been learnt before.
const HABIT_LEAD: [f32; 2] = [1.0, 2.0];
/// A finished policy is too sure of itself to try anything new, so it resumes with its scores scaled
/// down, which changes no best order: the more the longer it is to train, and by half for this long.
const SOFTENING_GAMES: f32 = 4000.0;
/// How much of an order's advantage comes from beyond the side's next decision.
const GAE_LAMBDA: f32 = 0.92;
/// The KL divergence of the first step, and of the last.
const KL_STEP: [f32; 2] = [0.03, 0.003];
/// Keeps the weights of features that seldom differ from running away.
const DAMPING: f32 = 0.03;
/// Curvature is dear, and changes slowly: it is taken from one decision in this many, and each
/// batch keeps this share of the earlier ones'.
const CURVATURE_STRIDE: usize = 8;
const FISHER_DECAY: f32 = 0.8;
/// The policies from this point of the training on are averaged (Polyak and Juditsky, 1992).
const AVERAGED_FROM: f32 = 0.75;

/// A side in training.
pub(crate) struct Learner {
    side: Side,
    policy: Policy,
    critic: Critic,
    bandit: Bandit,
    fisher: Fisher,
    /// The sum of the policies that are averaged, and their number.
    late: (Policy, u32),
}

/// How much the choices change with the policy: one factor for the features, one for the contexts.
#[derive(Clone, Copy, AddAssign)]
struct Fisher {
    features: Matrix<FEATURES, FEATURES>,
    contexts: Matrix<CONTEXTS, CONTEXTS>,
}

/// The sums over a batch of games.
#[derive(AddAssign)]
pub(crate) struct Statistics {
    gradient: Policy,
    fisher: Fisher,
    residuals: Residuals,
    pulls: Pulls,
}

impl Learner {
    /// One that leans to the orders of its rows.
    pub(crate) fn new(side: Side, habits: Habits) -> Self {
        let mut policy = Policy::ZERO;
        policy.0[0][Feature::Scripted as usize] = FIRST_LEAD;
        Self::of(side, policy, Critic::UNTAUGHT, Bandit::new(habits, HABIT_LEAD[0]))
    }

    /// One that is to train on for some games.
    pub(crate) fn resuming(
        side: Side,
        Weights { mut policy, critic, habits }: Weights,
        games: u64,
    ) -> Self {
        policy.scale(SOFTENING_GAMES / (SOFTENING_GAMES + games as f32));
        Self::of(side, policy, critic, Bandit::new(habits, HABIT_LEAD[1]))
    }

    fn of(side: Side, policy: Policy, critic: Critic, bandit: Bandit) -> Self {
        Self { side, policy, critic, bandit, fisher: Fisher::ZERO, late: (Policy::ZERO, 0) }
    }

    /// The player that it has become.
    pub(crate) fn weights(&self) -> Weights {
        let (mut mean, count) = self.late;
        mean.scale(1.0 / count.max(1) as f32);
        let policy = if count > 0 { mean } else { self.policy };
        Weights { policy, critic: self.critic, habits: self.bandit.habits(self.bandit.best()) }
    }

    /// Takes one step. `progress` goes from 0 to 1 over the training, and the steps shrink with it.
    pub(crate) fn update(&mut self, batch: &Statistics, progress: f32) {
        self.critic.update(&batch.residuals);
        self.bandit.update(&batch.pulls);
        self.fisher.features.scale(FISHER_DECAY);
        self.fisher.contexts.scale(FISHER_DECAY);
        self.fisher += batch.fisher;
        let mut step = self.fisher.natural(&batch.gradient);
        let slope: f32 =
            step.0.iter().zip(&batch.gradient.0).map(|(step, slope)| dot(step, slope)).sum();
        if slope > 0.0 {
            let kl = KL_STEP[0] + progress * (KL_STEP[1] - KL_STEP[0]);
            step.scale(self.fisher.decisions() * (2.0 * kl / slope).sqrt());
            self.policy += step;
        }
        if progress >= AVERAGED_FROM {
            self.late.0 += self.policy;
            self.late.1 += 1;
        }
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

/// A learner at the table: it tries things out, and notes how they went.
pub(crate) struct Explorer<'l> {
    learner: &'l Learner,
    luck: Xoroshiro128PlusPlus,
    arms: Arms,
    trajectory: Vec<Step>,
    decisions: usize,
    statistics: Box<Statistics>,
}

/// One decision of a training game.
struct Step {
    state: State,
    context: Context,
    /// The features of the order drawn, less their mean over all the orders. Times the context,
    /// that is the gradient of the log of its chance.
    deviation: Features,
    /// For its own side. It is known once the game has ended.
    advantage: f32,
}

impl<'l> Explorer<'l> {
    pub(crate) fn new(learner: &'l Learner) -> Self {
        let (fisher, residuals, pulls) = (Fisher::ZERO, Residuals::NONE, Pulls::NONE);
        Self {
            learner,
            luck: rand::SeedableRng::seed_from_u64(0),
            arms: Arms::default(),
            trajectory: Vec::new(),
            decisions: 0,
            statistics: Box::new(Statistics { gradient: Policy::ZERO, fisher, residuals, pulls }),
        }
    }

    /// Draws its habits for a game that is about to begin.
    pub(crate) fn begin(&mut self, game: &mut Game<'_>, dice: &KeyedDice) {
        let Learner { side, bandit, .. } = self.learner;
        self.luck = dice.branch(*side as u64).aside();
        self.arms = bandit.sample(&mut self.luck);
        game.habits[*side] = bandit.habits(self.arms);
    }

    /// Credits the decisions of a game that has ended with this reward for the Griffons.
    pub(crate) fn finish(&mut self, reward: f32) {
        let Statistics { gradient, fisher, residuals, pulls } = &mut *self.statistics;
        let sign = if self.learner.side == Side::Griffon { 1.0 } else { -1.0 };
        pulls.note(self.arms, sign * reward);
        let mut lambda_return = reward;
        for step in self.trajectory.iter_mut().rev() {
            let Step { state, context, deviation, .. } = step;
            let value = self.learner.critic.value(state);
            let advantage = lambda_return - value;
            step.advantage = sign * advantage;
            residuals.note(state, value, advantage);
            if self.decisions.is_multiple_of(CURVATURE_STRIDE) {
                fisher.features.add(1.0, deviation, deviation);
                fisher.contexts.add(1.0, context, context);
            }
            self.decisions += 1;
            lambda_return = value + GAE_LAMBDA * advantage;
        }
        // A row at a time, so that its sums stay in registers.
        for (at, row) in gradient.0.iter_mut().enumerate() {
            *row = self.trajectory.iter().rev().fold(*row, |mut sum, step| {
                add(&mut sum, step.advantage * step.context[at], &step.deviation);
                sum
            });
        }
        self.trajectory.clear();
    }

    pub(crate) fn into_statistics(self) -> Box<Statistics> {
        self.statistics
    }
}

impl Agent for Explorer<'_> {
    fn order(&mut self, game: &Game<'_>, activation: Activation) -> Option<Order> {
        let options = Options::of(game, activation);
        if let [only] = options.choices.as_slice() {
            return only.order;
        }
        let outlook = Outlook::of(game, &options);
        let context = outlook.context();
        let weights = self.learner.policy.under(&context);
        let mut features = ArrayVec::<Features, MAX_OPTIONS>::new();
        features.extend((0..options.choices.len()).map(|at| outlook.features(at)));
        let mut chances: ArrayVec<f32, MAX_OPTIONS> =
            features.iter().map(|each| dot(&weights, each)).collect();
        let drawn = sample(&mut chances, self.luck.random());
        let mut deviation = features[drawn];
        features.iter().zip(chances).for_each(|(each, chance)| add(&mut deviation, -chance, each));
        self.trajectory.push(Step { state: State::of(game), context, deviation, advantage: 0.0 });
        options.choices[drawn].order
    }
}
