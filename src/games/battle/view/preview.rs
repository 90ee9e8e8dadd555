//! What to expect of a command, beside the tile that it is aimed at.

use super::field::FIELD;
use super::tile_area;
use super::words::in_brief;
use crate::base::Tile;
use crate::games::battle::rules::{Battle, BlowKind, Command, Effect, Forecast, Span};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

/// From the top of a tile to above the tallest head on it.
const HEADROOM: i32 = 38;

fn span_text(Span { least, usual, most }: Span) -> Text {
    match least == most {
        true => in_brief(most),
        false => Msg::SPAN
            .with("least", in_brief(least))
            .with("most", in_brief(most))
            .with("usual", in_brief(usual)),
    }
}

/// Beside the aimed tile, on the side that has room.
pub(crate) fn draw_preview(
    canvas: &mut Canvas,
    battle: &Battle,
    command: Command,
    forecasts: &[Forecast],
    at: Tile,
) {
    const MOST_LINES: usize = 10;
    let (side, is_attack) = (battle.side_to_act(), matches!(command, Command::Attack(_)));
    let heals = matches!(command, Command::Cast(casting) if battle.rules.spells[casting.spell].effect == Effect::Heal);
    let is_own = |forecast: &Forecast| battle.stacks[forecast.stack].side == side;
    let line = |forecast: &Forecast| {
        let name: Text = if is_attack && is_own(forecast) {
            Msg::RETALIATION.into()
        } else {
            battle.unit(forecast.stack).name().into()
        };
        let text = if heals { Msg::PREVIEW_HEAL } else { Msg::PREVIEW_HURT }.with("name", name);
        let color = if is_own(forecast) == heals { Color::LIME } else { Color::CORAL };
        (
            text.with("amount", span_text(forecast.health))
                .with("units", span_text(forecast.units)),
            color,
        )
    };
    let (own, theirs): (Vec<_>, Vec<_>) = forecasts.iter().partition(|forecast| is_own(forecast));
    let mut lines: Vec<_> = theirs.into_iter().chain(own.iter().copied()).map(line).collect();
    if is_attack && own.is_empty() {
        lines.push((Msg::NO_RETALIATION.into(), Color::ASH));
    }
    let (shooter, target) = (battle.current(), battle.stack_at(at).filter(|_| is_attack));
    let shot_at =
        target.filter(|&target| battle.kind_of_attack(shooter, target) == Ok(BlowKind::Shot));
    if let Some(percent @ 1..) = shot_at.map(|target| battle.cover_percent(shooter, target)) {
        lines.push((Msg::PREVIEW_COVER.with("count", percent), Color::YELLOW));
    }
    if lines.len() > MOST_LINES {
        let more = lines.split_off(MOST_LINES - 1).len() as u32;
        lines.push((Msg::AND_MORE.with("count", more), Color::ASH));
    }
    let Some(widest) = lines.iter().map(|(text, _)| canvas.measure(text, Style::BODY)).max() else {
        return;
    };
    let (width, height, tile) =
        ((widest + 14).min(FIELD.width), lines.len() as i32 * 12 + 10, tile_area(at));
    let y = Some(tile.y - HEADROOM - height)
        .filter(|&above| above >= FIELD.y - 28)
        .unwrap_or(tile.bottom() + 6);
    let x = (tile.centre_x() - width / 2).clamp(FIELD.x, FIELD.right() - width);
    let panel = Rect::new(x, y.min(FIELD.bottom() - height), width, height);
    canvas.begin_layer(canvas.age);
    canvas.panel(panel);
    for (index, (text, color)) in (0..).zip(lines) {
        canvas.write(text, panel.inset(7, 5).row(index * 12, 12), Style::BODY.color(color));
    }
}
