//! The embedded Fluent catalogues: `locales/LANGUAGE/TOPIC.ftl`.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

use super::Language;

const LANGUAGES: usize = Language::ALL.len();

macro_rules! topics {
    ($($topic:literal,)*) => {
        &[$(($topic, [
            include_str!(concat!("../../locales/en/", $topic, ".ftl")),
            include_str!(concat!("../../locales/ru/", $topic, ".ftl")),
            include_str!(concat!("../../locales/zh/", $topic, ".ftl")),
        ])),*]
    };
}

/// Each topic, with its source in the order of [`Language::ALL`]. All topics share one set of ids.
const TOPICS: &[(&str, [&str; LANGUAGES])] = topics! {
    "advice",
    "answer",
    "charts",
    "cli",
    "coach",
    "compare",
    "contacts",
    "facts",
    "figures",
    "habits",
    "info",
    "input",
    "jumps",
    "lines",
    "page",
    "practice",
    "problems",
    "race",
    "review",
    "sheet",
    "slide-jump",
    "theory",
    "web",
    "words",
};

pub(super) fn source(language: Language, topic: &str) -> Option<&'static str> {
    TOPICS.iter().find(|(name, _)| *name == topic).map(|(_, sources)| sources[language as usize])
}

/// A language is parsed when its first message is said.
fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES] =
        [const { OnceLock::new() }; LANGUAGES];
    BUNDLES[language as usize].get_or_init(|| {
        let locale = language.code().parse().expect("a language's code is a locale");
        let mut bundle = FluentBundle::new_concurrent(vec![locale]);
        // Terminals and charts would show the isolation marks, and no language here is right-to-left.
        bundle.set_use_isolating(false);
        for (_, sources) in TOPICS {
            // A test refuses a catalogue that does not parse.
            let resource = FluentResource::try_new(sources[language as usize].into());
            bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
        }
        bundle
    })
}

/// Nothing if the language has no such message.
pub(super) fn format(language: Language, id: &str, arguments: &FluentArgs<'_>) -> Option<String> {
    let bundle = bundle(language);
    let pattern = bundle.get_message(id)?.value()?;
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
    debug_assert!(errors.is_empty(), "{id} in {language}: {errors:?}");
    Some(text.into_owned())
}
