use super::controls_table::{self, Slot};
use super::key_test::KeyTest;
use super::rebind::{Rebind, bind};
use crate::audio::Sound;
use crate::gfx::{Rect, SCREEN};
use crate::input::{MenuAction, Spot};
use crate::stage::{GameInfo, Next, Question, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, cycle};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Line {
    Action(usize),
    TestKeys,
    Defaults,
    Back,
}

const BUTTONS: [(Line, Msg); 3] =
    [(Line::TestKeys, Msg::KEY_TEST), (Line::Defaults, Msg::DEFAULTS), (Line::Back, Msg::BACK)];

/// Shows one game's bindings, and changes them.
pub(super) struct Controls {
    game: &'static GameInfo,
    lines: Menu<Line>,
    column: usize,
}

impl Controls {
    pub(super) fn new(game: &'static GameInfo, shared: &Shared) -> Self {
        let actions = (0..game.action_names.len()).map(Line::Action);
        let column = if shared.devices.last_used_pad() { game.scheme.keys.len() } else { 0 };
        Self { game, lines: Menu::new(actions.chain(BUTTONS.map(|(line, _)| line))), column }
    }

    fn focused_slot(&self, shared: &Shared) -> Option<Slot> {
        let Line::Action(action) = self.lines.focused() else { return None };
        Some(Slot {
            layout: self.game.scheme.layouts(shared.devices.pad_layout()).nth(self.column)?,
            action,
        })
    }

    fn activate(&self, line: Line, shared: &mut Shared) -> Next {
        let game = self.game;
        match (self.focused_slot(shared), line) {
            (Some(slot), _) => Next::open(Rebind::new(game, slot), shared),
            (_, Line::TestKeys) => Next::open(KeyTest::new(game), shared),
            (_, Line::Defaults) => {
                let restore = move |shared: &mut Shared| {
                    shared.restore_bindings(game);
                    Next::Pop(1)
                };
                let (text, yes) = (Msg::DEFAULTS_QUESTION, Msg::DEFAULTS);
                Next::open(Question::new("arcade/defaults", text, yes, restore), shared)
            }
            _ => Next::back(shared),
        }
    }

    fn clear(&self, shared: &mut Shared) {
        match self.focused_slot(shared) {
            Some(slot) if slot.may_be_unbound(self.game) => {
                bind(self.game, &[(slot, None)], shared);
                shared.mixer.play(Sound::MenuChange);
            }
            _ => shared.mixer.play(Sound::MenuRefuse),
        }
    }
}

impl Scene for Controls {
    fn name(&self) -> String {
        "arcade/controls".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(spot) = shared.devices.pointed() {
            self.column = spot / Spot::PER_COLUMN;
            self.lines.point_at(Some(spot % Spot::PER_COLUMN), &mut shared.mixer);
        }
        if shared.devices.menu_actions().contains(&MenuAction::Clear) {
            self.clear(shared);
        }
        match shared.navigate(&mut self.lines) {
            Some(Choice::Activate(line)) => self.activate(line, shared),
            Some(Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(Line::Action(_), step)) => {
                self.column = cycle(self.column, step, self.game.scheme.keys.len() + 1);
                shared.mixer.play(Sound::MenuMove);
                Next::Stay
            }
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.menu_screen(Msg::CONTROLS_FOR.with("game", self.game.title));
        let focus = self.focused_slot(shared);
        let table = controls_table::draw(canvas, self.game, shared, |slot| Some(slot) == focus);

        let panel = Rect::new(170, table.bottom() + 6, 300, Row::panel_height(BUTTONS.len()));
        canvas.panel(panel);
        let rows = BUTTONS.map(|(line, label)| (Row::button(label), line == self.lines.focused()));
        canvas.rows(panel, self.game.action_names.len(), rows.into());

        if shared.devices.connected_pads().count() > 1 {
            let line = SCREEN.row(panel.bottom() + 4, 16);
            canvas.write(Msg::PADS_DIFFER, line, Style::BODY.centred().outlined());
        }

        let mut hints = vec![(Hint::Arrows, Msg::HINT_CHOOSE)];
        hints.push((Hint::Confirm, focus.map_or(Msg::HINT_SELECT, |_| Msg::HINT_CHANGE)));
        if focus.is_some_and(|slot| slot.may_be_unbound(self.game)) {
            hints.push((Hint::Clear, Msg::HINT_UNBIND));
        }
        hints.push((Hint::Back, Msg::BACK));
        canvas.hints(&hints);
    }

    fn can_rest(&self) -> bool {
        true
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
