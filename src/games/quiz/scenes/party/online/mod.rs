//! The quiz's side of an online room, where it is always the party.

mod play;
mod quizmaster;
mod table;

pub(crate) use self::table::QuizTable;
