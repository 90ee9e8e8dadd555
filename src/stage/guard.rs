//! Keeps a press that was meant for one screen from acting on the next.

use crate::base::{TICKS_PER_SECOND, Tick};
use crate::input::{Control, Devices, Key, MenuAction, Seats};

const CALM: Tick = TICKS_PER_SECOND / 2;
const CALM_AT_AN_ENDING: Tick = TICKS_PER_SECOND * 3 / 4;
const LONGEST_INTERLUDE: Tick = 2 * TICKS_PER_SECOND;
/// For so long, one key that is being mashed holds up all the others at an ending.
const LONGEST_HOLD_UP: Tick = 4 * TICKS_PER_SECOND;

/// What kind of screen has come without being asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guard {
    /// One on the way to another. It can be paused, and who keeps pressing gets past it in the end.
    Interlude,
    /// One that a press would take away for good. No amount of mashing does.
    Ending,
    /// One where only confirming is risky. Any other press shows that the player has seen it.
    Question,
}

impl Guard {
    fn stops(self, press: Control) -> bool {
        match self {
            Self::Interlude => !press.is_pause(),
            Self::Ending => true,
            Self::Question => MenuAction::of(press) == Some(MenuAction::Confirm),
        }
    }
}

struct RecentPress {
    control: Control,
    still_for: Tick,
    is_stopped: bool,
}

/// A press counts once the screen has been up for a moment, and its key has been still for as long.
#[derive(Default)]
pub(crate) struct PressGuard {
    /// With its age.
    raised: Option<(Guard, Tick)>,
    recent: Vec<RecentPress>,
}

impl PressGuard {
    pub(crate) fn raise(&mut self, guard: Guard) {
        self.raised = Some((guard, 0));
    }

    /// Stops only those of the controls that are being pressed just now, until they are still.
    pub(crate) fn raise_against(&mut self, is_meant: impl Fn(Control) -> bool) {
        for press in &mut self.recent {
            press.is_stopped |= is_meant(press.control);
        }
    }

    /// A pause comes by itself for all but whoever asks for it in this tick, if anyone does.
    pub(crate) fn raise_for_pause(&mut self, devices: &Devices) {
        const MENU_KEYS: [Key; 4] = [Key::UP, Key::DOWN, Key::RETURN, Key::ESCAPE];
        match devices.pressed().iter().find(|press| press.is_pause()) {
            None => self.raise(Guard::Interlude),
            Some(&Control::Pad(asker, _)) => self.raise_against(|press| press.pad() != Some(asker)),
            Some(Control::Key(_)) => {
                self.raise_against(|press| !MENU_KEYS.map(Control::Key).contains(&press))
            }
        }
    }

    /// For a screen that was asked for. A guard that was raised for it in this tick stays.
    pub(crate) fn lower(&mut self) {
        self.raised.take_if(|(_, age)| *age > 0);
        self.recent.iter_mut().for_each(|press| press.is_stopped = false);
    }

    /// Hides this tick's stray presses from the scene.
    pub(super) fn filter(&mut self, devices: &mut Devices, seats: &Seats) {
        self.pass_time();
        for control in devices.pressed().to_vec() {
            let is_early = self.is_early(control);
            let earlier = self.recent.extract_if(.., |press| press.control == control).next();
            let is_stopped = (is_early || earlier.is_some_and(|press| press.is_stopped))
                && !seats.would_replace_lost_pad(control, devices);
            if is_stopped {
                devices.consume(control);
            } else if matches!(self.raised, Some((Guard::Question, _))) {
                self.lower();
            }
            self.recent.push(RecentPress { control, still_for: 0, is_stopped });
        }
    }

    fn calm(&self) -> Tick {
        if matches!(self.raised, Some((Guard::Ending, _))) { CALM_AT_AN_ENDING } else { CALM }
    }

    fn is_early(&self, press: Control) -> bool {
        let Some((guard, age)) = self.raised else { return false };
        let is_held_up = guard == Guard::Ending
            && age < LONGEST_HOLD_UP
            && self.recent.iter().any(|press| press.is_stopped);
        guard.stops(press) && (age < self.calm() || is_held_up)
    }

    fn pass_time(&mut self) {
        let calm = self.calm();
        self.recent.iter_mut().for_each(|press| press.still_for += 1);
        self.recent.retain(|press| press.still_for < calm);
        if let Some((guard, age)) = &mut self.raised {
            *age = age.saturating_add(1);
            if *guard == Guard::Interlude && *age > LONGEST_INTERLUDE {
                self.lower();
            }
        }
    }
}
