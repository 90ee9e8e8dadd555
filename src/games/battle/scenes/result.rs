use std::rc::Rc;

use super::fight::Fight;
use super::log::Log;
use super::muster::{Occasion, Verdict};
use super::replay::Replay;
use super::seating::Seating;
use crate::audio::{Song, Sound};
use crate::games::battle::bout::Bout;
use crate::games::battle::campaign::{Campaign, Spoils};
use crate::games::battle::rules::{Event, Outcome, Side, Ware};
use crate::games::battle::view::{
    Theatre, draw_casualties, record_text, sentences, side_title, ware_name, ware_picture,
};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::stage::{Next, Scene, Shared, draw_score_glance};
use crate::ui::{Canvas, Choice, Menu, Msg, Row, Style, Text};

/// On either side of the menu.
const WINGS: [Rect; 2] = [Rect::new(18, 232, 176, 84), Rect::new(446, 232, 176, 84)];
const CASUALTIES: Rect = Rect::new(78, 44, 484, 182);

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
    /// The field as the battle has left it.
    theatre: Theatre,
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
        let is_own = |side| occasion.wire().is_none_or(|wire| wire.borrow().is_own(side));
        let is_a_rivals = |side: Side| !is_own(side) && is_own(side.other());
        let has_a_person_won = matches!(bout.battle.outcome, Some(Outcome::Won(side)) if bout.computer_for(side).is_none() && !is_a_rivals(side));
        shared.mixer.play(if has_a_person_won { Sound::Victory } else { Sound::Defeat });
        let ways_on: &[Item] = match verdict {
            Verdict::Single if !shared.is_on_playlist => &[Item::Rematch, Item::NewArmy],
            Verdict::Single | Verdict::Online | Verdict::CampaignWin(_) => &[Item::GoOn],
            Verdict::CampaignLoss => &[Item::Retry, Item::NewArmy],
        };
        let menu = Menu::new([ways_on, &[Item::Replay, Item::Log]].concat());
        Self {
            occasion,
            theatre: Theatre::afterwards(&bout.battle, bout.encounter.staging),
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

    /// `None` where an army has simply been destroyed.
    fn reason(&self) -> Option<Text> {
        let battle = &self.bout.battle;
        let Some(Outcome::Won(winner)) = battle.outcome else { return None };
        let loser = winner.other();
        if self.bout.history.contains(&Event::Surrendered(loser)) {
            Some(Msg::LOG_SURRENDERED.with("side", side_title(loser, self.occasion.commanders())))
        } else if battle.stacks.iter().any(|stack| stack.is_vital && stack.has_fallen()) {
            Some(Msg::CROWN_HAS_FALLEN.into())
        } else {
            let is_standing = battle.living(loser).any(|stack| battle.stacks[stack].fights);
            is_standing.then(|| Msg::TIME_HAS_RUN_OUT.into())
        }
    }

    fn draw_headline(&self, canvas: &mut Canvas) {
        canvas.banner(self.headline(), 16);
        if let Some(text) = self.reason() {
            let tag = SCREEN.row(30, 13).centred(canvas.measure(&text, Style::BODY) + 12, 13);
            canvas.rounded(tag, Color::INK);
            canvas.write(text, tag, Style::BODY.centred());
        }
    }

    fn draw_casualties(&self, canvas: &mut Canvas, shared: &Shared) {
        let commanders = self.occasion.commanders();
        let captions = Side::BOTH.map(|side| {
            let record = commanders.of(side).and_then(|who| record_text(who, shared));
            (side_title(side, commanders), record)
        });
        draw_casualties(canvas, &self.bout.battle, captions, canvas.eased(CASUALTIES));
    }

    fn draw_wings(&self, canvas: &mut Canvas, shared: &Shared) {
        let wings = WINGS.map(|wing| canvas.eased(Rect { height: self.menu.height(), ..wing }));
        let (text, tint) = match self.verdict {
            Verdict::Single | Verdict::Online => return draw_score_glance(canvas, shared, &WINGS),
            Verdict::CampaignWin(Spoils { gold, mended, wares }) => {
                draw_new_wares(canvas, wares, wings[1]);
                let gold = (gold > 0).then(|| Msg::SPOILS_GOLD.with("amount", Text::Grouped(gold)));
                let mended =
                    (mended > 0).then(|| Msg::SPOILS_MENDED.with("count", Text::Grouped(mended)));
                (sentences(gold.into_iter().chain(mended)), Tint::GOLD)
            }
            Verdict::CampaignLoss => (Some(Msg::NOTHING_LOST.into()), Tint::SLATE),
        };
        if let Some(text) = text {
            canvas.tinted_panel(wings[0], tint);
            canvas.paragraph(
                text,
                wings[0].inset(8, 5),
                Style::BODY.color(Color::YELLOW).centred(),
            );
        }
    }
}

fn draw_new_wares(canvas: &mut Canvas, wares: &[Ware], panel: Rect) {
    if wares.is_empty() {
        return;
    }
    let (rules, list) = (&Campaign::built_in().rules, panel.inset(10, 6));
    canvas.tinted_panel(panel, Tint::GOLD);
    canvas.write(Msg::NEW_IN_THE_SHOP, list.row(0, 14), Style::BODY.color(Color::YELLOW));
    for (index, &ware) in (0..).zip(wares) {
        let row = list.row(16 + 23 * index, 23);
        canvas.frame.draw_centred(ware_picture(ware, rules, Side::Left), row.column(0, 20));
        canvas.write(ware_name(ware, rules), row.after(26), Style::HEADING);
    }
}

impl Scene for Aftermath {
    fn name(&self) -> String {
        "battle/result".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.theatre.pass_time();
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
                    Verdict::Online | Verdict::CampaignWin(_) | Verdict::CampaignLoss => {
                        Next::back(shared)
                    }
                };
            }
            Some(Choice::Adjust(..)) | None => return Next::Stay,
        };
        commanders.keep_the_turn(shared);
        Next::Replace(scene).confirmed(shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        self.theatre.draw_as_scenery(canvas);
        self.draw_headline(canvas);
        self.draw_casualties(canvas, shared);
        let panel = canvas.eased(SCREEN.row(WINGS[0].y, self.menu.height()).inset(200, 0));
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
        canvas.menu_hints(Msg::BACK);
    }

    fn song(&self) -> Option<Song> {
        None
    }
}
