//! How much the win rate and the variants' effects owe to the stand-in values.

use itertools::{Itertools, chain};

use crate::report::content::chart::{
    Axis, Body, Categories, Chart, ChartName, Lane, Mark, Series, palette,
};
use crate::report::content::{Block, Table, Teller};
use crate::report::wording::{Games, Percent, Points, PointsInterval, Share};
use crate::report::wording::{keys, say, unless_empty};
use crate::stats::Estimate;
use crate::study::{Scatter, Sensitivity, Spread, Steadiness, Swing};

/// The table has them all.
const KEYS_IN_CHART: usize = 12;
/// The sentences name them all.
const VARIANTS_IN_CHART: usize = 24;
const BINS: usize = 20;

impl Teller<'_> {
    pub(crate) fn scatter(&self) -> Option<Scatter> {
        self.findings.spread()?.scatter()
    }

    /// All the assumed values drawn together.
    pub(crate) fn spread(&self) -> Option<Vec<Block>> {
        let spread = self.findings.spread()?;
        let mut blocks = Vec::from_iter(self.spread_in_words(spread).map(Block::Text));
        let mut details: Vec<Block> = Vec::new();
        if let Some(Scatter::Real(_)) = spread.scatter() {
            details.push(self.histogram(spread)?.into());
        }
        if let Some(why) = spread.unplayable.first() {
            let (count, drawn) = (spread.unplayable.len(), spread.drawn());
            blocks.push(Block::Text(say!(self, "spread-unplayable", count, drawn)));
            details.push(Block::Text(say!(self, "spread-unplayable-why", why)));
        }
        if !details.is_empty() {
            blocks.push(Block::Fold(say!(self, "spread-details"), details));
        }
        Some(blocks)
    }

    fn spread_in_words(&self, spread: &Spread) -> Option<String> {
        let player = &self.findings.sensitivity.as_ref()?.contender;
        let found = match spread.scatter()? {
            Scatter::None => say!(self, "spread-none", player),
            Scatter::Luck => say!(self, "spread-luck", player),
            Scatter::Real(Estimate { value, low, high }) => {
                let (same, [low, median, high]) = (low == high, [low, value, high].map(Percent));
                let [below, within, above] = spread.shares_around(self.band).map(Share);
                say!(self, "spread-real", player, same, low, high, median, below, within, above)
            }
        };
        let (settings, games) = (spread.settings.len(), Games::of(spread.games_per_setting));
        Some(say!(self, "spread", settings, games, found))
    }

    fn histogram(&self, Spread { settings, .. }: &Spread) -> Option<Chart> {
        let mut shares: Vec<f64> = vec![0.0; BINS];
        for setting in settings {
            let bin = (setting.win_rate * BINS as f64) as usize;
            shares[bin.min(BINS - 1)] += 1.0 / settings.len() as f64;
        }
        let axis = Axis::shares(say!(self, "axis-settings"), shares.clone());
        let series = vec![Series::Columns(vec![(shares, palette::TEAL)])];
        Some(Chart {
            name: ChartName::Spread,
            title: say!(self, "spread-chart"),
            subtitle: self.settings_played()?,
            legend: self.legend([]),
            body: Body::plot(axis, Categories::win_rate_bins(self.scenario, BINS), series),
        })
    }

    /// Which variants keep their effect whatever the values are.
    pub(crate) fn robustness(&self) -> Option<Vec<Block>> {
        let variants = &self.findings.spread().filter(|all| !all.variants.is_empty())?.variants;
        let groups = Steadiness::ALL.into_iter().filter_map(|steadiness| {
            let members = variants.iter().filter(|variant| variant.steadiness == steadiness);
            let names = self.and(members.map(|one| say!(self, "quoted", name = one.variant)));
            let (steadiness, names) = (steadiness.word(), unless_empty(names)?);
            Some(say!(self, "robustness-group", steadiness, names))
        });
        let legend = [
            (say!(self, "column-helps"), palette::TEAL),
            (say!(self, "column-cannot-tell"), palette::RULE),
            (say!(self, "column-hurts"), palette::WINE),
        ];
        let lanes = variants.iter().take(VARIANTS_IN_CHART).map(|one| {
            let part = |at: usize| (one.shares[at], legend[at].1, self.show(Share(one.shares[at])));
            Lane::stacked(self.show(&one.variant), [0, 1, 2].map(part))
        });
        let cut = variants.len() > VARIANTS_IN_CHART;
        let chart = Chart {
            name: ChartName::Robustness,
            title: say!(self, "robustness-chart", cut, shown = VARIANTS_IN_CHART),
            subtitle: self.settings_played()?,
            body: Body::lanes(Axis::whole(say!(self, "axis-settings")), None, lanes),
            legend: legend.into(),
        };
        let about = Block::Text(say!(self, "robustness"));
        let details = vec![about, Block::Points(groups.collect()), chart.into()];
        Some(vec![Block::Fold(say!(self, "robustness-details"), details)])
    }

    fn settings_played(&self) -> Option<String> {
        let (found, spread) = (self.findings.sensitivity.as_ref()?, self.findings.spread()?);
        let (settings, games) = (spread.settings.len(), Games::of(spread.games_per_setting));
        Some(say!(self, "spread-played", settings, games, player = found.contender))
    }

    /// Each assumed value alone.
    pub(crate) fn look_up(&self) -> Option<Vec<Block>> {
        let (found, mut blocks) = (self.findings.sensitivity.as_ref()?, self.look_up_in_brief()?);
        if !found.swings.is_empty() {
            let about = Block::Note(say!(self, "look-up-table-about"));
            let details = vec![self.swings_table(&found.swings), about];
            blocks.push(self.tornado(found).into());
            blocks.push(Block::Fold(say!(self, "look-up-details"), details));
        }
        Some(blocks)
    }

    pub(crate) fn look_up_in_brief(&self) -> Option<Vec<Block>> {
        let Sensitivity { contender: player, swings, .. } = self.findings.sensitivity.as_ref()?;
        if swings.is_empty() {
            return Some(vec![Block::Text(say!(self, "look-up-nothing"))]);
        }
        let tell = |Swing { key, ends: [low, high], win_rates, games, .. }: &Swing| {
            let (key, games) = (keys::title(self.scenario, key), Games::of(*games));
            let [at_low, at_high] = win_rates.map(|rate| Percent(rate.value));
            say!(self, "look-up-key", key, low, high, at_low, at_high, games)
        };
        let leading = swings.iter().filter(|swing| swing.is_clear).take(Swing::LEADING);
        let points = leading.map(tell).collect_vec();
        let mut blocks = match points.is_empty() {
            true => vec![Block::Text(say!(self, "look-up-none-clear", player))],
            false => vec![Block::Text(say!(self, "look-up", player)), Block::Points(points)],
        };
        let (tried, all) = (swings.len(), self.scenario.open_assumptions().len());
        if tried < all {
            blocks.push(Block::Text(say!(self, "look-up-partial", tried, all)));
        }
        Some(blocks)
    }

    fn tornado(&self, found: &Sensitivity) -> Chart {
        let Sensitivity { contender: player, swings, .. } = found;
        let (shown, own) = (&swings[..swings.len().min(KEYS_IN_CHART)], found.win_rate.value);
        let colours = [palette::TEAL, palette::WINE];
        let lanes = shown.iter().map(|Swing { key, ends, win_rates, difference, .. }| {
            let fork = Mark::Fork(own, [0, 1].map(|end| (win_rates[end].value, colours[end])));
            let key = keys::title(self.scenario, key);
            let label = say!(self, "tornado-key", key, low = ends[0], high = ends[1]);
            Lane { label, note: self.show(Points(difference.value)), marks: vec![fork] }
        });
        let rates = shown.iter().flat_map(|swing| swing.win_rates.map(|rate| rate.value));
        let axis = Axis::win_rate_up_to(self.scenario, rates.chain([own]));
        let games = Games::among(shown.iter().map(|swing| swing.games));
        let (rate, own_games) = (Percent(own), Games::of(found.games));
        let ends = [say!(self, "tornado-low"), say!(self, "tornado-high")].into_iter().zip(colours);
        Chart {
            name: ChartName::Tornado,
            title: say!(self, "tornado", shown = shown.len(), cut = shown.len() < swings.len()),
            subtitle: say!(self, "tornado-about", games, player, rate, own_games),
            legend: chain!(ends, self.legend([])).collect(),
            body: Body::lanes(axis, Some(own), lanes),
        }
    }

    fn swings_table(&self, swings: &[Swing]) -> Block {
        let name = |one: &Swing| format!("{} ({})", keys::title(self.scenario, &one.key), one.key);
        let tried = |one: &Swing| say!(self, "range", low = one.ends[0], high = one.ends[1]);
        let range = say!(self, "column-range", confidence = self.confidence);
        let mut table = Table::of(self.language, swings);
        table.words(say!(self, "column-stand-in"), name);
        table.numbers(say!(self, "column-tried"), tried);
        table.numbers(say!(self, "column-at-low"), |swing| Percent(swing.win_rates[0].value));
        table.numbers(say!(self, "column-at-high"), |swing| Percent(swing.win_rates[1].value));
        table.numbers(say!(self, "column-change"), |swing| Points(swing.difference.value));
        table.numbers(range, |swing| PointsInterval(swing.difference));
        table.numbers(say!(self, "column-games"), |swing| swing.games);
        table.into()
    }
}
