//! What follows from the bare layout of a map: doors, rooms, route distances and views.

mod field;
mod layout;
mod packing;
mod rooms;
mod view;
mod wavefront;

pub use field::Field;
pub(super) use field::Onward;
pub(super) use layout::Doors;
pub use layout::{Area, AreaId, DoorId, Layout, LockId, MarkerId};
pub(super) use packing::Packing;
pub use packing::Slot;
pub(super) use rooms::{Barriers, Rooms};
pub(super) use view::{is_clear, view};
pub(super) use wavefront::{Distance, NO_ROUTE, RouteKind, Wavefront};
