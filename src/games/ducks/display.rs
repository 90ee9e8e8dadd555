use crate::audio::{Mixer, Song, Sound};
use crate::base::{TICKS_PER_SECOND, Tick};
use crate::games::ducks::driver::Driver;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Event, Inputs, Player, Tally, World};
use crate::games::ducks::view::{Board, Looks, Note, RoundView};
use crate::stage::Shared;
use crate::ui::Canvas;

/// How long the arena stays in view after the round is decided.
pub(super) const LINGER: Tick = 100;
/// The music quickens this long before the end of a round that is played for points.
const LAST_STRETCH: Tick = 15 * TICKS_PER_SECOND;

/// A round on screen, whoever or whatever supplies its inputs.
pub(super) struct RoundDisplay {
    pub(super) driver: Driver,
    pub(super) view: RoundView,
}

impl RoundDisplay {
    pub(super) fn new(driver: Driver, lineup: &Lineup) -> Self {
        let view = RoundView::new(driver.world(), &driver.arena().level, lineup);
        Self { driver, view }
    }

    pub(super) fn world(&self) -> &World {
        self.driver.world()
    }

    /// One tick of the driver.
    pub(super) fn step(&mut self, hands: Inputs, mixer: &mut Mixer) -> Vec<Event> {
        let events = self.driver.step(hands);
        self.view.follow(self.driver.world(), &events, mixer);
        events
    }

    /// For a round that is played elsewhere: `events` have led to `world`.
    pub(super) fn jump_to(&mut self, world: &World, events: &[Event], mixer: &mut Mixer) {
        self.driver = Driver::resume(world.clone(), self.driver.arena());
        self.view.follow(world, events, mixer);
    }

    /// What those who play get from a tick, and those who watch a replay do not.
    pub(super) fn give_feedback(&self, events: &[Event], shared: &mut Shared) {
        self.rumble(events, shared);
        if let Some(outcome) = self.world().outcome() {
            shared.mixer.play(outcome.winner().map_or(Sound::RoundDraw, |_| Sound::RoundWin));
        }
    }

    /// A tick in which the world waits but the ducks still blink.
    pub(super) fn idle(&mut self, mixer: &mut Mixer) {
        self.view.follow(self.driver.world(), &[], mixer);
    }

    pub(super) fn rumble(&self, events: &[Event], shared: &mut Shared) {
        for duck in self.world().ducks() {
            let felt = events.iter().filter_map(|event| match *event {
                Event::Death { player, .. } if player == duck.player => Some((100, 450)),
                Event::Explosion { at, .. } | Event::Wall { at } if duck.is_alive() => {
                    let percent = 70_u32.checked_sub(12 * at.distance(duck.tile()))?;
                    Some((percent as u8, 140))
                }
                Event::BossLanding { .. } | Event::BossBeaten { .. } => Some((60, 250)),
                Event::Spared { player, .. } | Event::Goal { player, .. }
                    if player == duck.player =>
                {
                    Some((70, 250))
                }
                Event::Pickup { player, .. }
                | Event::Kick { player, .. }
                | Event::Punch { player, .. }
                | Event::Throw { player, .. }
                | Event::Respawn { player, .. }
                | Event::EggTaken { player }
                | Event::Infect { player, .. }
                    if player == duck.player =>
                {
                    Some((25, 60))
                }
                _ => None,
            });
            if let Some((percent, milliseconds)) = felt.max() {
                shared.rumble(duck.player.index(), percent, milliseconds);
            }
        }
    }

    pub(super) fn song(&self) -> Option<Song> {
        let hurry = if self.world().rules().closes_in() { 0 } else { LAST_STRETCH };
        let is_late = self.world().ticks_left().is_some_and(|left| left <= hurry);
        let song = if is_late { Song::Hurry } else { self.view.song(self.world()) };
        self.world().outcome().is_none().then_some(song)
    }

    pub(super) fn board(&self) -> Board {
        self.view.board()
    }

    /// For a duck that someone at this screen plays, unless it is out for good.
    pub(super) fn keys_of(&self, player: Player, shared: &Shared) -> Option<Note> {
        let (world, duck) = (self.world(), self.world().duck(player));
        let is_in_play =
            duck.is_alive() || world.avenger(player).is_some() || world.rules().mode().is_some();
        Note::keys_of(duck, shared).filter(|_| is_in_play)
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        tally: &Tally,
        looks: Looks,
        note_for: impl Fn(Player) -> Option<Note>,
    ) {
        self.view.draw(canvas.frame, self.world(), looks);
        self.view.draw_interface(canvas, self.world(), tally, note_for);
    }
}
