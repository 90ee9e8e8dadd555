//! A help page whose topics are acted out, one at a time.

use std::cell::RefCell;
use std::rc::Rc;

use super::Topic;
use crate::audio::{Mixer, Sound};
use crate::gfx::{Color, Rect};
use crate::input::Spot;
use crate::ui::{Canvas, Style, cycle};

const LIST: Rect = Rect::new(10, 38, 206, 302);
const STAGE: Rect = Rect::new(222, 38, 408, 302);
const ROW_HEIGHT: i32 = 24;
const PICTURE_HEIGHT: i32 = 212;

/// A short scene of real play.
pub(crate) trait Sketch {
    /// Returns whether it goes on.
    fn tick(&mut self, mixer: &mut Mixer) -> bool;

    fn draw(&self, canvas: &mut Canvas, area: Rect);
}

pub(super) type Staging = Rc<dyn Fn() -> Box<dyn Sketch>>;

#[derive(Clone, Default)]
pub(super) struct Showcase {
    focus: usize,
    /// It goes on to the next topic by itself until someone chooses one.
    was_chosen: bool,
    playing: Option<Rc<RefCell<Box<dyn Sketch>>>>,
}

impl Showcase {
    pub(super) fn step(&mut self, step: i32, topics: &[Topic], mixer: &mut Mixer) {
        self.choose(cycle(self.focus, step, topics.len()), mixer);
    }

    pub(super) fn choose(&mut self, focus: usize, mixer: &mut Mixer) {
        if focus != self.focus {
            *self = Self { focus, was_chosen: true, playing: None };
            mixer.play(Sound::MenuMove);
        }
    }

    pub(super) fn tick(&mut self, topics: &[Topic], mixer: &mut Mixer) {
        if self.playing.take_if(|sketch| !sketch.borrow_mut().tick(mixer)).is_some() {
            self.focus = cycle(self.focus, (!self.was_chosen).into(), topics.len());
        }
        if self.playing.is_none() {
            self.playing = topics[self.focus].staging.as_ref().map(|stage| Rc::new(stage().into()));
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, topics: &[Topic]) {
        let (list, stage) = (canvas.eased(LIST), canvas.eased(STAGE));
        canvas.panel(list);
        let rows = list.inset(6, 0).centred(list.width - 12, ROW_HEIGHT * topics.len() as i32);
        for (index, topic) in topics.iter().enumerate() {
            let row = rows.row(index as i32 * ROW_HEIGHT, ROW_HEIGHT);
            canvas.offer(row, Spot::item(index).pressing(None));
            if index == self.focus {
                canvas.highlight(row);
            }
            canvas.frame.draw_centred(topic.picture(0), row.column(2, 30));
            let color = if index == self.focus { Color::WHITE } else { Color::ASH };
            let style = canvas.fitting(&topic.name, row.after(38), Style::HEADING.color(color));
            canvas.write(topic.name.clone(), row.after(38), style);
        }
        canvas.panel(stage);
        if let Some(sketch) = &self.playing {
            sketch.borrow().draw(canvas, stage.inset(3, 3).row(0, PICTURE_HEIGHT));
        }
        let (topic, words) = (&topics[self.focus], stage.inset(12, 0).row(PICTURE_HEIGHT + 8, 76));
        canvas.write(topic.name.clone(), words.row(0, 20), Style::HEADING.color(Color::YELLOW));
        canvas.paragraph(topic.text.clone(), words.row(22, 52), Style::BODY);
    }
}
