use std::sync::Arc;

use super::{Plan, Play};
use crate::audio::{Song, Sound};
use crate::games::quiz::flow::Memory;
use crate::games::quiz::rules::party::Skill;
use crate::games::quiz::rules::{Bank, HARDEST, Rules};
use crate::games::quiz::view::party::{FIRST_PODIUM, SETUP_MENU, draw_setup, skill_name};
use crate::input::{MenuAction, Seats};
use crate::stage::{Join, Next, Scene, Shared, asks_for_players, hands};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Text, cycle, cycle_option};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Start,
    Seat,
    Occupant,
    Difficulty,
    Players,
}

/// People sit down by pressing their button, and any other seat can have a bot.
pub(crate) struct Setup {
    plan: Plan,
    menu: Menu<Item>,
    /// The one that the menu is about.
    seat: usize,
}

impl Setup {
    pub(crate) fn new(bank: Bank, rules: Arc<Rules>, shared: &mut Shared) -> Self {
        let items = [Item::Start, Item::Seat, Item::Occupant, Item::Difficulty, Item::Players];
        let seat = (0..Seats::COUNT).find(|&seat| shared.company.get(seat).is_none() && seat > 0);
        Self {
            plan: Plan::new(bank, rules, shared),
            menu: Menu::new(items),
            seat: seat.unwrap_or(0),
        }
    }

    /// The press that seats someone does nothing else.
    fn seat_newcomers(&self, shared: &mut Shared) {
        for gesture in hands::gestures(0, shared) {
            let newcomer =
                gesture.device.filter(|&device| shared.company.seat_of(device).is_none());
            let Some(device) = newcomer.filter(|_| gesture.action == MenuAction::Confirm) else {
                continue;
            };
            if !shared.replace_lost_pad(gesture.press) {
                let Some(seat) = hands::seat_for(device, shared) else { continue };
                shared.seat_guest(seat, device);
            }
            shared.devices.consume(gesture.press);
            shared.mixer.play(Sound::Join);
        }
    }

    /// Who has a name and a hat for the evening leaves only on the join screen.
    fn change_occupant(&mut self, step: i32, shared: &mut Shared) {
        let bot = &mut self.plan.choices.bots[self.seat];
        match shared.company.get(self.seat) {
            Some(person) if person.is_regular => return shared.mixer.play(Sound::MenuRefuse),
            Some(_) => {
                shared.set_seat(self.seat, None);
                *bot = None;
            }
            None => *bot = cycle_option(*bot, step, &Skill::ALL),
        }
        shared.mixer.play(Sound::MenuChange);
    }

    fn adjust(&mut self, item: Item, step: i32, shared: &mut Shared) {
        let difficulty = &mut self.plan.choices.difficulty;
        match item {
            Item::Seat => self.seat = cycle(self.seat, step, Seats::COUNT),
            Item::Difficulty => {
                *difficulty = cycle(*difficulty as usize - 1, step, HARDEST as usize) as u32 + 1
            }
            Item::Occupant => return self.change_occupant(step, shared),
            Item::Start | Item::Players => return,
        }
        shared.mixer.play(Sound::MenuChange);
    }

    fn start(&self, shared: &mut Shared) -> Next {
        if self.plan.members(shared).len() < 2 {
            shared.mixer.play(Sound::MenuRefuse);
            return Next::Stay;
        }
        let mut choices = self.plan.choices;
        shared.company.people().for_each(|person| choices.bots[person.who.seat()] = None);
        shared.saves.update(|saved: &mut Memory| saved.party = choices);
        Next::open(Play::new(self.plan.clone(), shared), shared)
    }

    fn occupant(&self, shared: &Shared) -> Text {
        match (shared.company.get(self.seat), self.plan.choices.bots[self.seat]) {
            (Some(person), _) => person.who.label(),
            (None, Some(skill)) => Msg::BOT_OF_SKILL.with("skill", skill_name(skill)),
            (None, None) => Msg::NOBODY.into(),
        }
    }
}

impl Scene for Setup {
    fn name(&self) -> String {
        "quiz/party-setup".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        // It is the quiz's menu that takes in a new bank.
        if shared.devices.has_drop() {
            return Next::Pop(1);
        }
        self.seat_newcomers(shared);
        if asks_for_players(false, shared) {
            return Next::open(Join::new(shared), shared);
        }
        let podium = shared.devices.pointed().and_then(|item| item.checked_sub(FIRST_PODIUM));
        match (shared.navigate(&mut self.menu), podium) {
            (Some(Choice::Activate(_)), Some(seat)) => {
                self.seat = seat;
                self.change_occupant(1, shared);
            }
            (Some(Choice::Activate(Item::Start)), _) => return self.start(shared),
            (Some(Choice::Activate(Item::Players)), _) => {
                return Next::open(Join::new(shared), shared);
            }
            (Some(Choice::Activate(item)), _) => self.adjust(item, 1, shared),
            (Some(Choice::Adjust(item, step)), _) => self.adjust(item, step, shared),
            (Some(Choice::Back), _) => return Next::back(shared),
            (None, _) => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let marked =
            matches!(self.menu.focused(), Item::Seat | Item::Occupant).then_some(self.seat);
        draw_setup(canvas, &self.plan.members(shared), marked, shared);
        self.menu.draw(canvas, SETUP_MENU, |item| match item {
            Item::Start => Row::button(Msg::HINT_START),
            Item::Seat => Row::setting(Msg::PARTY_SEAT, self.seat as u32 + 1),
            Item::Occupant => Row::setting(Msg::PARTY_OCCUPANT, self.occupant(shared)),
            Item::Difficulty => Row::setting(Msg::DIFFICULTY, self.plan.choices.difficulty),
            Item::Players => Row::button(Msg::JOIN_OR_LEAVE),
        });
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::LeftRight, Msg::HINT_CHANGE),
            (Hint::Confirm, Msg::HINT_SELECT),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Studio)
    }
}
