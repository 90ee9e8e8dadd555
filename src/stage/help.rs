use super::{Next, Scene, Shared};
use crate::audio::Sound;
use crate::base::Direction;
use crate::gfx::{Color, Rect, SCREEN, Sprite, Tint};
use crate::input::{Key, MenuAction, Spot};
use crate::ui::{Canvas, Hint, Msg, Style, Text, cycle};

const TOPICS_A_PAGE: usize = 8;

/// A picture, a heading and up to three lines.
#[derive(Clone)]
pub(crate) struct Topic {
    sprite: Sprite,
    tint: Tint,
    /// `None` plays all the sprite's frames.
    still: Option<u32>,
    name: Text,
    text: Text,
}

impl Topic {
    pub(crate) fn new(sprite: Sprite, name: impl Into<Text>, text: impl Into<Text>) -> Self {
        Self { sprite, tint: Tint::GOLD, still: None, name: name.into(), text: text.into() }
    }

    pub(crate) fn tinted(self, tint: Tint) -> Self {
        Self { tint, ..self }
    }

    pub(crate) fn still(self, frame: u32) -> Self {
        Self { still: Some(frame), ..self }
    }
}

/// A game's "How to play".
#[derive(Clone)]
pub(crate) struct Help {
    name: &'static str,
    pages: Vec<(Msg, Vec<Topic>)>,
    page: usize,
}

impl Help {
    /// A chapter takes as many pages as it needs.
    pub(crate) fn new(
        name: &'static str,
        chapters: impl IntoIterator<Item = (Msg, Vec<Topic>)>,
    ) -> Self {
        let mut pages = Vec::new();
        for (title, topics) in chapters {
            pages.extend(topics.chunks(TOPICS_A_PAGE).map(|page| (title, page.to_vec())));
        }
        Self { name, pages, page: 0 }
    }
}

impl Scene for Help {
    fn name(&self) -> String {
        self.name.into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        for action in shared.devices.menu_actions() {
            let step = match action {
                MenuAction::Back => return Next::back(shared),
                MenuAction::Move(Direction::Left | Direction::Up) => -1,
                MenuAction::Move(_) | MenuAction::Confirm => 1,
                MenuAction::Clear => continue,
            };
            self.page = cycle(self.page, step, self.pages.len());
            shared.mixer.play(Sound::MenuChange);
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
        let rows = topics.len().div_ceil(2) as i32;
        let grid = canvas.eased(SCREEN.row(38, 302).centred(2 * CELL.0, rows * CELL.1));
        for (index, topic) in (0..).zip(topics) {
            let cell = grid.column(index % 2 * CELL.0, CELL.0).row(index / 2 * CELL.1, CELL.1);
            draw_topic(canvas, topic, cell.inset(3, 2));
        }
        canvas.hints(&[(Hint::LeftRight, Msg::HINT_PAGE), (Hint::Back, Msg::BACK)]);
    }

    fn can_rest(&self) -> bool {
        true
    }
}

fn draw_topic(canvas: &mut Canvas, topic: &Topic, area: Rect) {
    canvas.panel(area);
    let plinth = area.column(8, 40).centred(40, 40);
    canvas.bevel(plinth, Color::SLATE, Color::STEEL);
    let ticks_a_frame = if topic.sprite.frames > 2 { 8 } else { 24 };
    let frame = topic.still.unwrap_or(canvas.age / ticks_a_frame);
    canvas.frame.draw_centred(topic.sprite.frame(frame).tinted(topic.tint), plinth);
    let words = area.inset(6, 0).after(50);
    let style = canvas.fitting(&topic.name, words, Style::HEADING.color(Color::YELLOW));
    canvas.write(topic.name.clone(), words.row(6, 20), style);
    canvas.paragraph(topic.text.clone(), words.row(26, 39), Style::BODY);
}
