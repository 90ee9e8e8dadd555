use std::rc::Rc;

use super::muster::{Occasion, Terms};
use super::seating::Seating;
use super::shop::Shop;
use super::steer;
use crate::audio::{Song, Sound};
use crate::base::{Random, Tile};
use crate::games::battle::bot::deploy;
use crate::games::battle::controls::{READY, SUGGEST};
use crate::games::battle::rules::Force;
use crate::games::battle::view::{
    Marks, Theatre, draw_card, draw_goal, draw_status, ground_text, side_title,
};
use crate::gfx::{Color, Rect};
use crate::input::MenuAction;
use crate::stage::{Face, Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

/// Above the field, all of which may be someone's camp.
const GO_ON: Rect = Rect::new(236, 58, 168, 22);

/// One side puts its stacks where it likes in its camp.
pub(super) struct Placing {
    occasion: Rc<dyn Occasion>,
    seating: Seating,
    terms: Terms,
    force: Force,
    theatre: Theatre,
    cursor: Tile,
    /// The stack that has been picked up.
    lifted: Option<usize>,
}

impl Placing {
    pub(super) fn new(occasion: Rc<dyn Occasion>, seating: Seating, force: Force) -> Self {
        let (terms, encounter, cursor) =
            (occasion.terms(), occasion.encounter(&force), force.army[0].at);
        let theatre = Theatre::new(&encounter.battle(), encounter.staging);
        let mut placing = Self { occasion, seating, terms, force, theatre, cursor, lifted: None };
        if !placing.force.stands_in(placing.terms.camp) {
            placing.suggest(&mut Random::new(0));
            placing.show();
        }
        placing
    }

    fn suggest(&mut self, random: &mut Random) {
        let Terms { side, camp, ref rules, .. } = self.terms;
        deploy(&mut self.force, rules, side, camp, &self.theatre.shown.terrain, random);
        (self.cursor, self.lifted) = (self.force.army[0].at, None);
    }

    /// A stack that is picked up is shown where it would be put down.
    fn show(&mut self) {
        let mut shown = self.force.clone();
        if let Some(troop) = self.lifted {
            shown.place(troop, self.cursor, self.terms.camp);
        }
        self.theatre.cut_to(&self.occasion.encounter(&shown).battle());
    }

    fn pick_up_or_put_down(&mut self, shared: &mut Shared) {
        let sound = match self.lifted {
            Some(troop) if self.force.place(troop, self.cursor, self.terms.camp) => {
                self.lifted = None;
                Sound::March
            }
            Some(_) => Sound::MenuRefuse,
            None => {
                self.lifted = self.force.army.iter().position(|troop| troop.at == self.cursor);
                if self.lifted.is_some() { Sound::MenuChange } else { Sound::MenuRefuse }
            }
        };
        shared.mixer.play(sound);
    }
}

impl Scene for Placing {
    fn name(&self) -> String {
        "battle/placing".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(question) = self.seating.way_out(self.terms.side, shared) {
            return question;
        }
        self.seating.listen_to(self.terms.side, shared);
        self.theatre.pass_time();
        if READY.take(shared) {
            let next = Rc::clone(&self.occasion).march(self.force.clone(), self.seating, shared);
            let next = Next::Replace(next).confirmed(shared);
            return if self.terms.is_last { next } else { next.by_itself(Guard::Question, shared) };
        } else if SUGGEST.take(shared) {
            self.suggest(&mut Random::new(shared.seeds.seed()));
            shared.mixer.play(Sound::March);
        }
        // Over the whole field, so that the enemy can be looked at and no rock shuts the cursor in.
        steer(&mut self.cursor, shared);
        for action in shared.devices.menu_actions() {
            match action {
                MenuAction::Confirm => self.pick_up_or_put_down(shared),
                MenuAction::Back if self.lifted.take().is_some() => {
                    shared.mixer.play(Sound::MenuBack)
                }
                MenuAction::Back => {
                    self.occasion.remember(&self.force, shared);
                    shared.mixer.play(Sound::MenuBack);
                    return Next::Replace(Box::new(Shop::new(
                        Rc::clone(&self.occasion),
                        self.seating,
                    )));
                }
                _ => {}
            }
        }
        self.show();
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (battle, side) = (&self.theatre.shown, self.terms.side);
        let pointed = battle.stack_at(self.cursor);
        let enemy = pointed.filter(|&stack| battle.stacks[stack].side != side);
        let marks = Marks {
            open: self.terms.camp,
            danger: enemy.map(|enemy| battle.reach(enemy)).unwrap_or_default(),
            cursor: Some(self.cursor),
            chosen: self.lifted,
            ..Marks::default()
        };
        self.theatre.draw(canvas, &marks, shared.settings());
        canvas.banner(
            Msg::PLACING_TITLE.with("side", side_title(side, self.occasion.commanders())),
            14,
        );
        draw_goal(canvas, battle);
        if let Some(stack) = pointed {
            draw_card(canvas, battle, stack);
        }
        let go_on = if self.terms.is_last { Msg::TO_BATTLE } else { Msg::NEXT_PLAYER };
        canvas.button(go_on, GO_ON, false, READY.spot(shared));
        let advice = ground_text(battle, self.cursor).unwrap_or(Msg::PLACING_TEXT.into());
        draw_status(canvas, None, advice, Color::MIST);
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
        self.occasion.remember(&self.force, shared);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Camp)
    }

    fn face(&self, _: Option<usize>) -> Face {
        Face::Pointer
    }
}
