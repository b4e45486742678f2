//! A game that a person is playing, in words: what has happened, what is asked, and the advice.

mod advice;
mod question;
mod table;

pub(crate) use advice::{Lesson, Suggestion};
pub(crate) use table::{TableView, refusal};
