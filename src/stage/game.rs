use super::{Scene, Shared};
use crate::input::Scheme;
use crate::ui::Msg;

/// What the options and the pause menu need to know about a game.
#[derive(Debug)]
pub(crate) struct GameInfo {
    /// Starts its scenes' names, and files its bindings in the settings.
    pub(crate) id: &'static str,
    pub(crate) title: Msg,
    /// The pause menu's way out, and what it asks first.
    pub(crate) quit: (Msg, Msg),
    pub(crate) scheme: Scheme,
    /// One for each of the scheme's actions.
    pub(crate) action_names: &'static [Msg],
}

/// An entry in the launcher.
pub(crate) trait Game {
    fn info(&self) -> &'static GameInfo;

    fn first_scene(&self, shared: &mut Shared) -> Box<dyn Scene>;

    fn help_scene(&self) -> Box<dyn Scene>;

    /// The game playing itself, until something is pressed.
    fn demo_scene(&self, seed: u64) -> Box<dyn Scene>;
}
