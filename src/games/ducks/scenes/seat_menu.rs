use std::cell::RefCell;
use std::rc::Rc;

use crate::audio::Sound;
use crate::games::ducks::bot::Skill;
use crate::games::ducks::lineup::{Flag, Member};
use crate::games::ducks::rules::Player;
use crate::games::ducks::setup::{Chair, Setup};
use crate::games::ducks::view::{draw_portrait, tint_of};
use crate::gfx::SCREEN;
use crate::stage::{Next, Person, Pose, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle_option};

#[derive(Clone, Copy)]
enum Item {
    Pilot,
    Team,
}

/// Puts a bot in one seat, or the seat in a team.
pub(super) struct SeatMenu {
    setup: Rc<RefCell<Setup>>,
    player: Player,
    menu: Menu<Item>,
    /// To put back on cancelling.
    before: (Chair, Option<Person>),
}

impl SeatMenu {
    /// An open seat gets a bot at once, since that is nearly always the point.
    pub(super) fn new(setup: Rc<RefCell<Setup>>, player: Player, shared: &Shared) -> Self {
        let before = (setup.borrow().seats[player.index()], shared.company.get(player.index()));
        let is_person = before.1.is_some();
        if !is_person {
            setup.borrow_mut().seats[player.index()].bot.get_or_insert(Skill::Normal);
        }
        Self {
            setup,
            player,
            before,
            menu: Menu::new([Item::Pilot, Item::Team]).focused_on(is_person.into()),
        }
    }
}

impl Scene for SeatMenu {
    fn name(&self) -> String {
        "ducks/seat".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let chair = &mut self.setup.borrow_mut().seats[self.player.index()];
        match shared.navigate(&mut self.menu) {
            Some(Choice::Adjust(Item::Pilot, step)) => {
                shared.set_seat(self.player.index(), None);
                (chair.bot, chair.person) = (cycle_option(chair.bot, step, &Skill::ALL), None);
            }
            Some(Choice::Adjust(Item::Team, step)) => {
                chair.team = cycle_option(chair.team, step, &Flag::ALL)
            }
            Some(Choice::Activate(_)) => return Next::Pop(1).confirmed(shared),
            Some(Choice::Back) => {
                *chair = self.before.0;
                shared.set_seat(self.player.index(), self.before.1);
                return Next::back(shared);
            }
            None => return Next::Stay,
        }
        shared.mixer.play(Sound::MenuChange);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let setup = self.setup.borrow();
        let member = setup.lineup(&shared.company).find(self.player);
        let panel = canvas.eased(SCREEN.centred(360, 104 + self.menu.height()));
        canvas.tinted_panel(panel, tint_of(&member.unwrap_or(Member::alone(self.player))));
        canvas.write(
            Msg::SEAT.with("number", u32::from(self.player.number())),
            panel.row(8, 22),
            Style::TITLE,
        );
        let pose = if member.is_some() { Pose::Idle } else { Pose::Absent };
        draw_portrait(
            canvas.frame,
            &member.unwrap_or(Member::alone(self.player)),
            pose,
            (panel.centre_x(), panel.y + 100),
            canvas.age,
        );
        let pilot = match member.as_ref().map(Member::skill_name) {
            Some(Some(skill)) => Msg::BOT_OF_SKILL.with("skill", skill),
            Some(None) => Msg::PERSON.into(),
            None => Msg::NOBODY.into(),
        };
        let team: Text =
            setup.seats[self.player.index()].team.map_or(Msg::NO_TEAM.into(), Flag::name);
        self.menu.draw(canvas, panel, |item| match item {
            Item::Pilot => Row::setting(Msg::PILOT, pilot.clone()),
            Item::Team => Row::setting(Msg::TEAM, team.clone()),
        });
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::LeftRight, Msg::HINT_CHANGE),
            (Hint::Confirm, Msg::HINT_DONE),
            (Hint::Back, Msg::CANCEL),
        ]);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
