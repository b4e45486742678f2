//! When games are decided, how often they turn, and the games that a report offers to watch.

use crate::game::Outcome;
use crate::report::content::chart::{Axis, Body, Categories, Chart, ChartName, Series, palette};
use crate::report::content::{Block, Teller, section::Link};
use crate::report::file_names::showcase_file;
use crate::report::wording::{Games, Percent, say};

impl Teller<'_> {
    pub(crate) fn tension(&self) -> Option<Vec<Block>> {
        let tension = self.findings.closeup.as_ref()?.tension.as_ref()?;
        let (player, rounds) = (&self.best()?.contender, self.scenario.rules.mission.rounds);
        let decided = tension.decided_by_round.clone();
        let half = decided.iter().take_while(|&&share| share < 0.5).count();
        let (share, round) = (Percent(decided[half]), half + 1);
        let [comebacks, collapses] = [tension.comeback_share, tension.collapse_share].map(Percent);
        let answer = say!(self, "tension", player, share, round, rounds, comebacks, collapses);
        let figures = self.figures(decided.iter().copied());
        let series = vec![Series::Columns(vec![(decided, palette::TEAL)]), figures];
        let categories = Categories::even(say!(self, "axis-round"), 1..=rounds);
        let chart = Chart {
            name: ChartName::Tension,
            title: say!(self, "tension-chart"),
            subtitle: say!(self, "tension-chart-about", games = Games::of(tension.games)),
            legend: Vec::new(),
            body: Body::plot(Axis::whole(say!(self, "axis-games")), categories, series),
        };
        Some(vec![Block::Text(answer), chart.into()])
    }

    pub(crate) fn replays(&self) -> Option<Vec<Block>> {
        let replays = &self.findings.closeup.as_ref()?.replays;
        let links = replays.iter().map(|(showcase, replay)| {
            let (won, round) = (replay.outcome == Outcome::Win, replay.rounds());
            let title = say!(self, "showcase", showcase = showcase.word());
            let about = say!(self, "showcase-about", game = replay.game, won, round);
            Link { file: showcase_file(*showcase), title, about }
        });
        (!replays.is_empty()).then(|| vec![Block::Links(say!(self, "showcases"), links.collect())])
    }
}
