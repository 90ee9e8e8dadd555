//! A draft as the editor shows it, with the game's own scenery.

use std::cell::RefCell;

use super::art::hazard_picture;
use super::light::add_dark_tile;
use super::quest::thing_picture;
use super::setting::Setting;
use super::site::Site;
use super::themes::{ThemeArt, art_of};
use super::{TILE, boss_art, monster_sprite, seat_tint};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::editor::{Brush, Draft};
use crate::games::ducks::rules::{BossKind, Decor, Hazard, MonsterKind, Player, Theme, Thing};
use crate::gfx::sprites::{DUCK_STAND_DOWN, ICON_WARNING};
use crate::gfx::{Color, ColorMap, DrawList, Frame, Mask, Picture, Rect, Tint};
use crate::ui::{Canvas, Style, Text};

/// The scenery is painted anew only when the draft changes.
#[derive(Default)]
pub(crate) struct Blueprint(RefCell<Option<(Draft, Setting)>>);

impl Blueprint {
    /// No landmark hides the `cursor`.
    pub(crate) fn draw(&self, canvas: &mut Canvas, draft: &Draft, cursor: Tile) {
        let mut last = self.0.borrow_mut();
        last.take_if(|(shown, _)| shown != draft);
        let (_, setting) =
            last.get_or_insert_with(|| (draft.clone(), Setting::new(&Site::of_draft(draft))));
        let (board, clock, mut list) = (setting.board, canvas.age, DrawList::default());
        setting.scenery.draw(canvas.frame, clock, (0, 0));
        let mut dark = Mask::empty();
        for (tile, &symbol) in draft.tiles.iter() {
            let (area, hazard) = (board.tile(tile), draft.hazards[tile]);
            match Hazard::of_symbol(hazard, tile) {
                Some(Hazard::Dark) => add_dark_tile(&mut dark, area),
                Some(Hazard::Ice | Hazard::Quicksand | Hazard::Rails) => {}
                Some(hazard) => list.add(area.y, hazard_picture(hazard, clock), area.foot()),
                None if hazard == '.' => {}
                None => list.stand(ICON_WARNING.into(), area.foot()),
            }
            let picture = match symbol {
                // What lies under a box shows through it.
                'x' if hazard != '.' => Some(setting.art.whole_box.frame(0).see_through(true)),
                'x' | '#' => None,
                _ => thing(symbol, setting.art, clock),
            };
            picture.into_iter().for_each(|picture| list.stand(picture, area.foot()));
            list_laid_out(&mut list, draft, tile, area, clock);
        }
        canvas.frame.recolor_masked(&dark, ColorMap::DUSK);
        setting.landmarks.draw(canvas.frame, &mut list, board, clock, &[board.tile(cursor)]);
        setting.border.list(&mut list, clock, (0, 0), false);
        list.draw(canvas.frame);
        for start in draft.starts() {
            let corner = board.tile(start).row(13, 11);
            canvas.write(
                Text::verbatim(draft.tiles[start]),
                corner,
                Style::BODY.right().outlined(),
            );
        }
    }
}

/// What is under a box shows on top of it.
fn list_laid_out(list: &mut DrawList, draft: &Draft, tile: Tile, area: Rect, clock: Tick) {
    let boss = draft
        .stage
        .as_ref()
        .and_then(|stage| stage.boss.as_ref())
        .map_or(BossKind::Toad, |boss| boss.kind);
    match Thing::of_symbol(draft.things[tile]) {
        Some(Thing::Boss) => {
            list.stand(thing_picture(Thing::Boss, boss, clock), area.moved(0, TILE).foot())
        }
        Some(thing) => {
            let picture = thing_picture(thing, boss, clock)
                .see_through(draft.tiles[tile] == 'x' && clock / 30 % 2 == 1);
            list.add(area.bottom() - 1, picture, area.foot())
        }
        None if draft.things[tile] == '.' => {}
        None => list.stand(ICON_WARNING.into(), area.foot()),
    }
}

/// One tile's worth of it, in the middle of `area`.
pub(crate) fn draw_brush(frame: &mut Frame, brush: Brush, theme: Theme, area: Rect, clock: Tick) {
    let (art, mut patch) = (art_of(theme), Frame::new(TILE, TILE));
    patch.draw(if brush == Brush::Tile(' ') { art.ground } else { art.floor }, 0, 0);
    let picture = match brush {
        Brush::Tile(symbol) => thing(symbol, art, clock),
        Brush::Eraser => None,
        Brush::Thing(Thing::Boss) => {
            Some(boss_art(BossKind::Toad).face.frame(0).tinted(Tint::GREEN))
        }
        Brush::Thing(thing) => Some(thing_picture(thing, BossKind::Toad, clock)),
        Brush::Start => thing('1', art, clock),
        Brush::Hazard(symbol) => {
            Hazard::of_symbol(symbol, Tile::new(0, 0)).map(|one| hazard_picture(one, clock))
        }
        Brush::Scenery(symbol) => Decor::of_symbol(symbol).map(|decor| match decor {
            Decor::Path => art.path.frame(0b1111),
            Decor::Landmark(index) => art.landmarks[usize::from(index)].at(clock),
        }),
    };
    match picture {
        Some(large) if large.width > 2 * TILE => {
            let mut whole = Frame::new(3 * TILE, 3 * TILE);
            whole.fill(whole.bounds(), Color::SLATE);
            whole.draw(large, 0, 0);
            patch = whole.shrunk(3);
        }
        Some(tall) if tall.height > 3 * TILE / 2 => patch.draw(tall, (TILE - tall.width) / 2, 0),
        Some(picture) => patch.draw_centred(picture, patch.bounds()),
        None => {}
    }
    let cell = area.centred(TILE, TILE);
    frame.paste(&patch, cell.x, cell.y);
}

/// What a symbol of the tiles puts on the ground.
fn thing(symbol: char, art: &ThemeArt, clock: Tick) -> Option<Picture> {
    let monster = MonsterKind::of_letter(symbol).map(|kind| monster_sprite(kind, Direction::Down));
    Some(match symbol {
        '.' | ' ' => return None,
        '#' => art.wall.into(),
        'x' => art.whole_box.into(),
        '1'..='8' => DUCK_STAND_DOWN
            .frame(0)
            .tinted(seat_tint(Player::ALL[usize::from(symbol as u8 - b'1')])),
        _ => monster.unwrap_or(ICON_WARNING).at(clock),
    })
}
