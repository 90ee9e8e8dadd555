//! What one player is told during a round: their keys, or their machine's ping.

use super::tint_of;
use crate::base::Direction;
use crate::games::ducks::controls::{self, BARRIER, BOMB};
use crate::games::ducks::lineup::Member;
use crate::games::ducks::rules::Duck;
use crate::gfx::sprites::{ICON_PAD, ICON_WARNING, PAD_CROSS};
use crate::gfx::{Color, Rect};
use crate::input::Device;
use crate::stage::Shared;
use crate::ui::{Canvas, Msg, Prompt, Style, Text};

pub(crate) enum Note {
    Keys(Vec<Prompt>),
    NoPad,
}

impl Note {
    /// The keys to walk and bomb with; once it has a use, the second key too.
    pub(crate) fn keys_of(duck: &Duck, shared: &Shared) -> Option<Self> {
        let seat = shared.seats.get(duck.player.index())?;
        let Some(device) = seat.devices().find(|device| device.is_connected(&shared.devices))
        else {
            return Some(Self::NoPad);
        };
        let prompt = |action| {
            controls::button(device, action, shared)
                .map(|button| Prompt::of(button, &shared.devices))
        };
        let barrier =
            prompt(BARRIER).filter(|_| duck.barriers > 0 || duck.punch || duck.mount.is_some());
        let prompts = [walking_prompt(device, shared), prompt(BOMB), barrier];
        Some(Self::Keys(prompts.into_iter().flatten().collect()))
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, member: &Member, room: Rect) {
        const CHIP: i32 = 11;
        let wanted = match self {
            Self::Keys(prompts) => prompts.iter().map(|one| canvas.prompt_width(one) + 3).sum(),
            Self::NoPad => canvas.measure(&Msg::NO_PAD.into(), Style::BODY) + 3,
        };
        let (area, tint) =
            (room.centred((CHIP + wanted + 2).min(room.width), room.height), tint_of(member));
        let (chip, rest) = (area.column(1, CHIP).inset(0, 1), area.after(CHIP + 2));
        canvas.rounded(area, Color::INK);
        canvas.bevel(chip, tint.main(), tint.lightest());
        let number = u32::from(member.player.number()).into();
        canvas.write(
            member.name.map_or(number, |name| name.shortened(1)),
            chip,
            Style::DARK.centred(),
        );
        match self {
            Self::Keys(prompts) => canvas.prompts(prompts, rest),
            Self::NoPad if wanted <= rest.width => {
                canvas.write(Msg::NO_PAD, rest, Style::BODY.color(Color::CORAL).centred())
            }
            Self::NoPad => {
                canvas.describe(Msg::NO_PAD);
                canvas.frame.draw_centred(ICON_PAD, rest.column(0, rest.width * 3 / 5));
                canvas.frame.draw_centred(ICON_WARNING, rest.after(rest.width / 2));
            }
        }
    }
}

/// Such as `WASD`. `None` if some key's name is more than one character.
pub(crate) fn walking_prompt(device: Device, shared: &Shared) -> Option<Prompt> {
    if let Device::Pad(_) = device {
        return Some(Prompt::Icon(PAD_CROSS.into()));
    }
    let order = [Direction::Up, Direction::Left, Direction::Down, Direction::Right];
    let initials = order.into_iter().map(|way| {
        let button = controls::button(device, way as usize, shared)?;
        let name = Prompt::name_of(button, &shared.devices).translate(shared.language());
        name.rsplit(' ').next()?.parse::<char>().ok()
    });
    Some(Prompt::Cap(Text::Verbatim(initials.collect::<Option<_>>()?)))
}
