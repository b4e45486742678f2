//! What a report says and shows.

mod blame;
mod designer;
mod story;
