use std::cmp::Reverse;

use super::Evening;
use crate::stage::Identity;

/// One person's line on the scoreboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Standing {
    pub(super) who: Identity,
    /// From 1. Equal points go by wins, and if those are equal too they share a place.
    pub(super) place: u32,
    /// The first three have, unless they share the last place.
    pub(super) has_medal: bool,
    pub(super) points: u32,
    pub(super) wins: u32,
    pub(super) played: u32,
}

impl Evening {
    /// The leader first. Everyone is as they looked in their last match.
    pub(super) fn standings(&self) -> Vec<Standing> {
        let mut all: Vec<Standing> = Vec::new();
        for one in &self.matches {
            for entry in &one.entries {
                let (who, finish) = (entry.who, one.finish(entry));
                let index = all.iter().position(|line| line.who.is(who)).unwrap_or_else(|| {
                    all.push(Standing {
                        who,
                        place: 0,
                        has_medal: false,
                        points: 0,
                        wins: 0,
                        played: 0,
                    });
                    all.len() - 1
                });
                let line = &mut all[index];
                line.who = who;
                line.points += finish.points();
                line.wins += u32::from(finish.is_win());
                line.played += 1;
            }
        }
        let merit = |line: &Standing| Reverse((line.points, line.wins));
        all.sort_by_key(merit);
        for index in 0..all.len() {
            all[index].place =
                1 + all.partition_point(|line| merit(line) < merit(&all[index])) as u32;
        }
        let last = all.last().map_or(1, |line| line.place);
        let is_last_shared = last > 1 && (last as usize) < all.len();
        for line in &mut all {
            line.has_medal = line.place <= 3 && !(is_last_shared && line.place == last);
        }
        all
    }
}
