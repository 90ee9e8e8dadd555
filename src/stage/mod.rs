//! Scenes, the stack that holds them, and what they all share.

mod badges;
mod complaint;
mod confetti;
mod evening;
mod face;
mod game;
mod guard;
mod help;
mod kept;
mod notices;
pub(crate) mod online;
mod people;
mod phones;
mod question;
pub(crate) mod replays;
mod scene;
mod settings;
mod shared;
mod shortcut;
mod showcase;
mod stack;
mod text_game;
mod typing;

pub(crate) use badges::{draw_own_badge, draw_team_badge, team_name, team_tint};
pub(crate) use complaint::Complaint;
pub(crate) use confetti::Confetti;
pub(crate) use evening::{
    ButtonRow, Deed, Placing, Players, Report, ScoreTable, Scoreboard, Scoring,
    ask_to_close_evening, draw_score_glance,
};
pub(crate) use face::{Answer, Answers, Face};
pub(crate) use game::{Game, GameInfo, Offering, PauseMenu};
pub(crate) use guard::Guard;
pub(crate) use help::{Help, Topic};
pub(crate) use kept::Kept;
pub(crate) use people::{
    Colour, Company, Hat, Identity, Join, Nickname, PLAYERS_BY_SELECT_HINT, PLAYERS_HINT, Person,
    Portrait, Pose, Turns, asks_for_players, hands, is_blinking,
};
pub(crate) use phones::Panel;
pub(crate) use question::Question;
pub(crate) use scene::{Next, Scene};
pub(crate) use settings::Settings;
pub(crate) use shared::{Shared, Startup};
pub(crate) use shortcut::Shortcut;
pub(crate) use showcase::Sketch;
pub(crate) use stack::{Stack, WIPE_TICKS};
pub(crate) use text_game::{Keystroke, TextGame};
pub(crate) use typing::Typing;
