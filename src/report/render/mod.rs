//! Content as text for a terminal, Markdown, BBCode, pages and pictures.

pub(crate) mod bbcode;
pub(crate) mod chart;
pub(crate) mod check;
pub(crate) mod markdown;
pub(crate) mod pages;
pub(crate) mod terminal;
mod text;
mod transcript;
