//! A filled template as the bytes of a page.

use std::io;

use askama::Template;

use crate::report::wording::text::printable;

pub(super) fn render(page: &impl Template) -> io::Result<Vec<u8>> {
    Ok(printable(&page.render().map_err(io::Error::other)?).into_bytes())
}
