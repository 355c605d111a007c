//! Renders the parts of a document as HTML. maud escapes their text.

use maud::{Markup, html};

use crate::document::{Block, Role, Table};
use crate::safe::printable;

pub(super) fn blocks(blocks: &[Block]) -> Markup {
    html! { @for part in blocks { (block(part)) } }
}

fn block(block: &Block) -> Markup {
    match block {
        Block::Title { text } => html! { h1 { (printable(text)) } },
        Block::Paragraph { text, role } => paragraph(*role, text),
        Block::List { items } => html! { ul { @for item in items { li { (printable(item)) } } } },
        Block::Readings { items } => html! {
            dl { @for item in items { dt { (printable(&item.label)) } dd { (printable(&item.value)) } } }
        },
        Block::Table(content) => table(content),
        Block::Section { title, blocks: parts, .. } => html! {
            section {
                @if let Some(title) = title { h2 { (printable(title)) } }
                (blocks(parts))
            }
        },
    }
}

pub(super) fn paragraph(role: Role, text: &str) -> Markup {
    let class = match role {
        Role::Plain => None,
        Role::Tip => Some("tip"),
        Role::Warning => Some("warning"),
        Role::Aside => Some("aside"),
        Role::Usage => return html! {},
    };
    html! { p class=[class] { (printable(text)) } }
}

fn table(table: &Table) -> Markup {
    let class = |at: usize| (!table.columns[at].is_figures).then_some("words");
    html! {
        h2 { (printable(&table.title)) }
        table {
            thead { tr {
                @for (at, column) in table.columns.iter().enumerate() {
                    th scope="col" class=[class(at)] { (column.heading) }
                }
            } }
            tbody {
                @for row in &table.rows {
                    tr { @for (at, cell) in row.cells.iter().enumerate() { td class=[class(at)] { (printable(cell)) } } }
                }
            }
        }
    }
}
