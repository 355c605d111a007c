//! The lengths of messages whose content nobody asks for. Engine messages carry no length of their own.

use nom::Parser;
use nom::number::complete::{le_u16, u8 as byte};

use super::bits::BitReader;
use super::tables::{TableId, Tables};
use crate::error::PacketFault;
use crate::plain::{array, bytes, string};

type Rest<'a> = Result<&'a [u8], PacketFault>;

/// Steps over the body of engine message `id`.
pub(crate) fn message<'a>(id: u8, input: &'a [u8], tables: &Tables) -> Rest<'a> {
    let fixed = |input, count| Ok(bytes(input, count)?.0);
    let text = |input| Ok(string(input)?.0);
    match id {
        // nop, intermission, choke
        1 | 30 | 42 => Ok(input),
        // setpause, signonnum
        24 | 25 => fixed(input, 1),
        // setview, stopsound, cdtrack, weaponanim, roomtype, addangle, crosshairangle
        5 | 16 | 32 | 35 | 37 | 38 | 47 => fixed(input, 2),
        // version, soundfade, timescale
        4 | 48 | 55 => fixed(input, 4),
        // setangle
        10 => fixed(input, 6),
        // resourcerequest
        45 => fixed(input, 8),
        // particle
        18 => fixed(input, 11),
        // spawnstaticsound
        29 => fixed(input, 14),
        // disconnect, stufftext, finale, cutscene, filetxferfailed, resourcelocation, sendcvarvalue
        2 | 9 | 31 | 34 | 49 | 56 | 57 => text(input),
        // lightstyle, decalname
        12 | 36 => text(fixed(input, 1)?),
        // voiceinit
        52 => fixed(text(input)?, 1),
        // sendcvarvalue2
        58 => text(fixed(input, 4)?),
        // newmovevars: the info block has the same settings, and is right more often
        44 => text(fixed(input, 16 * 4 + 1 + 8 * 4)?),
        3 => events(input, tables),
        6 => sound(input),
        17 => pings(input),
        21 => reliable_event(input, tables),
        // spawnstatic
        20 => {
            let (input, (_, render_mode)) = (array::<16>, byte).parse(input)?;
            fixed(input, if render_mode == 0 { 0 } else { 5 })
        }
        // restore
        33 => {
            let (input, (_, count)) = (string, byte).parse(input)?;
            (0..count).try_fold(input, |input, _| text(input))
        }
        // customization
        46 => {
            let (input, (_, _, _, flags)) = (array::<2>, string, array::<6>, byte).parse(input)?;
            fixed(input, if flags & 4 == 0 { 0 } else { 16 })
        }
        // voicedata
        53 => {
            let (input, (_, length)) = (byte::<_, ()>, le_u16).parse(input)?;
            fixed(input, length.into())
        }
        // exec
        59 => {
            let (input, has_class) = byte::<_, ()>(input)?;
            fixed(input, usize::from(has_class != 0))
        }
        _ => Err(PacketFault::UnknownMessage),
    }
}

/// Steps over a temporary entity, and returns its text if it is a HUD message.
pub(crate) fn temp_entity(input: &[u8]) -> Result<(&[u8], Option<&[u8]>), PacketFault> {
    let (input, subtype) = byte::<_, ()>(input)?;
    let length = match subtype {
        125 => 1,
        99 => 2,
        105 => 5,
        2 | 4 | 9..=11 | 121 => 6,
        111 | 116 | 117 | 124 => 7,
        12 => 8,
        14 | 104 | 109 | 118 => 9,
        5 | 17 | 22 | 100 | 112 | 122 => 10,
        3 | 23 => 11,
        6 | 27 | 102 | 115 => 12,
        107 | 123 => 13,
        101 | 103 => 14,
        127 => 15,
        8 | 18 | 24 | 28 | 119 => 16,
        7 | 30 | 31 | 106 | 110 => 17,
        120 | 126 => 18,
        15 | 25 | 113 | 114 => 19,
        1 => 20,
        0 | 19..=21 | 108 => 24,
        // A decal, with the model it sticks to unless that is the world.
        13 if input.get(8..10) == Some(&[0, 0]) => 10,
        13 => 12,
        29 => {
            let has_effect_time = input.get(5) == Some(&2);
            let (rest, text) = string(bytes(input, if has_effect_time { 22 } else { 20 })?.0)?;
            return Ok((rest, Some(text)));
        }
        other => return Err(PacketFault::UnknownSubtype(other)),
    };
    Ok((bytes(input, length)?.0, None))
}

/// Steps over the resource list, reporting each model named `*N` as its index and N.
pub(crate) fn resource_list(input: &[u8], mut brush_model: impl FnMut(usize, u16)) -> Rest<'_> {
    const MODEL: u64 = 2;
    let mut bits = BitReader::new(input);
    for _ in 0..bits.read(12) {
        let (resource_type, first_byte) = (bits.read(4), bits.peek(8));
        let mut number = None;
        if resource_type == MODEL && first_byte == u64::from(b'*') {
            number = bits.string().skip(1).map(char::from).collect::<String>().parse().ok();
        } else {
            bits.skip_string();
        }
        let index = bits.read(12) as usize;
        bits.skip(24);
        if bits.read(3) & 4 != 0 {
            bits.skip(128);
        }
        if bits.flag() {
            bits.skip(256);
        }
        bits.finish()?;
        if let Some(number) = number {
            brush_model(index, number);
        }
    }
    // The files whose consistency the server checks.
    if bits.flag() {
        while let Some(is_short) = bits.optional(1) {
            bits.skip(if is_short == 1 { 5 } else { 10 });
        }
    }
    bits.finish()
}

fn events<'a>(input: &'a [u8], tables: &Tables) -> Rest<'a> {
    let mut bits = BitReader::new(input);
    for _ in 0..bits.read(5) {
        bits.skip(10);
        if bits.optional(11).is_some() && bits.flag() {
            tables.get(TableId::Event)?.skip(&mut bits)?;
        }
        bits.optional(16);
    }
    bits.finish()
}

fn reliable_event<'a>(input: &'a [u8], tables: &Tables) -> Rest<'a> {
    let mut bits = BitReader::new(input);
    bits.skip(10);
    tables.get(TableId::Event)?.skip(&mut bits)?;
    bits.optional(16);
    bits.finish()
}

fn pings(input: &[u8]) -> Rest<'_> {
    let mut bits = BitReader::new(input);
    while bits.optional(5 + 12 + 7).is_some() {}
    bits.finish()
}

fn sound(input: &[u8]) -> Rest<'_> {
    let mut bits = BitReader::new(input);
    let flags = bits.read(9);
    let byte_if = |flag: u64| if flags & flag == 0 { 0 } else { 8 };
    // Volume, attenuation, channel, entity, sample.
    bits.skip(byte_if(1) + byte_if(2) + 3 + 11 + 8 + byte_if(4));
    for _ in 0..bits.read(3).count_ones() {
        let (has_whole, has_fraction) = (bits.flag(), bits.flag());
        bits.skip(
            u32::from(has_whole || has_fraction) + 12 * u32::from(has_whole) + 3 * u32::from(has_fraction),
        );
    }
    bits.skip(byte_if(8));
    bits.finish()
}
