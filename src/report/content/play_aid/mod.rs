//! What a solo player needs beside the board: the mission, how to run the Virtual Player, and
//! which values to play with. Every number comes from the rules that were simulated.

mod difficulty;
mod paper;
mod rules;
mod section;
#[cfg(test)]
mod tests;

use difficulty::{ladder_section, tuning_section};
pub(crate) use paper::type_size;
use rules::rule_sections;
pub(crate) use section::{AidPart, AidSection};

use crate::study::Findings;

pub(crate) fn play_aid(findings: &Findings<'_>) -> Vec<AidSection> {
    let mut sections = rule_sections(findings.scenario);
    sections.extend(match (&findings.ladder, &findings.tuning) {
        (Some(ladder), _) => Some(ladder_section(findings.scenario, ladder)),
        (None, Some(tuning)) => Some(tuning_section(findings.scenario, tuning)),
        (None, None) => None,
    });
    sections
}
