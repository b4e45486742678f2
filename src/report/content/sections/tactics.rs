//! Cheap tricks: mindless plans that win too often.

use crate::report::content::{Block, Teller};
use crate::report::wording::{Games, Percent, say};
use crate::study::Loophole;

impl Teller<'_> {
    /// For the opening: the plans that do too well.
    pub(crate) fn cheap_trick(&self) -> Option<String> {
        let plans = &self.findings.closeup.as_ref()?.loopholes;
        let mut notable = plans.iter().filter(|plan| plan.is_notable());
        let plan = notable.next()?;
        let (name, rate) = (&plan.contender.title, Percent(plan.wins.rate()));
        let (beats, nears) = (plan.beats_every_script, plan.nears_the_trained_player);
        let (others, each) = (notable.clone().count(), self.rates_of(notable));
        Some(say!(self, "loophole", name, rate, beats, nears, others, each))
    }

    pub(super) fn every_plan(&self) -> Option<Block> {
        let plans = &self.findings.closeup.as_ref()?.loopholes;
        let (games, each) = (Games::of(plans.first()?.wins.trials), self.rates_of(plans.iter()));
        Some(Block::Text(say!(self, "loopholes", games, each)))
    }

    fn rates_of<'l>(&self, plans: impl Iterator<Item = &'l Loophole>) -> String {
        self.and(plans.map(|Loophole { contender, wins, .. }| {
            say!(self, "loophole-rate", name = contender.title, rate = Percent(wins.rate()))
        }))
    }
}
