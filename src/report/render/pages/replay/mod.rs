//! A page that steps through a recorded game. Its script draws frames, and knows no rule.

mod chances;
mod key;
mod page;

pub(crate) use key::BoardKey;
pub(crate) use page::replay;
