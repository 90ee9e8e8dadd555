use crate::audio::{Song, Sound};
use crate::games::battle::bout::Rider;
use crate::games::battle::campaign::{Campaign, Journey};
use crate::games::battle::rules::{Look, Scenery, Side};
use crate::games::battle::view::{Backdrop, cast_of, draw_rider, dressed, mount_of};
use crate::gfx::sprites::AWARD_CROWN;
use crate::gfx::{Rect, SCREEN, Tint};
use crate::stage::{Confetti, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style};

const HERO_FEET: (i32, i32) = (320, 196);

/// The campaign's end: the survivors come home.
pub(super) struct Triumph {
    survivors: Vec<Look>,
    backdrop: Backdrop,
    confetti: Confetti,
}

impl Triumph {
    pub(super) fn new(journey: &Journey, shared: &mut Shared) -> Self {
        shared.mixer.play(Sound::Ceremony);
        let units = &Campaign::built_in().rules.units;
        let survivors = journey.party.army.iter().map(|troop| units[troop.unit].look).collect();
        Self { survivors, backdrop: Backdrop::new(Scenery::Meadow), confetti: Confetti::default() }
    }
}

impl Scene for Triumph {
    fn name(&self) -> String {
        "battle/triumph".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        self.confetti.tick(true);
        if shared.devices.menu_actions().is_empty() {
            Next::Stay
        } else {
            Next::Pop(1).confirmed(shared)
        }
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        self.backdrop.draw(canvas.frame, canvas.age);
        draw_rider(
            canvas.frame,
            mount_of(Rider::Paladin).cheer.at(canvas.age),
            Side::Left,
            HERO_FEET,
        );
        canvas.frame.stand(
            AWARD_CROWN.at(canvas.age),
            (HERO_FEET.0, 112 - (canvas.age / 12 % 6).abs_diff(3) as i32),
        );
        for (place, &look) in (0..).zip(&self.survivors) {
            let (away, is_on_the_right) = (70 + place / 2 * 44, place % 2 == 1);
            let x = HERO_FEET.0 + if is_on_the_right { away } else { -away };
            let (y, clock) = (HERO_FEET.1 + place / 2 * 12, canvas.age + 9 * place as u32);
            canvas.frame.shade_oval(Rect::new(x, y - 1, 0, 0).centred(32, 10));
            let picture =
                dressed(cast_of(look).walk.at(clock), Side::Left).mirrored(is_on_the_right);
            canvas.frame.stand(picture, (x, y - (clock / 3 % 12).abs_diff(6).min(4) as i32));
        }
        self.confetti.draw(canvas.frame);
        canvas.banner(Msg::CAMPAIGN_WON, 22);
        let panel = canvas.eased(SCREEN.row(262, 72).inset(70, 0));
        canvas.tinted_panel(panel, Tint::GOLD);
        canvas.paragraph(
            Campaign::built_in().epilogue.clone(),
            panel.inset(10, 6),
            Style::HEADING.centred(),
        );
        canvas.hints(&[(Hint::Confirm, Msg::HINT_GO_ON)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Journey)
    }
}
