//! What a report says and shows.

mod browser;
mod story;
