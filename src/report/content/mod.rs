//! What is told, and in which order, whatever it is then drawn as.

pub(crate) mod caveats;
pub(crate) mod levels;
pub(crate) mod narration;
pub(crate) mod repeat;
pub(crate) mod sections;
pub(crate) mod story;
pub(crate) mod table;
pub(crate) mod verdict;
