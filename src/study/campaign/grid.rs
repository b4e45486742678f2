//! The variants of several missions, side by side.

use indexmap::IndexMap;
use itertools::Itertools;

use crate::rules::Name;
use crate::scenario::{Override, Sweep};
use crate::study::{Lineup, grid_size};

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
                let (title, places) = (variant.name.clone(), vec![None; lineups.len()]);
                let new = Self { title, point: Vec::new(), places };
                named.entry(&variant.name).or_insert(new).places[mission] = Some(place);
            }
        }
        let indices = sweeps.iter().map(|sweep| 0..sweep.points.len()).multi_cartesian_product();
        let grid = indices.filter(|_| !sweeps.is_empty()).map(|indices| {
            let axes = || sweeps.iter().zip(&indices);
            let place = |lineup: &Lineup| {
                let own =
                    axes().filter(|(axis, _)| lineup.sweeps.iter().any(|own| own.key == axis.key));
                let number =
                    own.fold(0, |number, (axis, index)| number * axis.points.len() + index);
                (!lineup.sweeps.is_empty()).then(|| grid_start(lineup) + number)
            };
            let point = axes().map(|(axis, &index)| axis.points[index].clone()).collect_vec();
            let places = lineups.iter().map(place).collect();
            Self { title: Override::name_of(&point).into(), point, places }
        });
        named.into_values().chain(grid).collect()
    }
}
