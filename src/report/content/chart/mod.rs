//! Charts as plain data, with no size and no pixel in them.

mod axis;
mod board;
mod body;
mod name;
pub(crate) mod palette;

pub(crate) use axis::{Axis, Categories, Unit};
pub(crate) use board::{WALL, board, board_key};
pub(crate) use body::{Body, HeatMap, Lane, Lanes, Mark, Outline, Plot, Series, Swatch};
pub(crate) use name::ChartName;
use palette::{Colour, FAIR_BAND};

use super::Teller;
use crate::report::wording::{Decimal, players, say};
use crate::stats::Estimate;
use crate::study::Contender;

#[derive(Clone, Debug)]
pub(crate) struct Chart {
    pub(crate) name: ChartName,
    pub(crate) title: String,
    pub(crate) subtitle: String,
    pub(crate) legend: Vec<(String, Colour)>,
    pub(crate) body: Body,
}

impl Chart {
    /// What the chart shows, for those who cannot see it.
    pub(crate) fn alternative(&self) -> String {
        let lanes = if let Body::Lanes(all) = &self.body { &all.lanes[..] } else { &[] };
        let noted = lanes.iter().filter(|lane| !lane.note.is_empty());
        let values = noted.map(|lane| format!(" {} ({}).", lane.label, lane.note));
        format!("{}. {}{}", self.title, self.subtitle, String::from_iter(values))
    }
}

impl Teller<'_> {
    /// Some players, or none, and then the fair band.
    pub(super) fn legend<'c>(
        &self,
        of: impl IntoIterator<Item = &'c Contender>,
    ) -> Vec<(String, Colour)> {
        let entry =
            |one: &Contender| (players::label(self.language, one), palette::of_policy(one.policy));
        let band = (say!(self, "legend-fair", band = self.band), FAIR_BAND);
        of.into_iter().map(entry).chain([band]).collect()
    }

    pub(super) fn player_lane(&self, player: &Contender, rate: Estimate) -> Lane {
        let label = players::label(self.language, player);
        Lane::rate(self.language, label, rate, palette::of_policy(player.policy))
    }

    /// Each of some fractions, written above its place in whole per cent.
    pub(super) fn figures(&self, shares: impl Iterator<Item = f64>) -> Series {
        Series::Figures(shares.map(|one| (one, self.show(Decimal(100.0 * one, 0)))).collect())
    }
}
