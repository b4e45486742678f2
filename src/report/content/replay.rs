//! A replay in words, for its page, its transcript and its JSON alike.

use derive_more::Deref;
use itertools::{Itertools, chain};

use super::narration::{Line, narrate};
use crate::report::wording::{Rulebook, say};
use crate::scenario::Variant;
use crate::study::{Findings, Replay};

#[derive(Deref)]
pub(crate) struct Commentary<'r> {
    #[deref]
    pub(crate) book: Rulebook<'r>,
    pub(crate) replay: &'r Replay,
    /// Which game this is.
    pub(crate) title: String,
    pub(crate) player: String,
    /// How to read the numbers in the lines.
    pub(crate) reading: String,
    pub(crate) lines: Vec<Line<'r>>,
}

impl<'r> Commentary<'r> {
    pub(crate) fn of(findings: &Findings<'_>, replay: &'r Replay) -> Self {
        let (Replay { variant, contender, moments, .. }, duel) = (replay, replay.is_duel());
        let book = Rulebook::new(findings.scenario.language, &variant.rules);
        let (scenario, variant) = (&findings.scenario.name, &variant.name);
        // They are typed as flags, so they take no mark between thousands.
        let (game, seed) = (replay.game.to_string(), findings.seed.to_string());
        let title = match duel || variant.plain == Variant::BASELINE {
            true => say!(book, "replay-title", scenario, duel, game, seed),
            false => say!(book, "replay-title-of-variant", scenario, variant, game, seed),
        };
        let player = say!(book, "replay-player", player = contender, duel);
        let weighs = moments.iter().any(|moment| moment.event.is_none());
        let scores = weighs.then(|| say!(book, "replay-scores", duel));
        let reading = chain!([say!(book, "replay-sr")], scores).join(" ");
        let script = contender.policy.is_script().then_some(contender.player.script);
        Self { lines: narrate(&book, moments, duel, script), book, replay, title, player, reading }
    }
}
