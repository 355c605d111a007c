//! A demo does not name the encoding of its text, and servers use that of their own country.
//!
//! One short name is too little to guess from: `Дима` in CP1251 is also `Äèìà`. So a reader gathers all the text
//! of a demo in a [`TextSample`], and decodes each piece with the one [`Encoding`] that is guessed from it.
//! Valid UTF-8 needs no guess. A name from Steam is in UTF-8, whatever the server's plugins write in.

use std::borrow::Cow;
use std::collections::BTreeSet;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The game cuts a name after this many bytes and a message after more, even inside a letter.
const MIN_CUT_BYTES: usize = 31;

fn is_utf8(text: &[u8]) -> bool {
    str::from_utf8(text).err().is_none_or(|error| error.error_len().is_none() && text.len() >= MIN_CUT_BYTES)
}

/// The text of a demo that is not UTF-8. A line that is repeated with other numbers counts once.
#[derive(Debug, Default)]
pub struct TextSample(BTreeSet<Vec<u8>>);

impl TextSample {
    /// Adds a name or a message.
    pub fn add(&mut self, mut text: &[u8]) {
        // Half a letter would rule out the true encoding, so a text that may be cut loses its last word.
        if text.len() >= MIN_CUT_BYTES {
            text = &text[..text.iter().rposition(|&byte| byte < b'@').unwrap_or(0)];
        }
        if !is_utf8(text) {
            self.0.insert(text.iter().copied().filter(|byte| !byte.is_ascii_digit()).collect());
        }
    }

    /// The encoding that the text is most likely in, such as CP1251 or GBK.
    pub fn guess(&self) -> Encoding {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&self.0.iter().map(Vec::as_slice).collect::<Vec<_>>().join(&b'\n'), true);
        Encoding(detector.guess(None, Utf8Detection::Deny))
    }
}

/// The encoding of a demo's text.
#[derive(Debug, Clone, Copy)]
pub struct Encoding(&'static encoding_rs::Encoding);

impl Encoding {
    /// Decodes a name or a message. The result is untrusted: escape it before showing it.
    pub fn decode(self, text: &[u8]) -> Cow<'_, str> {
        if is_utf8(text) { String::from_utf8_lossy(text) } else { self.0.decode_without_bom_handling(text).0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_was_cut_inside_a_letter_loses_only_that_letter() {
        let name = &"Константинопольский".as_bytes()[..31];
        let mut sample = TextSample::default();
        sample.add(name);
        assert_eq!(sample.guess().decode(name), "Константинополь\u{FFFD}");
    }
}
