//! Squares, routes and sight. This module knows no game.
//!
//! A [`Terrain`] is what never changes, with its route and sight tables; games share it.
//! A [`Board`] adds what does: which doors are open and where the figures stand.
//! Each part imports only from those before it: geometry, tables, terrain, position, then sight
//! and movement.

mod geometry;
mod movement;
pub mod plain;
mod position;
mod sight;
mod tables;
mod terrain;
#[cfg(test)]
mod tests;

pub(crate) use geometry::id;
pub use geometry::{Base, Grid, Id, MAX_SIDE, Set, Size, Square, columns};
pub use movement::{Goal, Move, Mover, Scout};
pub use position::{Board, Camp, Costs, FigureId};
pub use tables::{Area, AreaId, DoorId, Field, Layout, LockId, MarkerId, Slot};
pub use terrain::Terrain;
