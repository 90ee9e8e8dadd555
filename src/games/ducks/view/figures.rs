//! What the view remembers of each duck from tick to tick.

use super::light::LANTERN;
use super::stance::{immersion, stride, whereabouts};
use super::{Sight, avengers, duck, monsters, passing};
use crate::audio::{Mixer, Sound};
use crate::base::Tick;
use crate::games::ducks::lineup::{Lineup, Member};
use crate::games::ducks::rules::{Duck, Effect, Place, World};
use crate::gfx::{DrawList, Frame, Rect};

/// A duck fades into hiding, and its lantern dies down, over this many ticks.
const FADING: Tick = 14;

/// What the world does not say of a duck.
pub(super) struct Figure {
    pub(super) member: Member,
    place: Place,
    pub(super) is_walking: bool,
    pub(super) still_for: Tick,
    pub(super) hidden_for: Tick,
    /// Ticks since it came back to life or got into its cart, if it has.
    pub(super) back_for: Option<Tick>,
    is_in_play: bool,
    /// Ticks until its lantern is out.
    glow: Tick,
}

/// In the order of the world's ducks.
pub(super) struct Figures(pub(super) Vec<Figure>);

impl Figures {
    pub(super) fn new(world: &World, lineup: &Lineup) -> Self {
        let figure = |(duck, &member): (&Duck, _)| Figure {
            member,
            place: duck.place,
            is_walking: false,
            still_for: 0,
            hidden_for: 0,
            back_for: None,
            is_in_play: duck.is_alive(),
            glow: 0,
        };
        Self(world.ducks().iter().zip(&lineup.0).map(figure).collect())
    }

    pub(super) fn follow(&mut self, world: &World, mixer: &mut Mixer) {
        for (figure, duck) in self.0.iter_mut().zip(world.ducks()) {
            let before = std::mem::replace(&mut figure.place, duck.place);
            let is_in_play = duck.is_alive() || world.avenger(duck.player).is_some();
            let is_back = !std::mem::replace(&mut figure.is_in_play, is_in_play) && is_in_play;
            figure.back_for =
                if is_back { Some(0) } else { figure.back_for.map(|ticks| ticks + 1) };
            let has_moved = before != duck.place;
            // Ice and belts move a duck without its feet.
            figure.is_walking = has_moved && duck.momentum.is_some() && world.skid(duck).is_none();
            figure.still_for = if has_moved { 0 } else { figure.still_for + 1 };
            // Until the round begins, and once it is over, everyone is in sight.
            let hides = world.hides(duck) && world.tick() > 0 && world.outcome().is_none();
            figure.hidden_for = if hides { figure.hidden_for + 1 } else { 0 };
            let is_lit = duck.is_alive() && duck.carries_light();
            figure.glow =
                if is_lit { (figure.glow + 4).min(FADING) } else { figure.glow.saturating_sub(1) };
            if figure.is_walking
                && stride(before) / 2 != stride(duck.place) / 2
                && !duck.has(Effect::Ghost)
            {
                mixer.play(footstep(world, duck));
            }
        }
    }

    /// Each with how far it shines.
    pub(super) fn lanterns(&self, sight: Sight) -> impl Iterator<Item = (Rect, i32)> {
        let lit = self.0.iter().zip(sight.world.ducks()).filter(|(figure, _)| figure.glow > 0);
        lit.map(move |(figure, duck)| {
            (whereabouts(duck, sight).0, LANTERN * figure.glow as i32 / FADING as i32)
        })
    }

    pub(super) fn draw(&self, frame: &mut Frame, list: &mut DrawList, sight: Sight) {
        sight.world.monsters().iter().for_each(|one| monsters::draw(frame, list, one, sight));
        for (figure, duck) in self.0.iter().zip(sight.world.ducks()) {
            let area = sight.board.place(duck.place);
            match duck.died_at {
                Some(tick) => passing::list(list, &figure.member, area, sight.world.tick() - tick),
                None => duck::draw(frame, list, figure, duck, sight),
            }
            if let Some(avenger) = sight.world.avenger(duck.player) {
                avengers::list(list, &figure.member, avenger, sight);
            }
        }
    }

    pub(super) fn draw_gauges(&self, frame: &mut Frame, sight: Sight) {
        for (figure, duck) in self.0.iter().zip(sight.world.ducks()) {
            if duck.is_alive() && !figure.is_hidden() {
                duck::draw_gauges(frame, duck, sight);
            }
        }
    }
}

impl Figure {
    pub(super) fn is_hidden(&self) -> bool {
        self.hidden_for >= FADING
    }
}

fn footstep(world: &World, duck: &Duck) -> Sound {
    match immersion(world, duck) {
        0 if world.is_overgrown(duck.tile()) => Sound::Rustle,
        0 => Sound::Step,
        _ => Sound::Squelch,
    }
}
