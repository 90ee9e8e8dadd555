//! Shows what has happened. The rules are done with a command at once; this catches up.

use std::collections::VecDeque;

use super::art::Magic;
use super::backdrop::Backdrop;
use super::beat::Beat;
use super::field::feet;
use super::floaters::Floaters;
use super::{Marks, figures, heroes, log_entry, missiles, sorcery};
use crate::audio::{Mixer, Song, Sound};
use crate::base::Tick;
use crate::games::battle::bout::Staging;
use crate::games::battle::rules::{Battle, Change, Event, Outcome, Shield, Side};
use crate::gfx::{Color, Shake};
use crate::stage::Settings;
use crate::ui::{Canvas, Msg, Text};

pub(crate) struct Theatre {
    /// As far as the player has seen it.
    pub(crate) shown: Battle,
    /// The last thing that the log says.
    pub(crate) news: Text,
    pub(super) staging: Staging,
    pub(super) backdrop: Backdrop,
    pub(super) beats: VecDeque<Beat>,
    /// Of the first beat.
    pub(super) age: Tick,
    pub(super) clock: Tick,
    /// When each stack was last hurt, and when each side last took a heavy blow.
    hurt_at: Vec<Option<Tick>>,
    setback_at: [Option<Tick>; 2],
    floaters: Floaters,
    shake: Shake,
}

impl Theatre {
    pub(crate) fn new(battle: &Battle, staging: Staging) -> Self {
        Self {
            shown: battle.clone(),
            news: Text::verbatim(""),
            staging,
            backdrop: Backdrop::for_battle(staging.scenery, battle.terrain),
            beats: VecDeque::new(),
            age: 0,
            clock: 0,
            hurt_at: vec![None; battle.stacks.len()],
            setback_at: [None; 2],
            floaters: Floaters::default(),
            shake: Shake::default(),
        }
    }

    /// With the round's banner.
    pub(crate) fn opening(battle: &Battle, staging: Staging) -> Self {
        let mut theatre = Self::new(battle, staging);
        theatre.play(&[Event::Round(battle.round)]);
        theatre
    }

    /// With the heroes long since in their places.
    pub(crate) fn afterwards(battle: &Battle, staging: Staging) -> Self {
        Self { clock: heroes::RIDE_IN, ..Self::new(battle, staging) }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.beats.is_empty()
    }

    pub(crate) fn song(&self) -> Option<Song> {
        self.shown.outcome.is_none().then_some(if self.staging.is_showdown {
            Song::Showdown
        } else {
            Song::Battle
        })
    }

    /// Only while it is idle.
    pub(crate) fn play(&mut self, events: &[Event]) {
        self.beats = Beat::all(&self.shown, events).into();
    }

    /// Shows another moment of the same battle, with nothing leading up to it.
    pub(crate) fn cut_to(&mut self, battle: &Battle) {
        (self.shown, self.news, self.age) = (battle.clone(), Text::verbatim(""), 0);
        (self.beats, self.floaters, self.setback_at) = Default::default();
        self.hurt_at.fill(None);
    }

    pub(super) fn since_hurt(&self, stack: usize) -> Tick {
        self.hurt_at[stack].map_or(Tick::MAX, |then| self.clock.wrapping_sub(then))
    }

    pub(super) fn since_setback(&self, side: Side) -> Tick {
        self.setback_at[side as usize].map_or(Tick::MAX, |then| self.clock.wrapping_sub(then))
    }

    /// For all that moves while nothing happens.
    pub(crate) fn pass_time(&mut self) {
        self.clock = self.clock.wrapping_add(1);
        self.shake.tick();
        self.floaters.tick();
    }

    /// `truth` is what is shown once all the beats are over.
    pub(crate) fn tick(&mut self, truth: &Battle, mixer: &mut Mixer) {
        self.pass_time();
        let Some(beat) = self.beats.pop_front() else { return };
        self.age += 1;
        if let Some(sound) = beat.sound_at(self.age) {
            mixer.play(sound);
        }
        let (impact, end) = beat.timing();
        if beat.magic == Magic::Armageddon && self.age.abs_diff(impact) < 30 {
            self.shake.at_least(2);
        }
        if self.clock == 1 {
            mixer.play(Sound::Gallop);
        }
        if self.age == impact {
            beat.events().for_each(|event| self.take_effect(event, mixer));
            if let Some(entry) = log_entry(&self.shown, beat.event) {
                self.news = entry.text;
            }
        }
        if self.age < end {
            self.beats.push_front(beat);
        } else {
            self.age = 0;
        }
        if self.is_idle() {
            self.shown = truth.clone();
        }
    }

    fn take_effect(&mut self, event: Event, mixer: &mut Mixer) {
        let stacks = &mut self.shown.stacks;
        match event {
            Event::Moved { stack, to, .. } | Event::Teleported { stack, to } => {
                stacks[stack].at = to
            }
            Event::Waited { stack } => self.float(stack, Msg::WAITS.into(), Color::MIST, 0),
            Event::Hit { blow, change, .. } => {
                if blow.critical {
                    mixer.play(Sound::Critical);
                    self.shake.at_least(2);
                }
                self.hurt(change, blow.critical, mixer);
            }
            Event::Hurt(change) => {
                self.shake.add(8);
                self.hurt(change, false, mixer);
            }
            Event::Healed(Change { stack, amount, .. })
            | Event::Regenerated(Change { stack, amount, .. }) => {
                (stacks[stack].health, self.hurt_at[stack]) = (stacks[stack].health + amount, None);
                self.float(stack, Text::verbatim(format!("+{amount}")), Color::LIME, 0);
            }
            Event::Shielded { stack, percent, last_round } => {
                stacks[stack].shield = Some(Shield { percent, last_round })
            }
            Event::Frozen { stack, turns } => stacks[stack].frozen_turns = turns,
            Event::LostTurn { stack } => {
                stacks[stack].frozen_turns -= 1;
                self.float(stack, Msg::FROZEN.into(), Color::ICE, 0);
            }
            Event::Arrived { stack, at } => stacks[stack].arrive(at),
            Event::HeroActed { side, spell, .. } => {
                let mana = spell.map_or(0, |spell| self.shown.rules.spells[spell].mana);
                let hero = &mut self.shown.heroes[side as usize];
                (hero.mana, hero.has_acted) = (hero.mana - mana, true);
            }
            Event::Round(round) => self.shown.round = round,
            Event::Over(outcome) => {
                self.shown.outcome = Some(outcome);
                for side in Side::BOTH.into_iter().filter(|&side| outcome != Outcome::Won(side)) {
                    self.setback_at[side as usize] = Some(self.clock);
                }
            }
            Event::Surrendered(_) => {}
        }
    }

    fn hurt(
        &mut self,
        Change { stack, amount, units, .. }: Change,
        is_critical: bool,
        mixer: &mut Mixer,
    ) {
        let target = &mut self.shown.stacks[stack];
        target.health = target.health.saturating_sub(amount);
        self.hurt_at[stack] = Some(self.clock);
        if amount >= target.health || is_critical {
            self.setback_at[target.side as usize] = Some(self.clock);
        }
        if !target.is_alive() {
            mixer.play(Sound::Perish);
        }
        let (mark, color) = if is_critical { ("!", Color::YELLOW) } else { ("", Color::WHITE) };
        self.float(stack, Text::verbatim(format!("-{amount}{mark}")), color, units);
    }

    fn float(&mut self, stack: usize, text: Text, color: Color, kills: u64) {
        self.floaters.add(feet(self.shown.stacks[stack].at), text, color, kills);
    }

    /// The battlefield, and everything that stands on it or flies over it.
    pub(crate) fn draw(&self, canvas: &mut Canvas, marks: &Marks, settings: &Settings) {
        let (offset, beat) =
            (if settings.shake { self.shake.offset() } else { (0, 0) }, self.beats.front());
        self.backdrop.draw(canvas.frame, self.clock);
        marks.draw_on_ground(canvas);
        marks.offer_bodies(canvas, &self.shown);
        if let Some(beat) = beat {
            sorcery::draw_behind(canvas.frame, self, beat, settings.flashes);
        }
        heroes::draw_heroes(canvas.frame, self);
        figures::draw_stacks(canvas, self, marks, offset);
        self.backdrop.draw_weather(canvas.frame, self.clock);
        figures::draw_badges(canvas, self);
        figures::draw_signs(canvas, &self.shown, marks.chosen);
        marks.draw_threats(canvas, &self.shown);
        if let Some(beat) = beat {
            missiles::draw(canvas.frame, self, beat);
            sorcery::draw_in_front(canvas.frame, self, beat);
        }
        self.floaters.draw(canvas);
        canvas.begin_layer(canvas.age);
    }

    /// For behind a menu: nothing on it can be read or pointed at.
    pub(crate) fn draw_as_scenery(&self, canvas: &mut Canvas) {
        self.backdrop.draw(canvas.frame, self.clock);
        heroes::draw_heroes(canvas.frame, self);
        figures::draw_stacks(canvas, self, &Marks::default(), (0, 0));
        self.backdrop.draw_weather(canvas.frame, self.clock);
    }

    /// What the beat that is playing is called, if it is worth a banner.
    pub(super) fn headline(&self) -> Option<Text> {
        match self.beats.front()?.event {
            Event::Round(round) => Some(Msg::BATTLE_ROUND.with("number", round)),
            Event::HeroActed { spell, .. } => Some(self.shown.rules.spells[spell?].name().into()),
            Event::Arrived { .. } => Some(Msg::REINFORCEMENTS.into()),
            event @ Event::Surrendered(_) => Some(log_entry(&self.shown, event)?.text),
            _ => None,
        }
    }
}
