//! Reinforcements: by type, by game and by round.

use itertools::Itertools;

use crate::report::content::chart::{
    Axis, Body, Categories, Chart, ChartName, Series, Unit, palette,
};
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
        let (player, mean) = (best.contender, Decimal(best.mean_reinforcements(), 2));
        Some(vec![Block::Text(say!(self, "reinforcements", player, mean, each))])
    }

    pub(crate) fn reinforcements(&self) -> Option<Vec<Block>> {
        let (mut blocks, best) = (self.reinforcements_in_brief()?, self.best()?);
        let legend = best.reinforcements().enumerate().map(|(index, (kind, _))| {
            let (figure, threshold) = (&kind.name, kind.reinforcement.0);
            (say!(self, "reinforcements-legend", figure, threshold), palette::of_series(index))
        });
        let (legend, games) = (legend.collect_vec(), Games::of(best.result.tally.games()));
        let chart = |name: ChartName, title: String, body: Body| {
            let subtitle = say!(self, "played-by", games, player = best.contender);
            Block::from(Chart { name, title, subtitle, legend: legend.clone(), body })
        };
        let title = say!(self, "reinforcements-chart");
        let mut details = vec![chart(ChartName::Reinforcements, title, self.per_game(best))];
        if let Some(closeup) = &self.findings.closeup {
            let by_round = self.by_round(best, &closeup.detail);
            details.push(chart(ChartName::Arrivals, say!(self, "arrivals-chart"), by_round));
        }
        blocks.push(Block::Fold(say!(self, "reinforcements-details"), details));
        Some(blocks)
    }

    fn per_game(&self, best: Cell<'_>) -> Body {
        let tally = &best.result.tally;
        // The axis ends where no more than a game in five hundred is left, to spare it a long tail.
        let ends = best.reinforcements().filter_map(|(_, all)| all.last_above(tally.games() / 500));
        let last = ends.fold(1, usize::max);
        let groups = best.reinforcements().enumerate().map(|(index, (_, counts))| {
            let shares = counts.lumped_from(last).into_iter().map(|count| tally.per_game(count));
            (shares.collect_vec(), palette::of_series(index))
        });
        let groups = groups.collect_vec();
        let axis =
            Axis::shares(say!(self, "axis-games"), groups.iter().flat_map(|one| one.0.clone()));
        let categories = Categories::counts(say!(self, "axis-reinforcements"), last);
        Body::plot(axis, categories, vec![Series::Grouped(groups)])
    }

    fn by_round(&self, best: Cell<'_>, detail: &Detail) -> Body {
        let rules = &best.variant.rules;
        let rounds = || 1..=usize::from(rules.mission.rounds);
        let types = rules.fielded(Side::Scorpion).into_iter().enumerate();
        let layers = types.map(|(index, (profile, _))| {
            let arrivals = |round| detail.arrivals.get(&profile).map_or(0, |all| all.count(round));
            let means = rounds().map(|round| arrivals(round) as f64 / detail.games as f64);
            (means.collect_vec(), palette::of_series(index))
        });
        let layers = layers.collect_vec();
        let tops = rounds().map(|round| layers.iter().map(|(means, _)| means[round - 1]).sum());
        let axis = Axis::fitting(say!(self, "axis-arrivals"), Unit::Number, tops);
        let categories = Categories::even(say!(self, "axis-round"), rounds());
        Body::plot(axis, categories, vec![Series::Stacked(layers)])
    }
}
