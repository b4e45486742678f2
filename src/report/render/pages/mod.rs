//! The HTML pages. Each is one file that loads nothing from outside.

mod html;
mod index;
mod play_aid;
mod replay;
mod table_layout;

pub(crate) use index::index;
pub(crate) use play_aid::play_aid;
pub(crate) use replay::replay;
