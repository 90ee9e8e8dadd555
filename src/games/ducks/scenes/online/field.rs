//! One online round on screen, and then its result.

use crate::audio::Song;
use crate::base::Tick;
use crate::games::ducks::campaign::Campaign;
use crate::games::ducks::display::{LINGER, RoundDisplay};
use crate::games::ducks::driver::Driver;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::online::Record;
use crate::games::ducks::rules::{Event, Tally};
use crate::games::ducks::scenes::countdown::Countdown;
use crate::games::ducks::scenes::results::Results;
use crate::stage::{Guard, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg, Text};

pub(super) struct Field {
    pub(super) round: u32,
    display: RoundDisplay,
    tally: Tally,
    countdown: Countdown,
    /// Held back while the round's end is only a guess.
    untold: Vec<Event>,
    lingered: Tick,
    results: Option<Results>,
}

impl Field {
    /// `own` are this machine's ducks, and `stop` is a stage's place in the adventure.
    pub(super) fn new(record: &Record, own: &Lineup, stop: Option<usize>) -> Self {
        let arena = record.driver.arena();
        let mut display = RoundDisplay::new(
            Driver::resume(record.world().clone(), arena),
            &record.contest.plan().lineup,
        );
        display.view.own = own.people().collect();
        let caption = match stop.map(|stop| Text::verbatim(Campaign::built_in().number_of(stop))) {
            Some(number) => Msg::STAGE_CAPTION.with("number", number).with("title", arena.title()),
            None => Msg::ROUND.with("number", record.round).with("arena", arena.title()),
        };
        let (tally, countdown) = (record.contest.tally.clone(), Countdown::new(caption));
        Self {
            round: record.round,
            display,
            tally,
            countdown,
            untold: Vec::new(),
            lingered: 0,
            results: None,
        }
    }

    pub(super) fn follow(&mut self, record: &Record, events: Vec<Event>, shared: &mut Shared) {
        self.countdown.catch_up(record.rollback.guess().age, &mut shared.mixer);
        match (&mut self.results, self.display.world().outcome(), record.guess()) {
            (Some(results), ..) => results.celebrate(shared),
            (_, Some(outcome), _) => {
                self.display.step(Default::default(), &mut shared.mixer);
                self.lingered = self.lingered.saturating_add(1);
                let is_due = self.lingered == LINGER && !record.world().is_quest();
                self.results = is_due.then(|| Results::counted(record.contest.clone(), outcome));
                if self.lingered == LINGER && record.is_decided() {
                    shared.guard.raise(Guard::Ending);
                }
            }
            (.., None) => {
                self.untold.extend(events);
                self.display.idle(&mut shared.mixer);
            }
            (.., Some(world)) => {
                let is_true = |event: &Event| !matches!(*event, Event::Death { player, .. } if world.duck(player).is_alive());
                let events: Vec<_> = self.untold.drain(..).chain(events).filter(is_true).collect();
                self.display.jump_to(world, &events, &mut shared.mixer);
                if world.is_quest() {
                    self.display.rumble(&events, shared);
                } else {
                    self.display.give_feedback(&events, shared);
                }
            }
        }
    }

    /// The round's end has been seen, and its result is due.
    pub(super) fn has_lingered(&self) -> bool {
        self.lingered >= LINGER
    }

    pub(super) fn name(&self) -> String {
        let own = if self.display.world().is_quest() { "ducks/stage" } else { "ducks/round" };
        self.results.as_ref().map_or(own.into(), Scene::name)
    }

    pub(super) fn song(&self) -> Option<Song> {
        self.results.as_ref().map_or(self.display.song(), Scene::song)
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, shared: &Shared) {
        if let Some(results) = &self.results {
            return results.draw_online(canvas, shared);
        }
        self.display.draw(canvas, &self.tally, shared.settings().into(), |player| {
            self.display.keys_of(player, shared)
        });
        self.display.board().draw_hints(canvas, &[(Hint::Pause, Msg::HINT_LEAVE)]);
        self.countdown.draw(canvas, &self.display);
    }
}
