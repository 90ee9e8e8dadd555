//! The house rules' screen.

mod handicaps;
mod rule;

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use self::handicaps::Handicaps;
use self::rule::Rule;
use crate::audio::Sound;
use crate::games::ducks::house::{HouseRules, RuleBook};
use crate::games::ducks::rules::Rules;
use crate::games::ducks::setup::Setup;
use crate::gfx::sprites::{AWARD_SNAIL, HEART_BREAK, STAR, clubhouse};
use crate::gfx::{Color, Picture, Rect};
use crate::stage::{Next, Question, Scene, Shared, Typing};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle_option};

// Where the picture has it.
const SIGN: Rect = Rect::new(190, 3, 260, 24);
const MENU: Rect = Rect::new(206, 50, 424, 267);
const CARD: Rect = Rect::new(14, 50, 184, 178);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Rule(Rule),
    Handicaps,
    Set,
    Save,
    Delete,
}

/// The saved sets, and the name of the one that was last chosen or saved.
type Shelf = Rc<RefCell<(RuleBook, Option<String>)>>;

pub(super) struct House {
    setup: Rc<RefCell<Setup>>,
    base: Arc<Rules>,
    shelf: Shelf,
    menu: Menu<Item>,
}

impl House {
    pub(super) fn new(setup: Rc<RefCell<Setup>>, base: Arc<Rules>, shared: &mut Shared) -> Self {
        let others = [Item::Handicaps, Item::Set, Item::Save, Item::Delete];
        let menu = Menu::new(Rule::ALL.map(Item::Rule).into_iter().chain(others));
        Self { setup, base, shelf: Rc::new(RefCell::new((shared.saves.load(), None))), menu }
    }

    /// Of the saved set that is in force.
    fn set_name(&self) -> Option<String> {
        let (setup, (book, last)) = (self.setup.borrow(), &*self.shelf.borrow());
        let alike = book.sets.iter().filter(|(_, set)| **set == setup.house).map(|(name, _)| name);
        alike.min_by_key(|&name| Some(name) != last.as_ref()).cloned()
    }

    /// The usual rules, each saved set, and then what has not been saved.
    fn leaf(&mut self, step: i32) {
        let name = self.set_name();
        let Setup { house, earlier_house, .. } = &mut *self.setup.borrow_mut();
        let (book, last) = &mut *self.shelf.borrow_mut();
        if name.is_none() && *house != HouseRules::default() {
            *earlier_house = Some(house.clone());
        }
        let saved = book.sets.iter().map(|(name, set)| (Some(name), set));
        let unsaved = earlier_house.iter().filter(|set| book.sets.values().all(|one| one != *set));
        let sets: Vec<_> = saved.chain(unsaved.map(|set| (None, set))).collect();
        let next = cycle_option(Some((name.as_ref(), &*house)), step, &sets);
        *last = next.and_then(|(name, _)| name.cloned());
        *house = next.map(|(_, set)| set.clone()).unwrap_or_default();
    }

    fn ask_for_name(&self) -> Typing {
        let (shelf, house) = (Rc::clone(&self.shelf), self.setup.borrow().house.clone());
        let on_done = move |name: &str, shared: &mut Shared| {
            let (book, last) = &mut *shelf.borrow_mut();
            if !book.has_room_for(name) {
                shared.notices.post(Msg::HOUSE_FULL.with("count", RuleBook::MOST_SETS as u32));
            } else if !name.is_empty() {
                let add = |book: &mut RuleBook| _ = book.sets.insert(name.into(), house.clone());
                shared.saves.update(add);
                add(book);
                *last = Some(name.into());
            }
            Next::Pop(1)
        };
        let name = self.set_name().or(self.shelf.borrow().1.clone()).unwrap_or_default();
        Typing::new("ducks/house-name", Msg::HOUSE_NAME, name, RuleBook::LONGEST_NAME, on_done)
    }

    fn ask_to_delete(&self, name: String) -> Question {
        let (shelf, text) =
            (Rc::clone(&self.shelf), Msg::HOUSE_DELETE_QUESTION.quoting("name", &name));
        Question::new("ducks/house-delete", text, Msg::REPLAY_DELETE, move |shared| {
            let remove = |book: &mut RuleBook| _ = book.sets.remove(&name);
            shared.saves.update(remove);
            remove(&mut shelf.borrow_mut().0);
            Next::Pop(1)
        })
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        match item {
            Item::Rule(rule) => rule.adjust(&mut self.setup.borrow_mut().house, step, &self.base),
            Item::Set => self.leaf(step),
            Item::Handicaps | Item::Save | Item::Delete => return,
        }
        shared.mixer.play(Sound::MenuChange);
    }

    fn row(&self, item: Item, rules: &Rules) -> Row {
        let house = &self.setup.borrow().house;
        match item {
            Item::Rule(rule) => Row::setting(rule.name(), rule.value(house, rules)),
            Item::Handicaps => match rules.handicaps.iter().filter(|&&steps| steps != 0).count() {
                0 => Row::button(Msg::HANDICAPS),
                count => Row::button(Msg::HANDICAPS_SET.with("count", count as u32)),
            },
            Item::Set => {
                let nameless = if *house == HouseRules::default() {
                    Msg::HOUSE_USUAL
                } else {
                    Msg::HOUSE_UNSAVED
                };
                Row::setting(
                    Msg::HOUSE_SET,
                    self.set_name().map_or(nameless.into(), Text::verbatim),
                )
            }
            Item::Save => Row::button(Msg::HOUSE_SAVE),
            Item::Delete => Row::button(Msg::HOUSE_DELETE),
        }
    }

    fn draw_card(&self, canvas: &mut Canvas, rules: &Rules) {
        let (pictures, text): (Vec<Picture>, _) = match self.menu.focused() {
            Item::Rule(rule) => (rule.pictures(rules, canvas.age), rule.explanation(rules)),
            Item::Handicaps => {
                (vec![HEART_BREAK.into(), AWARD_SNAIL.into()], Msg::HANDICAPS_TEXT.into())
            }
            Item::Set | Item::Save | Item::Delete => {
                (vec![STAR.frame(1)], Msg::HOUSE_SET_TEXT.into())
            }
        };
        let card = canvas.eased(CARD);
        canvas.panel(card);
        let shelf = card.inset(10, 0).row(10, 78);
        canvas.bevel(shelf, Color::SLATE, Color::STEEL);
        let lines = pictures.chunks(4).take(2);
        let block = shelf.centred(shelf.width, 36 * lines.len() as i32);
        for (row, line) in (0..).zip(lines) {
            let places = block.row(36 * row, 36).centred(36 * line.len() as i32, 36);
            for (column, &picture) in (0..).zip(line) {
                canvas.frame.draw_centred(picture, places.column(36 * column, 36));
            }
        }
        canvas.paragraph(text, card.inset(7, 0).row(92, 80), Style::BODY.centred());
    }
}

impl Scene for House {
    fn name(&self) -> String {
        "ducks/house-rules".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        match shared.navigate(&mut self.menu) {
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Activate(Item::Handicaps)) => {
                return Next::open(
                    Handicaps::new(Rc::clone(&self.setup), &self.base, shared),
                    shared,
                );
            }
            Some(Choice::Activate(Item::Save)) => return Next::open(self.ask_for_name(), shared),
            Some(Choice::Activate(Item::Delete)) => match self.set_name() {
                Some(name) => return Next::open(self.ask_to_delete(name), shared),
                None => shared.mixer.play(Sound::MenuRefuse),
            },
            Some(Choice::Activate(item)) => self.adjust(item, 1, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.scene(clubhouse::SCENE, clubhouse::LIFE);
        canvas.write(Msg::HOUSE_RULES, SIGN, Style::TITLE);
        let (rules, panel) =
            (self.setup.borrow().proposal(&shared.company, &self.base).rules, canvas.eased(MENU));
        canvas.panel(panel);
        self.menu.draw(canvas, panel, |item| self.row(item, &rules));
        self.draw_card(canvas, &rules);
        let act = match self.menu.focused() {
            Item::Rule(_) | Item::Set => (Hint::LeftRight, Msg::HINT_CHANGE),
            Item::Handicaps | Item::Save | Item::Delete => (Hint::Confirm, Msg::HINT_SELECT),
        };
        canvas.hints(&[(Hint::UpDown, Msg::HINT_CHOOSE), act, (Hint::Back, Msg::BACK)]);
    }
}
