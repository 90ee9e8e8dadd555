use super::pad::Pads;
use super::pointer::Pointer;
use super::{
    Button, DeviceEvent, Key, Layout, MouseButton, PadAxis, PadButton, PadId, PadName, PadSlot,
    Spot,
};
use crate::base::Tick;

/// One physical thing that can be pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    Key(Key),
    Pad(PadSlot, PadButton),
}

impl Control {
    pub(crate) fn button(self) -> Button {
        match self {
            Self::Key(key) => Button::Key(key),
            Self::Pad(_, button) => Button::Pad(button),
        }
    }

    pub(crate) fn pad(self) -> Option<PadSlot> {
        match self {
            Self::Key(_) => None,
            Self::Pad(slot, _) => Some(slot),
        }
    }

    pub(crate) fn is_pause(self) -> bool {
        matches!(self, Self::Key(Key::ESCAPE) | Self::Pad(_, PadButton::Start))
    }
}

/// The state of the keyboard and the pads during one tick.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    /// With how long each has been down, oldest first.
    held: Vec<(Control, Tick)>,
    /// This tick's presses in order, including those that were let go again at once.
    pressed: Vec<Control>,
    /// Those of them that were made while Ctrl or Cmd was down.
    commands: Vec<Key>,
    typed: String,
    has_drop: bool,
    pads: Pads,
    pointer: Pointer,
    /// The last press, if it was made on the screen now showing.
    pub(super) repeatable: Option<Control>,
    layout: Vec<(Key, char)>,
    last_used_pad: bool,
    last_pad: Option<PadSlot>,
    /// Whatever is pressed, the screens are to offer what they offer a pad.
    pub(crate) is_cabinet: bool,
    /// Keys come from a touch screen's controls, and clicks from a finger.
    pub(crate) is_touch: bool,
    /// Whose turn it was in the last tick, if a scene said so: a pad's, or else the keyboard's.
    heeded: Option<Option<PadSlot>>,
    idle_for: Tick,
    lost_focus: bool,
    toggled_fullscreen: bool,
}

impl Devices {
    pub(crate) fn begin_tick(&mut self, events: &[DeviceEvent]) {
        self.pressed.clear();
        self.commands.clear();
        self.typed.clear();
        (self.has_drop, self.pointer.right_click) = (false, false);
        (self.pointer.has_stirred, self.pointer.item) = (false, None);
        (self.lost_focus, self.toggled_fullscreen) = (false, false);
        self.held.iter_mut().for_each(|(_, ticks)| *ticks = ticks.saturating_add(1));
        self.pointer.clicked = None;
        events.iter().for_each(|event| self.apply(event));
        self.heeded = None;
        let is_touched = self.pointer.has_stirred
            || !(self.pressed.is_empty() && self.held.is_empty() && self.typed.is_empty());
        self.idle_for = if is_touched { 0 } else { self.idle_for.saturating_add(1) };
    }

    fn apply(&mut self, event: &DeviceEvent) {
        match *event {
            DeviceEvent::Key { key, down: true } if self.toggles_fullscreen(key) => {
                self.toggled_fullscreen ^= true;
            }
            DeviceEvent::Key { key, down } => {
                if down && self.holds_any(&Key::COMMANDS) {
                    self.commands.push(key);
                }
                self.set(Control::Key(key), down);
            }
            DeviceEvent::Layout(ref layout) => self.layout.clone_from(layout),
            DeviceEvent::Text(ref text) => {
                self.typed.push_str(text);
                self.last_used_pad = false;
            }
            DeviceEvent::PadAdded { pad, ref identity } => self.pads.connect(pad, identity),
            DeviceEvent::PadRemoved { pad } => self.unplug(pad),
            DeviceEvent::PadButton { pad, button, down } => {
                if let Some(slot) = self.pads.slot_of(pad) {
                    self.set(Control::Pad(slot, button), down);
                }
            }
            DeviceEvent::PadAxis { pad, axis, value } => self.move_axis(pad, axis, value),
            DeviceEvent::MouseMoved(x, y) => {
                (self.pointer.at, self.pointer.has_stirred) = ((x, y), true);
                (self.pointer.is_in_use, self.last_used_pad) = (true, false);
                self.pointer.phone = None;
            }
            DeviceEvent::PadPointer { pad, at, clicks } => self.point_by_phone(pad, at, clicks),
            DeviceEvent::MouseButton { button: MouseButton::Left, down } => {
                self.pointer.phone = None;
                self.pointer.clicks.push(down);
                (self.pointer.has_stirred, self.pointer.is_in_use) = (true, true);
            }
            DeviceEvent::MouseButton { button: MouseButton::Right, down } => {
                (self.pointer.right_is_down, self.pointer.has_stirred) = (down, true);
                self.pointer.right_click |= down;
                self.set_by_mouse(Key::ESCAPE, down)
            }
            DeviceEvent::MouseWheel { down } => {
                let key = if down { Key::PAGE_DOWN } else { Key::PAGE_UP };
                [true, false].into_iter().for_each(|down| self.set_by_mouse(key, down));
            }
            // `Joysticks` has made pads of those that it knows.
            DeviceEvent::JoystickAdded { .. } | DeviceEvent::JoystickPart { .. } => {}
            DeviceEvent::FileDropped(_) => self.has_drop = true,
            DeviceEvent::FocusLost => {
                // The releases will go to another window.
                self.held.clear();
                (self.lost_focus, self.pointer.right_is_down) = (true, false);
            }
        }
    }

    /// There is one pointer, so a phone that is not in turn must not drag it away.
    fn point_by_phone(&mut self, pad: PadId, at: (i32, i32), clicks: bool) {
        let phone = self.pads.slot_of(pad);
        if self.heeded.is_some_and(|heeded| heeded != phone) || !self.pointer.clicks.is_empty() {
            return;
        }
        let pointer = &mut self.pointer;
        (pointer.at, pointer.phone, pointer.has_stirred, pointer.is_in_use) =
            (at, phone, true, true);
        pointer.clicks.extend([true, false].into_iter().filter(|_| clicks));
    }

    /// The pad that a press is from. A phone's click is the phone's, though it stands for a key.
    pub(crate) fn pad_behind(&self, press: Control) -> Option<PadSlot> {
        let is_clicked = self.pointer.clicked.map(Control::Key) == Some(press);
        press.pad().or(self.pointer.phone.filter(|_| is_clicked))
    }

    /// Whether a file was dropped on the window in this tick.
    pub(crate) fn has_drop(&self) -> bool {
        self.has_drop
    }

    fn toggles_fullscreen(&self, key: Key) -> bool {
        let is_enter = matches!(key, Key::RETURN | Key::KEYPAD_ENTER);
        key == Key::F11 || is_enter && self.holds_any(&Key::ALTS)
    }

    fn holds_any(&self, keys: &[Key]) -> bool {
        keys.iter().any(|&key| self.is_held(Control::Key(key)))
    }

    fn set(&mut self, control: Control, down: bool) {
        if !down {
            self.held.retain(|(held, _)| *held != control);
        } else if !self.is_held(control) {
            self.held.push((control, 0));
            self.pressed.push(control);
            self.repeatable = Some(control);
            self.last_pad = control.pad().or(self.last_pad);
            (self.last_used_pad, self.pointer.is_in_use) = (control.pad().is_some(), false);
        }
    }

    fn set_by_mouse(&mut self, key: Key, down: bool) {
        self.set(Control::Key(key), down);
        self.pointer.is_in_use = true;
    }

    /// Where the mouse is, while it is the device in use.
    pub(crate) fn pointer(&self) -> Option<(i32, i32)> {
        self.pointer.is_in_use.then_some(self.pointer.at)
    }

    /// 1 for Page Down or the wheel's turn downwards, and -1 for up.
    pub(crate) fn page_turn(&self) -> i32 {
        let was_pressed = |key| i32::from(self.pressed.contains(&Control::Key(key)));
        was_pressed(Key::PAGE_DOWN) - was_pressed(Key::PAGE_UP)
    }

    /// Whether this tick's Esc came from the mouse.
    pub(crate) fn right_click(&self) -> bool {
        self.pointer.right_click
    }

    pub(crate) fn right_button_is_down(&self) -> bool {
        self.pointer.right_is_down
    }

    /// The letter that was pressed with Ctrl or Cmd. The press is used up.
    pub(crate) fn take_command(&mut self) -> Option<char> {
        let lettered = |&press: &Control| match press {
            Control::Key(key) if self.commands.contains(&key) => {
                Some((press, self.letter_of(key)?))
            }
            _ => None,
        };
        let (press, letter) = self.pressed.iter().find_map(lettered)?;
        self.consume(press);
        Some(letter)
    }

    /// Whether [`Self::point_at`] is due in this tick.
    pub(crate) fn pointer_has_stirred(&self) -> bool {
        self.pointer.has_stirred
    }

    /// Tells it what lies under the pointer, and so what this tick's clicks mean.
    pub(crate) fn point_at(&mut self, spot: Spot) {
        // A finger is often lifted over the screen that its tap has opened.
        let is_lifted = self.is_touch && self.pointer.clicks == [false];
        self.pointer.item = spot.item.filter(|_| !is_lifted);
        for down in std::mem::take(&mut self.pointer.clicks) {
            let key = spot.key.filter(|_| down);
            if let Some(held) = std::mem::replace(&mut self.pointer.held_key, key) {
                self.set_by_mouse(held, false);
            }
            if let Some(key) = key {
                self.set_by_mouse(key, true);
                self.pointer.clicked = Some(key);
            }
        }
    }

    /// The item that the mouse has moved over or clicked in this tick.
    pub(crate) fn pointed(&self) -> Option<usize> {
        self.pointer.item
    }

    /// The key that has this lower-case letter on it.
    pub(crate) fn key_with(&self, letter: char) -> Option<Key> {
        Key::named().map(|(key, _)| key).find(|&key| self.letter_of(key) == Some(letter))
    }

    fn move_axis(&mut self, pad: PadId, axis: PadAxis, value: i16) {
        let Some(slot) = self.pads.slot_of(pad) else { return };
        for &(button, sign) in axis.buttons() {
            let control = Control::Pad(slot, button);
            self.set(control, PadAxis::is_down(i32::from(value) * sign, self.is_held(control)));
        }
    }

    pub(crate) fn plug(&mut self, pad: PadId, identity: &str) -> PadSlot {
        self.pads.connect(pad, identity);
        self.pads.slot_of(pad).expect("it has just been connected")
    }

    pub(crate) fn unplug(&mut self, pad: PadId) {
        let Some(slot) = self.pads.slot_of(pad) else { return };
        self.pads.disconnect(slot);
        self.held.retain(|(control, _)| control.pad() != Some(slot));
        self.last_used_pad &= self.pads.connected().next().is_some();
    }

    pub(crate) fn pressed(&self) -> &[Control] {
        &self.pressed
    }

    /// Ticks since anything was pressed, held or moved.
    pub(crate) fn idle_for(&self) -> Tick {
        self.idle_for
    }

    pub(crate) fn typed(&self) -> &str {
        &self.typed
    }

    /// A direction held on one screen must not run through the next one's menu.
    pub(crate) fn stop_repeating(&mut self) {
        self.repeatable = None;
    }

    /// Hides a press from whoever looks later in this tick.
    pub(crate) fn consume(&mut self, control: Control) {
        self.pressed.retain(|pressed| *pressed != control);
    }

    /// Hides all but this pad, or all but the keyboard and the mouse, for the rest of this tick.
    /// The screens then show that device's buttons.
    pub(crate) fn heed_only(&mut self, pad: Option<PadSlot>) {
        let is_theirs = |press: &&Control| self.pad_behind(**press) == pad;
        self.pressed = self.pressed.iter().filter(is_theirs).copied().collect();
        self.heeded = Some(pad);
        self.repeatable.take_if(|press| press.pad() != pad);
        (self.last_used_pad, self.last_pad) = (pad.is_some(), pad.or(self.last_pad));
        if self.pointer.phone != pad {
            (self.pointer.item, self.pointer.is_in_use) = (None, false);
        }
    }

    /// With how many ticks each has been down, oldest first.
    pub(crate) fn held(&self) -> &[(Control, Tick)] {
        &self.held
    }

    pub(crate) fn is_held(&self, control: Control) -> bool {
        self.held.iter().any(|(held, _)| *held == control)
    }

    pub(crate) fn pause_pressed(&self) -> bool {
        self.pressed.iter().any(|control| control.is_pause())
    }

    pub(crate) fn lost_focus(&self) -> bool {
        self.lost_focus
    }

    pub(crate) fn toggled_fullscreen(&self) -> bool {
        self.toggled_fullscreen
    }

    pub(crate) fn last_used_pad(&self) -> bool {
        self.last_used_pad || self.is_cabinet
    }

    pub(crate) fn last_used_finger(&self) -> bool {
        self.is_touch && !self.last_used_pad()
    }

    /// Whether text is to be spelt on a board of letters, for want of a keyboard in hand.
    pub(crate) fn needs_letter_board(&self) -> bool {
        self.last_used_pad() || self.is_touch || self.pointer.is_in_use
    }

    /// Whether the pad is in turn, if a scene has said whose turn it is in this tick.
    pub(crate) fn is_in_turn(&self, pad: PadSlot) -> Option<bool> {
        self.heeded.map(|heeded| heeded == Some(pad))
    }

    pub(crate) fn connected_pads(&self) -> impl Iterator<Item = PadSlot> {
        self.pads.connected()
    }

    /// The one that was pressed last, or else the first.
    pub(crate) fn pad_in_hand(&self) -> Option<PadSlot> {
        self.last_pad
            .filter(|&slot| self.connection(slot).is_some())
            .or(self.connected_pads().next())
    }

    /// Of [`Self::pad_in_hand`], whose buttons the screens show.
    pub(crate) fn pad_layout(&self) -> Layout {
        Layout::Pad(self.pad_in_hand().and_then(|slot| self.pad_name(slot)))
    }

    pub(super) fn pad_name(&self, slot: PadSlot) -> Option<PadName> {
        self.pads.name_of(slot)
    }

    pub(crate) fn is_a_phone(&self, slot: PadSlot) -> bool {
        self.connection(slot).is_some_and(PadId::is_a_phone)
    }

    pub(crate) fn connection(&self, slot: PadSlot) -> Option<PadId> {
        self.pads.connection(slot)
    }

    /// The Latin letter on the key, in lower case. Layouts with other alphabets go by position.
    pub(crate) fn letter_of(&self, key: Key) -> Option<char> {
        match self.character_of(key) {
            Some(typed) if typed.is_ascii() => typed.is_ascii_alphabetic().then_some(typed),
            _ => ('a'..='z').find(|letter| Key::letter(letter.to_ascii_uppercase()) == key),
        }
    }

    /// What the key types in the player's layout, if it types anything.
    pub(crate) fn character_of(&self, key: Key) -> Option<char> {
        self.layout.iter().find(|(known, _)| *known == key).map(|(_, character)| *character)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Direction;

    fn added(id: u32, identity: &str) -> DeviceEvent {
        DeviceEvent::PadAdded { pad: PadId(id), identity: identity.into() }
    }

    #[test]
    fn a_stick_has_a_dead_zone_with_hysteresis() {
        let mut devices = Devices::default();
        devices.begin_tick(&[added(0, "pad")]);
        let right = Control::Pad(PadSlot(0), PadButton::Stick(Direction::Right));
        let sweep =
            [(5_000, false), (15_000, false), (17_000, true), (12_000, true), (9_000, false)];
        for (value, expected) in sweep.into_iter().chain([(15_000, false), (i16::MIN, false)]) {
            devices.begin_tick(&[DeviceEvent::PadAxis {
                pad: PadId(0),
                axis: PadAxis::StickX,
                value,
            }]);
            assert_eq!(devices.is_held(right), expected, "at {value}");
        }
        assert!(devices.is_held(Control::Pad(PadSlot(0), PadButton::Stick(Direction::Left))));
    }

    #[test]
    fn pads_get_their_slots_back_in_whatever_order_they_return() {
        let mut devices = Devices::default();
        let removed = |id| DeviceEvent::PadRemoved { pad: PadId(id) };
        devices.begin_tick(&[added(0, "red"), added(1, "blue"), removed(0), removed(1)]);
        devices.begin_tick(&[added(2, "stranger"), added(3, "blue"), added(4, "red")]);
        let connections = [0, 1, 2].map(|slot| devices.connection(PadSlot(slot)).unwrap().0);
        assert_eq!(connections, [4, 3, 2]);
    }

    #[test]
    fn alt_enter_is_never_enter() {
        let mut devices = Devices::default();
        let down = |key| DeviceEvent::Key { key, down: true };
        devices.begin_tick(&[down(Key::ALTS[0]), down(Key::RETURN)]);
        assert!(devices.toggled_fullscreen());
        assert_eq!(devices.pressed(), [Control::Key(Key::ALTS[0])]);
        assert!(!devices.is_held(Control::Key(Key::RETURN)));
    }

    #[test]
    fn ctrl_counts_as_it_was_when_the_letter_went_down_however_the_ticks_fall() {
        let (ctrl, letter) = (Key::LEFT_CTRL, Key::letter('S'));
        let commands_in = |presses: [(Key, bool); 4], first_tick: usize| {
            let events = presses.map(|(key, down)| DeviceEvent::Key { key, down });
            let mut devices = Devices::default();
            let ticks = [&events[..first_tick], &events[first_tick..]].into_iter();
            let command = |events| {
                devices.begin_tick(events);
                devices.take_command()
            };
            ticks.filter_map(command).collect::<String>()
        };
        for split in 0..=4 {
            let chord = [(ctrl, true), (letter, true), (letter, false), (ctrl, false)];
            assert_eq!(commands_in(chord, split), "s", "{split}");
            let apart = [(ctrl, true), (ctrl, false), (letter, true), (letter, false)];
            assert_eq!(commands_in(apart, split), "", "{split}");
        }
    }

    #[test]
    fn losing_the_focus_lets_go_of_everything() {
        let mut devices = Devices::default();
        devices
            .begin_tick(&[DeviceEvent::Key { key: Key::UP, down: true }, DeviceEvent::FocusLost]);
        assert!(devices.held().is_empty() && devices.lost_focus());
    }
}
