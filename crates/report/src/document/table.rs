//! A table, and how one is built a column at a time.

use kzdem_analysis::Part;
use serde::Serialize;
use ts_rs::TS;

use crate::digits::UNKNOWN;
use crate::language::Language;

/// Cells that are ready to show. One that is not known is `-`.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Table {
    /// What it lists.
    pub title: String,
    /// From left to right.
    pub columns: Vec<Column>,
    /// From the top down.
    pub rows: Vec<Row>,
}

/// A column of a table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Column {
    /// Its heading in one line.
    pub heading: String,
    /// The same, broken for a narrow column.
    pub heading_lines: Vec<String>,
    /// Figures align to the right, and words to the left.
    pub is_figures: bool,
    /// It holds sentences, which a terminal has to wrap. Only the last column does.
    #[serde(skip)]
    pub has_sentences: bool,
}

/// A row of a table.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Row {
    /// One for each column.
    pub cells: Vec<String>,
    /// What in the demo it is about.
    pub anchor: Option<Anchor>,
}

/// Something that a viewer can go to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Anchor {
    /// A part of the demo.
    Part(#[ts(type = "string")] Part),
    /// An input of a sheet, by the place of its row, from 0.
    Demo(usize),
}

impl From<Part> for Anchor {
    fn from(part: Part) -> Self {
        Self::Part(part)
    }
}

impl Column {
    /// A catalogue breaks a heading where a terminal should, with a hyphen if that is inside a word.
    pub(crate) fn new(language: Language, heading: &str, is_figures: bool) -> Self {
        Self {
            heading: language.unbroken(heading),
            heading_lines: heading.lines().map(String::from).collect(),
            is_figures,
            has_sentences: false,
        }
    }
}

/// A table under construction, with a row for each item.
pub(crate) struct Columns<T> {
    language: Language,
    items: Vec<T>,
    columns: Vec<Column>,
    rows: Vec<Row>,
}

impl<T: Copy> Columns<T> {
    pub fn of(language: Language, items: impl IntoIterator<Item = T>) -> Self {
        let items: Vec<T> = items.into_iter().collect();
        let rows = vec![Row { cells: Vec::new(), anchor: None }; items.len()];
        Self { language, items, columns: Vec::new(), rows }
    }

    pub fn anchored<A: Into<Anchor>>(mut self, anchor: impl Fn(T) -> A) -> Self {
        for (row, &item) in self.rows.iter_mut().zip(&self.items) {
            row.anchor = Some(anchor(item).into());
        }
        self
    }

    /// A column of figures. `cell` gives a string, or an option where it may not be known.
    pub fn figures<C: Into<Option<String>>>(self, heading: impl AsRef<str>, cell: impl Fn(T) -> C) -> Self {
        self.column(heading.as_ref(), true, &|item| cell(item).into())
    }

    /// A column of words.
    pub fn words<C: Into<Option<String>>>(self, heading: impl AsRef<str>, cell: impl Fn(T) -> C) -> Self {
        self.column(heading.as_ref(), false, &|item| cell(item).into())
    }

    /// A last column, of sentences.
    pub fn sentences(self, heading: impl AsRef<str>, cell: impl Fn(T) -> String) -> Self {
        let mut table = self.words(heading, cell);
        table.columns.last_mut().into_iter().for_each(|last| last.has_sentences = true);
        table
    }

    /// A column in which nothing is known is left out.
    fn column(mut self, heading: &str, is_figures: bool, cell: &dyn Fn(T) -> Option<String>) -> Self {
        let cells: Vec<Option<String>> = self.items.iter().map(|&item| cell(item)).collect();
        if cells.iter().flatten().any(|cell| !cell.is_empty()) {
            self.columns.push(Column::new(self.language, heading, is_figures));
            for (row, cell) in self.rows.iter_mut().zip(cells) {
                row.cells.push(cell.unwrap_or_else(|| UNKNOWN.into()));
            }
        }
        self
    }

    pub fn titled(self, title: String) -> Table {
        Table { title, columns: self.columns, rows: self.rows }
    }
}
