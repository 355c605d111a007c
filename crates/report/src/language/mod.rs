//! The languages that kzdem speaks, and the messages that it says in them.

mod catalogue;
mod message;

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use ts_rs::TS;

pub use message::{Argument, Message, Say};

/// A language of the words for people. JSON and CSV are the same in all of them.
///
/// ```
/// use kzdem_report::Language;
///
/// assert_eq!("ru".parse(), Ok(Language::Russian));
/// assert_eq!(Language::from_locale("zh_CN.UTF-8"), Some(Language::Chinese));
/// assert_eq!(Language::from_locale("de-DE").unwrap_or_default().code(), "en");
/// ```
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Russian.
    #[serde(rename = "ru")]
    Russian,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
}

/// A code that names none of the languages.
#[derive(Debug, Clone, PartialEq, Eq, Error)]
#[error("the languages are en, ru and zh")]
pub struct UnknownLanguage;

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[Self::English, Self::Russian, Self::Chinese];

    /// `en`, `ru` or `zh`.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Russian => "ru",
            Self::Chinese => "zh",
        }
    }

    /// Its BCP 47 tag, by which a browser chooses the forms of Chinese characters.
    pub fn tag(self) -> &'static str {
        if self == Self::Chinese { "zh-Hans" } else { self.code() }
    }

    /// What its speakers call it.
    pub fn own_name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::Russian => "Русский",
            Self::Chinese => "中文",
        }
    }

    /// The language of a system's or a browser's locale, such as `ru_RU.UTF-8` or `zh-Hans-CN`, if
    /// kzdem speaks it.
    pub fn from_locale(locale: &str) -> Option<Self> {
        locale.trim().split(['-', '_', '.', '@']).next()?.parse().ok()
    }

    /// The Fluent source of one topic's messages, for a page that formats them itself.
    pub fn catalogue(self, topic: &str) -> Option<&'static str> {
        catalogue::source(self, topic)
    }

    /// The items with this language's commas between them.
    pub fn list(self, items: impl IntoIterator<Item = String>) -> String {
        items.into_iter().collect::<Vec<_>>().join(if self == Self::Chinese { "、" } else { ", " })
    }

    /// Phrases in a row, each of which stands by itself, as under the title of a chart.
    pub fn phrases(self, phrases: impl IntoIterator<Item = String>) -> String {
        phrases.into_iter().collect::<Vec<_>>().join(if self == Self::Chinese { "，" } else { ", " })
    }

    /// A heading that its catalogue breaks into lines, in one line.
    pub fn unbroken(self, heading: &str) -> String {
        heading.replace("-\n", "").replace('\n', if self == Self::Chinese { "" } else { " " })
    }

    /// Whole sentences as one paragraph. Chinese puts no space between them.
    pub fn paragraph(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(if self == Self::Chinese { "" } else { " " })
    }
}

impl FromStr for Language {
    type Err = UnknownLanguage;

    fn from_str(code: &str) -> Result<Self, UnknownLanguage> {
        let is_named = |language: &Self| language.code().eq_ignore_ascii_case(code);
        Self::ALL.iter().copied().find(is_named).ok_or(UnknownLanguage)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.code())
    }
}
