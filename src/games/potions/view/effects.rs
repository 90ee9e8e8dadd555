//! Splashes, sounds and floating words. None of it matters to the rules.

use super::art::{ingredient_tint, potion, power_tint, recipe_tint};
use super::{LABORATORY, screen_y, vessel_area};
use crate::audio::{Mixer, Sound};
use crate::base::Tick;
use crate::games::potions::rules::{Event, VESSEL_X, World};
use crate::gfx::sprites::{BREW_BURST, POISON_PUFF, POTION_SPILL, POTION_SPLASH, SPARKLE};
use crate::gfx::{Color, Particle, Particles, Picture, Rect, Shake, Tint};
use crate::ui::{Canvas, Msg, Style, Text};

const WORDS_LAST: Tick = 56;
const MOOD_LASTS: Tick = 36;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Mood {
    #[default]
    Calm,
    Proud,
    Sick,
}

struct Words {
    text: Text,
    color: Color,
    icon: Option<Picture>,
    y: i32,
    age: Tick,
}

#[derive(Default)]
pub(super) struct Effects {
    pub(super) shake: Shake,
    particles: Particles,
    words: Vec<Words>,
    mood: (Mood, Tick),
    recoil_left: Tick,
    flash_left: Tick,
}

impl Effects {
    pub(super) fn follow(&mut self, world: &World, events: &[Event], mixer: &mut Mixer) {
        self.shake.tick();
        self.particles.tick();
        self.words.iter_mut().for_each(|words| words.age += 1);
        self.words.retain(|words| words.age < WORDS_LAST);
        for left in [&mut self.mood.1, &mut self.recoil_left, &mut self.flash_left] {
            *left = left.saturating_sub(1);
        }
        for event in events {
            self.react(world, event);
            if let Some(sound) = sound_of(event) {
                mixer.play(sound);
            }
        }
    }

    fn react(&mut self, world: &World, event: &Event) {
        let (rules, vessel) = (&world.rules, vessel_area(world));
        let (x, y) = (vessel.centre_x(), vessel.centre_y());
        match *event {
            Event::Caught { ingredient } => {
                let splash = Particle::new(POTION_SPLASH, (x, vessel.y - 4), 18);
                self.particles.add(splash.tinted(ingredient_tint(rules, ingredient)));
                self.recoil_left = 6;
            }
            Event::Brewed { recipe, points } => {
                let tint = recipe_tint(rules, recipe);
                self.particles.add(Particle::new(BREW_BURST, (x, y), 26).tinted(tint));
                self.ring(x, y, tint);
                let icon = Some(potion(rules, recipe).large);
                self.say(Text::verbatim(format!("+{points}")), Color::YELLOW, icon, y);
                self.mood = (Mood::Proud, MOOD_LASTS);
            }
            Event::Spilled(ref mix) => {
                for (layer, &ingredient) in (0..).zip(mix) {
                    let pour = Particle::new(POTION_SPILL, (x + 8 + 3 * layer, y + 10), 32);
                    let tint = ingredient_tint(rules, ingredient);
                    self.particles.add(pour.tinted(tint).thrown((0.1, 0.3), 0.05));
                }
                self.say(Msg::SPILLED.into(), Color::CORAL, None, y);
            }
            Event::Poisoned => {
                self.particles.add(Particle::new(POISON_PUFF, (x, y - 4), 34));
                self.say(Msg::POISONED.into(), Color::LIME, None, y);
            }
            Event::Shielded => self.ring(x, y, Tint::TEAL),
            Event::Missed { y } => self.say(Msg::MISSED.into(), Color::CORAL, None, screen_y(y)),
            Event::LifeLost => {
                (self.mood, self.flash_left) = ((Mood::Sick, MOOD_LASTS), 5);
                self.shake.at_least(3);
            }
            Event::PowerUp(index) => {
                let (power_up, tint) = (&rules.power_ups[index], power_tint(rules, index));
                self.ring(x, y, tint);
                self.say(
                    power_up.id.named(power_up.name.as_ref()).into(),
                    tint.lightest(),
                    None,
                    y,
                );
            }
            Event::PaceRose => self.say(Msg::FASTER.into(), Color::SKY, None, LABORATORY.y + 48),
            Event::Swapped | Event::AutoSwitched | Event::MultiplierRose | Event::PowerUpOver => {}
        }
    }

    fn ring(&mut self, x: i32, y: i32, tint: Tint) {
        for spoke in 0..10u8 {
            let (sin, cos) = (f32::from(spoke) * std::f32::consts::TAU / 10.0).sin_cos();
            let spark = Particle::new(SPARKLE, (x, y), 20).thrown((1.6 * cos, 1.6 * sin), 0.0);
            self.particles.add(spark.tinted(tint));
        }
    }

    fn say(&mut self, text: Text, color: Color, icon: Option<Picture>, y: i32) {
        self.words.push(Words { text, color, icon, y: y.max(LABORATORY.y + 36), age: 0 });
    }

    pub(super) fn mood(&self) -> Mood {
        if self.mood.1 > 0 { self.mood.0 } else { Mood::Calm }
    }

    /// How far a catch has pushed the vessel down.
    pub(super) fn recoil(&self) -> i32 {
        self.recoil_left.div_ceil(3) as i32
    }

    pub(super) fn flash(&self) -> Option<Color> {
        (self.flash_left > 0).then_some(Color::WINE)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas.frame, (0, 0));
        for words in &self.words {
            let rise = 12 + (words.age as i32).min(32) / 2;
            let mut line = Rect::new(VESSEL_X + 18, words.y - rise - 9, 400, 18);
            if let Some(icon) = words.icon {
                canvas.frame.draw_centred(icon, line.column(0, 16));
                line = line.after(19);
            }
            canvas.begin_layer(canvas.age);
            canvas.write(words.text.clone(), line, Style::HEADING.color(words.color).outlined());
        }
        canvas.begin_layer(canvas.age);
    }
}

fn sound_of(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Swapped => Sound::Swap,
        Event::AutoSwitched => Sound::MenuChange,
        Event::Caught { .. } => Sound::Catch,
        Event::Brewed { .. } => Sound::Brew,
        Event::MultiplierRose => Sound::Multiplier,
        Event::Spilled(_) => Sound::Spill,
        Event::Poisoned => Sound::Poison,
        Event::Shielded => Sound::Shielded,
        Event::Missed { .. } => Sound::Missed,
        Event::PowerUp(_) => Sound::PowerUp,
        Event::PowerUpOver => Sound::EffectEnd,
        Event::PaceRose => Sound::Notice,
        Event::LifeLost => return None,
    })
}
