//! Geometry: squares, bit sets, reach, routes and sight. This module knows no game.
//!
//! A [`Terrain`] is what never changes, with its route and sight tables; games share it.
//! A [`Board`] adds what does: which doors are open and where the figures stand.

mod field;
mod goal;
mod grid;
mod heading;
mod patch;
#[cfg(test)]
pub(crate) mod plain;
mod position;
mod reach;
mod rings;
mod route;
mod set;
mod shortcut;
mod sight;
mod square;
mod terrain;
#[cfg(test)]
mod tests;
mod zones;

pub(crate) use goal::{Goal, Routes, Scout};
pub(crate) use grid::Grid;
pub(crate) use heading::Move;
pub(crate) use position::{Board, FigureId};
pub(crate) use reach::{Costs, Mover};
pub(crate) use set::{Id, Set, id};
pub(crate) use square::{Base, MAX_SIDE, Size, Square};
pub(crate) use terrain::{Area, AreaId, DoorId, Layout, LockId, MAX_LOCKS, MarkerId, Terrain};
