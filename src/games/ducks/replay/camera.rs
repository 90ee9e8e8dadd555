//! Saving the last kill as a GIF. It takes one frame a tick, so that play goes on meanwhile.

use std::rc::Rc;

use super::{RecordedRound, Replay};
use crate::audio::{Mixer, Sound};
use crate::base::Tick;
use crate::games::ducks::controls::action_of;
use crate::games::ducks::display::RoundDisplay;
use crate::games::ducks::rules::{Event, Player, Tally};
use crate::games::ducks::view::Looks;
use crate::gfx::{Film, Frame};
use crate::input::{Control, PadButton};
use crate::stage::Shared;
use crate::ui::{Canvas, Hint, Msg, Text};

const FOLDER: &str = "clips";
const BEFORE: Tick = 165;
const AFTER: Tick = 75;
const LETTER: char = 'g';
const BUTTON: PadButton = PadButton::North;

#[derive(Default)]
pub(crate) struct Camera(Option<Take>);

/// One clip in the making.
struct Take {
    round: Rc<RecordedRound>,
    display: RoundDisplay,
    tally: Tally,
    kill: Kill,
    caption: Text,
    tick: Tick,
    end: Tick,
    film: Film,
}

#[derive(Clone, Copy)]
struct Kill {
    round: usize,
    tick: Tick,
    victim: Player,
    killer: Option<Player>,
}

impl Camera {
    pub(crate) const HINT: (Hint, Msg) = (Hint::Letter(LETTER, BUTTON), Msg::HINT_GIF);

    /// `so_far` gives the match, and how many of its ticks have been seen.
    pub(crate) fn tick(&mut self, shared: &mut Shared, so_far: impl FnOnce() -> (Replay, Tick)) {
        let key = shared.devices.key_with(LETTER).map(Control::Key);
        let is_shutter = |&press: &Control| {
            let is_it = Some(press) == key || matches!(press, Control::Pad(_, BUTTON));
            let is_a_phones = press.pad().is_some_and(|pad| shared.devices.is_a_phone(pad));
            is_it && !is_a_phones && action_of(press, shared).is_none()
        };
        if shared.devices.pressed().iter().any(is_shutter) {
            let (replay, seen) = so_far();
            self.shoot(&replay, seen, shared);
        }
        self.work(shared);
    }

    pub(crate) fn shoot(&mut self, replay: &Replay, seen: Tick, shared: &mut Shared) {
        if self.0.is_some() {
            return;
        }
        let Some(kill) = last_kill(replay, seen) else {
            shared.mixer.play(Sound::MenuRefuse);
            return shared.notices.post(Msg::NO_KILL_YET);
        };
        shared.mixer.play(Sound::Shutter);
        self.0 = Some(Take::new(replay, kill));
    }

    /// For a screen that closes.
    pub(crate) fn finish(&mut self, shared: &mut Shared) {
        while self.0.is_some() {
            self.work(shared);
        }
    }

    fn work(&mut self, shared: &mut Shared) {
        let Some(mut take) = self.0.take() else { return };
        take.add_frame(shared);
        if take.tick < take.end {
            return self.0 = Some(take);
        }
        match shared.give_file(FOLDER, "kill", "gif", take.film.finish()) {
            Ok(place) => {
                shared
                    .notices
                    .post(Msg::GIF_SAVED.with("kill", take.caption).quoting("place", place));
            }
            Err(error) => shared.complain(error),
        }
    }
}

impl Take {
    fn new(replay: &Replay, kill: Kill) -> Self {
        let (index, name_of) = (kill.round, |player| replay.plan.lineup.member(player).name());
        let caption = match kill.killer.filter(|&killer| killer != kill.victim) {
            Some(killer) => {
                Msg::KILL_OF.with("killer", name_of(killer)).with("victim", name_of(kill.victim))
            }
            None => Msg::DEATH_OF.with("victim", name_of(kill.victim)),
        };
        let (round, tick) = (Rc::clone(&replay.rounds[index]), kill.tick.saturating_sub(BEFORE));
        let mut driver = replay.start_round(index);
        round.inputs[..tick as usize].iter().for_each(|&inputs| _ = driver.apply(inputs));
        let last = if round.outcome.is_some() { Tick::MAX } else { round.ticks() };
        let (display, tally) =
            (RoundDisplay::new(driver, &replay.plan.lineup), replay.tally_after(index));
        Self {
            round,
            display,
            tally,
            kill,
            caption,
            tick,
            end: last.min(kill.tick + AFTER),
            film: Film::new(),
        }
    }

    fn add_frame(&mut self, shared: &Shared) {
        for _ in 0..Film::TICKS_A_FRAME.min(self.end - self.tick) {
            let inputs = self.round.inputs.get(self.tick as usize).copied().unwrap_or_default();
            self.display.step(inputs, &mut Mixer::new());
            self.tick += 1;
        }
        let mut frame = Frame::screen();
        let mut canvas = Canvas::new(&mut frame, &shared.devices, shared.language(), None);
        // A shake changes every pixel, which a GIF pays dearly for.
        let looks = Looks { shake: false, ..shared.settings().into() };
        self.display.draw(&mut canvas, &self.tally, looks, |_| None);
        if self.tick <= self.kill.tick {
            self.display.view.point_out(canvas.frame, self.display.world(), self.kill.victim);
        }
        self.display.board().draw_caption(&mut canvas, self.caption.clone());
        self.film.add(&frame);
    }
}

fn last_kill(replay: &Replay, seen: Tick) -> Option<Kill> {
    (0..replay.rounds.len()).rev().find_map(|round| {
        let start: Tick = replay.rounds[..round].iter().map(|round| round.ticks()).sum();
        let (mut driver, mut last) = (replay.start_round(round), None);
        for (tick, &inputs) in (0..seen.saturating_sub(start)).zip(&replay.rounds[round].inputs) {
            for event in driver.apply(inputs) {
                if let Event::Death { player: victim, cause } = event {
                    last = Some(Kill { round, tick, victim, killer: cause.culprit() });
                }
            }
        }
        last
    })
}
