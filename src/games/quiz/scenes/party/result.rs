use super::{Plan, Play};
use crate::audio::Song;
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::quiz::rules::party::Party;
use crate::games::quiz::view::party::{Member, Staging, draw_result};
use crate::gfx::Rect;
use crate::stage::{Confetti, Next, Scene, Shared, draw_score_glance};
use crate::ui::{Canvas, Choice, Menu, Msg, Row};

const CONFETTI_FOR: Tick = 5 * TICKS_PER_SECOND;
const MENU: Rect = Rect::new(458, 218, 176, 0);
const GLANCE: Rect = Rect::new(458, 282, 176, 58);

#[derive(Clone, Copy)]
enum Item {
    Rematch,
    GoOn,
}

pub(super) struct Placings {
    /// For a rematch, where one is offered.
    plan: Option<Plan>,
    party: Party,
    members: Vec<Member>,
    menu: Menu<Item>,
    confetti: Confetti,
    age: Tick,
}

impl Placings {
    pub(super) fn new(plan: Option<Plan>, party: Party, members: Vec<Member>) -> Self {
        let rematch = plan.as_ref().map(|_| Item::Rematch);
        let menu = Menu::new(rematch.into_iter().chain([Item::GoOn]));
        Self { plan, party, members, menu, confetti: Confetti::default(), age: 0 }
    }
}

impl Scene for Placings {
    fn name(&self) -> String {
        "quiz/party-result".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.age = self.age.saturating_add(1);
        self.confetti.tick(self.age < CONFETTI_FOR);
        match (shared.navigate(&mut self.menu), &self.plan) {
            (Some(Choice::Activate(Item::Rematch)), Some(plan)) => {
                Next::Replace(Box::new(Play::new(plan.clone(), shared))).confirmed(shared)
            }
            (Some(Choice::Activate(_) | Choice::Back), _) => Next::leave_match(shared),
            (Some(Choice::Adjust(..)) | None, _) => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (party, members, flashes) = (&self.party, &self.members, shared.settings().flashes);
        let staging = Staging { party, members, leader: party.winner(), flashes };
        draw_result(canvas, staging, &self.confetti);
        let panel = canvas.eased(Rect { height: self.menu.height(), ..MENU });
        canvas.panel(panel);
        self.menu.draw(canvas, panel, |item| match item {
            Item::Rematch => Row::button(Msg::REMATCH),
            Item::GoOn => Row::button(Msg::HINT_GO_ON),
        });
        draw_score_glance(canvas, shared, &[GLANCE]);
        canvas.menu_hints(Msg::BACK);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Studio)
    }
}
