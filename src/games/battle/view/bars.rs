//! The two bars under the field.

use super::field::FIELD;
use crate::gfx::{Color, Rect, SCREEN, Sprite};
use crate::input::Spot;
use crate::ui::{Canvas, Hint, Style, Text};

const STATUS: Rect = SCREEN.row(FIELD.bottom() + 1, 16);
const BUTTONS: Rect = SCREEN.row(STATUS.bottom(), 19);

/// `key` is what to press for what the text says.
pub(crate) fn draw_status(canvas: &mut Canvas, key: Option<Hint>, text: Text, color: Color) {
    canvas.frame.fill(STATUS.inset(0, -1), Color::INK);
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
