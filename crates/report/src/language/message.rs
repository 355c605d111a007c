//! Something to say, before the language is known.

use std::borrow::Cow;
use std::fmt;

use fluent_bundle::{FluentArgs, FluentValue};

use super::{Language, catalogue};
use crate::safe::base_name;

/// A variable that holds a path has one of these names.
const PATH_VARIABLES: [&str; 3] = ["file", "path", "place"];

/// A message of the catalogues with its arguments, made by [`message!`](crate::message).
///
/// It displays in English, and can serve as an error.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Message(Content);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Content {
    Catalogued { id: &'static str, arguments: Vec<(&'static str, Argument)> },
    Verbatim(String),
}

/// What fills a variable of a message: text, another message, or a whole number, which chooses plurals.
///
/// A fraction is passed as text, already rounded to the digits that it deserves.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Argument(Value);

#[derive(Debug, Clone, PartialEq, Eq)]
enum Value {
    Text(String),
    Whole(i128),
    Message(Message),
}

/// What can be put into words in any language, such as the libraries' warnings and errors.
///
/// ```
/// use kzdem_report::{Language, Say};
///
/// let refusal = kzdem_demo::Refusal::Empty;
/// assert!(refusal.say(Language::English).starts_with("the file is empty"));
/// assert!(refusal.say(Language::Russian).starts_with("файл пуст"));
/// ```
pub trait Say {
    /// What there is to say.
    fn message(&self) -> Message;

    /// The words in `language`.
    fn say(&self, language: Language) -> String {
        self.message().say(language)
    }
}

impl Message {
    /// For [`message!`](crate::message), whose uses a test checks against the catalogues.
    #[doc(hidden)]
    pub fn new(id: &'static str, arguments: Vec<(&'static str, Argument)>) -> Self {
        Self(Content::Catalogued { id, arguments })
    }

    /// Text that is the same in every language, such as another library's error.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        Self(Content::Verbatim(text.to_string()))
    }

    /// The same with only the last name of each path.
    pub(crate) fn without_folders(&self) -> Self {
        let mut bare = self.clone();
        if let Content::Catalogued { arguments, .. } = &mut bare.0 {
            for (name, Argument(value)) in arguments {
                match value {
                    Value::Text(path) if PATH_VARIABLES.contains(name) => *path = base_name(path).into(),
                    Value::Message(message) => *message = message.without_folders(),
                    _ => {}
                }
            }
        }
        bare
    }

    /// The words in `language`.
    pub fn say(&self, language: Language) -> String {
        let (id, arguments) = match &self.0 {
            Content::Catalogued { id, arguments } => (*id, arguments),
            Content::Verbatim(text) => return text.clone(),
        };
        let arguments: FluentArgs<'_> =
            arguments.iter().map(|(name, argument)| (*name, argument.value(language))).collect();
        let text = catalogue::format(language, id, &arguments);
        debug_assert!(text.is_some(), "{id} is missing from the {language} catalogues");
        text.unwrap_or_else(|| id.into())
    }
}

impl Say for Message {
    fn message(&self) -> Message {
        self.clone()
    }
}

impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.say(Language::English))
    }
}

impl std::error::Error for Message {}

impl Argument {
    fn value(&self, language: Language) -> FluentValue<'_> {
        match &self.0 {
            Value::Text(text) => FluentValue::String(Cow::Borrowed(text)),
            Value::Whole(number) => FluentValue::from(*number),
            Value::Message(message) => FluentValue::from(message.say(language)),
        }
    }
}

impl From<Message> for Argument {
    fn from(message: Message) -> Self {
        Self(Value::Message(message))
    }
}

macro_rules! text_arguments {
    ($($text:ty),*) => {$(
        impl From<$text> for Argument {
            fn from(text: $text) -> Self {
                Self(Value::Text(text.into()))
            }
        }
    )*};
}
text_arguments!(String, &String, &str, Cow<'_, str>);

macro_rules! whole_arguments {
    ($($whole:ty),*) => {$(
        impl From<$whole> for Argument {
            fn from(number: $whole) -> Self {
                Self(Value::Whole(number as i128))
            }
        }
    )*};
}
whole_arguments!(u8, u16, u32, u64, usize, i32, i64);

/// A [`Message`] from its id and its named [`Argument`]s. `name` alone stands for `name = name`.
///
/// ```
/// use kzdem_report::{Language, message};
///
/// let warning = message!("warning-bad-numbers", count = 1);
/// assert!(warning.say(Language::English).starts_with("1 record holds"));
/// ```
#[macro_export]
macro_rules! message {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id, ::std::vec![
            $((::std::stringify!($name), $crate::Argument::from($crate::message!(@value $name $($value)?)))),*
        ])
    };
}

/// The words of a [`message!`] in a [`Language`].
///
/// ```
/// use kzdem_report::{Language, say};
///
/// let said = |count: usize| say!(Language::Russian, "warning-bad-numbers", count);
/// assert!(said(21).starts_with("21 запись "));
/// assert!(said(3).starts_with("3 записи "));
/// assert!(said(11).starts_with("11 записей "));
/// ```
#[macro_export]
macro_rules! say {
    ($language:expr, $($message:tt)+) => {
        $crate::message!($($message)+).say($language)
    };
}
