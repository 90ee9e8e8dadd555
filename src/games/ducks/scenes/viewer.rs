//! Watching a replay, with pause, speed, seeking and steps between rounds.

use crate::audio::{Song, Sound};
use crate::base::{Direction, TICKS_PER_SECOND, Tick};
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::replay::{Camera, Timeline};
use crate::games::ducks::rules::Tally;
use crate::games::ducks::view::Looks;
use crate::gfx::Color;
use crate::gfx::sprites::ICON_TRANSPORT;
use crate::input::{Control, MenuAction, PadButton};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

/// In quarters of a tick each tick.
const SPEEDS: [(u32, &str); 6] =
    [(1, "×1/4"), (2, "×1/2"), (4, "×1"), (8, "×2"), (16, "×4"), (32, "×8")];
const NORMAL_SPEED: usize = 2;
const SEEK: i32 = 3 * TICKS_PER_SECOND as i32;
/// How long a round's last picture stays.
const LINGER: Tick = 90;

pub(crate) struct Viewer {
    timeline: Timeline,
    round: usize,
    /// Within the round. It runs on past the end while the picture lingers.
    tick: Tick,
    display: RoundDisplay,
    tally: Tally,
    camera: Camera,
    speed: usize,
    quarters: u32,
    is_paused: bool,
    /// A film has no controls, and the program ends with it.
    is_film: bool,
}

impl Viewer {
    pub(crate) fn new(timeline: Timeline) -> Self {
        let (display, tally) = (display_at(&timeline, 0, 0), timeline.replay.tally_after(0));
        Self {
            timeline,
            round: 0,
            tick: 0,
            display,
            tally,
            camera: Camera::default(),
            speed: NORMAL_SPEED,
            quarters: 0,
            is_paused: false,
            is_film: false,
        }
    }

    pub(crate) fn into_film(self) -> Self {
        Self { is_film: true, ..self }
    }

    fn go_to(&mut self, (round, tick): (usize, Tick)) {
        (self.round, self.tick) = (round, tick);
        self.display = display_at(&self.timeline, round, tick);
        self.tally = self.timeline.replay.tally_after(round);
    }

    /// Backwards, it first goes to the start of this round, unless it is just there.
    fn step_round(&mut self, step: i32) {
        let step = if step < 0 && self.tick > SEEK.unsigned_abs() { 0 } else { step };
        if let round = self.round.saturating_add_signed(step as isize)
            && round < self.timeline.replay.rounds.len()
        {
            self.go_to((round, 0));
        }
    }

    fn round_ticks(&self) -> Tick {
        self.timeline.replay.rounds[self.round].ticks()
    }

    fn position(&self) -> Tick {
        self.timeline.start_of(self.round) + self.tick.min(self.round_ticks())
    }

    fn has_ended(&self) -> bool {
        self.round + 1 == self.timeline.replay.rounds.len()
            && self.tick >= self.round_ticks() + LINGER
    }

    fn advance(&mut self, shared: &mut Shared) {
        let round = &self.timeline.replay.rounds[self.round];
        if self.has_ended() {
            self.is_paused = true;
        } else if self.tick >= round.ticks() + LINGER {
            self.go_to((self.round + 1, 0));
        } else {
            match round.inputs.get(self.tick as usize) {
                None if round.outcome.is_none() => self.display.idle(&mut shared.mixer),
                inputs => {
                    _ = self.display.step(inputs.copied().unwrap_or_default(), &mut shared.mixer)
                }
            }
            self.tick += 1;
            if self.tick >= round.ticks() {
                self.tally = self.timeline.replay.tally_after(self.round + 1);
            }
        }
    }

    fn obey(&mut self, action: MenuAction) {
        match action {
            MenuAction::Confirm if self.has_ended() => {
                self.go_to((0, 0));
                self.is_paused = false;
            }
            MenuAction::Confirm => self.is_paused ^= true,
            MenuAction::Move(way @ (Direction::Up | Direction::Down)) if self.is_paused => {
                self.step_round(way.delta().1)
            }
            MenuAction::Move(Direction::Up) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            MenuAction::Move(Direction::Down) => self.speed = self.speed.saturating_sub(1),
            MenuAction::Move(way) => {
                let step =
                    way.delta().0 * if self.is_paused && !self.has_ended() { 1 } else { SEEK };
                self.is_paused &= !self.has_ended();
                self.go_to(self.timeline.locate(self.position().saturating_add_signed(step)));
            }
            MenuAction::Back | MenuAction::Clear => {}
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas) {
        canvas.begin_layer(canvas.age);
        let (toggle, seek) = match self.is_paused {
            true if self.has_ended() => (Msg::HINT_PLAY, Msg::HINT_SEEK),
            true => (Msg::HINT_PLAY, Msg::HINT_STEP),
            false => (Msg::HINT_PAUSE, Msg::HINT_SEEK),
        };
        let board = self.display.board();
        canvas.frame.fill(board.footer(), Color::INK);
        let up_down = if self.is_paused { Msg::HINT_ROUND } else { Msg::HINT_SPEED };
        let last = if self.is_paused { Camera::HINT } else { (Hint::Back, Msg::BACK) };
        board.draw_hints(
            canvas,
            &[(Hint::Confirm, toggle), (Hint::LeftRight, seek), (Hint::UpDown, up_down), last],
        );
        let bar = board.footer().inset(4, 0);
        let icon = if self.is_paused { 1 } else { 2 * u32::from(self.speed > NORMAL_SPEED) };
        canvas.frame.draw_centred(ICON_TRANSPORT.frame(icon), bar.column(0, 12));
        let rounds = self.timeline.replay.rounds.len() as u32;
        let state = match self.is_paused {
            true => Msg::TIME_OF.with("now", self.round as u32 + 1).with("total", rounds),
            false => Text::verbatim(SPEEDS[self.speed].1),
        };
        canvas.write(state, bar.column(15, 36), Style::BODY);
        let time = Msg::TIME_OF.with("now", Text::minutes(self.position() / TICKS_PER_SECOND));
        canvas.write(
            time.with("total", Text::minutes(self.timeline.replay.seconds())),
            bar,
            Style::BODY.right(),
        );

        let track = board.footer().row(-3, 3);
        let along = |tick: Tick| {
            (i64::from(track.width) * i64::from(tick) / i64::from(self.timeline.ticks().max(1)))
                as i32
        };
        canvas.frame.fill(track, Color::SLATE);
        canvas.frame.fill(track.column(0, along(self.position())), Color::GOLD);
        for round in 1..self.timeline.replay.rounds.len() {
            canvas
                .frame
                .fill(track.column(along(self.timeline.start_of(round)) - 1, 2), Color::INK);
        }
    }
}

fn display_at(timeline: &Timeline, round: usize, tick: Tick) -> RoundDisplay {
    RoundDisplay::new(timeline.driver_at(round, tick), &timeline.replay.plan.lineup)
}

fn shoulder_step(shared: &Shared) -> i32 {
    let step = |press: &Control| match press {
        Control::Pad(_, PadButton::LeftShoulder) => Some(-1),
        Control::Pad(_, PadButton::RightShoulder) => Some(1),
        _ => None,
    };
    shared.devices.pressed().iter().find_map(step).unwrap_or(0)
}

impl Scene for Viewer {
    fn name(&self) -> String {
        "ducks/replay".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        for action in shared.devices.menu_actions() {
            if action == MenuAction::Back {
                return Next::back(shared);
            }
            shared.mixer.play(Sound::MenuMove);
            self.obey(action);
        }
        if let step @ (-1 | 1) = shared.devices.page_turn() + shoulder_step(shared) {
            shared.mixer.play(Sound::MenuMove);
            self.step_round(step);
        }
        let seen = self.position();
        self.camera.tick(shared, || (self.timeline.replay.clone(), seen));
        self.is_paused |= shared.devices.lost_focus();
        self.quarters += if self.is_paused { 0 } else { SPEEDS[self.speed].0 };
        (0..self.quarters / 4).for_each(|_| self.advance(shared));
        self.quarters %= 4;
        if self.is_film && self.has_ended() { Next::EXIT } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        // A shake changes every pixel, which a GIF pays dearly for.
        let looks = Looks {
            shake: shared.settings().shake && !self.is_film && !self.is_paused,
            ..shared.settings().into()
        };
        self.display.draw(canvas, &self.tally, looks, |_| None);
        if !self.is_film {
            self.draw_controls(canvas);
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.camera.finish(shared);
    }

    fn song(&self) -> Option<Song> {
        Some(self.display.view.song())
    }
}
