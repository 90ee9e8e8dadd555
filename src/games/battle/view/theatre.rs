//! Shows what has happened. The rules are done with a command at once; this catches up.

use std::collections::VecDeque;

use super::beat::Beat;
use super::field::feet;
use super::{figures, log_entry, sorcery};
use crate::audio::{Mixer, Sound};
use crate::base::Tick;
use crate::games::battle::rules::{Battle, BlowKind, Change, Event, Look, Shield};
use crate::gfx::sprites::{FX_SLASH, MARK_SKULL};
use crate::gfx::{Color, Particle, Particles, Rect, Shake};
use crate::stage::Settings;
use crate::ui::{Canvas, Msg, Style, Text};

const FLOATS_FOR: Tick = 60;

struct Floater {
    text: Text,
    color: Color,
    kills: u64,
    from: (i32, i32),
    born: Tick,
}

pub(crate) struct Theatre {
    /// As far as the player has seen it.
    pub(crate) shown: Battle,
    /// The last thing that the log says.
    pub(crate) news: Text,
    pub(super) beats: VecDeque<Beat>,
    /// Of the first beat.
    pub(super) age: Tick,
    pub(super) clock: Tick,
    /// When each stack was last hurt, and when each side last lost a stack.
    pub(super) hurt_at: Vec<Option<Tick>>,
    pub(super) bereaved_at: [Option<Tick>; 2],
    floaters: Vec<Floater>,
    particles: Particles,
    shake: Shake,
}

impl Theatre {
    pub(crate) fn new(battle: &Battle) -> Self {
        Self {
            shown: battle.clone(),
            news: Text::verbatim(""),
            beats: Beat::all(battle, &[Event::Round(battle.round)]).into(),
            age: 0,
            clock: 0,
            hurt_at: vec![None; battle.stacks.len()],
            bereaved_at: [None; 2],
            floaters: Vec::new(),
            particles: Particles::default(),
            shake: Shake::default(),
        }
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.beats.is_empty()
    }

    /// Only while it is idle.
    pub(crate) fn play(&mut self, events: &[Event]) {
        self.beats = Beat::all(&self.shown, events).into();
    }

    /// `truth` is what is shown once all the beats are over.
    pub(crate) fn tick(&mut self, truth: &Battle, mixer: &mut Mixer) {
        self.clock = self.clock.wrapping_add(1);
        self.shake.tick();
        self.particles.tick();
        self.floaters.retain(|floater| self.clock.wrapping_sub(floater.born) < FLOATS_FOR);
        let Some(beat) = self.beats.pop_front() else { return };
        self.age += 1;
        let flies =
            matches!(self.shown.unit(self.shown.current()).look, Look::Griffin | Look::Dragon);
        if let Some(sound) = beat.sound_at(self.age, flies) {
            mixer.play(sound);
        }
        let (impact, end) = beat.timing();
        if self.age == impact {
            for &event in std::iter::once(&beat.event).chain(&beat.results) {
                self.take_effect(event, mixer);
            }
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
        match event {
            Event::Moved { stack, to, .. } | Event::Teleported { stack, to } => {
                self.shown.stacks[stack].at = to
            }
            Event::Waited { stack } => self.float(stack, Msg::WAITS.into(), Color::MIST, 0),
            Event::Hit { blow, change, .. } => {
                if blow.kind != BlowKind::Breath {
                    let (x, y) = feet(self.shown.stacks[change.stack].at);
                    self.particles.add(Particle::new(FX_SLASH, (x, y - 16), 14));
                }
                if blow.critical {
                    mixer.play(Sound::Critical);
                    self.shake.at_least(2);
                }
                self.hurt(change, blow.critical, mixer);
            }
            Event::Hurt(change) => {
                self.shake.add(6);
                self.hurt(change, false, mixer);
            }
            Event::Healed(Change { stack, amount, .. }) => {
                (self.shown.stacks[stack].health, self.hurt_at[stack]) =
                    (self.shown.stacks[stack].health + amount, None);
                self.float(stack, Text::verbatim(format!("+{amount}")), Color::LIME, 0);
            }
            Event::Shielded { stack, percent, last_round } => {
                self.shown.stacks[stack].shield = Some(Shield { percent, last_round })
            }
            Event::Round(round) => self.shown.round = round,
            Event::Over(outcome) => self.shown.outcome = Some(outcome),
            _ => {}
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
        if !target.is_alive() {
            self.bereaved_at[target.side as usize] = Some(self.clock);
            mixer.play(Sound::Perish);
        }
        let (mark, color) = if is_critical { ("!", Color::YELLOW) } else { ("", Color::WHITE) };
        self.float(stack, Text::verbatim(format!("-{amount}{mark}")), color, units);
    }

    fn float(&mut self, stack: usize, text: Text, color: Color, kills: u64) {
        let from = feet(self.shown.stacks[stack].at);
        self.floaters.retain(|floater| floater.from != from);
        self.floaters.push(Floater { text, color, kills, from, born: self.clock });
    }

    /// Everything that stands on the ground or flies over it. `acting` gets a rim.
    pub(crate) fn draw(&self, canvas: &mut Canvas, acting: Option<usize>, settings: &Settings) {
        let offset = if settings.shake { self.shake.offset() } else { (0, 0) };
        if let Some(beat) = self.beats.front() {
            sorcery::draw_behind(canvas.frame, self, beat);
        }
        figures::draw_all(canvas, self, acting, offset);
        if let Some(beat) = self.beats.front() {
            sorcery::draw_in_front(canvas.frame, self, beat, settings.flashes);
        }
        self.particles.draw(canvas.frame, offset);
        self.floaters.iter().for_each(|floater| draw_floater(canvas, floater, self.clock));
        canvas.begin_layer(canvas.age);
        if let Some(Beat { event: Event::Round(round), .. }) = self.beats.front() {
            canvas.banner(Msg::BATTLE_ROUND.with("number", *round), 70);
        }
    }
}

fn draw_floater(canvas: &mut Canvas, floater: &Floater, clock: Tick) {
    let rise = (clock.wrapping_sub(floater.born) as i32).min(30) / 2;
    let style = Style::HEADING.color(floater.color).outlined().centred();
    let width = canvas.measure(&floater.text, style);
    let centre = floater.from.0.clamp(width / 2 + 2, 638 - width / 2);
    let line = Rect::new(centre, (floater.from.1 - 38 - rise).max(34), 0, 0).centred(width + 2, 18);
    canvas.begin_layer(canvas.age);
    canvas.write(floater.text.clone(), line, style);
    if floater.kills > 0 {
        let below = line.row(15, 12).centred(0, 12);
        canvas.frame.draw_centred(MARK_SKULL, below.column(-11, 9));
        canvas.write(
            figures::in_brief(floater.kills),
            below.column(0, 40),
            Style::BODY.color(Color::CORAL).outlined(),
        );
    }
}
