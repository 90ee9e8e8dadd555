use fluent_bundle::FluentArgs;

use super::Language;
use crate::store::Name;

/// A message in `res/lang/`. There is a constant for each, so a wrong or unused one cannot compile
/// cleanly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Msg(&'static str);

include!(concat!(env!("OUT_DIR"), "/messages.rs"));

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
}

impl Msg {
    pub(crate) fn with(self, name: &'static str, value: impl Into<Text>) -> Text {
        Text::from(self).with(name, value)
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

    pub(crate) fn translate(&self, language: Language) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Grouped(number @ ..1000) => number.to_string(),
            Self::Grouped(number) => {
                let thousands = Self::Grouped(number / 1000).translate(language);
                format!("{thousands}{}{:03}", language.thousands_mark(), number % 1000)
            }
            Self::Verbatim(text) => text.clone(),
            Self::Name(name) => name.in_language(language.code()).to_owned(),
            Self::List(items) => {
                items.iter().map(|item| item.translate(language)).collect::<Vec<_>>().join(", ")
            }
            Self::Message(Msg(id), arguments) => {
                let mut values = FluentArgs::with_capacity(arguments.len());
                for (name, value) in arguments {
                    match value {
                        Self::Number(number) => values.set(*name, *number),
                        _ => values.set(*name, value.translate(language)),
                    }
                }
                #[cfg(test)]
                coverage::note(id);
                language.format(id, &values)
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

/// Lets a test prove that it has seen every message on a screen.
#[cfg(test)]
mod coverage {
    use std::cell::RefCell;
    use std::collections::BTreeSet;

    thread_local! {
        static SHOWN: RefCell<BTreeSet<&'static str>> = RefCell::default();
    }

    pub(super) fn note(id: &'static str) {
        SHOWN.with_borrow_mut(|shown| shown.insert(id));
    }

    impl super::Msg {
        pub(crate) fn never_shown() -> Vec<&'static str> {
            let shown = SHOWN.take();
            super::ALL_IDS.iter().copied().filter(|id| !shown.contains(id)).collect()
        }
    }
}
