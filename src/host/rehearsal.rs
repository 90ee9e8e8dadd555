//! All the work of a window's frames, timed, with no window.

use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

use super::memory::Memory;
use super::upscale::{Target, Upscaler};
use crate::arcade::App;
use crate::audio::SAMPLE_RATE;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::gfx::{Frame, SCREEN};
use crate::store::Storage;

const WINDOW: (i32, i32) = (2 * SCREEN.width, 2 * SCREEN.height);
/// A drawing that seems the busiest yet is done so often, in case the machine was busy instead.
const TRIES: usize = 5;

/// The longest that something took, and in which scene.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Longest(pub(crate) Duration, pub(crate) String);

pub(crate) struct Rehearsal {
    frame: Frame,
    upscaler: Upscaler,
    window: Vec<u32>,
    pub(crate) busiest_drawing: Longest,
    /// Thinking, a tick, drawing, mixing and enlarging.
    pub(crate) slowest_frame: Longest,
}

impl Rehearsal {
    pub(crate) fn new() -> Self {
        Self {
            frame: Frame::screen(),
            upscaler: Upscaler::default(),
            window: vec![u32::MAX; (WINDOW.0 * WINDOW.1) as usize],
            busiest_drawing: Longest::default(),
            slowest_frame: Longest::default(),
        }
    }

    /// It keeps the player's saves, and waiting for a disk, out of the figures.
    pub(crate) fn storage() -> Rc<dyn Storage> {
        Rc::new(Memory::new(|| 0.0))
    }

    /// The program's first frame, which belongs to the time that it takes to start.
    pub(crate) fn start(&mut self, app: &App) {
        self.draw(app);
        self.enlarge();
    }

    /// `begin` counts as part of the first frame.
    pub(crate) fn play(&mut self, app: &mut App, ticks: Tick, begin: impl FnOnce(&mut App)) {
        let mut samples = [0; 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize];
        let mut started = Instant::now();
        begin(app);
        for _ in 0..ticks {
            app.tick(&[]);
            app.mix(black_box(&mut samples));
            let mut drawing = self.draw(app);
            self.enlarge();
            self.slowest_frame.note(started.elapsed(), app);
            for _ in 1..TRIES {
                if drawing > self.busiest_drawing.0 {
                    drawing = drawing.min(self.draw(app));
                }
            }
            self.busiest_drawing.note(drawing, app);
            started = Instant::now();
        }
    }

    fn draw(&mut self, app: &App) -> Duration {
        let started = Instant::now();
        app.draw(&mut self.frame);
        started.elapsed()
    }

    fn enlarge(&mut self) {
        let target = Target { pixels: &mut self.window, stride: WINDOW.0 as usize, size: WINDOW };
        self.upscaler.update(&self.frame, black_box(target), false);
    }
}

impl Longest {
    fn note(&mut self, time: Duration, app: &App) {
        if time > self.0 {
            *self = Self(time, app.scene_name());
        }
    }
}
