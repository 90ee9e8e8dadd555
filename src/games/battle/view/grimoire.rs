//! The hero's book: its choices on the left page, and the chosen one on the right.

use super::art::Magic;
use super::sorcery::spectacle;
use crate::base::Tick;
use crate::games::battle::rules::Spell;
use crate::gfx::sprites::{BATTLE_BOOK, MARK_MANA};
use crate::gfx::{Color, Frame, Picture, Rect, Sprite};
use crate::input::Spot;
use crate::ui::{Canvas, Msg, Style, Text};

const LEFT_PAGE: Rect = Rect::new(86, 42, 220, 272);
const RIGHT_PAGE: Rect = Rect::new(334, 42, 220, 272);
const WINDOW: Rect = Rect::new(364, 66, 160, 140);
/// The middle of the circle that is painted in the window, from its top left corner.
const STAGE: (i32, i32) = (80, 124);
/// From one showing of a spell to the next.
const ENCORE: Tick = 60;

const INK: Style = Style::DARK.color(Color::BARK);

pub(crate) struct Entry {
    pub(crate) icon: Sprite,
    pub(crate) name: Text,
    pub(crate) text: Text,
    pub(crate) mana: Option<u32>,
    /// Why it cannot be done now.
    pub(crate) refusal: Option<Msg>,
}

pub(crate) struct Grimoire {
    pub(crate) mana: u32,
    pub(crate) entries: Vec<Entry>,
    pub(crate) chosen: usize,
    /// What stands in the window, and what is cast on it.
    pub(crate) model: Picture,
    pub(crate) effect: Option<Sprite>,
}

/// `None` is the hero's strike.
pub(crate) fn effect_of(spell: Option<&Spell>) -> Sprite {
    spectacle(Magic::of(spell)).0
}

impl Grimoire {
    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        canvas.frame.stand(BATTLE_BOOK, (0, 0));
        let title = Msg::BOOK_TITLE.with("count", self.mana);
        canvas.write(title, LEFT_PAGE.row(0, 20), heading(Color::CRIMSON).centred());
        let list = LEFT_PAGE.row(24, LEFT_PAGE.height - 24);
        let height = (list.height / self.entries.len() as i32).min(28);
        for (index, entry) in self.entries.iter().enumerate() {
            let row = list.row(index as i32 * height, height);
            canvas.offer(row, Spot::item(index));
            draw_entry(canvas, entry, index == self.chosen, row);
        }
        self.draw_window(canvas);
        let (entry, words) = (&self.entries[self.chosen], RIGHT_PAGE.row(180, 92));
        let style = canvas.fitting(&entry.name, words, heading(Color::CRIMSON).centred());
        canvas.write(entry.name.clone(), words.row(0, 20), style);
        canvas.paragraph(entry.text.clone(), words.row(22, 39), INK.centred());
        if let Some(refusal) = entry.refusal {
            canvas.paragraph(refusal, words.row(64, 26), INK.color(Color::CRIMSON).centred());
        }
    }

    /// On a frame of its own, so that no flame reaches the page.
    fn draw_window(&self, canvas: &mut Canvas) {
        let mut window = Frame::new(WINDOW.width, WINDOW.height);
        window.stand(BATTLE_BOOK, (-WINDOW.x, -WINDOW.y));
        window.stand(self.model, STAGE);
        if let Some(picture) = self.effect.and_then(|effect| effect.once(canvas.age % ENCORE)) {
            window.stand(picture, STAGE);
        }
        canvas.frame.paste(&window, WINDOW.x, WINDOW.y);
    }
}

fn heading(color: Color) -> Style {
    Style::DARK_HEADING.color(color)
}

fn draw_entry(canvas: &mut Canvas, entry: &Entry, is_chosen: bool, row: Rect) {
    let color = match (is_chosen, entry.refusal) {
        (true, None) => Color::WHITE,
        (true, Some(_)) => Color::SAND,
        (false, None) => Color::BARK,
        (false, Some(_)) => Color::TAN,
    };
    if is_chosen {
        canvas.bevel(row.inset(0, 1), Color::WINE, Color::CRIMSON);
    }
    let is_roomy = row.height >= 18;
    if is_roomy {
        canvas.frame.draw_centred(entry.icon, row.column(4, 16));
    }
    let (words, price) = (row.column(26, row.width - 66), row.after(row.width - 38));
    let style = if is_roomy { heading(color) } else { INK.color(color) };
    let style = canvas.fitting(&entry.name, words, style);
    canvas.write(entry.name.clone(), words, style);
    if let Some(mana) = entry.mana {
        canvas.frame.draw_centred(MARK_MANA, price.column(0, 9));
        canvas.write(mana, price.after(11), INK.color(color));
    }
}
