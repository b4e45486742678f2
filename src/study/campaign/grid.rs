//! The variants of several missions, side by side.

use indexmap::IndexMap;
use serde::Serialize;

use crate::rules::Name;
use crate::scenario::{Override, Sweep};
use crate::study::compare::{Difference, Lineup, grid_size};

/// A named variant, or a point of the grid.
#[derive(Clone, Debug)]
pub(crate) struct SharedVariant {
    pub(crate) title: Name,
    /// A value for each varied key. It is empty for a named variant.
    pub(crate) point: Vec<Override>,
    /// For each mission, its index among the variants that are compared there.
    pub(crate) places: Vec<Option<usize>>,
}

impl SharedVariant {
    /// A lineup may lack any of the sweeps, and then has one point for several of the grid's.
    pub(super) fn all(lineups: &[Lineup], sweeps: &[Sweep]) -> Vec<Self> {
        let grid_start = |lineup: &Lineup| lineup.variants.len() - grid_size(&lineup.sweeps);
        let mut named: IndexMap<&str, Self> = IndexMap::new();
        for (mission, lineup) in lineups.iter().enumerate() {
            for (place, variant) in lineup.variants[..grid_start(lineup)].iter().enumerate().skip(1)
            {
                let (title, places) = (variant.title(), vec![None; lineups.len()]);
                let new = Self { title, point: Vec::new(), places };
                named.entry(&variant.name).or_insert(new).places[mission] = Some(place);
            }
        }
        // Each point with its number in each mission's own grid.
        let mut points = vec![(Vec::<Override>::new(), vec![0; lineups.len()])];
        for Sweep { key, points: values } in sweeps {
            let extend = |(point, numbers): &(Vec<Override>, Vec<usize>), index: usize| {
                let number = |(lineup, &so_far): (&Lineup, &usize)| {
                    let is_varied = lineup.sweeps.iter().any(|own| own.key == *key);
                    if is_varied { so_far * values.len() + index } else { so_far }
                };
                let point = [point, &values[index..=index]].concat();
                (point, lineups.iter().zip(numbers).map(number).collect())
            };
            let each = |so_far| (0..values.len()).map(move |index| extend(so_far, index));
            points = points.iter().flat_map(each).collect();
        }
        let grid = points.into_iter().filter(|_| !sweeps.is_empty()).map(|(point, numbers)| {
            let place = |(lineup, number): (&Lineup, usize)| {
                (!lineup.sweeps.is_empty()).then(|| grid_start(lineup) + number)
            };
            let places = lineups.iter().zip(numbers).map(place).collect();
            Self { title: Override::name_of(&point).into(), point, places }
        });
        named.into_values().chain(grid).collect()
    }
}

/// In how many missions a variant is played, and in how many it is shown to help or to hurt.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Pull {
    pub(crate) missions: usize,
    pub(crate) helps: usize,
    pub(crate) hurts: usize,
}

impl Pull {
    pub(super) fn of(differences: impl Iterator<Item = Difference>) -> Self {
        differences.fold(Self::default(), |sum, Difference { estimate, is_real, .. }| Self {
            missions: sum.missions + 1,
            helps: sum.helps + usize::from(is_real && estimate.value > 0.0),
            hurts: sum.hurts + usize::from(is_real && estimate.value < 0.0),
        })
    }
}
