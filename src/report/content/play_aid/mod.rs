//! What a solo player needs beside the board: the mission, how to run the Virtual Player, and
//! which values to play with. Every number comes from the rules of the level that is picked.

mod difficulty;
mod rules;
mod section;
#[cfg(test)]
mod tests;

pub(crate) use difficulty::Pick;
use rules::rule_sections;
pub(crate) use section::{AidPart, AidSection};

use super::Teller;
use super::chart::{HeatMap, board, board_key, palette};
use crate::rules::{Map, Tile};
use crate::study::Findings;
use crate::wording::Language;

pub(crate) struct Sheet<'f> {
    /// The levels, or the tuned settings. Never empty.
    pub(crate) picks: Vec<Pick<'f>>,
    /// Each with the key to its symbols.
    pub(crate) maps: Vec<Shown<(HeatMap, String)>>,
    pub(crate) sections: Vec<Shown<AidSection>>,
    /// How to choose among the picks. None if there is no choice.
    pub(crate) choosing: Option<AidSection>,
}

/// A part of the sheet, and the indices of the picks that it holds for.
pub(crate) struct Shown<T> {
    pub(crate) part: T,
    pub(crate) picks: Vec<usize>,
}

impl<'f> Sheet<'f> {
    /// None with neither a ladder nor a tuned setting.
    pub(crate) fn of(findings: &'f Findings<'_>) -> Option<Self> {
        let (teller, scenario) = (Teller::of(findings), findings.scenario);
        let picks = match &findings.ladder {
            Some(ladder) => teller.level_picks(ladder),
            None => teller.tuned_picks(findings.tuning.as_ref()?),
        };
        let maps = shared(picks.iter().map(|pick| map(scenario.language, &pick.rules.map)));
        let each: Vec<_> = picks.iter().map(|pick| rule_sections(scenario, pick.rules)).collect();
        let versions = |index: usize| shared(each.iter().map(|sections| sections[index].clone()));
        let sections = (0..each.first()?.len()).flat_map(versions);
        let sections = sections.filter(|shown| !shown.part.parts.is_empty()).collect();
        Some(Self { picks, maps, sections, choosing: teller.choosing() })
    }
}

/// From a part for each pick, each part that differs from the others.
fn shared<T: PartialEq>(parts: impl Iterator<Item = T>) -> Vec<Shown<T>> {
    let mut versions: Vec<Shown<T>> = Vec::new();
    for (pick, part) in parts.enumerate() {
        match versions.iter_mut().find(|shown| shown.part == part) {
            Some(shown) => shown.picks.push(pick),
            None => versions.push(Shown { part, picks: vec![pick] }),
        }
    }
    versions
}

fn map(language: Language, map: &Map) -> (HeatMap, String) {
    let colour = |_, tile: Tile| match tile {
        Tile::Door => palette::SAND,
        Tile::Entrance(_) => palette::blend(palette::PAPER, palette::ROSE, 0.45),
        Tile::Start | Tile::Objective | Tile::Exit => palette::FAIR_BAND,
        Tile::Wall | Tile::Floor => palette::PAPER,
    };
    (board(map, colour), board_key(language, map))
}
