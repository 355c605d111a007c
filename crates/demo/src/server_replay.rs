//! The replays (`.dat`) that an HL KZ server keeps of each player's best run.
//!
//! There is no header. Each frame is 30 bytes, little-endian: the server's time, the origin and the model's
//! angles as 32-bit floats, and 16 bits of buttons.

use crate::{Damage, Refusal};

const FRAME_BYTES: usize = 30;
/// The button of `+use`.
const USE: u16 = 1 << 5;
/// The model leans by this share of the view's pitch.
const MODEL_PITCH_SHARE: f32 = -1.0 / 3.0;
/// With no signature to go by, a file must start with at least this many frames that a game could have made.
const MIN_FRAMES: usize = 8;
const OPENING_FRAMES: usize = 32;
const MAX_OPENING_S: f32 = 10.0;
const MAX_COORDINATE: f32 = 131_072.0;
const MAX_ANGLE_DEG: f32 = 360.0;
/// The 64-bit Steam ID of account 0.
const FIRST_STEAM_ID: u64 = 76_561_197_960_265_728;
/// Three numbers with no type of run after them are taken for a Steam ID if the last has this many digits.
const MIN_ACCOUNT_DIGITS: usize = 4;
const RUN_TYPES: [&str; 3] = ["pure", "pro", "noob"];

/// The player between two commands.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct ReplayFrame {
    /// The server's clock, whose steps are not the commands' lengths.
    pub time_s: f32,
    /// The centre of the hull.
    pub origin: [f32; 3],
    /// The view of the command that led here.
    pub pitch_deg: f32,
    /// Likewise.
    pub yaw_deg: f32,
    /// The buttons of the command that leads on from here.
    pub next_buttons: u16,
}

impl ReplayFrame {
    fn parse(bytes: &[u8; FRAME_BYTES]) -> Option<Self> {
        let (floats, buttons) = bytes.as_chunks::<4>();
        let [time_s, x, y, z, pitch, yaw_deg, roll] =
            std::array::from_fn(|at| f32::from_le_bytes(floats[at]));
        let is_possible = (0.0..f32::INFINITY).contains(&time_s)
            && [x, y, z].iter().all(|coordinate| coordinate.abs() <= MAX_COORDINATE)
            && [pitch, yaw_deg, roll].iter().all(|angle| angle.abs() <= MAX_ANGLE_DEG);
        is_possible.then(|| Self {
            time_s,
            origin: [x, y, z],
            pitch_deg: pitch / MODEL_PITCH_SHARE,
            yaw_deg,
            next_buttons: u16::from_le_bytes([buttons[0], buttons[1]]),
        })
    }
}

/// A run as its server stored it: with no velocity, command length, duck, settings or map.
#[derive(Debug, Clone, PartialEq)]
pub struct ServerReplay {
    /// From the start of the run to its finish.
    pub frames: Vec<ReplayFrame>,
    /// What ended the reading early, and how many bytes that cost.
    pub damage: Option<(Damage, usize)>,
}

/// The frames of `file`, up to the first that cannot be one.
fn frames(file: &[u8]) -> impl Iterator<Item = ReplayFrame> {
    let mut earliest_s = 0.0;
    file.as_chunks().0.iter().map_while(move |bytes| {
        let frame = ReplayFrame::parse(bytes)?;
        (frame.time_s >= std::mem::replace(&mut earliest_s, frame.time_s)).then_some(frame)
    })
}

impl ServerReplay {
    /// An hour at 1,000 fps has fewer.
    pub const MAX_FRAMES: usize = 4_000_000;

    /// Whether a file that starts with `opening` is a replay.
    pub fn starts(opening: &[u8]) -> bool {
        let count = (opening.len() / FRAME_BYTES).clamp(MIN_FRAMES, OPENING_FRAMES);
        let ends = frames(opening).next().zip(frames(opening).nth(count - 1));
        ends.is_some_and(|(first, last)| (0.001..MAX_OPENING_S).contains(&(last.time_s - first.time_s)))
    }

    /// Reads a replay. Of a damaged one, it keeps the frames before the damage.
    ///
    /// # Errors
    /// If it is no replay, or too long.
    pub fn parse(file: &[u8]) -> Result<Self, Refusal> {
        if !Self::starts(file) {
            return Err(if file.is_empty() { Refusal::Empty } else { Refusal::NotAReplay });
        }
        if file.len() / FRAME_BYTES > Self::MAX_FRAMES {
            return Err(Refusal::LongReplay);
        }
        let frames: Vec<ReplayFrame> = frames(file).collect();
        let offset = frames.len() * FRAME_BYTES;
        let is_using = |frame: Option<&ReplayFrame>| frame.is_some_and(|frame| frame.next_buttons & USE != 0);
        let damage = match file.len() - offset {
            // A run that began at a button ends at one.
            0 if is_using(frames.first()) && !is_using(frames.last()) => {
                Some((Damage::NoFinish { offset }, 0))
            }
            0 => None,
            lost_bytes @ ..FRAME_BYTES => Some((Damage::CutRecord { offset }, lost_bytes)),
            lost_bytes => Some((Damage::ReplayFrame { offset }, lost_bytes)),
        };
        Ok(Self { frames, damage })
    }
}

/// The file of a replay.
pub fn write(frames: impl IntoIterator<Item = ReplayFrame>) -> Vec<u8> {
    let bytes = |ReplayFrame { time_s, origin: [x, y, z], pitch_deg, yaw_deg, next_buttons }| {
        let yaw_deg = yaw_deg - 360.0 * (yaw_deg / 360.0).round();
        let floats = [time_s, x, y, z, pitch_deg * MODEL_PITCH_SHARE, yaw_deg, 0.0];
        floats.into_iter().flat_map(f32::to_le_bytes).chain(next_buttons.to_le_bytes())
    };
    frames.into_iter().flat_map(bytes).collect()
}

/// What a replay's file name tells. The server writes `MAP_A_B_C_TYPE.dat` for the player `STEAM_A:B:C`, and
/// puts `cup_` before the replays of a cup.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ReplayName {
    /// The map. With no `steam_id` the file was renamed, and this is only a guess: its name before the ending.
    pub map: String,
    /// The player's 64-bit Steam ID.
    pub steam_id: Option<u64>,
    /// The name without that ID.
    pub anonymous: String,
}

impl ReplayName {
    /// Reads `name`, which has no folders.
    pub fn of(name: &str) -> Self {
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let words: Vec<&str> = stem.split('_').collect();
        // The place of the ID among the words, its account, and what follows its digits in their word.
        let id_at = |at: usize| {
            let [universe, odd, last] = *words.get(at..)?.first_chunk()?;
            let (half, rest) =
                last.split_at(last.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(last.len()));
            let next = words.get(at + 3).map(|word| word.to_ascii_lowercase()).unwrap_or_default();
            let has_type = RUN_TYPES.iter().any(|known| next.starts_with(known));
            let is_id = universe.parse::<u8>().is_ok() && (has_type || half.len() >= MIN_ACCOUNT_DIGITS);
            let account =
                2 * u64::from(half.parse::<u32>().ok()?) + odd.parse::<u64>().ok().filter(|&odd| odd <= 1)?;
            is_id.then_some((at, account, rest))
        };
        let Some((at, account, rest)) = (0..words.len()).rev().find_map(id_at) else {
            return Self { map: stem.into(), steam_id: None, anonymous: name.into() };
        };
        let is_of_cup = at > 1 && words[0] == "cup" && words.len() > at + 4;
        let before = words[..at].join("_") + rest;
        Self {
            map: words[usize::from(is_of_cup)..at].join("_"),
            steam_id: Some(FIRST_STEAM_ID + account),
            anonymous: [&[&*before], &words[at + 3..]].concat().join("_") + ending,
        }
    }
}
