//! Delta tables, and the deltas that are read and written against them.
//!
//! The server chooses the order, width and scale of every field. A table is compiled once into
//! fields that know which slot of a plain array they fill; fields with no slot are skipped by width.

use super::bits::{BitReader, BitWriter};
use crate::error::PacketFault;
use crate::plain::info_value;

/// A delta's mask has at most 7 bytes.
const MAX_FIELDS: usize = 56;
/// Multipliers are sent as whole multiples of 1/4000.
const MULTIPLIER_SCALE: f64 = 4000.0;

pub(crate) mod kind {
    pub const BYTE: u32 = 0x01;
    pub const SHORT: u32 = 0x02;
    pub const FLOAT: u32 = 0x04;
    pub const INTEGER: u32 = 0x08;
    pub const ANGLE: u32 = 0x10;
    pub const TIME_WINDOW_8: u32 = 0x20;
    pub const TIME_WINDOW_BIG: u32 = 0x40;
    pub const STRING: u32 = 0x80;
    pub const SIGNED: u32 = 0x8000_0000;
}

/// A field as svc_deltadescription gives it.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Description<'a> {
    pub name: &'a [u8],
    pub kind: u32,
    pub bits: u32,
    pub pre_multiplier: f64,
    pub post_multiplier: f64,
}

impl Description<'_> {
    pub fn write(&self, bits: &mut BitWriter<'_>) {
        bits.write(1, 3);
        // Every part but the field's offset and size in the engine's memory.
        bits.write(0b111_0011, 8);
        bits.write(self.kind.into(), 32);
        bits.string(self.name);
        bits.write(self.bits.into(), 8);
        bits.write((self.pre_multiplier * MULTIPLIER_SCALE) as u64, 32);
        bits.write((self.post_multiplier * MULTIPLIER_SCALE) as u64, 32);
    }
}

#[derive(Debug, Clone, Copy)]
struct Field {
    /// 0 for a string.
    bits: u32,
    signed: bool,
    whole: bool,
    /// The value of one count.
    step: f64,
    slot: Option<u8>,
}

impl Field {
    fn compile(description: &Description<'_>, slot_names: &[&str]) -> Result<Self, PacketFault> {
        let Description { name, kind, bits, pre_multiplier, post_multiplier } = *description;
        let slot = slot_names.iter().position(|slot| slot.as_bytes() == name).map(|slot| slot as u8);
        let (signed, step) = (kind & kind::SIGNED != 0, post_multiplier / pre_multiplier);
        let field = Self { bits, signed, whole: false, step, slot };
        let field = match kind & !kind::SIGNED {
            kind::STRING => return Ok(Self { bits: 0, step: 1.0, ..field }),
            kind::BYTE | kind::SHORT | kind::INTEGER => Self { whole: true, ..field },
            kind::FLOAT => field,
            kind::ANGLE => Self { signed: false, step: 360.0 / f64::from(bits).exp2(), ..field },
            kind::TIME_WINDOW_8 => Self { bits: 8, slot: None, step: 1.0, ..field },
            kind::TIME_WINDOW_BIG => Self { slot: None, ..field },
            _ => return Err(PacketFault::BadTable),
        };
        ((1..=32).contains(&field.bits) && field.step.is_finite())
            .then_some(field)
            .ok_or(PacketFault::BadTable)
    }

    fn max_count(&self) -> u64 {
        (1 << (self.bits - u32::from(self.signed))) - 1
    }

    #[inline(always)]
    fn read(&self, bits: &mut BitReader<'_>) -> f64 {
        if self.bits == 0 {
            let has_module;
            (has_module, *bits) = read_physics_info(bits.clone());
            return f64::from(has_module);
        }
        let raw = bits.read(self.bits) as i64;
        let count = if self.signed { (raw >> 1) * (1 - 2 * (raw & 1)) } else { raw };
        let value = count as f64 * self.step;
        if self.whole { value as i64 as f64 } else { value }
    }

    #[inline(always)]
    fn skip(&self, bits: &mut BitReader<'_>) {
        if self.bits == 0 { *bits = read_physics_info(bits.clone()).1 } else { bits.skip(self.bits) }
    }

    /// The bits for `value`: truncated toward zero and saturated, as the server does.
    fn encode(&self, value: f64) -> u64 {
        if self.bits == 0 {
            return u64::from(value != 0.0);
        }
        let count = ((value.abs() / self.step) as u64).min(self.max_count());
        if self.signed { count << 1 | u64::from(value < 0.0 && count != 0) } else { count }
    }
}

/// A compiled delta table.
#[derive(Debug, Clone)]
pub(crate) struct Table {
    fields: Vec<Field>,
}

impl Table {
    pub fn compile(descriptions: &[Description<'_>], slot_names: &[&str]) -> Result<Self, PacketFault> {
        let fields = descriptions.iter().map(|description| Field::compile(description, slot_names));
        Ok(Self { fields: fields.collect::<Result<_, _>>()? })
    }

    /// Reads the fields of a svc_deltadescription, each a delta against a fixed table.
    pub fn parse(bits: &mut BitReader<'_>, slot_names: &[&str]) -> Result<Self, PacketFault> {
        let count = bits.read(16) as usize;
        if count > MAX_FIELDS {
            return Err(PacketFault::BadTable);
        }
        let fields = (0..count).map(|_| {
            let mask = read_mask(bits);
            let part =
                |bits: &mut BitReader<'_>, index: u32, width| bits.read(width * (mask >> index & 1) as u32);
            let kind = part(bits, 0, 32) as u32;
            let name: Vec<u8> = if mask & 2 != 0 { bits.string().collect() } else { Vec::new() };
            let [_offset, _size, width, pre, post] =
                [(2, 16), (3, 8), (4, 8), (5, 32), (6, 32)].map(|(index, width)| part(bits, index, width));
            let [pre_multiplier, post_multiplier] = [pre, post].map(|raw| raw as f64 / MULTIPLIER_SCALE);
            let description =
                Description { name: &name, kind, bits: width as u32, pre_multiplier, post_multiplier };
            Field::compile(&description, slot_names)
        });
        Ok(Self { fields: fields.collect::<Result<_, _>>()? })
    }

    /// The step and the largest magnitude of the number that fills `slot`.
    pub fn range_of(&self, slot: usize) -> Option<(f64, f64)> {
        let field = self.fields.iter().find(|field| field.slot == Some(slot as u8) && field.bits > 0)?;
        Some((field.step, field.step * field.max_count() as f64))
    }

    /// Applies one delta to `slots`, and returns a bit for each slot that it set.
    #[inline(always)]
    pub fn read(&self, bits: &mut BitReader<'_>, slots: &mut [f64]) -> Result<u32, PacketFault> {
        let mut set = 0;
        for field in self.changed_fields(bits)? {
            match field.slot {
                Some(slot) => {
                    slots[usize::from(slot)] = field.read(bits);
                    set |= 1 << slot;
                }
                None => field.skip(bits),
            }
        }
        Ok(set)
    }

    #[inline(always)]
    pub fn skip(&self, bits: &mut BitReader<'_>) -> Result<(), PacketFault> {
        self.changed_fields(bits)?.for_each(|field| field.skip(bits));
        Ok(())
    }

    #[inline(always)]
    fn changed_fields<'t>(
        &'t self,
        bits: &mut BitReader<'_>,
    ) -> Result<impl Iterator<Item = &'t Field> + use<'t>, PacketFault> {
        let mut mask = read_mask(bits);
        if mask >> self.fields.len() != 0 {
            return Err(PacketFault::BadField);
        }
        Ok(std::iter::from_fn(move || {
            let field = self.fields.get(mask.trailing_zeros() as usize)?;
            mask &= mask - 1;
            Some(field)
        }))
    }

    /// Writes the delta that turns `base` into `slots`.
    pub fn write(&self, bits: &mut BitWriter<'_>, base: &[f64], slots: &[f64]) {
        let changes: Vec<(usize, &Field, u64)> = (self.fields.iter().enumerate())
            .filter_map(|(index, field)| {
                let slot = usize::from(field.slot?);
                let raw = field.encode(slots[slot]);
                (raw != field.encode(base[slot])).then_some((index, field, raw))
            })
            .collect();
        let mask = changes.iter().fold(0u64, |mask, (index, ..)| mask | 1 << index);
        let mask_bytes = (u64::BITS - mask.leading_zeros()).div_ceil(8);
        bits.write(mask_bytes.into(), 3);
        bits.write(mask, mask_bytes * 8);
        for (_, field, raw) in changes {
            match field.bits {
                0 => bits.string(format!("\\slj\\{raw}").as_bytes()),
                width => bits.write(raw, width),
            }
        }
    }
}

/// The one string that matters is `physinfo`, and of it only whether it names the long jump module. The
/// reader is passed by value so that the callers can keep theirs in registers.
#[cold]
fn read_physics_info(mut bits: BitReader<'_>) -> (bool, BitReader<'_>) {
    let info: Vec<u8> = bits.string().collect();
    (info_value(&info, "slj") == Some(b"1"), bits)
}

#[inline]
fn read_mask(bits: &mut BitReader<'_>) -> u64 {
    let mask_bytes = bits.read(3) as u32;
    bits.read(mask_bytes * 8)
}
