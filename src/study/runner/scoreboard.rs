//! The results so far, so that one setting has one figure in all the parts of a report.

use std::collections::HashMap;

use rayon::prelude::*;

use super::side_by_side::SideBySide;
use crate::scenario::{Change, Variant};
use crate::sim::{Interrupted, Tally};
use crate::study::compare::Comparison;
use crate::study::context::{Contender, Study, first_games};

/// A policy's name, and the values that make a setting differ from the baseline.
type Entry = (String, Vec<String>);

/// Each tally is of the first reported games.
#[derive(Default)]
pub(crate) struct Scoreboard(HashMap<Entry, Tally>);

impl Scoreboard {
    pub(crate) fn note(&mut self, comparison: &Comparison) {
        for cell in comparison.cells() {
            self.0.insert(entry(cell.variant, cell.contender), cell.result.tally.clone());
        }
    }

    pub(crate) fn get(&self, variant: &Variant, contender: &Contender) -> Option<&Tally> {
        self.0.get(&entry(variant, contender))
    }

    /// The result of each variant and policy, which plays so many games unless it has one already.
    pub(crate) fn play(
        &mut self,
        study: &Study<'_>,
        wanted: &[(&Variant, &Contender, u64)],
    ) -> Result<Vec<Tally>, Interrupted> {
        let play = |&(variant, contender, games): &(&Variant, &Contender, u64)| {
            if let Some(known) = self.get(variant, contender) {
                study.monitor.advance(games * study.work_of(contender.policy));
                return Ok(known.clone());
            }
            let (rules, games) = ([&variant.rules], first_games(games));
            Ok(SideBySide::play(study, contender.player, &rules, &[], games)?
                .tallies
                .swap_remove(0))
        };
        let tallies: Vec<Tally> = wanted.par_iter().map(play).collect::<Result<_, _>>()?;
        for (&(variant, contender, _), tally) in wanted.iter().zip(&tallies) {
            self.0.insert(entry(variant, contender), tally.clone());
        }
        Ok(tallies)
    }
}

fn entry(variant: &Variant, contender: &Contender) -> Entry {
    // `reinforcements.* = 0` also sets the thresholds of types that are not there.
    let matters = |change: &&Change| match change.key.words()[..] {
        ["reinforcements", kind] => variant.rules.scorpion_types().any(|one| one.key == kind),
        _ => true,
    };
    let changes = variant.changes.iter().filter(|change| change.is_real()).filter(matters);
    let mut values: Vec<String> =
        changes.map(|change| format!("{}={}", change.key, change.new)).collect();
    values.sort_unstable();
    (contender.name.clone(), values)
}
