//! The list of recorded matches, and what can be done with each.

use std::cell::Cell;
use std::rc::Rc;

use super::Viewer;
use super::replay_cards::{draw_details, draw_row};
use crate::audio::Sound;
use crate::base::Tick;
use crate::games::ducks::replay::library::{self, Entry, LONGEST_NAME};
use crate::games::ducks::replay::{Camera, Timeline};
use crate::games::ducks::view::Preview;
use crate::gfx::sprites::DUCK_BIG;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::{MenuAction, Spot};
use crate::stage::{Next, Question, Scene, Shared, Typing};
use crate::store::{FileError, FileKey};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Style, Text, cycle};

const LIST: Rect = Rect::new(10, 32, 400, 278);
const DETAILS: Rect = Rect::new(416, 32, 214, 278);
const BUTTONS: Rect = Rect::new(8, 316, 625, 21);
const ROW_HEIGHT: i32 = 24;
const ROWS: usize = 11;
/// The mouse's number for the first row. The buttons come before it.
const FIRST_ROW: usize = Deed::ALL.len();

#[derive(Clone, Copy, PartialEq, Eq)]
enum Deed {
    Watch,
    Keep,
    Rename,
    Gif,
    Delete,
}

impl Deed {
    const ALL: [Self; 5] = [Self::Watch, Self::Keep, Self::Rename, Self::Gif, Self::Delete];

    fn label(self, entry: &Entry) -> Msg {
        match self {
            Self::Watch => Msg::REPLAY_WATCH,
            Self::Keep if entry.name().is_some() => Msg::REPLAY_RELEASE,
            Self::Keep => Msg::REPLAY_KEEP,
            Self::Rename => Msg::REPLAY_RENAME,
            Self::Gif => Msg::REPLAY_GIF,
            Self::Delete => Msg::REPLAY_DELETE,
        }
    }
}

/// Set once the folder has changed, to the file that should then have the focus.
type Change = Rc<Cell<Option<FileKey>>>;

pub(super) struct Browser {
    entries: Vec<Entry>,
    menu: Menu<usize>,
    /// The topmost row.
    first: usize,
    deed: Deed,
    change: Change,
    camera: Camera,
    preview: Preview,
}

impl Browser {
    pub(super) fn new(shared: &Shared) -> Self {
        let entries = library::entries(shared.storage());
        Self {
            menu: Menu::new(0..entries.len().max(1)),
            entries,
            first: 0,
            deed: Deed::Watch,
            change: Change::default(),
            camera: Camera::default(),
            preview: Preview::new(3),
        }
    }

    fn list_again(&mut self, focus: &FileKey, shared: &Shared) {
        self.entries = library::entries(shared.storage());
        let same_place = self.menu.focused().min(self.entries.len().saturating_sub(1));
        let place = self.entries.iter().position(|entry| entry.key == *focus).unwrap_or(same_place);
        self.menu = Menu::new(0..self.entries.len().max(1)).focused_on(place);
        self.deed = Deed::Watch;
    }

    fn navigate(&mut self, shared: &mut Shared) -> Option<Choice<usize>> {
        let before = self.menu.focused();
        let last = self.entries.len().saturating_sub(1);
        let paged =
            before.saturating_add_signed(shared.devices.page_turn() as isize * ROWS as isize / 2);
        let mut actions = shared.devices.menu_actions();
        // On its way to the buttons the mouse crosses other rows, so only a click chooses one.
        let row = shared.devices.pointed().and_then(|spot| spot.checked_sub(FIRST_ROW));
        let clicked = row.filter(|&row| row != before && actions.contains(&MenuAction::Confirm));
        if clicked.is_some() {
            actions.clear();
        }
        self.menu.point_at(clicked.or(Some(paged.min(last))), &mut shared.mixer);
        match shared.devices.pointed() {
            Some(button @ ..FIRST_ROW) => self.deed = Deed::ALL[button],
            Some(_) => self.deed = Deed::Watch,
            None => {}
        }
        let choice = self.menu.navigate(&actions, &mut shared.mixer);
        let focus = self.menu.focused();
        self.first = self
            .first
            .clamp(focus.saturating_sub(ROWS - 1), focus)
            .min((last + 1).saturating_sub(ROWS));
        choice
    }

    fn act(&mut self, index: usize, shared: &mut Shared) -> Next {
        let Some(entry) = self.entries.get(index) else { return Next::back(shared) };
        let (key, change) = (entry.key.clone(), Rc::clone(&self.change));
        let verified = || entry.replay.clone().ok().and_then(|replay| Timeline::new(replay).ok());
        match self.deed {
            Deed::Watch | Deed::Gif => match verified() {
                None => refuse(Msg::REPLAY_BROKEN, shared),
                Some(timeline) if self.deed == Deed::Watch => {
                    Next::open(Viewer::new(timeline), shared)
                }
                Some(timeline) => {
                    self.camera.shoot(&timeline.replay, Tick::MAX, shared);
                    Next::Stay
                }
            },
            Deed::Keep if entry.name().is_some() => {
                note_move(library::release(&key, shared.storage()), &change, shared);
                Next::Stay.confirmed(shared)
            }
            Deed::Keep => {
                rename(&key, &usual_name(entry, shared), &change, shared);
                Next::Stay.confirmed(shared)
            }
            Deed::Rename => {
                let on_done = move |name: &str, shared: &mut Shared| {
                    rename(&key, name, &change, shared);
                    Next::Pop(1)
                };
                let name = entry.name().unwrap_or_default().chars().take(LONGEST_NAME).collect();
                Next::open(
                    Typing::new("ducks/replay-name", Msg::REPLAY_NAME, name, LONGEST_NAME, on_done),
                    shared,
                )
            }
            Deed::Delete => {
                let on_yes = move |shared: &mut Shared| {
                    shared.storage().remove(&key).unwrap_or_else(|error| shared.complain(error));
                    change.set(Some(key.clone()));
                    Next::Pop(1)
                };
                Next::open(
                    Question::new(
                        "ducks/replay-delete",
                        Msg::REPLAY_DELETE_QUESTION,
                        Msg::REPLAY_DELETE,
                        on_yes,
                    ),
                    shared,
                )
            }
        }
    }

    fn draw_list(&self, canvas: &mut Canvas) {
        let panel = canvas.eased(LIST);
        canvas.panel(panel);
        let shown = self.entries.iter().enumerate().skip(self.first).take(ROWS);
        for (slot, (index, entry)) in (0..).zip(shown) {
            let row =
                panel.inset(7, 7).row(slot * ROW_HEIGHT, ROW_HEIGHT).column(0, panel.width - 20);
            if canvas.offer(row, Spot::item(FIRST_ROW + index)) {
                canvas.rounded(row.inset(0, 1), Color::DUSK);
            }
            if index == self.menu.focused() {
                canvas.highlight(row.inset(0, 1));
            }
            draw_row(canvas, entry, row.inset(6, 0));
        }
        let track = panel.inset(7, 8).after(panel.width - 18);
        canvas.scrollbar(track, self.first..self.first + ROWS, self.entries.len());
    }
}

/// That of its first arena.
fn usual_name(entry: &Entry, shared: &Shared) -> String {
    let title = entry.replay.as_ref().map(|replay| replay.rounds[0].arena.title());
    let name = title.map_or_else(|_| entry.key.stem(), |title| title.translate(shared.language()));
    name.chars().take(LONGEST_NAME).collect()
}

fn rename(key: &FileKey, name: &str, change: &Change, shared: &mut Shared) {
    if !name.is_empty() {
        note_move(library::rename(key, name, shared.storage()), change, shared);
    }
}

fn note_move(moved: Result<FileKey, FileError>, change: &Change, shared: &mut Shared) {
    match moved {
        Ok(new) => change.set(Some(new)),
        Err(error) => shared.complain(error),
    }
}

fn refuse(why: Msg, shared: &mut Shared) -> Next {
    shared.mixer.play(Sound::MenuRefuse);
    shared.notices.post(why);
    Next::Stay
}

fn draw_empty(canvas: &mut Canvas) {
    let panel = canvas.eased(SCREEN.centred(400, 80));
    canvas.frame.stand(DUCK_BIG.frame(4).tinted(Tint::GOLD), (panel.centre_x(), panel.y + 4));
    canvas.panel(panel);
    canvas.paragraph(Msg::NO_REPLAYS, panel.inset(16, 8), Style::HEADING.centred());
    canvas.hints(&[(Hint::Back, Msg::BACK)]);
}

impl Scene for Browser {
    fn name(&self) -> String {
        "ducks/replays".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(focus) = self.change.take() {
            self.list_again(&focus, shared);
        }
        let choice = self.navigate(shared);
        match self.entries.get(self.menu.focused()).and_then(|entry| entry.replay.as_ref().ok()) {
            Some(replay) => self.camera.tick(shared, || (replay.clone(), Tick::MAX)),
            None => self.camera.finish(shared),
        }
        match choice {
            Some(Choice::Activate(index)) => return self.act(index, shared),
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Adjust(_, step)) => {
                self.deed = Deed::ALL[cycle(self.deed as usize, step, Deed::ALL.len())];
                shared.mixer.play(Sound::MenuMove);
            }
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.menu_screen(Msg::REPLAYS);
        let Some(entry) = self.entries.get(self.menu.focused()) else { return draw_empty(canvas) };
        self.draw_list(canvas);
        let panel = canvas.eased(DETAILS);
        canvas.panel(panel);
        match &entry.replay {
            Ok(replay) => draw_details(canvas, replay, &self.preview, panel),
            Err(_) => {
                canvas.paragraph(Msg::REPLAY_BROKEN, panel.inset(12, 40), Style::BODY.centred())
            }
        }
        let file = Text::verbatim(entry.name().unwrap_or_else(|| entry.key.stem()));
        canvas.write(file, panel.inset(8, 0).row(258, 14), Style::QUIET.centred());
        let width = BUTTONS.width / Deed::ALL.len() as i32;
        for (place, deed) in (0..).zip(Deed::ALL) {
            let area = BUTTONS.column(place * width, width).inset(3, 0);
            canvas.button(deed.label(entry), area, deed == self.deed, Spot::item(deed as usize));
        }
        canvas.hints(&[
            (Hint::Arrows, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_SELECT),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.camera.finish(shared);
    }
}
