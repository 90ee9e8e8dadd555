//! How a game of PotionMixer looks and sounds.

mod art;
mod effects;
mod hud;
mod laboratory;
mod recipe_cards;
mod vessel_cards;

pub(super) use self::art::{bottle_frame, emblem, power_tint, recipe_tint};
pub(super) use self::laboratory::draw_backdrop;

use self::effects::{Effects, Mood};
use super::rules::{Cargo, Event, Flier, VESSEL_X, World};
use crate::audio::Mixer;
use crate::gfx::sprites::{
    ALCHEMIST_CHEER, ALCHEMIST_DOWN, ALCHEMIST_IDLE, ALCHEMIST_SICK, ALCHEMIST_UP, POISON,
    POWER_BUBBLE,
};
use crate::gfx::{Color, Frame, Rect, SCREEN};
use crate::stage::{Identity, Settings};
use crate::ui::{Canvas, Style};

const HUD: Rect = SCREEN.row(0, 22);
const LABORATORY: Rect = SCREEN.row(HUD.bottom(), 184);
const VESSEL_CARDS: Rect = SCREEN.row(LABORATORY.bottom() + 2, 66);
const RECIPE_CARDS: Rect = SCREEN.row(VESSEL_CARDS.bottom(), 68);

/// On the screen, the middle of something at this height in the rules.
fn screen_y(height: i32) -> i32 {
    LABORATORY.y + 25 + height
}

fn vessel_area(world: &World) -> Rect {
    Rect::new(VESSEL_X, screen_y(world.height_at(world.notch)), 0, 0).centred(24, 28)
}

/// Whose game it is, in the laboratory's corner.
pub(super) fn draw_name_tag(canvas: &mut Canvas, player: Identity) {
    let (name, tint) = (player.label(), player.colour.tint());
    let width = canvas.measure(&name, Style::BODY) + 10;
    let tag = Rect::new(LABORATORY.right() - width - 3, LABORATORY.y + 2, width, 13);
    canvas.rounded(tag.inset(-1, -1), Color::INK);
    canvas.bevel(tag, tint.main(), tint.lightest());
    canvas.write(name, tag.moved(0, 1), Style::DARK.centred());
}

#[derive(Default)]
pub(super) struct View {
    effects: Effects,
    steer: i32,
    /// It counts up to the real one.
    shown_score: u32,
}

impl View {
    pub(super) fn follow(
        &mut self,
        world: &World,
        steer: i32,
        events: &[Event],
        mixer: &mut Mixer,
    ) {
        self.steer = steer;
        self.shown_score += (world.score - self.shown_score).div_ceil(8);
        self.effects.follow(world, events, mixer);
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, world: &World, best: u32, settings: &Settings) {
        let (dx, dy) = if settings.shake { self.effects.shake.offset() } else { (0, 0) };
        draw_backdrop(canvas.frame, LABORATORY.moved(dx, dy), canvas.age);
        if let Some(color) = self.effects.flash().filter(|_| settings.flashes) {
            canvas.frame.dither(LABORATORY, color);
        }
        self.draw_alchemist(canvas, world, vessel_area(world).moved(dx, dy));
        for flier in world.passed.iter().chain(world.incoming.iter().rev()) {
            draw_flier(canvas.frame, world, flier);
        }
        self.effects.draw(canvas);
        canvas.frame.fill(SCREEN.row(LABORATORY.bottom(), SCREEN.height), Color::INK);
        hud::draw(canvas, world, self.shown_score, best);
        vessel_cards::draw(canvas, world);
        recipe_cards::draw(canvas, world);
    }

    fn draw_alchemist(&self, canvas: &mut Canvas, world: &World, vessel: Rect) {
        let sprite = match (self.effects.mood(), self.steer) {
            _ if world.is_over() => ALCHEMIST_SICK,
            (Mood::Sick, _) => ALCHEMIST_SICK,
            (Mood::Proud, _) => ALCHEMIST_CHEER,
            (Mood::Calm, ..0) => ALCHEMIST_UP,
            (Mood::Calm, 0) => ALCHEMIST_IDLE,
            (Mood::Calm, 1..) => ALCHEMIST_DOWN,
        };
        let picture = sprite.frame(canvas.age / 7);
        let (x, y) = (vessel.x - picture.width + 6, vessel.centre_y() - 25);
        canvas.frame.shade_oval(Rect::new(x + 2, LABORATORY.bottom() - 10, 56, 7));
        if world.powers.is_shielded() {
            canvas.frame.draw(picture.rim(Color::MINT), x, y);
        }
        canvas.frame.draw(picture, x, y);
        let held = vessel.moved(0, self.effects.recoil());
        art::draw_vessel(canvas.frame, world, world.in_hand, held);
        let tag = Rect::new(held.centre_x() - 6, held.bottom() - 2, 12, 11);
        let style = Style::BODY.color(Color::YELLOW).centred().outlined();
        canvas.begin_layer(canvas.age);
        canvas.write(world.in_hand as u32 + 1, tag, style);
    }
}

fn draw_flier(frame: &mut Frame, world: &World, flier: &Flier) {
    let x = flier.x(world.clock.now);
    let centre = Rect::new(x, screen_y(flier.y), 0, 0);
    let beat = x.unsigned_abs() / 12;
    match flier.cargo {
        Cargo::Poison => frame.draw_centred(POISON.frame(beat), centre),
        Cargo::PowerUp(index) => {
            frame.draw_centred(POWER_BUBBLE.frame(beat), centre);
            let picture = emblem(&world.rules.power_ups[index]).frame(0);
            frame.draw_centred(picture.tinted(power_tint(&world.rules, index)), centre);
        }
        Cargo::Ingredient(index) => {
            let tint = art::ingredient_tint(&world.rules, index);
            // The trail's length tells its speed.
            for dot in 0..(flier.speed / 30).min(8) {
                let wobble = [0, 1, 0, -1][((beat + dot) % 4) as usize];
                let place = Rect::new(x + 10 + 4 * dot as i32, centre.y + wobble, 2, 1);
                frame.fill(place, if dot < 2 { tint.main() } else { tint.darkest() });
            }
            frame.draw_centred(art::ingredient(&world.rules, index).large, centre);
        }
    }
}
