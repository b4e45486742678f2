//! The games that a report offers to watch.

use crate::game::Outcome;
use crate::report::content::section::{Block, Link};
use crate::report::file_names::showcase_file;
use crate::report::wording::say;
use crate::study::{Findings, Replay, Showcase};

pub(crate) fn links(findings: &Findings<'_>) -> Vec<Block> {
    let language = findings.scenario.language;
    let link = |(showcase, replay): &(Showcase, Replay)| Link {
        file: showcase_file(*showcase),
        title: say!(language, "showcase", showcase = showcase.word()),
        about: say!(
            language,
            "showcase-about",
            game = replay.game,
            won = replay.outcome == Outcome::Win,
            round = replay.rounds()
        ),
    };
    let links: Vec<Link> =
        findings.closeup.iter().flat_map(|closeup| &closeup.replays).map(link).collect();
    if links.is_empty() { vec![] } else { vec![Block::Links(say!(language, "showcases"), links)] }
}
