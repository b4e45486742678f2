//! How much the results owe to the stand-in values.

use super::{Section, Topic};
use crate::report::content::table::Table;
use crate::report::content::verdict::verdict_word;
use crate::report::render::chart::{
    Axis, Body, Chart, Half, Mark, Plot, Row, Rows, Series, Steps, Unit, band_in_legend, palette,
};
use crate::report::wording::text::{count, list, percent, points, points_interval};
use crate::scenario::Scenario;
use crate::study::{Robustness, Sensitivity, Spread, Swing, Verdict};

/// A variant's effect is said to hold if it is reversed in at most this share of the settings.
const RARELY: f64 = 0.05;
const LEADING_KEYS: usize = 3;
const BINS: usize = 20;

fn whole_percent(share: f64) -> String {
    // Rounding must not turn "nearly all" into "all".
    format!("{}%", (share * 1000.0).floor() / 10.0)
}

pub(super) fn look_up(scenario: &Scenario, sensitivity: &Sensitivity) -> Section {
    let Sensitivity { contender, swings, win_rate, .. } = sensitivity;
    if swings.is_empty() {
        let none = "No value has a range to try. List the doubtful ones under [assumed].";
        return Section::new(Topic::LookUp, [none.to_owned()], "");
    }
    let telling = swings.iter().take(LEADING_KEYS).filter(|swing| swing.difference.value != 0.0);
    let mut answers: Vec<String> = telling
        .map(|Swing { key, ends: [low, high], win_rates, .. }| {
            let [at_low, at_high] = win_rates.map(|rate| percent(rate.value));
            format!(
                "{key}: {contender} wins {at_low} if it is {low}, and {at_high} if it is {high}."
            )
        })
        .collect();
    if answers.is_empty() {
        answers.push(format!("No assumed value changes the win rate of {}.", contender));
    }
    let keys = scenario.open_assumptions().len();
    if swings.len() < keys {
        answers.push(format!(
            "Only {} of the {keys} assumed values were tried: others may matter more.",
            swings.len()
        ));
    }
    let colours = [palette::TEAL, palette::WINE];
    let rows =
        swings.iter().map(|Swing { key, ends: [low, high], win_rates, difference, .. }| {
            let bar = |end: usize, half: Half| {
                Mark::HalfBar([win_rate.value, win_rates[end].value], colours[end], half)
            };
            let marks = vec![bar(0, Half::Upper), bar(1, Half::Lower)];
            Row { label: format!("{key} ({low} to {high})"), note: points(difference.value), marks }
        });
    let band = scenario.fairness.band;
    let axis = Axis::win_rate_up_to(
        band,
        swings.iter().flat_map(|swing| swing.win_rates.map(|rate| rate.value)),
    );
    let chart = Chart {
        name: "tornado".to_owned(),
        title: "Each stand-in at both ends of its range".to_owned(),
        subtitle: format!(
            "{} with {} at each end. The line is its {} with the assumed values.",
            count(sensitivity.games_per_end, "game"),
            contender,
            percent(win_rate.value)
        ),
        legend: vec![
            ("low end".to_owned(), colours[0]),
            ("high end".to_owned(), colours[1]),
            band_in_legend(band),
        ],
        body: Body::Rows(Rows { axis, reference: Some(win_rate.value), rows: rows.collect() }),
    };
    let row = |Swing { key, ends: [low, high], win_rates, difference, .. }: &Swing| {
        let [at_low, at_high] = win_rates.map(|rate| percent(rate.value));
        [
            key.to_string(),
            format!("{low} to {high}"),
            at_low,
            at_high,
            points(difference.value),
            points_interval(*difference),
        ]
    };
    let level = format!("{}% interval", scenario.fairness.confidence.level());
    let table = Table::new(["Stand-in"]).numbers(["Range", "At low", "At high", "Swing", &level]);
    let reading = format!(
        "Each assumed value is moved alone to both ends of its plausible range, for {} with {}. \
         The swing is the change from the low end to the high one, in points: look the top ones up first.",
        count(sensitivity.games_per_end, "game"),
        contender
    );
    Section::new(Topic::LookUp, answers, reading)
        .charts([chart])
        .table(table.rows(swings.iter().map(row)))
}

pub(super) fn robustness(scenario: &Scenario, sensitivity: &Sensitivity) -> Option<Section> {
    let (spread, policy) = (sensitivity.spread.as_ref()?, &sensitivity.contender);
    let mut answers: Vec<String> = Vec::new();
    if let Some([_, low, median, high, _]) =
        spread.win_rates().map(|rates| rates.outline().map(percent))
    {
        let verdicts = Verdict::ALL
            .map(|one| format!("{} in {}", verdict_word(one), whole_percent(spread.share(one))));
        let [below, within, above] =
            spread.shares_around(scenario.fairness.band).map(whole_percent);
        answers.push(format!(
            "With all the assumed values drawn together, {policy} wins between {low} and {high} in nine \
             of ten settings, and {median} in the middle one. Its rate is below the fair band in \
             {below} of the settings, within it in {within} and above it in {above}."
        ));
        answers.push(format!(
            "A verdict needs the whole interval on one side of an edge. With {} for each, it is {} of \
             the settings.",
            count(spread.games_per_setting, "game"),
            list(verdicts)
        ));
    }
    answers.extend(what_holds(spread));
    answers.extend(spread.unplayable.first().map(|why| {
        format!(
            "{} of the {} drawn cannot be played; the first because of {why}.",
            spread.unplayable.len(),
            count(spread.drawn(), "setting")
        )
    }));
    let subtitle = format!(
        "{} of {} each, with {policy}.",
        count(spread.settings.len(), "setting"),
        count(spread.games_per_setting, "game")
    );
    let reading = format!(
        "{} of the stand-ins were drawn across their ranges, and each played {} for each variant. These \
         are shares of sampled settings, not probabilities; and a small effect can change sign by luck.",
        count(spread.drawn(), "setting"),
        count(spread.games_per_setting, "game"),
    );
    let section = Section::new(Topic::Robustness, answers, reading)
        .charts([histogram(scenario, spread, &subtitle)]);
    if spread.variants.is_empty() {
        return Some(section);
    }
    let row = |variant: &Robustness| {
        let [least, low, _, high, most] = variant.effects.outline().map(points);
        let ranges = [format!("{low} to {high}"), format!("{least} to {most}")];
        [variant.variant.clone(), points(variant.own_effect)]
            .into_iter()
            .chain(ranges)
            .chain([variant.same_sign_share(), variant.no_effect_share()].map(whole_percent))
    };
    let table = Table::new(["Variant"]).numbers([
        "Effect here",
        "Nine in ten",
        "All settings",
        "Keeps its sign",
        "No effect",
    ]);
    Some(
        section
            .charts([effects(sensitivity, spread, &subtitle)])
            .table(table.rows(spread.variants.iter().map(row))),
    )
}

fn what_holds(spread: &Spread) -> Vec<String> {
    let holds = |variant: &Robustness| match variant.own_effect == 0.0 {
        true => variant.no_effect_share() >= 1.0 - RARELY,
        false => variant.reversal_share() <= RARELY && variant.same_sign_share() > 0.5,
    };
    let group = |lead: &str, belongs: &dyn Fn(&Robustness) -> bool| {
        let names = spread.variants.iter().filter(|variant| belongs(variant));
        let names = list(names.map(|variant| format!("“{}”", variant.variant)));
        (!names.is_empty()).then(|| format!("{lead}: {names}."))
    };
    let rarely = format!("at most {} of them", whole_percent(RARELY));
    let groups = [
        group(&format!("Good for the Griffons in most settings, and bad in {rarely}"), &|one| {
            holds(one) && one.own_effect > 0.0
        }),
        group(&format!("Bad for the Griffons in most settings, and good in {rarely}"), &|one| {
            holds(one) && one.own_effect < 0.0
        }),
        group(&format!("Without effect in most settings, and with one in {rarely}"), &|one| {
            holds(one) && one.own_effect == 0.0
        }),
        group("Too small or too unsteady to tell", &|one| !holds(one)),
    ];
    groups.into_iter().flatten().collect()
}

fn histogram(scenario: &Scenario, spread: &Spread, subtitle: &str) -> Chart {
    let band = scenario.fairness.band;
    let mut shares: Vec<f64> = vec![0.0; BINS];
    for setting in &spread.settings {
        shares[((setting.win_rate * BINS as f64) as usize).min(BINS - 1)] +=
            1.0 / spread.settings.len() as f64;
    }
    let steps = Steps::bins("Griffon win rate", BINS, band);
    let colour = palette::TEAL;
    Chart {
        name: "spread".to_owned(),
        title: "The win rate over the drawn settings".to_owned(),
        subtitle: subtitle.to_owned(),
        legend: vec![band_in_legend(band)],
        body: Body::Plot(Plot {
            axis: Axis::fitting("Share of settings", Unit::Percent, shares.clone()),
            steps,
            series: vec![Series::Grouped(vec![(shares, colour)])],
        }),
    }
}

fn effects(sensitivity: &Sensitivity, spread: &Spread, subtitle: &str) -> Chart {
    const MOST_ROWS: usize = 40;
    let colour = palette::of_player(sensitivity.contender.player);
    let pale = palette::blend(palette::PAPER, colour, 0.3);
    let shown = || spread.variants.iter().take(MOST_ROWS);
    let rows = shown().map(|variant| {
        let [least, low, _, high, most] = variant.effects.outline();
        let marks = vec![
            Mark::Bar([least, most], pale, String::new()),
            Mark::Bar([low, high], colour, String::new()),
        ];
        Row {
            label: variant.variant.clone(),
            note: whole_percent(variant.same_sign_share()),
            marks,
        }
    });
    let ends = shown().flat_map(|variant| variant.effects.outline());
    let axis =
        Axis::fitting("Change in the Griffon win rate, in percentage points", Unit::Points, ends);
    Chart {
        name: "robustness".to_owned(),
        title: "Each variant's effect over the drawn settings".to_owned(),
        subtitle: format!(
            "{subtitle} The figure is the share of settings in which the effect keeps its sign."
        ),
        legend: vec![
            ("nine in ten settings".to_owned(), colour),
            ("all settings".to_owned(), pale),
        ],
        body: Body::Rows(Rows { axis, reference: Some(0.0), rows: rows.collect() }),
    }
}
