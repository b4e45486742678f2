//! Content as text for a terminal, Markdown, pages and pictures.

pub(crate) mod chart;
pub(crate) mod markdown;
pub(crate) mod pages;
pub(crate) mod terminal;
pub(crate) mod transcript;
