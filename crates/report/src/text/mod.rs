//! Text for a terminal of 100 columns.

mod analysis;
pub(crate) mod comparison;
pub(crate) mod facts;
mod listing;

use comfy_table::{CellAlignment, presets};

use crate::tables::Table;
pub use analysis::analysis;
pub use comparison::{comparisons, race};
pub use facts::no_contacts;
pub use listing::{info, info_in, ramps, ramps_in, summary_heading, summary_heading_in, summary_row};

const WIDTH: usize = 100;

/// Text under construction.
#[derive(Default)]
pub(crate) struct Page(pub String);

impl Page {
    /// A paragraph, wrapped at spaces. Its further lines keep its indent.
    pub fn line(&mut self, text: impl AsRef<str>) {
        let text = text.as_ref();
        let indent = &text[..text.len() - text.trim_start().len()];
        let options = textwrap::Options::new(WIDTH).subsequent_indent(indent).break_words(false);
        self.0 += &textwrap::fill(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation));
        self.0.push('\n');
    }

    pub fn gap(&mut self) {
        self.0.push('\n');
    }

    /// A gap, a title and the table; nothing if the table is empty.
    pub fn table(&mut self, title: &str, table: &Table) {
        if table.rows.is_empty() {
            return;
        }
        self.gap();
        self.line(title);
        let is_tall = table.headings.iter().any(|(heading, _)| heading.contains('\n'));
        let heading = |(heading, _): &(&str, bool)| {
            if is_tall && !heading.contains('\n') { format!("\n{heading}") } else { (*heading).into() }
        };
        let mut grid = comfy_table::Table::new();
        grid.load_style(presets::NOTHING)
            .set_header(table.headings.iter().map(heading))
            .add_rows(&table.rows);
        for (column, (_, is_words)) in grid.column_iter_mut().zip(&table.headings) {
            column.set_padding((2, 0)).set_cell_alignment(if *is_words {
                CellAlignment::Left
            } else {
                CellAlignment::Right
            });
        }
        self.0 += &grid.trim_fmt();
        self.0.push('\n');
    }
}
