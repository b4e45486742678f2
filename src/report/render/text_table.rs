//! A table in columns of fixed-width letters.

use comfy_table::{
    CellAlignment, ColumnConstraint, ContentArrangement, LineStyle, TableStyle, Width,
};
use textwrap::core::display_width;

use super::paragraphs::WIDTH;
use crate::report::content::table::Table;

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
