//! How a recorded match looks in the list.

use super::library::Entry;
use super::{Cinema, Recording};
use crate::gfx::sprites::STAR_SMALL;
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

fn age_of<R>(entry: &Entry<R>) -> Text {
    match (entry.age.as_secs() / 60) as u32 {
        0 => Msg::JUST_NOW.into(),
        minutes @ 1..60 => Msg::MINUTES_AGO.with("count", minutes),
        minutes @ 60..2880 => Msg::HOURS_AGO.with("count", minutes / 60),
        minutes => Msg::DAYS_AGO.with("count", minutes / (24 * 60)),
    }
}

pub(super) fn draw_row<C: Cinema>(canvas: &mut Canvas, entry: &Entry<C::Replay>, row: Rect) {
    canvas.write(age_of(entry), row.column(0, 78), Style::BODY.color(Color::MIST));
    let Ok(replay) = &entry.replay else {
        let style = Style::HEADING.color(Color::CORAL);
        return canvas.write(Msg::REPLAY_UNREADABLE, row.after(88), style);
    };
    let (title, name) = (row.column(88, 142), entry.name().map(Text::verbatim));
    if name.is_some() {
        let beside = title.column(-STAR_SMALL.width - 2, STAR_SMALL.width);
        canvas.frame.draw_centred(STAR_SMALL.frame(1), beside);
    }
    let name = name.unwrap_or_else(|| replay.title());
    let style = canvas.fitting(&name, title, Style::HEADING);
    canvas.write(name, title, style);
    C::draw_players(canvas, replay, row.column(234, 88));
    canvas.write(Text::minutes(replay.seconds()), row.after(326), Style::BODY.right());
}
