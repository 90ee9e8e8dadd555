use super::Tick;

/// Things due to happen, ordered by their tick and then by when they were scheduled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TimerQueue<T> {
    /// The last to fire comes first, so that firing is a `pop`.
    timers: Vec<(Tick, T)>,
}

impl<T> TimerQueue<T> {
    pub(crate) fn new() -> Self {
        Self { timers: Vec::new() }
    }

    pub(crate) fn schedule(&mut self, due: Tick, timer: T) {
        let place = self.timers.partition_point(|(other, _)| *other > due);
        self.timers.insert(place, (due, timer));
    }

    pub(crate) fn cancel(&mut self, timer: &T)
    where
        T: PartialEq,
    {
        self.retain(|other| other != timer);
    }

    pub(crate) fn retain(&mut self, keep: impl Fn(&T) -> bool) {
        self.timers.retain(|(_, timer)| keep(timer));
    }

    pub(crate) fn pop_due(&mut self, now: Tick) -> Option<T> {
        self.timers.pop_if(|(due, _)| *due <= now).map(|(_, timer)| timer)
    }

    /// In the order in which they will fire.
    pub(crate) fn iter(&self) -> impl Iterator<Item = &(Tick, T)> {
        self.timers.iter().rev()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn fires_by_tick_then_by_sequence() {
        let mut queue = TimerQueue::new();
        for (due, name) in [(5, 'a'), (3, 'b'), (5, 'c'), (9, 'd'), (3, 'e'), (4, 'f')] {
            queue.schedule(due, name);
        }
        queue.cancel(&'f');
        let fired: String = std::iter::from_fn(|| queue.pop_due(5)).collect();
        assert_eq!(fired, "beac");
        assert_eq!(queue.iter().collect::<Vec<_>>(), [&(9, 'd')]);
    }
}
