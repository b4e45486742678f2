//! How and when games end, and on which task they are lost.

use crate::board::Id;
use crate::game::Outcome;
use crate::report::content::chart::palette::{self, Colour};
use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, Lanes, Mark};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::{Decimal, Games, Percent};
use crate::report::wording::{mission, players, say};
use crate::rules::TaskId;
use crate::study::{Cell, Comparison, Findings};
use crate::wording::Language;

pub(crate) fn in_full(findings: &Findings<'_>, comparison: &Comparison) -> Vec<Block> {
    let (language, best) = (findings.scenario.language, comparison.best());
    let details = vec![chart(language, comparison).into()];
    [in_brief(findings, best), vec![Block::Fold(say!(language, "endings-details"), details)]]
        .concat()
}

pub(crate) fn in_brief(findings: &Findings<'_>, best: Cell<'_>) -> Vec<Block> {
    let (language, tally) = (findings.scenario.language, &best.result.tally);
    let (player, played) = (best.contender, &best.variant.rules);
    let how_lost = match &findings.mission_fault {
        // A game that the mission loses is counted as one of the two ways, though nobody falls.
        Some(fault) => {
            let (lost, share) = (Percent(1.0 - tally.wins().rate()), Percent(fault.lost.rate()));
            let games = Games::of(fault.lost.trials);
            say!(language, "endings-by-mission", player, lost, share, games)
        }
        None => say!(
            language,
            "endings",
            player,
            lost = tally.games() - tally.wins().successes,
            casualties = Percent(tally.share(Outcome::Casualties).rate()),
            time = Percent(tally.share(Outcome::Time).rate()),
        ),
    };
    let length = say!(
        language,
        "endings-length",
        rounds = Decimal(tally.per_game(tally.rounds), 1),
        limit = played.mission.rounds,
        griffons = Decimal(tally.per_game(tally.griffons_lost), 1),
    );
    let mut sentences = vec![how_lost, length];
    if played.mission.triggers.iter().any(|trigger| trigger.wounds > 0) {
        sentences.push(say!(
            language,
            "endings-traps",
            wounds = Decimal(tally.per_game(tally.trap_wounds), 2)
        ));
    }
    let mut blocks = vec![Block::Text(sentences.join(" "))];
    let lost = tally.lost_on.total();
    if lost > 0 {
        let row = |index: usize| {
            let games = tally.lost_on.count(index);
            let task = capitalise(&mission::task(language, played, TaskId::new(index)));
            [task, language.show(Percent(games as f64 / lost as f64)), language.show(games)]
        };
        let table = Table::new([say!(language, "column-lost-on")])
            .numbers([say!(language, "column-share-of-losses"), say!(language, "column-games")]);
        blocks.push(Block::Table(table.rows((0..played.mission.tasks.len()).map(row))));
    }
    blocks
}

fn legend(language: Language) -> Vec<(String, Colour)> {
    Outcome::ALL.map(|outcome| (language.show(outcome), palette::of_outcome(outcome))).into()
}

fn chart(language: Language, comparison: &Comparison) -> Chart {
    let lanes = comparison.cells_of(comparison.baseline()).map(|cell| {
        let parts = Outcome::ALL.map(|outcome| {
            let share = cell.result.tally.share(outcome).rate();
            (share, palette::of_outcome(outcome), language.show(Percent(share)))
        });
        Lane::new(players::label(language, cell.contender), String::new(), Mark::stacked(parts))
    });
    Chart {
        name: ChartName::Endings,
        title: say!(language, "endings-chart"),
        subtitle: say!(language, "endings-chart-about", games = Games::of(comparison.games)),
        legend: legend(language),
        body: Body::Lanes(Lanes::new(Axis::whole(say!(language, "axis-games")), lanes)),
    }
}
