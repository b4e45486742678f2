//! Takes the dice's luck out of what a learner is taught, by control variates.
//!
//! Each term is a roll's result less its chance, times something that was known before the roll.
//! So its mean is exactly 0, and subtracting any multiple of it from a reward misleads nobody. The
//! multiples that leave the least noise are found by least squares.

use std::cell::RefCell;

use derive_more::AddAssign;

use super::algebra::{Matrix, add, dot};
use super::outlook::chance_to_return;
use crate::board::{FigureId, Goal, Id, Size};
use crate::game::{Event, Game, Observer};
use crate::player::agent::Spectator;
use crate::rules::{BySide, EntranceId, Mode, Side};

/// Where each kind of term starts.
const HIT: usize = 0;
const PERFECT_HIT: usize = HIT + 2 * STAKES;
const PARRY: usize = PERFECT_HIT + 4;
const RETURN: usize = PARRY + 4;
const ENTRANCE: usize = RETURN + 2;
const INITIATIVE: usize = ENTRANCE + 4;
const BONUS: usize = INITIATIVE + 1;
const TERMS: usize = BONUS + 1;
const STAKES: usize = 6;

pub(super) type Terms = [f32; TERMS];

/// Watches a training game, and sums the terms for each side since it last took them.
#[derive(Default)]
pub struct Luck(BySide<RefCell<Terms>>);

impl Luck {
    pub(super) fn take(&self, side: Side) -> Terms {
        self.0[side].take()
    }

    #[inline(always)]
    fn note(&self, first: usize, surprise: f32, stakes: &[f32]) {
        for terms in self.0.values() {
            let mut terms = terms.borrow_mut();
            terms[first..]
                .iter_mut()
                .zip(stakes)
                .for_each(|(term, stake)| *term += surprise * stake);
        }
    }

    #[inline(never)]
    fn note_test(
        &self,
        game: &Game<'_>,
        [figure, against]: [FigureId; 2],
        mode: Mode,
        surprises: [f32; 2],
    ) {
        let victim = if mode == Mode::Defensive { figure } else { against };
        let (side, health) = (game.side_of(victim), game.health(victim));
        let is_vital = f32::from(game.vital(side).contains(victim));
        let scarcity = 1.0 / (1.0 + f32::from(game.progress.spare_griffons.max(0)));
        let damage = game.rules.ability(mode, game.profile(figure).mastery[mode as usize]).damage;
        let (is_lethal, worth) = match side {
            Side::Griffon => (f32::from(health == 1), is_vital + scarcity),
            Side::Scorpion => (f32::from(health <= damage.into()), is_vital * f32::from(damage)),
        };
        if mode == Mode::Defensive {
            return self.note(PARRY + 2 * side as usize, surprises[0], &[1.0, worth]);
        }
        // About half the blows at a figure on guard are parried.
        let lands =
            if mode == Mode::Offensive && game.stance(victim).is_some() { 0.55 } else { 1.0 };
        let in_time = is_lethal * f32::from(game.counters.contains(victim));
        let other = match side {
            Side::Griffon => is_vital,
            Side::Scorpion => f32::from(game.profile(victim).sacrifice > 0),
        };
        let stakes: [f32; STAKES] = [1.0, worth, is_lethal, is_lethal * worth, in_time, other];
        self.note(HIT + STAKES * side as usize, lands * surprises[0], &stakes);
        let perfect = lands * surprises[1] * (1.0 - is_lethal);
        self.note(PERFECT_HIT + 2 * side as usize, perfect, &[1.0, worth]);
    }

    #[inline(never)]
    fn note_entrance(&self, game: &Game<'_>, figure: FigureId, rolled: EntranceId) {
        let (entrances, kind) =
            (&game.rules.map.entrances, usize::from(game.profile(figure).sacrifice > 0));
        let goals = [Goal::Contact(game.side(Side::Griffon)), game.goal()];
        let bases = entrances.iter().filter_map(|entrance| entrance.bases(Size::Small).next());
        for (index, base) in bases.enumerate() {
            let surprise = f32::from(index == rolled.index()) - 1.0 / entrances.len() as f32;
            let distance = |goal: Goal| game.board.distance(base, goal).unwrap_or(u16::MAX).min(14);
            self.note(
                ENTRANCE + 2 * kind,
                surprise,
                &goals.map(|goal| f32::from(distance(goal)) / 6.0),
            );
        }
    }
}

impl Observer for &Luck {
    #[inline(always)]
    fn see(&mut self, event: Event, game: &Game<'_>) {
        match event {
            Event::Tested { figure, against, mode, sr, roll, success } => {
                let hit = f32::from(success) - sr.clamp(1, 9) as f32 / 10.0;
                self.note_test(game, [figure, against], mode, [hit, f32::from(roll == 1) - 0.1]);
            }
            Event::ReinforcementRolled { figure, returns, .. } => {
                let surprise = f32::from(returns) - chance_to_return(game, figure, game.round);
                self.note(
                    RETURN + usize::from(game.profile(figure).sacrifice > 0),
                    surprise,
                    &[1.0],
                );
            }
            Event::EntranceRolled { figure, entrance } if game.round > 0 => {
                self.note_entrance(game, figure, entrance);
            }
            Event::InitiativeWon { side } => {
                self.note(INITIATIVE, f32::from(side == Side::Griffon) - 0.5, &[1.0]);
            }
            Event::BonusRolled { points, .. } => {
                let chance = f32::from(game.rules.card_test.threshold.0) / 10.0;
                self.note(BONUS, f32::from(points.is_some()) - chance, &[1.0]);
            }
            _ => {}
        }
    }
}

impl Spectator for &Luck {}

/// The sums for least squares.
#[derive(Clone, Copy, AddAssign, serde::Serialize, serde::Deserialize)]
pub(super) struct Regression {
    squares: Matrix<TERMS, TERMS>,
    products: Matrix<1, TERMS>,
}

/// What each term is worth.
#[derive(Clone, Copy, Default)]
pub(super) struct Multiples(Terms);

impl Regression {
    pub(super) const EMPTY: Self = Self { squares: Matrix::ZERO, products: Matrix::ZERO };

    pub(super) fn note(&mut self, terms: &Terms, gain: f32) {
        for (row, &term) in self.squares.0.iter_mut().zip(terms).filter(|(_, term)| **term != 0.0) {
            add(row, term, terms);
        }
        add(&mut self.products.0[0], gain, terms);
    }

    /// Adds a batch, lets the earlier ones fade, and solves.
    pub(super) fn refit(&mut self, batch: Self) -> Multiples {
        const DECAY: f32 = 0.9;
        const RIDGE: f32 = 3.0;
        self.squares.scale(DECAY);
        self.products.scale(DECAY);
        *self += batch;
        Multiples(self.squares.inverse(RIDGE)(&self.products.0[0]))
    }
}

impl Multiples {
    pub(super) fn of(&self, terms: &Terms) -> f32 {
        dot(&self.0, terms)
    }
}
