//! Route distances on the empty board with every door open, from each place to one landmark.

use std::iter;
use std::sync::OnceLock;

use wide::u16x8;

use super::grid::columns;
use super::patch::{Near, Patch, Strips, Window};
use super::rings::Rings;
use super::shortcut::Range;
use super::square::{SQUARES, STEPS};
use super::zones::ZoneId;
use super::{Area, AreaId, Base, DoorId, Grid, Id, MAX_SIDE, Size, Square, Terrain};

/// A route distance, in movement points.
pub(crate) type Distance = u16;
pub(super) const NO_ROUTE: Distance = Distance::MAX;

/// One thing to head for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Landmark {
    /// The places in contact with a base.
    Base(Base),
    /// The places in contact with a door.
    Door(DoorId),
    /// The places that cover a square.
    Square(Square),
    /// The places that cover a square of an area.
    Area(Area),
}

impl Landmark {
    const DOORS: usize = SQUARES * Size::ALL.len();
    const SQUARES: usize = Self::DOORS + DoorId::LIMIT;
    const AREAS: usize = Self::SQUARES + SQUARES;
    const COUNT: usize = Self::AREAS + 2 + AreaId::LIMIT;

    #[inline(always)]
    fn index(self) -> usize {
        match self {
            Self::Base(base) => base.size as usize * SQUARES + base.place.index(),
            Self::Door(door) => Self::DOORS + door.index(),
            Self::Square(square) => Self::SQUARES + square.index(),
            Self::Area(Area::Start) => Self::AREAS,
            Self::Area(Area::Exit) => Self::AREAS + 1,
            Self::Area(Area::Named(area)) => Self::AREAS + 2 + area.index(),
        }
    }

    fn places(self, terrain: &Terrain, size: Size) -> Grid {
        let places = match self {
            Self::Base(base) => Grid::from_iter(base.squares()).places_touching(size),
            Self::Door(door) => {
                Grid::from_iter(terrain.door_squares(door).iter().copied()).places_touching(size)
            }
            Self::Square(square) => Grid::from_iter([square]).places_covering(size),
            Self::Area(area) => terrain.layout.area(area).places_covering(size),
        };
        places.iter().filter(|&place| terrain.layout.floor.holds(Base { place, size })).collect()
    }
}

/// All that a route depends on, apart from the map.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gait {
    pub(super) size: Size,
    /// On an empty board, a squeeze that costs anything is no cheaper than two straight steps, so
    /// distances are counted in steps that cost 1. A squeeze of 1 ties with them, and all dearer
    /// ones are alike in never being taken.
    squeeze: u8,
}

impl Gait {
    const DEAREST_SQUEEZE: u8 = 2;

    pub(super) fn new(size: Size, squeeze: u8) -> Self {
        Self { size, squeeze: squeeze.min(Self::DEAREST_SQUEEZE) }
    }

    pub(super) fn squeezes_freely(self) -> bool {
        self.squeeze == 0
    }
}

/// The tables for one gait.
struct Shelf {
    gait: Gait,
    fields: [OnceLock<Box<Field>>; Landmark::COUNT],
    ranges: [OnceLock<Box<Range>>; SQUARES],
}

impl Shelf {
    #[cold]
    fn new(gait: Gait) -> Box<Self> {
        Box::new(Self {
            gait,
            fields: [const { OnceLock::new() }; _],
            ranges: [const { OnceLock::new() }; _],
        })
    }
}

/// The fields of a terrain, by gait and landmark.
pub(super) struct Fields(
    [[OnceLock<Box<Shelf>>; Gait::DEAREST_SQUEEZE as usize + 1]; Size::ALL.len()],
);

impl Fields {
    pub(super) fn new() -> Self {
        Self(Default::default())
    }
}

/// The fields of a terrain for one gait.
#[derive(Clone, Copy)]
pub(super) struct Atlas<'t> {
    terrain: &'t Terrain,
    shelf: &'t Shelf,
}

impl<'t> Atlas<'t> {
    pub(super) fn new(terrain: &'t Terrain, gait: Gait) -> Self {
        let shelf = &terrain.fields.0[gait.size as usize][usize::from(gait.squeeze)];
        Self { terrain, shelf: shelf.get_or_init(|| Shelf::new(gait)) }
    }

    pub(super) fn gait(self) -> Gait {
        self.shelf.gait
    }

    #[inline(always)]
    pub(super) fn field(self, landmark: Landmark) -> &'t Field {
        match self.shelf.fields[landmark.index()].get() {
            Some(field) => field,
            None => self.survey(landmark),
        }
    }

    #[inline(always)]
    pub(super) fn range(self, place: Square) -> &'t Range {
        self.shelf.ranges[place.index()]
            .get_or_init(move || Range::new(self.terrain, place, self.gait()))
    }

    #[cold]
    #[inline(never)]
    fn survey(self, landmark: Landmark) -> &'t Field {
        self.shelf.fields[landmark.index()]
            .get_or_init(|| Field::new(self.terrain, landmark, self.gait()))
    }
}

/// The distances to one landmark.
pub(super) struct Field {
    distances: [Distance; SQUARES],
    /// The places by their distance modulo 16.
    near_rings: [Strips; Near::SIDE],
    /// For each place, what the first step of its route adds to its index; 0 at the end.
    onward: OnceLock<Box<[i8; SQUARES]>>,
    gait: Gait,
    /// The places at distance 0.
    pub(super) targets: Vec<Square>,
    /// The zones of those places.
    pub(super) zones: Vec<ZoneId>,
}

impl Field {
    fn new(terrain: &Terrain, landmark: Landmark, gait: Gait) -> Box<Self> {
        let targets: Vec<Square> = landmark.places(terrain, gait.size).iter().collect();
        let zone = |&place: &Square| terrain.zones(gait.size).place(place).zone;
        let mut zones: Vec<ZoneId> = targets.iter().map(zone).collect();
        zones.sort_unstable();
        zones.dedup();
        let mut field = Box::new(Self {
            distances: [NO_ROUTE; _],
            near_rings: [Strips::EMPTY; _],
            onward: OnceLock::new(),
            gait,
            targets,
            zones,
        });
        field.fill(terrain);
        field
    }

    fn fill(&mut self, terrain: &Terrain) {
        let mut rings = Rings::new(&terrain.layout.floor, self.gait, self.targets.iter().copied());
        for distance in 0..NO_ROUTE {
            if rings.is_over() {
                break;
            }
            for y in rings.span() {
                self.near_rings[usize::from(distance) % Near::SIDE].add(y, rings.row(y));
                for x in columns(rings.row(y)) {
                    self.distances[Square::new(x, y).index()] = distance;
                }
            }
            rings.widen();
        }
    }

    /// [`NO_ROUTE`] if there is none.
    #[inline(always)]
    pub(super) fn distance(&self, place: Square) -> Distance {
        self.distances[place.index()]
    }

    /// The places after `from` on its shortest route. Where routes tie, it steps to the neighbour
    /// that is first in reading order.
    #[inline(always)]
    pub(super) fn route(
        &self,
        terrain: &Terrain,
        from: Square,
    ) -> impl Iterator<Item = Square> + Clone {
        let onward = self.onward.get_or_init(|| self.first_steps(terrain));
        let mut at = from;
        iter::from_fn(move || {
            let step = onward[at.index()];
            at = Square::from_index(at.index().wrapping_add_signed(step.into()));
            (step != 0).then_some(at)
        })
    }

    fn first_steps(&self, terrain: &Terrain) -> Box<[i8; SQUARES]> {
        let zones = terrain.zones(self.gait.size);
        let prices = [1, 1 + Distance::from(self.gait.squeeze)];
        let mut onward = Box::new([0; SQUARES]);
        for place in terrain.layout.floor.iter() {
            let steps = STEPS.into_iter().zip(zones.place(place).walls_on_flanks);
            let mut steps = steps.map(|((dx, dy), walls)| (dy * MAX_SIDE as isize + dx, walls));
            let leads_on = |&(step, walls): &(isize, u8)| {
                prices.get(usize::from(walls)).is_some_and(|&price| {
                    let left = self.distances[place.index().wrapping_add_signed(step)];
                    left.checked_add(price) == Some(self.distance(place))
                })
            };
            onward[place.index()] = steps.find(leads_on).map_or(0, |(step, _)| step as i8);
        }
        onward
    }

    /// The places in a window whose distance is `distance`, give or take a multiple of 16.
    #[inline(always)]
    pub(super) fn near_ring(&self, window: Window, distance: Distance) -> Near {
        self.near_rings[usize::from(distance) % Near::SIDE].cut(window)
    }

    /// The places in a window whose distance is `distance`.
    #[inline]
    pub(super) fn ring<P: Patch>(&self, corner: Square, distance: Distance) -> P {
        let wanted = u16x8::splat(distance);
        let window = &self.distances[corner.index()..][..(P::SIDE - 1) * MAX_SIDE + P::SIDE];
        P::from_rows(|y| {
            let (chunks, _) = window[y * MAX_SIDE..][..P::SIDE].as_chunks::<8>();
            chunks.iter().rev().fold(0, |row: u64, &chunk| {
                row << 8 | u64::from(u16x8::from_array(chunk).simd_eq(wanted).to_bitmask())
            })
        })
    }
}
