//! How much the win rate owes to the stand-in values.

use crate::report::content::chart::{
    Axis, Body, Categories, Chart, ChartName, Lane, Lanes, Mark, Plot, Series, Unit,
    band_in_legend, palette,
};
use crate::report::content::section::Block;
use crate::report::content::table::Table;
use crate::report::wording::text::capitalise;
use crate::report::wording::values::{Games, Percent, Points, PointsInterval, Share};
use crate::report::wording::{keys, say};
use crate::scenario::Scenario;
use crate::study::{Scatter, Sensitivity, Spread, Swing};

/// The table has them all.
const KEYS_IN_CHART: usize = 12;
const BINS: usize = 20;

/// All the assumed values drawn together.
pub(crate) fn spread(scenario: &Scenario, sensitivity: &Sensitivity) -> Vec<Block> {
    let (language, Some(spread)) = (scenario.language, &sensitivity.spread) else {
        return Vec::new();
    };
    let mut blocks: Vec<Block> = range(scenario, sensitivity).into_iter().collect();
    let mut details: Vec<Block> = Vec::new();
    if let Some(Scatter::Real(_)) = spread.scatter() {
        details.push(histogram(scenario, sensitivity, spread).into());
    }
    if let Some(why) = spread.unplayable.first() {
        let (count, drawn) = (spread.unplayable.len(), spread.drawn());
        blocks.push(Block::Text(say!(language, "spread-unplayable", count, drawn)));
        details.push(Block::Text(say!(language, "spread-unplayable-why", why)));
    }
    if !details.is_empty() {
        blocks.push(Block::Fold(say!(language, "spread-details"), details));
    }
    blocks
}

fn range(scenario: &Scenario, sensitivity: &Sensitivity) -> Option<Block> {
    let (language, spread) = (scenario.language, sensitivity.spread.as_ref()?);
    let (settings, games) = (spread.settings.len(), Games::of(spread.games_per_setting));
    let [below, within, above] = spread.shares_around(scenario.fairness.band).map(Share);
    let player = &sensitivity.contender;
    let found = match spread.scatter()? {
        Scatter::None => say!(language, "spread-none", player),
        Scatter::Luck => say!(language, "spread-luck", player),
        Scatter::Real([low, median, high]) => say!(
            language,
            "spread-real",
            player,
            same = low == high,
            low = Percent(low),
            high = Percent(high),
            median = Percent(median),
            below,
            within,
            above,
        ),
    };
    Some(Block::Text(say!(language, "spread", settings, games, found)))
}

fn histogram(scenario: &Scenario, sensitivity: &Sensitivity, spread: &Spread) -> Chart {
    let language = scenario.language;
    let mut shares: Vec<f64> = vec![0.0; BINS];
    for setting in &spread.settings {
        shares[((setting.win_rate * BINS as f64) as usize).min(BINS - 1)] +=
            1.0 / spread.settings.len() as f64;
    }
    Chart {
        name: ChartName::Spread,
        title: say!(language, "spread-chart"),
        subtitle: settings_played(scenario, sensitivity, spread),
        legend: vec![band_in_legend(scenario)],
        body: Body::Plot(Plot {
            axis: Axis::fitting(say!(language, "axis-settings"), Unit::Percent, shares.clone()),
            categories: Categories::win_rate_bins(scenario, BINS),
            series: vec![Series::Grouped(vec![(shares, palette::TEAL)])],
        }),
    }
}

pub(super) fn settings_played(
    scenario: &Scenario,
    sensitivity: &Sensitivity,
    spread: &Spread,
) -> String {
    say!(
        scenario.language,
        "spread-played",
        settings = spread.settings.len(),
        games = Games::of(spread.games_per_setting),
        player = sensitivity.contender,
    )
}

/// Each assumed value alone.
pub(crate) fn look_up(scenario: &Scenario, sensitivity: &Sensitivity) -> Vec<Block> {
    let (language, mut blocks) = (scenario.language, leading_keys(scenario, sensitivity));
    if !sensitivity.swings.is_empty() {
        let details = vec![
            Block::Table(table(scenario, sensitivity)),
            Block::Note(say!(language, "look-up-table-about")),
        ];
        blocks.push(tornado(scenario, sensitivity).into());
        blocks.push(Block::Fold(say!(language, "look-up-details"), details));
    }
    blocks
}

pub(crate) fn leading_keys(scenario: &Scenario, sensitivity: &Sensitivity) -> Vec<Block> {
    let (language, Sensitivity { contender, swings, .. }) = (scenario.language, sensitivity);
    if swings.is_empty() {
        return vec![Block::Text(say!(language, "look-up-nothing"))];
    }
    let tell = |Swing { key, ends, win_rates, games, .. }: &Swing| {
        say!(
            language,
            "look-up-key",
            key = capitalise(&keys::key(scenario, key)),
            low = ends[0],
            high = ends[1],
            at_low = Percent(win_rates[0].value),
            at_high = Percent(win_rates[1].value),
            games = Games::of(*games),
        )
    };
    let points: Vec<String> =
        swings.iter().filter(|swing| swing.is_clear()).take(Swing::LEADING).map(tell).collect();
    let mut blocks = match points.is_empty() {
        true => vec![Block::Text(say!(language, "look-up-none-clear", player = contender))],
        false => {
            vec![Block::Text(say!(language, "look-up", player = contender)), Block::Points(points)]
        }
    };
    let (tried, all) = (swings.len(), scenario.open_assumptions().len());
    if tried < all {
        blocks.push(Block::Text(say!(language, "look-up-partial", tried, all)));
    }
    blocks
}

fn tornado(scenario: &Scenario, sensitivity: &Sensitivity) -> Chart {
    let (language, own) = (scenario.language, sensitivity.win_rate.value);
    let shown = &sensitivity.swings[..sensitivity.swings.len().min(KEYS_IN_CHART)];
    let colours = [palette::TEAL, palette::WINE];
    let lanes = shown.iter().map(|Swing { key, ends, win_rates, difference, .. }| {
        let fork = Mark::Fork(own, [0, 1].map(|end| (win_rates[end].value, colours[end])));
        let key = capitalise(&keys::key(scenario, key));
        let label = say!(language, "tornado-key", key, low = ends[0], high = ends[1]);
        Lane::new(label, language.show(Points(difference.value)), [fork])
    });
    let rates = shown.iter().flat_map(|swing| swing.win_rates.map(|rate| rate.value)).chain([own]);
    Chart {
        name: ChartName::Tornado,
        title: say!(
            language,
            "tornado",
            shown = shown.len(),
            cut = shown.len() < sensitivity.swings.len()
        ),
        subtitle: say!(
            language,
            "tornado-about",
            games = Games::among(shown.iter().map(|swing| swing.games)).unwrap_or_default(),
            player = sensitivity.contender,
            rate = Percent(own),
            own_games = Games::of(sensitivity.games),
        ),
        legend: vec![
            (say!(language, "tornado-low"), colours[0]),
            (say!(language, "tornado-high"), colours[1]),
            band_in_legend(scenario),
        ],
        body: Body::Lanes(
            Lanes::new(Axis::win_rate_up_to(scenario, rates), lanes).with_line_at(own),
        ),
    }
}

fn table(scenario: &Scenario, sensitivity: &Sensitivity) -> Table {
    let language = scenario.language;
    let row = |Swing { key, ends, win_rates, difference, games, .. }: &Swing| {
        [
            format!("{} ({key})", capitalise(&keys::key(scenario, key))),
            say!(language, "range", low = ends[0], high = ends[1]),
            language.show(Percent(win_rates[0].value)),
            language.show(Percent(win_rates[1].value)),
            language.show(Points(difference.value)),
            language.show(PointsInterval(*difference)),
            language.show(games),
        ]
    };
    let titles = [
        say!(language, "column-tried"),
        say!(language, "column-at-low"),
        say!(language, "column-at-high"),
        say!(language, "column-change"),
        say!(language, "column-range", confidence = scenario.fairness.confidence),
        say!(language, "column-games"),
    ];
    Table::new([say!(language, "column-stand-in")])
        .numbers(titles)
        .rows(sensitivity.swings.iter().map(row))
}
