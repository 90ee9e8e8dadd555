use super::options::Options;
use crate::audio::Sound;

use crate::gfx::{Color, SCREEN};
use crate::stage::{GameInfo, Next, PauseMenu, Question, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style};

#[derive(Clone, Copy)]
enum Item {
    Resume,
    StartOver,
    Help,
    Options,
    Quit,
}

pub(super) struct Pause {
    game: &'static GameInfo,
    own: PauseMenu,
    menu: Menu<Item>,
}

impl Pause {
    pub(super) fn new(game: &'static GameInfo, own: PauseMenu) -> Self {
        let start_over = own.can_start_over.then_some(Item::StartOver);
        let rest = [Item::Help, Item::Options, Item::Quit];
        let menu = Menu::new([Item::Resume].into_iter().chain(start_over).chain(rest));
        Self { game, own, menu }
    }

    fn quit_question(&self) -> Question {
        let name = format!("{}/quit", self.game.id);
        // The question, this menu and the match.
        Question::new(name, self.own.quit_question, self.own.quit, |_| Next::Pop(3))
    }
}

impl Scene for Pause {
    fn name(&self) -> String {
        format!("{}/pause", self.game.id)
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        // Resuming from here is a choice to go on without the pad.
        shared.seats.notice_lost_pads(&shared.devices);
        if shared.devices.pressed().to_vec().into_iter().any(|press| shared.replace_lost_pad(press))
        {
            shared.mixer.play(Sound::Join);
            return Next::Stay;
        }
        if shared.devices.pause_pressed() {
            return Next::back(shared);
        }

        match shared.navigate(&mut self.menu) {
            Some(Choice::Back | Choice::Activate(Item::Resume)) => Next::back(shared),
            Some(Choice::Activate(Item::StartOver)) => Next::StartOver.confirmed(shared),
            Some(Choice::Activate(Item::Help)) => Next::open(self.own.help.clone(), shared),
            Some(Choice::Activate(Item::Options)) => {
                Next::open(Options::new([self.game], shared), shared)
            }
            Some(Choice::Activate(Item::Quit)) => Next::open(self.quit_question(), shared),
            Some(Choice::Adjust(..)) | None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let lost = shared.seats.taken().find(|(_, seat)| seat.has_lost_pad(&shared.devices));
        let warning_height = if lost.is_some() { 42 } else { 0 };
        let panel = canvas.eased(SCREEN.centred(250, 32 + warning_height + self.menu.height()));
        canvas.panel(panel);
        let mascot = self.own.mascot.unwrap_or(self.game.mascot);
        canvas.frame.draw(
            mascot.frame(canvas.age / 12),
            panel.centre_x() - mascot.width / 2,
            panel.y + 2 - mascot.height,
        );
        canvas.write(Msg::PAUSED, panel.row(10, 22), Style::TITLE);
        if let Some((index, _)) = lost {
            let warning = Msg::PAD_LOST.with("number", index as u32 + 1);
            let style = Style::BODY.color(Color::CORAL).centred();
            canvas.paragraph(warning, panel.row(34, warning_height).inset(10, 0), style);
        }
        self.menu.draw(canvas, panel, |item| {
            Row::button(match item {
                Item::Resume => Msg::RESUME,
                Item::StartOver => Msg::LESSON_AGAIN,
                Item::Help => Msg::HELP,
                Item::Options => Msg::OPTIONS,
                Item::Quit => self.own.quit,
            })
        });
        if let Some(note) = self.own.note.clone() {
            let plate = canvas.eased(SCREEN.row(SCREEN.height - 72, 50).inset(60, 0));
            canvas.panel(plate);
            canvas.paragraph(note, plate.inset(10, 4), Style::BODY.centred());
        }
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_SELECT),
            (Hint::Pause, Msg::RESUME),
        ]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn can_rest(&self) -> bool {
        true
    }
}
