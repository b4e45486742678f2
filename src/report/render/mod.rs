//! Content as text for a terminal, Markdown, pages and pictures.

pub(crate) mod chart;
pub(crate) mod check;
pub(crate) mod markdown;
pub(crate) mod pages;
mod paragraphs;
pub(crate) mod terminal;
pub(crate) mod transcript;
