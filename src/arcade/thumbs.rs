//! A touch screen's stick and buttons. They press keys, those of the arrows' player, so that the
//! finger that taps a menu and the thumbs that play are one person.

use crate::base::Direction;
use crate::input::{Button, Key, Layout};
use crate::stage::{Face, GameInfo, Shared};
use crate::ui::Msg;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Thumb {
    Stick(Direction),
    First,
    Second,
    Escape,
}

impl Thumb {
    pub(super) fn key(self, face: &Face, shared: &Shared) -> Option<Key> {
        match (self, face) {
            (Self::Escape, _) => Some(Key::ESCAPE),
            (_, Face::Steering(game)) => self.bound_key(game, shared),
            (Self::First, _) => Some(Key::RETURN),
            (Self::Second, _) => Some(Key::ESCAPE),
            (Self::Stick(Direction::Up), _) => Some(Key::UP),
            (Self::Stick(Direction::Down), _) => Some(Key::DOWN),
            (Self::Stick(Direction::Left), _) => Some(Key::LEFT),
            (Self::Stick(Direction::Right), _) => Some(Key::RIGHT),
        }
    }

    fn bound_key(self, game: &GameInfo, shared: &Shared) -> Option<Key> {
        let scheme = &game.scheme;
        let action = match self {
            Self::Stick(way) => {
                scheme.actions.iter().position(|action| action.stick == Some(way))?
            }
            _ => game.buttons().nth(usize::from(self == Self::Second))?.0,
        };
        let arrows = scheme.keys.iter().position(|set| set.contains(&Key::UP))?;
        match shared.bindings(game).get(scheme, Layout::Keys(arrows), action)? {
            Button::Key(key) => Some(key),
            Button::Pad(_) => None,
        }
    }

    /// Of the two buttons. There are none where tapping the picture is the better way.
    pub(crate) fn labels(face: &Face) -> Vec<Msg> {
        match face {
            Face::Menu | Face::Choice(_) => vec![Msg::HINT_SELECT, Msg::BACK],
            Face::Steering(game) => game.buttons().take(2).map(|(_, name)| name).collect(),
            Face::Pointer | Face::Answers(_) => Vec::new(),
        }
    }
}
