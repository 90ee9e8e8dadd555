//! A draft as the editor shows it, with the game's own tiles.

use super::art::{art_of, marking};
use super::{TILE, monster_sprite, tint_of};
use crate::base::{Direction, Tick, Tile};
use crate::games::ducks::editor::{Brush, Draft};
use crate::games::ducks::rules::{MonsterKind, Player, Theme};
use crate::gfx::sprites::{
    DUCK_STAND_DOWN, HAZARD_BELT_DOWN, HAZARD_BELT_LEFT, HAZARD_BELT_RIGHT, HAZARD_BELT_UP,
    HAZARD_ICE, HAZARD_TUNNEL, ICON_WARNING,
};
use crate::gfx::{Frame, Picture, Rect, SCREEN};
use crate::ui::{Canvas, Style, Text};

pub(crate) fn draft_tile_area(draft: &Draft, tile: Tile) -> Rect {
    let board = SCREEN.centred(draft.tiles.width() * TILE, draft.tiles.height() * TILE);
    Rect::new(board.x + tile.x * TILE, board.y + tile.y * TILE, TILE, TILE)
}

pub(crate) fn draw_draft(canvas: &mut Canvas, draft: &Draft) {
    let (art, age) = (art_of(draft.theme), canvas.age);
    for tile in (-8..22).flat_map(|y| (-14..28).map(move |x| Tile::new(x, y))) {
        let (area, is_void) = (draft_tile_area(draft, tile), draft.is_outside(tile));
        let ground = if is_void {
            art.backdrop.frame((tile.x * 3 + tile.y).rem_euclid(4) as u32)
        } else {
            art.floor.frame(4 * ((tile.x + tile.y) % 2) as u32)
        };
        canvas.frame.draw(ground, area.x, area.y);
    }
    for (tile, &symbol) in draft.tiles.iter() {
        let (area, hazard) = (
            draft_tile_area(draft, tile),
            thing(draft.hazards[tile], draft.theme, age).filter(|_| draft.hazards[tile] != '.'),
        );
        if let Some(hazard) = hazard {
            canvas.frame.draw_centred(hazard, area);
        }
        let is_edge = symbol == '#' && tile.surroundings().any(|near| draft.is_outside(near));
        let picture =
            if is_edge { Some(art.edge.frame(0)) } else { thing(symbol, draft.theme, age) };
        if let Some(picture) = picture {
            // What lies under a box shows through it.
            stand(canvas.frame, picture.see_through(symbol == 'x' && hazard.is_some()), area);
        }
    }
    for start in draft.starts() {
        canvas.write(
            Text::verbatim(draft.tiles[start]),
            draft_tile_area(draft, start).row(13, 11),
            Style::BODY.right().outlined(),
        );
    }
}

pub(crate) fn draw_brush(frame: &mut Frame, brush: Brush, theme: Theme, area: Rect, age: Tick) {
    let (art, cell) = (art_of(theme), area.centred(TILE, TILE));
    let symbol = match brush {
        Brush::Tile(symbol) | Brush::Hazard(symbol) => symbol,
        Brush::Start => '1',
    };
    frame.draw_centred(if symbol == ' ' { art.backdrop } else { art.floor }, cell);
    if let Some(picture) = thing(symbol, theme, age) {
        stand(frame, picture, cell);
    }
}

fn stand(frame: &mut Frame, picture: Picture, cell: Rect) {
    frame.draw(picture, cell.centre_x() - picture.width / 2, cell.bottom() - picture.height);
}

/// What a symbol of either layer puts on the ground.
fn thing(symbol: char, theme: Theme, age: Tick) -> Option<Picture> {
    let monster =
        "wpht".find(symbol).map(|kind| monster_sprite(MonsterKind::ALL[kind], Direction::Down));
    let belt = "^v<>"
        .find(symbol)
        .map(|way| [HAZARD_BELT_UP, HAZARD_BELT_DOWN, HAZARD_BELT_LEFT, HAZARD_BELT_RIGHT][way]);
    Some(match symbol {
        '.' | ' ' => return None,
        '#' => art_of(theme).wall.frame(0),
        'x' => art_of(theme).whole_box.frame(0),
        '1'..='8' => {
            DUCK_STAND_DOWN.frame(0).tinted(tint_of(Player::ALL[usize::from(symbol as u8 - b'1')]))
        }
        '~' => HAZARD_ICE.frame(0),
        'A'..='D' => HAZARD_TUNNEL.frame(age / 20).tinted(marking(symbol as u8 - b'A')),
        _ => monster.or(belt).unwrap_or(ICON_WARNING).frame(age / 10),
    })
}
