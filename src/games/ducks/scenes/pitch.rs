use crate::audio::{Mixer, Song};
use crate::base::Tick;
use crate::games::ducks::Arena;
use crate::games::ducks::lineup::Lineup;
use crate::games::ducks::rules::{Event, Inputs, Tally, World};
use crate::games::ducks::view::{Looks, RoundView, draw_cards, draw_clock};
use crate::stage::Shared;
use crate::ui::Canvas;

/// How long the arena stays in view after the round is decided.
pub(super) const LINGER: Tick = 100;

/// A round on screen, whoever or whatever supplies its inputs.
pub(super) struct Pitch {
    pub(super) world: World,
    pub(super) view: RoundView,
    lineup: Lineup,
}

impl Pitch {
    pub(super) fn new(world: World, arena: &Arena, lineup: &Lineup) -> Self {
        Self {
            view: RoundView::new(&world, arena.level.theme, lineup),
            world,
            lineup: lineup.clone(),
        }
    }

    /// One tick. After the round's end the inputs no longer count, and the flames die down.
    pub(super) fn step(&mut self, inputs: &Inputs, mixer: &mut Mixer) -> Vec<Event> {
        let is_over = self.world.outcome().is_some();
        let events = if is_over { self.world.smoulder() } else { self.world.step(inputs) };
        self.view.follow(&self.world, &events, mixer);
        events
    }

    /// A tick in which the world waits but the ducks still blink.
    pub(super) fn idle(&mut self, mixer: &mut Mixer) {
        self.view.follow(&self.world, &[], mixer);
    }

    pub(super) fn rumble(&self, events: &[Event], shared: &mut Shared) {
        for duck in self.world.ducks() {
            let felt = events.iter().filter_map(|event| match *event {
                Event::Death { player, .. } if player == duck.player => Some((100, 450)),
                Event::Explosion { at, .. } | Event::Wall { at } if duck.is_alive() => {
                    let percent = 70_u32.checked_sub(12 * at.distance(duck.tile()))?;
                    Some((percent as u8, 140))
                }
                Event::Pickup { player, .. } | Event::Kick { player, .. }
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
        let song = if self.world.ticks_left() == Some(0) { Song::Hurry } else { self.view.song() };
        self.world.outcome().is_none().then_some(song)
    }

    /// With `keys_from`, the people's cards show their keys.
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        tally: &Tally,
        looks: Looks,
        keys_from: Option<&Shared>,
    ) {
        self.view.draw(canvas.frame, &self.world, looks);
        draw_cards(canvas, &self.world, &self.lineup, tally, keys_from);
        draw_clock(canvas, &self.world, self.view.board);
    }
}
