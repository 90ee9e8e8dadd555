//! The controls of a replay: pause, speed and seeking.

use crate::audio::Sound;
use crate::base::{Direction, TICKS_PER_SECOND, Tick};
use crate::gfx::sprites::ICON_TRANSPORT;
use crate::gfx::{Color, Rect};
use crate::input::{Control, MenuAction, PadButton};
use crate::stage::Shared;
use crate::ui::{Canvas, Hint, Msg, Style, Text};

/// In quarters of a tick each tick.
const SPEEDS: [(u32, &str); 6] =
    [(1, "×1/4"), (2, "×1/2"), (4, "×1"), (8, "×2"), (16, "×4"), (32, "×8")];
const NORMAL_SPEED: usize = 2;

/// Where the viewer is asked to go.
#[derive(Clone, Copy)]
pub(crate) enum Jump {
    Start,
    Ticks(i32),
    Rounds(i32),
}

/// How far a replay has got.
pub(crate) struct Progress<'a> {
    pub(crate) position: Tick,
    pub(crate) ticks: Tick,
    /// Of the rounds after the first.
    pub(crate) round_starts: &'a [Tick],
    /// It takes the place of the speed.
    pub(crate) while_paused: Option<Text>,
}

pub(crate) struct Transport {
    speed: usize,
    quarters: u32,
    pub(crate) is_paused: bool,
}

impl Transport {
    pub(crate) const SEEK: i32 = 3 * TICKS_PER_SECOND as i32;

    pub(crate) fn new() -> Self {
        Self { speed: NORMAL_SPEED, quarters: 0, is_paused: false }
    }

    /// Takes this tick's presses. Going back is left to the scene.
    pub(crate) fn obey(&mut self, has_ended: bool, shared: &mut Shared) -> Vec<Jump> {
        let mut jumps = Vec::new();
        for action in shared.devices.menu_actions() {
            shared.mixer.play(Sound::MenuMove);
            jumps.extend(self.act(action, has_ended && jumps.is_empty()));
        }
        if let step @ (-1 | 1) = shared.devices.page_turn() + shoulder_step(shared) {
            shared.mixer.play(Sound::MenuMove);
            jumps.push(Jump::Rounds(step));
        }
        self.is_paused |= shared.devices.lost_focus();
        jumps
    }

    fn act(&mut self, action: MenuAction, has_ended: bool) -> Option<Jump> {
        match action {
            MenuAction::Confirm if has_ended => {
                self.is_paused = false;
                return Some(Jump::Start);
            }
            MenuAction::Confirm => self.is_paused ^= true,
            MenuAction::Move(way) if way.is_horizontal() => {
                let stride = if self.is_paused && !has_ended { 1 } else { Self::SEEK };
                self.is_paused &= !has_ended;
                return Some(Jump::Ticks(way.delta().0 * stride));
            }
            MenuAction::Move(way) if self.is_paused => return Some(Jump::Rounds(way.delta().1)),
            MenuAction::Move(Direction::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            MenuAction::Move(_) => self.speed = self.speed.saturating_sub(1),
            MenuAction::Back | MenuAction::Clear => {}
        }
        None
    }

    /// How many of the replay's ticks are due in this one.
    pub(crate) fn ticks_due(&mut self) -> u32 {
        self.quarters += if self.is_paused { 0 } else { SPEEDS[self.speed].0 };
        let due = self.quarters / 4;
        self.quarters %= 4;
        due
    }

    /// `rounds` is what the game calls [`Jump::Rounds`].
    pub(crate) fn hints(&self, has_ended: bool, rounds: Msg) -> Vec<(Hint, Msg)> {
        let (toggle, seek, up_down) = match self.is_paused {
            true if has_ended => (Msg::HINT_PLAY, Msg::HINT_SEEK, rounds),
            true => (Msg::HINT_PLAY, Msg::HINT_STEP, rounds),
            false => (Msg::HINT_PAUSE, Msg::HINT_SEEK, Msg::HINT_SPEED),
        };
        vec![(Hint::Confirm, toggle), (Hint::LeftRight, seek), (Hint::UpDown, up_down)]
    }

    /// At both ends of `footer`, and along its top.
    pub(crate) fn draw(&self, canvas: &mut Canvas, footer: Rect, progress: Progress) {
        let Progress { position, ticks, round_starts, while_paused } = progress;
        let bar = footer.inset(4, 0);
        let icon = if self.is_paused { 1 } else { 2 * u32::from(self.speed > NORMAL_SPEED) };
        canvas.frame.draw_centred(ICON_TRANSPORT.frame(icon), bar.column(0, 12));
        let state = while_paused.filter(|_| self.is_paused);
        let state = state.unwrap_or_else(|| Text::verbatim(SPEEDS[self.speed].1));
        canvas.write(state, bar.column(15, 36), Style::BODY);
        let [now, total] = [position, ticks].map(|tick| Text::minutes(tick / TICKS_PER_SECOND));
        canvas.write(Msg::TIME_OF.with("now", now).with("total", total), bar, Style::BODY.right());

        let track = footer.row(-3, 3);
        let along = |tick: Tick| {
            (i64::from(track.width) * i64::from(tick) / i64::from(ticks.max(1))) as i32
        };
        canvas.frame.fill(track, Color::SLATE);
        canvas.frame.fill(track.column(0, along(position)), Color::GOLD);
        for &start in round_starts {
            canvas.frame.fill(track.column(along(start) - 1, 2), Color::INK);
        }
    }
}

fn shoulder_step(shared: &Shared) -> i32 {
    let step = |press: &Control| match press {
        Control::Pad(_, PadButton::LeftShoulder) => Some(-1),
        Control::Pad(_, PadButton::RightShoulder) => Some(1),
        _ => None,
    };
    shared.devices.pressed().iter().find_map(step).unwrap_or(0)
}
