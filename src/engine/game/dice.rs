//! Where chance comes from.
//!
//! Each roll belongs to a stream, named by the seed, the game, the round, a purpose and a figure,
//! and never by the variant or the policy. So any game replays by itself, and a roll that only one
//! variant makes does not shift the others: that is what keeps variants paired.

use rand::SeedableRng;
use rand_xoshiro::Xoroshiro128PlusPlus;

use crate::rules::DiceKey;

/// What a roll is for. The discriminants seed the dice: add new ones at the end, or every seed
/// plays other games.
#[derive(Clone, Copy, Debug)]
pub enum Purpose {
    ActionCards,
    /// The reinforcement roll, then the entrance.
    Reinforcement,
    Shuffle,
    Initiative,
    /// The d10 of a random reaction table.
    Reaction,
    Ability,
    /// A test, then its re-rolls.
    Attack,
    Parry,
    /// The action-card test before a Scorpion's attack.
    AttackBonus,
    ParryBonus,
    EventDeck,
    /// The figure that an event card is played on.
    CardTarget,
    CardEffect,
    Trigger,
}

#[derive(Clone, Copy, Debug)]
pub struct Stream {
    /// 0 for what happens once in a game.
    pub round: u8,
    pub purpose: Purpose,
    pub subject: DiceKey,
    /// Tells apart the attacks of one activation, and the cards of one game.
    pub index: u8,
}

impl Stream {
    pub(super) fn once(purpose: Purpose, subject: DiceKey) -> Self {
        Self { round: 0, purpose, subject, index: 0 }
    }
}

pub trait Dice {
    /// Takes the following rolls from the start of this stream.
    fn turn_to(&mut self, stream: Stream);

    /// A number from 1 to `sides`.
    fn roll(&mut self, sides: u8) -> u8;

    /// An item's place in a shuffle. Sorting by these keeps the order of the other items when one
    /// is added or taken away.
    fn sort_key(&self, stream: Stream) -> u64;
}

/// Separate runs of games from one seed, so that a choice is never judged on the games it was
/// made on. The discriminants seed the dice, so new ones go at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DiceSeries {
    /// The games that are reported, and that `replay` shows.
    Main,
    /// For picking the best script.
    Trial,
    /// For the search of `tune`.
    Search,
    /// The futures that the look-ahead player imagines.
    Imagined,
    /// The games that the trained player learns from.
    Training,
    /// Those in which one side of the duel learns against the other, held fixed.
    BestReply,
    /// For turning the critic's values into chances of winning.
    Calibration,
    /// Those in which it learns together with the thinking opponent.
    SelfPlay,
}

/// The dice of one game.
#[derive(Clone, Debug)]
pub struct KeyedDice {
    game: u64,
    /// The state of a SplitMix64 generator, which costs nothing to start on each new stream.
    stream: u64,
}

impl KeyedDice {
    pub fn new(seed: u64, series: DiceSeries, game: u64) -> Self {
        Self::from_key(mix(mix(mix(seed) ^ series as u64) ^ game))
    }

    /// The `index`th of many sets of dice that follow from these, and share no roll with them.
    pub fn branch(&self, index: u64) -> Self {
        Self::from_key(mix(mix(self.game) ^ index))
    }

    /// Chance for a player's own use, which shares no roll with the game.
    pub(crate) fn aside(&self) -> Xoroshiro128PlusPlus {
        Xoroshiro128PlusPlus::seed_from_u64(self.branch(0).game)
    }

    fn from_key(game: u64) -> Self {
        Self { game, stream: game }
    }

    fn key(&self, Stream { round, purpose, subject, index }: Stream) -> u64 {
        // Any large odd number spreads the small ones over the whole word.
        let occasion = u64::from(index) << 16 | u64::from(round) << 8 | purpose as u64;
        let occasion = occasion.wrapping_mul(0xd134_2543_de82_ef95);
        self.game ^ subject.0.wrapping_add(occasion)
    }
}

const GOLDEN_GAMMA: u64 = 0x9e37_79b9_7f4a_7c15;

/// The first output of SplitMix64 for this seed. The library's own is not inlined across crates.
#[inline(always)]
fn mix(key: u64) -> u64 {
    let word = key.wrapping_add(GOLDEN_GAMMA);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}

impl Dice for KeyedDice {
    fn turn_to(&mut self, stream: Stream) {
        self.stream = self.key(stream);
    }

    #[inline]
    fn roll(&mut self, sides: u8) -> u8 {
        let word = mix(self.stream);
        self.stream = self.stream.wrapping_add(GOLDEN_GAMMA);
        // The faces differ in chance by at most one part in 2^56.
        1 + ((u128::from(word) * u128::from(sides)) >> 64) as u8
    }

    fn sort_key(&self, stream: Stream) -> u64 {
        mix(self.key(stream))
    }
}

#[cfg(test)]
mod tests {
    use rand::Rng;
    use rand_xoshiro::SplitMix64;

    use super::*;

    #[test]
    fn a_stream_is_the_librarys_generator() {
        for key in [0, 1, GOLDEN_GAMMA.wrapping_neg(), mix(2), u64::MAX] {
            let (mut dice, mut library) =
                (KeyedDice::from_key(key), SplitMix64::seed_from_u64(key));
            for _ in 0..5 {
                assert_eq!(u64::from(dice.roll(64) - 1), library.next_u64() >> 58);
            }
        }
    }
}
