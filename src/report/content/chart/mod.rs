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

use crate::report::wording::players::label;
use crate::report::wording::say;
use crate::scenario::Scenario;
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
        let lanes = match &self.body {
            Body::Lanes(Lanes { lanes, .. }) => &lanes[..],
            Body::Plot(_) | Body::HeatMap(_) => &[],
        };
        let noted = lanes.iter().filter(|lane| !lane.note.is_empty());
        let values: String =
            noted.map(|lane| format!(" {} ({}).", lane.label, lane.note)).collect();
        format!("{}. {}{values}", self.title, self.subtitle)
    }
}

pub(crate) fn band_in_legend(scenario: &Scenario) -> (String, Colour) {
    (say!(scenario.language, "legend-fair", band = scenario.fairness.band), FAIR_BAND)
}

/// Some players, and then the fair band.
pub(crate) fn players_in_legend<'c>(
    scenario: &Scenario,
    players: impl IntoIterator<Item = &'c Contender>,
) -> Vec<(String, Colour)> {
    let entry = |one: &Contender| (label(scenario.language, one), palette::of_policy(one.policy));
    players.into_iter().map(entry).chain([band_in_legend(scenario)]).collect()
}
