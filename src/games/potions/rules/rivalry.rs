//! What rivals do to each other.

use super::flier::time_to_arrive;
use super::pace::Moment;
use super::{Cargo, Event, Flier, Happening, Lab, World};

impl World {
    /// Each combination sends poison after the rival with the highest score.
    pub(super) fn send_curses(&mut self, news: &mut Vec<Happening>) {
        let combined = news.iter().filter(|one| matches!(one.event, Event::Combination(_)));
        for sender in combined.map(|one| one.player).collect::<Vec<_>>() {
            // Of equals it is the next in turn, so that no seat gets more than its share.
            let others = (1..self.labs.len()).rev().map(|step| (sender + step) % self.labs.len());
            let standing = |&rival: &usize| (self.labs[rival].lives > 0, self.labs[rival].score);
            let Some(rival) = others.max_by_key(standing) else { continue };
            let (speed, lab) = (self.rules.fastest_speed(), &mut self.labs[rival]);
            let y = lab.height_at(lab.alchemists[0].notch);
            let arrival = lab.widest_opening(lab.clock.now + time_to_arrive(speed), speed);
            let plain = Flier::new(Cargo::Poison, y, speed, arrival);
            lab.launch(Flier { sender: Some(sender), number: self.tick, ..plain });
            news.push(Happening { player: sender, event: Event::Cursed { rival } });
        }
    }

    /// Nobody is out for good: the last life costs some time and some of the score.
    pub(super) fn faint_the_lifeless(&mut self, news: &mut Vec<Happening>) {
        let versus = self.rules.versus;
        for lab in self.labs.iter_mut().filter(|lab| lab.lives == 0 && lab.faint_ticks_left == 0) {
            let points_lost = u64::from(lab.score) * u64::from(versus.faint_loss_percent) / 100;
            lab.score -= points_lost as u32;
            lab.faint_ticks_left = versus.faint_ticks;
            lab.tell(0, Event::Fainted { points_lost: points_lost as u32 }, news);
        }
    }
}

impl Lab {
    /// The middle of the widest gap between two things that are on their way, so that a curse can
    /// be dodged without giving up a catch.
    fn widest_opening(&self, earliest: Moment, speed: u32) -> Moment {
        let passing = Flier::new(Cargo::Poison, 0, speed, 0).time_in_reach(0).end;
        let gaps = self.incoming.windows(2).map(|pair| {
            let (from, until) = (pair[0].time_in_reach(0).end, pair[1].arrival);
            (until - from, (from + until - passing) / 2)
        });
        let in_time = gaps.filter(|&(_, arrival)| arrival >= earliest);
        // Of equals, the first.
        in_time.rev().max_by_key(|&(width, _)| width).map_or(earliest, |(_, arrival)| arrival)
    }
}
