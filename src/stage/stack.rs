use super::{Next, Scene, Shared};
use crate::audio::Song;
use crate::base::Tick;
use crate::gfx::{Color, Frame, Rect, SCREEN};
use crate::ui::Canvas;

pub(crate) const WIPE_TICKS: Tick = 14;

struct Entry {
    scene: Box<dyn Scene>,
    age: Tick,
}

/// The open scenes, the newest on top.
#[derive(Default)]
pub(crate) struct Stack {
    entries: Vec<Entry>,
    /// Ticks since the whole screen last changed.
    since_cut: Tick,
}

impl Stack {
    pub(crate) fn top(&self) -> Option<&dyn Scene> {
        self.entries.last().map(|entry| entry.scene.as_ref())
    }

    pub(crate) fn depth(&self) -> usize {
        self.entries.len()
    }

    pub(crate) fn tick(&mut self, shared: &mut Shared) {
        shared.guard.filter(&mut shared.devices, &shared.seats);
        self.tick_top(true, shared);
    }

    /// For a stack that a scene keeps within itself.
    pub(crate) fn tick_within(&mut self, shared: &mut Shared) {
        self.tick_top(false, shared);
    }

    fn tick_top(&mut self, is_outermost: bool, shared: &mut Shared) {
        self.since_cut = self.since_cut.saturating_add(1);
        if let Some(top) = self.entries.last_mut() {
            top.age = top.age.wrapping_add(1);
            let next = top.scene.tick(shared);
            let is_the_hosts = match &next {
                Next::Push(scene) | Next::Replace(scene) => scene.is_for_the_host(),
                Next::Pop(count) => is_outermost && *count >= self.depth(),
                Next::Stay | Next::StartOver => false,
            };
            if !(is_the_hosts && shared.refuses_a_phone()) {
                self.apply(next, shared);
            }
        }
    }

    /// Whether any scene that can be seen is.
    pub(crate) fn is_for_the_host(&self) -> bool {
        let seen = self.entries.iter().skip(self.base().unwrap_or(0));
        seen.map(|entry| &entry.scene).any(|scene| scene.is_for_the_host())
    }

    pub(crate) fn apply(&mut self, next: Next, shared: &mut Shared) {
        let (count, base) = (self.entries.len(), self.base());
        let (kept, added) = match next {
            Next::Stay => return,
            Next::Push(scene) => (count, Some(scene)),
            Next::Replace(scene) => (count - 1, Some(scene)),
            Next::Pop(closed) => (count.saturating_sub(closed), None),
            Next::StartOver => {
                self.apply(Next::Pop(1), shared);
                return self
                    .entries
                    .last_mut()
                    .into_iter()
                    .for_each(|top| top.scene.start_over(shared));
            }
        };
        self.entries.drain(kept..).rev().for_each(|mut entry| entry.scene.leave(shared));
        shared.devices.stop_repeating();
        shared.guard.lower();
        if let Some(scene) = added {
            self.entries.last_mut().into_iter().for_each(|below| below.scene.cover());
            self.entries.push(Entry { scene, age: 0 });
        }
        if self.base() != base || base.is_some_and(|base| base >= kept) {
            self.since_cut = 0;
            shared.notices.drop_old();
        }
    }

    /// The topmost scene that fills the screen.
    fn base(&self) -> Option<usize> {
        self.entries.iter().rposition(|entry| !entry.scene.is_overlay())
    }

    pub(crate) fn fills_the_screen(&self) -> bool {
        self.base().is_some()
    }

    pub(crate) fn song(&self) -> Option<Song> {
        self.entries[self.base()?].scene.song()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let Some(top) = self.entries.last() else { return };
        self.base().into_iter().for_each(|base| self.entries[base].draw(canvas, shared));
        if top.scene.is_overlay() {
            canvas.begin_overlay();
            top.draw(canvas, shared);
        }
        if self.fills_the_screen() {
            draw_wipe(canvas.frame, self.since_cut);
        }
    }
}

impl Entry {
    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.begin_layer(self.age);
        self.scene.draw(canvas, shared);
    }
}

/// Dark squares that shrink away from the middle outwards. The new scene is live beneath them.
fn draw_wipe(frame: &mut Frame, age: Tick) {
    const CELL: i32 = 20;
    if age >= WIPE_TICKS {
        return;
    }
    for y in (0..SCREEN.height).step_by(CELL as usize) {
        for x in (0..SCREEN.width).step_by(CELL as usize) {
            let cell = Rect::new(x, y, CELL, CELL);
            let away = (cell.centre_x() - SCREEN.centre_x()).abs()
                + (cell.centre_y() - SCREEN.centre_y()).abs();
            let margin = (age as i32 * 3 / 2 + 3 - away / 40).max(0);
            frame.fill(cell.inset(margin, margin), Color::INK);
        }
    }
}
