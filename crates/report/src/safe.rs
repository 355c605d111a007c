//! Keeps untrusted text from acting on whatever shows it.

use unicode_width::UnicodeWidthChar;

/// Control characters, and those that reverse the text around them or that XML forbids.
pub fn is_unprintable(letter: char) -> bool {
    letter.is_control()
        || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
}

/// `text` with every character that a terminal would obey replaced by `�`.
pub fn printable(text: &str) -> String {
    text.replace(is_unprintable, "\u{fffd}")
}

/// The last name in a path, whichever slash parts it.
pub(crate) fn base_name(path: &str) -> &str {
    path.trim_end_matches(['/', '\\']).rsplit(['/', '\\']).next().unwrap_or_default()
}

/// Printable, and at most `max_width` columns wide. A Chinese character takes two.
pub fn shortened(text: &str, max_width: usize) -> String {
    let text = printable(text);
    // A mark that takes no room counts too, or a name could hold any number of them.
    let width = |letter: char| letter.width().unwrap_or(0).max(1);
    if text.chars().map(width).sum::<usize>() <= max_width {
        return text;
    }
    let mut taken = 0;
    let fits = |letter: &char| {
        taken += width(*letter);
        taken < max_width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// The same, but cut in front, since the end of a path tells more than its start.
pub(crate) fn shortened_in_front(text: &str, max_width: usize) -> String {
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    reversed(&shortened(&reversed(text), max_width))
}

/// A spreadsheet runs a cell that starts like a formula, unless a quote comes first.
pub fn spreadsheet_cell(text: &str) -> String {
    let text = printable(text);
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}
