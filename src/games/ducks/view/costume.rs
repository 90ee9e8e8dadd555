//! The colours that each duck wears.

use crate::games::ducks::lineup::{Flag, Lineup, Member};
use crate::games::ducks::rules::Player;
use crate::gfx::sprites::ICON_FLAG;
use crate::gfx::{Picture, Tint};
use crate::stage::{Colour, team_tint};

/// Its own colour: for its ring, its tag and its bombs.
pub(crate) fn tint_of(member: &Member) -> Tint {
    member.colour().tint()
}

/// For what belongs to no duck of a match, such as the crowd or a starting tile.
pub(crate) fn seat_tint(player: Player) -> Tint {
    Colour::of_seat(player.index()).tint()
}

/// A duck in a team wears the team's colours. Its hat and its ring stay its own.
pub(crate) fn feathers_of(member: &Member) -> Tint {
    member.flag.map_or(tint_of(member), |flag| team_tint(flag as u8))
}

pub(crate) fn flag_picture(flag: Flag) -> Picture {
    ICON_FLAG.frame(flag as u32).tinted(team_tint(flag as u8))
}

/// Each duck's own colour, for the things that only know their owner's number.
#[derive(Clone, Copy)]
pub(super) struct Tints([Tint; Player::ALL.len()]);

impl Tints {
    pub(super) fn new(lineup: &Lineup) -> Self {
        Self(Player::ALL.map(|player| tint_of(&lineup.member(player))))
    }

    pub(super) fn of(self, player: Player) -> Tint {
        self.0[player.index()]
    }
}
