use std::sync::Arc;

use super::Camp;
use super::fight::Fight;
use super::log::Log;
use super::shop::Shop;
use crate::audio::{Song, Sound};
use crate::games::battle::bout::Bout;
use crate::games::battle::rules::{Outcome, Side};
use crate::games::battle::scoring::Commanders;
use crate::games::battle::view::{cast_of, draw_scenery, hero_cast, side_title, tint_of};
use crate::gfx::sprites::MARK_SKULL;
use crate::gfx::{Color, Rect, SCREEN};
use crate::stage::{Next, Scene, Shared, draw_score_glance};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text};

#[derive(Clone, Copy)]
enum Item {
    Rematch,
    NewArmy,
    Log,
    GoOn,
}

pub(super) struct Aftermath {
    camp: Camp,
    bout: Bout,
    commanders: Commanders,
    menu: Menu<Item>,
}

impl Aftermath {
    pub(super) fn new(camp: Camp, bout: Bout, commanders: Commanders, shared: &mut Shared) -> Self {
        let has_a_person_won = matches!(bout.battle.outcome, Some(Outcome::Won(side)) if bout.computer_for(side).is_none());
        shared.mixer.play(if has_a_person_won { Sound::Victory } else { Sound::Defeat });
        shared.report(&commanders.report(&bout));
        let menu = match shared.is_on_playlist {
            true => Menu::new([Item::GoOn, Item::Log]),
            false => Menu::new([Item::Rematch, Item::NewArmy, Item::Log]),
        };
        Self { camp, bout, commanders, menu }
    }

    fn headline(&self) -> Text {
        match (self.bout.battle.outcome, self.bout.opponent) {
            (Some(Outcome::Won(side)), None) => {
                Msg::SIDE_WINS.with("side", side_title(side, self.commanders))
            }
            (Some(Outcome::Won(Side::Left)), _) => Msg::VICTORY.into(),
            (Some(Outcome::Won(Side::Right)), _) => Msg::DEFEAT.into(),
            _ => Msg::DRAW.into(),
        }
    }

    fn draw_casualties(&self, canvas: &mut Canvas, side: Side, panel: Rect) {
        let (battle, cast, tint) = (&self.bout.battle, hero_cast(side), tint_of(side));
        canvas.tinted_panel(panel, tint);
        let has_won = battle.outcome == Some(Outcome::Won(side));
        let hero = if has_won {
            cast.attack.frame(canvas.age / 12)
        } else {
            cast.death.frame((canvas.age / 12).min(3))
        };
        canvas
            .frame
            .draw_centred(hero.tinted(tint).mirrored(side == Side::Right), panel.column(8, 56));
        let list = panel.inset(8, 6).after(62);
        canvas.write(
            Msg::CASUALTIES.with("side", side_title(side, self.commanders)),
            list.row(0, 14),
            Style::BODY.color(Color::YELLOW),
        );
        let stacks: Vec<_> =
            battle.stacks.iter().filter(|stack| stack.side == side).take(12).collect();
        let height = ((list.height - 16) / stacks.len() as i32).min(26);
        for (index, stack) in (0..).zip(stacks) {
            let (row, unit) =
                (list.row(16 + index * height, height), &battle.rules.units[stack.unit]);
            if height >= 20 {
                canvas
                    .frame
                    .draw_centred(cast_of(unit.look).face.frame(0).tinted(tint), row.column(0, 20));
            }
            canvas.write(unit.name(), row.column(24, 84), Style::BODY);
            let (all, lost) = (stack.starting_count(), stack.starting_count() - stack.count());
            let figures =
                Msg::LOST_OF.with("lost", Text::Grouped(lost)).with("all", Text::Grouped(all));
            let color = if lost == 0 { Color::ASH } else { Color::CORAL };
            canvas.write(figures, row.inset(14, 0).after(96), Style::BODY.color(color).right());
            if !stack.is_alive() {
                canvas.frame.draw_centred(MARK_SKULL, row.after(row.width - 10));
            }
        }
    }
}

impl Scene for Aftermath {
    fn name(&self) -> String {
        "battle/result".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        let scene: Box<dyn Scene> = match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(Item::Rematch)) => {
                self.commanders.keep_the_turn(shared);
                let Bout { battle, forces, opponent, .. } = &self.bout;
                let bout = Bout::new(
                    Arc::clone(&battle.rules),
                    forces.clone(),
                    Default::default(),
                    *opponent,
                    shared.seeds.seed(),
                );
                Box::new(Fight::new(self.camp.clone(), bout, shared))
            }
            Some(Choice::Activate(Item::NewArmy)) => {
                self.commanders.keep_the_turn(shared);
                Box::new(Shop::first(self.camp.clone()))
            }
            Some(Choice::Activate(Item::Log)) => return Next::open(Log::of(&self.bout), shared),
            Some(Choice::Activate(Item::GoOn) | Choice::Back) => return Next::leave_match(shared),
            Some(Choice::Adjust(..)) | None => return Next::Stay,
        };
        Next::Replace(scene).confirmed(shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        draw_scenery(canvas.frame, canvas.age);
        canvas.banner(self.headline(), 34);
        for (side, x) in [(Side::Left, 14), (Side::Right, 324)] {
            self.draw_casualties(canvas, side, canvas.eased(Rect::new(x, 62, 302, 176)));
        }
        let panel = canvas.eased(SCREEN.row(248, self.menu.height()).inset(200, 0));
        canvas.panel(panel);
        self.menu.draw(canvas, panel, |item| {
            Row::button(match item {
                Item::Rematch => Msg::REMATCH,
                Item::NewArmy => Msg::CHANGE_ARMY,
                Item::Log => Msg::ACT_LOG,
                Item::GoOn => Msg::HINT_GO_ON,
            })
        });
        draw_score_glance(canvas, shared, &[14, 450].map(|x| Rect::new(x, 248, 176, 84)));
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
