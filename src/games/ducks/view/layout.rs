//! Where the interface goes, so that none of it is over the arena: in a strip above and a band
//! below, or beside an arena that is too tall for those.

use super::Board;
use super::boss::footprint;
use crate::games::ducks::rules::World;
use crate::gfx::{Color, Rect, SCREEN};
use crate::ui::{Canvas, Hint, Msg, Style, Text};

const STRIP: Rect = SCREEN.row(0, 26);
const BAND: Rect = SCREEN.row(SCREEN.height - 18, 18);
const CLOCK_WIDTH: i32 = 64;
const WIDEST_PLATE: i32 = 132;
/// What the widest of the tall arenas leaves on each side.
const COLUMN: i32 = 116;
const NOTE_HEIGHT: i32 = 16;
/// In the middle, above it, and to each side of it.
const OPENINGS: [Rect; 4] = [
    Rect::new(150, 150, 340, 130),
    Rect::new(150, 42, 340, 130),
    Rect::new(40, 120, 220, 130),
    Rect::new(380, 120, 220, 130),
];

impl Board {
    pub(crate) fn clock_plate(self) -> Rect {
        match self.is_tall() {
            true => STRIP.column(0, COLUMN).centred(CLOCK_WIDTH, STRIP.height).moved(0, 2),
            false => STRIP.centred(CLOCK_WIDTH, STRIP.height),
        }
    }

    /// For the countdown and the goal's banner: the first that hides the fewest of a quest's ducks
    /// and its boss.
    pub(crate) fn opening(self, world: &World) -> Rect {
        let ducks = world.ducks().iter().map(|duck| self.tile(duck.start));
        let boss = world.quest().boss.as_ref().map(|boss| footprint(self, boss.at));
        let figures = ducks.chain(boss).filter(|_| world.is_quest());
        let hidden = |area: &Rect| figures.clone().filter_map(|one| one.overlap(*area)).count();
        OPENINGS.into_iter().min_by_key(hidden).unwrap_or(OPENINGS[0])
    }

    /// On a quest, opposite the ducks' plates.
    pub(super) fn goal_plate(self) -> Rect {
        let left = if self.is_tall() { SCREEN.width - COLUMN } else { self.clock_plate().right() };
        STRIP.after(left).inset(2, 0)
    }

    /// Half of the ducks are on each side of the clock, or of the arena.
    pub(super) fn plate(self, index: usize, count: usize) -> Rect {
        let a_side = count.div_ceil(2) as i32;
        let (is_right, place) = (index as i32 >= a_side, index as i32 % a_side);
        if self.is_tall() {
            let x = if is_right { SCREEN.width - COLUMN } else { 0 };
            let y = STRIP.height + 6 + place * (STRIP.height + NOTE_HEIGHT + 2);
            return Rect::new(x, y, COLUMN, STRIP.height).inset(2, 0);
        }
        let clock = self.clock_plate();
        let width = (clock.x / a_side).min(WIDEST_PLATE);
        STRIP.column(
            if is_right { clock.right() } else { clock.x - a_side * width } + place * width,
            width,
        )
    }

    /// For keys or a ping: under the duck's plate, or this one of so many places in the band.
    pub(super) fn note(self, plate: Rect, index: usize, count: usize) -> Rect {
        if self.is_tall() {
            return plate.row(plate.height, NOTE_HEIGHT);
        }
        let (index, count, room) = (index as i32, count as i32, BAND.after(COLUMN).inset(0, 1));
        let width = (room.width / count).min(WIDEST_PLATE);
        let left = (SCREEN.centre_x() - width * count / 2).max(room.x);
        Rect { x: left + index * width, width, ..room }.inset(1, 0)
    }

    /// For a line of words, at the bottom. There are no notes meanwhile.
    pub(crate) fn footer(self) -> Rect {
        if self.is_tall() { BAND.after(SCREEN.width - COLUMN) } else { BAND }
    }

    pub(crate) fn draw_hints(self, canvas: &mut Canvas, hints: &[(Hint, Msg)]) {
        match hints {
            _ if self.is_tall() => {
                for (row, hint) in (0..).zip(hints.iter().rev()) {
                    canvas
                        .hints_in(&[*hint], BAND.column(0, self.0.x).moved(0, -row * BAND.height));
                }
            }
            [hint] => canvas.hints_in(&[*hint], BAND.column(0, COLUMN)),
            _ => canvas.hints_in(hints, BAND),
        }
    }

    /// Says what kind of round this is.
    pub(crate) fn draw_caption(self, canvas: &mut Canvas, caption: impl Into<Text>) {
        let caption = caption.into();
        let (footer, style) = (self.footer(), Style::BODY.color(Color::YELLOW).centred());
        let width = (canvas.measure(&caption, style) + 12).min(footer.width);
        let height = canvas.paragraph_height(&caption, width - 8, style) + 6;
        let plate = Rect { y: footer.bottom() - height, height, ..footer.centred(width, 0) };
        canvas.rounded(plate, Color::INK);
        canvas.paragraph(caption, plate.inset(4, 0), style);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Grid;
    use crate::games::ducks::campaign::Crew;
    use crate::games::ducks::contest::Contest;
    use crate::games::ducks::rules::{LevelFile, Rules};
    use crate::games::ducks::{Campaign, Lineup};
    use crate::store::RulesFile;

    #[test]
    fn no_stages_countdown_hides_a_duck_or_its_boss() {
        for (stop, people) in
            Campaign::built_in().stops.iter().flat_map(|stop| [(stop, 1), (stop, 4)])
        {
            let crew = Crew::empty_handed(Lineup::free_for_all(people, []), Default::default());
            let plan = crew.plan(&stop.arena, &Rules::standard()).unwrap();
            let world = Contest::new(plan, 1).next_round().world().clone();
            let board = Board::of(world.cells());
            let boss = world.quest().boss.iter().flat_map(|boss| boss.body());
            for tile in boss.chain(world.ducks().iter().map(|duck| duck.start)) {
                assert_eq!(board.tile(tile).overlap(board.opening(&world)), None, "{}", stop.id);
            }
        }
    }

    #[test]
    fn no_plate_or_note_is_over_any_arena_or_over_another() {
        for (width, count) in (5..=25).flat_map(|width| (2..=8).map(move |count| (width, count))) {
            for height in (3..=15)
                .filter(|&height| LevelFile::check_size(width as usize, height as usize).is_ok())
            {
                let board = Board::of(&Grid::from_fn(width, height, |_| ()));
                let mut areas = vec![board.0, board.clock_plate()];
                for index in 0..count {
                    let plate = board.plate(index, count);
                    areas.extend([plate, board.note(plate, index, count)]);
                }
                for (index, &area) in areas.iter().enumerate() {
                    let is_clear = areas[..index].iter().all(|other| other.overlap(area).is_none());
                    assert!(
                        is_clear && SCREEN.overlap(area) == Some(area),
                        "{width}×{height}: {area:?}"
                    );
                }
                assert_eq!(board.footer().overlap(board.0), None);
            }
        }
    }
}
