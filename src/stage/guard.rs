//! Keeps a press that was meant for one screen from acting on the next.

use crate::base::{TICKS_PER_SECOND, Tick};
use crate::input::{Control, Devices, MenuAction, Seats};

/// A press counts once a screen has been up for this long, and its key has been still for as long.
const CALM: Tick = TICKS_PER_SECOND / 2;
const LONGEST_INTERLUDE: Tick = 2 * TICKS_PER_SECOND;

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

/// Each key and button is judged alone, so one restless player holds nobody else up.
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

    /// For a screen that was asked for. A guard that was raised for it in this tick stays.
    pub(crate) fn lower(&mut self) {
        self.raised.take_if(|(_, age)| *age > 0);
        self.recent.iter_mut().for_each(|press| press.is_stopped = false);
    }

    /// Hides this tick's stray presses from the scene.
    pub(super) fn filter(&mut self, devices: &mut Devices, seats: &Seats) {
        self.pass_time();
        for control in devices.pressed().to_vec() {
            let earlier = self.recent.extract_if(.., |press| press.control == control).next();
            let is_early =
                self.raised.is_some_and(|(guard, age)| age < CALM && guard.stops(control));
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

    fn pass_time(&mut self) {
        self.recent.iter_mut().for_each(|press| press.still_for += 1);
        self.recent.retain(|press| press.still_for < CALM);
        if let Some((guard, age)) = &mut self.raised {
            *age = age.saturating_add(1);
            if *guard == Guard::Interlude && *age > LONGEST_INTERLUDE {
                self.lower();
            }
        }
    }
}
