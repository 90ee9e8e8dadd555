//! Switching each power-up, the skulls and the monsters on or off.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::audio::Sound;
use crate::base::Direction;
use crate::games::ducks::rules::{Item, MonsterKind, Rules};
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::{item_name, item_sprite, monster_sprite};
use crate::gfx::{Color, SCREEN, Tint};
use crate::input::{MenuAction, Spot};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style, cycle};

const COLUMNS: usize = 3;
const CELL: (i32, i32) = (206, 50);

#[derive(Clone, Copy)]
enum Switch {
    Items(&'static [Item]),
    PartyItem(&'static [Item]),
    Monsters,
}

const SWITCHES: [Switch; 17] = [
    Switch::Items(&[Item::ExtraBomb]),
    Switch::Items(&[Item::ExtraReach]),
    Switch::Items(&[Item::Detonator]),
    Switch::Items(&[Item::Skates]),
    Switch::Items(&[Item::Invincible]),
    Switch::Items(&[Item::Ghost]),
    Switch::Items(&[Item::Barrier]),
    Switch::Items(&Item::CURSES),
    Switch::Monsters,
    Switch::PartyItem(&[Item::Kick]),
    Switch::PartyItem(&[Item::Pierce]),
    Switch::PartyItem(&[Item::LineBomb]),
    Switch::PartyItem(&[Item::Punch]),
    Switch::PartyItem(&[Item::Glove]),
    Switch::PartyItem(&[Item::Keg]),
    Switch::PartyItem(&[Item::Mine]),
    Switch::PartyItem(&Item::EGGS),
];

impl Switch {
    fn is_on(self, setup: &Setup) -> bool {
        match self {
            Self::Items(items) | Self::PartyItem(items) => !setup.items_off.contains(&items[0]),
            Self::Monsters => setup.monsters,
        }
    }

    /// A rules file may have left it out, whatever the switch says.
    fn is_in(self, rules: &Rules) -> bool {
        match self {
            Self::Items(items) | Self::PartyItem(items) => {
                rules.stock().any(|(item, weight)| weight > 0 && items.contains(&item))
            }
            Self::Monsters => rules.monsters,
        }
    }

    fn flip(self, setup: &mut Setup) {
        match self {
            Self::Monsters => setup.monsters ^= true,
            Self::Items(items) | Self::PartyItem(items) if self.is_on(setup) => {
                setup.items_off.extend(items)
            }
            Self::Items(items) | Self::PartyItem(items) => {
                setup.items_off.retain(|item| !items.contains(item))
            }
        }
    }
}

pub(super) struct Switches {
    setup: Rc<RefCell<Setup>>,
    rules: Arc<Rules>,
    focus: usize,
}

impl Switches {
    pub(super) fn new(setup: Rc<RefCell<Setup>>, rules: Arc<Rules>) -> Self {
        Self { setup, rules, focus: 0 }
    }
}

impl Scene for Switches {
    fn name(&self) -> String {
        "ducks/switches".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(index) =
            shared.devices.pointed().filter(|&index| index != self.focus && index < SWITCHES.len())
        {
            self.focus = index;
            shared.mixer.play(Sound::MenuMove);
        }
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Back => return Next::back(shared),
                MenuAction::Move(way) => {
                    let (dx, dy) = way.delta();
                    let places = SWITCHES.len().next_multiple_of(COLUMNS);
                    let step = |place| cycle(place, dx + dy * COLUMNS as i32, places);
                    self.focus = step(self.focus);
                    if self.focus >= SWITCHES.len() {
                        self.focus = step(self.focus);
                    }
                    shared.mixer.play(Sound::MenuMove);
                }
                MenuAction::Confirm | MenuAction::Clear => {
                    SWITCHES[self.focus].flip(&mut self.setup.borrow_mut());
                    shared.mixer.play(Sound::MenuChange);
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.menu_screen(Msg::SWITCHES);
        let setup = self.setup.borrow();
        let rules = setup.rules(&self.rules);
        let grid = canvas.eased(
            SCREEN
                .centred(COLUMNS as i32 * CELL.0, SWITCHES.len().div_ceil(COLUMNS) as i32 * CELL.1)
                .moved(0, 5),
        );
        for (index, switch) in SWITCHES.into_iter().enumerate() {
            let (column, row) = ((index % COLUMNS) as i32, (index / COLUMNS) as i32);
            let cell = grid.column(column * CELL.0, CELL.0).row(row * CELL.1, CELL.1).inset(4, 3);
            let (sprite, name) = match switch {
                Switch::Items(items) | Switch::PartyItem(items) => {
                    (item_sprite(items[0]), item_name(items[0]))
                }
                Switch::Monsters => {
                    (monster_sprite(MonsterKind::Wanderer, Direction::Down), Msg::MONSTERS)
                }
            };
            let (state, color) = match switch {
                _ if !switch.is_on(&setup) => (Msg::OFF, Color::CORAL),
                Switch::PartyItem(_) if !rules.party => (Msg::PARTY_ONLY, Color::ASH),
                _ if !switch.is_in(&rules) => (Msg::OFF, Color::ASH),
                _ => (Msg::ON, Color::LEAF),
            };
            let is_in_play = state == Msg::ON;
            canvas.offer(cell, Spot::item(index));
            if index == self.focus {
                canvas.focus_frame(cell);
            }
            canvas.tinted_panel(cell, if is_in_play { Tint::GREEN } else { Tint::SLATE });
            canvas.frame.draw_centred(sprite.frame(0).see_through(!is_in_play), cell.column(8, 32));
            let words = cell.inset(6, 0).after(40);
            canvas.write(
                name,
                words.row(4, 22),
                Style::HEADING.color(if is_in_play { Color::WHITE } else { Color::ASH }),
            );
            canvas.write(state, words.row(25, 14), Style::BODY.color(color));
        }
        canvas.hints(&[
            (Hint::Arrows, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_SWITCH),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn can_rest(&self) -> bool {
        true
    }
}
