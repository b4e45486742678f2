//! What a solo player needs beside the board: the mission, how to run the Virtual Player, and
//! which values to play with. Every number comes from the rules that were simulated.

mod difficulty;
mod rules;
mod section;
#[cfg(test)]
mod tests;

use difficulty::{ladder_section, tuning_section};
use rules::rule_sections;
pub(crate) use section::{AidPart, AidSection};

use super::chart::{HeatMap, board, board_key, palette};
use crate::rules::Tile;
use crate::scenario::Scenario;
use crate::study::Findings;

/// The board to lay out, and the key to its symbols.
pub(crate) fn map(scenario: &Scenario) -> (HeatMap, String) {
    let map = &scenario.rules.map;
    let colour = |_, tile: Tile| match tile {
        Tile::Door => palette::SAND,
        Tile::Entrance(_) => palette::blend(palette::PAPER, palette::ROSE, 0.45),
        Tile::Start | Tile::Objective | Tile::Exit => palette::FAIR_BAND,
        Tile::Wall | Tile::Floor => palette::PAPER,
    };
    (board(map, colour), board_key(scenario.language, map))
}

pub(crate) fn play_aid(findings: &Findings<'_>) -> Vec<AidSection> {
    let mut sections = rule_sections(findings.scenario);
    sections.extend(match (&findings.ladder, &findings.tuning) {
        (Some(ladder), _) => {
            let par = findings.duel.as_ref().and_then(|duel| duel.par(ladder).level());
            Some(ladder_section(findings.scenario, ladder, par))
        }
        (None, Some(tuning)) => Some(tuning_section(findings.scenario, tuning)),
        (None, None) => None,
    });
    sections
}
