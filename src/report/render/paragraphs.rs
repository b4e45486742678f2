//! Paragraphs of plain text, wrapped for a terminal.

use crate::report::wording::text::{one_line, printable};

/// Fixed, so that the same results are always the same text.
pub(super) const WIDTH: usize = 100;

pub(super) fn paragraph(text: &str) -> String {
    indented(text, "", "")
}

pub(super) fn bullet(text: &str) -> String {
    indented(text, "- ", "  ")
}

pub(super) fn indented(text: &str, first: &str, later: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(later);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    format!("{}\n", textwrap::fill(&one_line(text), options))
}

/// The blocks that are not empty, with a blank line between them.
pub(super) fn join(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.trim().is_empty());
    printable(&blocks.join("\n"))
}
