use super::{End, Replay};
use crate::base::{Checksum, Tick};
use crate::games::potions::rules::World;
use crate::stage::replays::{CHECKSUM_EVERY, Divergence};

const KEYFRAME_EVERY: Tick = 10 * CHECKSUM_EVERY as Tick;

/// A replay that has been played through once and found true, and can now be entered anywhere.
pub(crate) struct Timeline {
    pub(crate) replay: Replay,
    /// The world after every [`KEYFRAME_EVERY`] ticks.
    keyframes: Vec<World>,
}

impl Timeline {
    pub(crate) fn new(replay: Replay) -> Result<Self, Divergence> {
        let mut world = replay.plan.world(replay.seed);
        let (mut keyframes, mut expected) = (vec![world.clone()], replay.checksums.iter());
        for (played, inputs) in (1_usize..).zip((0..).map_while(|tick| replay.inputs_at(tick))) {
            let ended_early = world.is_over();
            world.step(&inputs);
            let is_checked = played.is_multiple_of(CHECKSUM_EVERY);
            if ended_early || is_checked && expected.next() != Some(&world.checksum()) {
                return Err(Divergence::after(1, 0, played));
            }
            if played.is_multiple_of(KEYFRAME_EVERY as usize) {
                keyframes.push(world.clone());
            }
        }
        match End::of(&world) == replay.end {
            true => Ok(Self { replay, keyframes }),
            false => Err(Divergence::after(1, 0, replay.inputs.len())),
        }
    }

    pub(crate) fn ticks(&self) -> Tick {
        self.replay.ticks()
    }

    /// Of the world as the game ended.
    pub(crate) fn checksum(&self) -> Checksum {
        self.replay.end.checksum
    }

    /// After this many of its ticks.
    pub(in crate::games::potions) fn world_at(&self, ticks: Tick) -> World {
        let keyframe = ticks / KEYFRAME_EVERY;
        let mut world = self.keyframes[keyframe as usize].clone();
        for inputs in (keyframe * KEYFRAME_EVERY..ticks).filter_map(|at| self.replay.inputs_at(at))
        {
            world.step(&inputs);
        }
        world
    }
}
