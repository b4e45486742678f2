//! How and when games end, and on which task they are lost.

use itertools::{Itertools, chain};

use crate::game::Outcome;
use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, palette};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Decimal, Games, Percent, Rulebook, capitalise, players, say};

impl Teller<'_> {
    pub(crate) fn endings(&self) -> Option<Vec<Block>> {
        let (all, mut blocks) = (self.comparison?, self.endings_in_brief()?);
        let lanes = all.baseline().cells.iter().map(|cell| {
            let parts = Outcome::ALL.map(|outcome| {
                let share = cell.tally.share(outcome).rate();
                (share, palette::of_outcome(outcome), self.show(Percent(share)))
            });
            Lane::stacked(players::label(self.language, &cell.contender), parts)
        });
        let chart = Chart {
            name: ChartName::Endings,
            title: say!(self, "endings-chart"),
            subtitle: say!(self, "endings-chart-about", games = Games::of(all.games)),
            legend: Outcome::ALL.map(|one| (self.show(one), palette::of_outcome(one))).into(),
            body: Body::lanes(Axis::whole(say!(self, "axis-games")), None, lanes),
        };
        blocks.push(Block::Fold(say!(self, "endings-details"), vec![chart.into()]));
        Some(blocks)
    }

    pub(crate) fn endings_in_brief(&self) -> Option<Vec<Block>> {
        let best = self.best()?;
        let (player, rules, tally) = (&best.contender, &best.variant.rules, &best.tally);
        // A game that the mission loses is counted as one of the two ways, though nobody falls.
        let how_lost = if let Some(fault) = &self.findings.mission_fault {
            let (lost, share) = (Percent(1.0 - tally.wins().rate()), Percent(fault.lost.rate()));
            let games = Games::of(fault.lost.trials);
            say!(self, "endings-by-mission", player, lost, share, games)
        } else {
            let lost = tally.games() - tally.wins().successes;
            let casualties = Percent(tally.share(Outcome::Casualties).rate());
            let time = Percent(tally.share(Outcome::Time).rate());
            say!(self, "endings", player, lost, casualties, time)
        };
        let mean = |total: u64, places: usize| Decimal(tally.per_game(total), places);
        let (rounds, griffons) = (mean(tally.rounds, 1), mean(tally.griffons_lost, 1));
        let length = say!(self, "endings-length", rounds, limit = rules.mission.rounds, griffons);
        let traps = (rules.mission.triggers.iter().any(|trigger| trigger.wounds > 0))
            .then(|| say!(self, "endings-traps", wounds = mean(tally.trap_wounds, 2)));
        let told = Block::Text(chain!([how_lost, length], traps).join(" "));

        let (tasks, lost) = (Rulebook::new(self.language, rules).tasks(), &tally.lost_on);
        if lost.total() == 0 {
            return Some(vec![told]);
        }
        let share = |task: usize| Percent::of(lost.count(task), lost.total());
        let mut table = Table::of(self.language, 0..tasks.len());
        table.words(say!(self, "column-lost-on"), |task| capitalise(&tasks[task]));
        table.numbers(say!(self, "column-share-of-losses"), share);
        table.numbers(say!(self, "column-games"), |task| lost.count(task));
        Some(vec![told, table.into()])
    }
}
