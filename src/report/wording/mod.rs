//! Numbers and sentences, in each language.

pub(crate) mod rows;
pub(crate) mod text;
