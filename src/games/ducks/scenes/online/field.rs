//! One online round on screen, and then its result.

use crate::audio::Song;
use crate::base::Tick;
use crate::games::ducks::display::{LINGER, RoundDisplay};
use crate::games::ducks::driver::Driver;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::online::Game;
use crate::games::ducks::replay::Camera;
use crate::games::ducks::rules::{Event, Player, Tally};
use crate::games::ducks::scenes::countdown::Countdown;
use crate::games::ducks::scenes::results::Results;
use crate::games::ducks::view::Note;
use crate::gfx::SCREEN;
use crate::stage::{Guard, Scene, Shared};
use crate::ui::{Canvas, Hint, Msg};

pub(super) struct Field {
    /// The match's number, and the round's.
    pub(super) of: (u32, u32),
    display: RoundDisplay,
    tally: Tally,
    countdown: Countdown,
    has_begun: bool,
    /// Held back while the round's end is only a guess.
    untold: Vec<Event>,
    lingered: Tick,
    results: Option<Results>,
}

impl Field {
    /// `own` are this machine's ducks.
    pub(super) fn new(game: &Game, own: &Lineup) -> Self {
        let (record, arena) = (&game.record, game.record.driver.arena());
        let driver = Driver::resume(record.world().clone(), arena);
        let mut display = RoundDisplay::new(driver, &record.contest.plan().lineup);
        display.view.own = own.people().collect();
        Self {
            of: (game.number, record.round),
            display,
            tally: record.contest.tally.clone(),
            countdown: Countdown::new(
                Msg::ROUND.with("number", record.round).with("arena", arena.title()),
            ),
            has_begun: false,
            untold: Vec::new(),
            lingered: 0,
            results: None,
        }
    }

    pub(super) fn follow(&mut self, game: &Game, events: Vec<Event>, shared: &mut Shared) {
        self.countdown.catch_up(game.countdown().unwrap_or(0), &mut shared.mixer);
        self.has_begun |= game.countdown().is_some();
        match (&mut self.results, self.display.world().outcome(), game.world()) {
            (Some(results), ..) => results.celebrate(shared),
            (_, Some(outcome), _) => {
                self.display.step(Default::default(), &mut shared.mixer);
                self.lingered += 1;
                self.results = (self.lingered == LINGER)
                    .then(|| Results::counted(game.record.contest.clone(), outcome));
                if self.is_final() {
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
                self.display.give_feedback(&events, shared);
            }
        }
    }

    /// Whether the match's last result is showing.
    pub(super) fn is_final(&self) -> bool {
        self.results.as_ref().is_some_and(Results::is_final)
    }

    pub(super) fn name(&self) -> String {
        self.results.as_ref().map_or("ducks/round".into(), Scene::name)
    }

    pub(super) fn song(&self) -> Option<Song> {
        self.results.as_ref().map_or(self.display.song(), Scene::song)
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        ping_for: impl Fn(Player) -> Option<Note>,
        shared: &Shared,
    ) {
        let leave = (Hint::Pause, Msg::HINT_LEAVE);
        if let Some(results) = &self.results {
            results.draw_standings(canvas, shared);
            let way_out = if self.is_final() { (Hint::Back, Msg::BACK) } else { leave };
            return canvas.hints(&[way_out, Camera::HINT]);
        }
        let note = |player| self.display.keys_of(player, shared).or_else(|| ping_for(player));
        self.display.draw(canvas, &self.tally, shared.settings().into(), note);
        self.display.board().draw_hints(canvas, &[leave]);
        if self.has_begun {
            self.countdown.draw(canvas, self.display.board());
        } else {
            canvas.begin_layer(canvas.age);
            canvas.banner(Msg::WAITING_FOR_OTHERS, SCREEN.centre_y());
        }
    }
}
