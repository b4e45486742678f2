//! A part of a story. The terminal, the page and the posts all show the same blocks.

use super::chart::Chart;
use super::table::{Listing, Table};

#[derive(Clone, Debug)]
pub(crate) struct Section {
    /// What a link to it ends in.
    pub(crate) anchor: &'static str,
    pub(crate) heading: String,
    pub(crate) blocks: Vec<Block>,
}

#[derive(Clone, Debug)]
pub(crate) enum Block {
    Text(String),
    Points(Vec<String>),
    /// How to read what stands before it.
    Note(String),
    Chart(Box<Chart>),
    Table(Table),
    /// What to do with it, and text to paste or to type.
    Paste(String, String),
    /// Other pages, under their heading.
    Links(String, Vec<Link>),
    /// Details under their title, which a page shows only when asked.
    Fold(String, Vec<Block>),
}

#[derive(Clone, Debug)]
pub(crate) struct Link {
    pub(crate) file: String,
    pub(crate) title: String,
    pub(crate) about: String,
}

impl Block {
    /// None if there are none.
    pub(super) fn points(points: Vec<String>) -> Option<Self> {
        (!points.is_empty()).then_some(Self::Points(points))
    }
}

impl<T> From<Listing<T>> for Block {
    fn from(listing: Listing<T>) -> Self {
        Self::Table(listing.table)
    }
}

impl From<Chart> for Block {
    fn from(chart: Chart) -> Self {
        Self::Chart(Box::new(chart))
    }
}

/// The blocks in reading order, with every fold opened.
pub(crate) fn unfolded(blocks: &[Block]) -> Vec<&Block> {
    let open = blocks.iter().flat_map(|block| match block {
        Block::Fold(_, inner) => unfolded(inner),
        _ => vec![block],
    });
    open.collect()
}
