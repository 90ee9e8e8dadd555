use std::rc::Rc;

use super::muster::Occasion;
use super::seating::{Post, Seating};
use super::shop::Shop;
use crate::audio::Song;
use crate::games::battle::bout::Staging;
use crate::games::battle::rules::{Force, Side};
use crate::games::battle::view::{Backdrop, draw_rider, hooves, mount_of, side_title, tint_of};
use crate::gfx::{Color, SCREEN};
use crate::input::{Key, MenuAction, Spot};
use crate::stage::{Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Prompt, Style, Text};

/// Comes before each of two people's shopping, and shows nothing of either's.
pub(super) struct Handover {
    occasion: Rc<dyn Occasion>,
    seating: Seating,
    side: Side,
    staging: Staging,
    backdrop: Backdrop,
}

impl Handover {
    pub(super) fn new(occasion: Rc<dyn Occasion>, seating: Seating) -> Self {
        let (side, staging) =
            (occasion.terms().side, occasion.encounter(&Force::default()).staging);
        Self { occasion, seating, side, staging, backdrop: Backdrop::new(staging.scenery) }
    }

    fn device_text(&self, shared: &Shared) -> Text {
        match self.seating.post(self.side, &shared.devices) {
            None => Msg::SEAT_OPEN.into(),
            Some(Post::Keyboard) => Msg::SEAT_TAKEN.with("device", Msg::KEYBOARD),
            Some(Post::Pad(slot)) => {
                Msg::SEAT_TAKEN.with("device", Prompt::name_of_pad(slot, &shared.devices))
            }
        }
    }
}

impl Scene for Handover {
    fn name(&self) -> String {
        "battle/handover".into()
    }

    fn tick(&mut self, shared: &mut Shared) -> Next {
        // Only the press that goes on may take the seat.
        for press in shared.devices.pressed().to_vec() {
            match MenuAction::of(press) {
                Some(MenuAction::Confirm) => {}
                Some(MenuAction::Back) => return Next::back(shared),
                _ => shared.devices.consume(press),
            }
        }
        self.seating.listen_to(self.side, shared);
        if shared.devices.pressed().is_empty() {
            return Next::Stay;
        }
        Next::Replace(Box::new(Shop::new(Rc::clone(&self.occasion), self.seating)))
            .confirmed(shared)
    }

    fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        let (side, commanders) = (self.side, self.occasion.commanders());
        self.backdrop.draw(canvas.frame, canvas.age);
        let waiting = mount_of(self.staging.rider(side.other())).idle.at(canvas.age);
        draw_rider(canvas.frame, waiting, side.other(), hooves(side.other()));
        draw_rider(
            canvas.frame,
            mount_of(self.staging.rider(side)).cheer.at(canvas.age),
            side,
            (320, 176),
        );
        self.backdrop.draw_weather(canvas.frame, canvas.age);
        let panel = canvas.eased(SCREEN.row(190, 124).inset(120, 0));
        canvas.tinted_panel(panel, tint_of(side));
        let (words, style) = (panel.inset(10, 0), Style::BODY.centred());
        let title = Msg::HANDOVER.with("side", side_title(side, commanders));
        canvas.write(title, words.row(8, 22), Style::TITLE.color(tint_of(side).lightest()));
        let warning = Msg::LOOK_AWAY.with("side", side_title(side.other(), commanders));
        canvas.write(warning, words.row(32, 20), Style::HEADING.centred());
        canvas.paragraph(self.device_text(shared), words.row(56, 26), style.color(Color::MIST));
        canvas.button(
            Msg::TO_THE_SHOP,
            words.row(88, 24).inset(90, 0),
            true,
            Spot::key(Key::RETURN),
        );
        canvas.hints(&[(Hint::Confirm, Msg::TO_THE_SHOP), (Hint::Back, Msg::BACK)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Camp)
    }
}
