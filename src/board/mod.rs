//! Squares, routes and sight. This module knows no game.
//!
//! A [`Terrain`] is what never changes, with its route and sight tables; games share it.
//! A [`Board`] adds what does: which doors are open and where the figures stand.
//! Each part imports only from those before it: geometry, tables, terrain, position, then sight
//! and movement.

mod geometry;
mod movement;
#[cfg(test)]
pub(crate) mod plain;
mod position;
mod sight;
mod tables;
mod terrain;
#[cfg(test)]
mod tests;

pub(crate) use geometry::{Base, Grid, Id, MAX_SIDE, Set, Size, Square, columns, id};
pub(crate) use movement::{Goal, Move, Mover, Scout};
pub(crate) use position::{Board, Camp, Costs, FigureId};
pub(crate) use tables::{Area, AreaId, DoorId, Field, Layout, LockId, MarkerId, Slot};
pub(crate) use terrain::Terrain;
