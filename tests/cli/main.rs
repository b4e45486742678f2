//! The command, run as a user runs it. It is one binary because each links all of polars.

mod advice;
mod campaign;
mod check;
mod commands;
mod contract;
mod desk;
mod duel;
mod files;
mod flags;
mod folders;
mod guide;
mod json;
mod ladder;
mod missions;
mod names;
mod pages;
mod play_aid;
mod refusals;
mod replay;
mod safety;
#[cfg(target_os = "linux")]
mod signals;
