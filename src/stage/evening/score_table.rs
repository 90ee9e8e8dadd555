//! The big board of the evening's score.

use super::standings::Standing;
use crate::audio::Sound;
use crate::base::Tick;
use crate::gfx::sprites::{AWARD_MEDAL, scoreboard};
use crate::gfx::{Color, Rect};
use crate::input::MenuAction;
use crate::stage::{Pose, Shared};
use crate::ui::{Canvas, Msg, Style, Text};

const COUNT_UP: std::ops::Range<Tick> = 25..70;
/// A line this high has room for a portrait.
const TALL: i32 = 69;
const MOST_ROWS: usize = 8;

/// The standings, whose latest points count up.
#[derive(Default)]
pub(crate) struct ScoreTable {
    age: Tick,
    /// The first line that shows, when they do not all fit.
    top: usize,
}

impl ScoreTable {
    // Where the picture has them.
    pub(crate) const SIGN: Rect = Rect::new(200, 6, 240, 28);
    pub(crate) const BOARD: Rect = Rect::new(110, 44, 420, 280);
    /// The line between the table and the buttons.
    pub(crate) const FOOTNOTE: Rect = Self::BOARD.row(228, 18).inset(8, 0);

    pub(crate) fn tick(&mut self, shared: &mut Shared) {
        self.age = self.age.saturating_add(1);
        let mut step = shared.devices.page_turn();
        for action in shared.devices.menu_actions() {
            if let MenuAction::Move(way) = action {
                step += way.delta().1;
            }
        }
        let is_counting = COUNT_UP.contains(&self.age) && self.age.is_multiple_of(12);
        if step != 0 || is_counting {
            let standings = shared.standings();
            let last = standings.len().saturating_sub(MOST_ROWS);
            self.top = self.top.saturating_add_signed(step as isize).min(last);
            if is_counting && standings.iter().any(|(_, gain)| *gain > 0) {
                shared.mixer.play(Sound::ScoreTick);
            }
        }
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        canvas.scene(scoreboard::SCENE, scoreboard::LIFE);
        canvas.write(Msg::EVENING_SCORE, Self::SIGN, Style::TITLE);
        let (standings, table) = (shared.standings(), Self::BOARD.row(4, 222).inset(8, 0));
        let Some(&(Standing { points: most, .. }, _)) = standings.first() else {
            let style = Style::HEADING.color(Color::MIST).centred();
            return canvas.paragraph(Msg::NO_SCORE, table.inset(40, 0), style);
        };
        let [_, _, _, won, _, points] = columns(table.row(0, 14));
        canvas.write(Msg::FIGURE_WON, won.inset(-14, 0), Style::QUIET.centred());
        canvas.write(Msg::POINTS, points.inset(-10, 0).moved(-10, 0), Style::QUIET.right());
        let shown = standings.len().min(MOST_ROWS) as i32;
        let height = ((table.height - 14) / shown).min(TALL);
        let lines = standings.iter().skip(self.top).take(MOST_ROWS);
        for (index, &(line, gain)) in (0..).zip(lines) {
            self.draw_line(canvas, line, gain, most, table.row(14 + index * height, height));
        }
        if standings.len() > MOST_ROWS {
            canvas.write(Text::verbatim("↑↓"), table.row(0, 14), Style::QUIET);
        }
    }

    fn draw_line(&self, canvas: &mut Canvas, line: Standing, gain: i32, most: u32, row: Rect) {
        let tint = line.who.colour.tint();
        let [place, duck, name, won, bar, points] = columns(row);
        canvas.bevel(row.inset(0, 1), Color::NIGHT, Color::DUSK);
        if line.has_medal {
            canvas.frame.draw_centred(AWARD_MEDAL.frame(line.place - 1), place);
            canvas.describe(line.place);
        } else {
            canvas.write(line.place, place, Style::HEADING.color(Color::ASH).centred());
        }
        if row.height == TALL {
            let pose = if line.place == 1 { Pose::Cheering } else { Pose::Idle };
            line.who.portrait().draw(
                canvas.frame,
                pose,
                (duck.centre_x(), duck.bottom() - 3),
                canvas.age,
            );
        } else {
            // Where the lines are lower than the ducks, they stand in a zigzag.
            let aside = if row.height < 34 { row.y / row.height % 2 * 22 - 11 } else { 0 };
            line.who.draw_small(
                canvas.frame,
                (duck.centre_x() + aside, duck.centre_y() + 16),
                canvas.age,
            );
        }
        canvas.write(line.who.label(), name, Style::HEADING.color(tint.lightest()));
        let record = Text::Verbatim(format!("{} / {}", line.wins, line.played));
        canvas.write(record, won, Style::BODY.color(Color::MIST).centred());

        let to_come = COUNT_UP.end - self.age.clamp(COUNT_UP.start, COUNT_UP.end);
        let now = line.points as f32 - gain as f32 * to_come as f32 / COUNT_UP.len() as f32;
        let track = bar.centred(bar.width, 10).column(0, bar.width - 24);
        let filled = (track.width as f32 * now / most as f32) as i32;
        canvas.rounded(track, Color::INK);
        canvas.bevel(track.column(0, filled.clamp(3, track.width)), tint.main(), tint.lightest());
        if gain != 0 {
            let style = Style::BODY.color(if gain > 0 { Color::LIME } else { Color::CORAL });
            canvas.write(Text::Verbatim(format!("{gain:+}")), bar, style.right());
        }
        canvas.write(now as u32, points, Style::HEADING.color(Color::YELLOW).right());
    }
}

/// For the place, the duck, the name, the wins, the bar and the points.
fn columns(row: Rect) -> [Rect; 6] {
    [(2, 24), (26, 50), (80, 104), (184, 50), (238, 118), (358, 40)]
        .map(|(left, width)| row.column(left, width))
}
