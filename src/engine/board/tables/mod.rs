//! What follows from the bare layout of a map: rooms, places, route distances and views.

mod field;
mod layout;
mod packing;
mod places;
mod rooms;
mod view;
mod wavefront;

pub use field::Field;
pub(super) use field::{Distance, NO_ROUTE};
pub(super) use layout::Doors;
pub use layout::{Area, AreaId, DoorId, Layout, LockId, MarkerId};
pub(super) use packing::Packing;
pub use packing::Slot;
pub(super) use places::Places;
pub(super) use rooms::{Barriers, Rooms};
pub(super) use view::{is_clear, view};
pub(super) use wavefront::{RouteKind, Wavefront};
