//! The saved profiles, one at a time: their lifetime figures, renaming and deleting.

use std::cell::Cell;
use std::rc::Rc;

use super::join::{CLUBHOUSE_SIGN, draw_niche};
use super::profiles::Profile;
use super::{Nickname, Portrait, Pose};
use crate::audio::Sound;
use crate::gfx::sprites::clubhouse;
use crate::gfx::{Color, Rect};
use crate::stage::evening::{EVENING_FIGURES, EVENINGS};
use crate::stage::{Next, Question, Scene, Shared, Typing};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

const PERSON: Rect = Rect::new(10, 34, 190, 300);
const FIGURES: Rect = Rect::new(206, 34, 424, 300);
const LINE: i32 = 13;

#[derive(Clone, Copy)]
enum Item {
    Rename,
    Delete,
    Back,
}

pub(super) struct ProfilePage {
    /// Renaming changes it from another screen.
    shown: Rc<Cell<Nickname>>,
    menu: Menu<Item>,
}

impl ProfilePage {
    pub(super) fn new(name: Nickname) -> Self {
        let menu = Menu::new([Item::Back, Item::Rename, Item::Delete]);
        Self { shown: Rc::new(Cell::new(name)), menu }
    }

    fn renaming(&self) -> Typing {
        let shown = Rc::clone(&self.shown);
        let rename = move |typed: &str, shared: &mut Shared| {
            let Some(new) = Nickname::new(typed) else { return Next::Pop(1) };
            if let Err(reason) = shared.rename_profile(shown.get(), new) {
                shared.notices.post(reason);
                return Next::Stay;
            }
            shown.set(new);
            Next::Pop(1)
        };
        Typing::of_nickname("people/rename", Msg::RENAME_PROFILE, self.shown.get(), rename)
    }

    fn deletion(&self) -> Question {
        let name = self.shown.get();
        let text = Msg::DELETE_PROFILE_QUESTION.with("name", name);
        Question::new("people/delete", text, Msg::DELETE_PROFILE, move |shared| {
            shared.delete_profile(name);
            // The question and this page.
            Next::Pop(2)
        })
    }

    fn draw_person(&self, canvas: &mut Canvas, profile: &Profile, shared: &Shared) {
        let (panel, feathers) = (canvas.eased(PERSON), profile.colour.tint());
        canvas.tinted_panel(panel, feathers);
        let line = panel.row(14, 22).inset(12, 0);
        canvas.write(profile.name, line, Style::TITLE.color(feathers.lightest()));
        let names = shared.profiles.names();
        if names.len() > 1 {
            canvas.clickable_arrows(line, None);
            let place = names.iter().position(|&name| name == profile.name).unwrap_or(0);
            let count = Text::Verbatim(format!("{} / {}", place + 1, names.len()));
            canvas.write(count, panel.row(38, 14), Style::QUIET.centred());
        }
        let niche = panel.row(62, 140).inset(40, 0);
        draw_niche(canvas, niche, feathers);
        let pose = if canvas.age / 60 % 4 == 1 { Pose::Cheering } else { Pose::Idle };
        let portrait = Portrait { feathers, hat: profile.hat, rhythm: 1 };
        portrait.draw(canvas.frame, pose, (niche.centre_x(), niche.bottom() - 14), canvas.age);
        self.menu.draw(canvas, panel, |item| {
            Row::button(match item {
                Item::Back => Msg::BACK,
                Item::Rename => Msg::RENAME_PROFILE,
                Item::Delete => Msg::DELETE_PROFILE,
            })
        });
    }
}

/// A block for each game and one for the evenings, down one column and then down the next.
fn draw_figures(canvas: &mut Canvas, profile: &Profile, shared: &Shared) {
    let panel = canvas.eased(FIGURES);
    canvas.panel(panel);
    let games = shared.scorings.iter().map(|one| (one.game.id, one.game.title, one.figures()));
    let blocks = games.chain([(EVENINGS, Msg::EVENINGS, EVENING_FIGURES.to_vec())]);
    let inside = panel.inset(10, 8);
    let (mut column, mut top) = (inside.column(0, inside.width / 2 - 6), 0);
    for (index, (game, title, figures)) in blocks.enumerate() {
        let height = 20 + figures.len() as i32 * LINE;
        if column.x == inside.x && (top + height > inside.height || index == 2) {
            (column, top) = (inside.after(inside.width / 2 + 6), 0);
        }
        canvas.write(title, column.row(top, 18), Style::HEADING.color(Color::YELLOW));
        for (line, (id, name)) in (0..).zip(figures) {
            let (row, value) = (column.row(top + 19 + line * LINE, LINE), profile.figure(game, id));
            if line % 2 == 0 {
                canvas.rounded(row.inset(-2, 0), Color::DUSK);
            }
            canvas.write(name, row.moved(0, 1), Style::BODY.color(Color::MIST));
            let style = if value > 0 { Style::BODY } else { Style::BODY.color(Color::STEEL) };
            canvas.write(Text::Grouped(value.into()), row.moved(0, 1), style.right());
        }
        top += height + 6;
    }
}

impl Scene for ProfilePage {
    fn name(&self) -> String {
        "people/profile".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let names = shared.profiles.names();
        // Another copy of the program may have deleted it.
        let Some(place) = names.iter().position(|&name| name == self.shown.get()) else {
            return Next::Pop(1);
        };
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(Item::Rename)) => Next::open(self.renaming(), shared),
            Some(Choice::Activate(Item::Delete)) => Next::open(self.deletion(), shared),
            Some(Choice::Activate(Item::Back) | Choice::Back) => Next::back(shared),
            Some(Choice::Adjust(_, step)) => {
                self.shown.set(names[cycle(place, step, names.len())]);
                shared.mixer.play(Sound::MenuChange);
                Next::Stay
            }
            None => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.scene(clubhouse::SCENE, clubhouse::LIFE);
        canvas.write(Msg::LIFETIME_FIGURES, CLUBHOUSE_SIGN, Style::TITLE);
        if let Some(profile) = shared.profiles.find(self.shown.get()) {
            self.draw_person(canvas, profile, shared);
            draw_figures(canvas, profile, shared);
        }
        let hints = [
            (Hint::LeftRight, Msg::HINT_OTHER_PROFILES),
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_SELECT),
            (Hint::Back, Msg::BACK),
        ];
        canvas.hints(&hints[usize::from(!shared.profiles.are_several())..]);
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
