//! A command's events, cut into the pieces that are shown one after another.

use super::art::Magic;
use crate::audio::Sound;
use crate::base::{Tick, Tile};
use crate::games::battle::rules::{Battle, BlowKind, Event};

pub(super) const TICKS_A_STEP: Tick = 8;
/// When a bow is loosed, a breath begins or a hero's spell leaves the hand.
pub(super) const RELEASE: Tick = 14;

pub(super) struct Beat {
    pub(super) event: Event,
    /// What a hero's action did.
    pub(super) results: Vec<Event>,
    pub(super) path: Vec<Tile>,
    pub(super) magic: Magic,
}

impl Beat {
    /// `before` is the battle as it was when the command was given.
    pub(super) fn all(before: &Battle, events: &[Event]) -> Vec<Self> {
        let mut beats: Vec<Self> = Vec::new();
        for &event in events {
            let (mut path, mut magic) = (Vec::new(), Magic::Strike);
            match event {
                Event::Hurt(_)
                | Event::Healed(_)
                | Event::Teleported { .. }
                | Event::Shielded { .. } => {
                    if let Some(cause) = beats.last_mut() {
                        cause.results.push(event);
                    }
                    continue;
                }
                Event::Moved { stack, to, .. } => path = before.path(stack, to),
                Event::HeroActed { spell, .. } => {
                    magic = Magic::of(spell.map(|spell| &before.rules.spells[spell]))
                }
                _ => {}
            }
            beats.push(Self { event, results: Vec::new(), path, magic });
        }
        beats
    }

    /// When its effect takes hold, and when it is over.
    pub(super) fn timing(&self) -> (Tick, Tick) {
        match self.event {
            Event::Moved { .. } => {
                let walk = (self.path.len() as Tick - 1) * TICKS_A_STEP;
                (walk, walk + 4)
            }
            Event::Hit { blow, .. } => match blow.kind {
                BlowKind::Melee | BlowKind::Retaliation => (RELEASE + 2, 44),
                BlowKind::Shot => (RELEASE + 16, 56),
                BlowKind::Breath => (RELEASE + 10, 52),
            },
            Event::HeroActed { .. } if self.magic == Magic::Armageddon => (RELEASE + 30, 90),
            Event::HeroActed { .. } => (RELEASE + 16, 66),
            Event::Round(_) => (1, 40),
            Event::Over(_) => (1, 110),
            _ => (1, 20),
        }
    }

    /// The sound that starts at this age. Some have a lead-in before their impact.
    pub(super) fn sound_at(&self, age: Tick, flies: bool) -> Option<Sound> {
        let (at, sound) = match self.event {
            Event::Moved { .. } if flies => {
                return (age % (2 * TICKS_A_STEP) == 1).then_some(Sound::Wings);
            }
            Event::Moved { .. } => return (age % TICKS_A_STEP == 1).then_some(Sound::March),
            Event::Hit { blow, .. } => match blow.kind {
                BlowKind::Shot => (RELEASE, Sound::Arrow),
                BlowKind::Breath => (RELEASE, Sound::Breath),
                BlowKind::Melee | BlowKind::Retaliation => (RELEASE + 1, Sound::Blow),
            },
            Event::HeroActed { .. } => match self.magic {
                Magic::Strike => (RELEASE + 8, Sound::Strike),
                Magic::Lightning => (RELEASE + 8, Sound::Lightning),
                Magic::Fireball => (RELEASE - 6, Sound::Fireball),
                Magic::Armageddon => (RELEASE, Sound::Armageddon),
                Magic::Resurrection => (RELEASE, Sound::Resurrect),
                Magic::Teleport => (RELEASE, Sound::Teleport),
                Magic::Shield => (RELEASE, Sound::Shield),
            },
            Event::Round(_) => (1, Sound::NewRound),
            Event::Waited { .. } => (1, Sound::MenuBack),
            _ => return None,
        };
        (age == at).then_some(sound)
    }
}
