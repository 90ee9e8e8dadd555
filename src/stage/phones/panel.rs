//! What is on a phone's screen.

use crate::input::{Button, Device, PadButton, PadSlot};
use crate::stage::{Answers, Face, GameInfo, Shared};
use crate::ui::Msg;

/// Hints for what a phone may not do.
const NOT_OFFERED: [Msg; 2] = [Msg::HINT_GIF, Msg::ADD_A_PHONE];
const PAUSE: (PadButton, Msg) = (PadButton::Start, Msg::HINT_PAUSE);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Middle {
    /// The game is on a screen that is not for phones.
    Nothing,
    Stick,
    /// With whether it is this phone's turn, where two take turns.
    Trackpad(Option<bool>),
    Answers(Box<Answers>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Panel {
    pub(super) middle: Middle,
    /// The two big ones.
    pub(super) buttons: Vec<(PadButton, Msg)>,
    pub(super) extras: Vec<(PadButton, Msg)>,
}

impl Panel {
    pub(crate) const WAITING: Self =
        Self { middle: Middle::Nothing, buttons: Vec::new(), extras: Vec::new() };

    /// `hints` are the buttons that the screen names along its foot.
    pub(crate) fn new(
        face: Face,
        hints: &[(PadButton, Msg)],
        pad: PadSlot,
        shared: &Shared,
    ) -> Self {
        let hinted = |button| hints.iter().copied().find(|&(own, _)| own == button);
        let confirm = hinted(PadButton::South).unwrap_or((PadButton::South, Msg::HINT_SELECT));
        let back = hinted(PadButton::East).unwrap_or((PadButton::East, Msg::BACK));
        let is_extra = |&(button, name): &(PadButton, Msg)| {
            !matches!(button, PadButton::South | PadButton::East) && !NOT_OFFERED.contains(&name)
        };
        let extras = hints.iter().copied().filter(is_extra);
        match face {
            Face::Menu => Self {
                middle: Middle::Stick,
                buttons: vec![confirm, back],
                extras: extras.collect(),
            },
            Face::Choice([confirm, back]) => Self {
                middle: Middle::Stick,
                buttons: vec![(PadButton::South, confirm), (PadButton::East, back)],
                extras: extras.collect(),
            },
            Face::Steering(game) => Self::steering(game, pad, shared),
            Face::Pointer => Self {
                middle: Middle::Trackpad(shared.devices.is_in_turn(pad)),
                buttons: vec![back],
                extras: extras.filter(|&(button, _)| button != PAUSE.0).chain([PAUSE]).collect(),
            },
            Face::Answers(mut answers) => {
                let extras = std::mem::take(&mut answers.extras);
                Self { middle: Middle::Answers(answers), buttons: Vec::new(), extras }
            }
        }
    }

    /// Its buttons are those that the actions are bound to, so they do what they say.
    fn steering(game: &GameInfo, pad: PadSlot, shared: &Shared) -> Self {
        let (bindings, layout) = (shared.bindings(game), Device::Pad(pad).layout(&shared.devices));
        let bound = |(action, name)| match bindings.get(&game.scheme, layout, action)? {
            Button::Pad(button) => Some((button, name)),
            Button::Key(_) => None,
        };
        let mut all = game.buttons().filter_map(bound);
        let buttons = all.by_ref().take(2).collect();
        Self { middle: Middle::Stick, buttons, extras: all.chain([PAUSE]).collect() }
    }

    pub(super) fn offers(&self, button: PadButton) -> bool {
        match (button, &self.middle) {
            (PadButton::Stick(_), middle) => *middle == Middle::Stick,
            (PadButton::Answer(_), Middle::Answers(answers)) => answers.is_open,
            _ => self.buttons.iter().chain(&self.extras).any(|&(own, _)| own == button),
        }
    }

    pub(super) fn has_pointer(&self) -> bool {
        matches!(self.middle, Middle::Trackpad(_))
    }
}
