//! Keeps untrusted text from acting on whatever shows it.

/// Control characters, and those that reverse the text around them or that XML forbids.
pub(crate) fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// `text` with every character that a terminal would obey replaced by `�`.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}

/// Printable, and at most `max` characters long.
pub(crate) fn shortened(text: &str, max: usize) -> String {
    let text = printable(text);
    if text.chars().count() <= max { text } else { text.chars().take(max - 1).chain(['…']).collect() }
}

/// A spreadsheet runs a cell that starts like a formula, unless a quote comes first.
pub(crate) fn spreadsheet_cell(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
