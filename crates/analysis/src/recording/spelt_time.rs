//! The ways in which timer plugins spell a time.

use std::sync::LazyLock;

use regex_lite::{Captures, Regex};

/// Each has the groups `h`, `m` and `s`, as far as it spells them, and `cs` for hundredths that stand alone.
static SPELLINGS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    let seconds = r"(?<s>\d{1,5}[.,]\d{1,6})";
    [
        // 1:05.30
        r"(?:(?<h>\d{1,2}):)?(?<m>\d{1,3}):(?<s>\d\d[.,]\d{1,6})".to_owned(),
        // An old KZ plugin writes that as 1:5:30. Elsewhere such a time would have hours.
        r"beat the map in (?<m>\d{1,3}):(?<s>\d{1,2}):(?<cs>\d{1,2})(?:[^.,\d]|$)".to_owned(),
        // 65.30 s, or 1 min 5.30 sec
        [
            r"(?:^|[^\w.,+-])",
            r"(?:(?<h>\d{1,2}) ?(?:hours?|h|ч|小时)\.?,? ?)?",
            r"(?:(?<m>\d{1,3}) ?(?:minutes?|mins?|m|мин[а-я]*|м|分钟?)\.?,? ?(?:and |и )?)?",
            seconds,
            r"[\x00-\x20]*(?:sec|s\b|сек|с(?:[^а-я]|$)|秒)",
        ]
        .concat(),
        // in 65.30
        format!(r"(?:\bin|time|за|время|用时|耗时)(?:[\x00-\x20:]|：)*{seconds}(?:[^\w:.,]|[.,]\D|[.,]?$)"),
    ]
    .map(|pattern| Regex::new(&pattern).expect("a valid pattern"))
});

fn seconds_of(time: &Captures<'_>) -> Option<f64> {
    let part =
        |name: &str| time.name(name).map_or(Some(0.0), |part| part.as_str().replace(',', ".").parse().ok());
    Some(3600.0 * part("h")? + 60.0 * part("m")? + part("s")? + part("cs")? / 100.0)
}

/// The first time in `words`, which are in lower case: the byte at which its seconds start, and its seconds.
pub(super) fn first(words: &str) -> Option<(usize, f64)> {
    let times = SPELLINGS.iter().filter_map(|spelling| spelling.captures(words));
    let times = times.filter_map(|time| Some((time.name("s")?.start(), seconds_of(&time)?)));
    times.min_by_key(|&(at, _)| at)
}
