//! Words for people, in each of our languages.

mod language;
mod messages;
mod name;
mod printable;
mod text;

pub(crate) use language::Language;
pub(crate) use messages::Msg;
#[cfg(test)]
pub(crate) use messages::parse_every_message;
pub(crate) use name::{Name, one_short_line};
pub(crate) use printable::{printable, steers_text};
pub(crate) use text::Text;
