use super::Shared;
use crate::base::Tick;
use crate::ui::Page;

/// A press as a terminal tells it: by what it means, with no release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keystroke {
    Character(char),
    Enter,
    Escape,
    Erase,
    /// By rows; up is negative.
    Scroll(i32),
}

/// A game that can be played in a terminal.
pub(crate) trait TextGame {
    fn press(&mut self, keystroke: Keystroke, shared: &mut Shared);

    fn pass_time(&mut self, ticks: Tick, shared: &mut Shared);

    fn draw(&self, page: &mut Page);

    fn has_ended(&self) -> bool;

    /// Called once, however the game ends.
    fn leave(&mut self, shared: &mut Shared);
}
