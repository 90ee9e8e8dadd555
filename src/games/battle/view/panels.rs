//! What is shown around the field, and the preview over it.

use super::field::FIELD;
use super::figures::in_brief;
use super::words::ability_names;
use super::{attribute_icon, cast_of, tile_area, tint_of};
use crate::base::Tile;

use crate::games::battle::rules::{Attribute, Battle, Command, Effect, Forecast, Side, Span};
use crate::games::battle::scoring::Commanders;
use crate::gfx::sprites::{
    MARK_DAMAGE, MARK_HEALTH, MARK_INITIATIVE, MARK_MANA, MARK_SHIELD, MARK_SPEED,
};
use crate::gfx::{Color, Rect, SCREEN, Sprite};
use crate::input::Spot;
use crate::ui::{Canvas, Hint, Msg, Style, Text};

const TURN_BAR: Rect = SCREEN.row(0, 25);
const STATUS: Rect = SCREEN.row(FIELD.bottom(), 15);
const BUTTONS: Rect = SCREEN.row(STATUS.bottom(), 19);

fn margin(side: Side) -> Rect {
    SCREEN.column(if side == Side::Left { 1 } else { FIELD.right() + 2 }, 77)
}

/// Those that act only in the next round come after a gap, in shadow.
pub(crate) fn draw_turn_order(canvas: &mut Canvas, battle: &Battle, pointed: Option<usize>) {
    canvas.frame.fill(TURN_BAR, Color::INK);
    let round = Msg::BATTLE_ROUND.with("number", battle.round);
    canvas.write(round, TURN_BAR.column(4, 76), Style::BODY.color(Color::YELLOW));
    let turns: Vec<_> = battle.coming_turns().collect();
    let pitch = (540 / turns.len().max(1) as i32).min(48);
    for (index, &(stack, is_this_round)) in (0..).zip(&turns) {
        let (side, gap) = (battle.stacks[stack].side, if is_this_round { 0 } else { 8 });
        let chip = TURN_BAR.column(FIELD.x + index * pitch + gap, pitch.max(24) - 2).inset(0, 1);
        let rim = if index == 0 {
            Color::YELLOW
        } else if Some(stack) == pointed {
            Color::WHITE
        } else {
            tint_of(side).main()
        };
        canvas.rounded(chip, rim);
        canvas.rounded(chip.inset(1, 1), tint_of(side).darkest());
        let face = cast_of(battle.unit(stack).look).face.frame(0).tinted(tint_of(side));
        canvas.frame.draw_centred(face.mirrored(side == Side::Right), chip.column(1, 20));
        let (count, room) = (in_brief(battle.stacks[stack].count()), chip.inset(1, 0).after(20));
        if canvas.measure(&count, Style::BODY) <= room.width {
            canvas.write(count, room, Style::BODY.centred());
        }
        if !is_this_round {
            canvas.frame.shade(chip);
        }
    }
}

/// Under each hero, its mana and attributes. `hero_spot` is for a click on the one whose turn it
/// is.
pub(crate) fn draw_sides(
    canvas: &mut Canvas,
    battle: &Battle,
    commanders: Commanders,
    hero_spot: Spot,
) {
    for side in Side::BOTH {
        let (panel, hero) = (margin(side).row(100, 82), battle.hero(side));
        if side == battle.side_to_act() {
            canvas.offer(margin(side).row(36, 146), hero_spot);
        }
        if let Some(name) = commanders.of(side).and_then(|who| who.name) {
            let (tag, is_to_act) =
                (margin(side).row(28, 14).inset(5, 0), side == battle.side_to_act());
            canvas.rounded(tag.inset(-1, -1), if is_to_act { Color::YELLOW } else { Color::INK });
            canvas.bevel(tag, tint_of(side).darkest(), tint_of(side).dark());
            canvas.write(name, tag.moved(0, 1), Style::BODY.centred());
        }
        canvas.tinted_panel(panel, tint_of(side));
        let inside = panel.inset(4, 4);
        let (state, color) = if hero.has_acted {
            (Msg::HERO_SPENT, Color::STEEL)
        } else {
            (Msg::HERO_READY, Color::LIME)
        };
        canvas.write(state, inside.row(0, 12), Style::BODY.color(color).centred());
        draw_figure(canvas, MARK_MANA, hero.mana.into(), inside.row(12, 12).after(18));
        for (index, attribute) in (0..).zip(Attribute::ALL) {
            let cell = inside.row(25 + index / 2 * 16, 16).column(index % 2 * 35, 35);
            canvas.frame.draw_centred(attribute_icon(attribute), cell.column(1, 16));
            canvas.write(hero.attributes[attribute], cell.after(19), Style::BODY);
        }
    }
}

fn draw_figure(canvas: &mut Canvas, mark: Sprite, text: Text, line: Rect) {
    canvas.frame.draw_centred(mark, line.column(1, 9));
    canvas.write(text, line.after(13), Style::BODY);
}

/// In the margin of the stack's own side.
pub(crate) fn draw_card(canvas: &mut Canvas, battle: &Battle, index: usize) {
    let (stack, unit) = (&battle.stacks[index], battle.unit(index));
    let panel = margin(stack.side).row(184, 141);
    canvas.tinted_panel(panel, tint_of(stack.side));
    let inside = panel.inset(4, 4);
    let face = cast_of(unit.look).face.frame(0).tinted(tint_of(stack.side));
    canvas.frame.draw_centred(face, inside.row(0, 20).column(1, 20));
    canvas.write(in_brief(stack.count()), inside.row(0, 20).after(24), Style::HEADING);
    canvas.write(unit.name(), inside.row(21, 12).after(1), Style::BODY.color(Color::YELLOW));
    let [lowest, highest] = unit.damage();
    let figures = [
        Some((MARK_HEALTH, format!("{}/{}", stack.top_health(), unit.health))),
        Some((MARK_DAMAGE, format!("{lowest}-{highest}"))),
        Some((MARK_SPEED, unit.speed.to_string())),
        Some((MARK_INITIATIVE, battle.initiative(index).to_string())),
        stack.shield.map(|shield| {
            (MARK_SHIELD, format!("{}% ({})", shield.percent, shield.last_round + 1 - battle.round))
        }),
    ];
    for (line, (mark, text)) in (0..).zip(figures.into_iter().flatten()) {
        draw_figure(canvas, mark, Text::Verbatim(text), inside.row(34 + line * 12, 12));
    }
    let note = if battle.would_retaliate(index) {
        ability_names(unit)
    } else {
        Msg::HAS_RETALIATED.into()
    };
    canvas.paragraph(note, inside.row(94, 39), Style::BODY.color(Color::SKY).centred());
}

/// `key` is what to press for what the text says.
pub(crate) fn draw_status(canvas: &mut Canvas, key: Option<Hint>, text: Text, color: Color) {
    canvas.frame.fill(STATUS, Color::NIGHT);
    let prompt = key.map(|key| key.prompt(canvas.devices));
    let cap = prompt.as_ref().map_or(0, |prompt| canvas.prompt_width(prompt) + 6);
    let line = STATUS
        .centred((cap + canvas.measure(&text, Style::BODY)).min(STATUS.width - 4), STATUS.height);
    if let Some(prompt) = &prompt {
        canvas.prompt(prompt, line.column(0, cap - 6));
    }
    canvas.write(text, line.after(cap), Style::BODY.color(color));
}

/// Each with its key, its picture and its name.
pub(crate) fn draw_buttons(canvas: &mut Canvas, buttons: &[(Hint, Sprite, Text)]) {
    canvas.frame.fill(BUTTONS, Color::INK);
    let widths: Vec<_> = buttons
        .iter()
        .map(|(hint, _, name)| {
            (canvas.prompt_width(&hint.prompt(canvas.devices)), canvas.measure(name, Style::BODY))
        })
        .collect();
    let spare = BUTTONS.width - widths.iter().map(|(cap, name)| cap + name + 22).sum::<i32>();
    let (padding, mut rest) = (spare / buttons.len() as i32, BUTTONS.row(1, 18));
    for ((hint, icon, name), (cap, words)) in buttons.iter().zip(widths) {
        let button = rest.column(0, cap + words + 22 + padding);
        let is_pointed_at =
            hint.key(canvas.devices).is_some_and(|key| canvas.offer(button, Spot::key(key)));
        canvas.rounded(button.inset(1, 0), if is_pointed_at { Color::COBALT } else { Color::DUSK });
        let inside = button.inset(padding / 2, 0);
        canvas.frame.draw_centred(*icon, inside.column(0, 16));
        canvas.write(name.clone(), inside.column(18, words), Style::BODY);
        canvas.prompt(&hint.prompt(canvas.devices), inside.column(22 + words, cap));
        rest = rest.after(button.width);
    }
}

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
    if lines.len() > MOST_LINES {
        let more = lines.split_off(MOST_LINES - 1).len() as u32;
        lines.push((Msg::AND_MORE.with("count", more), Color::ASH));
    }
    let Some(widest) = lines.iter().map(|(text, _)| canvas.measure(text, Style::BODY)).max() else {
        return;
    };
    let (width, height, tile) =
        ((widest + 14).min(FIELD.width), lines.len() as i32 * 12 + 10, tile_area(at));
    let y =
        if tile.y - 26 - height >= FIELD.y - 18 { tile.y - 26 - height } else { tile.bottom() + 6 };
    let x = (tile.centre_x() - width / 2).clamp(FIELD.x, FIELD.right() - width);
    let panel = Rect::new(x, y.min(FIELD.bottom() - height), width, height);
    canvas.begin_layer(canvas.age);
    canvas.panel(panel);
    for (index, (text, color)) in (0..).zip(lines) {
        canvas.write(text, panel.inset(7, 5).row(index * 12, 12), Style::BODY.color(color));
    }
}
