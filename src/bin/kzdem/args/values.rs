//! Parses and checks the values of flags.

use std::ops::RangeInclusive;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use kzdem::chart::{Kind, Look};
use kzdem::coach::Objective;
use kzdem::report::{Message, Topic, message};
use kzdem::{Language, Say};
use kzdem_simulate::Scene;

use super::{Picture, Question};

/// One of `choices`, each with its name and its help.
fn one_of<T: Clone + Send + Sync + 'static>(
    choices: Vec<(&'static str, &'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(
        choices.iter().map(|(name, help, _)| PossibleValue::new(*name).help(*help)),
    );
    names.try_map(move |text| {
        choices.iter().find(|(name, ..)| *name == text).map(|(.., value)| value.clone()).ok_or("unknown name")
    })
}

pub fn language() -> impl TypedValueParser<Value = Language> {
    one_of(Language::ALL.iter().map(|&language| (language.code(), language.own_name(), language)).collect())
}

pub fn kind() -> impl TypedValueParser<Value = Picture> {
    one_of(vec![
        (
            "sheet",
            "the panels that suit the contact; for --jump, the same as lines",
            Picture::Frames(Kind::Sheet),
        ),
        (
            "sectors",
            "a fan with a sector for each frame, beside u; as a .gif, both grow",
            Picture::Frames(Kind::Sectors),
        ),
        ("slide", "horizontal speed, vertical speed and u", Picture::Frames(Kind::Slide)),
        ("gain", "vertical gain, with its bounds and its ceiling", Picture::Frames(Kind::Gain)),
        ("path", "the line from above and on the ramp", Picture::Frames(Kind::Path)),
        ("overview", "speed and height over the whole demo", Picture::Frames(Kind::Overview)),
        ("lines", "your view, keys and path beside the best line, with the tips", Picture::Lines),
        ("card", "a jump in a few large figures, for a chat", Picture::Card),
        (
            "frame",
            "one frame's V, dV and gravity, their sum, and its projection",
            Picture::Frames(Kind::Frame),
        ),
        (
            "vectors",
            "for a .gif: the velocity, the view and dV from above, beside the speed and u",
            Picture::Vectors,
        ),
        (
            "share",
            "for a .gif: a jump or a place beside its ghost, with the keys, the result and a tip",
            Picture::Share,
        ),
    ])
}

pub fn objective() -> impl TypedValueParser<Value = Objective> {
    one_of(vec![
        ("speed", "a jump's speed at its end; a contact's 3-D speed at the exit", Objective::Speed),
        ("height", "a jump's highest ledge; a contact's vertical speed at the exit", Objective::Height),
        ("distance", "a jump's distance; a contact's reach along the ramp", Objective::Distance),
        ("time", "the seconds won by a jump's landing or a ride's exit, with no less speed", Objective::Time),
    ])
}

pub fn topic() -> impl TypedValueParser<Value = Question> {
    one_of(vec![
        ("wallrun", "along a wall, on the ground", Question::Technique(Topic::WallRun)),
        ("wallslide", "along a wall, in the air", Question::Technique(Topic::WallSlide)),
        ("slide", "on a slope too steep to stand on", Question::Technique(Topic::Slide)),
        ("air", "strafing in the open", Question::Technique(Topic::Air)),
        ("prestrafe", "running in a curve, in the open", Question::Technique(Topic::Prestrafe)),
        (
            "slide-jump",
            "the longest block, and the longest and the highest jump, over a ramp",
            Question::SlideJump,
        ),
    ])
}

pub fn scene() -> impl TypedValueParser<Value = Scene> {
    one_of(Scene::ALL.iter().map(|scene| (scene.name, scene.summary, *scene)).collect())
}

pub fn number(allowed: RangeInclusive<f64>) -> impl Fn(&str) -> Result<f64, Message> + Clone {
    move |text| {
        let number = text.parse().ok().filter(|number| allowed.contains(number));
        number.ok_or_else(|| {
            message!("cli-give-number", min = allowed.start().to_string(), max = allowed.end().to_string())
        })
    }
}

/// `A-B`, or `A-` for the rest of the demo, or `A` alone.
fn range<T: PartialOrd + Copy>(
    text: &str,
    end: T,
    parse: impl Fn(&str) -> Option<T>,
) -> Option<RangeInclusive<T>> {
    let (from, to) = text.split_once('-').unwrap_or((text, text));
    Some(parse(from.trim())?..=if to.is_empty() { end } else { parse(to.trim())? })
        .filter(|range| !range.is_empty())
}

pub fn frames(text: &str) -> Result<RangeInclusive<i32>, Message> {
    range(text, i32::MAX, |number| number.parse().ok()).ok_or_else(|| message!("cli-give-frames"))
}

pub fn times(text: &str) -> Result<RangeInclusive<f64>, Message> {
    let seconds =
        |text: &str| text.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + part.parse::<f64>().ok()?));
    let times = range(text, f64::MAX, seconds).filter(|times| times.start() < times.end());
    times.ok_or_else(|| message!("cli-give-times"))
}

pub fn size(text: &str) -> Result<Look, Message> {
    let sides = text
        .split_once(['x', 'X'])
        .and_then(|(width, height)| Some((width.parse().ok()?, height.parse().ok()?)));
    let (width, height) = sides.ok_or_else(|| message!("cli-give-size"))?;
    Look::sized(width, height).map_err(|error| error.message())
}
