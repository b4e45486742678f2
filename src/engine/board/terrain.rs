//! The part of a board that never changes, with the tables that follow from it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};

use super::geometry::{Base, Grid, Id, Set, Square, Strips};
use super::tables::{
    Area, AreaId, DoorId, Doors, Field, Layout, LockId, MarkerId, Onward, Packing, Rooms,
    RouteKind, view,
};

/// One thing to head for.
#[derive(Clone, Copy, Debug)]
pub(super) enum Landmark {
    /// The places in contact with a base.
    Base(Base),
    /// The places in contact with a door.
    Door(DoorId),
    /// The places that cover a square.
    Square(Square),
    /// The places that cover one of some markers, all among the first [`Landmark::MARKERS`].
    Markers(Set<MarkerId>),
    /// The places that cover a square of an area.
    Area(Area),
}

impl Landmark {
    /// Each set of the first six markers has a field, which saves reading one for each marker.
    pub(super) const MARKERS: usize = 6;
    /// Doors, sets of markers and areas come before the landmarks that each square has.
    const AREAS: usize = DoorId::LIMIT + (1 << Self::MARKERS);
    const SQUARES: usize = Self::AREAS + 2 + AreaId::LIMIT;

    fn count(packing: &Packing) -> usize {
        Self::SQUARES + 3 * packing.slots()
    }

    #[inline(always)]
    fn index(self, packing: &Packing) -> usize {
        let at = |table: usize, square: Square| {
            Self::SQUARES + table * packing.slots() + packing.slot(square).0
        };
        match self {
            Self::Base(base) => at(base.size as usize, base.place),
            Self::Square(square) => at(2, square),
            Self::Door(door) => door.index(),
            Self::Markers(markers) => DoorId::LIMIT + markers.digest() as usize,
            Self::Area(Area::Start) => Self::AREAS,
            Self::Area(Area::Exit) => Self::AREAS + 1,
            Self::Area(Area::Named(area)) => Self::AREAS + 2 + area.index(),
        }
    }
}

/// The fields of a terrain for one kind of route, by landmark.
pub(super) struct Fields {
    pub(super) kind: RouteKind,
    by_landmark: Box<[OnceLock<Field>]>,
}

/// A layout with its tables. They are filled on first use, by whichever thread gets there, and
/// none depends on the state of a game, so their size is bounded by the map alone.
#[derive(derive_more::Debug)]
#[debug("Terrain({} × {})", layout.width, layout.height)]
pub struct Terrain {
    pub layout: Layout,
    /// The squares that are not solid when every door is open.
    pub(super) floor: Strips,
    pub(super) doors: Doors,
    pub(super) packing: Packing,
    marked: Grid,
    fields: [OnceLock<Fields>; RouteKind::COUNT],
    pub(super) rooms: Rooms,
    /// By slot.
    views: Box<[OnceLock<Grid>]>,
}

impl Terrain {
    /// The terrain of a layout with at most [`Id::LIMIT`] doors and markers. Everyone who asks
    /// for an equal layout gets the same tables, for as long as anyone holds them.
    pub fn shared(layout: Layout) -> Arc<Self> {
        static IN_USE: Mutex<Vec<Weak<Terrain>>> = Mutex::new(Vec::new());
        let mut in_use = IN_USE.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|terrain| terrain.strong_count() > 0);
        let known = in_use.iter().filter_map(Weak::upgrade).find(|known| known.layout == layout);
        known.unwrap_or_else(|| {
            let terrain = Arc::new(Self::new(layout));
            in_use.push(Arc::downgrade(&terrain));
            terrain
        })
    }

    fn new(layout: Layout) -> Self {
        let (doors, packing) = (Doors::of(&layout), Packing::of(&layout));
        Self {
            floor: Strips::of(&layout.floor),
            rooms: Rooms::new(&layout.floor, &doors),
            doors,
            marked: layout.markers.iter().copied().collect(),
            fields: Default::default(),
            views: (0..packing.slots()).map(|_| OnceLock::new()).collect(),
            packing,
            layout,
        }
    }

    pub fn locks(&self) -> Set<LockId> {
        Set::below(self.layout.locks.len())
    }

    pub fn doors_of(&self, locks: Set<LockId>) -> Set<DoorId> {
        locks.iter().fold(Set::EMPTY, |doors, lock| doors | self.layout.locks[lock.index()])
    }

    pub fn doors(&self) -> Set<DoorId> {
        Set::below(self.doors.squares.len())
    }

    pub fn door_squares(&self, door: DoorId) -> &[Square] {
        &self.doors.squares[door.index()]
    }

    pub fn door_at(&self, square: Square) -> Option<DoorId> {
        self.doors.at(square)
    }

    pub fn markers(&self) -> Set<MarkerId> {
        Set::below(self.layout.markers.len())
    }

    /// The first of some markers that a base covers.
    #[inline]
    pub(crate) fn marker_under(&self, base: Base, among: Set<MarkerId>) -> Option<MarkerId> {
        if !self.marked.meets(base) {
            return None;
        }
        among.iter().find(|&marker| base.covers(self.marker(marker)))
    }

    pub fn marker(&self, marker: MarkerId) -> Square {
        self.layout.markers[marker.index()]
    }

    /// By slot, how the shortest routes of one of this terrain's fields go on.
    #[inline]
    pub(super) fn routes<'t>(&self, field: &'t Field) -> &'t [Onward] {
        field.routes.get_or_init(|| field.trace(&self.layout.floor, &self.packing, &self.doors))
    }

    #[inline]
    pub(super) fn view(&self, from: Square) -> &Grid {
        self.views[self.packing.slot(from).0].get_or_init(|| view(&self.layout.floor, from))
    }

    pub(super) fn fields(&self, kind: RouteKind) -> &Fields {
        let empty = || Fields {
            kind,
            by_landmark: (0..Landmark::count(&self.packing)).map(|_| OnceLock::new()).collect(),
        };
        self.fields[kind.index()].get_or_init(empty)
    }

    /// One of this terrain's [`Self::fields`].
    #[inline(always)]
    pub(super) fn field<'t>(&self, fields: &'t Fields, landmark: Landmark) -> &'t Field {
        match fields.by_landmark[landmark.index(&self.packing)].get() {
            Some(field) => field,
            None => self.fill_field(fields, landmark),
        }
    }

    #[cold]
    fn fill_field<'t>(&self, fields: &'t Fields, landmark: Landmark) -> &'t Field {
        fields.by_landmark[landmark.index(&self.packing)].get_or_init(|| {
            let squares: Grid = match landmark {
                Landmark::Base(base) => base.squares().collect(),
                Landmark::Door(door) => self.door_squares(door).iter().copied().collect(),
                Landmark::Square(square) => Grid::from_iter([square]),
                Landmark::Markers(markers) => markers.iter().map(|id| self.marker(id)).collect(),
                Landmark::Area(area) => *self.layout.area(area),
            };
            let goal = match landmark {
                Landmark::Base(_) | Landmark::Door(_) => squares.places_touching(fields.kind.size),
                _ => squares.places_covering(fields.kind.size),
            };
            Field::new(&self.layout.floor, &self.packing, fields.kind, &goal)
        })
    }
}
