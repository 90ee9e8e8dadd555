//! The arcade's end of a match's log: how fast it is played, and for when presses are meant.

use std::collections::VecDeque;

use super::room::{Advice, Checkpoint, Entry, Inputs};
use crate::base::Tick;

/// A spectator keeps so many ticks in hand, and so sees none of the network's jitter.
const BUFFER: Tick = 15;
/// With more than this to play, it is played unseen.
const FAR_BEHIND: Tick = 90;
const CHECKED_EVERY: Tick = 60;
const CHECKPOINTS_KEPT: usize = 16;
/// Further than this from the lead that it should have, a machine jumps or waits, and does not drift.
const SLACK: i32 = 10;
const NUDGED_EVERY: Tick = 4;

/// How a game takes its log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Appetite {
    /// A game in real time that is played here: all that has come.
    Playing,
    /// One that is only watched: a tick at a time.
    Watching,
    /// A game of commands, whose ticks cost next to nothing.
    Turns,
}

#[derive(Default)]
pub(crate) struct Feed {
    pub(crate) advice: Advice,
    backlog: VecDeque<Entry>,
    backlog_ticks: Tick,
    /// Played so far.
    ticks: Tick,
    is_flowing: bool,
    /// This machine's presses, for the ticks from the next one on.
    ahead: VecDeque<Inputs>,
    /// By how many sixteenths of a tick it has lately been further ahead than it need be.
    drift: i32,
    age: Tick,
    checkpoints: VecDeque<Checkpoint>,
}

impl Feed {
    pub(crate) fn receive(&mut self, entries: Vec<Entry>) {
        self.backlog_ticks +=
            entries.iter().filter(|entry| matches!(entry, Entry::Tick(_))).count() as Tick;
        self.backlog.extend(entries);
    }

    pub(crate) fn is_far_behind(&self) -> bool {
        self.backlog_ticks > FAR_BEHIND
    }

    /// Once a tick. `play` gets each entry that is due, and `checksum` the game after some of them.
    pub(crate) fn play<G: ?Sized>(
        &mut self,
        appetite: Appetite,
        game: &mut G,
        mut play: impl FnMut(&mut G, &Entry),
        checksum: impl Fn(&G) -> u64,
    ) {
        const MOST_COMMANDS: usize = 64;
        let (mut ticks, mut commands) = (self.ticks_due(appetite), MOST_COMMANDS);
        let mut is_due = |entry: &mut Entry| match entry {
            Entry::Tick(_) => ticks.checked_sub(1).map(|left| ticks = left).is_some(),
            _ => commands.checked_sub(1).map(|left| commands = left).is_some(),
        };
        while let Some(entry) = self.backlog.pop_front_if(&mut is_due) {
            play(game, &entry);
            if let Entry::Tick(_) = entry {
                (self.ticks, self.backlog_ticks) = (self.ticks + 1, self.backlog_ticks - 1);
                self.ahead.pop_front();
                if self.ticks.is_multiple_of(CHECKED_EVERY) {
                    self.checkpoints.truncate(CHECKPOINTS_KEPT - 1);
                    self.checkpoints.push_front((self.ticks, checksum(game)));
                }
            }
        }
    }

    fn ticks_due(&mut self, appetite: Appetite) -> Tick {
        self.age = self.age.wrapping_add(1);
        let is_ending = self.backlog.back() == Some(&Entry::End);
        self.is_flowing = self.backlog_ticks > 0
            && (self.is_flowing || is_ending || self.backlog_ticks >= BUFFER);
        match appetite {
            Appetite::Turns => 4000,
            Appetite::Playing => FAR_BEHIND,
            Appetite::Watching if self.is_far_behind() => {
                FAR_BEHIND.min(self.backlog_ticks - BUFFER)
            }
            Appetite::Watching if self.backlog_ticks > 2 * BUFFER => 2,
            Appetite::Watching => self.is_flowing.into(),
        }
    }

    /// Notes what is held now, and returns the tick that it is meant for. It is usually the one after
    /// the last, but this machine keeps just so far ahead of the log as its link needs.
    pub(crate) fn steer(&mut self, hands: Inputs) -> Option<(Tick, Inputs)> {
        let surplus = self.ahead.len() as i32 + 1 - i32::from(self.advice.lead.min(32));
        self.drift += surplus - self.drift / 16;
        let may_nudge = self.age.is_multiple_of(NUDGED_EVERY);
        let steps = match surplus {
            SLACK.. => 0,
            _ if surplus < -SLACK || self.ahead.is_empty() => 1 - surplus.min(0),
            _ if may_nudge && self.drift > 24 && self.ahead.back() == Some(&hands) => 0,
            _ if may_nudge && self.drift < -8 => 2,
            _ => 1,
        };
        self.drift = if steps > 2 {
            0
        } else {
            (self.drift + 16 * (steps - 1)).clamp(-16 * SLACK, 16 * SLACK)
        };
        let tick = self.ticks + self.ahead.len() as Tick;
        self.ahead.extend(std::iter::repeat_n(hands, steps as usize));
        (steps > 0).then_some((tick, hands))
    }

    /// While bots have this machine's seats.
    pub(crate) fn let_go(&mut self) {
        self.ahead.clear();
    }

    pub(crate) fn ahead(&mut self) -> &[Inputs] {
        self.ahead.make_contiguous()
    }

    pub(crate) fn checkpoint(&self) -> Option<Checkpoint> {
        self.checkpoints.front().copied()
    }

    /// Whether the steward had another checksum at the same tick.
    pub(crate) fn is_desynced(&self) -> bool {
        let Some((tick, theirs)) = self.advice.checkpoint else { return false };
        self.checkpoints.iter().any(|&(own_tick, ours)| own_tick == tick && ours != theirs)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn a_spectator_sees_one_tick_a_frame_however_they_come() {
        let (mut feed, mut random, mut came) = (Feed::default(), Random::new(1), 0);
        let mut frame = |now: u32| {
            let due = now.saturating_sub(random.below(12)).max(came);
            feed.receive(vec![
                Entry::Tick(Inputs::default());
                (due - std::mem::replace(&mut came, due)) as usize
            ]);
            let mut shown = 0;
            feed.play(Appetite::Watching, &mut shown, |shown, _| *shown += 1, |_| 0);
            shown
        };
        let steps: Vec<u32> = (0..3000).map(&mut frame).skip_while(|&shown| shown == 0).collect();
        assert!(steps.len() > 2950 && steps.iter().all(|&shown| shown == 1));
    }
}
