use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::aiming::Aim;
use super::log::Log;
use super::muster::{Occasion, Verdict};
use super::orders::Orders;
use super::result::Aftermath;
use super::seating::{Post, Seating};
use super::steer;
use crate::audio::{Song, Sound};
use crate::base::Random;
use crate::games::battle::INFO;
use crate::games::battle::bot::{Skill, decide};
use crate::games::battle::bout::Bout;
use crate::games::battle::controls::{AUTO, HERO, LOG, NEXT, WAIT};
use crate::games::battle::rules::{Command, Event, Refusal, Side};
use crate::games::battle::view::{self, Marks, Theatre, side_title};
use crate::gfx::Color;
use crate::gfx::sprites::{ACT_AUTO, ACT_LOG, ACT_MENU, ACT_STRIKE, ACT_WAIT, INTENT_MELEE};
use crate::stage::{Face, GameInfo, Guard, Next, Question, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

pub(super) struct Fight {
    occasion: Rc<dyn Occasion>,
    seating: Seating,
    bout: Bout,
    theatre: Theatre,
    orders: Orders,
    /// The sides that the computer plays for a person.
    is_auto: [bool; 2],
    /// Set from the question that a surrender asks.
    gives_up: Rc<Cell<bool>>,
    /// Once the battle is over, though its last blows may still be showing.
    verdict: Option<Verdict>,
    /// For the computer's whims; the battle's dice are its own.
    random: Random,
}

impl Fight {
    pub(super) fn new(
        occasion: Rc<dyn Occasion>,
        bout: Bout,
        seating: Seating,
        shared: &mut Shared,
    ) -> Self {
        seating.take_seats(shared);
        Self {
            occasion,
            seating,
            theatre: Theatre::opening(&bout.battle, bout.encounter.staging),
            orders: Orders::new(&bout.battle),
            bout,
            is_auto: [false; 2],
            gives_up: Rc::default(),
            verdict: None,
            random: Random::new(shared.seeds.seed()),
        }
    }

    pub(super) fn on_auto(self) -> Self {
        Self { is_auto: [true; 2], ..self }
    }

    fn computer(&self) -> Option<Skill> {
        let side = self.bout.battle.side_to_act();
        let auto = self.is_auto[side as usize].then_some(Skill::Hard);
        match self.occasion.wire().map(RefCell::borrow) {
            Some(wire) => wire.computer_for(side).or(auto.filter(|_| wire.is_own(side))),
            None => self.bout.computer_for(side).or(auto),
        }
    }

    /// The commands that an online battle's log has, and that have not been shown.
    fn unshown(&self) -> Vec<Command> {
        let wire = self.occasion.wire().map(RefCell::borrow);
        let logged =
            wire.as_ref().and_then(|wire| wire.bout()?.commands.get(self.bout.commands.len()..));
        logged.unwrap_or_default().into()
    }

    /// Whether the next command is for another machine to give, or is on its way.
    fn awaits_the_log(&self) -> bool {
        let side = self.bout.battle.side_to_act();
        self.occasion.wire().map(RefCell::borrow).is_some_and(|wire| {
            wire.has_spoken(side)
                || !self.unshown().is_empty()
                || !wire.is_own(side) && self.computer().is_none()
        })
    }

    fn is_a_rivals_turn(&self) -> bool {
        self.occasion
            .wire()
            .is_some_and(|wire| !wire.borrow().is_own(self.bout.battle.side_to_act()))
    }

    /// Those of an online battle that are commanded from this machine.
    fn own_sides(&self) -> impl Iterator<Item = Side> {
        let is_own =
            |&side: &Side| self.occasion.wire().is_some_and(|wire| wire.borrow().is_own(side));
        Side::BOTH.into_iter().filter(is_own)
    }

    fn is_only_watching(&self) -> bool {
        self.occasion.wire().is_some() && self.own_sides().next().is_none()
    }

    fn awaits_a_person(&self) -> bool {
        self.theatre.is_idle()
            && self.computer().is_none()
            && self.bout.battle.outcome.is_none()
            && !self.awaits_the_log()
    }

    fn order(&mut self, command: Command, shared: &mut Shared) -> Result<(), Refusal> {
        let Some(wire) = self.occasion.wire() else { return self.carry_out(command, shared) };
        self.bout.clone().apply(command)?;
        wire.borrow_mut().order(self.bout.battle.side_to_act(), self.bout.commands.len(), command);
        Ok(())
    }

    fn carry_out(&mut self, command: Command, shared: &mut Shared) -> Result<(), Refusal> {
        let events = self.bout.apply(command)?;
        self.theatre.play(events);
        self.orders.aim = Aim::Stack;
        if events.iter().any(|event| matches!(event, Event::Round(_) | Event::Over(_))) {
            self.save(shared);
        }
        Ok(())
    }

    /// A result counts from the moment that the rules have it, so leaving cannot undo it.
    fn save(&mut self, shared: &mut Shared) {
        if self.bout.battle.outcome.is_none() {
            self.occasion.keep(&self.bout, shared);
        } else if self.verdict.is_none() {
            self.verdict = Some(self.occasion.conclude(&self.bout, shared));
            self.occasion.camp().keep_as_last(&self.bout, self.occasion.commanders(), shared);
        }
    }

    /// Its key hands a device's sides to the computer, and any press of that device takes them
    /// back. Returns whether a press was used up.
    fn switch_auto(&mut self, shared: &mut Shared) -> bool {
        let Some(post) =
            shared.devices.pressed().first().map(|&press| Post::of(press, &shared.devices))
        else {
            return false;
        };
        let is_own = Side::BOTH.map(|side| self.seating.admits(side, post, shared));
        let was_auto =
            is_own.into_iter().zip(self.is_auto).any(|(is_own, is_auto)| is_own && is_auto);
        if !was_auto && !AUTO.take(shared) {
            return false;
        }
        for side in Side::BOTH.into_iter().filter(|&side| is_own[side as usize]) {
            self.is_auto[side as usize] = !was_auto;
        }
        if is_own[self.bout.battle.side_to_act() as usize] {
            self.orders.take_aim(Aim::Stack, &self.bout.battle, shared);
        }
        shared.mixer.play(Sound::MenuChange);
        true
    }

    fn surrender_question(&self) -> Question {
        let (gives_up, side) = (Rc::clone(&self.gives_up), self.bout.battle.side_to_act());
        let seating = self.seating;
        let text =
            Msg::SURRENDER_QUESTION.with("side", side_title(side, self.occasion.commanders()));
        Question::new("battle/surrender", text, Msg::SURRENDER, move |_| {
            gives_up.set(true);
            Next::Pop(1)
        })
        .with_doorman(move |shared| { seating }.listen_to(side, shared))
    }

    fn take_orders(&mut self, shared: &mut Shared) -> Result<Next, Refusal> {
        match self.orders.take(&self.bout.battle, shared)? {
            _ if self.gives_up.take() => self.order(Command::Surrender, shared)?,
            Some(Command::Surrender) => return Ok(Next::open(self.surrender_question(), shared)),
            Some(command) => self.order(command, shared)?,
            None => {}
        }
        Ok(Next::Stay)
    }

    /// Shows what has happened, and then sees to whoever is next.
    fn go_on(&mut self, ticks: u32, shared: &mut Shared) -> Next {
        let (was_busy, unshown) = (!self.theatre.is_idle(), self.unshown());
        // The other machine may be showing the battle faster.
        let ticks = ticks * unshown.len().clamp(1, 8) as u32;
        (0..ticks).for_each(|_| self.theatre.tick(&self.bout.battle, &mut shared.mixer));
        match (self.theatre.is_idle(), self.bout.battle.outcome, self.computer()) {
            (false, ..) => {}
            (true, Some(_), _) => {
                self.save(shared);
                let (occasion, verdict) =
                    (Rc::clone(&self.occasion), self.verdict.unwrap_or(Verdict::Single));
                let result =
                    Aftermath::new(occasion, self.bout.clone(), self.seating, verdict, shared);
                return Next::Replace(Box::new(result)).by_itself(Guard::Ending, shared);
            }
            (true, None, _) if !unshown.is_empty() => {
                self.carry_out(unshown[0], shared).expect("the log's own battle has allowed it")
            }
            (true, None, _) if self.awaits_the_log() => {}
            (true, None, Some(skill)) => {
                let command = decide(skill, &self.bout.battle, &mut self.random);
                self.order(command, shared).expect("the computer asks only what is allowed");
            }
            (true, None, None) if was_busy => {
                self.orders.take_aim(Aim::Stack, &self.bout.battle, shared)
            }
            (true, None, None) => {}
        }
        Next::Stay
    }

    /// A battle that is resumed in another run does not know who had which device.
    fn offer_the_seat(&self, canvas: &mut Canvas, shared: &Shared) {
        let side = self.bout.battle.side_to_act();
        if self.seating.is_open(side, &shared.devices) && !self.orders.has_popup() {
            let name = side_title(side, self.occasion.commanders());
            canvas.begin_layer(canvas.age);
            view::draw_status(canvas, None, Msg::SEAT_FREE.with("side", name), Color::YELLOW);
        }
    }

    fn draw_buttons(&self, canvas: &mut Canvas, shared: &Shared) {
        let last = match self.orders.aim {
            Aim::Stack => (Hint::Pause, ACT_MENU, Msg::ACT_MENU.into()),
            _ => (Hint::Back, ACT_MENU, Msg::CANCEL.into()),
        };
        let for_all = [
            self.occasion.camp().speed_button(shared),
            (LOG.hint(shared), ACT_LOG, Msg::ACT_LOG.into()),
            last,
        ];
        if self.is_only_watching() {
            return view::draw_buttons(canvas, &for_all);
        }
        canvas.note_hints(&[
            (HERO.hint(shared), Msg::SHOP_HERO),
            (WAIT.hint(shared), Msg::ACT_WAIT),
            (AUTO.hint(shared), Msg::ACT_AUTO),
        ]);
        let orders = [
            (HERO.hint(shared), ACT_STRIKE, Msg::SHOP_HERO.into()),
            (WAIT.hint(shared), ACT_WAIT, Msg::ACT_WAIT.into()),
            (NEXT.hint(shared), INTENT_MELEE, Msg::ACT_TARGET.into()),
            (AUTO.hint(shared), ACT_AUTO, Msg::ACT_AUTO.into()),
        ];
        view::draw_buttons(canvas, &[&orders[..], &for_all].concat());
    }
}

impl Scene for Fight {
    fn name(&self) -> String {
        if self.orders.has_popup() { "battle/hero" } else { "battle/fight" }.into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        // Either side may use these three, whoever's turn it is.
        let ticks =
            if self.orders.has_popup() { 1 } else { self.occasion.camp().take_speed(shared) };
        if !self.orders.has_popup() {
            if LOG.take(shared) {
                return Next::open(Log::of(&self.bout), shared);
            } else if !self.is_only_watching() && self.switch_auto(shared) {
                return Next::Stay;
            }
        }
        let side = self.theatre.shown.side_to_act();
        // The hero's choices stand between the other player and the pause menu too.
        if self.seating.is_interrupted(side, shared) {
            self.orders = Orders::new(&self.bout.battle);
            shared.mixer.play(Sound::MenuBack);
        }
        self.seating.listen_to(side, shared);
        if !self.orders.has_popup() {
            steer(&mut self.orders.cursor, shared);
        }
        if self.awaits_a_person() {
            match self.take_orders(shared) {
                Ok(Next::Stay) => {}
                Ok(next) => return next,
                Err(_) => shared.mixer.play(Sound::MenuRefuse),
            }
        }
        self.go_on(ticks, shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (battle, is_aiming, cursor) =
            (&self.theatre.shown, self.awaits_a_person(), self.orders.cursor);
        let marks =
            if is_aiming { self.orders.aim.marks(battle, cursor) } else { Marks::default() };
        let pointed =
            battle.stack_at(cursor).filter(|_| is_aiming || shared.devices.pointer().is_some());
        view::draw_battle(
            canvas,
            &self.theatre,
            &marks,
            pointed,
            self.occasion.commanders(),
            shared,
        );
        self.own_sides().for_each(|side| view::mark_as_own(canvas, side));
        self.draw_buttons(canvas, shared);
        if is_aiming {
            self.orders.draw(canvas, battle);
            self.offer_the_seat(canvas, shared);
        } else if self.is_auto.contains(&true) {
            view::draw_status(canvas, None, Msg::AUTO_BATTLE.into(), Color::YELLOW);
        } else if self.theatre.is_idle() && self.is_a_rivals_turn() {
            let name = side_title(battle.side_to_act(), self.occasion.commanders());
            view::draw_status(canvas, None, Msg::RIVAL_THINKS.with("side", name), Color::YELLOW);
        } else {
            view::draw_status(canvas, None, self.theatre.news.clone(), Color::MIST);
        }
    }

    fn leave(&mut self, shared: &mut Shared) {
        self.occasion.camp().last_seating.set(Some(self.seating));
        self.save(shared);
    }

    fn song(&self) -> Option<Song> {
        self.theatre.song()
    }

    fn is_watched(&self) -> bool {
        true
    }

    /// Esc first gets out of the hero's choices, and out of an auto-battle.
    fn running_game(&self) -> Option<&'static GameInfo> {
        let is_at_rest = !self.orders.has_popup() && self.orders.aim == Aim::Stack;
        (is_at_rest && !self.is_auto.iter().all(|&is_auto| is_auto)).then_some(&INFO)
    }

    fn face(&self, _: Option<usize>) -> Face {
        Face::Pointer
    }
}
