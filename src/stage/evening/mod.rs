//! The evening's score: what the games report, how it is counted and shown, and the ceremony.

mod awards;
mod button_row;
mod ceremony;
mod glance;
mod record;
mod reporting;
mod score_table;
mod scoreboard;
mod scoring;
mod standings;

pub(crate) use button_row::ButtonRow;
pub(crate) use glance::draw_score_glance;
pub(super) use record::Evening;
pub(super) use reporting::{EVENING_FIGURES, EVENINGS, Latest};
pub(crate) use score_table::ScoreTable;
pub(crate) use scoreboard::{Scoreboard, ask_to_close_evening};
pub(crate) use scoring::{Deed, Placing, Players, Report, Scoring};
