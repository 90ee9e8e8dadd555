use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Control, Devices, Key, MenuAction, PadButton, PadName};
use crate::base::Direction;

/// What an action can be bound to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) enum Button {
    Key(Key),
    Pad(PadButton),
}

impl Button {
    /// Pausing, switching to fullscreen and the stick always do what they do.
    fn is_reserved(self) -> bool {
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

impl Action {
    /// One that is neither steered nor optional.
    pub(crate) const fn press(id: &'static str) -> Self {
        Self { id, stick: None, may_be_unbound: false }
    }
}

/// One full set of bindings: one player's share of the keyboard, or one pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    Keys(usize),
    /// `None` is what a pad has until it gets bindings of its own.
    Pad(Option<PadName>),
}

impl Layout {
    pub(crate) fn accepts(self, button: Button) -> bool {
        matches!(self, Self::Pad(_)) == matches!(button, Button::Pad(_))
    }
}

/// A game's actions and their default bindings, in the same order.
#[derive(Debug)]
pub(crate) struct Scheme {
    pub(crate) actions: &'static [Action],
    pub(crate) keys: &'static [&'static [Key]],
    pub(crate) pad: &'static [PadButton],
    /// Its actions come on top of a cursor that the menus' keys move, so they cannot have those.
    pub(crate) has_cursor: bool,
    /// Pairs of actions that are never on one screen, and so may share a button.
    pub(crate) apart: &'static [[usize; 2]],
}

impl Scheme {
    /// For a game that is played with fixed keys, as menus are.
    pub(crate) const NONE: Self =
        Self { actions: &[], keys: &[], pad: &[], has_cursor: false, apart: &[] };

    /// The sets of keys, and then that pad's layout.
    pub(crate) fn layouts(&self, pad: Layout) -> impl Iterator<Item = Layout> + use<> {
        (0..self.keys.len()).map(Layout::Keys).chain([pad])
    }

    pub(crate) fn reserves(&self, button: Button) -> bool {
        let is_the_cursors = match button {
            // Enter does what Space does.
            Button::Key(Key::SPACE) => false,
            _ => !matches!(MenuAction::of_button(button), None | Some(MenuAction::Clear)),
        };
        button.is_reserved() || self.has_cursor && is_the_cursors
    }

    pub(crate) fn may_share(&self, one: usize, other: usize) -> bool {
        self.apart.iter().any(|pair| [[one, other], [other, one]].contains(pair))
    }

    fn default_for(&self, layout: Layout, action: usize) -> Button {
        match layout {
            Layout::Keys(set) => Button::Key(self.keys[set][action]),
            Layout::Pad(_) => Button::Pad(self.pad[action]),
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
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pads: BTreeMap<PadName, Changes>,
}

impl Bindings {
    pub(crate) const DEFAULTS: &Self =
        &Self { keys: Vec::new(), pad: BTreeMap::new(), pads: BTreeMap::new() };

    pub(crate) fn get(&self, scheme: &Scheme, layout: Layout, action: usize) -> Option<Button> {
        self.changed(scheme, layout, action).unwrap_or(Some(scheme.default_for(layout, action)))
    }

    /// The first set of keys in which anything has been changed.
    pub(crate) fn first_changed_set(&self) -> Option<usize> {
        self.keys.iter().position(|changes| !changes.is_empty())
    }

    /// `None` where the default stands.
    pub(crate) fn changed(
        &self,
        scheme: &Scheme,
        layout: Layout,
        action: usize,
    ) -> Option<Option<Button>> {
        let changes = match layout {
            Layout::Keys(set) => self.keys.get(set)?,
            Layout::Pad(name) => name.and_then(|name| self.pads.get(&name)).unwrap_or(&self.pad),
        };
        let Action { id, may_be_unbound, .. } = scheme.actions[action];
        changes.get(id).copied().filter(|to| {
            to.map_or(may_be_unbound, |button| layout.accepts(button) && !scheme.reserves(button))
        })
    }

    /// Whatever was in the way gets this action's old button, so that no two actions collide.
    pub(crate) fn assign(
        &mut self,
        scheme: &Scheme,
        layout: Layout,
        action: usize,
        to: Option<Button>,
    ) {
        let old = self.get(scheme, layout, action);
        let pad = if let Layout::Pad(_) = layout { layout } else { Layout::Pad(None) };
        for other_layout in scheme.layouts(pad).filter(|_| to.is_some() && to != old) {
            for other in (0..scheme.actions.len()).filter(|&other| !scheme.may_share(other, action))
            {
                if self.get(scheme, other_layout, other) == to {
                    self.set(scheme, other_layout, other, old);
                }
            }
        }
        self.set(scheme, layout, action, to);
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
            Layout::Pad(None) => &mut self.pad,
            Layout::Pad(Some(name)) => self.pads.entry(name).or_insert_with(|| self.pad.clone()),
        };
        changes.insert(scheme.actions[action].id.to_owned(), to);
    }

    /// What the control does in a game for one player, who may use any layout and the stick.
    pub(crate) fn action_for(
        &self,
        scheme: &Scheme,
        control: Control,
        devices: &Devices,
    ) -> Option<usize> {
        match control {
            Control::Pad(_, PadButton::Stick(way)) => {
                scheme.actions.iter().position(|action| action.stick == Some(way))
            }
            _ => self.uses_of(scheme, control, devices).next().map(|(_, action)| action),
        }
    }

    /// Each layout and action that the control is bound to.
    pub(crate) fn uses_of(
        &self,
        scheme: &Scheme,
        control: Control,
        devices: &Devices,
    ) -> impl Iterator<Item = (Layout, usize)> {
        let pad = Layout::Pad(control.pad().and_then(|slot| devices.pad_name(slot)));
        let actions_of = |layout| (0..scheme.actions.len()).map(move |action| (layout, action));
        let all = scheme.layouts(pad).flat_map(actions_of);
        all.filter(move |&(layout, action)| {
            self.get(scheme, layout, action) == Some(control.button())
        })
    }
}
