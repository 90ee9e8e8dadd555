use super::controls_table;
use crate::audio::Sound;
use crate::gfx::Rect;
use crate::input::{Button, Control, Devices};
use crate::stage::{GameInfo, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Prompt, Style};

/// Lights up what is held. Many keyboards drop some combinations of three keys or more.
pub(super) struct KeyTest {
    game: &'static GameInfo,
    most_at_once: usize,
}

impl KeyTest {
    pub(super) fn new(game: &'static GameInfo) -> Self {
        Self { game, most_at_once: 0 }
    }
}

fn held(devices: &Devices) -> impl Iterator<Item = Button> {
    devices.held().iter().map(|(control, _)| control.button())
}

impl Scene for KeyTest {
    fn name(&self) -> String {
        "arcade/key-test".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if shared.devices.pause_pressed() {
            return Next::back(shared);
        }
        if !shared.devices.pressed().is_empty() {
            shared.mixer.play(Sound::MenuMove);
            self.most_at_once = self.most_at_once.max(held(&shared.devices).count());
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.menu_screen(Msg::KEY_TEST);
        let table = controls_table::draw(canvas, self.game, shared, |slot| {
            let is_shown = |control: Control| {
                control.pad().is_none_or(|pad| Some(pad) == shared.devices.pad_in_hand())
            };
            shared.devices.held().iter().any(|&(control, _)| {
                is_shown(control) && slot.button(self.game, shared) == Some(control.button())
            })
        });
        let panel = Rect::new(table.x, table.bottom() + 10, table.width, 92);
        canvas.panel(panel);
        let inside = panel.inset(10, 8);
        canvas.paragraph(Msg::KEY_TEST_HELP, inside.row(0, 28), Style::BODY.centred());
        let count = Msg::KEY_TEST_COUNT.with("now", held(&shared.devices).count() as u32);
        canvas.write(
            count.with("most", self.most_at_once as u32),
            inside.row(32, 22),
            Style::TITLE,
        );
        let prompts = held(&shared.devices).map(|button| Prompt::of(button, &shared.devices));
        canvas.prompts(&prompts.collect::<Vec<_>>(), inside.row(58, 16));
        canvas.hints(&[(Hint::Pause, Msg::BACK)]);
    }

    fn can_rest(&self) -> bool {
        true
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
