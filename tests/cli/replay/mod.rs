//! What a replay says, and how its page is driven.

mod lines;
mod page;
