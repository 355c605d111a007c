//! The parts of a document. Their text is plain: each renderer makes it safe for where it goes.

use serde::Serialize;
use ts_rs::TS;

use super::table::{Anchor, Table};
use crate::language::Language;

/// A result, in the order in which it is read.
#[derive(Debug, Clone, PartialEq, Serialize)]
pub struct Document {
    /// The language of its words.
    pub language: Language,
    /// Its parts.
    pub blocks: Vec<Block>,
}

/// A part of a document. It serialises with its name in snake case as `type`.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Block {
    /// What the document is about.
    Title {
        /// Its words.
        text: String,
    },
    /// One or more sentences.
    Paragraph {
        /// Its words.
        text: String,
        /// What it is for.
        role: Role,
    },
    /// Statements of equal rank.
    List {
        /// Each is one or more sentences.
        items: Vec<String>,
    },
    /// Single values, each with its label.
    Readings {
        /// The values.
        items: Vec<Reading>,
    },
    /// A table with at least one row.
    Table(Table),
    /// Blocks that belong together.
    Section {
        /// Its heading, if it has one.
        title: Option<String>,
        /// What in the demo it is about.
        anchor: Option<Anchor>,
        /// Its parts.
        blocks: Vec<Block>,
    },
}

/// What a paragraph is for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// A finding.
    Plain,
    /// Something for the player to do.
    Tip,
    /// Something that puts the result in doubt.
    Warning,
    /// An explanation of what is shown.
    Aside,
    /// What a flag of the command line would add. Only a terminal shows it.
    Usage,
}

/// A value with its label.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Reading {
    /// What was measured.
    pub label: String,
    /// The value, rounded.
    pub value: String,
}

impl Document {
    /// Empty tables, lists and sections are left out.
    pub(crate) fn new(language: Language, mut blocks: Vec<Block>) -> Self {
        blocks.retain(|block| !block.is_empty());
        Self { language, blocks }
    }
}

impl Block {
    pub fn plain(text: String) -> Self {
        Self::Paragraph { text, role: Role::Plain }
    }

    pub fn paragraph(role: Role, text: String) -> Self {
        Self::Paragraph { text, role }
    }

    /// A section with a heading.
    pub fn section(title: String, anchor: Option<Anchor>, mut blocks: Vec<Self>) -> Self {
        blocks.retain(|block| !block.is_empty());
        Self::Section { title: Some(title), anchor, blocks }
    }

    /// A section without one, which only sets its blocks apart.
    pub(crate) fn group(mut blocks: Vec<Self>) -> Self {
        blocks.retain(|block| !block.is_empty());
        Self::Section { title: None, anchor: None, blocks }
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::Title { .. } | Self::Paragraph { .. } => false,
            Self::List { items } => items.is_empty(),
            Self::Readings { items } => items.is_empty(),
            Self::Table(table) => table.rows.is_empty(),
            Self::Section { blocks, .. } => blocks.is_empty(),
        }
    }
}

impl From<Table> for Block {
    fn from(table: Table) -> Self {
        Self::Table(table)
    }
}
