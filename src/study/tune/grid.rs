//! The settings that a search may try, arranged in shells by their size.

use std::collections::BTreeMap;

/// For each axis, the index of one of its values.
pub(super) type Point = Vec<usize>;

/// A point's size is the sum of the steps that its values lie from the scenario's.
#[derive(Debug)]
pub(super) struct Grid {
    /// For each axis, the steps of each value.
    steps: Vec<Vec<u64>>,
    /// For each axis, in how many ways it and the later ones add up to each size. The grid itself
    /// may be far too large to list.
    ways: Vec<BTreeMap<u64, u64>>,
}

impl Grid {
    pub(super) fn new(steps: Vec<Vec<u64>>) -> Self {
        let mut ways: Vec<BTreeMap<u64, u64>> = vec![[(0, 1)].into()];
        for axis in steps.iter().rev() {
            let mut sums: BTreeMap<u64, u64> = BTreeMap::new();
            for (own, (later, count)) in
                axis.iter().flat_map(|own| ways[0].iter().map(move |way| (own, way)))
            {
                let sum = sums.entry(own + later).or_default();
                *sum = sum.saturating_add(*count);
            }
            ways.insert(0, sums);
        }
        Self { steps, ways }
    }

    /// Each size that occurs, smallest first, with its number of points.
    pub(super) fn shells(&self) -> impl Iterator<Item = (u64, u64)> {
        self.ways[0].iter().map(|(&size, &points)| (size, points))
    }

    pub(super) fn size(&self, point: &Point) -> u64 {
        self.steps.iter().zip(point).map(|(axis, &value)| axis[value]).sum()
    }

    /// The point of that index within a shell.
    pub(super) fn point(&self, mut size: u64, mut index: u64) -> Point {
        let mut point = Point::new();
        for (axis, later) in self.steps.iter().zip(&self.ways[1..]) {
            for (value, &steps) in axis.iter().enumerate() {
                let ways = size.checked_sub(steps).and_then(|rest| later.get(&rest)).unwrap_or(&0);
                if index < *ways {
                    point.push(value);
                    size -= steps;
                    break;
                }
                index -= ways;
            }
        }
        point
    }

    /// The points of a shell that differ from `from` in one value.
    pub(super) fn neighbours(&self, from: &Point, size: u64) -> Vec<Point> {
        let mut found: Vec<Point> = Vec::new();
        for (axis, steps) in self.steps.iter().enumerate() {
            let others = self.size(from) - steps[from[axis]];
            for value in (0..steps.len()).filter(|&value| others + steps[value] == size) {
                found.push([&from[..axis], &[value], &from[axis + 1..]].concat());
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_shells_hold_every_point_once() {
        let around = |own: u64, last: u64| (0..=last).map(|value| value.abs_diff(own)).collect();
        let grid = Grid::new(vec![around(3, 10), around(5, 10), around(7, 10), around(2, 9)]);
        let mut seen = BTreeSet::new();
        for (size, points) in grid.shells() {
            for point in (0..points).map(|index| grid.point(size, index)) {
                assert_eq!(grid.size(&point), size);
                assert!(seen.insert(point));
            }
        }
        assert_eq!(seen.len(), 13_310);
        assert_eq!(grid.neighbours(&vec![3, 5, 7, 2], 1).len(), 8);
    }
}
