use std::time::Duration;

use crate::base::TICKS_PER_SECOND;

const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall, such as a dragged window, play carries on where it was.
const MAX_CATCH_UP: u32 = 6;

/// Keeps the game at 60 ticks a second, however often frames are shown. Times count from the start.
#[derive(Debug, Default)]
pub(super) struct Pace {
    next_tick: Duration,
}

impl Pace {
    /// How many ticks to run now.
    pub(super) fn take_due(&mut self, now: Duration) -> u32 {
        let Some(late) = now.checked_sub(self.next_tick) else { return 0 };
        let due = (late.as_nanos() / TICK.as_nanos()) as u32 + 1;
        self.next_tick += TICK * due;
        if due > MAX_CATCH_UP { 1 } else { due }
    }

    pub(super) fn time_to_sleep(&self, now: Duration) -> Duration {
        self.next_tick.saturating_sub(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sixty_ticks_a_second_at_any_display_rate() {
        for rate in [24, 30, 50, 60, 75, 144, 240] {
            let mut pace = Pace::default();
            let frames = (0..=10 * rate).map(|frame| Duration::from_secs(frame) / rate as u32);
            assert_eq!(frames.map(|now| pace.take_due(now)).sum::<u32>(), 601, "at {rate} Hz");
        }
    }

    #[test]
    fn a_long_stall_is_skipped_and_not_raced_through() {
        let mut pace = Pace::default();
        let now = Duration::from_secs(5);
        assert_eq!((pace.take_due(now), pace.take_due(now)), (1, 0));
        assert!((Duration::from_nanos(1)..=TICK).contains(&pace.time_to_sleep(now)));
    }
}
