//! Splashes and floating words. None of it matters to the rules.

use super::Sight;
use super::art::{self, ingredient_tint, power_tint, recipe_tint};
use super::counter::{Counter, slot_of};
use super::triumph::Triumph;
use crate::base::Tick;
use crate::games::potions::rules::{Event, Happening};
use crate::gfx::sprites::{
    BAT_DIZZY, BAT_FLY, BREW_BURST, BREW_RING, FLY_CURSE, POISON_PUFF, POTION_SPILL, POTION_SPLASH,
    SPARKLE,
};
use crate::gfx::{Color, Frame, Particle, Particles, Rect, Shake, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const WORDS_LAST: Tick = 56;

struct Words {
    text: Text,
    color: Color,
    at: (i32, i32),
    age: Tick,
}

/// Those of one laboratory.
#[derive(Default)]
pub(super) struct Effects {
    pub(super) shake: Shake,
    pub(super) counter: Counter,
    pub(super) triumphs: Vec<Triumph>,
    /// It counts up to the real one.
    pub(super) shown_score: u32,
    particles: Particles,
    words: Vec<Words>,
    hurt_left: Tick,
}

impl Effects {
    pub(super) fn tick(&mut self, score: u32) {
        self.shown_score = self.shown_score.min(score);
        self.shown_score += (score - self.shown_score).div_ceil(8);
        self.shake.tick();
        self.particles.tick();
        self.counter.tick();
        for arrived in self.triumphs.extract_if(.., Triumph::tick) {
            self.counter.shelve(arrived.recipe);
        }
        self.words.iter_mut().for_each(|words| words.age += 1);
        self.words.retain(|words| words.age < WORDS_LAST);
        self.hurt_left = self.hurt_left.saturating_sub(1);
    }

    pub(super) fn react(&mut self, sight: &Sight, Happening { player, event }: &Happening) {
        let (rules, area) = (&sight.lab.rules, sight.pane.area);
        let vessel = sight.pane.vessel(sight.lab, sight.world.seat(*player).1);
        let (x, y) = (vessel.centre_x(), vessel.centre_y());
        let mut say = |text: Text, color: Color, (x, y): (i32, i32)| {
            let at = (x + 20, y.clamp(area.y + 44, area.bottom()));
            // Each needs a line of its own.
            let is_near = |words: &&Words| (words.at.1 - at.1).abs() < 36 && words.age < 30;
            let below = 17 * self.words.iter().filter(is_near).count() as i32;
            self.words.push(Words { text, color, at: (at.0, at.1 + below), age: 0 });
        };
        let up_high = (area.x + area.width / 2 - 60, area.y);
        match *event {
            Event::Spilled(_) => say(Msg::SPILLED.into(), Color::CORAL, (x, y)),
            Event::Poisoned => say(Msg::POISONED.into(), Color::LILAC, (x, y)),
            Event::Missed { y } => {
                say(Msg::MISSED.into(), Color::CORAL, (x, sight.pane.point(0, y).1))
            }
            Event::Robbed { .. } => say(Msg::ROBBED.into(), Color::CORAL, (x, y)),
            Event::BatBumped { points } => {
                say(Msg::BONK.with("points", points), Color::YELLOW, (x, y))
            }
            Event::PowerUp(index) => {
                let power_up = &rules.power_ups[index];
                let name = power_up.id.named(power_up.name.as_ref());
                say(name.into(), power_tint(rules, index).lightest(), (x, y));
            }
            Event::PaceRose if !sight.pane.is_split() => {
                say(Msg::FASTER.into(), Color::ICE, up_high)
            }
            Event::Combination(count) => {
                say(Msg::COMBINATION.with("count", count), Color::BLUSH, up_high)
            }
            Event::Cursed { rival } => {
                let text = Msg::POISON_FOR.with("name", sight.crew[rival].name());
                say(text, sight.tint_of(rival).lightest(), up_high);
            }
            Event::Fainted { points_lost } => {
                say(Msg::FAINTED.with("points", points_lost), Color::CORAL, (x, y))
            }
            Event::CustomerLeft(order) => {
                let slot = slot_of(sight.lab, order.place);
                say(
                    Msg::TOO_LATE.into(),
                    Color::CORAL,
                    (slot.x.min(area.right() - 110) - 20, slot.y),
                );
            }
            _ => {}
        }
        self.throw_particles(sight, *player, event, vessel);
        self.follow_potion(sight, event, vessel);
        self.counter.react(event);
    }

    fn throw_particles(&mut self, sight: &Sight, player: usize, event: &Event, vessel: Rect) {
        let (rules, centre) = (&sight.lab.rules, (vessel.centre_x(), vessel.centre_y()));
        let (x, y) = centre;
        match *event {
            Event::Caught { ingredient } => {
                let splash = Particle::new(POTION_SPLASH, (x, vessel.y - 2), 18);
                self.particles.add(splash.tinted(ingredient_tint(rules, ingredient)));
            }
            Event::Brewed { recipe, .. } => {
                let tint = recipe_tint(rules, recipe);
                self.particles.add(Particle::new(BREW_RING, centre, 26).tinted(tint));
                self.particles.add(Particle::new(BREW_BURST, centre, 22).tinted(tint));
                self.ring(centre, tint, 2.6);
                self.shake.at_least(1);
            }
            Event::Spilled(ref mix) => {
                for (layer, &ingredient) in (0..).zip(mix) {
                    let pour = Particle::new(POTION_SPILL, (x + 8 + 3 * layer, y + 10), 32);
                    let tint = ingredient_tint(rules, ingredient);
                    self.particles.add(pour.tinted(tint).thrown((0.1, 0.3), 0.05));
                }
            }
            Event::Poisoned => self.particles.add(Particle::new(POISON_PUFF, (x, y - 4), 34)),
            Event::Shielded => self.ring(centre, Tint::TEAL, 1.6),
            Event::PowerUp(index) => self.ring(centre, power_tint(rules, index), 1.6),
            Event::LifeLost => {
                self.hurt_left = 5;
                self.shake.at_least(3);
            }
            Event::Robbed { ingredient } => {
                let loot = Particle::new(art::shapes(rules, ingredient)[1], (x, y + 14), 110);
                let loot = loot.tinted(ingredient_tint(rules, ingredient));
                for part in [loot, Particle::new(BAT_FLY, centre, 110).tumbling(4)] {
                    self.particles.add(part.thrown((2.2, -0.4), -0.03));
                }
            }
            Event::Dropped { ingredient } => {
                let fall = Particle::new(art::shapes(rules, ingredient)[1], (x, vessel.y), 50);
                let tint = ingredient_tint(rules, ingredient);
                self.particles.add(fall.tinted(tint).thrown((0.7, -1.2), 0.2));
            }
            Event::BatBumped { .. } => {
                let bat = Particle::new(BAT_DIZZY, (x + 18, y), 70).tumbling(8);
                self.particles.add(bat.thrown((1.0, -2.0), 0.14));
                self.shake.at_least(1);
            }
            Event::Cursed { .. } => {
                let curse = Particle::new(FLY_CURSE, centre, 30).tumbling(4);
                self.particles.add(curse.tinted(sight.tint_of(player)).thrown((-1.0, -1.0), -0.3));
            }
            _ => {}
        }
    }

    fn follow_potion(&mut self, sight: &Sight, event: &Event, vessel: Rect) {
        match *event {
            Event::Brewed { recipe, points } => {
                let is_new = sight.undiscovered.contains(&recipe) && !sight.pane.is_split();
                let mut triumph = Triumph::new(recipe, points, is_new, vessel, sight.pane);
                let has_shelf = sight.lab.shop.is_none() && !sight.pane.is_split();
                triumph.home = has_shelf.then(|| self.counter.free_place());
                self.triumphs.iter_mut().for_each(Triumph::make_way);
                self.triumphs.push(triumph);
            }
            Event::Served { order, points } => {
                if let Some(triumph) = self.triumphs.last_mut() {
                    triumph.points = triumph.points.saturating_add(points);
                    triumph.home = Some(slot_of(sight.lab, order.place).column(0, 40));
                }
            }
            _ => {}
        }
    }

    fn ring(&mut self, centre: (i32, i32), tint: Tint, speed: f32) {
        for spoke in 0..12u8 {
            let (sin, cos) = (f32::from(spoke) * std::f32::consts::TAU / 12.0).sin_cos();
            let spark = Particle::new(SPARKLE, centre, 22).thrown((speed * cos, speed * sin), 0.0);
            self.particles.add(spark.tinted(tint));
        }
    }

    /// Over the room alone.
    pub(super) fn draw_flash(&self, frame: &mut Frame, area: Rect) {
        if self.hurt_left > 0 {
            frame.dither(area, Color::WINE);
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas.frame, (0, 0));
        for words in &self.words {
            let rise = 12 + (words.age as i32).min(32) / 2;
            let line = Rect::new(words.at.0, words.at.1 - rise - 9, 400, 18);
            canvas.begin_layer(canvas.age);
            canvas.write(words.text.clone(), line, Style::HEADING.color(words.color).outlined());
        }
    }
}
