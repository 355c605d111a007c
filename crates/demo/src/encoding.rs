//! A demo does not name the encoding of its text, and servers use that of their own country.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The game cuts a name after this many bytes and a message after more, even inside a letter. The
/// detector must not take such an end for a fault of the encoding.
const MIN_CUT_BYTES: usize = 31;

/// Decodes a name or a message from the encoding that it is most likely in, such as UTF-8, CP1251 or GBK.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, bytes.len() < MIN_CUT_BYTES);
    detector.guess(None, Utf8Detection::Allow).decode_without_bom_handling(bytes).0
}

#[cfg(test)]
mod tests {
    use encoding_rs::{GBK, UTF_8, WINDOWS_1251};

    use super::*;

    #[test]
    fn names_and_timer_lines_are_read_in_their_own_encoding() {
        for (text, encoding) in [
            ("Вася", WINDOWS_1251),
            ("kz_горка", WINDOWS_1251),
            ("Вася Пупкин", WINDOWS_1251),
            (" закончил карту. Время: 00:02.00", WINDOWS_1251),
            ("跳跃高手", GBK),
            (" 到达终点. 用时: 00:02.00", GBK),
            ("Вася 高手", UTF_8),
        ] {
            assert_eq!(decode_text(&encoding.encode(text).0), text);
        }
    }

    #[test]
    fn a_name_that_was_cut_inside_a_letter_loses_only_that_letter() {
        assert_eq!(decode_text(&"Константинопольский".as_bytes()[..31]), "Константинополь\u{FFFD}");
    }
}
