//! The values to play with: a ladder's levels, or what a tuning found.

use itertools::Itertools;

use super::section::{AidLine, AidPart, AidSection};
use crate::report::content::levels::{self, LevelNumber};
use crate::report::wording::values::{Percent, RoundPercent};
use crate::report::wording::{keys, say};
use crate::scenario::Scenario;
use crate::study::{Ladder, Reach, Tuned, Tuning};

pub(super) fn ladder_section(scenario: &Scenario, ladder: &Ladder, par: Option<i32>) -> AidSection {
    let language = scenario.language;
    let mut values = levels::values_table(scenario, ladder);
    if let Some(row) = ladder.levels.iter().position(|level| Some(level.number) == par) {
        values.rows[row][0] = say!(language, "aid-at-par", level = values.rows[row][0]);
    }
    let starts = ladder.starters.iter().map(|starter| levels::start(language, starter, None));
    let par = par.map(|level| say!(language, "aid-par", level = LevelNumber(level)));
    let starts = AidLine::new(par.into_iter().chain(starts).join(" "));
    let mut parts =
        vec![AidPart::Text(AidLine::led(levels::rule(scenario, ladder), String::new()))];
    if !ladder.has_only_level_zero() {
        parts.extend([
            AidPart::Table(
                AidLine::led(say!(language, "aid-levels"), levels::values_note(scenario, ladder)),
                values,
            ),
            AidPart::Table(
                AidLine::led(say!(language, "aid-first-level"), say!(language, "ladder-shortcut")),
                levels::wins_in_ten(language, ladder),
            ),
        ]);
    }
    parts.push(AidPart::Text(starts.stand_in_if(scenario.rests_on_stand_ins())));
    AidSection { heading: AidLine::new(say!(language, "aid-ladder")), parts }
}

pub(super) fn tuning_section(scenario: &Scenario, tuning: &Tuning) -> AidSection {
    let language = scenario.language;
    let setting = |tuned: &Tuned| {
        let (changes, reached) =
            (keys::changes(scenario, &tuned.changes), tuned.reach == Reach::Reached);
        let (rate, games) = (Percent(tuned.judgement.best_rate.value), tuned.games);
        let line = AidLine::led(
            say!(language, "aid-target", target = RoundPercent(tuned.target)),
            say!(language, "aid-tuned", changes, reached, rate, games),
        );
        AidPart::Text(line.stand_in_if(scenario.rests_on_stand_ins()))
    };
    let (count, players) = (tuning.contenders.len(), language.and(&tuning.contenders));
    let basis = AidLine::new(say!(language, "aid-tuned-for", count, players));
    let parts = tuning.targets.iter().map(setting).chain([AidPart::Text(basis)]).collect();
    AidSection { heading: AidLine::new(say!(language, "aid-tuning")), parts }
}
