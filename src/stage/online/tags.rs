//! What the room has to say while a match has the screen.

use super::Room;
use super::cards::{SLOW_PING, ping_of};
use super::playing::Playing;
use crate::gfx::sprites::ICON_WARNING;
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::net::room::Contact;
use crate::ui::{Canvas, Msg, Style, Text};

impl Room {
    /// Small, and along the left edge, since every game wants all of the screen.
    pub(super) fn draw_over_match(&self, canvas: &mut Canvas, playing: &Playing) {
        let session = &self.session;
        let absent = playing
            .absentees()
            .map(|one| (Msg::BOT_STANDS_IN.with("name", one.label()), Color::YELLOW));
        let said = session.emotes.iter().map(|&(from, words, _)| {
            (Msg::EMOTE_SAID.with("name", session.name_of(from)).with("words", words), Color::WHITE)
        });
        let slow = session.own().filter(|own| own.ping_ms >= SLOW_PING).map(ping_of);
        let watching = (!playing.has_seats() && playing.is_running())
            .then(|| (Msg::YOU_WATCH.into(), Color::SKY));
        canvas.begin_layer(canvas.age);
        for (row, (text, color)) in
            (0..).zip(watching.into_iter().chain(slow).chain(absent).chain(said))
        {
            let tag = Rect::new(2, 46 + 15 * row, canvas.measure(&text, Style::BODY) + 8, 14);
            canvas.rounded(tag, Color::INK);
            canvas.write(text, tag, Style::BODY.color(color).centred());
        }
        if playing.feed.is_far_behind() {
            canvas.begin_layer(canvas.age);
            canvas.banner(Msg::CATCHING_UP, SCREEN.centre_y());
        }
    }

    pub(super) fn draw_contact(&self, canvas: &mut Canvas) {
        let words = Text::from(match self.session.contact {
            Contact::Good => return,
            Contact::Lost => Msg::CONTACT_LOST,
            Contact::OwnLinkDown => Msg::CONTACT_OWN_LINK,
        });
        canvas.begin_layer(canvas.age);
        let panel = SCREEN.row(96, 30).centred(canvas.measure(&words, Style::BODY) + 44, 30);
        canvas.tinted_panel(panel, Tint::GOLD);
        canvas.frame.draw_centred(ICON_WARNING, panel.column(9, 16));
        canvas.write(words, panel.after(30), Style::BODY);
    }
}
