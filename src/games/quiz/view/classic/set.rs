//! The classic's small studio: lights, audience, host and guest, and the title above them.

use crate::base::{Random, Tick};
use crate::games::quiz::view::studio::{Mood, draw_title};
use crate::gfx::sprites::{
    GUEST_CHEER, GUEST_IDLE, GUEST_NERVOUS, GUEST_SAD, HOST_CHEER, HOST_IDLE, HOST_SORRY,
    HOST_TALK, SPECTATOR, STUDIO_DESK, STUDIO_LAMP, STUDIO_PILLAR, STUDIO_STAGE, STUDIO_TRUSS,
};
use crate::gfx::{Color, Frame, Picture, Rect, SCREEN, Sprite, Tint};
use crate::ui::Canvas;

const STAGE_Y: i32 = 114;
const FLOOR_Y: i32 = 112;
const CLOTHES: [Tint; 3] = [
    Tint([Color::NIGHT, Color::PLUM, Color::PURPLE, Color::VIOLET]),
    Tint([Color::NIGHT, Color::NAVY, Color::COBALT, Color::BLUE]),
    Tint([Color::NIGHT, Color::PINE, Color::DEEP, Color::TEAL]),
];

/// The stage and the title stand around `centre_x`. `beams` is the colour of the spotlights.
pub(super) fn draw(canvas: &mut Canvas, centre_x: i32, mood: Mood, beams: Color) {
    let (frame, age) = (&mut *canvas.frame, canvas.age);
    frame.fill(SCREEN, Color::INK);
    frame.fill(SCREEN.row(44, FLOOR_Y - 44), Color::NIGHT);
    frame.dither(SCREEN.row(36, 8), Color::NIGHT);
    frame.fill(SCREEN.row(FLOOR_Y, 60), Color::NAVY);
    frame.dither(SCREEN.row(FLOOR_Y + 60, 24), Color::NAVY);
    draw_audience(frame, mood, age);
    if mood == Mood::Tense {
        frame.shade(SCREEN);
    }
    draw_rig(frame, centre_x, mood, beams, age);
    draw_people(frame, centre_x, mood, age);
    draw_title(canvas, centre_x);
}

fn draw_audience(frame: &mut Frame, mood: Mood, age: Tick) {
    let mut scatter = Random::new(5);
    for tier in 0..3 {
        let y = 52 + tier * 20;
        for x in (tier % 2 * 10 - 8..SCREEN.width).step_by(20) {
            let (kind, phase) = (scatter.below(4), scatter.below(16));
            let is_cheering = mood == Mood::Joy && !((age + phase) / 8).is_multiple_of(3);
            let picture = SPECTATOR.frame(kind + 4 * u32::from(is_cheering));
            let clothes = CLOTHES[scatter.below(3) as usize];
            frame.draw(picture.tinted(clothes), x, y - 2 * i32::from(is_cheering));
        }
        frame.fill(SCREEN.row(y + 16, 4), Color::INK);
        frame.fill(SCREEN.row(y + 16, 1), Color::NAVY);
    }
    frame.shade(SCREEN.row(46, FLOOR_Y - 46));
}

fn draw_rig(frame: &mut Frame, centre_x: i32, mood: Mood, beams: Color, age: Tick) {
    for x in (0..SCREEN.width).step_by(STUDIO_TRUSS.width as usize) {
        frame.draw(STUDIO_TRUSS, x, 0);
    }
    for (index, offset) in (0..).zip([-215, -175, 175, 215]) {
        let (x, turn) = (centre_x + offset, (age + 90 * index) as f32 / 70.0);
        let sway = if mood == Mood::Tense { 0 } else { (turn.sin() * 46.0) as i32 };
        let (target, length) = (centre_x + offset / 4 + sway, STAGE_Y + 14 - 22);
        for row in 0..length {
            let (middle, half) = (x + (target - x) * row / length, 2 + row / 7);
            frame.dither(Rect::new(middle - half, 22 + row, 2 * half, 1), beams);
        }
        frame.draw(STUDIO_LAMP.frame(1), x - STUDIO_LAMP.width / 2, 8);
    }
    for x in [centre_x - 252, centre_x + 232] {
        for (index, y) in (0..).zip((10..FLOOR_Y + 20).step_by(STUDIO_PILLAR.height as usize)) {
            frame.draw(STUDIO_PILLAR.frame(age / 30 + index), x, y);
        }
    }
}

fn draw_people(frame: &mut Frame, centre_x: i32, mood: Mood, age: Tick) {
    // The last frame of an idle sprite is its blink.
    let idle = |sprite: Sprite, age: Tick| -> Picture {
        sprite.frame(if age % 190 < 8 { 3 } else { age / 24 % 3 })
    };
    let (guest, host) = match mood {
        Mood::Calm => (idle(GUEST_IDLE, age + 60), idle(HOST_IDLE, age + 20)),
        Mood::Asking => (idle(GUEST_IDLE, age + 60), HOST_TALK.frame(age / 7)),
        Mood::Tense => (GUEST_NERVOUS.frame(age / 6), idle(HOST_IDLE, age)),
        Mood::Joy => (GUEST_CHEER.frame(age / 7), HOST_CHEER.frame(age / 8)),
        Mood::Sorrow => (GUEST_SAD.frame(age / 24), HOST_SORRY.frame(age / 30)),
    };
    let x = centre_x - STUDIO_STAGE.width / 2;
    frame.draw(STUDIO_STAGE.frame(age / 20), x, STAGE_Y);
    frame.draw(STUDIO_DESK.frame(age / 30), x + 92, STAGE_Y - 27);
    frame.draw(guest, x + 44, STAGE_Y - 47);
    frame.draw(host, x + 148, STAGE_Y - 47);
}
