use super::{Face, GameInfo, Guard, PauseMenu, Shared};
use crate::audio::{Song, Sound};
use crate::gfx::{Rect, SCREEN};
use crate::ui::Canvas;

/// One screen. Only the top one of the [`Stack`](super::Stack) ticks.
pub(crate) trait Scene {
    /// Such as `ducks/round`.
    fn name(&self) -> String;

    fn tick(&mut self, shared: &mut Shared) -> Next;

    fn draw(&self, canvas: &mut Canvas, shared: &Shared);

    /// Another scene, such as the pause menu, is being put on top.
    fn cover(&mut self) {}

    /// Called once, as the scene closes or the program ends.
    fn leave(&mut self, _: &mut Shared) {}

    fn song(&self) -> Option<Song> {
        Some(Song::Title)
    }

    /// An overlay is drawn over the dimmed scene below it, and keeps that scene's song.
    fn is_overlay(&self) -> bool {
        false
    }

    /// Whether it only waits for a press. Left alone, such a scene stands still and costs nothing.
    fn can_rest(&self) -> bool {
        false
    }

    /// Whether it is watched while nothing is pressed. Any other then does with half the frames.
    fn is_watched(&self) -> bool {
        self.running_game().is_some()
    }

    /// Whether other machines count on its keeping time. Scripts and minimised windows then do.
    fn is_live(&self) -> bool {
        false
    }

    /// They are stacked from its top down.
    fn room_for_notices(&self) -> Rect {
        SCREEN
    }

    /// Whether it has a text field with the focus.
    fn wants_text(&self) -> bool {
        false
    }

    /// The game whose match this scene is part of. The arcade then sees to pausing it.
    fn running_game(&self) -> Option<&'static GameInfo> {
        None
    }

    /// For the phone in this seat, or for a touch screen.
    fn face(&self, _seat: Option<usize>) -> Face {
        self.running_game().map_or(Face::Menu, Face::Steering)
    }

    /// Whether it reaches files, settings or the network. A phone can then neither open nor use it.
    fn is_for_the_host(&self) -> bool {
        false
    }

    /// Whether it takes letters with Ctrl, which a browser would otherwise keep for itself.
    fn takes_commands(&self) -> bool {
        false
    }

    /// Adds what is particular to this match to its game's menu.
    fn amend_pause(&self, _: &mut PauseMenu) {}

    /// For a scene whose pause menu offers that.
    fn start_over(&mut self, _: &mut Shared) {}
}

/// What the stack does after a scene's tick.
#[must_use]
pub(crate) enum Next {
    Stay,
    Push(Box<dyn Scene>),
    Replace(Box<dyn Scene>),
    /// Closes this many scenes. Closing them all ends the program.
    Pop(usize),
    /// Closes this scene, and has the one below it begin again.
    StartOver,
}

impl Next {
    pub(crate) const EXIT: Self = Self::Pop(usize::MAX);

    /// With the sound that goes with it.
    pub(crate) fn open(scene: impl Scene + 'static, shared: &mut Shared) -> Self {
        Self::Push(Box::new(scene)).confirmed(shared)
    }

    /// With the sound that goes with it.
    pub(crate) fn back(shared: &mut Shared) -> Self {
        shared.mixer.play(Sound::MenuBack);
        Self::Pop(1)
    }

    /// For a change of screen that no press has asked for.
    pub(crate) fn by_itself(self, guard: Guard, shared: &mut Shared) -> Self {
        shared.guard.raise(guard);
        self
    }

    /// For a demo, which any press ends.
    pub(crate) fn after_demo(is_over: bool, shared: &mut Shared) -> Self {
        if !shared.devices.pressed().is_empty() {
            Self::Pop(1)
        } else if is_over {
            Self::Pop(1).by_itself(Guard::Interlude, shared)
        } else {
            Self::Stay
        }
    }

    pub(crate) fn confirmed(self, shared: &mut Shared) -> Self {
        shared.mixer.play(Sound::MenuConfirm);
        self
    }
}
