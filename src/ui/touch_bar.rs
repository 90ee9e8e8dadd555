//! The hints as a touch screen has them: buttons, since there are no keys to name.

use super::{Canvas, Hint, Msg, Prompt, Style, Text};
use crate::gfx::{Color, Rect};
use crate::input::{Button, Key, Spot};

const PADDING: i32 = 7;
const GAP: i32 = 5;

impl Canvas<'_> {
    /// Side by side in the middle of `area`. A hint that no tap could follow is left out.
    pub(super) fn touch_bar(&mut self, hints: &[(Hint, Msg)], area: Rect) {
        let buttons: Vec<_> = hints.iter().flat_map(|&hint| self.buttons_for(hint)).collect();
        let width = |label| self.measure(label, Style::BODY) + 2 * PADDING;
        let widths: Vec<_> = buttons.iter().map(|(_, label)| width(label)).collect();
        let total = widths.iter().map(|width| width + GAP).sum::<i32>() - GAP;
        let mut rest = area.centred(total, area.height);
        for ((key, label), width) in buttons.into_iter().zip(widths) {
            let button = rest.column(0, width);
            self.offer(button.inset(-GAP / 2, 0), Spot::key(key));
            self.bevel(button.inset(0, 1), Color::DUSK, Color::SLATE);
            self.write(label, button, Style::BODY.centred());
            rest = rest.after(width + GAP);
        }
    }

    fn buttons_for(&self, (hint, label): (Hint, Msg)) -> Vec<(Key, Text)> {
        let arrows: &[Key] = match hint {
            Hint::UpDown => &[Key::UP, Key::DOWN],
            Hint::LeftRight => &[Key::LEFT, Key::RIGHT],
            Hint::Arrows => &[Key::LEFT, Key::UP, Key::DOWN, Key::RIGHT],
            _ => return Vec::from_iter(hint.key(self.devices).map(|key| (key, label.into()))),
        };
        arrows.iter().map(|&key| (key, Prompt::name_of(Button::Key(key), self.devices))).collect()
    }
}
