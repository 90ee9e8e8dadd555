//! Who is coming along, and how to join them. It is the same on the map and before survival.

use super::expedition::Expedition;
use crate::games::ducks::controls::{self, BOMB};
use crate::games::ducks::rules::MAX_CREW;
use crate::games::ducks::scenes::seating;
use crate::games::ducks::setup::Setup;
use crate::games::ducks::view::tint_of;
use crate::gfx::sprites::MINI_DUCK;
use crate::gfx::{Color, Rect};
use crate::input::{Control, Device, MenuAction};
use crate::stage::{Shared, hands};
use crate::ui::{Canvas, Msg, Prompt, Style};

/// A bomb key joins and the second key leaves, as in the lobby. Returns the other presses.
pub(super) fn take_presses(
    expedition: &Expedition,
    enter_joins: bool,
    opener: Option<Device>,
    shared: &mut Shared,
) -> Vec<MenuAction> {
    let cast = expedition.cast_people(shared);
    let is_newcomer = |&press: &Control| matches!(controls::action_of(press, shared), Some((Device::Keys(set), BOMB)) if set >= cast);
    if expedition.is_cast(shared)
        && (cast == 0 || !shared.devices.pressed().iter().any(is_newcomer))
    {
        return shared.devices.menu_actions();
    }
    // Those whom the command line has asked for stay when somebody joins them.
    (0..cast).for_each(|seat| shared.seat_guest(seat, Device::Keys(seat)));
    let before = shared.company.people().count();
    let actions = seating::take_presses(&mut Setup::default(), enter_joins, opener, shared);
    if shared.company.people().count() > before.max(MAX_CREW) {
        shared.notices.post(Msg::CREW_FULL);
    }
    actions
}

pub(super) fn draw(canvas: &mut Canvas, expedition: &Expedition, area: Rect, shared: &Shared) {
    let (lineup, width) = (expedition.lineup(shared), area.width / MAX_CREW as i32);
    let mut slots = (0..MAX_CREW as i32).map(|slot| area.column(slot * width, width).inset(1, 0));
    for (member, slot) in lineup.0.iter().zip(&mut slots) {
        canvas.rounded(slot, Color::INK);
        canvas.frame.outline(slot.inset(1, 1), tint_of(member).dark());
        canvas.frame.draw_centred(MINI_DUCK.frame(0).tinted(tint_of(member)), slot.column(4, 10));
        canvas.write(member.name(), slot.after(16), Style::BODY.color(tint_of(member).lightest()));
    }
    let (cast, is_cast) = (expedition.cast_people(shared), expedition.is_cast(shared));
    let pads = shared.devices.connected_pads().filter(|_| !is_cast).map(Device::Pad);
    let spare = pads
        .filter(|&pad| shared.company.seat_of(pad).is_none())
        .chain(hands::free_keys(shared).skip(cast).map(Device::Keys));
    let keys = spare
        .filter_map(|device| controls::button(device, BOMB, shared))
        .filter(|_| cast > 0 || !is_cast);
    for (key, slot) in keys.zip(slots).take(1) {
        let prompt = Prompt::of(key, &shared.devices);
        let cap = canvas.prompt_width(&prompt);
        let slot =
            Rect { width: cap + canvas.measure(&Msg::JOIN.into(), Style::BODY) + 12, ..slot };
        canvas.rounded(slot, Color::INK);
        canvas.prompt(&prompt, slot.column(3, cap));
        canvas.write(Msg::JOIN, slot.after(cap + 7), Style::QUIET);
    }
}
