//! Renders the parts of a document as HTML. maud escapes their text.

use maud::{Markup, html};

use crate::document::{Anchor, Block, Role, Table};
use crate::safe::printable;

pub(super) fn blocks(blocks: &[Block]) -> Markup {
    html! { @for part in blocks { (block(part)) } }
}

pub(super) fn block(block: &Block) -> Markup {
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

pub(super) fn table(table: &Table) -> Markup {
    grid(table, false)
}

/// The table whose rows lead to their contacts.
pub(super) fn contact_index(table: &Table) -> Markup {
    grid(table, true)
}

fn grid(table: &Table, is_index: bool) -> Markup {
    let class = |at: usize| (!table.columns[at].is_figures).then_some("words");
    let link = |anchor: Option<Anchor>, at: usize| match anchor {
        Some(Anchor::Contact(id)) if is_index && at == 0 => Some(format!("#contact-{id}")),
        _ => None,
    };
    html! {
        @if !table.rows.is_empty() {
            h2 { (printable(&table.title)) }
            div.scroll tabindex="0" {
                table id=[is_index.then_some("contacts")] {
                    thead { tr {
                        @for (at, column) in table.columns.iter().enumerate() {
                            th scope="col" class=[class(at)] { button { (column.heading) } }
                        }
                    } }
                    tbody {
                        @for row in &table.rows {
                            tr {
                                @for (at, cell) in row.cells.iter().enumerate() {
                                    td class=[class(at)] {
                                        @match link(row.anchor, at) {
                                            Some(href) => { a href=(href) { (printable(cell)) } }
                                            None => { span { (printable(cell)) } }
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
