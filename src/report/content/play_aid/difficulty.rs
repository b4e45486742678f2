//! The values to play with: a ladder's levels, or what a tuning found.

use itertools::{Itertools, chain};

use super::section::{AidLine, AidPart, AidSection};
use crate::report::content::levels::{self, LevelNumber};
use crate::report::wording::values::{Games, Rate, RoundPercent};
use crate::report::wording::{keys, say};
use crate::rules::Rules;
use crate::scenario::Scenario;
use crate::study::{Findings, Ladder, Level, Reach, Tuned, Tuning};

/// Values that the reader may have the sheet made for.
pub(crate) struct Pick<'f> {
    /// On its button.
    pub(crate) label: String,
    /// Its name, its values and how often they are won.
    pub(crate) about: AidLine,
    pub(crate) is_advised: bool,
    pub(super) rules: &'f Rules,
}

pub(super) fn levels<'f>(
    findings: &Findings<'_>,
    ladder: &'f Ladder,
) -> (Vec<Pick<'f>>, Option<AidSection>) {
    let (scenario, language) = (findings.scenario, findings.scenario.language);
    let pick = |level: &'f Level| {
        let results = ladder.results_at(level).filter(|(player, _)| !player.policy.looks_ahead());
        let rates = language.and(results.map(|(player, result)| {
            say!(language, "aid-rate-for", rate = Rate(result.range), player)
        }));
        let (number, values) = (LevelNumber(level.number), keys::values(scenario, &level.values));
        let about = AidLine::led(
            say!(language, "aid-level", level = number),
            say!(language, "aid-level-about", values, rates),
        );
        Pick {
            label: levels::label(language, ladder, level),
            about: about.stand_in_if(scenario.rests_on_stand_ins()),
            is_advised: level.number == ladder.advised().number,
            rules: &level.rules,
        }
    };
    let par = findings.duel.as_ref().filter(|duel| duel.has_learnt() && !duel.is_one_sided());
    let par = par.and_then(|duel| duel.par(ladder).level());
    let par = par.map(|level| say!(language, "aid-par", level = LevelNumber(level)));
    let remarks = chain!(par, levels::out_of_reach(scenario, ladder)).map(|remark| {
        AidPart::Text(AidLine::new(remark).stand_in_if(scenario.rests_on_stand_ins()))
    });
    let rule = say!(language, "ladder-about", rule = levels::score_rule(scenario));
    let note = AidLine::new(say!(language, "ladder-order"));
    let table = AidPart::Table(note, levels::values_table(scenario, ladder));
    let parts = chain!([AidPart::Text(AidLine::new(rule)), table], remarks).collect();
    let choosing = AidSection { heading: AidLine::new(say!(language, "aid-ladder")), parts };
    (ladder.levels.iter().map(pick).collect(), (!ladder.has_only_level_zero()).then_some(choosing))
}

pub(super) fn tuned<'f>(
    scenario: &Scenario,
    tuning: &'f Tuning,
) -> (Vec<Pick<'f>>, Option<AidSection>) {
    let language = scenario.language;
    let pick = |(index, tuned): (usize, &'f Tuned)| {
        let (target, changes) =
            (RoundPercent(tuned.target), keys::changes(scenario, &tuned.changes));
        let (rate, games) = (Rate(tuned.judgement.best_rate), Games::of(tuned.games));
        let (player, reached) =
            (&tuning.contenders[tuned.judgement.best], tuned.reach == Reach::Reached);
        let about = AidLine::led(
            say!(language, "aid-target", target),
            say!(language, "aid-tuned", changes, reached, player, rate, games),
        );
        Pick {
            label: language.show(target),
            about: about.stand_in_if(scenario.rests_on_stand_ins()),
            is_advised: index == tuning.targets.len() / 2,
            rules: &tuned.rules,
        }
    };
    (tuning.targets.iter().enumerate().map(pick).collect_vec(), None)
}
