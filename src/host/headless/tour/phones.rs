//! Adding phones, with the widest names.

use super::{look, note_messages};
use crate::gfx::Frame;
use crate::host::headless::phone_tests::Room;
use crate::ui::{Language, Msg};

pub(super) fn tour(language: Language) -> Vec<String> {
    let (mut room, mut found) = (Room::in_language(language), Vec::new());
    let mut visit = |room: &mut Room, commands: &str| {
        room.host(commands);
        let mut frame = Frame::screen();
        found.extend(look(&room.app.transcribe(&mut frame), &frame, language));
    };
    visit(&mut room, "tap Left;tap Return;tap P;wait 20");
    (0..8).for_each(|call| room.join(call, &format!("Wmwmwmw{call}")));
    visit(&mut room, "wait 20");
    room.cut_off(7);
    visit(&mut room, "wait 400");
    // Its notice waits behind the others.
    (0..8).for_each(|_| visit(&mut room, "wait 200"));
    visit(&mut room, "tap Down;tap Down;tap Return;wait 20");
    room.cut_off(6);
    visit(&mut room, "tap Escape;tap Escape;wait 20");
    room.host("tap Escape;tap Right;tap Up");
    room.tap(0, "south");
    visit(&mut room, "wait 20");
    visit(&mut room, "tap Down;tap Return;wait 20");
    // These are for a phone's own screen, where the browser wraps them.
    for message in [Msg::PHONE_BAD_NAME, Msg::PHONE_FULL, Msg::PHONE_NO_SEAT, Msg::PHONE_LOOK_UP] {
        note_messages(&message.into());
    }
    found
}
