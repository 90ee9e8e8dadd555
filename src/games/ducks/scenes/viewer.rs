//! Watching a replay, with pause, speed, seeking and steps between rounds.

use crate::audio::Song;
use crate::base::Tick;
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::replay::{Camera, Timeline};
use crate::games::ducks::rules::Tally;
use crate::games::ducks::view::Looks;
use crate::gfx::Color;
use crate::input::MenuAction;
use crate::stage::replays::{Jump, Progress, Transport};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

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
    transport: Transport,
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
            transport: Transport::new(),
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
        let step = if step < 0 && self.tick > Transport::SEEK.unsigned_abs() { 0 } else { step };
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
            self.transport.is_paused = true;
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

    fn jump(&mut self, jump: Jump) {
        match jump {
            Jump::Start => self.go_to((0, 0)),
            Jump::Ticks(step) => {
                self.go_to(self.timeline.locate(self.position().saturating_add_signed(step)))
            }
            Jump::Rounds(step) => self.step_round(step),
        }
    }

    fn draw_controls(&self, canvas: &mut Canvas) {
        canvas.begin_layer(canvas.age);
        let board = self.display.board();
        canvas.frame.fill(board.footer(), Color::INK);
        let mut hints = self.transport.hints(self.has_ended(), Msg::HINT_ROUND);
        hints.push(if self.transport.is_paused { Camera::HINT } else { (Hint::Back, Msg::BACK) });
        board.draw_hints(canvas, &hints);
        let rounds = self.timeline.replay.rounds.len();
        let starts: Vec<_> = (1..rounds).map(|round| self.timeline.start_of(round)).collect();
        let round = Msg::TIME_OF.with("now", self.round as u32 + 1).with("total", rounds as u32);
        let progress = Progress {
            position: self.position(),
            ticks: self.timeline.ticks(),
            round_starts: &starts,
            while_paused: Some(round),
        };
        self.transport.draw(canvas, board.footer(), progress);
    }
}

fn display_at(timeline: &Timeline, round: usize, tick: Tick) -> RoundDisplay {
    RoundDisplay::new(timeline.driver_at(round, tick), &timeline.replay.plan.lineup)
}

impl Scene for Viewer {
    fn name(&self) -> String {
        "ducks/replay".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if shared.devices.menu_actions().contains(&MenuAction::Back) {
            return Next::back(shared);
        }
        self.transport.obey(self.has_ended(), shared).into_iter().for_each(|jump| self.jump(jump));
        let seen = self.position();
        self.camera.tick(shared, || (self.timeline.replay.clone(), seen));
        (0..self.transport.ticks_due()).for_each(|_| self.advance(shared));
        if self.is_film && self.has_ended() { Next::EXIT } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        // A shake changes every pixel, which a GIF pays dearly for.
        let looks = Looks {
            shake: shared.settings().shake && !self.is_film && !self.transport.is_paused,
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
        Some(self.display.view.song(self.display.world()))
    }

    fn is_watched(&self) -> bool {
        true
    }
}
