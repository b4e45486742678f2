//! The HTML pages. Each is one file that loads nothing from outside.

mod index;
mod play_aid;
mod replay;
mod table_layout;

use std::io;

use askama::Template;
pub(crate) use index::index;
pub(crate) use play_aid::play_aid;
pub(crate) use replay::{BoardKey, replay};

use crate::report::wording::text::printable;

fn render(page: &impl Template) -> io::Result<Vec<u8>> {
    Ok(printable(&page.render().map_err(io::Error::other)?).into_bytes())
}
