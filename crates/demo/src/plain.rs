//! Parsers for the byte-aligned values that every part of the format uses.

use nom::bytes::complete::{take, take_till};
use nom::sequence::terminated;
use nom::{IResult, Parser};

/// These parsers fail only by running out of bytes, so the error carries nothing.
pub(crate) type Parsed<'a, T> = IResult<&'a [u8], T, ()>;

/// `N` values of four bytes, with one check of the length for all.
#[inline]
pub(crate) fn words<const N: usize>(input: &[u8]) -> Parsed<'_, &[[u8; 4]; N]> {
    let words = input.as_chunks().0.first_chunk().ok_or(nom::Err::Error(()))?;
    Ok((&input[4 * N..], words))
}

#[inline]
pub(crate) fn bytes(input: &[u8], count: usize) -> Parsed<'_, &[u8]> {
    input.split_at_checked(count).map(|(bytes, rest)| (rest, bytes)).ok_or(nom::Err::Error(()))
}

#[inline]
pub(crate) fn array<const N: usize>(input: &[u8]) -> Parsed<'_, &[u8; N]> {
    input.split_first_chunk().map(|(chunk, rest)| (rest, chunk)).ok_or(nom::Err::Error(()))
}

/// A string that ends in a NUL, without the NUL.
pub(crate) fn string(input: &[u8]) -> Parsed<'_, &[u8]> {
    terminated(take_till(|byte| byte == 0), take(1usize)).parse(input)
}

/// A string in a field of `N` bytes.
pub(crate) fn padded_string<const N: usize>(input: &[u8]) -> Parsed<'_, &[u8]> {
    take(N).map(until_nul).parse(input)
}

pub(crate) fn until_nul(field: &[u8]) -> &[u8] {
    field.split(|&byte| byte == 0).next().unwrap_or(field)
}

/// The value of `key` in a string of the form `\key\value\key\value`.
pub(crate) fn info_value<'a>(info: &'a [u8], key: &str) -> Option<&'a [u8]> {
    let mut parts = info.split(|&byte| byte == b'\\').skip(1);
    std::iter::from_fn(|| parts.next().zip(parts.next()))
        .find_map(|(name, value)| (name == key.as_bytes()).then_some(value))
}
