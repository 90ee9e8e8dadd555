//! Spells, and what else lights up the field. Each is drawn from its beat's age alone.

use super::art::Magic;
use super::beat::{Beat, RELEASE};
use super::field::{FIELD, WORLD, between, feet};
use super::heroes::raised_hand;
use super::{Theatre, tint_of};
use crate::base::{Random, Tick};
use crate::games::battle::rules::{Change, Event, Side};
use crate::gfx::sprites::magic;
use crate::gfx::{Color, ColorMap, Frame, Sprite};

const METEORS: usize = 44;

type Point = (i32, i32);

/// A spell's picture, and how many ticks into it the spell takes hold.
pub(super) fn spectacle(kind: Magic) -> (Sprite, Tick) {
    match kind {
        Magic::Strike => (magic::STRIKE, 14),
        Magic::Lightning => (magic::LIGHTNING, 8),
        Magic::Fireball => (magic::BLAST, 4),
        Magic::Armageddon => (magic::METEOR, 12),
        Magic::Resurrection => (magic::RESURRECT, 24),
        Magic::Teleport => (magic::TELEPORT, 16),
        Magic::Shield => (magic::SHIELD, 16),
        Magic::Frost => (magic::FROST, 16),
        Magic::Plague => (magic::PLAGUE, 18),
    }
}

/// Where its picture plays.
fn places(theatre: &Theatre, beat: &Beat) -> Vec<Point> {
    let touched = beat.events().filter_map(|event| match event {
        Event::Hurt(_) if beat.magic == Magic::Fireball => None,
        Event::Hurt(Change { stack, .. })
        | Event::Healed(Change { stack, .. })
        | Event::Regenerated(Change { stack, .. })
        | Event::Shielded { stack, .. }
        | Event::Frozen { stack, .. } => Some(theatre.shown.stacks[stack].at),
        Event::Teleported { to: at, .. } | Event::Arrived { at, .. } => Some(at),
        Event::HeroActed { at, .. } if matches!(beat.magic, Magic::Fireball | Magic::Teleport) => {
            at
        }
        _ => None,
    });
    touched.map(feet).collect()
}

fn play(frame: &mut Frame, sprite: Sprite, age: Tick, start: Tick, places: &[Point]) {
    if let Some(picture) = age.checked_sub(start).and_then(|age| sprite.once(age)) {
        places.iter().for_each(|&place| frame.stand(picture, place));
    }
}

/// The world darkens round a spell, and a circle marks where it will fall.
pub(super) fn draw_behind(frame: &mut Frame, theatre: &Theatre, beat: &Beat, flashes: bool) {
    let Event::HeroActed { side, spell: Some(_), .. } = beat.event else { return };
    let (age, (impact, end), places) = (theatre.age, beat.timing(), places(theatre, beat));
    let is_violent = matches!(beat.magic, Magic::Lightning | Magic::Fireball | Magic::Armageddon);
    if flashes && is_violent && (impact..impact + 5).contains(&age) {
        frame.recolor(WORLD, ColorMap::FIRELIGHT);
    } else if flashes {
        for start in [4, 10].into_iter().filter(|&start| (start..end - start).contains(&age)) {
            match beat.magic {
                Magic::Armageddon if start > 4 => frame.dither(WORLD, Color::WINE),
                _ => frame.shade(WORLD),
            }
        }
    }
    for &(x, y) in places.iter().filter(|_| (6..impact + 6).contains(&age)) {
        frame.stand(magic::CIRCLE.at(age).tinted(tint_of(side)), (x, y - 3));
    }
    // In front, its shaft would hide whom it raises.
    if beat.magic == Magic::Resurrection {
        let (sprite, lead) = spectacle(beat.magic);
        play(frame, sprite, age, impact - lead, &places);
    }
}

pub(super) fn draw_in_front(frame: &mut Frame, theatre: &Theatre, beat: &Beat) {
    let (age, places) = (theatre.age, places(theatre, beat));
    match beat.event {
        Event::HeroActed { side, .. } => draw_spell(frame, beat, side, age, &places),
        Event::Regenerated(_) => play(frame, magic::MEND, age, 0, &places),
        Event::Arrived { .. } => play(frame, magic::ARRIVE, age, 4, &places),
        _ => {}
    }
}

fn draw_spell(frame: &mut Frame, beat: &Beat, side: Side, age: Tick, places: &[Point]) {
    let ((sprite, lead), hand) = (spectacle(beat.magic), raised_hand(side));
    let start = beat.timing().0 - lead;
    if beat.magic != Magic::Strike && (8..RELEASE + 14).contains(&age) {
        frame.stand(magic::CHARGE.at(age).tinted(tint_of(side)), hand);
    }
    match beat.magic {
        Magic::Resurrection => return,
        Magic::Fireball if (RELEASE..start).contains(&age) => {
            for &(x, y) in places {
                let comet = magic::COMET.at(age).mirrored(side == Side::Right);
                frame.stand(comet, between(hand, (x, y - 12), age - RELEASE, start - RELEASE));
            }
        }
        Magic::Lightning if (start + lead..start + lead + 12).contains(&age) => {
            for &place in places {
                let top = sprite.frame(0).area_at(place).y;
                for bottom in (1..=top).rev().step_by(magic::BOLT_COLUMN.height as usize) {
                    frame.stand(magic::BOLT_COLUMN.at(age), (place.0, bottom));
                }
            }
        }
        Magic::Armageddon => {
            let mut scatter = Random::new(4);
            for _ in 0..METEORS {
                let (x, y) = (
                    scatter.between(FIELD.x, FIELD.right()),
                    scatter.between(FIELD.y, FIELD.bottom()),
                );
                play(frame, sprite, age, RELEASE + scatter.below(60), &[(x, y)]);
            }
        }
        _ => {}
    }
    play(frame, sprite, age, start, places);
}
