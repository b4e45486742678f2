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
        title: match showcase {
            Showcase::TypicalWin => say!(language, "showcase-win"),
            Showcase::TypicalLoss => say!(language, "showcase-loss"),
            Showcase::Closest => say!(language, "showcase-closest"),
            Showcase::CheapTrick => say!(language, "showcase-cheap-trick"),
        },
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
    (!links.is_empty())
        .then(|| Block::Links(say!(language, "showcases"), links))
        .into_iter()
        .collect()
}
