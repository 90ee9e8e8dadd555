//! The small marks that say which team someone is in, and who is playing at this screen.

use super::Colour;
use crate::gfx::{Color, Rect, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

fn letter_of(team: u8) -> Text {
    Text::verbatim(char::from(b'A' + team))
}

pub(crate) fn team_name(team: u8) -> Text {
    Msg::TEAM_NAME.with("letter", letter_of(team))
}

pub(crate) fn team_tint(team: u8) -> Tint {
    [Colour::Red, Colour::Blue, Colour::Green, Colour::Yellow][usize::from(team % 4)].tint()
}

pub(crate) fn draw_team_badge(canvas: &mut Canvas, team: u8, (x, y): (i32, i32)) {
    let badge = Rect::new(x, y, 15, 15);
    canvas.outlined_bevel(badge, team_tint(team).dark(), Color::WHITE);
    canvas.write(letter_of(team), badge, Style::BODY.centred());
}

/// Online, where the others are not in the same room.
pub(crate) fn draw_own_badge(canvas: &mut Canvas, (x, y): (i32, i32)) {
    let badge = Rect::new(x, y, canvas.measure(&Msg::YOU.into(), Style::DARK) + 7, 13);
    canvas.outlined_bevel(badge, Color::LIME, Color::WHITE);
    canvas.write(Msg::YOU, badge, Style::DARK.centred());
}
