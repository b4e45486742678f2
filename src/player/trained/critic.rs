//! The critic: a logistic value function, fitted by Newton's method. Judging an order by how the
//! value changes over the next few decisions leaves out the luck of all the later ones.

use std::ops::AddAssign;

use super::algebra::{Matrix, add, dot, logistic};
use crate::board::{FigureId, Set};
use crate::game::{Game, Outcome};
use crate::rules::Side;

const FEATURES: usize = 16;
/// Games are told apart by the steps that they have left, in at most this many stages.
const STAGES: usize = 8;
/// What a loss is worth that has left next to nothing undone. A win is worth 1.
const NEAR_MISS: f32 = 0.3;

/// The state of a game, in a few numbers.
#[derive(Clone, Copy)]
pub(super) struct State {
    stage: usize,
    features: [f32; FEATURES],
}

/// The share of the mission that is left.
fn undone(game: &Game<'_>) -> f32 {
    game.steps_left() as f32 / game.steps() as f32
}

/// What a finished game is worth to the Griffons. Near misses count, so that a mission that is never won at first
/// can still be learnt.
pub(crate) fn reward(end: &Game<'_>, outcome: Outcome) -> f32 {
    if outcome == Outcome::Win { 1.0 } else { NEAR_MISS * (1.0 - undone(end)) }
}

impl State {
    pub(super) fn of(game: &Game<'_>) -> Self {
        let (progress, board, rounds) = (&game.progress, &game.board, game.rules.mission.rounds);
        let (griffons, scorpions) = (game.side(Side::Griffon), game.side(Side::Scorpion));
        let health =
            |figures: Set<FigureId>| figures.iter().map(|f| f32::from(game.health(f))).sum::<f32>();
        let full = |figures: Set<FigureId>| {
            figures.iter().map(|f| f32::from(game.profile(f).nv)).sum::<f32>().max(1.0)
        };
        let share = |figures: Set<FigureId>, of: Set<FigureId>| {
            figures.len() as f32 / of.len().max(1) as f32
        };
        let forces = Side::ALL.map(|side| game.rules.force(side));
        let to_act = share(game.counters & griffons, griffons);
        let rounds_left = f32::from(rounds - game.round) + to_act;
        let (mut nearest, mut mean, mut engaged) = (3.0_f32, 0.0, 0.0);
        let workers = griffons & progress.workers;
        for worker in workers {
            let distance = board.distance(board.base(worker), game.goal());
            let distance = distance.map_or(1.0, |distance| (f32::from(distance) / 16.0).min(3.0));
            nearest = nearest.min(distance);
            mean += distance / workers.len() as f32;
            engaged += f32::from(game.is_engaged(worker)) / workers.len() as f32;
        }
        let (wanted, precious) = (progress.wanted, progress.precious);
        let features = [
            1.0,
            rounds_left / f32::from(rounds),
            1.0 / (1.0 + rounds_left),
            health(griffons) / full(forces[0]),
            share(griffons, forces[0]),
            1.0 / (1.0 + f32::from(progress.spare_griffons.max(0))),
            health(precious & griffons) / full(precious),
            health(scorpions) / full(forces[1]),
            share(scorpions, forces[1]),
            share(game.counters & scorpions, forces[1]),
            health(wanted & scorpions) / full(wanted),
            to_act,
            nearest,
            mean,
            (mean * 3.0 / (1.0 + rounds_left)).min(3.0),
            engaged,
        ];
        let stages = game.steps().min(STAGES as u32 - 1) as f32;
        Self { stage: (undone(game) * stages).round() as usize, features }
    }
}

/// The Griffons' expected reward, for each stage.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Critic([[f32; FEATURES]; STAGES]);

/// How a critic has erred, for each stage: the gradient and the Hessian of its log-likelihood.
pub(super) struct Residuals([([f32; FEATURES], Matrix<FEATURES, FEATURES>); STAGES]);

impl Critic {
    pub(super) const UNTAUGHT: Self = Self([[0.0; FEATURES]; STAGES]);

    pub(super) fn value(&self, State { stage, features }: &State) -> f32 {
        logistic(dot(&self.0[*stage], features))
    }

    /// One damped Newton step.
    pub(super) fn update(&mut self, residuals: &Residuals) {
        const DAMPING: f32 = 3.0;
        const STEP_SIZE: f32 = 0.7;
        for (weights, (gradient, hessian)) in self.0.iter_mut().zip(&residuals.0) {
            add(weights, STEP_SIZE, &hessian.inverse(DAMPING)(gradient));
        }
    }
}

impl Residuals {
    pub(super) const NONE: Self = Self([([0.0; FEATURES], Matrix::ZERO); STAGES]);

    pub(super) fn note(&mut self, State { stage, features }: &State, value: f32, error: f32) {
        let (gradient, hessian) = &mut self.0[*stage];
        add(gradient, error, features);
        hessian.add((value * (1.0 - value)).max(0.02), features, features);
    }
}

impl AddAssign for Residuals {
    fn add_assign(&mut self, other: Self) {
        for (own, more) in self.0.iter_mut().zip(&other.0) {
            add(&mut own.0, 1.0, &more.0);
            own.1 += more.1;
        }
    }
}
