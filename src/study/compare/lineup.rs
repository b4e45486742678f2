//! Which variants a comparison plays.

use crate::scenario::{
    MAX_VARIANTS, Override, Scenario, ScenarioError, Sweep, Unplayable, Variant,
};

/// The variants to compare: the baseline, the named ones, then the points of the grid.
#[derive(Clone, Debug, Default)]
pub(crate) struct Lineup {
    pub(crate) variants: Vec<Variant>,
    /// The axes of the grid. The last one varies fastest.
    pub(crate) sweeps: Vec<Sweep>,
    /// The points of the grid that cannot be played, in their order.
    pub(crate) left_out: Vec<Unplayable>,
    /// The named variants that change nothing.
    pub(crate) skipped: Vec<String>,
}

impl Lineup {
    pub(crate) fn new(
        scenario: &Scenario,
        names: &[impl AsRef<str>],
        sweeps: Vec<Sweep>,
    ) -> Result<Self, ScenarioError> {
        Self::check_size(&sweeps, names.len())?;
        let (mut variants, mut skipped) = (vec![scenario.baseline()], Vec::<String>::new());
        for name in names {
            let variant = scenario.variant(name.as_ref())?;
            if variants.iter().any(|other| other.name == variant.name) {
                continue;
            }
            match variant.differs() {
                true => variants.push(variant),
                false => skipped.push(variant.name.plain),
            }
        }
        let points = (0..grid_size(&sweeps)).map(|index| grid_point(&sweeps, index));
        let (grid, left_out) = scenario.playable(points)?;
        variants.extend(grid);
        Ok(Self { variants, sweeps, left_out, skipped })
    }

    pub(crate) fn check_size(sweeps: &[Sweep], named: usize) -> Result<(), ScenarioError> {
        if grid_size(sweeps).saturating_add(named) > MAX_VARIANTS {
            let problem = format!("a comparison is limited to {MAX_VARIANTS} variants");
            return Err(ScenarioError::new(problem).help("vary fewer keys, or narrow their ranges"));
        }
        Ok(())
    }

    /// The baseline and all the scenario's own variants.
    pub(crate) fn whole(scenario: &Scenario) -> Result<Self, ScenarioError> {
        Self::new(scenario, &scenario.variant_names(), Vec::new())
    }

    pub(crate) fn baseline(scenario: &Scenario) -> Self {
        Self { variants: vec![scenario.baseline()], ..Self::default() }
    }
}

pub(crate) fn grid_size(sweeps: &[Sweep]) -> usize {
    sweeps.iter().map(|sweep| sweep.points.len()).reduce(usize::saturating_mul).unwrap_or(0)
}

pub(super) fn grid_point(sweeps: &[Sweep], mut index: usize) -> Vec<Override> {
    let mut point: Vec<Override> = Vec::new();
    for Sweep { points, .. } in sweeps.iter().rev() {
        point.insert(0, points[index % points.len()].clone());
        index /= points.len();
    }
    point
}
