use super::quest::Traveller;
use crate::audio::Sound;
use crate::games::battle::campaign::Campaign;
use crate::games::battle::view::{artefact_text, relic_picture};
use crate::gfx::sprites::SPARKLE;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::input::Spot;
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Choice, Hint, Menu, Msg, Style, cycle};

const CARD: (i32, i32) = (220, 170);

/// The choice of one artefact after a victory.
pub(super) struct Treasure {
    traveller: Traveller,
    menu: Menu<usize>,
}

impl Treasure {
    pub(super) fn new(traveller: Traveller) -> Self {
        let menu = Menu::new(traveller.journey().treasure().iter().copied());
        Self { traveller, menu }
    }
}

impl Scene for Treasure {
    fn name(&self) -> String {
        "battle/treasure".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        match shared.navigate(&mut self.menu) {
            Some(Choice::Activate(artefact)) => {
                self.traveller.change(shared, |journey| journey.take(artefact));
                shared.mixer.play(Sound::Treasure);
                return Next::Pop(1);
            }
            Some(Choice::Adjust(_, step)) => {
                let next = cycle(self.menu.place(), step, self.menu.items().len());
                self.menu.point_at(Some(next), &mut shared.mixer);
            }
            // The map too, which would only ask again. The choice keeps.
            Some(Choice::Back) => {
                shared.mixer.play(Sound::MenuBack);
                return Next::Pop(2);
            }
            None => {}
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        canvas.banner(Msg::TREASURE_TITLE, 56);
        let pitch = CARD.0 + 16;
        let row = canvas.eased(SCREEN.centred(pitch * self.menu.items().len() as i32 - 16, CARD.1));
        for (place, &artefact) in self.menu.items().iter().enumerate() {
            let card = row.column(place as i32 * pitch, CARD.0);
            canvas.offer(card, Spot::item(place));
            draw_card(canvas, artefact, card, place == self.menu.place());
        }
        canvas.hints(&[
            (Hint::LeftRight, Msg::HINT_CHOOSE),
            (Hint::Confirm, Msg::HINT_TAKE),
            (Hint::Back, Msg::HINT_DECIDE_LATER),
        ]);
    }

    fn is_overlay(&self) -> bool {
        true
    }
}

fn draw_card(canvas: &mut Canvas, artefact: usize, card: Rect, has_focus: bool) {
    let Campaign { artefacts, rules, .. } = Campaign::built_in();
    let (artefact, niche) = (&artefacts[artefact], card.row(12, 56).centred(56, 56));
    if has_focus {
        canvas.focus_frame(card);
    }
    canvas.tinted_panel(card, if has_focus { Tint::GOLD } else { Tint::SLATE });
    for (inset, color) in [(0, Color::PLUM), (6, Color::PURPLE)] {
        niche.inset(inset, inset).oval_rows().for_each(|row| canvas.frame.fill(row, color));
    }
    let bob = if has_focus { (canvas.age / 10 % 4).abs_diff(2) as i32 } else { 1 };
    canvas.frame.draw_centred(relic_picture(artefact.look), niche.moved(0, bob - 1));
    if has_focus {
        canvas.frame.draw(SPARKLE.frame(canvas.age / 8), niche.right() - 12, niche.y + 4);
    }
    let words = card.inset(8, 0);
    canvas.write(artefact.name.clone(), words.row(72, 20), Style::TITLE);
    canvas.paragraph(artefact_text(artefact, rules), words.row(94, 68), Style::BODY.centred());
}
