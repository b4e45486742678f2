//! What a report says and shows.

mod blame;
mod browser;
mod designer;
mod story;
