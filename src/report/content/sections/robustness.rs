//! Which variants keep their effect whatever the stand-in values are.

use crate::report::content::chart::{Axis, Body, Chart, ChartName, Lane, palette};
use crate::report::content::{Block, Teller};
use crate::report::wording::{Share, say, unless_empty};
use crate::study::Steadiness;

/// The sentences name them all.
const VARIANTS_IN_CHART: usize = 24;

impl Teller<'_> {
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
        let lanes = variants.iter().take(VARIANTS_IN_CHART).map(|variant| {
            let share = |settings: usize| settings as f64 / variant.effects.len() as f64;
            let shares = [share(variant.gains), variant.unclear_share(), share(variant.losses)];
            let parts =
                [0, 1, 2].map(|at| (shares[at], legend[at].1, self.show(Share(shares[at]))));
            Lane::stacked(self.show(&variant.variant), parts)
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
}
