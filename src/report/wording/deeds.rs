//! What one player does more or less often than another.

use super::say;
use super::values::RoundPercent;
use crate::rules::{Language, Side};
use crate::sim::Contrast;

/// To follow a player's name: `runs more often (45% of activations against 22%)`.
pub(crate) fn contrast(language: Language, side: Side, contrast: Contrast) -> String {
    let Contrast { deed, own, other } = contrast;
    let deed = say!(language, "deed", deed = deed.word(), side = side.word());
    let more = own > other;
    let [own, other] = [own, other].map(|share| RoundPercent((100.0 * share).round() / 100.0));
    say!(language, "deed-contrast", deed, more, own, other)
}
