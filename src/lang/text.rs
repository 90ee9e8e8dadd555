use fluent_bundle::FluentArgs;

use super::{Language, Msg, Name};

/// Words for the screen. They are translated when drawn, so a change of language is immediate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Text {
    Message(Msg, Vec<(&'static str, Text)>),
    Number(u32),
    /// With its thousands set apart.
    Grouped(u64),
    /// A name from a file or a keyboard: shown as it is, never read as a message.
    Verbatim(String),
    Name(Name),
    /// With commas between them.
    List(Vec<Text>),
    /// A library's own English, and what the other languages say in its place.
    English(String, Box<Text>),
}

impl Msg {
    pub(crate) fn with(self, name: &'static str, value: impl Into<Text>) -> Text {
        Text::from(self).with(name, value)
    }

    pub(crate) fn quoting(self, name: &'static str, value: impl ToString) -> Text {
        Text::from(self).quoting(name, value)
    }
}

impl Text {
    pub(crate) fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    /// Such as `1:05`.
    pub(crate) fn minutes(seconds: u32) -> Self {
        Self::Verbatim(format!("{}:{:02}", seconds / 60, seconds % 60))
    }

    pub(crate) fn with(mut self, name: &'static str, value: impl Into<Self>) -> Self {
        if let Self::Message(_, arguments) = &mut self {
            arguments.push((name, value.into()));
        }
        self
    }

    /// With a value that is shown as it is.
    pub(crate) fn quoting(self, name: &'static str, value: impl ToString) -> Self {
        self.with(name, Self::verbatim(value))
    }

    /// With `change` made to every part that is not our own words.
    pub(crate) fn map_quotes(&self, change: fn(&str) -> String) -> Self {
        match self {
            Self::Verbatim(text) => Self::Verbatim(change(text)),
            Self::English(text, other) => {
                Self::English(change(text), other.map_quotes(change).into())
            }
            Self::List(items) => {
                Self::List(items.iter().map(|item| item.map_quotes(change)).collect())
            }
            Self::Message(message, arguments) => {
                let arguments =
                    arguments.iter().map(|(name, value)| (*name, value.map_quotes(change)));
                Self::Message(*message, arguments.collect())
            }
            Self::Number(_) | Self::Grouped(_) | Self::Name(_) => self.clone(),
        }
    }

    pub(crate) fn translate(&self, language: Language) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Grouped(number @ ..1000) => number.to_string(),
            Self::Grouped(number) => {
                let thousands = Self::Grouped(number / 1000).translate(language);
                format!("{thousands}{}{:03}", language.thousands_mark(), number % 1000)
            }
            Self::Verbatim(text) => text.clone(),
            Self::English(text, _) if language == Language::En => text.clone(),
            Self::English(_, other) => other.translate(language),
            Self::Name(name) => name.in_language(language.code()).to_owned(),
            Self::List(items) => {
                items.iter().map(|item| item.translate(language)).collect::<Vec<_>>().join(", ")
            }
            Self::Message(message, arguments) => {
                let mut values = FluentArgs::with_capacity(arguments.len());
                for (name, value) in arguments {
                    match value {
                        Self::Number(number) => values.set(*name, *number),
                        _ => values.set(*name, value.translate(language)),
                    }
                }

                message.format(language, &values)
            }
        }
    }
}

impl From<Msg> for Text {
    fn from(message: Msg) -> Self {
        Self::Message(message, Vec::new())
    }
}

impl From<Name> for Text {
    fn from(name: Name) -> Self {
        Self::Name(name)
    }
}

impl From<u32> for Text {
    fn from(number: u32) -> Self {
        Self::Number(number)
    }
}
