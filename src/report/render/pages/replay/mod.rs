//! A page that steps through a recorded game. Its script draws frames, and knows no rule.

mod chances;
mod page;
mod recording;

pub(crate) use page::replay;
