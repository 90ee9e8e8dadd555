use super::{GameInfo, Shared};
use crate::input::{Button, Layout, Spot};
use crate::ui::Hint;

/// One action of a game that is played with a cursor, by its place in the game's scheme.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shortcut(pub(crate) &'static GameInfo, pub(crate) usize);

impl Shortcut {
    /// The press is used up, so that Space is not also Enter.
    pub(crate) fn take(self, shared: &mut Shared) -> bool {
        let (Self(game, action), devices) = (self, &shared.devices);
        let bindings = shared.bindings(game);
        let is_it = |&press: &_| {
            bindings.uses_of(&game.scheme, press, devices).any(|(_, used)| used == action)
        };
        let Some(press) = devices.pressed().iter().copied().find(is_it) else { return false };
        shared.devices.consume(press);
        true
    }

    pub(crate) fn hint(self, shared: &Shared) -> Hint {
        let [key, pad] = [Layout::Keys(0), shared.devices.pad_layout()]
            .map(|layout| self.button(layout, shared));
        Hint::Either(key, pad)
    }

    /// For something that does the same when it is clicked.
    pub(crate) fn spot(self, shared: &Shared) -> Spot {
        let key = match self.button(Layout::Keys(0), shared) {
            Button::Key(key) => Some(key),
            Button::Pad(_) => None,
        };
        Spot::default().pressing(key)
    }

    fn button(self, layout: Layout, shared: &Shared) -> Button {
        let Self(game, action) = self;
        shared
            .bindings(game)
            .get(&game.scheme, layout, action)
            .expect("a shortcut cannot be unbound")
    }
}
