//! Which variants keep their effect whatever the stand-in values are.

use super::stand_ins::settings_played;
use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, Lanes, Mark, palette};
use crate::report::content::section::Block;
use crate::report::wording::say;
use crate::report::wording::values::Share;
use crate::scenario::Scenario;
use crate::study::{Robustness, Sensitivity, Spread, Steadiness};

/// The sentences name them all.
const VARIANTS_IN_CHART: usize = 24;

pub(crate) fn in_full(scenario: &Scenario, sensitivity: &Sensitivity) -> Vec<Block> {
    let spread = sensitivity.spread.as_ref().filter(|spread| !spread.variants.is_empty());
    let (language, Some(spread)) = (scenario.language, spread) else { return Vec::new() };
    let details = vec![
        Block::Text(say!(language, "robustness")),
        Block::Points(groups(scenario, spread)),
        chart(scenario, sensitivity, spread).into(),
    ];
    vec![Block::Fold(say!(language, "robustness-details"), details)]
}

fn groups(scenario: &Scenario, spread: &Spread) -> Vec<String> {
    let language = scenario.language;
    let group = |steadiness: Steadiness| {
        let members = spread.variants.iter().filter(|variant| variant.steadiness == steadiness);
        let names =
            language.and(members.map(|variant| say!(language, "quoted", name = variant.variant)));
        (!names.is_empty())
            .then(|| say!(language, "robustness-group", steadiness = steadiness.word(), names))
    };
    Steadiness::ALL.into_iter().filter_map(group).collect()
}

/// The shares of the settings in which it is shown to help, cannot be told, and is shown to hurt.
fn shares(variant: &Robustness) -> [f64; 3] {
    let share = |settings: usize| settings as f64 / variant.effects.len() as f64;
    [share(variant.gains), variant.unclear_share(), share(variant.losses)]
}

fn titles(scenario: &Scenario) -> [String; 3] {
    let language = scenario.language;
    [
        say!(language, "column-helps"),
        say!(language, "column-cannot-tell"),
        say!(language, "column-hurts"),
    ]
}

fn chart(scenario: &Scenario, sensitivity: &Sensitivity, spread: &Spread) -> Chart {
    let (language, colours) = (scenario.language, [palette::TEAL, palette::RULE, palette::WINE]);
    let lanes = spread.variants.iter().take(VARIANTS_IN_CHART).map(|variant| {
        let parts = shares(variant).into_iter().zip(colours);
        let parts = parts.map(|(share, colour)| (share, colour, language.show(Share(share))));
        Lane::new(language.show(&variant.variant), String::new(), Mark::stacked(parts))
    });
    let cut = spread.variants.len() > VARIANTS_IN_CHART;
    Chart {
        name: ChartName::Robustness,
        title: say!(language, "robustness-chart", cut, shown = VARIANTS_IN_CHART),
        subtitle: settings_played(scenario, sensitivity, spread),
        legend: titles(scenario).into_iter().zip(colours).collect(),
        body: Body::Lanes(Lanes::new(Axis::whole(say!(language, "axis-settings")), lanes)),
    }
}
