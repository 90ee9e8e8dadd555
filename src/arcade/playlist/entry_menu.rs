use std::cell::RefCell;
use std::rc::Rc;

use super::editor::Desk;
use crate::gfx::SCREEN;
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Menu, Msg, Row, Style, cycle};

#[derive(Clone, Copy)]
enum Item {
    PlayNext,
    Move(i32),
    Remove,
}

/// What can be done with one entry of the playlist.
pub(super) struct EntryMenu {
    desk: Rc<RefCell<Desk>>,
    place: usize,
    menu: Menu<Item>,
}

impl EntryMenu {
    pub(super) fn new(desk: Rc<RefCell<Desk>>, place: usize) -> Self {
        let menu = Menu::new([Item::PlayNext, Item::Move(-1), Item::Move(1), Item::Remove]);
        Self { desk, place, menu }
    }
}

impl Scene for EntryMenu {
    fn name(&self) -> String {
        "evening/playlist-entry".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let (Desk { programme, focus }, place) = (&mut *self.desk.borrow_mut(), self.place);
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(Item::PlayNext)) => {
                programme.set_next(place, shared);
                *focus = 0;
            }
            Some(Choice::Activate(Item::Move(step))) => programme.edit(shared, |list| {
                let to = cycle(place, step, list.len());
                let moved = list.remove(place);
                list.insert(to, moved);
                *focus = to + 1;
            }),
            Some(Choice::Activate(Item::Remove)) => {
                programme.edit(shared, |list| _ = list.remove(place))
            }
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Adjust(..)) | None => return Next::Stay,
        }
        Next::Pop(1).confirmed(shared)
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let programme = &self.desk.borrow().programme;
        let panel = canvas.eased(SCREEN.centred(320, 30 + self.menu.height()));
        canvas.panel(panel);
        let (name, line) =
            (programme.choices[programme.list()[self.place]].name(), panel.row(8, 22).inset(8, 0));
        let style = canvas.fitting(&name, line, Style::TITLE);
        canvas.write(name, line, style);
        self.menu.draw(canvas, panel, |item| {
            Row::button(match item {
                Item::PlayNext => Msg::PLAY_NEXT,
                Item::Move(..0) => Msg::MOVE_UP,
                Item::Move(_) => Msg::MOVE_DOWN,
                Item::Remove => Msg::REMOVE_MATCH,
            })
        });
        canvas.menu_hints(Msg::CANCEL);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
