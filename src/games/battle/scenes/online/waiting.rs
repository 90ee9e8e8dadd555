use std::cell::RefCell;
use std::rc::Rc;

use super::Wire;
use crate::audio::Song;
use crate::games::battle::INFO;
use crate::games::battle::rules::Side;
use crate::games::battle::view::{Backdrop, draw_rider, mount_of, tint_of};
use crate::gfx::{Color, SCREEN};
use crate::stage::{Face, GameInfo, Next, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Style};

/// While an army is still being bought elsewhere.
pub(super) struct Waiting {
    wire: Rc<RefCell<Wire>>,
    backdrop: Backdrop,
}

impl Waiting {
    pub(super) fn new(wire: Rc<RefCell<Wire>>) -> Self {
        let backdrop = Backdrop::new(wire.borrow().duel.setting.staging.scenery);
        Self { wire, backdrop }
    }
}

impl Scene for Waiting {
    fn name(&self) -> String {
        "battle/waiting".into()
    }

    fn tick(&mut self, _: &mut Shared) -> Next {
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _: &Shared) {
        let duel = &self.wire.borrow().duel;
        self.backdrop.draw(canvas.frame, canvas.age);
        canvas.banner(Msg::ARMIES_ARE_SECRET, 40);
        for (side, left) in Side::BOTH.into_iter().zip([70, 370]) {
            let (player, card) =
                (duel.players[side as usize], canvas.eased(SCREEN.row(250, 52).column(left, 200)));
            let is_ready = duel.musters[side as usize].seal.is_some() || player.bot.is_some();
            let rider = duel.setting.staging.rider(side);
            let mount = mount_of(rider);
            draw_rider(
                canvas.frame,
                if is_ready { mount.cheer } else { mount.idle }.at(canvas.age),
                side,
                (card.centre_x(), 236),
            );
            canvas.tinted_panel(card, tint_of(side));
            canvas.write(player.label(), card.row(6, 22), Style::TITLE);
            let (state, color) = if is_ready {
                (Msg::CARD_READY, Color::LIME)
            } else {
                (Msg::STILL_SHOPPING, Color::ASH)
            };
            canvas.write(state, card.row(30, 14), Style::BODY.color(color).centred());
        }
        self.backdrop.draw_weather(canvas.frame, canvas.age);
        canvas.hints(&[(Hint::Pause, Msg::HINT_LEAVE)]);
    }

    fn song(&self) -> Option<Song> {
        Some(Song::Camp)
    }

    fn running_game(&self) -> Option<&'static GameInfo> {
        Some(&INFO)
    }

    fn face(&self, _: Option<usize>) -> Face {
        Face::Menu
    }
}
