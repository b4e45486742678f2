//! Who plays the Griffons, down to the mindless plans, and how often each of them wins.

use itertools::{Itertools, chain};

use crate::game::Outcome;
use crate::report::content::chart::{Axis, Body, Chart, ChartName};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::players::{description, label, manner};
use crate::report::wording::{Decimal, Games, Interval, Percent, Rate, say};
use crate::stats::Estimate;
use crate::study::{Cell, Comparison, Loophole, SkillLevel};

/// Unless it was asked for by name, a player is not shown on fewer games than this.
const FEWEST_GAMES: u64 = 100;

impl<'f> Teller<'f> {
    /// The kinds of player in a report whose figures are worth a reader's time.
    pub(crate) fn kinds(self) -> impl Iterator<Item = &'f SkillLevel> {
        self.findings.skill.iter().filter(move |SkillLevel { contender, wins, .. }| {
            wins.trials >= FEWEST_GAMES.min(self.findings.games)
                || self.findings.policies.contains(&contender.name)
        })
    }

    pub(crate) fn players(&self) -> Option<Vec<Block>> {
        let all = self.comparison?;
        let is_compared = |policy| all.contenders().any(|other| other.policy == policy);
        let apart = self.kinds().filter(|one| !is_compared(one.contender.policy)).collect_vec();
        let compared = all.baseline().cells.iter().map(|it| (&it.contender, self.range(all, it)));
        let others = apart.iter().map(|one| (&one.contender, one.judgement.best_rate));
        let mut rates = compared.chain(others).collect_vec();
        rates.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));

        let fewer = self.and(apart.iter().map(|one| {
            say!(self, "games-for", games = Games::of(one.wins.trials), player = one.contender)
        }));
        let (games, others, confidence) = (Games::of(all.games), apart.len(), self.confidence);
        let lanes = rates.iter().map(|&(player, rate)| self.player_lane(player, rate));
        let chart = Chart {
            name: ChartName::WinRates,
            title: say!(self, "players-chart"),
            subtitle: say!(self, "players-chart-about", games, others, fewer, confidence),
            legend: self.legend([]),
            body: Body::lanes(Axis::win_rate(self.scenario), None, lanes),
        };

        let siege = !self.scenario.rules.mission.has_tasks();
        let about = Block::Text(say!(self, "players-described", siege));
        let described = rates.iter().map(|(player, _)| description(self.scenario, player));
        let mut details = vec![chart.into(), about, Block::Points(described.collect())];
        details.extend(chain!(self.players_in_brief()?, self.every_plan()));
        // A report's opening has drawn the main players already.
        let lead = if self.findings.skill.is_empty() {
            details.remove(0)
        } else {
            let each = self.and(self.kinds().map(|one| manner(self.language, &one.contender)));
            Block::Text(say!(self, "players-who", each))
        };
        Some(vec![lead, Block::Fold(say!(self, "players-details"), details)])
    }

    pub(crate) fn players_in_brief(&self) -> Option<Vec<Block>> {
        let all = self.comparison?;
        let range = say!(self, "column-range", confidence = self.confidence);
        let mut table = Table::of(self.language, all.baseline().cells.iter());
        table.words(say!(self, "column-player"), |cell| label(self.language, &cell.contender));
        table.numbers(say!(self, "column-wins"), |cell| Rate(self.range(all, cell)));
        table.numbers(range, |cell| Interval(self.range(all, cell)));
        for loss in [Outcome::Casualties, Outcome::Time] {
            table.numbers(self.show(loss), |cell| Percent(cell.tally.share(loss).rate()));
        }
        let mean = |mean: f64| Decimal(mean, 2);
        table.numbers(say!(self, "column-reinforcements"), |cell| mean(cell.mean_reinforcements()));
        table.numbers(say!(self, "column-mean-bonus"), |one| mean(one.tally.bonuses.mean()));
        let about = say!(self, "players-table-about", games = Games::of(all.games));
        Some(vec![table.into(), Block::Note(about)])
    }

    /// A player with a verdict has that verdict's range wherever it is shown, so it has only one.
    fn range(&self, all: &Comparison, cell: &Cell) -> Estimate {
        let policy = cell.contender.policy;
        match self.findings.skill.iter().find(|one| one.contender.policy == policy) {
            _ if policy == all.best().contender.policy => all.baseline().judgement.best_rate,
            Some(kind) => kind.judgement.best_rate,
            None => cell.win_rate,
        }
    }

    /// For the opening: the mindless plans that do too well.
    pub(crate) fn cheap_trick(&self) -> Option<String> {
        let plans = &self.findings.closeup.as_ref()?.loopholes;
        let mut notable = plans.iter().filter(|plan| plan.is_notable());
        let plan = notable.next()?;
        let (name, rate) = (&plan.contender.title, Percent(plan.wins.rate()));
        let (beats, nears) = (plan.beats_every_script, plan.nears_the_trained_player);
        let (others, each) = (notable.clone().count(), self.rates_of(notable));
        Some(say!(self, "loophole", name, rate, beats, nears, others, each))
    }

    fn every_plan(&self) -> Option<Block> {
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
