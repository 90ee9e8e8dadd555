//! Teaching without words: a picture of each key when it is needed, and marks where the first
//! bombs will burn.

use crate::base::{Direction, Tile};
use crate::games::ducks::controls::{self, BOMB};
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Duck, Event, MAX_PLAYERS, Terrain, World};
use crate::games::ducks::view::walking_prompt;
use crate::gfx::sprites::{self, DANGER_MARK, MARKER};
use crate::gfx::{Color, Rect, SCREEN, Tint};
use crate::stage::Shared;
use crate::ui::{Canvas, Prompt};

const STEPS_TO_LEARN: u32 = 2;
const BOMBS_TO_LEARN: u32 = 2;
const BOMBS_MARKED: u32 = 5;

/// By player.
#[derive(Default)]
pub(super) struct Coach {
    has_walked: [bool; MAX_PLAYERS],
    bombs_laid: [u32; MAX_PLAYERS],
}

impl Coach {
    pub(super) fn follow(&mut self, world: &World, events: &[Event]) {
        for duck in world.ducks() {
            self.has_walked[duck.player.index()] |=
                duck.tile().distance(duck.start) >= STEPS_TO_LEARN;
        }
        for event in events {
            if let Event::Bomb { player, .. } = event {
                self.bombs_laid[player.index()] += 1;
            }
        }
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        display: &RoundDisplay,
        lineup: &Lineup,
        shared: &Shared,
    ) {
        let (world, board) = (display.world(), display.board());
        if world.tick() == 0 || world.outcome().is_some() {
            return;
        }
        for duck in lineup.people().map(|player| world.duck(player)).filter(|duck| duck.is_alive())
        {
            let bombs = world
                .bombs_of(duck.player)
                .filter(|_| self.bombs_laid[duck.player.index()] <= BOMBS_MARKED);
            for bomb in bombs {
                let lane = |way| world.lane_of(bomb.tile(), way).take(bomb.blast.reach as usize);
                for tile in Direction::ALL.into_iter().flat_map(lane) {
                    let mark = DANGER_MARK.at(canvas.age).see_through(tile == duck.tile());
                    canvas.frame.draw_centred(mark, board.tile(tile));
                }
            }
            let is_below = lineup
                .people()
                .any(|other| world.duck(other).tile() == duck.tile().step(Direction::Up));
            draw_bubble(
                canvas,
                &self.prompts_for(duck, world, shared),
                board.place(duck.place),
                is_below,
            );
        }
    }

    fn prompts_for(&self, duck: &Duck, world: &World, shared: &Shared) -> Vec<Prompt> {
        let index = duck.player.index();
        let mut devices = shared.seats.get(index).into_iter().flat_map(|seat| seat.devices());
        let Some(device) = devices.find(|device| device.is_connected(&shared.devices)) else {
            return Vec::new();
        };
        let is_box = |tile: Tile| world.cells()[tile].terrain == Terrain::Box;
        let needs_bomb = self.bombs_laid[index] < BOMBS_TO_LEARN
            && world.bombs_of(duck.player).next().is_none()
            && duck.tile().neighbours().into_iter().any(is_box);
        match controls::button(device, BOMB, shared).filter(|_| needs_bomb) {
            Some(key) => vec![Prompt::of(key, &shared.devices), Prompt::Icon(sprites::BOMB.into())],
            None if self.has_walked[index] => Vec::new(),
            None => walking_prompt(device, shared).into_iter().collect(),
        }
    }
}

/// Over the duck, unless a friend is there.
fn draw_bubble(canvas: &mut Canvas, prompts: &[Prompt], duck: Rect, is_below: bool) {
    const HEIGHT: i32 = 28;
    if prompts.is_empty() {
        return;
    }
    let width = prompts.iter().map(|prompt| canvas.prompt_width(prompt) + 3).sum::<i32>() + 10;
    let bob = (canvas.age / 15 % 2) as i32;
    let left = (duck.centre_x() - width / 2).clamp(0, SCREEN.width - width);
    let bubble = Rect::new(
        left,
        if is_below { duck.bottom() + 2 + bob } else { (duck.y - HEIGHT - 16 - bob).max(0) },
        width,
        HEIGHT,
    );
    canvas.begin_layer(canvas.age);
    if !is_below {
        canvas
            .frame
            .stand(MARKER.frame(0).tinted(Tint::WHITE), (duck.centre_x(), bubble.bottom() + 5));
    }
    canvas.rounded(bubble, Color::WHITE);
    canvas.rounded(bubble.inset(1, 1), Color::COBALT);
    canvas.prompts(prompts, bubble);
}
