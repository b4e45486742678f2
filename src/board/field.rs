//! Route distances on the empty board with every door open, from each place to one landmark.

use std::sync::OnceLock;
use std::{array, iter};

use bytemuck::cast;
use wide::u8x16;

use super::grid::columns;
use super::patch::{Patch, Sheet, Steps, Whole, Wide};
use super::square::SQUARES;
use super::zones::{StepSet, ZoneId};
use super::{Area, Base, DoorId, Grid, Id, MAX_SIDE, MarkerId, Size, Square, Terrain};

/// A route distance, in movement points.
pub(crate) type Distance = u16;
const NO_ROUTE: Distance = Distance::MAX;

/// One thing to head for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Landmark {
    /// The places in contact with a base.
    Base(Base),
    /// The places in contact with a door.
    Door(DoorId),
    /// The places that cover a marker.
    Marker(MarkerId),
    /// The places that cover a square of an area.
    Area(Area),
}

impl Landmark {
    const DOORS: usize = SQUARES * Size::ALL.len();
    const MARKERS: usize = Self::DOORS + DoorId::LIMIT;
    const AREAS: usize = Self::MARKERS + MarkerId::LIMIT;
    const COUNT: usize = Self::AREAS + 2;

    #[inline(always)]
    fn index(self) -> usize {
        match self {
            Self::Base(base) => base.size as usize * SQUARES + base.place.index(),
            Self::Door(door) => Self::DOORS + door.index(),
            Self::Marker(marker) => Self::MARKERS + marker.index(),
            Self::Area(area) => Self::AREAS + area as usize,
        }
    }

    fn places(self, terrain: &Terrain, size: Size) -> Grid {
        let places = match self {
            Self::Base(base) => Grid::from_iter(base.squares()).places_touching(size),
            Self::Door(door) => {
                Grid::from_iter(terrain.door_squares(door).iter().copied()).places_touching(size)
            }
            Self::Marker(marker) => Grid::from_iter([terrain.marker(marker)]).places_covering(size),
            Self::Area(area) => terrain.layout.area(area).places_covering(size),
        };
        places.iter().filter(|&place| terrain.layout.floor.holds(Base { place, size })).collect()
    }
}

/// All that a route distance depends on, apart from the map.
#[derive(Clone, Copy, Debug)]
pub(super) struct Gait {
    pub(super) size: Size,
    /// On an empty board, a squeeze that costs anything is no cheaper than two straight steps.
    /// So its price is immaterial, and routes are made of steps that cost 1.
    pub(super) squeezes_freely: bool,
}

type Shelf = Box<[OnceLock<Box<Field>>; Landmark::COUNT]>;

/// The fields of a terrain, by gait and landmark.
pub(super) struct Fields([[OnceLock<Shelf>; 2]; Size::ALL.len()]);

impl Fields {
    pub(super) fn new() -> Self {
        Self(Default::default())
    }
}

/// The fields of a terrain for one gait.
#[derive(Clone, Copy)]
pub(super) struct Atlas<'t> {
    terrain: &'t Terrain,
    shelf: &'t [OnceLock<Box<Field>>; Landmark::COUNT],
    gait: Gait,
}

impl<'t> Atlas<'t> {
    #[inline]
    pub(super) fn new(terrain: &'t Terrain, gait: Gait) -> Self {
        let shelf = &terrain.fields.0[gait.size as usize][usize::from(gait.squeezes_freely)];
        let shelf = shelf.get_or_init(|| Box::new([const { OnceLock::new() }; Landmark::COUNT]));
        Self { terrain, shelf, gait }
    }

    #[inline(always)]
    pub(super) fn field(self, landmark: Landmark) -> &'t Field {
        self.shelf[landmark.index()].get().map_or_else(|| self.survey(landmark), |field| field)
    }

    #[cold]
    #[inline(never)]
    fn survey(self, landmark: Landmark) -> &'t Field {
        self.shelf[landmark.index()].get_or_init(|| Field::new(self.terrain, landmark, self.gait))
    }
}

/// The distances to one landmark. Their low bytes lie apart from the high ones, so that one
/// instruction compares sixteen of them.
pub(super) struct Field {
    /// With a margin at both ends, so that the squares around any square can be read.
    low: [u8; MARGIN + SQUARES + MARGIN],
    /// None if every distance is below 255, which then stands for no route.
    high: Option<Box<[u8; SQUARES]>>,
    /// The places at distance 0.
    pub(super) targets: Vec<Square>,
    /// The zones of those places.
    pub(super) zones: Vec<ZoneId>,
}

const MARGIN: usize = MAX_SIDE + 4;

impl Field {
    fn new(terrain: &Terrain, landmark: Landmark, gait: Gait) -> Box<Self> {
        let targets: Vec<Square> = landmark.places(terrain, gait.size).iter().collect();
        let zone = |&place: &Square| terrain.zones(gait.size).place(place).zone;
        let mut zones: Vec<ZoneId> = targets.iter().map(zone).collect();
        zones.sort_unstable();
        zones.dedup();
        let mut field = Box::new(Self { low: [u8::MAX; _], high: None, targets, zones });
        if terrain.fits::<Wide>() {
            field.fill::<Wide>(terrain, gait);
        } else {
            field.fill::<Whole>(terrain, gait);
        }
        field
    }

    fn fill<P: Patch>(&mut self, terrain: &Terrain, gait: Gait) {
        let mut highs = [u8::MAX; SQUARES];
        let mut is_far = false;
        let rings = rings::<P>(&terrain.floor, gait, self.targets.iter().copied());
        for (distance, ring) in (0..NO_ROUTE).zip(rings) {
            is_far = distance >= u8::MAX.into();
            for y in 0..terrain.layout.height {
                for x in columns(ring.row(y)) {
                    let at = Square::new(x, y).index();
                    [self.low[MARGIN + at], highs[at]] = distance.to_le_bytes();
                }
            }
        }
        self.high = is_far.then(|| Box::new(highs));
    }

    #[inline(always)]
    pub(super) fn distance(&self, place: Square) -> Option<Distance> {
        let low = self.low[MARGIN + place.index()];
        match &self.high {
            None => (low != u8::MAX).then_some(low.into()),
            Some(high) => Some(Distance::from_le_bytes([low, high[place.index()]]))
                .filter(|&distance| distance != NO_ROUTE),
        }
    }

    /// The steps from a place to the squares whose distance has this low byte.
    #[inline(always)]
    pub(super) fn steps_to(&self, place: Square, low: u8) -> StepSet {
        let top_left = MARGIN + place.index() - MAX_SIDE - 1;
        let row = |y: usize| array::from_fn::<u8, 4, _>(|x| self.low[top_left + y * MAX_SIDE + x]);
        let around: u8x16 = cast([row(0), row(1), row(2), [0; 4]]);
        StepSet(around.simd_eq(u8x16::splat(low)).to_bitmask() as u16)
    }

    /// The places in a window whose distance is `distance`, give or take a multiple of 256.
    #[inline(always)]
    pub(super) fn ring<P: Patch>(&self, corner: Square, distance: Distance) -> P {
        let wanted = u8x16::splat(distance as u8);
        let window = &self.low[MARGIN + corner.index()..][..(P::SIDE - 1) * MAX_SIDE + P::SIDE];
        P::from_rows(|y| {
            let (chunks, _) = window[y * MAX_SIDE..][..P::SIDE].as_chunks::<16>();
            chunks.iter().rev().fold(0, |row: u64, &chunk| {
                row << 16 | u64::from(u8x16::new(chunk).simd_eq(wanted).to_bitmask())
            })
        })
    }
}

impl Terrain {
    pub(super) fn fits<P: Patch>(&self) -> bool {
        self.layout.width.max(self.layout.height) <= P::SIDE
    }
}

/// The places of the whole board at route distance 0, 1, 2 and so on from `targets`.
#[inline(always)]
pub(super) fn rings<P: Patch>(
    ground: &Sheet,
    gait: Gait,
    targets: impl Iterator<Item = Square>,
) -> impl Iterator<Item = P> {
    let corner = Square::default();
    let mut unreached = P::cut(ground, corner).places_within(gait.size);
    let steps = Steps::new(unreached, unreached);
    let mut ring = P::EMPTY;
    targets.for_each(|place| ring.add(corner, place.y(), 1 << place.x()));
    iter::from_fn(move || {
        let reached = ring & unreached;
        unreached = unreached - reached;
        ring = steps.easy(reached);
        if gait.squeezes_freely {
            ring = ring | steps.squeezed(reached);
        }
        (!reached.is_empty()).then_some(reached)
    })
}
