use super::ScoreTable;
use crate::audio::Sound;
use crate::base::Direction;
use crate::input::{MenuAction, Spot};
use crate::stage::Shared;
use crate::ui::{Canvas, Choice, Hint, Msg, Style, cycle};

/// Buttons side by side along the bottom of the board.
pub(crate) struct ButtonRow<T> {
    buttons: Vec<(T, Msg)>,
    focus: usize,
}

impl<T: Copy> ButtonRow<T> {
    pub(crate) fn new(buttons: impl IntoIterator<Item = (T, Msg)>) -> Self {
        Self { buttons: buttons.into_iter().collect(), focus: 0 }
    }

    pub(crate) fn navigate(&mut self, shared: &mut Shared) -> Option<Choice<T>> {
        let before = self.focus;
        let pointed = shared.devices.pointed().filter(|&place| place < self.buttons.len());
        self.focus = pointed.unwrap_or(before);
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Move(way @ (Direction::Left | Direction::Right)) => {
                    self.focus = cycle(self.focus, way.delta().0, self.buttons.len())
                }
                MenuAction::Confirm => return Some(Choice::Activate(self.buttons[self.focus].0)),
                MenuAction::Back => return Some(Choice::Back),
                MenuAction::Move(_) | MenuAction::Clear => {}
            }
        }
        if self.focus != before {
            shared.mixer.play(Sound::MenuMove);
        }
        None
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        const GAP: i32 = 6;
        let label_width = |label: Msg| canvas.measure(&label.into(), Style::HEADING);
        let widths: Vec<_> = self.buttons.iter().map(|&(_, label)| label_width(label)).collect();
        let (row, count) = (ScoreTable::BOARD.row(250, 24).inset(8, 0), widths.len() as i32);
        let spare = row.width - widths.iter().sum::<i32>() - GAP * (count - 1);
        let padding = (spare / count).min(40);
        let mut rest = row.after((spare - padding * count) / 2);
        for (index, (&(_, label), width)) in self.buttons.iter().zip(widths).enumerate() {
            let area = rest.column(0, width + padding);
            canvas.button(label, area, index == self.focus, Spot::item(index));
            rest = rest.after(area.width + GAP);
        }
        canvas.hints(&[
            (Hint::LeftRight, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_SELECT),
            (Hint::Back, Msg::BACK),
        ]);
    }
}
