//! The evening's score in small, beside a game's own result.

use crate::gfx::{Color, Rect};
use crate::stage::Shared;
use crate::ui::{Canvas, Msg, Style, Text};

const CELL: (i32, i32) = (104, 12);
const RIM: i32 = 4;

/// From the leader down, in as many of the areas as it takes. Someone alone has no use for it.
pub(crate) fn draw_score_glance(canvas: &mut Canvas, shared: &Shared, areas: &[Rect]) {
    let standings = shared.standings();
    if standings.len() < 2 {
        return;
    }
    let grid = |area: &Rect| ((area.width - 2 * RIM) / CELL.0, (area.height - 2 * RIM) / CELL.1);
    let mut lines = [None].into_iter().chain(standings.iter().map(Some));
    for area in areas {
        let (columns, rows) = grid(area);
        let here: Vec<_> = lines.by_ref().take((columns * rows) as usize).collect();
        if here.is_empty() {
            return;
        }
        let used = (here.len() as i32 + columns - 1) / columns;
        let panel = area.row(0, used * CELL.1 + 2 * RIM);
        canvas.panel(panel);
        let (inside, width) = (panel.inset(RIM, RIM), (area.width - 2 * RIM) / columns);
        for (index, line) in (0..).zip(here) {
            let cell = inside.column(index % columns * width, width).inset(4, 0);
            let cell = cell.row(index / columns * CELL.1 + 1, CELL.1);
            let Some((standing, gain)) = line else {
                canvas.write(Msg::TONIGHT, cell, Style::BODY.color(Color::YELLOW));
                continue;
            };
            let tint = standing.who.colour.tint();
            canvas.write(
                Text::Verbatim(format!("{}.", standing.place)),
                cell.column(0, 14),
                Style::QUIET,
            );
            canvas.write(
                standing.who.label(),
                cell.column(12, cell.width - 28),
                Style::BODY.color(tint.lightest()),
            );
            canvas.write(standing.points, cell, Style::BODY.right());
            if *gain > 0 && width > CELL.0 + 20 {
                let area = cell.column(0, cell.width - 22);
                canvas.write(
                    Text::Verbatim(format!("+{gain}")),
                    area,
                    Style::BODY.color(Color::LIME).right(),
                );
            }
        }
    }
}
