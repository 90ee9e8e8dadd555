use super::{Next, Scene, Shared};
use crate::gfx::sprites::ICON_WARNING;
use crate::gfx::{SCREEN, Tint};
use crate::ui::{Canvas, Choice, Menu, Msg, Row, Style, Text};

type Consequence = Box<dyn Fn(&mut Shared) -> Next>;

/// Asks before doing something that cannot be taken back. The focus starts on not doing it.
pub(crate) struct Question {
    name: String,
    text: Text,
    yes: Msg,
    on_yes: Consequence,
    /// Run before each tick, to hide the presses of those who may not answer.
    doorman: Box<dyn Fn(&mut Shared)>,
    is_for_the_host: bool,
    menu: Menu<bool>,
}

impl Question {
    pub(crate) fn new(
        name: impl ToString,
        text: impl Into<Text>,
        yes: Msg,
        on_yes: impl Fn(&mut Shared) -> Next + 'static,
    ) -> Self {
        let (name, text, menu) = (name.to_string(), text.into(), Menu::new([false, true]));
        Self {
            name,
            text,
            yes,
            on_yes: Box::new(on_yes),
            doorman: Box::new(|_| {}),
            is_for_the_host: false,
            menu,
        }
    }

    pub(crate) fn for_the_host(self) -> Self {
        Self { is_for_the_host: true, ..self }
    }

    pub(crate) fn with_doorman(self, doorman: impl Fn(&mut Shared) + 'static) -> Self {
        Self { doorman: Box::new(doorman), ..self }
    }
}

impl Scene for Question {
    fn name(&self) -> String {
        self.name.clone()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        (self.doorman)(shared);
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(true)) => (self.on_yes)(shared).confirmed(shared),
            Some(Choice::Activate(false) | Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let panel = canvas.eased(SCREEN.centred(340, 72 + self.menu.height()));
        canvas.tinted_panel(panel, Tint::GOLD);
        let badge = panel.row(0, 0).centred(26, 22);
        canvas.tinted_panel(badge, Tint::GOLD);
        canvas.frame.draw_centred(ICON_WARNING, badge);
        let style = Style::TITLE;
        canvas.paragraph(self.text.clone(), panel.row(10, 62).inset(12, 0), style);
        self.menu.draw(canvas, panel, |yes| Row::button(if yes { self.yes } else { Msg::CANCEL }));
        canvas.menu_hints(Msg::CANCEL);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn can_rest(&self) -> bool {
        true
    }

    fn is_for_the_host(&self) -> bool {
        self.is_for_the_host
    }
}
