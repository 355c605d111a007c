//! Renders a document for a terminal.

use comfy_table::{CellAlignment, presets};
use unicode_width::UnicodeWidthStr;

use super::wrap::{filled, hanging, to_the_left, to_the_right};
use crate::document::{Block, Column, Document, Reading, Role, Table};
use crate::safe::printable;

const WIDTH: usize = 100;
const INDENT: &str = "  ";
/// The least columns for a reading's label, and those for its value.
const LABEL_WIDTH: usize = 48;
const VALUE_WIDTH: usize = 10;

/// A document as text.
pub fn render(document: &Document) -> String {
    let mut page = Page::default();
    document.blocks.iter().for_each(|block| page.block(block, ""));
    page.0
}

#[derive(Default)]
struct Page(String);

impl Page {
    fn block(&mut self, block: &Block, indent: &str) {
        match block {
            Block::Paragraph { text, role: Role::Tip } => {
                self.line(&hanging(&printable(text), WIDTH, &format!("{indent}> "), &format!("{indent}  ")));
            }
            Block::Title { text } | Block::Paragraph { text, .. } => self.paragraph(text, indent),
            Block::List { items } => items.iter().for_each(|item| self.paragraph(item, indent)),
            Block::Readings { items } => self.readings(items, indent),
            Block::Table(table) => self.table(table, indent),
            Block::Section { title: Some(title), blocks, .. } => {
                self.gap();
                self.paragraph(title, indent);
                blocks.iter().for_each(|block| self.block(block, &format!("{indent}{INDENT}")));
            }
            Block::Section { title: None, blocks, .. } => {
                self.gap();
                blocks.iter().for_each(|block| self.block(block, indent));
            }
        }
    }

    fn line(&mut self, line: &str) {
        self.0 += line;
        self.0.push('\n');
    }

    fn gap(&mut self) {
        if !self.0.is_empty() && !self.0.ends_with("\n\n") {
            self.line("");
        }
    }

    fn paragraph(&mut self, text: &str, indent: &str) {
        self.line(&filled(&printable(text), WIDTH, indent));
    }

    fn readings(&mut self, readings: &[Reading], indent: &str) {
        self.gap();
        let width = readings.iter().map(|reading| reading.label.width()).fold(LABEL_WIDTH, usize::max);
        for Reading { label, value } in readings {
            let line =
                format!("{indent}{INDENT}{}{}", to_the_left(label, width), to_the_right(value, VALUE_WIDTH));
            self.line(&printable(&line));
        }
    }

    fn table(&mut self, table: &Table, indent: &str) {
        self.gap();
        self.paragraph(&table.title, indent);
        // Headings stand on the line above the figures.
        let height = table.columns.iter().map(|column| column.heading_lines.len()).max().unwrap_or(0);
        let heading = |column: &Column| {
            "\n".repeat(height - column.heading_lines.len()) + &column.heading_lines.join("\n")
        };
        let width_of = |at: usize| {
            let cells = table.rows.iter().map(|row| &row.cells[at]).chain(&table.columns[at].heading_lines);
            INDENT.len() + cells.map(|cell| cell.width()).max().unwrap_or(0)
        };
        let taken = indent.len()
            + INDENT.len()
            + (0..table.columns.len().saturating_sub(1)).map(width_of).sum::<usize>();
        let cell = |(cell, column): (&String, &Column)| match column.has_sentences {
            true => filled(&printable(cell), WIDTH.saturating_sub(taken), ""),
            false => printable(cell),
        };
        let mut grid = comfy_table::Table::new();
        grid.load_style(presets::NOTHING)
            .set_header(table.columns.iter().map(heading))
            .add_rows(table.rows.iter().map(|row| row.cells.iter().zip(&table.columns).map(cell)));
        for (cells, column) in grid.column_iter_mut().zip(&table.columns) {
            let alignment = if column.is_figures { CellAlignment::Right } else { CellAlignment::Left };
            cells.set_padding((2, 0)).set_cell_alignment(alignment);
        }
        grid.trim_fmt().lines().for_each(|line| self.line(&format!("{indent}{line}")));
    }
}
