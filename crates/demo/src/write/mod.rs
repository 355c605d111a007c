//! Writing demos.

pub(crate) mod container;
pub(crate) mod packet;
mod stock_tables;

use byteorder::{ByteOrder, LittleEndian as Le};

use crate::plain::until_nul;

/// Appends little-endian values to a buffer, which cannot fail.
trait Append {
    fn i32s(&mut self, values: &[i32]);
    fn f32s(&mut self, values: &[f32]);
    /// The text up to its first NUL, then a NUL.
    fn string(&mut self, text: &[u8]);
    /// A field of `width` bytes that ends in at least one NUL.
    fn padded_string(&mut self, text: &[u8], width: usize);
    /// Appends `count` zeros and returns them.
    fn zeros(&mut self, count: usize) -> &mut [u8];
}

impl Append for Vec<u8> {
    fn i32s(&mut self, values: &[i32]) {
        Le::write_i32_into(values, self.zeros(size_of_val(values)));
    }

    fn f32s(&mut self, values: &[f32]) {
        Le::write_f32_into(values, self.zeros(size_of_val(values)));
    }

    fn string(&mut self, text: &[u8]) {
        self.extend_from_slice(until_nul(text));
        self.push(0);
    }

    fn padded_string(&mut self, text: &[u8], width: usize) {
        let length = text.len().min(width - 1);
        self.zeros(width)[..length].copy_from_slice(&text[..length]);
    }

    fn zeros(&mut self, count: usize) -> &mut [u8] {
        let start = self.len();
        self.resize(start + count, 0);
        &mut self[start..]
    }
}
