use serde_json::Value;

use super::online::Table;
use super::{Help, Nickname, Players, Scene, Scoring, Shared};
use crate::gfx::Sprite;
use crate::input::Scheme;
use crate::store::{File, FileError, Node};
use crate::ui::{Msg, Text};

/// What the launcher and the options need to know about a game.
#[derive(Debug)]
pub(crate) struct GameInfo {
    /// Starts its scenes' names, and files its bindings in the settings.
    pub(crate) id: &'static str,
    pub(crate) title: Msg,
    /// One line for the launcher.
    pub(crate) tagline: Msg,
    /// It stands beside the launcher and on the pause menu.
    pub(crate) mascot: Sprite,
    pub(crate) scheme: Scheme,
    /// One for each of the scheme's actions.
    pub(crate) action_names: &'static [Msg],
}

/// A game's own part of the pause menu.
pub(crate) struct PauseMenu {
    pub(crate) help: Help,
    pub(crate) quit: Msg,
    /// What it asks before it quits.
    pub(crate) quit_question: Msg,
    /// In place of the game's, if that one is in the match.
    pub(crate) mascot: Option<Sprite>,
    /// A reminder of what this match is about.
    pub(crate) note: Option<Text>,
    pub(crate) can_start_over: bool,
}

impl PauseMenu {
    pub(crate) fn new(help: Help, quit: Msg, quit_question: Msg) -> Self {
        Self { help, quit, quit_question, mascot: None, note: None, can_start_over: false }
    }
}

/// A kind of match that a playlist can hold.
#[derive(Clone)]
pub(crate) struct Offering {
    /// In the saved playlist.
    pub(crate) id: String,
    /// `None` for a game's only kind.
    pub(crate) name: Option<Text>,
}

/// An entry in the launcher.
pub(crate) trait Game {
    fn info(&self) -> &'static GameInfo;

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene>;

    /// What it reports to the evening's score.
    fn scoring(&self) -> &'static Scoring;

    fn offerings(&self, shared: &Shared) -> Vec<Offering>;

    /// How many play one of its offerings.
    fn players_of(&self, _offering: &str) -> Players {
        self.scoring().players
    }

    /// One of its offerings for those who have joined, with no set-up screen. It closes by itself
    /// after its result. `None` if it cannot be played now.
    fn start(&self, offering: &str, shared: &mut Shared) -> Option<Box<dyn Scene>>;

    /// Its side of an online room, set as it was last played.
    fn table(&self, shared: &mut Shared) -> Box<dyn Table>;

    /// Those of its parts that have bindings of their own, such as an editor.
    fn tools(&self) -> Vec<&'static GameInfo> {
        Vec::new()
    }

    /// `None` for a game that is never paused.
    fn pause_menu(&self, _: &Shared) -> Option<PauseMenu> {
        None
    }

    /// The game playing itself, until something is pressed.
    fn demo_scene(&self, seed: u64, shared: &Shared) -> Box<dyn Scene>;

    /// The game at its busiest, played by its best bots, for `bench`. Successive numbers give
    /// different modes and places.
    fn busiest_scene(&self, number: u64, shared: &mut Shared) -> Box<dyn Scene>;

    /// Whether a dropped file is for this game. One that none knows goes to the first.
    fn knows_file(&self, _: &File) -> bool {
        false
    }

    /// A file has been dropped on the window, whichever screen is showing.
    fn take_file(&self, _: &File, _: &mut Shared) {}

    /// A profile has a new name, or else is deleted. What the game has saved for it must follow.
    fn follow_profile(&self, _old: Nickname, _new: Option<Nickname>, _: &mut Shared) {}

    /// The text of its rules file, if it has one.
    fn built_in_rules(&self) -> Option<&'static str> {
        None
    }

    /// Plays by this rules file from now on. Returns the rules with every key filled in.
    fn adopt_rules(&mut self, _: &Node) -> Result<Value, FileError> {
        Ok(Value::Null)
    }
}
