//! The television studio: its lights, its audience, and the two who sit in it.

use crate::base::Tick;
use crate::gfx::sprites::{QUIZ_LOGO_EN, QUIZ_LOGO_HR, QUIZ_LOGO_HU, big_guest, big_host, tv};
use crate::gfx::{Color, ColorMap, Frame, Rect, SCREEN, Sprite, Tint};
use crate::ui::{Canvas, Language, Msg, Style, Text};

pub(super) const RIM: Tint = Tint([Color::NAVY, Color::COBALT, Color::BLUE, Color::SKY]);
const AMBER: Tint = Tint([Color::RUST, Color::ORANGE, Color::GOLD, Color::YELLOW]);
const CENTRE_X: i32 = 268;
const FLOOR_Y: i32 = 204;
const GUEST_X: i32 = 176;
const HOST_X: i32 = 360;
const LAMPS: [(i32, i32); 6] = [(120, 44), (153, 46), (186, 48), (350, 48), (383, 46), (416, 44)];
/// The house lights go down by a step in this time.
const DIMMING: Tick = 14;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Mood {
    Calm,
    Asking,
    Tense,
    Joy,
    Sorrow,
}

#[derive(Clone, Copy)]
pub(super) struct Lighting {
    pub(super) mood: Mood,
    /// How many steps down the house lights are, from 0 to 3.
    pub(super) gloom: u32,
}

impl Lighting {
    pub(super) fn full(mood: Mood) -> Self {
        Self { mood, gloom: 0 }
    }

    /// `age` ticks after they began to fall towards `gloom`.
    pub(super) fn falling(mood: Mood, gloom: u32, age: Tick) -> Self {
        Self { mood, gloom: gloom.min(age / DIMMING) }
    }

    fn colour(self) -> Tint {
        match (self.mood, self.gloom) {
            (Mood::Joy, _) => Tint::GREEN,
            (Mood::Sorrow, _) => Tint::RED,
            (Mood::Tense, _) => AMBER,
            (_, 2) => Tint::PURPLE,
            (_, 3) => Tint::WHITE,
            _ => Tint::BLUE,
        }
    }
}

/// With nobody on the stage.
pub(super) fn draw_set(canvas: &mut Canvas, lighting: Lighting) {
    let (frame, age, colour) = (&mut *canvas.frame, canvas.age, lighting.colour());
    let crowd = if lighting.mood == Mood::Joy { 2 + age / 10 % 2 } else { age / 50 % 2 };
    frame.stand(tv::SET, (0, 0));
    frame.stand(tv::CROWD.frame(crowd), (0, 0));
    draw_gloom(frame, lighting.gloom);
    frame.stand(tv::GLOW.at(if lighting.gloom < 2 { age } else { age / 3 }).tinted(colour), (0, 0));
    for (index, lamp) in (0..).zip(LAMPS) {
        // They roam while the house is lit, and close in on the chairs as it darkens.
        let chair = if lamp.0 < CENTRE_X { GUEST_X } else { HOST_X };
        let roaming = if lighting.mood == Mood::Tense { 0 } else { 3 - lighting.gloom as i32 };
        let pace = if lighting.mood == Mood::Joy { 16.0 } else { 70.0 };
        let sway = ((age % 100_000 + 97 * index) as f32 / pace).sin() * 34.0;
        draw_lamp(frame, lamp, chair + sway as i32 * roaming, colour);
    }
    draw_title(canvas, CENTRE_X);
}

/// The stage keeps one step more of the light than the seats.
fn draw_gloom(frame: &mut Frame, gloom: u32) {
    const POOL: Rect = Rect::new(CENTRE_X - 170, FLOOR_Y - 34, 340, 58);
    (1..gloom).for_each(|_| frame.shade(SCREEN));
    if gloom > 0 {
        frame.shade(SCREEN.row(0, POOL.y));
        frame.shade(SCREEN.row(POOL.bottom(), SCREEN.height));
        for lit in POOL.oval_rows() {
            frame.shade(SCREEN.row(lit.y, 1).column(0, lit.x));
            frame.shade(SCREEN.row(lit.y, 1).after(lit.right()));
        }
    }
}

fn draw_lamp(frame: &mut Frame, (x, y): (i32, i32), target: i32, colour: Tint) {
    let (aim, length) = (((target - x) / 25).signum(), FLOOR_Y - y);
    let lens = x + 4 * aim;
    for row in 0..length {
        let (middle, half) = (lens + (target - lens) * row / length, 2 + row / 9);
        frame.recolor(Rect::new(middle - half, y + row, 2 * half, 1), ColorMap::FIRELIGHT);
    }
    frame.stand(tv::LAMP.frame((aim + 1) as u32).tinted(colour), (x, y));
}

pub(super) fn draw_title(canvas: &mut Canvas, centre_x: i32) {
    let logo = match canvas.language {
        Language::En => QUIZ_LOGO_EN,
        Language::Hu => QUIZ_LOGO_HU,
        Language::Hr => QUIZ_LOGO_HR,
    };
    canvas.frame.draw(logo, centre_x - logo.width / 2, 2);
    canvas.describe(Msg::QUIZ);
}

/// How the contestant and the host look in a mood.
pub(super) fn poses(mood: Mood) -> (Sprite, Sprite) {
    match mood {
        Mood::Calm => (big_guest::IDLE, big_host::IDLE),
        Mood::Asking => (big_guest::IDLE, big_host::TALK),
        Mood::Tense => (big_guest::NERVOUS, big_host::LEAN),
        Mood::Joy => (big_guest::CHEER, big_host::CHEER),
        Mood::Sorrow => (big_guest::SAD, big_host::SORRY),
    }
}

pub(super) fn draw_seated(canvas: &mut Canvas, pose: Sprite, feathers: Tint, x: i32) {
    canvas.frame.shade_oval(Rect::new(x - 30, FLOOR_Y - 7, 60, 11));
    canvas.frame.stand(pose.at(canvas.age).tinted(feathers), (x, FLOOR_Y));
}

/// Face to face across the console.
pub(super) fn draw_pair(canvas: &mut Canvas, (guest, host): (Sprite, Sprite), feathers: Tint) {
    canvas.frame.stand(tv::CONSOLE.at(canvas.age), (CENTRE_X, FLOOR_Y));
    draw_seated(canvas, guest, feathers, GUEST_X);
    draw_seated(canvas, host, feathers, HOST_X);
}

/// A balloon that hangs from the top of `room`, with its tail at `tail_x` underneath.
pub(super) fn draw_speech(canvas: &mut Canvas, words: Text, room: Rect, tail_x: i32) {
    let height = canvas.paragraph_height(&words, room.width - 12, Style::DARK) + 9;
    let balloon = room.row(room.height - height, height);
    for (grow, colour) in [(1, Color::INK), (0, Color::WHITE)] {
        canvas.rounded(balloon.inset(-grow, -grow), colour);
        for row in 0..6 + grow {
            let tail = Rect::new(tail_x - grow, balloon.bottom() + row, 6 - row + 2 * grow, 1);
            canvas.frame.fill(tail, colour);
        }
    }
    canvas.paragraph(words, balloon.inset(6, 2), Style::DARK.centred());
}
