use std::sync::Arc;

use super::fight::Fight;
use super::shop::Shop;
use super::{Camp, steer};
use crate::audio::{Song, Sound};
use crate::base::{Random, Tile};
use crate::games::battle::bot::{deploy, recruit};
use crate::games::battle::bout::Bout;
use crate::games::battle::controls::{READY, SUGGEST};
use crate::games::battle::force_file::ForceFile;
use crate::games::battle::rules::{Force, Side};
use crate::games::battle::view::{
    Marks, draw_camp, draw_count, draw_ground, draw_marks, draw_standing, draw_status, side_title,
    tile_number,
};
use crate::gfx::{Color, SCREEN};
use crate::input::MenuAction;
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style};

/// One side puts its stacks where it likes in its two columns, without seeing the other's.
pub(super) struct Placing {
    camp: Camp,
    first_army: Option<Force>,
    force: Force,
    side: Side,
    cursor: Tile,
    /// The stack that has been picked up.
    lifted: Option<usize>,
}

impl Placing {
    pub(super) fn new(camp: Camp, first_army: Option<Force>, force: Force) -> Self {
        let side = Side::BOTH[usize::from(first_army.is_some())];
        Self { camp, first_army, side, cursor: force.army[0].at, force, lifted: None }
    }

    fn pick_up_or_put_down(&mut self, shared: &mut Shared) {
        let sound = match self.lifted.take() {
            Some(troop) => {
                self.force.place(troop, self.cursor, self.side.camp());
                Sound::March
            }
            None => {
                self.lifted = self.force.army.iter().position(|troop| troop.at == self.cursor);
                if self.lifted.is_some() { Sound::MenuChange } else { Sound::MenuRefuse }
            }
        };
        shared.mixer.play(sound);
    }

    fn go_on(&self, shared: &mut Shared) -> Box<dyn Scene> {
        let (camp, own) = (self.camp.clone(), self.force.clone());
        let (opponent, rules) = (camp.choices.borrow().opponent, Arc::clone(&camp.rules));
        let forces = match (self.first_army.clone(), opponent) {
            (Some(first), _) => [first, own],
            (None, None) => return Box::new(Shop::after(camp, Some(own))),
            (None, Some(_)) => [
                own,
                recruit(
                    &rules,
                    rules.computer_gold.into(),
                    Side::Right,
                    &mut Random::new(shared.seeds.seed()),
                ),
            ],
        };
        Box::new(Fight::new(
            camp,
            Bout::new(rules, forces, Default::default(), opponent, shared.seeds.seed()),
            shared,
        ))
    }

    fn remember(&self, shared: &mut Shared) {
        let army = ForceFile::of(&self.force, &self.camp.rules);
        self.camp.choose(shared, |choices| choices.armies[self.side as usize] = army.clone());
    }
}

impl Scene for Placing {
    fn name(&self) -> String {
        "battle/placing".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if READY.take(shared) {
            return Next::Replace(self.go_on(shared)).confirmed(shared);
        } else if SUGGEST.take(shared) {
            deploy(
                &mut self.force,
                &self.camp.rules,
                self.side,
                self.side.camp(),
                &Default::default(),
                &mut Random::new(shared.seeds.seed()),
            );
            shared.mixer.play(Sound::March);
        }
        steer(&mut self.cursor, self.side.camp(), shared);
        let is_click_outside =
            shared.devices.pointed().is_some_and(|tile| tile != tile_number(self.cursor));
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Confirm if is_click_outside => shared.mixer.play(Sound::MenuRefuse),
                MenuAction::Confirm => self.pick_up_or_put_down(shared),
                MenuAction::Back if self.lifted.take().is_some() => {
                    shared.mixer.play(Sound::MenuBack)
                }
                MenuAction::Back => {
                    self.remember(shared);
                    shared.mixer.play(Sound::MenuBack);
                    return Next::Replace(Box::new(Shop::after(
                        self.camp.clone(),
                        self.first_army.clone(),
                    )));
                }
                _ => {}
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        draw_ground(canvas.frame);
        draw_marks(
            canvas,
            &Marks { open: self.side.camp(), cursor: Some(self.cursor), ..Marks::default() },
        );
        draw_camp(canvas.frame, self.side, canvas.age);
        canvas.frame.fill(SCREEN.row(0, 25), Color::INK);
        canvas.write(
            Msg::PLACING_TITLE.with("side", side_title(self.side, self.camp.commanders(shared))),
            SCREEN.row(2, 22),
            Style::TITLE,
        );
        let mut shown = self.force.clone();
        if let Some(troop) = self.lifted {
            shown.place(troop, self.cursor, self.side.camp());
        }
        shown.army.sort_by_key(|troop| troop.at.y);
        for troop in &shown.army {
            let is_lifted = self.lifted.is_some() && troop.at == self.cursor;
            draw_standing(
                canvas.frame,
                self.camp.rules.units[troop.unit].look,
                self.side,
                troop.at,
                is_lifted,
                canvas.age,
            );
        }
        for troop in &shown.army {
            draw_count(canvas, troop.count, self.side, troop.at);
        }
        let is_last = self.first_army.is_some() || self.camp.choices.borrow().opponent.is_some();
        let go_on = if is_last { Msg::TO_BATTLE } else { Msg::NEXT_PLAYER };
        canvas.button(go_on, SCREEN.row(172, 28).centred(200, 28), false, READY.spot(shared));
        canvas.frame.fill(SCREEN.row(340, 20), Color::INK);
        draw_status(canvas, None, Msg::PLACING_TEXT.into(), Color::MIST);
        let act = if self.lifted.is_some() { Msg::HINT_PUT_DOWN } else { Msg::HINT_PICK_UP };
        canvas.hints(&[
            (Hint::Arrows, Msg::HINT_CHOOSE),
            (Hint::Confirm, act),
            (SUGGEST.hint(shared), Msg::HINT_SUGGEST),
            (READY.hint(shared), go_on),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.remember(shared);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Camp)
    }
}
