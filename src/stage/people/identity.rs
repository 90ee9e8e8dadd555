use serde::{Deserialize, Serialize};

use super::{Colour, Hat, Nickname, Portrait, is_blinking};
use crate::base::Tick;
use crate::gfx::Frame;
use crate::gfx::sprites::DUCK_STAND_DOWN;
use crate::ui::{Msg, Text};

/// Who someone is and how they look. A nameless guest is known by the seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Identity {
    pub(crate) name: Option<Nickname>,
    seat: u8,
    pub(crate) colour: Colour,
    pub(crate) hat: Hat,
}

impl Identity {
    /// In the seat's own colour and hat.
    pub(crate) fn guest(seat: usize) -> Self {
        Self {
            name: None,
            seat: seat as u8,
            colour: Colour::of_seat(seat),
            hat: Hat::of_seat(seat),
        }
    }

    pub(crate) fn seat(self) -> usize {
        self.seat.into()
    }

    /// Whatever they wear.
    pub(crate) fn is(self, other: Self) -> bool {
        self.name == other.name && (self.name.is_some() || self.seat == other.seat)
    }

    pub(crate) fn label(self) -> Text {
        self.name.map_or_else(|| Msg::PLAYER.with("number", self.number()), Text::from)
    }

    fn number(self) -> u32 {
        u32::from(self.seat) + 1
    }

    pub(crate) fn portrait(self) -> Portrait {
        Portrait { feathers: self.colour.tint(), hat: self.hat, rhythm: self.number() }
    }

    /// In the arena's size, with its feet at `feet`.
    pub(crate) fn draw_small(self, frame: &mut Frame, feet: (i32, i32), clock: Tick) {
        let body = DUCK_STAND_DOWN.frame(is_blinking(self.number(), clock).into());
        frame.stand(body.tinted(self.colour.tint()), feet);
        frame.stand(self.hat.small().frame(0), feet);
    }
}
