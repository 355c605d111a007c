//! What timer plugins tell the player.
//!
//! A finish is announced to everyone, and any player can type its words or take them for a name. So a
//! line counts only if its subject is the recorder's whole name, or a "you" that is no part of a name.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use kzdem_demo::{Channel, Encoding, Text};
use regex_lite::Regex;

use super::spelt_time;

const START_PHRASES: &[&str] =
    &["timer started", "timer has started", "time started", "timer restarted", "таймер запущен", "计时开始"];
const FINISH_PHRASES: &[&str] = &[
    "finish",
    "completed",
    "beat the map",
    "закончил",
    "завершил",
    "прошел",
    "прошёл",
    "прошли",
    "完成",
    "到达终点",
];
/// How a finish line names the recorder, if not by name.
const YOU: &[&str] = &["you", "вы", "ты", "你", "您"];
/// What may stand before the subject in its sentence.
const TITLES: &[&str] = &["", "player", "congratulations", "игрок", "玩家", "恭喜", "恭喜玩家"];
/// What may stand between the subject and its verb.
const LINKS: &[&str] = &["has ", "have ", "'ve ", "just ", "успешно ", "已", "成功", "用时", "耗时"];
/// What ends a plugin's prefix, or a sentence.
const PREFIX_ENDS: &[&str] = &["] ", "| ", "* ", "> ", "- ", "! ", ", ", ". ", "】", "！", "，"];

/// A longer text is no line of a chat.
const MAX_LINE_BYTES: usize = 256;

/// SpeedrunMod tells only the player's own console, so its line has a category and no subject.
static SPEEDRUN_FINISH: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^[^:\x00-\x1f]{1,32} time: \d+:\d\d\.\d{3}s!\s*$").expect("a valid pattern")
});
/// A stage or a bonus has a time of its own, which is not the run's. A map's name is one word, so `kz_stage` is neither.
static PART_OF_MAP: LazyLock<Regex> = LazyLock::new(|| {
    let words = "stage|bonus|section|level|этап|стадию|стадия|стадии|бонус|уровень|уровня";
    Regex::new(&format!(r"(?:^|[^\w-])(?:{words})[а-я]*\d*(?:[^\w-]|$)|第.{{1,4}}[关段]|关卡|阶段|奖励"))
        .expect("a valid pattern")
});

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Signal {
    Start,
    /// The round clock was set. A timer that uses it has run for this many whole seconds.
    Clock {
        elapsed_s: u16,
    },
    Finish {
        time_s: f64,
    },
}

impl Signal {
    pub fn of_user_message(name: &[u8], payload: &[u8]) -> Option<Self> {
        let (b"RoundTime", &[low, high]) = (name, payload) else { return None };
        // The client counts down from what it is sent, so a timer sends one second more.
        Some(Self::Clock { elapsed_s: u16::from_le_bytes([low, high]).checked_sub(1)? })
    }
}

/// The names of the players on the server, in the bytes that its messages hold.
#[derive(Debug)]
pub(super) struct Roster {
    encoding: Encoding,
    pub own_slot: Option<u8>,
    names: BTreeMap<u8, Vec<u8>>,
}

impl Roster {
    pub fn new(encoding: Encoding) -> Self {
        Self { encoding, own_slot: None, names: BTreeMap::new() }
    }

    pub fn set_name(&mut self, slot: u8, name: Vec<u8>) {
        match name.is_empty() {
            true => self.names.remove(&slot),
            false => self.names.insert(slot, name),
        };
    }

    fn lowercase(&self, text: &[u8]) -> String {
        self.encoding.decode(text).to_lowercase()
    }

    fn others(&self) -> impl Iterator<Item = &[u8]> {
        self.names.iter().filter(|(slot, _)| Some(**slot) != self.own_slot).map(|(_, name)| &name[..])
    }

    /// Where `line` has the recorder's name, and not as a part of another player's.
    fn own_places(&self, line: &[u8]) -> Vec<Range<usize>> {
        let Some(own) = self.own_slot.and_then(|slot| self.names.get(&slot)) else { return Vec::new() };
        let longer: Vec<Range<usize>> =
            self.others().filter(|name| name.len() > own.len()).flat_map(|name| places(line, name)).collect();
        places(line, own)
            .filter(|own| !longer.iter().any(|other| other.start <= own.start && own.end <= other.end))
            .collect()
    }

    /// Whether `line` names another player whose name holds `word`.
    fn names_another_with(&self, line: &[u8], word: &str) -> bool {
        self.others().any(|name| places(line, name).next().is_some() && self.lowercase(name).contains(word))
    }
}

fn places(line: &[u8], name: &[u8]) -> impl Iterator<Item = Range<usize>> {
    (line.windows(name.len()).enumerate())
        .filter(move |(_, window)| window.eq_ignore_ascii_case(name))
        .map(|(start, window)| start..start + window.len())
}

/// Text that stays on the screen is no event, and the game's own lines start with a token.
pub(super) fn may_be_timer_line(text: &Text<'_>) -> bool {
    text.channel != Channel::Hud && !text.bytes.starts_with(b"#") && text.bytes.len() <= MAX_LINE_BYTES
}

/// The recorder's start or finish, if `line` announces one.
pub(super) fn read(line: &[u8], roster: &Roster) -> Option<Signal> {
    let words = roster.lowercase(line);
    if SPEEDRUN_FINISH.is_match(words.trim_end_matches('\0')) && !roster.names_another_with(line, "time") {
        return spelt_time::first(&words).map(|(_, time_s)| Signal::Finish { time_s });
    }
    START_PHRASES.iter().chain(FINISH_PHRASES).find(|phrase| words.contains(**phrase))?;
    match own_finish_time_s(line, roster) {
        Some(time_s) => Some(Signal::Finish { time_s }),
        None => is_start(line, roster).then_some(Signal::Start),
    }
}

fn is_start(bytes: &[u8], roster: &Roster) -> bool {
    let line = roster.lowercase(bytes);
    START_PHRASES.iter().any(|phrase| {
        line.split_once(phrase).is_some_and(|(before, _)| !has_speaker(before))
            && !roster.names_another_with(bytes, phrase)
            && !PART_OF_MAP.is_match(&line)
    })
}

fn own_finish_time_s(bytes: &[u8], roster: &Roster) -> Option<f64> {
    // A name keeps its player's encoding inside a line that has the server's, so it is found by its bytes.
    let by_name = (roster.own_places(bytes).into_iter()).find_map(|name| {
        finish_time_s(&roster.lowercase(&bytes[..name.start]), &roster.lowercase(&bytes[name.end..]))
    });
    by_name.or_else(|| {
        let line = roster.lowercase(bytes);
        YOU.iter().filter(|you| !roster.names_another_with(bytes, you)).find_map(|you| {
            line.match_indices(you).find_map(|(at, _)| finish_time_s(&line[..at], &line[at + you.len()..]))
        })
    })
}

/// The time of a finish whose whole subject stands between `before` and `after`.
fn finish_time_s(before: &str, after: &str) -> Option<f64> {
    let is_finish = FINISH_PHRASES.iter().any(|phrase| after.contains(phrase));
    if !is_finish || !leads_to_subject(before) || !follows_subject(after) {
        return None;
    }
    let (at, time_s) = spelt_time::first(after)?;
    (!PART_OF_MAP.is_match(before) && !PART_OF_MAP.is_match(&after[..at])).then_some(time_s)
}

/// A change of colour, or the end of one of a message's strings. No name holds either.
fn is_break(letter: char) -> bool {
    letter < ' '
}

/// What a player types follows a name and a colon, however a plugin dresses it.
fn has_speaker(before: &str) -> bool {
    before.contains([':', '：'])
}

fn leads_to_subject(before: &str) -> bool {
    let last_colour = before.rsplit(is_break).next().unwrap_or_default();
    let prefix_end = PREFIX_ENDS.iter().filter_map(|end| Some(last_colour.rfind(end)? + end.len())).max();
    !has_speaker(before) && TITLES.contains(&last_colour[prefix_end.unwrap_or(0)..].trim())
}

fn follows_subject(after: &str) -> bool {
    let words = after.trim_start_matches(|letter| letter == ' ' || is_break(letter));
    let is_verb = FINISH_PHRASES.iter().chain(LINKS).any(|phrase| words.starts_with(phrase));
    let ends_with_its_colour = after.trim_start_matches(' ').starts_with(is_break);
    !words.starts_with([':', '：']) && (is_verb || ends_with_its_colour)
}
