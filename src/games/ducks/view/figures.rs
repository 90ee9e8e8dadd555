//! Living ducks: how they move, and what shows of them.

use super::art::{by_direction, costume_of, feathers_of, flag_picture, hat_frame, tint_of};
use super::light::LANTERN;
use super::{Sight, TILE, monsters, passing};
use crate::audio::{Mixer, Sound};
use crate::base::{Direction, Tick};
use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::rules::{
    Bomb, Carried, Duck, Effect, Hazard, Outcome, Place, Player, World,
};
use crate::gfx::sprites::*;
use crate::gfx::{Color, DrawList, Frame, Picture, Rect};

const PIXELS_A_FRAME: i32 = 6;
/// A duck fades into hiding, and its lantern dies down, over this many ticks.
const FADING: Tick = 14;
const LEAP_HEIGHT: f32 = 30.0;

/// What the world does not say of a duck.
pub(super) struct Figure {
    pub(super) member: Member,
    place: Place,
    is_walking: bool,
    pub(super) still_for: Tick,
    hidden_for: Tick,
    /// Ticks until its lantern is out.
    glow: Tick,
}

/// In the order of the world's ducks.
pub(super) struct Figures(pub(super) Vec<Figure>);

impl Figures {
    pub(super) fn new(world: &World, lineup: &Lineup) -> Self {
        let figure = |(duck, &member): (&Duck, _)| Figure {
            member,
            place: duck.place,
            is_walking: false,
            still_for: 0,
            hidden_for: 0,
            glow: 0,
        };
        Self(world.ducks().iter().zip(&lineup.0).map(figure).collect())
    }

    pub(super) fn follow(&mut self, world: &World, mixer: &mut Mixer) {
        for (figure, duck) in self.0.iter_mut().zip(world.ducks()) {
            let before = std::mem::replace(&mut figure.place, duck.place);
            let has_moved = before != duck.place;
            // Ice and belts move a duck without its feet.
            figure.is_walking = has_moved && duck.momentum.is_some() && world.skid(duck).is_none();
            figure.still_for = if has_moved { 0 } else { figure.still_for + 1 };
            // Until the round begins, and once it is over, everyone is in sight.
            let hides = world.hides(duck) && world.tick() > 0 && world.outcome().is_none();
            figure.hidden_for = if hides { figure.hidden_for + 1 } else { 0 };
            let is_lit = duck.is_alive() && duck.carries_light();
            figure.glow =
                if is_lit { (figure.glow + 4).min(FADING) } else { figure.glow.saturating_sub(1) };
            if figure.is_walking
                && stride(before) / 2 != stride(duck.place) / 2
                && !duck.has(Effect::Ghost)
            {
                mixer.play(footstep(world, duck));
            }
        }
    }

    /// Each with how far it shines.
    pub(super) fn lanterns(&self, sight: Sight) -> impl Iterator<Item = (Rect, i32)> {
        let lit = self.0.iter().zip(sight.world.ducks()).filter(|(figure, _)| figure.glow > 0);
        lit.map(move |(figure, duck)| {
            (whereabouts(duck, sight).0, LANTERN * figure.glow as i32 / FADING as i32)
        })
    }

    pub(super) fn draw(&self, frame: &mut Frame, list: &mut DrawList, sight: Sight) {
        sight.world.monsters().iter().for_each(|one| monsters::draw(frame, list, one, sight));
        for (figure, duck) in self.0.iter().zip(sight.world.ducks()) {
            let area = sight.board.place(duck.place);
            match duck.died_at {
                Some(tick) => passing::list(list, &figure.member, area, sight.world.tick() - tick),
                None if figure.is_hidden() => list_eyes(list, duck.player, area, sight.clock),
                None => figure.draw(frame, list, duck, sight),
            }
        }
    }
}

impl Figure {
    pub(super) fn is_hidden(&self) -> bool {
        self.hidden_for >= FADING
    }

    fn draw(&self, frame: &mut Frame, list: &mut DrawList, duck: &Duck, sight: Sight) {
        let Sight { world, clock, flashes, .. } = sight;
        let (area, flight) = whereabouts(duck, sight);
        let (body, facing, hop) = self.pose(duck, sight);
        let (x, ground) = area.foot();
        self.draw_ring(frame, area);
        let depth = immersion(world, duck);
        let feet = (x, ground + depth - flight - hop.max(perch(duck, sight)));
        // In the air it passes over everything.
        let ground = if flight > 0 { i32::MAX } else { ground };

        let blink = flashes && clock / 5 % 2 == 0;
        let is_faint =
            duck.has(Effect::Ghost) && !(ending(duck, Effect::Ghost, world).is_some() && blink);
        let body = body.strip(0, body.height - depth).see_through(is_faint || self.hidden_for > 0);
        // A ghost's hat stays solid, or it would be lost against the boxes.
        let parts = dressed(&self.member, body, facing, feet);
        if duck.has(Effect::Invincible) {
            let color = match ending(duck, Effect::Invincible, world) {
                Some(_) if blink => Color::WHITE,
                Some(_) => Color::RED,
                None => Color::YELLOW,
            };
            for ((part, (x, y)), way) in
                parts.into_iter().flat_map(|part| Direction::ALL.map(|way| (part, way)))
            {
                list.add(ground, part.solid(color), (x + way.delta().0, y + way.delta().1));
            }
            list_orbit(list, ground, feet, clock);
        }
        parts.into_iter().for_each(|(part, point)| list.add(ground, part, point));
        if depth > 0 && world.is_flooded(duck.tile()) {
            list.stand(SWIM_WAKE.at(clock), area.foot());
        }
        if let Some(flag) = self.member.flag {
            list.add(ground, flag_picture(flag), (x - 12, feet.1 - 23));
        }
        if duck.is_cursed() {
            list.add(ground, ICON_SKULL.into(), (x + 10, feet.1 - 24 + (clock / 15 % 2) as i32));
        }
    }

    /// The body, which way its hat faces, and how far it is off the ground.
    fn pose(&self, duck: &Duck, Sight { world, clock, .. }: Sight) -> (Picture, Direction, i32) {
        if world.outcome() == Some(Outcome::Won(duck.team)) {
            let hop = [0, 3, 4, 3][DUCK_CHEER.index_at(clock) as usize % 4];
            (DUCK_CHEER.at(clock), Direction::Down, hop)
        } else if duck.has(Effect::Ghost) {
            (body_of(duck, false, clock), duck.facing, [3, 4, 5, 4][(clock / 10 % 4) as usize])
        } else {
            let seat = if duck.carried == Some(Carried::Cart) { 7 } else { 0 };
            (body_of(duck, self.is_walking, clock), duck.facing, seat)
        }
    }

    fn draw_ring(&self, frame: &mut Frame, area: Rect) {
        let shadow = shadow_under(area);
        let centre = (shadow.centre_x(), shadow.centre_y());
        frame.shade_oval(shadow);
        if self.member.flag.is_some() {
            frame.stand(RING_TEAM.frame(0).tinted(feathers_of(&self.member)), centre);
        }
        frame.stand(RING.frame(0).tinted(tint_of(self.member.player)), centre);
    }
}

/// How long a shield or a ghost's time has left, once it is about to run out.
pub(super) fn draw_gauges(frame: &mut Frame, figures: &Figures, sight: Sight) {
    let shown = figures.0.iter().zip(sight.world.ducks());
    for (_, duck) in shown.filter(|(figure, duck)| duck.is_alive() && !figure.is_hidden()) {
        let gauges = [(Effect::Invincible, Color::YELLOW), (Effect::Ghost, Color::ICE)].into_iter();
        let running =
            gauges.filter_map(|(effect, color)| Some((ending(duck, effect, sight.world)?, color)));
        for (row, (left, color)) in (0..).zip(running) {
            let gauge = whereabouts(duck, sight).0.row(23 + 3 * row, 4).inset(1, 0);
            let filled = 1 + 19 * left / sight.world.rules().warning_ticks.max(1);
            frame.fill(gauge, Color::INK);
            frame.fill(gauge.inset(1, 1).column(0, filled as i32), color);
        }
    }
}

/// The square of ground under the duck, and how high over it the duck flies.
pub(super) fn whereabouts(duck: &Duck, sight: Sight) -> (Rect, i32) {
    let area = sight.board.place(duck.place);
    let Some(Carried::Leap { from, lands_at }) = duck.carried else {
        return (area.moved(elbow_room(duck, sight), 0), 0);
    };
    let (start, ticks) = (sight.board.tile(from), sight.world.rules().hazards.leap_ticks);
    let left = (lands_at + 1).saturating_sub(sight.world.tick()) as f32 / ticks as f32;
    let [dx, dy] = [start.x - area.x, start.y - area.y].map(|way| (way as f32 * left) as i32);
    (area.moved(dx, dy), (4.0 * LEAP_HEIGHT * left * (1.0 - left)) as i32)
}

/// How many of its rows are under water or sand.
fn immersion(world: &World, duck: &Duck) -> i32 {
    match world.hazard_under(duck).filter(|_| duck.carried.is_none()) {
        Some(Hazard::Tide) if world.is_flooded(duck.tile()) => 5,
        Some(Hazard::Quicksand) => 4,
        _ => 0,
    }
}

fn footstep(world: &World, duck: &Duck) -> Sound {
    match immersion(world, duck) {
        0 if world.is_overgrown(duck.tile()) => Sound::Rustle,
        0 => Sound::Step,
        _ => Sound::Squelch,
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
pub(super) fn stride(place: Place) -> u32 {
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

/// The body and its hat, each with where its anchor goes. The hat bobs with the head.
pub(super) fn dressed(
    member: &Member,
    body: Picture,
    facing: Direction,
    (x, y): (i32, i32),
) -> [(Picture, (i32, i32)); 2] {
    let bob = body.top_of_middle() - DUCK_STAND_DOWN.frame(0).top_of_middle();
    let hat = costume_of(member.player).hat.frame(hat_frame(facing));
    [(body.tinted(feathers_of(member)), (x, y)), (hat, (x, y + bob))]
}

pub(super) fn shadow_under(area: Rect) -> Rect {
    area.row(17, 7).inset(3, 0)
}

/// A duck in hiding peeps out now and then, so that its player can find it.
fn list_eyes(list: &mut DrawList, player: Player, area: Rect, clock: Tick) {
    const EVERY: Tick = 100;
    const FOR: Tick = 36;
    let phase = (clock + 37 * u32::from(player.number())) % EVERY;
    if phase < FOR {
        let is_half_shut = !(5..FOR - 5).contains(&phase);
        list.add(area.bottom() + TILE / 2, EYES.frame(is_half_shut.into()), area.foot());
    }
}

fn list_orbit(list: &mut DrawList, ground: i32, (x, y): (i32, i32), clock: Tick) {
    for star in 0..3 {
        let (sin, cos) = ((clock % 600) as f32 / 9.0 + star as f32 * 2.1).sin_cos();
        let point = (x + (cos * 15.0) as i32, y + (sin * 11.0) as i32 - 12);
        list.add(ground, SPARKLE.at(clock + 5 * star), point);
    }
}
