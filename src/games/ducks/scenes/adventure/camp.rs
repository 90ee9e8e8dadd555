//! The map's menu: the terms, the hats to be won, the story, survival and other campaigns.

use std::ops::Range;

use super::Trip;
use super::story::Story;
use super::survival::Survival;
use super::terms::Term;
use crate::audio::Sound;
use crate::games::ducks::campaign::{Campaign, HAT_PRICES};
use crate::gfx::sprites::{MEDAL_SMALL, PADLOCK_SMALL};
use crate::gfx::{Color, Rect, SCREEN};
use crate::stage::{Hat, Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Row, Style, Text, cycle};

const HATS_HEIGHT: i32 = 84;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Term(Term),
    Campaign,
    Story,
    Survival,
}

pub(super) struct Camp {
    trip: Trip,
    menu: Menu<Item>,
    campaigns: Vec<Campaign>,
}

impl Camp {
    pub(super) fn new(trip: Trip, shared: &mut Shared) -> Self {
        let mut campaigns = vec![Campaign::built_in().clone()];
        for found in Campaign::all_own(shared.storage()) {
            match found {
                Ok(campaign) => campaigns.push(campaign),
                Err(error) => shared.complain(error),
            }
        }
        let current = trip.borrow().campaign.clone();
        campaigns.extend(campaigns.iter().all(|one| one.key != current.key).then_some(current));
        let items = Term::ALL.map(Item::Term).into_iter().chain([
            Item::Campaign,
            Item::Story,
            Item::Survival,
        ]);
        Self { trip, menu: Menu::new(items), campaigns }
    }

    fn adjust(&self, item: Item, step: i32, shared: &mut Shared) {
        let mut expedition = self.trip.borrow_mut();
        match item {
            Item::Term(term) => term.adjust(step, &mut expedition, shared),
            Item::Campaign if self.campaigns.len() > 1 => {
                let place =
                    self.campaigns.iter().position(|one| one.key == expedition.campaign.key);
                let next = cycle(place.unwrap_or(0), step, self.campaigns.len());
                expedition.switch_to(self.campaigns[next].clone());
                shared.mixer.play(Sound::MenuChange);
            }
            _ => shared.mixer.play(Sound::MenuRefuse),
        }
    }

    fn story_so_far(&self, shared: &Shared) -> Story {
        let (expedition, campaign) = (self.trip.borrow(), Campaign::built_in());
        let names = expedition.names(shared);
        let is_won = |world: &Range<usize>| {
            expedition.progress.score(&names, campaign, world.end - 1).is_some()
        };
        Story::so_far(campaign.worlds.iter().rposition(is_won).map_or(0, |world| world + 1))
    }

    fn explanation(&self) -> Text {
        match self.menu.focused() {
            Item::Term(term) => term.explanation(self.trip.borrow().preferences()),
            Item::Campaign => Msg::TERMS_CAMPAIGN.into(),
            Item::Story => Msg::TERMS_STORY.into(),
            Item::Survival => Msg::MODE_SURVIVAL_AIM.into(),
        }
    }

    /// By the one of the crew who has most.
    fn draw_hats(&self, canvas: &mut Canvas, panel: Rect, shared: &Shared) {
        let expedition = self.trip.borrow();
        let each = expedition.names(shared).into_iter();
        let medals = each
            .map(|name| expedition.progress.medals(&[name], Campaign::built_in()))
            .max()
            .unwrap_or(0);
        canvas.panel(panel);
        canvas.write(
            Msg::PRIZE_HATS.with("count", medals),
            panel.row(5, 14),
            Style::BODY.color(Color::YELLOW).centred(),
        );
        for (index, price) in HAT_PRICES.into_iter().enumerate() {
            let cell = panel.centred(6 * 66, 0).column(index as i32 * 66, 66).inset(3, 0);
            let cell = Rect { y: panel.y + 21, height: 55, ..cell };
            let (is_won, hat) = (medals >= price, Hat::prize(index).big().frame(0));
            canvas.bevel(cell, if is_won { Color::COBALT } else { Color::DUSK }, Color::SLATE);
            canvas
                .frame
                .draw_centred(if is_won { hat } else { hat.solid(Color::NIGHT) }, cell.row(2, 38));
            let tag = cell.row(41, 12);
            canvas.frame.draw_centred(
                if is_won { MEDAL_SMALL.frame(1) } else { PADLOCK_SMALL.into() },
                tag.column(15, 10),
            );
            canvas.write(price, tag.after(28), Style::BODY);
        }
    }
}

impl Scene for Camp {
    fn name(&self) -> String {
        "ducks/camp".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        match shared.navigate(&mut self.menu) {
            Some(Choice::Back) => return Next::back(shared),
            Some(Choice::Activate(Item::Story)) => {
                return Next::open(self.story_so_far(shared), shared);
            }
            Some(Choice::Activate(Item::Survival)) => {
                return Next::Replace(Box::new(Survival::new(self.trip.clone(), None, shared)))
                    .confirmed(shared);
            }
            Some(Choice::Activate(item)) => self.adjust(item, 1, shared),
            Some(Choice::Adjust(item, step)) => self.adjust(item, step, shared),
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let whole =
            canvas.eased(SCREEN.row(0, 342).centred(440, self.menu.height() + 42 + HATS_HEIGHT));
        let (panel, expedition) = (whole.row(0, self.menu.height()), self.trip.borrow());
        canvas.panel(whole.row(0, panel.height + 36));
        self.menu.draw(canvas, panel, |item| match item {
            Item::Term(term) => term.row(expedition.preferences()),
            Item::Campaign => Row::setting(Msg::CAMPAIGN, expedition.campaign.title()),
            Item::Story => Row::button(Msg::STORY_SO_FAR),
            Item::Survival => Row::button(Msg::MODE_SURVIVAL),
        });
        canvas.paragraph(
            self.explanation(),
            whole.row(panel.height - 2, 32).inset(14, 0),
            Style::QUIET.centred(),
        );
        self.draw_hats(canvas, whole.row(whole.height - HATS_HEIGHT, HATS_HEIGHT), shared);
        canvas.hints(&[
            (Hint::UpDown, Msg::HINT_CHOOSE),
            (Hint::LeftRight, Msg::HINT_CHANGE),
            (Hint::Confirm, Msg::HINT_SELECT),
            (Hint::Back, Msg::BACK),
        ]);
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn can_rest(&self) -> bool {
        true
    }
}
