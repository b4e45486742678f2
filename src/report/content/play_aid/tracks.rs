//! The boxes to cross off: the rounds, and each figure's health.

use super::section::{AidLine, AidPart, Track};
use crate::board::FigureId;
use crate::report::wording::figures::FigureNames;
use crate::report::wording::say;
use crate::rules::{Rules, Side};
use crate::wording::Language;

pub(super) fn tracks(language: Language, rules: &Rules) -> Vec<AidPart> {
    let names = FigureNames::new(language, rules);
    let health = |figure: FigureId| Track {
        name: names.name(figure),
        boxes: (1..=rules.profile_of(figure).nv).rev().collect(),
    };
    let rounds = Track {
        name: say!(language, "aid-track-round"),
        boxes: (1..=rules.mission.rounds).collect(),
    };
    let mut parts = vec![
        AidPart::Tracks(vec![rounds]),
        AidPart::Text(AidLine::new(say!(language, "aid-wound"))),
    ];
    let later = rules.reserve();
    parts.extend(
        Side::ALL
            .map(|side| AidPart::Tracks((rules.force(side) - later).iter().map(health).collect())),
    );
    if !later.is_empty() {
        parts.push(AidPart::Text(AidLine::led(say!(language, "aid-track-later"), String::new())));
        parts.push(AidPart::Tracks(later.iter().map(health).collect()));
    }
    parts
}
