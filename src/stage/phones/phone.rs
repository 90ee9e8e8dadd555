use super::Panel;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::input::{DeviceEvent, PadButton, PadId, PadSlot};
use crate::net::Call;
use crate::stage::{Identity, Nickname};
use crate::ui::Language;

/// A phone repeats what it holds twice a second. One that does not has lost the network or slept.
const SILENT_AFTER: Tick = 3 * TICKS_PER_SECOND / 2;
/// Longer than a page takes to reload.
const AWAY_AFTER: Tick = 4 * TICKS_PER_SECOND;

/// One that has given its name.
pub(super) struct Phone {
    /// Made up by its page, which keeps it to be known again.
    pub(super) token: String,
    pub(super) pad: PadId,
    pub(super) slot: PadSlot,
    pub(super) name: Nickname,
    pub(super) call: Option<Call>,
    pub(super) has_seat: bool,
    /// What its page has been told on this call.
    pub(super) panel: Option<(Panel, Language)>,
    pub(super) looks: Option<(Option<Identity>, Language)>,
    held: Vec<PadButton>,
    silent_for: Tick,
}

impl Phone {
    pub(super) fn new(
        token: String,
        pad: PadId,
        slot: PadSlot,
        name: Nickname,
        call: Call,
    ) -> Self {
        Self {
            token,
            pad,
            slot,
            name,
            call: Some(call),
            has_seat: true,
            panel: None,
            looks: None,
            held: Vec::new(),
            silent_for: 0,
        }
    }

    /// `None` when its call has ended. Either way it lets go of everything.
    pub(super) fn switch_to(&mut self, call: Option<Call>) -> Vec<DeviceEvent> {
        (self.call, self.panel, self.looks) = (call, None, None);
        self.hold(Vec::new())
    }

    /// It can press only what its panel offers.
    pub(super) fn hold(&mut self, now: Vec<PadButton>) -> Vec<DeviceEvent> {
        self.silent_for = 0;
        self.change_held(now)
    }

    fn change_held(&mut self, now: Vec<PadButton>) -> Vec<DeviceEvent> {
        let (before, pad) = (std::mem::replace(&mut self.held, now), self.pad);
        let is_offered =
            |button| self.panel.as_ref().is_some_and(|(panel, _)| panel.offers(button));
        let released = before.iter().filter(|button| !self.held.contains(button));
        let pressed =
            self.held.iter().filter(|&&button| !before.contains(&button) && is_offered(button));
        let changes =
            released.map(|&button| (button, false)).chain(pressed.map(|&button| (button, true)));
        changes.map(|(button, down)| DeviceEvent::PadButton { pad, button, down }).collect()
    }

    pub(super) fn can_point(&self) -> bool {
        self.panel.as_ref().is_some_and(|(panel, _)| panel.has_pointer())
    }

    pub(super) fn pass_time(&mut self) -> Vec<DeviceEvent> {
        self.silent_for = self.silent_for.saturating_add(1);
        if self.silent_for > SILENT_AFTER { self.change_held(Vec::new()) } else { Vec::new() }
    }

    /// True in one tick only.
    pub(super) fn is_newly_missed(&self) -> bool {
        self.call.is_none() && self.silent_for == AWAY_AFTER
    }
}
