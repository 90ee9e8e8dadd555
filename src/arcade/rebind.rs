use super::controls_table::Slot;
use crate::audio::Sound;
use crate::gfx::{Color, SCREEN};
use crate::input::{Button, Control, Layout, MenuAction, PadButton};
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

    fn offer(&mut self, press: Control, shared: &mut Shared) -> Next {
        // Whichever pad is pressed gets the binding.
        if press.pad().is_some() {
            self.slot.layout = shared.devices.pad_layout();
        }
        let (game, slot, button) = (self.game, self.slot, press.button());
        let name = Prompt::name_of(button, &shared.devices);
        if game.scheme.reserves(button) {
            return self.refuse(Msg::KEY_RESERVED.with("key", name), shared);
        }
        let bindings = shared.bindings(game).into_owned();
        let users = bindings.uses_of(&game.scheme, press, &shared.devices);
        let is_in_the_way =
            |user: &Slot| *user != slot && !game.scheme.may_share(user.action, slot.action);
        let users: Vec<_> =
            users.map(|(layout, action)| Slot { layout, action }).filter(is_in_the_way).collect();
        let Some(&user) = users.first() else {
            bind(game, &[(slot, Some(button))], shared);
            return Next::Pop(1).confirmed(shared);
        };
        let taken = user.described_in(Msg::KEY_TAKEN.with("key", name), game, shared);
        let old = slot.button(game, shared);
        if old.is_none() && !user.may_be_unbound(game) {
            return self.refuse(taken, shared);
        }
        // Actions that share a button move together, or a swap would leave one in another's way.
        let mut changes = vec![(slot, Some(button))];
        changes.extend(sharers(slot, game, shared).map(|sharer| (sharer, Some(button))));
        changes.extend(users.iter().map(|&user| (user, old)));
        shared.mixer.play(Sound::Notice);
        let swap = move |shared: &mut Shared| {
            bind(game, &changes, shared);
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

/// The other actions that have this one's button.
fn sharers(slot: Slot, game: &GameInfo, shared: &Shared) -> impl Iterator<Item = Slot> {
    let all = (0..game.scheme.actions.len())
        .filter(move |&action| game.scheme.may_share(action, slot.action));
    all.map(move |action| Slot { action, ..slot })
        .filter(move |other| other.button(game, shared) == slot.button(game, shared))
}

pub(super) fn bind(game: &GameInfo, changes: &[(Slot, Option<Button>)], shared: &mut Shared) {
    for &(Slot { layout, action }, button) in changes {
        shared.bind(game, layout, action, button);
    }
}

impl Scene for Rebind {
    fn name(&self) -> String {
        "arcade/rebind".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let cancels = |press: &Control| {
            press.is_pause()
                || MenuAction::of(*press) == Some(MenuAction::Back)
                    && !self.slot.layout.accepts(press.button())
        };
        if shared.devices.pressed().iter().any(cancels) {
            return Next::back(shared);
        }
        // The stick is often still leaning from the way here.
        let counts = |press: &Control| {
            self.slot.layout.accepts(press.button())
                && !matches!(press, Control::Pad(_, PadButton::Stick(_)))
        };
        match shared.devices.pressed().iter().copied().find(counts) {
            Some(press) => self.offer(press, shared),
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let panel = canvas.eased(SCREEN.centred(360, 96));
        canvas.panel(panel);
        let inside = panel.inset(10, 10);
        let ask = if matches!(self.slot.layout, Layout::Pad(_)) {
            Msg::PRESS_BUTTON
        } else {
            Msg::PRESS_KEY
        };
        canvas.write(ask, inside.row(4, 22), Style::TITLE);
        let what = self.slot.described_in(Msg::BINDING, self.game, shared);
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
