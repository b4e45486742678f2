//! What is said around the lines of a replay, on its page and in its transcript alike.

use itertools::Itertools;

use crate::board::FigureId;
use crate::report::wording::figures::FigureNames;
use crate::report::wording::say;
use crate::rules::{Rules, Side};
use crate::scenario::Variant;
use crate::study::{Findings, Happening, Replay};
use crate::wording::Language;

/// Which game this is.
pub(crate) fn title(findings: &Findings<'_>, replay: &Replay) -> String {
    let (language, scenario) = (findings.scenario.language, &findings.scenario.name);
    // They are typed as flags, so they take no mark between thousands.
    let (game, seed) = (replay.game.to_string(), findings.seed.to_string());
    let duel = replay.is_duel();
    if duel || replay.variant.name.plain == Variant::BASELINE {
        return say!(language, "replay-title", scenario, duel, game, seed);
    }
    let variant = &replay.variant.name;
    say!(language, "replay-title-of-variant", scenario, variant, game, seed)
}

pub(crate) fn player(language: Language, replay: &Replay) -> String {
    say!(language, "replay-player", player = replay.contender, duel = replay.is_duel())
}

/// How to read the numbers in the lines.
pub(crate) fn reading(language: Language, replay: &Replay) -> String {
    let weighs = replay.moments.iter().any(|one| matches!(one.happening, Happening::Weighing(_)));
    let scores = weighs.then(|| say!(language, "replay-scores", duel = replay.is_duel()));
    [say!(language, "replay-sr")].into_iter().chain(scores).join(" ")
}

/// A letter that stands for figures on the board.
#[derive(PartialEq)]
pub(crate) struct Letter {
    pub(crate) letter: String,
    pub(crate) side: Side,
    pub(crate) name: String,
}

pub(crate) fn letters(language: Language, rules: &Rules) -> Vec<Letter> {
    let names = FigureNames::new(language, rules);
    let letter = |figure: FigureId| {
        let (side, name) =
            (rules.figure(figure).side, language.show(&rules.profile_of(figure).name));
        Letter { letter: names.letter(figure, side), side, name }
    };
    let figures = rules.force(Side::Griffon) | rules.force(Side::Scorpion);
    figures.iter().map(letter).dedup().collect()
}
