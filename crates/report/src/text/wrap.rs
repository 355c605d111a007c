//! Wraps and pads by the columns that a terminal gives each character: two for a Chinese one.

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// `text` in lines of at most `width` columns. A word that is wider stays whole.
pub(super) fn filled(text: &str, width: usize, indent: &str) -> String {
    hanging(text, width, indent, indent)
}

/// The same, with `opening` in place of the first line's indent.
pub(super) fn hanging(text: &str, width: usize, opening: &str, indent: &str) -> String {
    let options = Options::new(width)
        .initial_indent(opening)
        .subsequent_indent(indent)
        .word_separator(WordSeparator::Custom(words))
        .word_splitter(WordSplitter::NoHyphenation)
        .break_words(false);
    textwrap::fill(text, options)
}

/// A line may end after spaces, and beside a wide character where Unicode allows it. Unicode alone
/// would also break paths, flags and `u/s`.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let is_wide = |letter: char| letter.width() == Some(2);
    let is_break = move |at: usize| line[..at].ends_with(is_wide) || line[at..].starts_with(is_wide);
    let mut ends: Vec<usize> = unicode_linebreak::linebreaks(line)
        .map(|(at, _)| at)
        .filter(|&at| at == line.len() || line[..at].ends_with(' ') || is_break(at))
        .collect();
    ends.insert(0, 0);
    Box::new((1..ends.len()).map(move |at| Word::from(&line[ends[at - 1]..ends[at]])))
}

fn padding(text: &str, width: usize) -> String {
    " ".repeat(width.saturating_sub(text.width()))
}

pub(super) fn to_the_left(text: &str, width: usize) -> String {
    text.to_owned() + &padding(text, width)
}

pub(super) fn to_the_right(text: &str, width: usize) -> String {
    padding(text, width) + text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chinese_breaks_between_characters_but_not_before_a_full_stop_or_inside_a_unit() {
        assert_eq!(filled("一二三四五。六七", 10, ""), "一二三四\n五。六七");
        assert_eq!(filled("速度 250 u/s，--all", 12, "  "), "  速度 250\n  u/s，--all");
    }
}
