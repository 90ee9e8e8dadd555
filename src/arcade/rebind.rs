use super::controls_table::Slot;
use crate::audio::Sound;
use crate::gfx::{Color, SCREEN};
use crate::input::{Button, Layout, PadButton};
use crate::stage::{GameInfo, Next, Question, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Prompt, Style, Text};

/// Waits for the new key or button of one action.
pub(super) struct Rebind {
    game: &'static GameInfo,
    slot: Slot,
    /// Why the last press would not do.
    refusal: Option<Text>,
}

impl Rebind {
    pub(super) fn new(game: &'static GameInfo, slot: Slot) -> Self {
        Self { game, slot, refusal: None }
    }

    fn offer(&mut self, button: Button, shared: &mut Shared) -> Next {
        let Self { game, slot, .. } = *self;
        let name = Prompt::name_of(button, &shared.devices);
        if button.is_reserved() {
            return self.refuse(Msg::KEY_RESERVED.with("key", name), shared);
        }
        let user = shared.settings().bindings(game).find(&game.scheme, button);
        let user = user.map(|(layout, action)| Slot { layout, action });
        let Some(user) = user.filter(|&user| user != slot) else {
            bind(game, &[(slot, Some(button))], shared);
            return Next::Pop(1).confirmed(shared);
        };
        let taken = user.described_in(Msg::KEY_TAKEN.with("key", name), game);
        let old = slot.button(game, shared);
        if old.is_none() && !user.may_be_unbound(game) {
            return self.refuse(taken, shared);
        }
        shared.mixer.play(Sound::Notice);
        let swap = move |shared: &mut Shared| {
            bind(game, &[(slot, Some(button)), (user, old)], shared);
            Next::Pop(1)
        };
        Next::Replace(Box::new(Question::new("arcade/key-taken", taken, Msg::SWAP, swap)))
    }

    fn refuse(&mut self, reason: Text, shared: &mut Shared) -> Next {
        shared.mixer.play(Sound::MenuRefuse);
        self.refusal = Some(reason);
        Next::Stay
    }
}

pub(super) fn bind(game: &GameInfo, changes: &[(Slot, Option<Button>)], shared: &mut Shared) {
    shared.change_settings(|settings| {
        for &(Slot { layout, action }, button) in changes {
            settings.bindings_mut(game).set(&game.scheme, layout, action, button);
        }
    });
}

impl Scene for Rebind {
    fn name(&self) -> String {
        "arcade/rebind".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if shared.devices.pause_pressed() {
            return Next::back(shared);
        }
        // The stick is often still leaning from the way here.
        let counts = |button: &Button| {
            self.slot.layout.accepts(*button) && !matches!(button, Button::Pad(PadButton::Stick(_)))
        };
        match shared.devices.pressed().iter().map(|press| press.button()).find(counts) {
            Some(button) => self.offer(button, shared),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let panel = canvas.eased(SCREEN.centred(360, 96));
        canvas.panel(panel);
        let inside = panel.inset(10, 10);
        let ask = if self.slot.layout == Layout::Pad { Msg::PRESS_BUTTON } else { Msg::PRESS_KEY };
        canvas.write(ask, inside.row(4, 22), Style::TITLE);
        let what = self.slot.described_in(Msg::BINDING, self.game);
        canvas.write(what, inside.row(30, 22), Style::HEADING.centred());
        if let Some(refusal) = self.refusal.clone() {
            canvas.write(refusal, inside.row(58, 16), Style::BODY.color(Color::CORAL).centred());
        }
        canvas.hints(&[(Hint::Pause, Msg::CANCEL)]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn can_rest(&self) -> bool {
        true
    }
}
