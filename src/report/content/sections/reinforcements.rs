//! Reinforcements: by type, by game and by round.

use itertools::Itertools;

use crate::report::content::chart::{Body, Categories, Chart, ChartName, Unit, palette};
use crate::report::content::{Block, Teller};
use crate::report::wording::{Decimal, Games, provisions, say};
use crate::rules::Side;
use crate::sim::Detail;
use crate::study::Cell;

impl Teller<'_> {
    /// None where no figure can return.
    pub(crate) fn reinforcements_in_brief(&self) -> Option<Vec<Block>> {
        let best = self.best()?;
        provisions::returning(&best.variant.rules).next()?;
        let each = self.and(best.reinforcements().map(|(kind, games)| {
            let mean = Decimal(games.mean(), 2);
            say!(self, "reinforcements-of-type", figure = kind.name, mean)
        }));
        let (player, mean) = (&best.contender, Decimal(best.mean_reinforcements(), 2));
        Some(vec![Block::Text(say!(self, "reinforcements", player, mean, each))])
    }

    pub(crate) fn reinforcements(&self) -> Option<Vec<Block>> {
        let (mut blocks, best) = (self.reinforcements_in_brief()?, self.best()?);
        let legend = best.reinforcements().enumerate().map(|(index, (kind, _))| {
            let (figure, threshold) = (&kind.name, kind.reinforcement.0);
            (say!(self, "reinforcements-legend", figure, threshold), palette::of_series(index))
        });
        let (legend, games) = (legend.collect_vec(), Games::of(best.tally.games()));
        let chart = |name: ChartName, title: String, body: Body| {
            let subtitle = say!(self, "played-by", games, player = best.contender);
            Block::from(Chart { name, title, subtitle, legend: legend.clone(), body })
        };
        let title = say!(self, "reinforcements-chart");
        let mut details = vec![chart(ChartName::Reinforcements, title, self.per_game(best))];
        if let Some(closeup) = &self.findings.closeup {
            let by_round = self.by_round(&closeup.detail);
            details.push(chart(ChartName::Arrivals, say!(self, "arrivals-chart"), by_round));
        }
        blocks.push(Block::Fold(say!(self, "reinforcements-details"), details));
        Some(blocks)
    }

    fn per_game(&self, best: &Cell) -> Body {
        let tally = &best.tally;
        // The axis ends where no more than a game in five hundred is left, to spare it a long tail.
        let ends = best.reinforcements().filter_map(|(_, all)| all.last_above(tally.games() / 500));
        let last = ends.fold(1, usize::max);
        let shares = best.reinforcements().map(|(_, counts)| {
            counts.lumped_from(last).into_iter().map(|count| tally.per_game(count)).collect()
        });
        let categories = Categories::counts(say!(self, "axis-reinforcements"), last);
        Body::columns(say!(self, "axis-games"), Unit::Percent, categories, shares.collect())
    }

    fn by_round(&self, Detail { arrivals, games, .. }: &Detail) -> Body {
        let rules = &self.scenario.rules;
        let rounds = || 1..=usize::from(rules.mission.rounds);
        let means = rules.fielded(Side::Scorpion).into_iter().map(|(kind, _)| {
            let count = |round| arrivals.get(&kind).map_or(0, |all| all.count(round));
            rounds().map(|round| count(round) as f64 / *games as f64).collect()
        });
        let categories = Categories::even(say!(self, "axis-round"), rounds());
        Body::columns(say!(self, "axis-arrivals"), Unit::Number, categories, means.collect())
    }
}
