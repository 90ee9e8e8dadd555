//! The arcade's part in phones: when they are heard, and what they show.

use std::borrow::Cow;

use super::App;
use crate::base::Tick;
use crate::gfx::Frame;
use crate::input::{Device, DeviceEvent, PadButton};
use crate::stage::{Face, Panel};
use crate::ui::Msg;

const HINTS_READ_EVERY: Tick = 6;

/// The buttons that the screen names. Finding them costs a drawing, so they are kept for a while.
#[derive(Default)]
pub(super) struct Hints {
    buttons: Vec<(PadButton, Msg)>,
    scene: String,
    age: Tick,
}

impl App {
    pub(super) fn with_phones<'a>(&mut self, own: &'a [DeviceEvent]) -> Cow<'a, [DeviceEvent]> {
        // In a menu they never share a tick with the host, so that it is known who asked for what.
        let must_wait = own.iter().any(DeviceEvent::is_a_press) && self.can_be_interrupted();
        let theirs = self.shared.listen_to_phones(must_wait);
        if theirs.is_empty() { own.into() } else { [own, &theirs].concat().into() }
    }

    pub(super) fn answer_phones(&mut self) {
        let Some(top) = self.stack.top().filter(|_| self.shared.phones.are_welcome()) else {
            return;
        };
        let scene = top.name();
        self.hints.age = self.hints.age.saturating_add(1);
        let is_stale = self.hints.scene != scene || self.hints.age >= HINTS_READ_EVERY;
        let needs_hints = || matches!(top.face(None), Face::Menu | Face::Choice(_) | Face::Pointer);
        if is_stale && !self.is_still() && !self.shared.phones.pads().is_empty() && needs_hints() {
            let buttons = self.transcribe(&mut Frame::new(1, 1)).buttons;
            self.hints = Hints { buttons, scene, age: 0 };
        }
        let (is_barred, hints) = (self.stack.is_for_the_host(), &self.hints.buttons);
        self.shared.answer_phones(|pad, shared| match is_barred {
            true => Panel::WAITING,
            false => {
                Panel::new(top.face(shared.company.seat_of(Device::Pad(pad))), hints, pad, shared)
            }
        });
    }
}
