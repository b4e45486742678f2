//! The values to play with: a ladder's levels, or what a tuning found.

use itertools::chain;

use super::section::{AidLine, AidPart, AidSection};
use crate::report::content::{LevelNumber, Teller, levels};
use crate::report::wording::{Games, Rate, RoundPercent, keys, say};
use crate::rules::Rules;
use crate::study::{Ladder, Reach, Tuning};

/// Values that the reader may have the sheet made for.
pub(crate) struct Pick<'f> {
    /// On its button.
    pub(crate) label: String,
    /// Its name, its values and how often they are won.
    pub(crate) about: AidLine,
    pub(crate) is_advised: bool,
    pub(super) rules: &'f Rules,
}

impl<'f> Teller<'f> {
    pub(super) fn level_picks(&self, ladder: &'f Ladder) -> Vec<Pick<'f>> {
        let picks = ladder.levels.iter().map(|level| {
            let results = ladder.results_at(level).filter(|(one, _)| !one.policy.looks_ahead());
            let rates = self.and(results.map(|(player, result)| {
                say!(self, "aid-rate-for", rate = Rate(result.range), player)
            }));
            let values = keys::values(self.scenario, &level.values);
            let lead = say!(self, "aid-level", level = LevelNumber(level.number));
            let about = self.measured(lead, say!(self, "aid-level-about", values, rates));
            let is_advised = level.number == ladder.advised().number;
            Pick { label: self.level_label(ladder, level), about, is_advised, rules: &level.rules }
        });
        picks.collect()
    }

    pub(super) fn tuned_picks(&self, tuning: &'f Tuning) -> Vec<Pick<'f>> {
        let picks = tuning.targets.iter().enumerate().map(|(index, tuned)| {
            let (target, reached) = (RoundPercent(tuned.target), tuned.reach == Reach::Reached);
            let (player, rate, games) =
                (&tuned.contender, Rate(tuned.rate), Games::of(tuned.games));
            let changes = keys::changes(self.scenario, &tuned.changes);
            let about = say!(self, "aid-tuned", changes, reached, player, rate, games);
            let about = self.measured(say!(self, "aid-target", target), about);
            let is_advised = index == tuning.targets.len() / 2;
            Pick { label: self.show(target), about, is_advised, rules: &tuned.rules }
        });
        picks.collect()
    }

    /// How to choose among a ladder's levels, if it has several.
    pub(super) fn choosing(&self) -> Option<AidSection> {
        let ladder = self.findings.ladder.as_ref().filter(|one| !one.has_only_level_zero())?;
        let duel =
            self.findings.duel.as_ref().filter(|one| one.has_learnt() && !one.is_one_sided());
        let par = duel.and_then(|duel| duel.par(ladder));
        let par = par.map(|level| say!(self, "aid-par", level = LevelNumber(level)));
        let remarks = chain!(par, self.out_of_reach(ladder));
        let remarks = remarks.map(|remark| AidPart::Text(self.measured(String::new(), remark)));
        let rule = say!(self, "ladder-about", rule = levels::score_rule(self.language, self.band));
        let table =
            AidPart::Table(say!(self, "ladder-order").into(), self.values_table(ladder).table);
        let parts = chain!([AidPart::Text(rule.into()), table], remarks).collect();
        Some(AidSection { heading: say!(self, "aid-ladder").into(), parts })
    }

    /// What games have shown is a stand-in as soon as any of their rules is.
    fn measured(&self, lead: String, text: String) -> AidLine {
        AidLine { lead, text, is_stand_in: self.scenario.rests_on_stand_ins() }
    }
}
