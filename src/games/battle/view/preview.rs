//! What to expect of a command, beside the tile that it is aimed at.

use super::field::FIELD;
use super::tile_area;
use super::words::in_brief;
use crate::base::Tile;
use crate::games::battle::rules::{Battle, BlowKind, Command, Effect, Forecast, Span, Tiles};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Msg, Style, Text};

/// From the top of a tile to above the tallest head on it.
const HEADROOM: i32 = 32;
/// Under a tile, for the stack's count.
const FOOTROOM: i32 = 3;
/// Between the stacks' cards and the field.
const SKY_ROOM: i32 = 26;

/// Damage is counted only until `all`, the stack's whole health, so a blow may come to more.
fn span_text(Span { least, usual, most }: Span, all: Option<u64>) -> Text {
    let top = match Some(most) == all {
        true => Msg::OR_MORE.with("count", in_brief(most)),
        false => in_brief(most),
    };
    match least == most {
        true => top,
        false => Msg::SPAN
            .with("least", in_brief(least))
            .with("most", top)
            .with("usual", in_brief(usual)),
    }
}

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
            text.with(
                "amount",
                span_text(
                    forecast.health,
                    (!heals).then_some(battle.stacks[forecast.stack].health),
                ),
            )
            .with("units", span_text(forecast.units, None)),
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
    let panel = place_for(battle, at, (widest + 14).min(FIELD.width), lines.len() as i32 * 12 + 10);
    canvas.begin_layer(canvas.age);
    canvas.panel(panel);
    for (index, (text, color)) in (0..).zip(lines) {
        canvas.write(text, panel.inset(7, 5).row(index * 12, 12), Style::BODY.color(color));
    }
}

/// As near to the tile as it can be without hiding a stack.
fn place_for(battle: &Battle, at: Tile, width: i32, height: i32) -> Rect {
    const STEP: usize = 12;
    let figure =
        |tile: Tile| tile_area(tile).row(-HEADROOM, HEADROOM + tile_area(tile).height + FOOTROOM);
    let figures: Vec<_> = (battle.taken_tiles() | Tiles::of(at)).iter().map(figure).collect();
    let drawbacks = |panel: &Rect| {
        let hidden = figures.iter().filter(|figure| figure.overlap(*panel).is_some()).count();
        let apart =
            (panel.centre_x() - figure(at).centre_x(), panel.centre_y() - figure(at).centre_y());
        (figure(at).overlap(*panel).is_some(), hidden, apart.0.abs() + 2 * apart.1.abs())
    };
    let row = |y| {
        (FIELD.x..=FIELD.right() - width).step_by(STEP).map(move |x| Rect::new(x, y, width, height))
    };
    let places = (FIELD.y - SKY_ROOM..=FIELD.bottom() - height).step_by(STEP / 2).flat_map(row);
    places.min_by_key(drawbacks).unwrap_or(FIELD)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::battle::rules::tests::{plain, table};

    #[test]
    fn the_panel_hides_no_stack_of_a_crowd() {
        let left = plain(&[("archer", 9, [4, 2]), ("demon", 9, [5, 4]), ("peasant", 9, [3, 6])]);
        let right = plain(&[("archer", 9, [6, 5]), ("demon", 9, [7, 3]), ("peasant", 9, [6, 7])]);
        let battle = table(left, right, &[]).battle;
        for at in battle.taken_tiles().iter() {
            let panel = place_for(&battle, at, 280, 34);
            let mut tiles = battle.stacks.iter().map(|stack| stack.at);
            assert!(
                tiles.all(|tile| tile_area(tile).row(-24, 48).overlap(panel).is_none()),
                "{at:?}"
            );
        }
    }
}
