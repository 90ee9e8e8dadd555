//! A game that has ended, and what the screens that follow one have in common.

use std::collections::BTreeMap;

use super::SharedMemory;
use super::game_over::GameOver;
use super::play::Play;
use super::report_card::ReportCard;
use super::results::Results;
use crate::audio::{Mixer, Sound};
use crate::base::Tick;
use crate::games::potions::plan::Plan;
use crate::games::potions::records::Best;
use crate::games::potions::rules::{Kind, Room, World};
use crate::games::potions::scoring::SCORING;
use crate::games::potions::view::{grand_bottle, recipe_name};
use crate::gfx::sprites::{GRADE_STAR, MASTER, POTION_RAYS};
use crate::gfx::{Color, Rect, Tint};
use crate::input::MenuAction;
use crate::stage::{Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

/// Between one star and the next.
const STAR_BEAT: Tick = 22;

#[derive(Clone, Copy)]
pub(super) enum Face {
    Kind = 0,
    Blinking = 1,
    Talking = 2,
    Proud = 3,
    Dismayed = 4,
}

/// Behind the counter, at the left.
pub(super) fn draw_master(canvas: &mut Canvas, face: Face) {
    canvas.frame.stand(MASTER.frame(face as u32), (60, 218));
}

pub(super) struct Aftermath {
    pub(super) plan: Plan,
    pub(super) world: World,
    pub(super) room: Room,
    /// How many of each recipe.
    pub(super) brewed: BTreeMap<usize, u32>,
    /// The recipes that are new to the book.
    pub(super) discovered: Vec<usize>,
    pub(super) memory: SharedMemory,
}

impl Aftermath {
    /// `best` is the record from before this game.
    pub(super) fn shown(self, best: Best, shared: &mut Shared) -> Next {
        let scene: Box<dyn Scene> = match self.plan.variant.kind {
            Kind::Solo(_) => Box::new(GameOver::new(self, best, &mut shared.mixer)),
            Kind::Lesson(lesson) => Box::new(ReportCard::new(self, lesson, &mut shared.mixer)),
            Kind::Coop | Kind::Versus => Box::new(Results::new(self, &mut shared.mixer)),
        };
        Next::Replace(scene).by_itself(Guard::Ending, shared)
    }

    /// Another game like it, for the same crew or for whoever's turn it is.
    pub(super) fn again(&self, shared: &mut Shared) -> Next {
        let mut plan = self.plan.clone();
        for (player, member) in plan.crew.iter_mut().enumerate() {
            member.auto = self.world.seat(player).1.auto;
            if matches!(plan.variant.kind, Kind::Solo(_)) && member.bot.is_none() {
                member.who = shared.whose_turn(&SCORING)[0];
            }
        }
        Next::Replace(Box::new(Play::new(plan, &self.memory, shared))).confirmed(shared)
    }

    /// For a screen that offers nothing but playing again and leaving.
    pub(super) fn again_or_leave(&self, shared: &mut Shared) -> Next {
        match shared.devices.menu_actions().first() {
            Some(MenuAction::Confirm) if shared.is_on_playlist => Next::Pop(1).confirmed(shared),
            Some(MenuAction::Confirm) => self.again(shared),
            Some(MenuAction::Back) => Next::leave_match(shared),
            _ => Next::Stay,
        }
    }

    pub(super) fn draw_hints(canvas: &mut Canvas, shared: &Shared) {
        let go_on = if shared.is_on_playlist { Msg::HINT_GO_ON } else { Msg::PLAY_AGAIN };
        canvas.hints(&[(Hint::Confirm, go_on), (Hint::Back, Msg::BACK)]);
    }

    /// On a plate 48 pixels high, if there are any.
    pub(super) fn draw_discoveries(&self, canvas: &mut Canvas, plate: Rect) {
        if self.discovered.is_empty() {
            return;
        }
        let (rules, shown) = (&self.world.rules, &self.discovered[..self.discovered.len().min(4)]);
        canvas.tinted_panel(plate, Tint::GREEN);
        for (place, &recipe) in (0..).zip(shown) {
            canvas
                .frame
                .draw_centred(grand_bottle(rules, recipe), plate.column(6 + 26 * place, 32));
        }
        let words = plate.after(18 + 26 * shown.len() as i32).inset(4, 0);
        canvas.write(Msg::NEW_IN_THE_BOOK, words.row(6, 18), Style::HEADING.color(Color::LIME));
        let mut names: Vec<_> = shown.iter().map(|&recipe| recipe_name(rules, recipe)).collect();
        let more = (self.discovered.len() - shown.len()) as u32;
        names.extend((more > 0).then(|| Msg::AND_MORE.with("count", more)));
        canvas.write(Text::List(names), words.row(26, 14), Style::BODY);
    }
}

/// `age` is the screen's.
pub(super) fn sound_stars(earned: &[bool], age: Tick, mixer: &mut Mixer) {
    if (0..earned.len()).any(|star| earned[star] && age == lands_at(star)) {
        mixer.play(Sound::Star);
    }
}

fn lands_at(star: usize) -> Tick {
    STAR_BEAT * (star as Tick + 1)
}

/// The stars that are earned drop into their sockets one after another.
pub(super) fn draw_star(canvas: &mut Canvas, star: usize, is_earned: bool, socket: Rect) {
    canvas.frame.draw_centred(GRADE_STAR.frame(1), socket);
    let early = lands_at(star) as i32 - canvas.age.min(1000) as i32;
    if is_earned && early < 8 {
        if (-12..=0).contains(&early) {
            canvas.frame.draw_centred(POTION_RAYS.at(canvas.age), socket);
        }
        canvas.frame.draw_centred(GRADE_STAR.frame(0), socket.moved(0, -early.max(0).pow(2) / 2));
    }
}
