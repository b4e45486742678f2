//! Paragraphs, lists and tables of plain text, wrapped for a terminal.

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, LineStyle, TableStyle, Width,
};
use textwrap::core::display_width;

use crate::report::content::table::Table;
use crate::report::wording::text::{one_line, printable};

/// Fixed, so that the same results are always the same text.
const WIDTH: usize = 100;

pub(super) fn paragraph(text: &str) -> String {
    indented(text, "", "")
}

pub(super) fn paragraphs(texts: &[String]) -> String {
    texts.iter().map(|text| paragraph(text)).collect()
}

pub(super) fn bullets(items: &[String]) -> String {
    items.iter().map(|text| indented(text, "- ", "  ")).collect()
}

pub(super) fn numbered(items: impl IntoIterator<Item = String>) -> String {
    let items = items.into_iter().zip(1..);
    items.map(|(text, number)| indented(&text, &format!("{number:>3}. "), "     ")).collect()
}

fn indented(text: &str, first: &str, later: &str) -> String {
    let options = textwrap::Options::new(WIDTH).initial_indent(first).subsequent_indent(later);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation).break_words(false);
    format!("{}\n", textwrap::fill(&one_line(text), options))
}

/// The blocks that are not empty, with a blank line between them.
pub(super) fn join(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.trim().is_empty());
    printable(&blocks.join("\n"))
}

const RULED_HEADER: TableStyle =
    TableStyle::new().header_separator(LineStyle::none().fill('-').junction(' '));

impl Table {
    /// A table that is too wide wraps between words, and never within a cell of numbers.
    pub(crate) fn to_text(&self) -> String {
        let mut text = comfy_table::Table::new();
        text.load_style(RULED_HEADER)
            .set_content_arrangement(ContentArrangement::Dynamic)
            .set_width(WIDTH as u16)
            .set_header(self.columns.iter().map(|column| &column.title))
            .add_rows(&self.rows);
        for (laid_out, column) in text.column_iter_mut().zip(&self.columns) {
            let cells = self.rows.iter().map(|row| &row[laid_out.index]);
            let parts = cells.flat_map(|cell| cell.split(|at| at == ' ' && !column.is_numeric));
            let widest = parts.chain(column.title.split(' ')).map(display_width).max();
            let gap = u16::from(laid_out.index > 0);
            let least = Width::Fixed(widest.unwrap_or(0) as u16 + gap);
            laid_out.set_padding((gap, 0)).set_constraint(ColumnConstraint::LowerBoundary(least));
            if column.is_numeric {
                laid_out.set_cell_alignment(CellAlignment::Right);
            }
        }
        text.trim_fmt() + "\n"
    }
}
