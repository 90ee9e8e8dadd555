//! Ducks and monsters, sorted by their feet.

use super::art::{by_direction, costume_of, flag_picture, hat_frame, monster_sprite, tint_of};
use super::{Sight, TILE};
use crate::audio::{Mixer, Sound};
use crate::base::{Direction, Tick};
use crate::games::ducks::lineup::{Flag, Lineup};
use crate::games::ducks::rules::{
    Bomb, Duck, Effect, MAX_PLAYERS, Monster, Outcome, Place, Player, World,
};
use crate::gfx::sprites::*;
use crate::gfx::{Color, Frame, Picture, Rect};

/// How far a duck's sprite starts above its tile.
const HEAD_ROOM: i32 = 10;
const PIXELS_A_FRAME: i32 = 6;
/// The tick of a death on which each of its frames ends.
const DEATH_TIMING: [Tick; 8] = [14, 22, 30, 36, 54, 60, 66, 72];
const ANGEL_FROM: Tick = 56;
const ANGEL_UNTIL: Tick = 130;

/// Remembers just enough to tell who is walking.
pub(super) struct Figures {
    places: [Option<Place>; MAX_PLAYERS],
    is_walking: [bool; MAX_PLAYERS],
    flags: [Option<Flag>; MAX_PLAYERS],
}

enum Figure<'a> {
    Duck(&'a Duck),
    Monster(&'a Monster),
}

impl Figures {
    pub(super) fn new(world: &World, lineup: &Lineup) -> Self {
        let mut places = [None; MAX_PLAYERS];
        world.ducks().iter().for_each(|duck| places[duck.player.index()] = Some(duck.place));
        let mut flags = [None; MAX_PLAYERS];
        lineup.0.iter().for_each(|member| flags[member.player.index()] = member.flag);
        Self { places, is_walking: [false; MAX_PLAYERS], flags }
    }

    pub(super) fn follow(&mut self, world: &World, mixer: &mut Mixer) {
        for duck in world.ducks() {
            let index = duck.player.index();
            let before = self.places[index].replace(duck.place).unwrap_or(duck.place);
            // Ice and belts move a duck without its feet.
            self.is_walking[index] =
                before != duck.place && duck.momentum.is_some() && world.skid(duck).is_none();
            if self.is_walking[index]
                && stride(before) / 2 != stride(duck.place) / 2
                && !duck.has(Effect::Ghost)
            {
                mixer.play(Sound::Step);
            }
        }
    }

    pub(super) fn draw(&self, frame: &mut Frame, sight: Sight) {
        let ducks = sight.world.ducks().iter().map(|duck| (duck.place, Figure::Duck(duck)));
        let monsters = sight.world.monsters().iter().map(|one| (one.place, Figure::Monster(one)));
        let mut figures: Vec<_> = ducks.chain(monsters).collect();
        figures.sort_by_key(|(place, _)| place.coordinates().1);
        for (place, figure) in figures {
            let area = sight.board.place(place);
            match figure {
                Figure::Monster(monster) => draw_monster(frame, monster, area, sight),
                Figure::Duck(duck) => match duck.died_at {
                    Some(tick) => draw_death(frame, duck.player, area, sight.world.tick() - tick),
                    None => self.draw_duck(frame, duck, area, sight),
                },
            }
        }
    }

    fn draw_duck(&self, frame: &mut Frame, duck: &Duck, area: Rect, sight: Sight) {
        let Sight { world, clock, flashes, .. } = sight;
        let is_ghost = duck.has(Effect::Ghost);
        let (body, facing, lift) = if world.outcome() == Some(Outcome::Won(duck.team)) {
            (DUCK_CHEER.frame(clock / 6), Direction::Down, [0, 3, 4, 3][(clock / 6 % 4) as usize])
        } else {
            let float = if is_ghost { [3, 4, 5, 4][(clock / 10 % 4) as usize] } else { 0 };
            let is_walking = self.is_walking[duck.player.index()];
            (body_of(duck, is_walking && !is_ghost, clock), duck.facing, float)
        };
        let (ghost_left, shield_left) =
            (ending(duck, Effect::Ghost, world), ending(duck, Effect::Invincible, world));
        let blink = flashes && clock / 5 % 2 == 0;
        let rim = duck.has(Effect::Invincible).then_some(match shield_left {
            Some(_) if blink => Color::WHITE,
            Some(_) => Color::RED,
            None => Color::YELLOW,
        });
        let see_through = is_ghost && !(ghost_left.is_some() && blink);

        let area = area.moved(elbow_room(duck, sight), 0);
        frame.shade_oval(shadow_under(area));
        let (x, y) = (area.x, area.y - HEAD_ROOM - lift.max(perch(duck, sight)));
        // A ghost's hat stays solid, or it would be lost against the boxes.
        let parts = dressed(duck.player, body.see_through(see_through), facing)
            .map(|(part, dy)| (part, y + dy));
        if let Some(color) = rim {
            parts.iter().for_each(|&(part, y)| frame.draw_rim(part, x, y, color));
            draw_orbit(frame, area, clock);
        }
        parts.iter().for_each(|&(part, y)| frame.draw(part, x, y));
        if let Some(flag) = self.flags[duck.player.index()] {
            frame.draw(flag_picture(flag), x - 5, y - 1);
        }
        if duck.is_cursed() {
            frame.draw(ICON_SKULL, x + 16, y - 2 + (clock / 15 % 2) as i32);
        }
        let gauges = [(shield_left, Color::YELLOW), (ghost_left, Color::ICE)].into_iter();
        for (row, (left, color)) in
            (0..).zip(gauges.filter_map(|(left, color)| Some((left?, color))))
        {
            let gauge = area.row(23 + 3 * row, 4).inset(1, 0);
            let filled = 1 + 19 * left / world.rules().warning_ticks.max(1);
            frame.fill(gauge, Color::INK);
            frame.fill(gauge.inset(1, 1).column(0, filled as i32), color);
        }
    }
}

fn pixels_between(a: Place, b: Place, sight: Sight) -> i32 {
    let (a, b) = (sight.board.place(a), sight.board.place(b));
    (a.x - b.x).abs() + (a.y - b.y).abs()
}

/// Ducks on one spot are drawn a little apart, so that none is hidden.
fn elbow_room(duck: &Duck, sight: Sight) -> i32 {
    let push = |other: &Duck| {
        let overlap = (12 - pixels_between(duck.place, other.place, sight)).max(0);
        overlap / 3 * duck.player.cmp(&other.player) as i32
    };
    sight.world.living_ducks().map(push).sum::<i32>().clamp(-9, 9)
}

/// A duck sits on top of a bomb, which it would otherwise hide.
fn perch(duck: &Duck, sight: Sight) -> i32 {
    let height = |bomb: &Bomb| 16 - pixels_between(duck.place, bomb.place, sight);
    sight.world.bombs().iter().map(height).max().unwrap_or(0).clamp(0, 8)
}

/// The ticks that an effect has left, once it is about to run out.
fn ending(duck: &Duck, effect: Effect, world: &World) -> Option<Tick> {
    let left = duck.effect_end(effect)?.saturating_sub(world.tick());
    (left < world.rules().warning_ticks).then_some(left)
}

/// Walks follow distance and not time, so that feet never slide.
fn stride(place: Place) -> u32 {
    let (x, y) = place.coordinates();
    ((x + y).to_pixels(TILE) / PIXELS_A_FRAME) as u32
}

fn body_of(duck: &Duck, is_walking: bool, clock: Tick) -> Picture {
    if is_walking {
        let walks = [DUCK_WALK_UP, DUCK_WALK_DOWN, DUCK_WALK_LEFT, DUCK_WALK_RIGHT];
        by_direction(walks, duck.facing).frame(stride(duck.place))
    } else {
        let stands = [DUCK_STAND_UP, DUCK_STAND_DOWN, DUCK_STAND_LEFT, DUCK_STAND_RIGHT];
        by_direction(stands, duck.facing).frame(is_blinking(duck.player, clock).into())
    }
}

/// Each duck keeps its own rhythm.
pub(super) fn is_blinking(player: Player, clock: Tick) -> bool {
    let number = u32::from(player.number());
    (clock + 53 * number) % (150 + 11 * number) < 7
}

/// The body and its hat, each with how far down it is drawn. The hat bobs with the head.
pub(super) fn dressed(player: Player, body: Picture, facing: Direction) -> [(Picture, i32); 2] {
    let bob = body.top_of_middle() - DUCK_STAND_DOWN.frame(0).top_of_middle();
    [(body.tinted(tint_of(player)), 0), (costume_of(player).hat.frame(hat_frame(facing)), bob)]
}

fn shadow_under(area: Rect) -> Rect {
    area.row(17, 7).inset(3, 0)
}

fn draw_orbit(frame: &mut Frame, area: Rect, clock: Tick) {
    for star in 0..3 {
        let (sin, cos) = ((clock % 600) as f32 / 9.0 + star as f32 * 2.1).sin_cos();
        let place = area.moved((cos * 15.0) as i32, (sin * 11.0) as i32 - 4);
        frame.draw_centred(SPARKLE.frame(clock / 5 + star), place);
    }
}

fn draw_death(frame: &mut Frame, player: Player, area: Rect, age: Tick) {
    let (x, y, time) = (area.x, area.y - HEAD_ROOM, age.min(ANGEL_UNTIL) as i32);
    if let Some(index) = DEATH_TIMING.iter().position(|&end| age < end) {
        frame.draw(DUCK_DEATH.frame(index as u32).tinted(tint_of(player)), x, y);
    }
    if age < ANGEL_FROM {
        let hat = costume_of(player).hat.frame(age / 6);
        frame.draw(hat, x + time / 3, y - time * 2 + time * time / 22);
    } else if age < ANGEL_UNTIL {
        let angel = DUCK_ANGEL.frame(age / 6).tinted(tint_of(player));
        frame.draw(
            angel.see_through(age > ANGEL_UNTIL - 24),
            x,
            y - (time - ANGEL_FROM as i32) / 2,
        );
    }
}

fn draw_monster(frame: &mut Frame, monster: &Monster, area: Rect, sight: Sight) {
    let sprite = monster_sprite(monster.kind, monster.heading);
    let is_inside_block = sight.world.cells()[monster.place.tile].terrain.is_obstacle();
    let step =
        if monster.place.side().is_some() { stride(monster.place) } else { sight.clock / 10 };
    frame.shade_oval(shadow_under(area));
    frame.draw(sprite.frame(step).see_through(is_inside_block), area.x, area.y - 6);
}
