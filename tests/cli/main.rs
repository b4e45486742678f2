//! The command, run as a user runs it. It is one binary because each links all of polars.

mod chromium;
mod commands;
mod contract;
mod desk;
mod files;
mod guide;
mod names;
mod pages;
mod refusals;
mod safety;
