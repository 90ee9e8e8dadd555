//! A handicap for each duck of the line-up.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

use crate::audio::Sound;
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::{MAX_HANDICAP, Player, Rules};
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::{draw_portrait, tint_of};
use crate::gfx::SCREEN;
use crate::stage::{Next, Pose, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

/// With nobody seated yet, it offers so many seats.
const FIRST_SEATS: usize = 4;

pub(super) struct Handicaps {
    setup: Rc<RefCell<Setup>>,
    base: Arc<Rules>,
    menu: Menu<Member>,
}

impl Handicaps {
    pub(super) fn new(setup: Rc<RefCell<Setup>>, base: &Arc<Rules>, shared: &Shared) -> Self {
        let lineup = setup.borrow().proposal(&shared.company, base).lineup;
        let is_listed = |player: &Player| {
            lineup.players().contains(player)
                || lineup.people().next().is_none() && player.index() < FIRST_SEATS
        };
        let menu = Menu::new(
            Player::ALL.into_iter().filter(is_listed).map(|player| lineup.member(player)),
        );
        Self { setup, base: Arc::clone(base), menu }
    }

    fn steps_of(&self, member: &Member) -> i32 {
        self.setup.borrow().house.handicap_of(member, &self.base)
    }
}

fn describe(steps: i32) -> Text {
    match steps {
        0 => Msg::NO_HANDICAP.into(),
        1.. => Msg::HANDICAP_HEARTS.with("count", steps.unsigned_abs()),
        _ => Msg::HANDICAP_SLOWER.with("count", steps.unsigned_abs()),
    }
}

impl Scene for Handicaps {
    fn name(&self) -> String {
        "ducks/handicaps".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let (member, step) = match shared.navigate(&mut self.menu) {
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Activate(member)) => (member, 1),
            Some(Choice::Adjust(member, step)) => (member, step),
            None => return Next::Stay,
        };
        let (place, count) = (self.steps_of(&member) + MAX_HANDICAP, 2 * MAX_HANDICAP + 1);
        let steps = cycle(place as usize, step, count as usize) as i32 - MAX_HANDICAP;
        self.setup.borrow_mut().house.set_handicap(&member, steps, &self.base);
        shared.mixer.play(Sound::MenuChange);
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let member = self.menu.focused();
        let panel = canvas.eased(SCREEN.centred(420, 104 + self.menu.height()));
        canvas.tinted_panel(panel, tint_of(&member));
        canvas.write(Msg::HANDICAPS, panel.row(8, 22), Style::TITLE);
        let pose = match self.steps_of(&member) {
            0 => Pose::Idle,
            1.. => Pose::Cheering,
            _ => Pose::Sad,
        };
        draw_portrait(canvas.frame, &member, pose, (panel.centre_x(), panel.y + 100), canvas.age);
        self.menu
            .draw(canvas, panel, |one| Row::setting(one.name(), describe(self.steps_of(&one))));
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::LeftRight, Msg::HINT_CHANGE),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
