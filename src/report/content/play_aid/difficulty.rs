//! The values to play with: a ladder's levels, or what a tuning found.

use super::section::{Line, Part, Section};
use crate::report::content::levels;
use crate::report::wording::values::{Percent, RoundPercent};
use crate::report::wording::{keys, say};
use crate::scenario::Scenario;
use crate::study::{Ladder, Reach, Tuned, Tuning};

pub(super) fn ladder_section(scenario: &Scenario, ladder: &Ladder) -> Section {
    let language = scenario.language;
    let starts = ladder.starters.iter().map(|starter| levels::start(language, starter));
    let starts = Line::new(starts.collect::<Vec<String>>().join(" "));
    let mut parts = vec![Part::Text(Line::led(levels::rule(language, ladder), String::new()))];
    if !ladder.has_only_level_zero() {
        parts.extend([
            Part::Text(Line::new(levels::values_note(scenario, ladder))),
            Part::Tables(vec![
                levels::values_table(scenario, ladder),
                levels::wins_in_ten(language, ladder),
            ]),
        ]);
    }
    parts.push(Part::Text(starts.stand_in_if(scenario.rests_on_stand_ins())));
    Section { heading: say!(language, "aid-ladder"), parts }
}

pub(super) fn tuning_section(scenario: &Scenario, tuning: &Tuning) -> Section {
    let language = scenario.language;
    let setting = |tuned: &Tuned| {
        let (changes, reached) =
            (keys::changes(scenario, &tuned.changes), tuned.reach == Reach::Reached);
        let (rate, games) = (Percent(tuned.judgement.best_rate.value), tuning.games);
        let line = Line::led(
            say!(language, "aid-target", target = RoundPercent(tuned.target)),
            say!(
                language,
                "aid-tuned",
                changes = changes,
                reached = reached,
                rate = rate,
                games = games
            ),
        );
        Part::Text(line.stand_in_if(scenario.rests_on_stand_ins()))
    };
    let (count, players) = (tuning.contenders.len(), language.and(&tuning.contenders));
    let basis = Line::new(say!(language, "aid-tuned-for", count = count, players = players));
    let parts = tuning.targets.iter().map(setting).chain([Part::Text(basis)]).collect();
    Section { heading: say!(language, "aid-tuning"), parts }
}
