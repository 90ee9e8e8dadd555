//! What the room has to say while a match has the screen.

use super::Room;
use super::cards::{SLOW_PING, ping_of};
use super::playing::Playing;
use crate::base::Tick;
use crate::gfx::sprites::{ICON_BOT, ICON_EYE, ICON_WARNING};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::net::room::Contact;
use crate::ui::{Canvas, Msg, Style, Text};

const SHOWN_FOR: Tick = 210;

fn draw_tag(canvas: &mut Canvas, text: Text, color: Color, area: Rect) {
    canvas.rounded(area, Color::INK);
    canvas.write(text, area, Style::BODY.color(color).centred());
}

impl Room {
    /// Every game wants all of the screen, so the words soon give way to marks in a corner.
    pub(super) fn draw_over_match(&self, canvas: &mut Canvas, playing: &Playing) {
        let session = &self.session;
        let absent = playing
            .absentees()
            .map(|(one, age)| (Msg::BOT_STANDS_IN.with("name", one.label()), Color::YELLOW, age));
        let said = session.emotes.iter().map(|&(from, words, age)| {
            (
                Msg::EMOTE_SAID.with("name", session.name_of(from)).with("words", words),
                Color::WHITE,
                age,
            )
        });
        let watches = !playing.has_seats() && playing.is_running();
        let watching = watches.then(|| (Msg::YOU_WATCH.into(), Color::SKY, playing.shown_for));
        let (fresh, old): (Vec<_>, _) =
            watching.into_iter().chain(absent).chain(said).partition(|(.., age)| *age < SHOWN_FOR);
        old.into_iter().for_each(|(text, ..)| canvas.describe(text));
        canvas.begin_layer(canvas.age);
        for (row, (text, color, _)) in (0..).zip(fresh) {
            let width = canvas.measure(&text, Style::BODY) + 8;
            draw_tag(
                canvas,
                text,
                color,
                Rect::new(2, SCREEN.centre_y() - 30 + 15 * row, width, 14),
            );
        }
        let mut corner = Rect::new(SCREEN.width, SCREEN.height - 15, 0, 14);
        if let Some((ping, color)) =
            session.own().filter(|own| own.ping_ms >= SLOW_PING).map(ping_of)
        {
            corner = corner.column(-42, 41);
            draw_tag(canvas, ping, color, corner);
        }
        if watches {
            corner = corner.column(-18, 17);
            canvas.rounded(corner, Color::INK);
            canvas.frame.draw_centred(ICON_EYE, corner);
        }
        for (one, _) in playing.absentees() {
            corner = corner.column(-16, 15);
            canvas.rounded(corner, one.who.colour.tint().lightest());
            canvas.frame.draw_centred(ICON_BOT, corner);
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
