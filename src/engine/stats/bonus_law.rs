//! The exact distribution of the Virtual Player's action-point bonus.

/// With probability `success` a die is added and, if `chain`, the test is taken again.
#[derive(Clone, Copy, Debug)]
pub struct BonusLaw {
    pub success: f64,
    pub die: usize,
    pub chain: bool,
}

impl BonusLaw {
    /// The probabilities of the bonuses 0 to `length - 1`.
    pub fn shares(self, length: usize) -> Vec<f64> {
        let face = self.success / self.die as f64;
        let mut shares: Vec<f64> = Vec::with_capacity(length);
        for bonus in 0..length {
            shares.push(match bonus {
                0 => 1.0 - self.success,
                _ if self.chain => face * shares.iter().rev().take(self.die).sum::<f64>(),
                _ if bonus <= self.die => face,
                _ => 0.0,
            });
        }
        shares
    }

    pub fn mean(self) -> f64 {
        let dice = if self.chain { self.success / (1.0 - self.success) } else { self.success };
        dice * (self.die + 1) as f64 / 2.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_published_bonus_is_nothing_four_times_in_five_and_averages_a_half() {
        let law = BonusLaw { success: 0.2, die: 3, chain: true };
        assert_eq!((law.shares(1)[0], law.mean()), (0.8, 0.5));
    }

    #[test]
    fn shares_sum_to_one_and_give_the_mean() {
        for (success, die, chain) in [(0.2, 3, true), (0.7, 6, true), (1.0, 4, false)] {
            let law = BonusLaw { success, die, chain };
            let shares = law.shares(2000);
            let mean: f64 = shares.iter().enumerate().map(|(n, share)| n as f64 * share).sum();
            assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-9);
            assert!((mean - law.mean()).abs() < 1e-9);
        }
    }
}
