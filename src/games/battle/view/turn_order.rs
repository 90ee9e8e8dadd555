//! Who acts next, along the top of the screen, and what the battle is fought for.

use super::words::{goal_text, in_brief};
use super::{cast_of, dressed, tint_of};
use crate::games::battle::rules::Battle;
use crate::gfx::sprites::{MARK_FROZEN, MARK_GOAL};
use crate::gfx::{Color, Rect, SCREEN};
use crate::ui::{Canvas, Msg, Style};

const BAR: Rect = SCREEN.row(1, 26).inset(112, 0);
const ROUND_WIDTH: i32 = 54;
const WIDE_CHIP: i32 = 46;
/// The face alone.
const NARROW_CHIP: i32 = 25;
/// How much of a face its count must leave free.
const FACE_SHOWING: i32 = 12;
const GAP: i32 = 6;

/// Those that act only in the next round come after a gap, in shadow.
pub(super) fn draw(canvas: &mut Canvas, battle: &Battle, pointed: Option<usize>) {
    let room = BAR.width - ROUND_WIDTH - GAP;
    let turns: Vec<_> = battle.coming_turns().take((room / NARROW_CHIP) as usize).collect();
    let pitch = (room / turns.len().max(1) as i32).min(WIDE_CHIP);
    let bar = BAR.centred(ROUND_WIDTH + GAP + pitch * turns.len() as i32, BAR.height);
    let plate = bar.column(0, ROUND_WIDTH - 2).inset(0, 5);
    canvas.rounded(plate, Color::INK);
    let round = Msg::BATTLE_ROUND.with("number", battle.round);
    canvas.write(round, plate.moved(0, 1), Style::BODY.color(Color::YELLOW).centred());
    for (place, &(stack, is_this_round)) in (0..).zip(&turns) {
        let gap = if is_this_round { 0 } else { GAP };
        let chip = bar.column(ROUND_WIDTH + place * pitch + gap, pitch - 1);
        let rim = match place {
            0 => Color::YELLOW,
            _ if Some(stack) == pointed => Color::WHITE,
            _ => tint_of(battle.stacks[stack].side).main(),
        };
        draw_chip(canvas, battle, stack, chip, rim);
        if !is_this_round {
            canvas.frame.shade(chip);
        }
    }
}

fn draw_chip(canvas: &mut Canvas, battle: &Battle, index: usize, chip: Rect, rim: Color) {
    let stack = &battle.stacks[index];
    canvas.rounded(chip, Color::INK);
    canvas.rounded(chip.inset(1, 1), rim);
    canvas.rounded(chip.inset(2, 2), tint_of(stack.side).darkest());
    let face = dressed(cast_of(battle.unit(index).look).face, stack.side);
    canvas.frame.draw_centred(face, chip.column(2, 20));
    let (count, line) = (in_brief(stack.count()), chip.row(chip.height - 14, 12).inset(3, 0));
    // In a long queue the faces matter more.
    if canvas.measure(&count, Style::BODY) <= line.width - FACE_SHOWING {
        canvas.write(count, line, Style::BODY.outlined().right());
    }
    if stack.is_vital {
        canvas.frame.draw(MARK_GOAL, chip.x + 2, chip.y);
    }
    if stack.is_frozen() {
        canvas.frame.draw(MARK_FROZEN, chip.right() - 11, chip.y + 2);
    }
}

/// Only where it is not simply to destroy the enemy.
pub(crate) fn draw_goal(canvas: &mut Canvas, battle: &Battle) {
    let Some(goal) = goal_text(battle) else { return };
    let plate =
        SCREEN.row(BAR.bottom() + 1, 14).centred(canvas.measure(&goal, Style::BODY) + 22, 14);
    canvas.begin_layer(canvas.age);
    canvas.rounded(plate, Color::INK);
    canvas.frame.draw_centred(MARK_GOAL, plate.column(4, 9));
    canvas.write(goal, plate.after(17).moved(0, 1), Style::BODY.color(Color::YELLOW));
}
