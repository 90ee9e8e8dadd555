use crate::audio::Sound;
use crate::base::Direction;
use crate::games::battle::bout::Bout;
use crate::games::battle::controls::LOG;
use crate::games::battle::rules::Event;
use crate::games::battle::view::{log_entry, tint_of};
use crate::gfx::{Color, SCREEN};
use crate::input::{Button, Key, MenuAction, PadButton};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

const LINES: usize = 22;
const LINE_HEIGHT: i32 = 13;
const A_PAGE: isize = 8;

/// All that has happened, with the sum behind each number.
pub(super) struct Log {
    /// Each with its indent.
    lines: Vec<(Text, Color, i32)>,
    first_shown: usize,
}

impl Log {
    pub(super) fn of(bout: &Bout) -> Self {
        let mut lines = Vec::new();
        for &event in [Event::Round(1)].iter().chain(&bout.history) {
            let Some(entry) = log_entry(&bout.battle, event) else { continue };
            let (color, indent) = entry.side.map_or((Color::YELLOW, 0), |side| {
                (tint_of(side).lightest(), if event.is_a_heros_doing() { 24 } else { 10 })
            });
            lines.push((entry.text, color, indent));
            if let Some(sum) = entry.sum {
                lines.push((sum, Color::ASH, indent + 14));
            }
        }
        Self { first_shown: lines.len().saturating_sub(LINES), lines }
    }
}

impl Scene for Log {
    fn name(&self) -> String {
        "battle/log".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let mut step = A_PAGE * shared.devices.page_turn() as isize;
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Move(way) => {
                    step += way.delta().1 as isize + A_PAGE * way.delta().0 as isize
                }
                _ => return Next::back(shared),
            }
        }
        let first = self
            .first_shown
            .saturating_add_signed(step)
            .min(self.lines.len().saturating_sub(LINES));
        if first != std::mem::replace(&mut self.first_shown, first) {
            shared.mixer.play(Sound::MenuMove);
        }
        if LOG.take(shared) { Next::back(shared) } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let panel = canvas.eased(SCREEN.row(8, 328).inset(10, 0));
        canvas.panel(panel);
        canvas.write(Msg::ACT_LOG, panel.row(6, 22), Style::TITLE);
        let page = panel.inset(10, 0).row(32, LINES as i32 * LINE_HEIGHT);
        for (index, (text, color, indent)) in
            (0..).zip(self.lines.iter().skip(self.first_shown).take(LINES))
        {
            canvas.write(
                text.clone(),
                page.row(index * LINE_HEIGHT, LINE_HEIGHT).after(*indent),
                Style::BODY.color(*color),
            );
        }
        if self.lines.len() > LINES {
            let track = page.after(page.width).column(1, 4);
            let along = |lines: usize| (lines * track.height as usize / self.lines.len()) as i32;
            canvas.rounded(track, Color::INK);
            canvas.rounded(track.row(along(self.first_shown), along(LINES).max(4)), Color::ASH);
        }
        let arrow = |key, way| Hint::Either(Button::Key(key), Button::Pad(PadButton::Cross(way)));
        canvas.hints(&[
            (arrow(Key::UP, Direction::Up), Msg::HINT_EARLIER),
            (arrow(Key::DOWN, Direction::Down), Msg::HINT_LATER),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn can_rest(&self) -> bool {
        true
    }
}
