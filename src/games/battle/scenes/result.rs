use std::rc::Rc;

use super::fight::Fight;
use super::log::Log;
use super::muster::{Occasion, Verdict};
use super::replay::Replay;
use super::seating::Seating;
use crate::audio::{Song, Sound};
use crate::games::battle::bout::Bout;
use crate::games::battle::campaign::Spoils;
use crate::games::battle::rules::{Outcome, Side};
use crate::games::battle::view::{
    Backdrop, draw_casualties, draw_rider, hooves, mount_of, record_text, sentences, side_title,
    to_the_end,
};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::stage::{Next, Scene, Shared, draw_score_glance};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text};

/// On either side of the menu.
const WINGS: [Rect; 2] = [Rect::new(14, 248, 176, 84), Rect::new(450, 248, 176, 84)];

#[derive(Clone, Copy)]
enum Item {
    Rematch,
    Retry,
    NewArmy,
    Replay,
    Log,
    GoOn,
}

pub(super) struct Aftermath {
    occasion: Rc<dyn Occasion>,
    bout: Bout,
    seating: Seating,
    verdict: Verdict,
    backdrop: Backdrop,
    menu: Menu<Item>,
}

impl Aftermath {
    pub(super) fn new(
        occasion: Rc<dyn Occasion>,
        bout: Bout,
        seating: Seating,
        verdict: Verdict,
        shared: &mut Shared,
    ) -> Self {
        let has_a_person_won = matches!(bout.battle.outcome, Some(Outcome::Won(side)) if bout.computer_for(side).is_none());
        shared.mixer.play(if has_a_person_won { Sound::Victory } else { Sound::Defeat });
        let ways_on: &[Item] = match verdict {
            Verdict::Single if !shared.is_on_playlist => &[Item::Rematch, Item::NewArmy],
            Verdict::Single | Verdict::CampaignWin(_) => &[Item::GoOn],
            Verdict::CampaignLoss => &[Item::Retry, Item::NewArmy],
        };
        let menu = Menu::new([ways_on, &[Item::Replay, Item::Log]].concat());
        Self {
            occasion,
            backdrop: Backdrop::new(bout.encounter.staging.scenery),
            bout,
            seating,
            verdict,
            menu,
        }
    }

    fn headline(&self) -> Text {
        match (self.bout.battle.outcome, self.bout.encounter.opponent) {
            (Some(Outcome::Won(side)), None) => {
                Msg::SIDE_WINS.with("side", side_title(side, self.occasion.commanders()))
            }
            (Some(Outcome::Won(Side::Left)), _) => Msg::VICTORY.into(),
            (Some(Outcome::Won(Side::Right)), _) => Msg::DEFEAT.into(),
            _ => Msg::DRAW.into(),
        }
    }

    fn draw_side(&self, canvas: &mut Canvas, side: Side, shared: &Shared) {
        let (mount, commanders) =
            (mount_of(self.bout.encounter.staging.rider(side)), self.occasion.commanders());
        let has_won = self.bout.battle.outcome == Some(Outcome::Won(side));
        let pose =
            if has_won { mount.cheer.at(canvas.age) } else { to_the_end(mount.defeat, canvas.age) };
        draw_rider(canvas.frame, pose, side, hooves(side));
        let record = commanders.of(side).and_then(|who| record_text(who, shared));
        let room = canvas.eased(Rect::new(if side == Side::Left { 78 } else { 324 }, 44, 238, 178));
        draw_casualties(
            canvas,
            &self.bout.battle,
            side,
            side_title(side, commanders),
            record,
            room,
        );
    }

    fn draw_wings(&self, canvas: &mut Canvas, shared: &Shared) {
        let (text, tint) = match self.verdict {
            Verdict::Single => return draw_score_glance(canvas, shared, &WINGS),
            Verdict::CampaignWin(Spoils { gold, mended }) => {
                let gold = (gold > 0).then(|| Msg::SPOILS_GOLD.with("amount", Text::Grouped(gold)));
                let mended =
                    (mended > 0).then(|| Msg::SPOILS_MENDED.with("count", Text::Grouped(mended)));
                (sentences(gold.into_iter().chain(mended)), Tint::GOLD)
            }
            Verdict::CampaignLoss => (Some(Msg::NOTHING_LOST.into()), Tint::SLATE),
        };
        if let Some(text) = text {
            let panel = canvas.eased(WINGS[0].row(0, 64));
            canvas.tinted_panel(panel, tint);
            canvas.paragraph(text, panel.inset(8, 5), Style::BODY.color(Color::YELLOW).centred());
        }
    }
}

impl Scene for Aftermath {
    fn name(&self) -> String {
        "battle/result".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let commanders = self.occasion.commanders();
        let scene: Box<dyn Scene> = match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(Item::Rematch | Item::Retry)) => {
                let bout = Bout::new(self.bout.encounter.clone(), shared.seeds.seed());
                Box::new(Fight::new(Rc::clone(&self.occasion), bout, self.seating, shared))
            }
            Some(Choice::Activate(Item::NewArmy)) => self.occasion.again(self.seating, shared),
            Some(Choice::Activate(Item::Replay)) => {
                return Next::open(
                    Replay::new(self.occasion.camp().clone(), &self.bout, commanders),
                    shared,
                );
            }
            Some(Choice::Activate(Item::Log)) => return Next::open(Log::of(&self.bout), shared),
            Some(Choice::Activate(Item::GoOn) | Choice::Back) => {
                return match self.verdict {
                    Verdict::Single => Next::leave_match(shared),
                    Verdict::CampaignWin(_) | Verdict::CampaignLoss => Next::back(shared),
                };
            }
            Some(Choice::Adjust(..)) | None => return Next::Stay,
        };
        commanders.keep_the_turn(shared);
        Next::Replace(scene).confirmed(shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.backdrop.draw(canvas.frame, canvas.age);
        self.backdrop.draw_weather(canvas.frame, canvas.age);
        canvas.banner(self.headline(), 22);
        Side::BOTH.into_iter().for_each(|side| self.draw_side(canvas, side, shared));
        let panel = canvas.eased(SCREEN.row(228, self.menu.height()).inset(200, 0));
        canvas.panel(panel);
        self.menu.draw(canvas, panel, |item| {
            Row::button(match item {
                Item::Rematch => Msg::REMATCH,
                Item::Retry => Msg::RETRY,
                Item::NewArmy => Msg::CHANGE_ARMY,
                Item::Replay => Msg::WATCH_AGAIN,
                Item::Log => Msg::ACT_LOG,
                Item::GoOn => Msg::HINT_GO_ON,
            })
        });
        self.draw_wings(canvas, shared);
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_SELECT),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn song(&self) -> Option<Song> {
        None
    }
}
