use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Key, PadButton};
use crate::base::Direction;

/// What an action can be bound to. A pad's button means that button on every pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Button {
    Key(Key),
    Pad(PadButton),
}

impl Button {
    /// Pausing, switching to fullscreen and the stick always do what they do.
    pub(crate) fn is_reserved(self) -> bool {
        match self {
            Self::Key(key) => matches!(key, Key::ESCAPE | Key::F11) || Key::ALTS.contains(&key),
            Self::Pad(button) => matches!(button, PadButton::Start | PadButton::Stick(_)),
        }
    }
}

impl From<Button> for String {
    fn from(button: Button) -> Self {
        match button {
            Button::Key(key) => key.to_string(),
            Button::Pad(button) => button.name().to_owned(),
        }
    }
}

impl TryFrom<String> for Button {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let button = Key::from_name(&name).map(Self::Key);
        let button = button.or_else(|| PadButton::from_name(&name).map(Self::Pad));
        button.ok_or_else(|| format!("no key or button is called {name:?}"))
    }
}

/// Something that a player can do in a game.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Action {
    pub(crate) id: &'static str,
    /// The stick does it too, whatever it is bound to.
    pub(crate) stick: Option<Direction>,
    pub(crate) may_be_unbound: bool,
}

/// One full set of bindings: one player's share of the keyboard, or any pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Keys(usize),
    Pad,
}

impl Layout {
    pub(crate) fn accepts(self, button: Button) -> bool {
        (self == Self::Pad) == matches!(button, Button::Pad(_))
    }
}

/// A game's actions and their default bindings, in the same order.
#[derive(Debug)]
pub(crate) struct Scheme {
    pub(crate) actions: &'static [Action],
    pub(crate) keys: &'static [&'static [Key]],
    pub(crate) pad: &'static [PadButton],
}

impl Scheme {
    /// For a game that is played with fixed keys, as menus are.
    pub(crate) const NONE: Self = Self { actions: &[], keys: &[], pad: &[] };

    pub(crate) fn layouts(&self) -> impl Iterator<Item = Layout> + use<> {
        (0..self.keys.len()).map(Layout::Keys).chain([Layout::Pad])
    }

    fn default_for(&self, layout: Layout, action: usize) -> Button {
        match layout {
            Layout::Keys(set) => Button::Key(self.keys[set][action]),
            Layout::Pad => Button::Pad(self.pad[action]),
        }
    }
}

/// From action id to button; `None` is unbound on purpose.
type Changes = BTreeMap<String, Option<Button>>;

/// What the players have changed in one game's [`Scheme`]. Actions go by their index in it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Bindings {
    keys: Vec<Changes>,
    pad: Changes,
}

impl Bindings {
    pub(crate) const DEFAULTS: &Self = &Self { keys: Vec::new(), pad: BTreeMap::new() };

    pub(crate) fn get(&self, scheme: &Scheme, layout: Layout, action: usize) -> Option<Button> {
        let changes = match layout {
            Layout::Keys(set) => self.keys.get(set),
            Layout::Pad => Some(&self.pad),
        };
        let Action { id, may_be_unbound, .. } = scheme.actions[action];
        match changes.and_then(|changes| changes.get(id)) {
            Some(None) if may_be_unbound => None,
            Some(&Some(button)) if layout.accepts(button) && !button.is_reserved() => Some(button),
            _ => Some(scheme.default_for(layout, action)),
        }
    }

    pub(crate) fn set(
        &mut self,
        scheme: &Scheme,
        layout: Layout,
        action: usize,
        to: Option<Button>,
    ) {
        let changes = match layout {
            Layout::Keys(set) => {
                self.keys.resize_with(self.keys.len().max(set + 1), Changes::new);
                &mut self.keys[set]
            }
            Layout::Pad => &mut self.pad,
        };
        changes.insert(scheme.actions[action].id.to_owned(), to);
    }

    /// What the button does in a game for one player, who may use any layout and the stick.
    pub(crate) fn action_for(&self, scheme: &Scheme, button: Button) -> Option<usize> {
        match button {
            Button::Pad(PadButton::Stick(way)) => {
                scheme.actions.iter().position(|action| action.stick == Some(way))
            }
            _ => self.find(scheme, button).map(|(_, action)| action),
        }
    }

    /// The layout and action that the button is bound to.
    pub(crate) fn find(&self, scheme: &Scheme, button: Button) -> Option<(Layout, usize)> {
        let actions_of = |layout| (0..scheme.actions.len()).map(move |action| (layout, action));
        let mut all = scheme.layouts().flat_map(actions_of);
        all.find(|&(layout, action)| self.get(scheme, layout, action) == Some(button))
    }
}
