//! Which places are joined when some doors are closed, without flooding the board.

use arrayvec::ArrayVec;

use super::square::SQUARES;
use super::terrain::components;
use super::{Base, DoorId, Grid, Set, Size, Square, Terrain};

/// The places for one size of base, grouped into rooms and doorways. A diagonal step needs an open
/// flank, so straight steps alone decide what is joined. A zone is named by its first place.
pub(super) struct Zones {
    name: Box<[Square; SQUARES]>,
    /// By zone: its neighbours, each with the doors that must be open to stand in it.
    neighbours: Vec<Vec<(Square, Set<DoorId>)>>,
}

impl Zones {
    pub(super) fn new(terrain: &Terrain, size: Size) -> Self {
        let places = terrain.layout.floor.places_within(size);
        let doors = |place: Square| terrain.doors_under(Base { place, size });
        let mut name = Box::new([Square::default(); SQUARES]);
        for zone in components(&places, |a, b| doors(a) == doors(b)) {
            zone.iter().for_each(|place| name[place.index()] = zone[0]);
        }
        let mut neighbours = vec![Vec::new(); SQUARES];
        for place in places.iter() {
            let zone = name[place.index()];
            for next in place.beside().filter(|&next| places.contains(next)) {
                let link = (name[next.index()], doors(next));
                if link.0 != zone && !neighbours[zone.index()].contains(&link) {
                    neighbours[zone.index()].push(link);
                }
            }
        }
        Self { name, neighbours }
    }

    /// Whether one of `targets` can be walked to from `start` without covering a `closed` door.
    pub(super) fn join(
        &self,
        start: Square,
        mut targets: impl Iterator<Item = Square>,
        closed: Set<DoorId>,
    ) -> bool {
        let mut reached = Grid::EMPTY;
        let mut pending = ArrayVec::<Square, SQUARES>::new();
        reached.insert(self.name[start.index()]);
        pending.push(self.name[start.index()]);
        while let Some(zone) = pending.pop() {
            for &(next, doors) in &self.neighbours[zone.index()] {
                if !doors.meets(closed) && !reached.contains(next) {
                    reached.insert(next);
                    pending.push(next);
                }
            }
        }
        targets.any(|target| reached.contains(self.name[target.index()]))
    }
}
