//! The choice between dead stacks that lie on one tile.

use crate::games::battle::rules::{Battle, Casting, Command};
use crate::games::battle::view::{cast_of, dressed, in_brief};
use crate::gfx::SCREEN;
use crate::ui::{Canvas, Menu, Msg, Row, Style};

pub(super) type Graves = Menu<Casting>;

/// More could lie on one tile only in a scenario, and would not fit on the screen.
pub(super) const MOST_GRAVES: usize = 12;

pub(super) fn draw(canvas: &mut Canvas, graves: &Graves, battle: &Battle) {
    canvas.begin_overlay();
    let panel = SCREEN.row(0, 342).centred(400, 30 + graves.height());
    canvas.panel(panel);
    canvas.write(Msg::GRAVES_TITLE, panel.row(8, 22).inset(8, 0), Style::TITLE);
    let unit_of = |casting: Casting| &battle.rules.units[casting.unit.unwrap_or_default()];
    graves.draw(canvas, panel, |casting| {
        let forecasts = battle.preview(Command::Cast(casting)).unwrap_or_default();
        let raised = forecasts.first().map_or(0, |forecast| forecast.units.usual);
        Row::button(
            Msg::COUNTED.with("name", unit_of(casting).name()).with("count", in_brief(raised)),
        )
    });
    let fallen =
        dressed(cast_of(unit_of(graves.focused()).look).idle.at(canvas.age), battle.side_to_act());
    canvas.frame.stand(fallen, (panel.right() - 50, panel.bottom() - 10));
    canvas.menu_hints(Msg::CANCEL);
}
