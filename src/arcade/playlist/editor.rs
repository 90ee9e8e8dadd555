//! The playlist's own screen, where it is changed and started.

use std::cell::RefCell;
use std::rc::Rc;

use super::entry_menu::EntryMenu;
use super::programme::{MOST_ENTRIES, Programme};
use super::runner::Runner;
use crate::audio::Sound;
use crate::gfx::sprites::{STAR, scoreboard};
use crate::gfx::{Color, Rect};
use crate::input::{MenuAction, Spot};
use crate::stage::{Game, Next, Scene, ScoreTable, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

const ROWS: usize = 9;
const ROW_HEIGHT: i32 = 23;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Start,
    Entry(usize),
    Add,
}

/// What the editor shares with the screens that open from it.
pub(super) struct Desk {
    pub(super) programme: Programme,
    /// Start is 0, and the entries follow.
    pub(super) focus: usize,
}

pub(in crate::arcade) struct PlaylistEditor {
    desk: Rc<RefCell<Desk>>,
    /// The first entry that shows.
    top: usize,
}

impl PlaylistEditor {
    pub(in crate::arcade) fn new(games: &[Rc<dyn Game>], shared: &mut Shared) -> Self {
        let desk = Desk { programme: Programme::load(games, shared), focus: 0 };
        Self { desk: Rc::new(RefCell::new(desk)), top: 0 }
    }

    fn menu(&self) -> Menu<Item> {
        let desk = self.desk.borrow();
        let count = desk.programme.list().len();
        let items = [Item::Start].into_iter().chain((0..count).map(Item::Entry)).chain([Item::Add]);
        Menu::new(items).focused_on(desk.focus.min(count + 1))
    }

    fn obey(&self, choice: Choice<Item>, shared: &mut Shared) -> Next {
        let Desk { programme, focus } = &mut *self.desk.borrow_mut();
        let (list, choices) = (programme.list(), programme.choices.len());
        let sound = match choice {
            Choice::Back => return Next::back(shared),
            Choice::Activate(Item::Start) if !list.is_empty() => {
                shared.catch_up_on_evening();
                if !shared.has_score() {
                    // The goes of an earlier evening do not count.
                    programme.set_next(programme.next(), shared);
                }
                return Next::open(Runner::new(Rc::clone(&self.desk), shared), shared);
            }
            Choice::Activate(Item::Entry(place)) => {
                return Next::open(EntryMenu::new(Rc::clone(&self.desk), place), shared);
            }
            Choice::Activate(Item::Add) if list.len() < MOST_ENTRIES => {
                let unused = (0..choices).find(|choice| !list.contains(choice));
                programme.edit(shared, |list| list.push(unused.unwrap_or(0)));
                *focus = list.len() + 1;
                Sound::MenuConfirm
            }
            Choice::Adjust(Item::Entry(place), step) => {
                programme.edit(shared, |list| list[place] = cycle(list[place], step, choices));
                Sound::MenuChange
            }
            Choice::Activate(_) | Choice::Adjust(..) => Sound::MenuRefuse,
        };
        shared.mixer.play(sound);
        Next::Stay
    }

    fn draw_entries(&self, canvas: &mut Canvas, area: Rect, focus: Item) {
        let programme = &self.desk.borrow().programme;
        let (list, next) = (programme.list(), programme.next());
        for (slot, (place, &choice)) in (0..).zip(list.iter().enumerate().skip(self.top).take(ROWS))
        {
            let row =
                area.row(slot * ROW_HEIGHT, ROW_HEIGHT).inset(0, 1).column(0, area.width - 10);
            let (has_focus, words) = (focus == Item::Entry(place), row.after(44));
            canvas.offer(row, Spot::item(place + 1));
            if has_focus {
                canvas.highlight(row);
                canvas.clickable_arrows(words, Some(place + 1));
            } else {
                canvas.bevel(row, Color::NIGHT, Color::DUSK);
            }
            if place == next {
                canvas.frame.draw_centred(STAR.frame(1), row.column(4, 14));
            }
            canvas.write(place as u32 + 1, row.column(18, 20), Style::QUIET.right());
            let (name, words) = (programme.choices[choice].name(), words.inset(14, 0));
            let color = if has_focus { Color::YELLOW } else { Color::SAND };
            let style = canvas.fitting(&name, words, Style::HEADING.color(color).centred());
            canvas.write(name, words, style);
        }
        canvas.scrollbar(area.after(area.width - 6), self.top..self.top + ROWS, list.len());
    }
}

impl Scene for PlaylistEditor {
    fn name(&self) -> String {
        "evening/playlist".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let mut menu = self.menu();
        let choice = shared.navigate(&mut menu);
        let count = self.desk.borrow().programme.list().len();
        self.desk.borrow_mut().focus = menu.place();
        self.top = self.top.saturating_add_signed(shared.devices.page_turn() as isize);
        if let Item::Entry(place) = menu.focused() {
            if shared.devices.pointer().is_none() || choice.is_some() {
                self.top = self.top.clamp((place + 1).saturating_sub(ROWS), place);
            }
            if choice.is_none() && shared.devices.menu_actions().contains(&MenuAction::Clear) {
                self.desk.borrow_mut().programme.edit(shared, |list| _ = list.remove(place));
                shared.mixer.play(Sound::Leave);
            }
        } else if choice == Some(Choice::Activate(Item::Add)) {
            self.top = count + 1;
        }
        let next = choice.map_or(Next::Stay, |choice| self.obey(choice, shared));
        self.top = self.top.min(self.desk.borrow().programme.list().len().saturating_sub(ROWS));
        next
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.scene(scoreboard::SCENE, scoreboard::LIFE);
        canvas.write(Msg::PLAYLIST, ScoreTable::SIGN, Style::TITLE);
        let (board, focus) = (ScoreTable::BOARD, self.menu().focused());
        let count = self.desk.borrow().programme.list().len();
        let start = vec![(Row::button(Msg::START_PLAYLIST), focus == Item::Start)];
        canvas.rows(board.row(0, Row::panel_height(1)), 0, start);
        self.draw_entries(canvas, board.row(36, ROWS as i32 * ROW_HEIGHT).inset(7, 0), focus);
        canvas.rows(board, count + 1, vec![(Row::button(Msg::ADD_MATCH), focus == Item::Add)]);
        let fill = Text::Verbatim(format!("{count} / {MOST_ENTRIES}"));
        canvas.write(fill, board.row(board.height - 30, 23).inset(14, 0), Style::QUIET.right());
        let mut hints = vec![(Hint::UpDown, Msg::HINT_CHOOSE), (Hint::Confirm, Msg::HINT_SELECT)];
        if let Item::Entry(_) = focus {
            hints.extend([(Hint::LeftRight, Msg::HINT_CHANGE), (Hint::Clear, Msg::REMOVE_MATCH)]);
        }
        hints.push((Hint::Back, Msg::BACK));
        canvas.hints(&hints);
    }
}
