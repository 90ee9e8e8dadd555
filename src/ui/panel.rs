//! Backgrounds and frames.

use std::ops::Range;

use super::{Canvas, Style, Text};
use crate::gfx::sprites::MENU_PATTERN;
use crate::gfx::{Color, Rect, SCREEN, Sprite, Tint};

impl Canvas<'_> {
    /// The wallpaper and the title that every menu screen has.
    pub(crate) fn menu_screen(&mut self, title: impl Into<Text>) {
        self.wallpaper();
        self.write(title, SCREEN.row(4, 22).inset(8, 0), Style::TITLE);
    }

    pub(crate) fn wallpaper(&mut self) {
        let size = MENU_PATTERN.width;
        let drift = (self.age / 6) as i32 % size;
        for y in (-drift..SCREEN.height).step_by(size as usize) {
            for x in (-drift..SCREEN.width).step_by(size as usize) {
                self.frame.draw(MENU_PATTERN, x, y);
            }
        }
    }

    /// A picture of the whole screen, and the parts of it that move.
    pub(crate) fn scene(&mut self, picture: Sprite, life: &[Sprite]) {
        for sprite in [picture].iter().chain(life) {
            self.frame.stand(sprite.at(self.age), (0, 0));
        }
    }

    /// Where `area` is while it eases in from below.
    pub(crate) fn eased(&self, area: Rect) -> Rect {
        const TICKS: u32 = 10;
        let left = TICKS.saturating_sub(self.age) as i32;
        area.moved(0, left * left / 7)
    }

    /// Where the rows `shown` lie among `total`. A list that fits has no bar.
    pub(crate) fn scrollbar(&mut self, track: Rect, shown: Range<usize>, total: usize) {
        if total > shown.len() {
            let along = |rows: usize| track.height * rows as i32 / total as i32;
            self.rounded(track, Color::INK);
            self.rounded(track.row(along(shown.start), along(shown.len())), Color::STEEL);
        }
    }

    pub(crate) fn panel(&mut self, area: Rect) {
        self.tinted_panel(area, Tint::SLATE);
    }

    pub(crate) fn tinted_panel(&mut self, area: Rect, rim: Tint) {
        self.frame.shade(Rect::new(area.x + 3, area.bottom(), area.width - 1, 2));
        self.frame.shade(Rect::new(area.right(), area.y + 3, 2, area.height - 3));
        // In rings, as filling the whole of it three times over would double the cost of a frame.
        let (face, inside) = (area.inset(1, 1), area.inset(3, 3));
        for edge in [area.row(0, 2).inset(1, 0), area.row(area.height - 2, 2).inset(1, 0)] {
            self.frame.fill(edge, Color::INK);
        }
        for x in [0, area.width - 1] {
            self.frame.fill(area.column(x, 1).inset(0, 1), Color::INK);
        }
        let band = face.inset(0, 1);
        for edge in [
            band.row(0, 2),
            band.row(band.height - 2, 2),
            band.column(0, 2),
            band.after(band.width - 2),
        ] {
            self.frame.fill(edge, rim.dark());
        }
        self.frame.fill(face.row(0, 1).inset(1, 0), rim.main());
        self.frame.fill(face.row(face.height - 1, 1).inset(1, 0), rim.dark().in_shadow());
        self.rounded(inside, Color::NIGHT);
    }

    /// A raised slab, lit from above.
    pub(crate) fn bevel(&mut self, area: Rect, face: Color, light: Color) {
        self.rounded(area, face);
        self.frame.fill(area.row(0, 1).inset(1, 0), light);
        self.frame.fill(area.row(area.height - 1, 1).inset(1, 0), face.in_shadow());
    }

    /// The outline lies just outside the area.
    pub(crate) fn outlined_bevel(&mut self, area: Rect, face: Color, light: Color) {
        self.rounded(area.inset(-1, -1), Color::INK);
        self.bevel(area, face, light);
    }

    pub(crate) fn rounded(&mut self, area: Rect, color: Color) {
        self.frame.fill(area.row(0, 1.min(area.height)).inset(1, 0), color);
        self.frame.fill(area.inset(0, 1), color);
        self.frame.fill(area.row(area.height - 1, 1.min(area.height)).inset(1, 0), color);
    }

    /// A heading on a plate of its own, in the middle of the screen's width.
    pub(crate) fn banner(&mut self, text: impl Into<Text>, centre_y: i32) {
        self.banner_at(text, (SCREEN.centre_x(), centre_y));
    }

    /// As near to this middle as the screen's edge lets it be.
    pub(crate) fn banner_at(&mut self, text: impl Into<Text>, (x, y): (i32, i32)) {
        let text = text.into();
        let width = (self.measure(&text, Style::TITLE) + 24).min(SCREEN.width);
        let plate = Rect::new((x - width / 2).clamp(0, SCREEN.width - width), y - 14, width, 28);
        self.tinted_panel(plate, Tint::GOLD);
        self.write(text, plate.inset(6, 0), Style::TITLE);
    }

    /// Marks a panel that has the focus. The panel is drawn over it.
    pub(crate) fn focus_frame(&mut self, panel: Rect) {
        self.rounded(
            panel.inset(-3, -3),
            if (self.age / 20).is_multiple_of(2) { Color::WHITE } else { Color::YELLOW },
        );
    }

    /// A bar that is `part` of `whole` full.
    pub(crate) fn gauge(&mut self, area: Rect, part: u32, whole: u32, color: Color) {
        self.rounded(area, Color::DUSK);
        let inside = area.inset(1, 1);
        let full = (u64::from(part.min(whole)) * inside.width as u64).div_ceil(whole.max(1).into());
        self.frame.fill(inside.column(0, full as i32), color);
    }

    /// A dot for each page, in the middle of `area`.
    pub(crate) fn page_dots(&mut self, page: usize, pages: usize, area: Rect) {
        let dots = area.centred(pages as i32 * 10 - 4, area.height);
        for dot in 0..pages {
            let color = if dot == page { Color::YELLOW } else { Color::SLATE };
            self.rounded(dots.column(dot as i32 * 10, 6), color);
        }
    }

    /// Marks what has the focus.
    pub(crate) fn highlight(&mut self, area: Rect) {
        self.bevel(area, Color::COBALT, Color::BLUE);
    }

    /// It shows the end of a text that is too long.
    pub(crate) fn text_field(&mut self, typed: &str, area: Rect, style: Style) {
        self.rounded(area, Color::GOLD);
        self.rounded(area.inset(1, 1), Color::INK);
        let inside = area.inset(6, 0);
        let width_of = |start: usize| self.measure(&Text::verbatim(&typed[start..]), style);
        let starts = typed.char_indices().map(|(start, _)| start).rev();
        let start =
            starts.take_while(|&start| width_of(start) < inside.width - 4).last().unwrap_or(0);
        let caret = inside.column(width_of(start) + 2, 2).inset(0, 5);
        self.write(Text::verbatim(&typed[start..]), inside, style);
        if (self.age / 20).is_multiple_of(2) {
            self.frame.fill(caret, Color::YELLOW);
        }
    }
}
