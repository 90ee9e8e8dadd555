use super::{GameInfo, Next, Scene, Shared};
use crate::gfx::{Color, SCREEN, Tint};
use crate::input::MenuAction;
use crate::store::FileError;
use crate::ui::{Canvas, Hint, Msg, Style};

/// Says why a game cannot start, where nobody may be looking at standard error.
pub(crate) struct Complaint {
    pub(crate) game: &'static GameInfo,
    pub(crate) error: FileError,
}

impl Scene for Complaint {
    fn name(&self) -> String {
        format!("{}/mistake", self.game.id)
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let closes = |action: &MenuAction| matches!(action, MenuAction::Back | MenuAction::Confirm);
        if shared.devices.menu_actions().iter().any(closes) {
            Next::back(shared)
        } else {
            Next::Stay
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.menu_screen(self.game.title);
        let panel = canvas.eased(SCREEN.centred(560, 190));
        canvas.tinted_panel(panel, Tint::RED);
        let mascot = self.game.mascot;
        canvas.frame.draw(mascot.frame(canvas.age / 12), panel.x + 30, panel.y + 2 - mascot.height);
        let heading = Style::HEADING.color(Color::CORAL).centred();
        canvas.write(Msg::RULES_MISTAKE, panel.row(12, 22), heading);
        let details = panel.row(38, 142).inset(14, 0);
        canvas.paragraph(self.error.to_text(), details, Style::BODY.centred());
        canvas.hints(&[(Hint::Back, Msg::BACK)]);
    }

    fn can_rest(&self) -> bool {
        true
    }
}
