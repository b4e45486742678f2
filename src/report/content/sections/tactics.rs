//! Cheap tricks: mindless plans that win too often.

use crate::report::content::section::Block;
use crate::report::wording::say;
use crate::report::wording::values::{Games, Percent};
use crate::study::{Findings, Loophole};
use crate::wording::Language;

fn loopholes<'f>(findings: &'f Findings<'_>) -> &'f [Loophole] {
    findings.closeup.as_ref().map_or(&[], |closeup| &closeup.loopholes)
}

fn each<'l>(language: Language, plans: impl Iterator<Item = &'l Loophole>) -> String {
    language.and(plans.map(|plan| {
        say!(
            language,
            "loophole-rate",
            name = plan.contender.title,
            rate = Percent(plan.wins.rate())
        )
    }))
}

/// For the opening: the plans that do too well.
pub(crate) fn cheap_trick(findings: &Findings<'_>) -> Option<String> {
    let language = findings.scenario.language;
    let mut notable = loopholes(findings).iter().filter(|plan| plan.is_notable());
    let plan = notable.next()?;
    Some(say!(
        language,
        "loophole",
        name = plan.contender.title,
        rate = Percent(plan.wins.rate()),
        beats = plan.beats_every_script,
        nears = plan.nears_the_trained_player,
        others = notable.clone().count(),
        each = each(language, notable),
    ))
}

pub(super) fn every_plan(findings: &Findings<'_>) -> Option<Block> {
    let (language, plans) = (findings.scenario.language, loopholes(findings));
    let (games, each) = (Games::of(plans.first()?.wins.trials), each(language, plans.iter()));
    Some(Block::Text(say!(language, "loopholes", games, each)))
}
