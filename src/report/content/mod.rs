//! What is told, and in which order, whatever it is then drawn as.

mod blame;
pub(crate) mod campaign;
pub(crate) mod caveats;
pub(crate) mod chart;
pub(crate) mod levels;
pub(crate) mod narration;
pub(crate) mod opening;
pub(crate) mod play_aid;
pub(crate) mod post;
pub(crate) mod reactions;
pub(crate) mod recording;
pub(crate) mod repeat;
pub(crate) mod replay;
pub(crate) mod section;
mod sections;
pub(crate) mod sitting;
pub(crate) mod story;
pub(crate) mod table;
