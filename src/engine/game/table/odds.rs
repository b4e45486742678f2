//! The odds of a test.

use super::Game;
use crate::board::FigureId;
use crate::rules::{Ability, Mode, Side};

pub(in crate::game) const PERFECT_ROLL: u8 = 1;
const FUMBLE: u8 = 10;

/// A test passes on this roll or less: a perfect roll always does, and a fumble never.
#[inline(always)]
pub(in crate::game) fn passing_faces(sr: i32) -> u8 {
    sr.clamp(PERFECT_ROLL.into(), (FUMBLE - 1).into()) as u8
}

impl Game<'_> {
    /// The success level of a figure's test, before any action points.
    #[inline(always)]
    pub fn sr(&self, figure: FigureId, mode: Mode, ability: Ability) -> i32 {
        let swarm = self.events.swarm;
        let is_swarmed = mode == Mode::Firing
            && self.round <= swarm.last_round
            && self.side_of(figure) == Side::Griffon;
        i32::from(self.health(figure))
            + i32::from(self.profile(figure).bonus[mode as usize])
            + i32::from(ability.sr)
            + self.boosted(figure, |boost| boost.sr[mode as usize].into())
            + if is_swarmed { swarm.firing.into() } else { 0 }
    }

    /// The chance that a figure's next test passes, with the re-rolls that its side holds.
    pub fn chance(&self, figure: FigureId, sr: i32) -> f64 {
        let failure = f64::from(FUMBLE - passing_faces(sr)) / f64::from(FUMBLE);
        1.0 - failure.powi(1 + i32::from(self.events.rerolls[self.side_of(figure)]))
    }
}
