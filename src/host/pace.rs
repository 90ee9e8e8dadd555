use std::thread;
use std::time::{Duration, Instant};

use crate::base::{TICKS_PER_SECOND, Tick};

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// A covered window may get one frame a second. A longer stall is a freeze, and the rest of it is
/// lost.
pub(super) const MOST_CAUGHT_UP: Tick = 2 * TICKS_PER_SECOND;
/// How far one frame may move the ticks. It is enough to follow a display of 59.94 Hz.
const NUDGE: Duration = Duration::from_micros(33);

/// Keeps the game at 60 ticks a second, however often frames are shown. Times count from the start.
#[derive(Debug, Default)]
struct Pace {
    next_tick: Duration,
}

impl Pace {
    fn take_due(&mut self, now: Duration) -> Tick {
        let Some(late) = now.checked_sub(self.next_tick) else { return 0 };
        let due = (late.as_nanos() / TICK.as_nanos()) as Tick + 1;
        self.next_tick += TICK * due;
        due.min(MOST_CAUGHT_UP)
    }

    /// A frame that is ready just as the display refreshes is shown now early and now late. So the
    /// ticks drift to where every frame is as far from a refresh as it can be.
    fn follow_display(&mut self, waited: Duration, hertz: u32) {
        // Systems report 59.94 Hz as 59, and 143.9 Hz as 143.
        let hertz = if (hertz + 1).is_multiple_of(12) { hertz + 1 } else { hertz };
        let common = (1..=TICKS_PER_SECOND)
            .map(|times| times * hertz)
            .find(|rate| rate.is_multiple_of(TICKS_PER_SECOND));
        // Ticks and refreshes both fall on a grid of this step.
        let Some(step) = common.and_then(|rate| 1_000_000_000_u128.checked_div(rate.into())) else {
            return;
        };
        if waited.as_nanos() % step > step / 2 {
            self.next_tick += NUDGE;
        } else {
            self.next_tick = self.next_tick.saturating_sub(NUDGE);
        }
    }
}

pub(super) struct Clock {
    pace: Pace,
    started: Instant,
}

impl Clock {
    pub(super) fn start() -> Self {
        Self { pace: Pace::default(), started: Instant::now() }
    }

    /// Sleeps until a tick is due, and returns how many are.
    pub(super) fn wait(&mut self) -> Tick {
        self.wait_for(1)
    }

    /// Waking costs about as much as a menu's frame does.
    pub(super) fn wait_for(&mut self, ticks: Tick) -> Tick {
        let last = self.pace.next_tick + TICK * (ticks - 1);
        thread::sleep(last.saturating_sub(self.started.elapsed()));
        self.pace.take_due(self.started.elapsed())
    }

    /// For a frame that has waited this long for a display of this rate, which is 0 if unknown.
    pub(super) fn follow_display(&mut self, waited: Duration, hertz: u32) {
        self.pace.follow_display(waited, hertz);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Random;

    #[test]
    fn sixty_ticks_a_second_at_any_frame_rate() {
        for rate in [1, 2, 5, 9, 24, 30, 50, 60, 75, 144, 240] {
            let mut pace = Pace::default();
            let frames = (0..=10 * rate).map(|frame| Duration::from_secs(frame) / rate as u32);
            assert_eq!(frames.map(|now| pace.take_due(now)).sum::<u32>(), 601, "at {rate} Hz");
        }
    }

    #[test]
    fn a_freeze_is_not_raced_through() {
        let (mut pace, now) = (Pace::default(), Duration::from_secs(3600));
        assert_eq!((pace.take_due(now), pace.take_due(now)), (MOST_CAUGHT_UP, 0));
    }

    /// For how many refreshes each tick of a minute stays on a display that frames wait for. A
    /// tick's work takes 1 ms, give or take a quarter.
    fn refreshes_a_tick(true_hertz: f64, reported: u32) -> Vec<u64> {
        let (mut pace, mut random, mut now) = (Pace::default(), Random::new(1), Duration::ZERO);
        let mut shown_at = Vec::new();
        while shown_at.len() < 4000 {
            now = now.max(pace.next_tick);
            let due = pace.take_due(now) as usize;
            let ready = now + Duration::from_micros(750 + u64::from(random.below(500)));
            let refresh = (ready.as_secs_f64() * true_hertz).ceil();
            now = Duration::from_secs_f64(refresh / true_hertz);
            pace.follow_display(now.saturating_sub(ready), reported);
            shown_at.extend([refresh as u64].repeat(due));
        }
        shown_at[400..].windows(2).map(|pair| pair[1] - pair[0]).collect()
    }

    #[test]
    fn the_cadence_is_as_even_as_each_display_allows() {
        let displays = [
            (59.94, 59, 1),
            (60.01, 60, 1),
            (74.97, 75, 4),
            (119.88, 119, 1),
            (120.02, 120, 1),
            (143.98, 144, 5),
            (240.03, 240, 1),
        ];
        for (true_hertz, reported, period) in displays {
            let is_regular =
                |shown: Vec<u64>| shown.iter().eq(shown[..period].iter().cycle().take(shown.len()));
            assert!(is_regular(refreshes_a_tick(true_hertz, reported)), "at {true_hertz} Hz");
            if [75, 119, 144].contains(&reported) {
                assert!(
                    !is_regular(refreshes_a_tick(true_hertz, 0)),
                    "{true_hertz} Hz, left alone"
                );
            }
        }
    }
}
