//! Bit fields, least significant bit first.

use crate::error::PacketFault;

/// Reads zeros past the end, so that a run of reads needs one check, in [`Self::finish`].
#[derive(Debug, Clone)]
pub(crate) struct BitReader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> BitReader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, position: 0 }
    }

    /// The next `count` bits, at most 56, left in place.
    #[inline]
    pub fn peek(&self, count: u32) -> u64 {
        let at = self.position / 8;
        let word = match self.bytes.get(at..at + 8).and_then(<[u8]>::first_chunk) {
            Some(chunk) => u64::from_le_bytes(*chunk),
            None => last_word(self.bytes, at),
        };
        (word >> (self.position % 8)) & ((1 << count) - 1)
    }

    #[inline]
    pub fn read(&mut self, count: u32) -> u64 {
        let value = self.peek(count);
        self.skip(count);
        value
    }

    #[inline]
    pub fn flag(&mut self) -> bool {
        self.read(1) != 0
    }

    #[inline]
    pub fn skip(&mut self, count: u32) {
        self.position += count as usize;
    }

    /// A presence bit, then `count` bits if it is set.
    #[inline]
    pub fn optional(&mut self, count: u32) -> Option<u64> {
        self.flag().then(|| self.read(count))
    }

    /// The bytes of a string, up to its NUL.
    pub fn string(&mut self) -> impl Iterator<Item = u8> {
        std::iter::from_fn(|| Some(self.read(8) as u8).filter(|&byte| byte != 0))
    }

    pub fn skip_string(&mut self) {
        self.string().for_each(drop);
    }

    /// The bytes after the padding that ends the bit fields.
    #[inline]
    pub fn finish(&self) -> Result<&'a [u8], PacketFault> {
        self.bytes.get(self.position.div_ceil(8)..).ok_or(PacketFault::Overrun)
    }
}

/// The fewer than eight bytes from `at` on.
#[cold]
fn last_word(bytes: &[u8], at: usize) -> u64 {
    match bytes.last_chunk() {
        _ if at >= bytes.len() => 0,
        Some(last) => u64::from_le_bytes(*last) >> (8 * (at + 8 - bytes.len())),
        None => bytes[at..].iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte)),
    }
}

/// Appends bit fields to whole bytes; the last byte is padded with zeros.
pub(crate) struct BitWriter<'a> {
    bytes: &'a mut Vec<u8>,
    free_bits: u32,
}

impl<'a> BitWriter<'a> {
    pub fn new(bytes: &'a mut Vec<u8>) -> Self {
        Self { bytes, free_bits: 0 }
    }

    pub fn flag(&mut self, set: bool) {
        if self.free_bits == 0 {
            self.bytes.push(0);
            self.free_bits = 8;
        }
        let last = self.bytes.len() - 1;
        self.bytes[last] |= u8::from(set) << (8 - self.free_bits);
        self.free_bits -= 1;
    }

    pub fn write(&mut self, value: u64, count: u32) {
        (0..count).for_each(|bit| self.flag(value >> bit & 1 != 0));
    }

    pub fn string(&mut self, text: &[u8]) {
        text.iter().chain(&[0]).for_each(|&byte| self.write(byte.into(), 8));
    }
}
