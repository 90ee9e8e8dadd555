//! How a recorded match looks in the list, and beside it.

use crate::games::ducks::replay::Replay;
use crate::games::ducks::replay::library::Entry;
use crate::games::ducks::view::{Preview, mode_icon, mode_name, tint_of};
use crate::gfx::sprites::{MINI_DUCK, STAR_SMALL};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

fn age_of(entry: &Entry) -> Text {
    match (entry.age.as_secs() / 60) as u32 {
        0 => Msg::JUST_NOW.into(),
        minutes @ 1..60 => Msg::MINUTES_AGO.with("count", minutes),
        minutes @ 60..2880 => Msg::HOURS_AGO.with("count", minutes / 60),
        minutes => Msg::DAYS_AGO.with("count", minutes / (24 * 60)),
    }
}

pub(super) fn draw_row(canvas: &mut Canvas, entry: &Entry, row: Rect) {
    canvas.write(age_of(entry), row.column(0, 78), Style::BODY.color(Color::MIST));
    let Ok(replay) = &entry.replay else {
        return canvas.write(
            Msg::REPLAY_UNREADABLE,
            row.after(88),
            Style::HEADING.color(Color::CORAL),
        );
    };
    let (title, name) = (row.column(88, 142), entry.name().map(Text::verbatim));
    if name.is_some() {
        canvas.frame.draw_centred(
            STAR_SMALL.frame(1),
            title.column(-STAR_SMALL.width - 2, STAR_SMALL.width),
        );
    }
    let name = name.unwrap_or_else(|| replay.rounds[0].arena.title());
    let style = canvas.fitting(&name, title, Style::HEADING);
    canvas.write(name, title, style);
    for (slot, member) in (0..).zip(&replay.plan.lineup.0) {
        canvas.frame.draw_centred(
            MINI_DUCK.frame(0).tinted(tint_of(member)),
            row.column(234 + 11 * slot, 10),
        );
    }
    canvas.write(Text::minutes(replay.seconds()), row.after(326), Style::BODY.right());
}

pub(super) fn draw_details(canvas: &mut Canvas, replay: &Replay, preview: &Preview, panel: Rect) {
    let round = &replay.rounds[0];
    let picture = panel.inset(3, 3).row(0, 120);
    preview.draw(
        canvas.frame,
        &round.arena.level,
        &replay.plan.lineup,
        &replay.plan.rules,
        picture,
    );
    let (tally, words) = (replay.tally_after(replay.rounds.len()), panel.inset(8, 0));
    let winner = tally.champion().and_then(|team| replay.plan.lineup.team_name(team));
    let verdict = winner.map_or(Msg::UNFINISHED.into(), |name| Msg::WINNER.with("name", name));
    let goal = replay.plan.rules.goal;
    canvas.frame.draw_centred(mode_icon(goal), words.row(126, 24).column(0, 24));
    canvas.write(mode_name(goal), words.row(126, 24).after(28), Style::BODY);
    let style = canvas.fitting(&verdict, words, Style::TITLE);
    canvas.write(verdict, words.row(152, 22), style);
    for (slot, member) in (0..).zip(&replay.plan.lineup.0) {
        let cell = words.column(slot % 2 * 102, 96).row(178 + slot / 2 * 18, 16);
        canvas.frame.draw_centred(MINI_DUCK.frame(0).tinted(tint_of(member)), cell.column(0, 10));
        canvas.write(member.name(), cell.column(14, 64), Style::BODY);
        canvas.write(
            tally.wins(replay.plan.lineup.team_of(member)),
            cell,
            Style::BODY.color(Color::YELLOW).right(),
        );
    }
}
