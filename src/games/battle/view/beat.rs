//! A command's events, cut into the pieces that are shown one after another.

use super::art::Magic;
use crate::audio::Sound;
use crate::base::{Tick, Tile};
use crate::games::battle::rules::{Battle, BlowKind, Event, Look};

const TICKS_A_STEP: Tick = 8;
/// When a bow is loosed, a breath begins or a hero's spell leaves the hand.
pub(super) const RELEASE: Tick = 14;
/// When a spell takes hold. Each one's pictures start so that they are brightest then.
pub(super) const SPELL_IMPACT: Tick = RELEASE + 24;

/// From one tile to the next. It takes longer into mud.
#[derive(Clone, Copy)]
pub(super) struct Stride {
    pub(super) from: Tile,
    pub(super) to: Tile,
    pub(super) ticks: Tick,
}

pub(super) struct Beat {
    pub(super) event: Event,
    /// What a hero's action did, or more of the same that happens at once.
    pub(super) results: Vec<Event>,
    pub(super) magic: Magic,
    /// Of the stack that moves or hits.
    pub(super) look: Look,
    strides: Vec<Stride>,
}

impl Beat {
    /// `before` is the battle as it was when the command was given.
    pub(super) fn all(before: &Battle, events: &[Event]) -> Vec<Self> {
        let mut beats: Vec<Self> = Vec::new();
        for &event in events {
            match beats.last_mut() {
                Some(last) if last.takes_in(event) => last.results.push(event),
                _ => beats.push(Self::of(before, event)),
            }
        }
        beats
    }

    fn of(before: &Battle, event: Event) -> Self {
        let (results, strides, magic, look) = (vec![], vec![], Magic::Strike, Look::default());
        let mut beat = Self { event, results, magic, look, strides };
        match event {
            Event::Moved { stack, to, .. } => {
                let stride = |step: &[Tile]| {
                    let ticks = TICKS_A_STEP * before.steps_to_enter(step[1]);
                    Stride { from: step[0], to: step[1], ticks }
                };
                beat.strides = before.path(stack, to).windows(2).map(stride).collect();
                beat.look = before.unit(stack).look;
            }
            Event::Hit { by, .. } => beat.look = before.unit(by).look,
            Event::HeroActed { spell, .. } => {
                beat.magic = Magic::of(spell.map(|spell| &before.rules.spells[spell]))
            }
            _ => {}
        }
        beat
    }

    fn takes_in(&self, next: Event) -> bool {
        let is_the_same_kind = std::mem::discriminant(&self.event) == std::mem::discriminant(&next);
        next.is_a_heros_doing()
            || is_the_same_kind && matches!(next, Event::Arrived { .. } | Event::Regenerated(_))
    }

    pub(super) fn events(&self) -> impl Iterator<Item = Event> {
        std::iter::once(self.event).chain(self.results.iter().copied())
    }

    /// The stride that a move is in at this age, and how many ticks into it.
    pub(super) fn stride_at(&self, mut age: Tick) -> Option<(Stride, Tick)> {
        for &stride in &self.strides {
            let Some(rest) = age.checked_sub(stride.ticks) else { return Some((stride, age)) };
            age = rest;
        }
        None
    }

    /// When its effect takes hold, and when it is over.
    pub(super) fn timing(&self) -> (Tick, Tick) {
        match self.event {
            Event::Moved { .. } => {
                let walk = self.strides.iter().map(|stride| stride.ticks).sum();
                (walk, walk + 4)
            }
            Event::Hit { blow, .. } => match blow.kind {
                BlowKind::Melee | BlowKind::Retaliation => (RELEASE + 2, 44),
                BlowKind::Shot => (RELEASE + 16, 56),
                BlowKind::Breath => (RELEASE + 10, 52),
            },
            Event::HeroActed { .. } => match self.magic {
                Magic::Strike => (RELEASE + 14, 58),
                Magic::Armageddon => (SPELL_IMPACT + 20, 110),
                _ => (SPELL_IMPACT, 84),
            },
            Event::Arrived { .. } => (10, 56),
            Event::Round(_) | Event::LostTurn { .. } | Event::Regenerated(_) => (1, 40),
            Event::Surrendered(_) => (1, 60),
            Event::Over(_) => (1, 110),
            _ => (1, 20),
        }
    }

    /// The sound that starts at this age. Some have a lead-in before their impact.
    pub(super) fn sound_at(&self, age: Tick) -> Option<Sound> {
        let impact = self.timing().0;
        let (at, sound) = match self.event {
            Event::Moved { .. } if matches!(self.look, Look::Griffin | Look::Dragon) => {
                return (age % (2 * TICKS_A_STEP) == 1).then_some(Sound::Wings);
            }
            Event::Moved { .. } => {
                let (stride, _) = self.stride_at(age).filter(|&(_, part)| part == 1)?;
                (age, if stride.ticks > TICKS_A_STEP { Sound::Squelch } else { Sound::March })
            }
            Event::Hit { blow, .. } => match blow.kind {
                BlowKind::Shot if self.look == Look::Mage => (RELEASE, Sound::Missile),
                BlowKind::Shot => (RELEASE, Sound::Arrow),
                BlowKind::Breath => (RELEASE, Sound::Breath),
                BlowKind::Melee | BlowKind::Retaliation => (RELEASE + 1, Sound::Blow),
            },
            Event::HeroActed { .. } => match self.magic {
                Magic::Strike => (impact - 8, Sound::Strike),
                Magic::Lightning => (impact - 8, Sound::Lightning),
                Magic::Fireball => (impact - 22, Sound::Fireball),
                Magic::Armageddon => (impact - 30, Sound::Armageddon),
                Magic::Resurrection => (impact - 16, Sound::Resurrect),
                Magic::Teleport => (impact - 16, Sound::Teleport),
                Magic::Shield => (impact - 16, Sound::Shield),
                Magic::Frost => (impact - 16, Sound::Frost),
                Magic::Plague => (impact - 18, Sound::Plague),
            },
            Event::Round(_) => (1, Sound::NewRound),
            Event::Waited { .. } | Event::LostTurn { .. } => (1, Sound::MenuBack),
            Event::Regenerated(_) => (1, Sound::Mend),
            Event::Arrived { .. } => (1, Sound::Horn),
            Event::Surrendered(_) => (1, Sound::Surrender),
            _ => return None,
        };
        (age == at).then_some(sound)
    }
}
