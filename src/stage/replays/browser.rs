//! The list of recorded matches, and what can be done with each.

use std::cell::Cell;
use std::rc::Rc;

use super::Recording;
use super::library::{self, Entry, LONGEST_NAME};
use super::row::draw_row;
use crate::audio::Sound;
use crate::gfx::sprites::DUCK_BIG;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::{MenuAction, Spot};
use crate::stage::{GameInfo, Next, Question, Scene, Shared, Typing};
use crate::store::{FileError, FileKey};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Style, Text, cycle};

/// A game's own part of the list.
pub(crate) trait Cinema: 'static {
    type Replay: Recording;
    const GAME: &GameInfo;
    /// Whether it can save a replay's best moment as a GIF.
    const MAKES_CLIPS: bool = false;

    /// `None` if it does not play as it was recorded.
    fn viewer(replay: &Self::Replay) -> Option<Box<dyn Scene>>;

    fn draw_players(canvas: &mut Canvas, replay: &Self::Replay, area: Rect);

    fn draw_details(&self, canvas: &mut Canvas, replay: &Self::Replay, panel: Rect);

    fn start_clip(&mut self, _: &Self::Replay, _: &mut Shared) {}

    /// Called on each tick. With no replay, a clip that is under way must be finished at once.
    fn work_on_clip(&mut self, _focused: Option<&Self::Replay>, _: &mut Shared) {}
}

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

    fn offered_by<C: Cinema>() -> Vec<Self> {
        Self::ALL.into_iter().filter(|&deed| deed != Self::Gif || C::MAKES_CLIPS).collect()
    }

    fn label<R>(self, entry: &Entry<R>) -> Msg {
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

pub(crate) struct Browser<C: Cinema> {
    entries: Vec<Entry<C::Replay>>,
    menu: Menu<usize>,
    /// The topmost row.
    first: usize,
    deed: Deed,
    change: Change,
    cinema: C,
}

impl<C: Cinema> Browser<C> {
    pub(crate) fn new(cinema: C, shared: &Shared) -> Self {
        let entries = library::entries(shared.storage());
        Self {
            menu: Menu::new(0..entries.len().max(1)),
            entries,
            first: 0,
            deed: Deed::Watch,
            change: Change::default(),
            cinema,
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
        let watchable = || entry.replay.as_ref().ok().and_then(|one| Some((one, C::viewer(one)?)));
        match self.deed {
            Deed::Watch | Deed::Gif => match watchable() {
                None => refuse(Msg::REPLAY_BROKEN, shared),
                Some((_, viewer)) if self.deed == Deed::Watch => {
                    Next::Push(viewer).confirmed(shared)
                }
                Some((replay, _)) => {
                    self.cinema.start_clip(replay, shared);
                    Next::Stay
                }
            },
            Deed::Keep if entry.name().is_some() => {
                note_move(library::release::<C::Replay>(&key, shared.storage()), &change, shared);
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
                    Typing::new(
                        format!("{}/replay-name", C::GAME.id),
                        Msg::REPLAY_NAME,
                        name,
                        LONGEST_NAME,
                        on_done,
                    ),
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
                        format!("{}/replay-delete", C::GAME.id),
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
            draw_row::<C>(canvas, entry, row.inset(6, 0));
        }
        let track = panel.inset(7, 8).after(panel.width - 18);
        canvas.scrollbar(track, self.first..self.first + ROWS, self.entries.len());
    }
}

fn usual_name<R: Recording>(entry: &Entry<R>, shared: &Shared) -> String {
    let title = entry.replay.as_ref().map(R::title);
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

impl<C: Cinema> Scene for Browser<C> {
    fn name(&self) -> String {
        format!("{}/replays", C::GAME.id)
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let dropped = shared.devices.has_drop().then(|| FileKey::saved(""));
        if let Some(focus) = self.change.take().or(dropped) {
            self.list_again(&focus, shared);
        }
        let choice = self.navigate(shared);
        let focused = self.entries.get(self.menu.focused());
        self.cinema.work_on_clip(focused.and_then(|entry| entry.replay.as_ref().ok()), shared);
        match choice {
            Some(Choice::Activate(index)) => return self.act(index, shared),
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Adjust(_, step)) => {
                let deeds = Deed::offered_by::<C>();
                let place = deeds.iter().position(|&deed| deed == self.deed).unwrap_or(0);
                self.deed = deeds[cycle(place, step, deeds.len())];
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
            Ok(replay) => self.cinema.draw_details(canvas, replay, panel),
            Err(_) => {
                canvas.paragraph(Msg::REPLAY_BROKEN, panel.inset(12, 40), Style::BODY.centred())
            }
        }
        let file = Text::verbatim(entry.name().unwrap_or_else(|| entry.key.stem()));
        canvas.write(file, panel.inset(8, 0).row(258, 14), Style::QUIET.centred());
        let deeds = Deed::offered_by::<C>();
        let width = BUTTONS.width / deeds.len() as i32;
        for (place, deed) in (0..).zip(deeds) {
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
        self.cinema.work_on_clip(None, shared);
    }

    fn is_for_the_host(&self) -> bool {
        true
    }
}
