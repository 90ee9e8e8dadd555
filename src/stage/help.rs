use std::rc::Rc;

use super::showcase::{Showcase, Staging};
use super::{Next, Scene, Shared, Sketch};
use crate::audio::Sound;
use crate::base::{Direction, Tick};
use crate::gfx::{Color, Picture, Rect, SCREEN, Sprite, Tint};
use crate::input::{Key, MenuAction, Spot};
use crate::ui::{Canvas, Hint, Msg, Style, Text, cycle, even_pages};

const TOPICS_A_PAGE: usize = 8;

/// A picture, a heading and up to three lines.
#[derive(Clone)]
pub(crate) struct Topic {
    sprite: Sprite,
    tint: Tint,
    /// `None` plays all the sprite's frames.
    still: Option<u32>,
    pub(super) name: Text,
    pub(super) text: Text,
    pub(super) staging: Option<Staging>,
}

impl Topic {
    pub(crate) fn new(sprite: Sprite, name: impl Into<Text>, text: impl Into<Text>) -> Self {
        let (name, text) = (name.into(), text.into());
        Self { sprite, tint: Tint::GOLD, still: None, name, text, staging: None }
    }

    pub(crate) fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    pub(crate) fn still(self, frame: u32) -> Self {
        Self { still: Some(frame), ..self }
    }

    /// A chapter of such topics, twelve at most, is one page that plays them.
    pub(crate) fn acted(self, staging: impl Fn() -> Box<dyn Sketch> + 'static) -> Self {
        Self { staging: Some(Rc::new(staging)), ..self }
    }

    pub(super) fn picture(&self, age: Tick) -> Picture {
        let ticks_a_frame = if self.sprite.frames > 2 { 8 } else { 24 };
        self.sprite.frame(self.still.unwrap_or(age / ticks_a_frame)).tinted(self.tint)
    }
}

/// A game's "How to play".
#[derive(Clone)]
pub(crate) struct Help {
    name: &'static str,
    pages: Vec<(Msg, Vec<Topic>)>,
    page: usize,
    showcase: Showcase,
}

impl Help {
    /// A chapter takes as many pages as it needs.
    pub(crate) fn new(
        name: &'static str,
        chapters: impl IntoIterator<Item = (Msg, Vec<Topic>)>,
    ) -> Self {
        let mut pages = Vec::new();
        for (title, topics) in chapters {
            let a_page = if are_acted(&topics) { topics.len() } else { TOPICS_A_PAGE };
            pages.extend(even_pages(&topics, a_page).map(|page| (title, page.to_vec())));
        }
        Self { name, pages, page: 0, showcase: Showcase::default() }
    }

    pub(crate) fn turn_to(&mut self, chapter: Msg) {
        self.page = self.pages.iter().position(|(title, _)| *title == chapter).unwrap_or(0);
    }
}

fn are_acted(topics: &[Topic]) -> bool {
    topics.iter().any(|topic| topic.staging.is_some())
}

impl Scene for Help {
    fn name(&self) -> String {
        self.name.into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        for action in shared.devices.menu_actions() {
            let topics = &self.pages[self.page].1;
            let step = match action {
                MenuAction::Back => return Next::back(shared),
                MenuAction::Move(way) if !way.is_horizontal() && are_acted(topics) => {
                    self.showcase.step(way.delta().1, topics, &mut shared.mixer);
                    continue;
                }
                MenuAction::Move(Direction::Left | Direction::Up) => -1,
                MenuAction::Move(_) | MenuAction::Confirm => 1,
                MenuAction::Clear => continue,
            };
            self.page = cycle(self.page, step, self.pages.len());
            self.showcase = Showcase::default();
            shared.mixer.play(Sound::MenuChange);
        }
        let topics = &self.pages[self.page].1;
        if are_acted(topics) {
            if let Some(topic) = shared.devices.pointed().filter(|&topic| topic < topics.len()) {
                self.showcase.choose(topic, &mut shared.mixer);
            }
            self.showcase.tick(topics, &mut shared.mixer);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        const CELL: (i32, i32) = (312, 73);
        let (title, topics) = &self.pages[self.page];
        canvas.menu_screen(*title);
        canvas.arrows(SCREEN.row(4, 22).centred(260, 22));
        for (left, key) in [(180, Key::LEFT), (420, Key::RIGHT)] {
            canvas.offer(SCREEN.row(0, 32).column(left, 40), Spot::key(key));
        }
        canvas.page_dots(self.page, self.pages.len(), SCREEN.row(29, 4));
        let (turn, back) = ((Hint::LeftRight, Msg::HINT_PAGE), (Hint::Back, Msg::BACK));
        if are_acted(topics) {
            self.showcase.draw(canvas, topics);
            return canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), turn, back]);
        }
        let rows = topics.len().div_ceil(2) as i32;
        let grid = canvas.eased(SCREEN.row(38, 302).centred(2 * CELL.0, rows * CELL.1));
        for (index, topic) in (0..).zip(topics) {
            let cell = grid.column(index % 2 * CELL.0, CELL.0).row(index / 2 * CELL.1, CELL.1);
            draw_topic(canvas, topic, cell.inset(3, 2));
        }
        canvas.hints(&[turn, back][usize::from(self.pages.len() == 1)..]);
    }

    fn can_rest(&self) -> bool {
        !are_acted(&self.pages[self.page].1)
    }
}

fn draw_topic(canvas: &mut Canvas, topic: &Topic, area: Rect) {
    canvas.panel(area);
    let plinth = area.column(8, 40).centred(40, 40);
    canvas.bevel(plinth, Color::SLATE, Color::STEEL);
    canvas.frame.draw_centred(topic.picture(canvas.age), plinth);
    let words = area.inset(6, 0).after(50);
    let style = canvas.fitting(&topic.name, words, Style::HEADING.color(Color::YELLOW));
    canvas.write(topic.name.clone(), words.row(6, 20), style);
    canvas.paragraph(topic.text.clone(), words.row(26, 39), Style::BODY);
}
