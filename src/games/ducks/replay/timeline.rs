use super::{CHECKSUM_EVERY, Replay};
use crate::base::{Checksum, Tick};
use crate::games::ducks::driver::Driver;
use crate::games::ducks::rules::World;
use crate::stage::replays::Divergence;

const KEYFRAME_EVERY: usize = 5 * CHECKSUM_EVERY;

/// A replay that has been played through once and found true, and can now be entered anywhere.
pub(crate) struct Timeline {
    pub(crate) replay: Replay,
    /// For each round, the world after every [`KEYFRAME_EVERY`] ticks.
    keyframes: Vec<Vec<World>>,
}

impl Timeline {
    pub(crate) fn new(replay: Replay) -> Result<Self, Divergence> {
        let (mut keyframes, mut start) = (Vec::new(), 0);
        for (round, recorded) in (1..).zip(&replay.rounds) {
            let verified = verify(&replay, round - 1);
            keyframes.push(verified.map_err(|played| Divergence::after(round, start, played))?);
            start += recorded.ticks();
        }
        Ok(Self { replay, keyframes })
    }

    pub(crate) fn ticks(&self) -> Tick {
        self.replay.ticks()
    }

    /// Of the world as the match ended.
    pub(crate) fn checksum(&self) -> Checksum {
        self.replay.rounds.last().map_or(Checksum::new(), |round| round.end)
    }

    pub(in crate::games::ducks) fn start_of(&self, round: usize) -> Tick {
        self.replay.rounds[..round].iter().map(|round| round.ticks()).sum()
    }

    /// The round in which a tick of the match falls, and its tick there.
    pub(in crate::games::ducks) fn locate(&self, position: Tick) -> (usize, Tick) {
        let mut rounds = (0..self.replay.rounds.len()).rev();
        let round = rounds.find(|&round| self.start_of(round) <= position).unwrap_or(0);
        (round, (position - self.start_of(round)).min(self.replay.rounds[round].ticks()))
    }

    /// After this many ticks of the round.
    pub(in crate::games::ducks) fn driver_at(&self, round: usize, ticks: Tick) -> Driver {
        let (keyframe, recorded) = (ticks as usize / KEYFRAME_EVERY, &self.replay.rounds[round]);
        let mut driver = Driver::resume(self.keyframes[round][keyframe].clone(), &recorded.arena);
        for &inputs in &recorded.inputs[keyframe * KEYFRAME_EVERY..ticks as usize] {
            driver.apply(inputs);
        }
        driver
    }
}

/// Returns the keyframes, or after how many ticks the first difference shows.
fn verify(replay: &Replay, index: usize) -> Result<Vec<World>, usize> {
    let mut driver = replay.start_round(index);
    let round = &replay.rounds[index];
    let (mut keyframes, mut expected) = (vec![driver.world().clone()], round.checksums.iter());
    for (played, &inputs) in (1_usize..).zip(&round.inputs) {
        let ended_early = driver.world().outcome().is_some();
        driver.apply(inputs);
        let world = driver.world();
        if ended_early
            || played.is_multiple_of(CHECKSUM_EVERY) && expected.next() != Some(&world.checksum())
        {
            return Err(played);
        }
        if played.is_multiple_of(KEYFRAME_EVERY) {
            keyframes.push(world.clone());
        }
    }
    let world = driver.world();
    let ends_alike = (world.checksum(), world.outcome()) == (round.end, round.outcome);
    if ends_alike { Ok(keyframes) } else { Err(round.inputs.len()) }
}
