use super::aiming::{Aim, Step};
use super::book::{self, Book};
use super::log::Log;
use super::result::Aftermath;
use super::{Camp, steer};
use crate::audio::{Song, Sound};
use crate::base::{Random, Tile};
use crate::games::battle::INFO;
use crate::games::battle::bot::{Skill, decide};
use crate::games::battle::bout::Bout;
use crate::games::battle::controls::{AUTO, HERO, LOG, NEXT, SPEED, WAIT};
use crate::games::battle::rules::{Command, Event, Refusal, Tiles};
use crate::games::battle::scoring::Commanders;
use crate::games::battle::view::{self, Marks, Theatre};
use crate::gfx::Color;
use crate::gfx::sprites::{
    ACT_AUTO, ACT_LOG, ACT_MENU, ACT_SPEED, ACT_STRIKE, ACT_WAIT, INTENT_MELEE,
};
use crate::input::{MenuAction, Seats};
use crate::stage::{GameInfo, Guard, Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Msg};

pub(super) struct Fight {
    camp: Camp,
    bout: Bout,
    commanders: Commanders,
    theatre: Theatre,
    cursor: Tile,
    aim: Aim,
    book: Option<Book>,
    /// The computer plays for the people too.
    is_auto: bool,
    /// For the computer's whims; the battle's dice are its own.
    random: Random,
}

impl Fight {
    pub(super) fn new(camp: Camp, bout: Bout, shared: &mut Shared) -> Self {
        shared.seats = Seats::solo(&shared.devices);
        let (theatre, cursor) =
            (Theatre::new(&bout.battle), bout.battle.stacks[bout.battle.current()].at);
        let random = Random::new(shared.seeds.seed());
        let commanders = Commanders::next(bout.opponent.is_some(), shared);
        Self {
            camp,
            bout,
            commanders,
            theatre,
            cursor,
            aim: Aim::Stack,
            book: None,
            is_auto: false,
            random,
        }
    }

    fn computer(&self) -> Option<Skill> {
        self.bout
            .computer_for(self.bout.battle.side_to_act())
            .or(self.is_auto.then_some(Skill::Hard))
    }

    fn awaits_a_person(&self) -> bool {
        self.theatre.is_idle() && self.computer().is_none() && self.bout.battle.outcome.is_none()
    }

    fn order(&mut self, command: Command, shared: &mut Shared) -> Result<(), Refusal> {
        let events = self.bout.apply(command)?;
        self.theatre.play(events);
        self.aim = Aim::Stack;
        if events.iter().any(|event| matches!(event, Event::Round(_))) {
            self.save(shared);
        }
        Ok(())
    }

    fn save(&self, shared: &mut Shared) {
        let battle = self.bout.battle.outcome.is_none().then(|| self.bout.clone());
        self.camp.unfinished.borrow_mut().set(battle, &mut shared.saves);
    }

    /// Puts the cursor on the likeliest tile, unless the mouse has it.
    fn take_aim(&mut self, aim: Aim, shared: &Shared) {
        let battle = &self.bout.battle;
        let can_be_hit =
            |tile: &Tile| aim != Aim::Stack || battle.preview(Command::Attack(*tile)).is_ok();
        let likeliest = aim
            .stops(battle)
            .into_iter()
            .find(can_be_hit)
            .unwrap_or(battle.stacks[battle.current()].at);
        if shared.devices.pointer().is_none() && !matches!(aim, Aim::Destination { .. }) {
            self.cursor = likeliest;
        }
        self.aim = aim;
    }

    fn read_book(&mut self, mut book: Book, shared: &mut Shared) {
        match shared.navigate(&mut book) {
            Some(Choice::Activate(page)) if self.bout.battle.check_hero(page).is_ok() => {
                shared.mixer.play(Sound::MenuConfirm);
                return self.take_aim(page.map_or(Aim::Strike, Aim::Spell), shared);
            }
            Some(Choice::Activate(_)) => shared.mixer.play(Sound::MenuRefuse),
            Some(Choice::Back) => return shared.mixer.play(Sound::MenuBack),
            _ => {}
        }
        self.book = Some(book);
    }

    fn take_orders(&mut self, shared: &mut Shared) -> Result<(), Refusal> {
        if HERO.take(shared) {
            self.book = Some(book::open(&self.bout.battle));
            shared.mixer.play(Sound::MenuChange);
        } else if WAIT.take(shared) {
            return self.order(Command::Wait, shared);
        } else if NEXT.take(shared) {
            let stops = self.aim.stops(&self.bout.battle);
            let next =
                stops.iter().position(|&tile| tile == self.cursor).map_or(0, |place| place + 1);
            self.cursor = stops[next % stops.len()];
            shared.mixer.play(Sound::MenuMove);
        }
        let actions = shared.devices.menu_actions();
        if actions.contains(&MenuAction::Confirm) {
            match self.aim.step_at(&self.bout.battle, self.cursor)? {
                Step::Command(command) => self.order(command, shared)?,
                Step::Aim(aim) => self.take_aim(aim, shared),
            }
        } else if actions.contains(&MenuAction::Back) && self.aim != Aim::Stack {
            self.take_aim(Aim::Stack, shared);
            shared.mixer.play(Sound::MenuBack);
        }
        Ok(())
    }

    fn draw_buttons(&self, canvas: &mut Canvas, shared: &Shared) {
        let speed = Msg::ACT_SPEED.with("count", self.camp.choices.borrow().speed.factor());
        let last = match self.aim {
            Aim::Stack => (Hint::Pause, ACT_MENU, Msg::ACT_MENU.into()),
            _ => (Hint::Back, ACT_MENU, Msg::CANCEL.into()),
        };
        view::draw_buttons(
            canvas,
            &[
                (HERO.hint(shared), ACT_STRIKE, Msg::SHOP_HERO.into()),
                (WAIT.hint(shared), ACT_WAIT, Msg::ACT_WAIT.into()),
                (NEXT.hint(shared), INTENT_MELEE, Msg::ACT_TARGET.into()),
                (AUTO.hint(shared), ACT_AUTO, Msg::ACT_AUTO.into()),
                (SPEED.hint(shared), ACT_SPEED, speed),
                (LOG.hint(shared), ACT_LOG, Msg::ACT_LOG.into()),
                last,
            ],
        );
    }
}

impl Scene for Fight {
    fn name(&self) -> String {
        if self.book.is_some() { "battle/hero" } else { "battle/fight" }.into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        if let Some(book) = self.book.take() {
            self.read_book(book, shared);
            return Next::Stay;
        }
        if SPEED.take(shared) {
            let speed = self.camp.choices.borrow().speed.next();
            self.camp.choose(shared, |choices| choices.speed = speed);
            shared.mixer.play(Sound::MenuChange);
        } else if LOG.take(shared) {
            return Next::open(Log::of(&self.bout), shared);
        } else if AUTO.take(shared) || self.is_auto && !shared.devices.pressed().is_empty() {
            (self.is_auto, self.aim) = (!self.is_auto, Aim::Stack);
            shared.mixer.play(Sound::MenuChange);
            return Next::Stay;
        }
        steer(&mut self.cursor, Tiles::ALL, shared);
        if self.awaits_a_person() && self.take_orders(shared).is_err() {
            shared.mixer.play(Sound::MenuRefuse);
        }
        let was_busy = !self.theatre.is_idle();
        for _ in 0..self.camp.choices.borrow().speed.factor() {
            self.theatre.tick(&self.bout.battle, &mut shared.mixer);
        }
        match (self.theatre.is_idle(), self.bout.battle.outcome, self.computer()) {
            (false, ..) => {}
            (true, Some(_), _) => {
                let result =
                    Aftermath::new(self.camp.clone(), self.bout.clone(), self.commanders, shared);
                return Next::Replace(Box::new(result)).by_itself(Guard::Ending, shared);
            }
            (true, None, Some(skill)) => {
                let command = decide(skill, &self.bout.battle, &mut self.random);
                self.order(command, shared).expect("the computer asks only what is allowed");
            }
            (true, None, None) if was_busy => self.take_aim(Aim::Stack, shared),
            (true, None, None) => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (battle, is_aiming) = (&self.theatre.shown, self.awaits_a_person());
        let marks = if is_aiming { self.aim.marks(battle, self.cursor) } else { Marks::default() };
        let pointed = battle
            .stack_at(self.cursor)
            .filter(|_| is_aiming || shared.devices.pointer().is_some());
        view::draw_battle(canvas, &self.theatre, &marks, pointed, self.commanders, shared);
        self.draw_buttons(canvas, shared);
        match &self.book {
            Some(book) => book::draw(canvas, book, battle),
            None if is_aiming => self.aim.draw(canvas, battle, self.cursor),
            None if self.is_auto => {
                view::draw_status(canvas, None, Msg::AUTO_BATTLE.into(), Color::YELLOW)
            }
            None => view::draw_status(canvas, None, self.theatre.news.clone(), Color::MIST),
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.save(shared);
    }

    fn song(&self) -> Option<Song> {
        self.theatre.shown.outcome.is_none().then_some(Song::Battle)
    }

    /// Esc first gets out of the hero's choices, and out of an auto-battle.
    fn running_game(&self) -> Option<&'static GameInfo> {
        (self.book.is_none() && self.aim == Aim::Stack && !self.is_auto).then_some(&INFO)
    }
}
