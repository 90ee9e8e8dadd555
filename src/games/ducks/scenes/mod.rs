//! The game's screens: lobby → round → results → round…

mod countdown;
mod help;
mod lobby;
mod results;
mod round;
mod seat_cards;
mod seating;

pub(super) use help::Help;
pub(super) use lobby::Lobby;
pub(super) use round::Round;
