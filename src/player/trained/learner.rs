//! How the weights are learnt: by a natural policy gradient, with a critic.
//!
//! In training, an order is drawn at random, the likelier the better it scores. After a batch of
//! games, the weights move towards the orders after which things went better than expected.

use std::array;

use arrayvec::ArrayVec;
use rand::RngExt;

use super::critic::{Critic, Errors, Position, worth};
use super::features::{CONTEXTS, Context, FEATURES, Features, Outlook, context};
use super::habits::{ByWay, Trials, habits};
use super::sums::{Products, add, draw};
use super::usage::Usage;
use super::weights::{Weights, dot};
use crate::game::{Game, KeyedDice, Pause, Referee};
use crate::player::options::{MAX_OPTIONS, Options};
use crate::rules::{Habits, Rules, ScriptId};

/// The score by which the script's order leads at first.
const LEAN: f32 = 2.0;
/// By this much it leads for a player that just follows it, which look-ahead takes as a head start.
const CLEAR_LEAD: f32 = 20.0;
/// How much of an order's credit comes from beyond the next decision.
const FORESIGHT: f32 = 0.85;
/// How much the first lesson changes the choices, as a Kullback-Leibler divergence, and the last.
const CHANGE: [f32; 2] = [0.03, 0.003];
/// Keeps the weights of features that seldom differ from running away.
const DAMPING: f32 = 0.03;
/// How much the orders of one lesson count at the next, in judging which are seldom given.
const MEMORY: f32 = 0.8;

/// A player in training.
pub(crate) struct Learner<'r> {
    start: Game<'r>,
    /// The script's.
    habits: Habits,
    weights: Weights,
    ways: ByWay,
    critic: Critic,
    /// Over the recent lessons.
    usage: Usage,
}

/// What a batch of games has shown. The sums are floats, so lessons are merged in a fixed order.
#[derive(Clone)]
pub(crate) struct Lesson {
    /// How the worth of a game grows with each weight.
    gradient: Products<CONTEXTS, FEATURES>,
    /// How much the choices change with the weights, as one factor for the features and one for
    /// the contexts. Dividing by these makes a step the same whatever their scales and overlaps.
    features: Products<FEATURES, FEATURES>,
    contexts: Products<CONTEXTS, CONTEXTS>,
    errors: Errors,
    trials: Trials,
    usage: Usage,
}

/// One decision of a training game.
struct Turn {
    standing: Position,
    context: Context,
    /// The features of the order drawn, less their mean over all the orders.
    deviation: Features,
}

impl<'r> Learner<'r> {
    /// It starts out leaning to the orders of a script.
    pub(crate) fn new(rules: &'r Rules, script: ScriptId) -> Self {
        let habits = rules.script(script).habits();
        Self {
            start: Game::new(rules, script),
            habits,
            weights: Weights::following(habits, LEAN),
            ways: ByWay::untried(),
            critic: Critic::UNTAUGHT,
            usage: Usage::NONE,
        }
    }

    /// The player that it has become.
    pub(crate) fn weights(&self) -> Weights {
        Weights {
            habits: habits(&self.habits, self.ways.best()),
            critic: Some(self.critic),
            ..self.weights
        }
    }

    /// A player that does just as the script does.
    pub(crate) fn script_alone(&self) -> Weights {
        Weights::following(self.habits, CLEAR_LEAD)
    }

    /// Plays some games, trying things out.
    pub(crate) fn practise(&self, games: impl Iterator<Item = KeyedDice>) -> Lesson {
        let (mut lesson, mut steps) = (Lesson::EMPTY, Vec::new());
        games.for_each(|dice| self.play(dice, &mut steps, &mut lesson));
        lesson
    }

    fn play(&self, dice: KeyedDice, steps: &mut Vec<Turn>, lesson: &mut Lesson) {
        let mut luck = dice.aside();
        let ways = self.ways.draw(&mut luck);
        let mut referee = Referee { game: self.start.clone(), dice, observer: () };
        referee.game.habits = habits(&self.habits, ways);
        let outcome = loop {
            let figure = match referee.advance() {
                Pause::Griffon(figure) => figure,
                Pause::Over(outcome) => break outcome,
            };
            let game = &referee.game;
            let (options, context) =
                (Options::of(game, figure, &self.weights.repertoire), context(game, figure));
            let (weights, mut features) =
                (self.weights.under(&context), ArrayVec::<Features, MAX_OPTIONS>::new());
            Outlook::survey(game, &options, |each| features.push(each));
            let mut chances: ArrayVec<f32, MAX_OPTIONS> =
                features.iter().map(|each| dot(&weights, each)).collect();
            let drawn = draw(&mut chances, luck.random());
            let mut deviation = features[drawn];
            features
                .iter()
                .zip(chances)
                .for_each(|(each, chance)| add(&mut deviation, -chance, each));
            steps.push(Turn { standing: Position::of(game), context, deviation });
            lesson.usage.note(options.situation, options.offered, options.choices[drawn].offer);
            referee.carry_out(figure, options.choices[drawn].order);
        };
        let worth = worth(&referee.game, outcome);
        lesson.trials.note(ways, worth);
        // From the end backwards: what came of each decision, as a blend of what the critic
        // expected at each later one and of how the game ended.
        let mut found = worth;
        for Turn { standing, context, deviation } in steps.drain(..).rev() {
            let expected = self.critic.expects(&standing);
            lesson.errors.note(&standing, expected, found);
            lesson.gradient.add(found - expected, &context, &deviation);
            lesson.features.add(1.0, &deviation, &deviation);
            lesson.contexts.add(1.0, &context, &context);
            found = expected + FORESIGHT * (found - expected);
        }
    }

    /// Takes one step. `progress` goes from 0 to 1 over the training, and the steps shrink with it.
    pub(crate) fn learn(&mut self, lesson: &Lesson, progress: f32) {
        self.critic.correct(&lesson.errors);
        self.ways.learn(&lesson.trials);
        self.usage = lesson.usage.plus(MEMORY, &self.usage);
        if progress >= 0.5 {
            self.usage.narrow_down(&mut self.weights.repertoire);
        }
        let Lesson { gradient, features, contexts, .. } = lesson;
        let ridge = |mean_diagonal: f32| DAMPING * mean_diagonal + 1e-3;
        let by_features = features.inverse(ridge(features.mean_diagonal()));
        let by_contexts = contexts.inverse(ridge(contexts.mean_diagonal()));
        let rows: [Features; CONTEXTS] = gradient.0.each_ref().map(by_features);
        let columns: [Context; FEATURES] =
            array::from_fn(|at| by_contexts(&rows.map(|row| row[at])));
        let step: [Features; CONTEXTS] = array::from_fn(|at| columns.map(|column| column[at]));
        let gain: f32 = step.iter().zip(&gradient.0).map(|(step, slope)| dot(step, slope)).sum();
        if gain > 0.0 {
            let change = CHANGE[0] + progress * (CHANGE[1] - CHANGE[0]);
            let scale = lesson.decisions() * (2.0 * change / gain).sqrt();
            for (weights, step) in self.weights.by_context.iter_mut().zip(&step) {
                add(weights, scale, step);
            }
        }
    }
}

impl Lesson {
    const EMPTY: Self = Self {
        gradient: Products::ZERO,
        features: Products::ZERO,
        contexts: Products::ZERO,
        errors: Errors::NONE,
        trials: Trials::NONE,
        usage: Usage::NONE,
    };

    /// The first context is always 1, so its square counts them.
    fn decisions(&self) -> f32 {
        self.contexts.0[0][0]
    }

    pub(crate) fn merged(mut self, other: Self) -> Self {
        self.gradient.merge(&other.gradient);
        self.features.merge(&other.features);
        self.contexts.merge(&other.contexts);
        self.errors.merge(&other.errors);
        self.trials.merge(&other.trials);
        self.usage = self.usage.plus(1.0, &other.usage);
        self
    }
}
