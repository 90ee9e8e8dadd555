//! What a scene wants of a controller that can change its looks: a phone, or a touch screen.

use super::GameInfo;
use crate::input::PadButton;
use crate::ui::{Msg, Text};

pub(crate) enum Face {
    /// A stick, and the buttons of a menu.
    Menu,
    /// The same, where confirming and going back mean something else to each player.
    Choice([Msg; 2]),
    /// A stick, and this game's other actions.
    Steering(&'static GameInfo),
    /// Pointing at something previews it, and a click does it.
    Pointer,
    /// They press [`PadButton::Answer`].
    Answers(Box<Answers>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Answers {
    pub(crate) question: Text,
    pub(crate) choices: [Answer; 4],
    /// Whether one would be taken now.
    pub(crate) is_open: bool,
    /// Such as lifelines.
    pub(crate) extras: Vec<(PadButton, Msg)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Answer {
    /// `None` while it is hidden.
    pub(crate) text: Option<Text>,
    pub(crate) is_picked: bool,
    /// From 0, where they are put in order.
    pub(crate) rank: Option<usize>,
    /// `None` until the verdict, and for one that is neither right nor picked.
    pub(crate) is_right: Option<bool>,
}

impl GameInfo {
    /// The actions that are not on the stick, by their places in the scheme.
    pub(crate) fn buttons(&self) -> impl Iterator<Item = (usize, Msg)> {
        let actions = self.scheme.actions.iter().zip(self.action_names).enumerate();
        actions
            .filter(|(_, (action, _))| action.stick.is_none())
            .map(|(place, (_, &name))| (place, name))
    }
}
