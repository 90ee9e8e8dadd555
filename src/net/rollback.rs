//! A game as the log has it, and as this machine guesses that it will go on.

use std::collections::VecDeque;

use super::room::Inputs;
use crate::base::Tick;

/// How long an event that was rolled back may take to happen again and still be the same one.
const DEJA_VU: Tick = 30;

pub(crate) trait Simulation: Clone {
    type Event: Clone + PartialEq;

    fn step(&mut self, inputs: &Inputs) -> Vec<Self::Event>;
}

pub(crate) struct Rollback<S: Simulation> {
    confirmed: S,
    ticks: Tick,
    /// The others are guessed to go on holding this.
    latest: Inputs,
    guess: Option<S>,
    /// What has led from `confirmed` to `guess`.
    guessed: VecDeque<Inputs>,
    news: Vec<S::Event>,
    told: Vec<(Tick, S::Event)>,
    /// Told, and then undone. Most will happen again, and must not be told twice.
    undone: Vec<(Tick, S::Event)>,
}

impl<S: Simulation> Rollback<S> {
    pub(crate) fn new(start: S) -> Self {
        let (ticks, latest, guess, guessed, news, told, undone) = Default::default();
        Self { confirmed: start, ticks, latest, guess, guessed, news, told, undone }
    }

    /// Nothing here is ever taken back.
    pub(crate) fn confirmed(&self) -> &S {
        &self.confirmed
    }

    pub(crate) fn guess(&self) -> &S {
        self.guess.as_ref().unwrap_or(&self.confirmed)
    }

    /// The next tick of the log.
    pub(crate) fn confirm(&mut self, inputs: &Inputs) {
        let events = self.confirmed.step(inputs);
        if self.guessed.pop_front().as_ref() != Some(inputs) {
            self.undo();
            self.tell(self.ticks, events);
        }
        (self.ticks, self.latest) = (self.ticks + 1, *inputs);
    }

    /// Guesses a tick for each of `own`, which has this machine's seats alone. Returns the events
    /// since the last call: each once, however often it is rolled back.
    pub(crate) fn predict(&mut self, own: &[Inputs]) -> Vec<S::Event> {
        let with_others =
            |own: &Inputs| std::array::from_fn(|seat| own[seat].or(self.latest[seat]));
        let wanted: Vec<Inputs> = own.iter().map(with_others).collect();
        if !wanted.starts_with(self.guessed.make_contiguous()) {
            self.undo();
        }
        for inputs in &wanted[self.guessed.len()..] {
            let events = self.guess.get_or_insert_with(|| self.confirmed.clone()).step(inputs);
            self.tell(self.ticks + self.guessed.len() as Tick, events);
            self.guessed.push_back(*inputs);
        }
        std::mem::take(&mut self.news)
    }

    fn undo(&mut self) {
        self.guess = None;
        self.guessed.clear();
        self.undone.extend(self.told.extract_if(.., |(tick, _)| *tick >= self.ticks));
    }

    fn tell(&mut self, now: Tick, events: Vec<S::Event>) {
        self.told.retain(|(tick, _)| *tick >= self.ticks);
        self.undone.retain(|(tick, _)| tick + DEJA_VU > now);
        for event in events {
            match self.undone.iter().position(|(_, old)| *old == event) {
                Some(place) => _ = self.undone.swap_remove(place),
                None => self.news.push(event.clone()),
            }
            self.told.push((now, event));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each seat's buttons are added up, and each seat that presses is an event.
    #[derive(Clone)]
    struct Adder(u32);

    impl Simulation for Adder {
        type Event = usize;

        fn step(&mut self, inputs: &Inputs) -> Vec<usize> {
            self.0 += inputs.iter().flatten().map(|&held| u32::from(held)).sum::<u32>();
            (0..inputs.len()).filter(|&seat| inputs[seat] > Some(0)).collect()
        }
    }

    fn holding(seats: &[u16]) -> Inputs {
        std::array::from_fn(|seat| seats.get(seat).copied())
    }

    #[test]
    fn a_wrong_guess_is_played_again_and_no_event_is_told_twice() {
        let mut rollback = Rollback::new(Adder(0));
        rollback.confirm(&holding(&[0, 0]));
        assert_eq!(rollback.predict(&[holding(&[0]), holding(&[1])]), [0]);
        assert_eq!([rollback.confirmed().0, rollback.guess().0], [0, 1]);
        rollback.confirm(&holding(&[0, 10]));
        assert_eq!(rollback.predict(&[holding(&[1])]), [1, 1]);
        assert_eq!([rollback.confirmed().0, rollback.guess().0], [10, 21]);
        rollback.confirm(&holding(&[1, 10]));
        assert_eq!(rollback.predict(&[]), [0_usize; 0]);
        assert_eq!([rollback.confirmed().0, rollback.guess().0], [21, 21]);
    }
}
